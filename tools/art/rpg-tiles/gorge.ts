// Draws the gorge's tileset: cliffs, the high ground on them, stairs, a high bridge and a cave's mouth.

import { beam } from '../mothlight/town/materials.ts';
import { noise } from '../noise.ts';
import { CLEAR, SHADOW } from '../palette.ts';
import { grid, Picture } from '../picture.ts';
import { packAtlas, type Atlas } from '../tiles/atlas.ts';
import { ALL_CORNERS, coveredCells, depthField, terrainRow } from '../tiles/corners.ts';
import { drawTurf } from '../tiles/ground.ts';
import { block, type Block, type TerrainSet } from '../tiles/tile.ts';
import { drawSlab, rockFaceBlock } from './rock.ts';
import { drawScree } from './trades.ts';

const PLATEAU: TerrainSet = { name: 'Plateau', colours: [['Plateau', 'H']] };

/** Grass that ends in a lit brink, and hangs over the rock on its south side. */
function drawPlateau(mask: number, variant: number): Picture {
  const turf = drawTurf(mask === ALL_CORNERS && variant === 0 ? 0 : mask + variant);
  if (mask === ALL_CORNERS) return turf;
  const field = depthField(mask, variant);
  const tuft = (at: number): number => [0, 0.5, 1.1, 0.5][at & 3] ?? 0;
  const depth = (x: number, y: number): number => field(x, y) + tuft(x) + tuft(y) * 0.5;
  return turf.mapped((ink, x, y) => {
    if (depth(x, y) > 0) return depth(x, y) < 1.2 ? 'G' : depth(x, y) < 3 ? 'H' : ink;
    if (depth(x, y - 1) > 0) return 'g';
    if (depth(x, y - 2) > 0 || depth(x - 1, y) > 0 || depth(x + 1, y) > 0 || depth(x, y + 1) > 0) return 'e';
    return depth(x - 2, y - 5) > 0 ? SHADOW : CLEAR;
  });
}

function plateauBlock(): Block {
  return [0, 1, 2].map((row) =>
    terrainRow(PLATEAU, [0, 1], row, (mask, variant) => ({
      frames: [drawPlateau(mask, variant)],
      // Every tile of an upper level is floor, so the part beyond the brink must stop feet.
      ...(mask === ALL_CORNERS ? {} : { flag: 'low', shapes: coveredCells(ALL_CORNERS - mask) }),
    })),
  );
}

/** Steps two tiles wide, between two low walls. They climb a cliff that is two tiles high. */
function stairsBlock(): Block {
  const steps = new Picture(32, 58, (x, y) => {
    const worn = noise(x >> 2, Math.floor(y / 6), 3) > 0.8;
    const ink = (worn ? '455321' : '445321').charAt(y % 6);
    return x < 3 ? '532211'.charAt(y % 6) : ink;
  });
  const wall = new Picture(5, 54, (x, y) => (y % 9 === 8 || y > 48 ? '22211' : '44532').charAt(x)).outlined(
    'K',
  );
  const stairs = new Picture(64, 64).box(14, 60, 42, 3, SHADOW).stamp(steps, 16, 3);
  stairs.stamp(wall, 10, 4).stamp(wall, 47, 4).stamp(grid('.G.G GgGg .gf.'), 17, 44);
  return block('.... #..# #..# ....', stairs.stamp(grid('G.G. gGgG .fg.'), 42, 20));
}

const SPAN = 160;
const POST = grid('.PP. PsPp oppn poon poon wPPo poon poon poon poon poon oonn').outlined('m');

/** Draws posts with two ropes slung between them. `foot` is the y at which the posts stand. */
function drawRailing(bridge: Picture, foot: number): void {
  for (let x = 4; x < SPAN - 4; x++) {
    const sag = Math.round(2.4 * Math.sin((((x - 4) % 38) / 38) * Math.PI));
    for (const y of [foot - 11, foot - 6]) bridge.dot(x, y + sag, x % 3 ? 'P' : 'p').dot(x, y + sag + 1, 'm');
  }
  for (let x = 4; x < SPAN; x += 38) bridge.stand(POST, x, foot);
}

