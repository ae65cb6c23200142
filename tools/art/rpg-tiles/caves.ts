// Draws the two cave tilesets, one of earth and one of frost. They have the same layout, so a map can change
// from one to the other.

import { mossBlock, patchBlock, scatterDetails } from '../mothlight/depths/floors.ts';
import { centredInTile, debrisBlock } from '../mothlight/depths/litter.ts';
import { drawShard, drawStone } from '../mothlight/depths/minerals.ts';
import { CLEAR, SHADOW } from '../palette.ts';
import { grid, Picture, sheet } from '../picture.ts';
import { packAtlas, type Atlas } from '../tiles/atlas.ts';
import { ALL_CORNERS, covers, depthField, edgeNoise, terrainRow } from '../tiles/corners.ts';
import { block, TILE, type Block, type TerrainSet } from '../tiles/tile.ts';
import { rockFaceBlock } from './rock.ts';

const ROOF: TerrainSet = { name: 'Roof', colours: [['Roof', 'k']] };
const GRIT = ['oo. .mm', 'mm', 'o m', '.oo. onnm .mm.', 'm.. .mm', 'o.o'].map(grid);
const BONES = ['4.....4 w4w4w4w 3.....3', '.w44. wk4k3 .443. .3.3.'].map((bone) => grid(bone).outlined('K'));

/** A cave's colours: five inks from dark to light, which replace `mnopP`. */
type Ramp = string;

function floorBlock(ramp: Ramp): Block {
  const tiles = Array.from({ length: 16 }, (_, seed) =>
    scatterDetails(new Picture(TILE, TILE, () => 'n'), GRIT, seed, () => 0.35).recoloured('mnopP', ramp),
  );
  return block('.'.repeat(16), sheet(TILE, [tiles]));
}

/** Darkness with a rim of stones. A stone lies across each side of the tile that the rim crosses. */
function drawRoof(mask: number, variant: number): Picture {
  const faint = drawStone(5 + variant, 4 + (variant % 3), 'kKKK').mapped((ink, x, y) =>
    (x + y) % 2 ? ink : CLEAR,
  );
  if (mask === ALL_CORNERS) {
    const dark = new Picture(TILE, TILE, () => 'k');
    return variant < 4 ? dark : dark.centre(faint, variant * 3 - 6, 19 - variant * 2);
  }
  const depth = depthField(mask, variant);
  const roof = new Picture(TILE, TILE, (x, y) => {
    if (depth(x, y) + edgeNoise(x, y) * 0.6 > 0) return 'k';
    return depth(x, y - 8) > 0 && depth(x, y - 8) > depth(x, y) + 2 ? SHADOW : CLEAR;
  });
  const stone = drawStone(10, 8, 'mmno');
  const crossed = (a: number, b: number): boolean => covers(mask, a) !== covers(mask, b);
  const count = [0, 1, 2, 3].filter((corner) => covers(mask, corner)).length;
  const lean = (a: number, b: number): number =>
    count === 2 ? 0 : (covers(mask, a) + covers(mask, b) > count / 2 ? 2 : -2) * (count === 1 ? 1 : -1);
  if (crossed(0, 1)) roof.centre(stone, 8, 0);
  if (crossed(0, 2)) roof.centre(stone, 0, 8);
  if (crossed(1, 3)) roof.centre(stone, 16, 8);
  roof.centre(drawStone(9 + (variant % 3), 7 + ((variant * 2) % 3), 'mnop'), 8 + lean(1, 3), 8 + lean(2, 3));
  return crossed(2, 3) ? roof.centre(stone, 8, 16) : roof;
}

function roofBlock(ramp: Ramp): Block {
  return [0, 1, 2].map((row) =>
    terrainRow(ROOF, [0, 1], row, (mask, variant) => ({
      frames: [drawRoof(mask, variant).recoloured('mnopP', ramp)],
      probability: variant > 3 ? 0.2 : 1,
    })),
  );
}

function iceBlock(): Block {
  const glints = ['..c .c. c..', '.3. 3c3 .3.', '...3 ..3. .3.. 3...'].map(grid);
  return patchBlock('Ice', '2', (depth, seed) => {
    const inside = (x: number, y: number): boolean => depth(x, y) + edgeNoise(x, y) * 0.7 > 0;
    const ice = new Picture(TILE, TILE, (x, y) => {
      if (!inside(x, y)) return depth(x, y) > -2.5 && (x + y) % 2 === 0 ? '2' : CLEAR;
      return !inside(x, y - 1) || !inside(x - 1, y) ? 'c' : depth(x, y) < 1 + ((x + y) % 2) ? '3' : '2';
    });
    return scatterDetails(ice, glints, seed, (x, y) => (depth(x, y) > 4 ? 0.3 : 0));
  });
}

/** Gems in two colours, and two bones. None of them blocks. */
function litterBlock(): Block {
  const gems = ['abBcw', 'uuvVw'].map((ramp) =>
    new Picture(TILE, TILE)
      .stand(drawShard(ramp, 4, 8, -0.25), 7, 14)
      .stand(drawShard(ramp, 3, 6, 0.4), 10, 15),
  );
  return block('....', sheet(TILE, [[...gems, ...BONES.map(centredInTile)]]));
}

/** A passage two tiles wide, to stamp on a north wall. Its steps lead down into the dark. */
function passageBlock(ramp: Ramp): Block {
  const passage = new Picture(64, 48, (x, y) => {
    if (Math.hypot((x - 31.5) / 17, Math.max(0, 22 - y) / 16) > 1 || y > 45) return CLEAR;
    return y < 26 ? 'k' : ('mkkk' + 'nmmk' + 'onnm' + 'poom' + 'ppon').charAt(y - 26);
  });
  for (const [x, y, width, height] of [
    [12, 30, 9, 14],
    [52, 30, 9, 14],
    [19, 18, 12, 11],
    [45, 18, 12, 11],
    [32, 13, 17, 10],
    [11, 47, 11, 17],
    [53, 47, 11, 17],
  ] as const)
    passage.stand(drawStone(width, height, 'nopP'), x, y);
  return block('.... .... ....', passage.recoloured('mnopP', ramp));
}

export function caveAtlas(ramp: Ramp): Atlas {
  return packAtlas(16, 17, [
    [0, 0, floorBlock(ramp)],
    [0, 1, rockFaceBlock('Wall', `k${ramp.slice(1)}`)],
    [0, 4, roofBlock(ramp)],
    [0, 7, mossBlock()],
    [0, 10, iceBlock()],
    [0, 13, debrisBlock()],
    [0, 14, passageBlock(ramp)],
    [4, 14, litterBlock()],
  ]);
}
