// Draws small underground details: cobwebs, cracks, debris, candles and glows.

import { CLEAR } from '../../palette.ts';
import { grid, Picture, sheet } from '../../picture.ts';
import { block, TILE, type Block } from '../../tiles/tile.ts';
import { PHASES } from '../../tiles/water.ts';

const COBWEB = grid(`
  3333333333333232
  33...3...3...2..
  3.3..2...2..2...
  3..32...2...2...
  3..23...2..2....
  332..3.2...2....
  3.....32..2.....
  3....223..2.....
  3..22...32......
  332.....22......
  3.....22..2.....
  3...22..........
  2.22............
  32..............
  2...............`);

const CRACKS = [
  '........K... .......K2... KK....KK.... 22KK.K22K... ..22K2...KK. ....K....22K ...K2....... ...K........',
  '..K...... ..2K..... ...KK..KK ...KkKK22 ..K2K22.. KK2.2K... 22...2K..',
  '.KKKK... KkkkKK.. KkKKKKKK 2KKKKK22 .22222..',
].map(grid);

const PUDDLE = grid(`
  ....KKKKK.....
  .KKKaaaaaKKK..
  KaaaaBBbaaaaK.
  KaabaaaaaaaaaK
  2aaaaaaabbaaa2
  .22aaaaaaaa22.
  ...222aaa22...
  ......222.....`);

const CHAIN = grid(`
  .332..........
  3KK21.........
  3K.21.........
  .221K32.......
  ..KK3K2.......
  .....2132..32.
  ......K3K232K2
  .......K21KK1K
  ........KK..K.`);

const GLOWCAPS = grid(`
  ..cwc......
  .cccBB.....
  cBBBBbb....
  ..a4a...cc.
  ...4...cBBb
  cB.3....4..
  .3.3....3..`).outlined('K');

const TOADSTOOLS = grid('.....SRr. ....SwRrq .Rr.rrrqq Rwrq..4.. .4....3.. .3.......').outlined('K');
const SHARDS = grid('.SSo...... Sonno..... onmn...So. .KKK...KK. ....Son... ....KKK...');
const SCROLL = grid('.sssssP... sP555Psss. PpsooosPpP .KsssssKpK ..PPPPPKK. ..KKKKK...');
const STONES = grid('.332...... 32221..... 2211K..32. .KKK...21K ...2....K. ...K......');
const FERN = grid('...G..G... G..gG.g..G .gG.gGf.g. ..fggfgGf. .g.efgfe.. ....ee....');

export function centredInTile(picture: Picture): Picture {
  return new Picture(TILE, TILE).centre(picture, 8, 8);
}

/** Two cobwebs for a room's north corners, then details that can lie anywhere. None blocks movement. */
export function debrisBlock(): Block {
  const loose = [...CRACKS, PUDDLE, CHAIN, GLOWCAPS, TOADSTOOLS, SHARDS, SCROLL, STONES, FERN];
  const tiles = [COBWEB, COBWEB.mirrored(), ...loose.map(centredInTile)];
  return block('.'.repeat(tiles.length), sheet(TILE, [tiles]));
}

const WICKS = ['.R. .y. RwR', 'R.. .y. ywR', '... .R. ywy', '..R .y. Rwy'].map(grid);

export function candleBlock(): Block {
  const frames = PHASES.map((phase) => {
    const frame = new Picture(TILE, TILE).oval(8, 12.5, 7, 3, 'K').oval(8, 12, 5.5, 2, 'p');
    (
      [
        [7, 11, 6],
        [3, 13, 4],
        [11, 14, 3],
      ] as const
    ).forEach(([x, foot, height], index) => {
      const wax = new Picture(3, height, (column, y) => (y === 0 ? 'wws' : 'wsp').charAt(column));
      frame.stamp(wax.outlined('m'), x - 2, foot - height - 1);
      const wick = WICKS[(phase + index) % 4];
      if (wick) frame.stand(wick, x, foot - height - 1);
    });
    return frame;
  });
  return block('.', ...frames);
}

/** Rings of light for a translucent layer. The ramp runs from the rim inward. */
export function glowBlock(columns: number, rows: number, ramp: string): Block {
  const frames = [1, 0.97, 0.99, 0.95].map(
    (size) =>
      new Picture(columns * TILE, rows * TILE, (x, y) => {
        const reach = Math.hypot((x + 0.5) / columns / 8 - 1, (y + 0.5) / rows / 8 - 1) / size;
        const ring = Math.floor((1 - reach) * (ramp.length + 0.4) - ((x + y) % 2) * 0.3);
        return ring < 0 ? CLEAR : ramp.charAt(Math.min(ring, ramp.length - 1));
      }),
  );
  return block(Array.from({ length: rows }, () => '.'.repeat(columns)).join(' '), ...frames);
}
