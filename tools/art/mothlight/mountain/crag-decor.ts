// Draws the decorations of the side-view climb: plants, icicles, lanterns and strings of flags.

import { grid, Picture } from '../../picture.ts';
import { block, TILE, type Block } from '../../tiles/tile.ts';
import { PHASES } from '../../tiles/water.ts';
import { CAIRN } from './ruins.ts';

const STANDING = [
  '....4..... .4..3...4. ..3.g..3.. ..g.g.g..4 3.fgf.g.g. .gfefgfgf.',
  '...4.. .4.3.4 .g.g3. .fgfg.',
  '.....P...P. .P..p...p.. ..p.o.Pp... ..o.o.o..P. P.noo.o.o.. .onnonnon..',
  '..c...... .cwc...c. ..B...cwc ..g....B. f.g.g.g.. .fgf.fgf.',
  '...kkkk..... ..kww42k.... .k433221kkk. .k32211k431k k32211Kk21Kk',
  '....KKKK...... ..KKwwwwKK.... .KwwwwwwwcKK.. KwwwwwwwwwwcK.',
  '...w.ww.... ..wwcwwcw.. .efrfewcfe. effefferfee eferefeeeee .eemeemeee.',
].map(grid);

const HANGING = [
  'BccBcwcBBccB .wB.cwB..cB. .wB..wB..c.. .c...wB..... .c...wB..... .....c...... .....c...... .....B......',
  'BcwBBcB .cwB.c. ..wB.c. ..c.... ..c....',
  'BcBBcwcBcwcB .c..cwB.cwB. ....cwB..wB. .....wB..c.. .....wB..c.. .....wB..... .....c...... .....c...... .....c...... .....B......',
  'k2111uKk21uk k211uKkk2uKk .k21uKk.kuk. .k21uk...k.. ..k1uk...... ..k1Kk...... ...kk.......',
  'k21111uuKk .k211uuKk. ..k21uKk.. ...kkkk...',
  'efgfe.efe .fg.e..f. .ef....g. ..g....e. ..f...... .gf...... ..e......',
].map(grid);

const LANTERN = grid(`
  ...nn...
  ..poon..
  .ppoonn.
  .nRyyRm.
  .nywwym.
  .nywwym.
  .nRyyRm.
  .poonnm.`).outlined();

export function groundDecorBlock(): Block {
  return [
    [...STANDING, CAIRN.cropped(0, 0, 14, 11)].map((piece) => ({
      frames: [new Picture(TILE, TILE).stand(piece, 8, TILE)],
    })),
  ];
}

/** The last tile goes behind the rock that the others hang from, to fill the gap at its ragged underside. */
export function hangingDecorBlock(): Block {
  const hung = HANGING.map((piece) => new Picture(TILE, TILE).stamp(piece, 8 - (piece.width >> 1), 0));
  return [[...hung, new Picture(TILE, TILE).box(2, 11, 12, 5, 'k')].map((piece) => ({ frames: [piece] }))];
}

function drawLantern(phase: number): Picture {
  const lit = LANTERN.recoloured('Ryw', ['Ryw', 'yyw', 'Ryy', 'RRy'][phase] ?? '');
  return new Picture(TILE, TILE).box(7, 0, 1, 6, 'o').stamp(lit, phase < 2 ? 3 : 2, 5);
}

export function lanternBlock(): Block {
  return block('.', ...PHASES.map(drawLantern));
}

function drawPole(height: number): Picture {
  return new Picture(4, height, (x, y) => (y === 0 ? '.kk.' : y < 3 ? 'kwck' : 'konk').charAt(x));
}

export function lampPostBlock(): Block {
  const frames = PHASES.map((phase) =>
    new Picture(TILE, 32)
      .stamp(drawLantern(phase), 2, 3)
      .stamp(drawPole(32))
      .stamp(grid('kkkkkkkkkk. wwwcwwcpook nnnnnnnnnmk kkkkkkkkkk.'), 3, 3),
  );
  return block('. .', ...frames);
}

function drawFlags(width: number, phase: number): Picture {
  const flags = new Picture(width, TILE);
  const sag = (x: number): number => 1 + Math.round(Math.sin((Math.PI * x) / width) * 5);
  for (let left = 3, index = 0; left < width - 6; left += 7, index++) {
    const inks = ['Bb', 'w4', 'rq', 'Gg', 'yR'][index % 5] ?? '';
    for (let y = 0; y < 7; y++) {
      const gust = Math.sin(((phase + index) * Math.PI) / 2 - y * 0.6);
      const shift = Math.round(y * (0.3 + gust * 0.2));
      flags.box(left + shift, sag(left + 2) + y, y > 5 ? 3 : 5, 1, inks.charAt(gust < -0.4 ? 1 : 0));
    }
  }
  for (let x = 0; x < width; x++) flags.dot(x, sag(x), 'm');
  return flags;
}

export function flagPolesBlock(): Block {
  const frames = PHASES.map((phase) =>
    new Picture(64, 32)
      .stamp(drawFlags(56, phase), 4, 2)
      .stamp(drawPole(32), 1, 0)
      .stamp(drawPole(32), 59, 0),
  );
  return block('.... ....', ...frames);
}

export function flagStringBlock(): Block {
  return block('...', ...PHASES.map((phase) => drawFlags(48, phase)));
}