/** The deck is three tiles wide, with a row above it for the railing and two below it for the braces. */
function bridgeBlock(): Block {
  const bridge = new Picture(SPAN, 96);
  for (const [from, to] of [
    [16, 52],
    [16, 32],
    [SPAN - 19, SPAN - 55],
    [SPAN - 19, SPAN - 35],
  ] as const) {
    bridge.line([from - 1, 89], [to - 1, 65], 'm', 5).line([from, 90], [to, 66], 'n', 3);
    bridge.line([from, 90], [to, 66], 'o');
  }
  for (const x of [12, SPAN - 18]) bridge.stamp(beam(5, 29, 'mno').outlined('m'), x, 65);
  const deck = new Picture(SPAN, 49, (x, y) => {
    const plank = Math.floor(x / 5);
    if (y < Math.floor(noise(plank, 1) * 2.5)) return CLEAR;
    if (x % 5 === 4) return noise(plank, y >> 4) > 0.6 ? 'm' : 'n';
    if (x % 5 === 2 && (y === 5 || y === 44)) return 'm';
    const [dark, wood, light] = noise(plank, 0, 2) > 0.3 ? 'opP' : 'nop';
    return (noise(x, y >> 2) > 0.88 ? dark : x % 5 === 0 ? light : wood) ?? CLEAR;
  });
  bridge.stamp(deck.outlined('m'), -1, 14).stamp(beam(SPAN - 2, 5, 'mno').outlined('m'), 0, 63);
  drawRailing(bridge, 18);
  drawRailing(bridge, 68);
  return block(Array.from({ length: 6 }, () => '.'.repeat(SPAN / 16)).join(' '), bridge);
}

/** The shadow of the bridge, for the ground. Light falls between some of the planks. */
function bridgeShadowBlock(): Block {
  const shadow = new Picture(48, 32, (x, y) =>
    y < 26 + ((x >> 2) % 2) && (x % 16 !== 9 || y < 8) ? SHADOW : CLEAR,
  );
  return block('... ...', shadow);
}

/** An opening two tiles wide, to stamp over a cliff. Its icicles hint at who lives inside. */
function caveMouthBlock(): Block {
  const hole = new Picture(34, 36, (x, y) => {
    if (Math.hypot((x - 16.5) / 17, Math.max(0, 14 - y) / 14) > 1) return CLEAR;
    return y > 32 ? 'n' : y > 28 - (x % 2) ? 'm' : 'k';
  });
  const mouth = new Picture(64, 48).stand(hole, 32, 48);
  for (const [x, length] of [
    [23, 7],
    [28, 5],
    [33, 9],
    [38, 5],
    [42, 8],
  ] as const)
    mouth.box(x, 15, 2, length, 'c').box(x, 15, 1, length + 2, 'w');
  for (const [x, y, width, height] of [
    [11, 32, 12, 18],
    [53, 32, 12, 18],
    [18, 21, 14, 14],
    [46, 21, 14, 14],
    [32, 16, 20, 14],
    [10, 48, 14, 18],
    [54, 48, 14, 18],
  ] as const)
    mouth.stand(drawSlab(width, height).outlined('m'), x, y);
  return block('.... .... ....', mouth);
}

export function gorgeAtlas(): Atlas {
  return packAtlas(16, 16, [
    [0, 0, rockFaceBlock('Cliff', 'mnopP')],
    [0, 3, plateauBlock()],
    [0, 6, bridgeBlock()],
    [10, 6, stairsBlock()],
    [0, 12, caveMouthBlock()],
    [4, 12, bridgeShadowBlock()],
    [7, 12, block('.', drawScree())],
  ]);
}
