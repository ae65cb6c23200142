// Draws the ways across: a rope bridge, a stone viaduct, boardwalks and stepping stones.

import { noise } from '../../noise.ts';
import { CLEAR, SHADOW } from '../../palette.ts';
import { grid, Picture } from '../../picture.ts';
import { block, type Block } from '../../tiles/tile.ts';
import { drawStoneBlocks } from '../mountain/shading.ts';
import { addIvy, beam, boards, planks } from '../town/materials.ts';
import { ball, darker, shadeTop } from '../town/shading.ts';

const POST = grid('.PP. Pspo ppon poon sPPo poon poon poon poon oonm').outlined('m');

/** Planks for a way that runs north, 36 px wide, with ragged ends. */
function drawSlats(length: number, ramp: string): Picture {
  return planks(36, length, ramp).mapped((ink, x, y) => {
    const short = (side: number): number => Math.floor(noise((y & 15) >> 2, side, 6) * 2.6);
    return x < short(0) || x > 35 - short(1) ? CLEAR : ink;
  });
}

/** The rows are an end, a middle and an end. The outer tiles keep feet off the ropes. */
export function ropeBridgeBlock(): Block {
  const bridge = new Picture(64, 48).stamp(drawSlats(48, 'mopP').outlined('m'), 13, -1);
  for (let y = 0; y < 48; y++) {
    const sag = Math.round(1.6 * Math.sin(((y % 16) / 16) * Math.PI));
    for (const x of [11 + sag, 51 - sag])
      bridge
        .dot(x, y, y % 3 ? 's' : 'p')
        .dot(x + 1, y, 'm')
        .dot(x - 1, y, 'm');
    if (y % 16 === 0) bridge.box(11, y, 6, 1, 's').box(47, y, 5, 1, 's');
    bridge.dot(19, y, y % 4 === 3 ? 'n' : CLEAR).dot(44, y, y % 4 === 3 ? 'n' : CLEAR);
  }
  for (const x of [12, 52]) bridge.stand(POST, x, 12).stand(POST, x, 48);
  return block('~..~ ~..~ ~..~', bridge);
}

/** The same, running east. Its columns are an end, a middle and an end. */
export function drawbridgeBlock(): Block {
  const bridge = new Picture(48, 64).stamp(drawSlats(48, 'mopP').turned(1).outlined('m'), -1, 13);
  for (const foot of [16, 54]) {
    for (let x = 0; x < 48; x++) {
      const y = foot - 9 + Math.round(2 * Math.sin(((x % 16) / 16) * Math.PI));
      bridge.dot(x, y, x % 3 ? 's' : 'p').dot(x, y + 1, 'm');
      if (x % 16 === 0) bridge.box(x, y, 1, 7, 'n');
    }
    bridge.stand(POST, 3, foot).stand(POST, 45, foot);
  }
  return block('~~~ ... ... ~~~', bridge);
}

/** The columns are an end, two middles and an end. The rows are a parapet, the road and a parapet. */
export function viaductBlock(): Block {
  const coping = new Picture(64, 5, (x, y) => (x % 16 === 15 ? 'Kpooo' : 'KsPPp').charAt(y));
  const wall = drawStoneBlocks(64, 12, 'nopP', 2, 4);
  const deck = new Picture(64, 64)
    .stamp(shadeTop(drawStoneBlocks(64, 34, '3544', 5, 4), 3), 0, 16)
    .stamp(coping, 0, 5)
    .stamp(shadeTop(wall, 12).cropped(0, 0, 64, 6), 0, 10)
    .stamp(coping, 0, 47)
    .stamp(shadeTop(wall, 1), 0, 52);
  const pier = beam(9, 8, 'pPs')
    .cropped(0, 0, 9, 17)
    .stamp(beam(9, 9, 'nop'), 0, 8)
    .outlined('K');
  for (const x of [0, 53]) deck.stamp(pier, x, -1).stamp(pier, x, 45);
  return block('~~~~ .... .... ~~~~', deck);
}

/** One bay of the viaduct, which stands under the south parapet. */
export function drawArch(hasIvy: boolean): Picture {
  const bay = drawStoneBlocks(48, 40, 'nopP', 3, 4).mapped((ink, x, y) => {
    const [across, up] = [x - 23.5, Math.max(0, 21 - y)];
    const radius = Math.hypot(across, up);
    if (radius < 15) return CLEAR;
    if (radius < 16.2 || y === 39) return 'm';
    if (up > 0 && radius < 21)
      return (Math.atan2(across, up) * 18 + 62.5) % 5 < 1 ? 'o' : across < 6 ? 's' : 'P';
    if (y === 21 || y === 22) return y === 21 ? 's' : 'n';
    return y > 33 || (across < 0 && radius < 19) ? darker(ink) : ink;
  });
  return hasIvy ? addIvy(bay, [7, 6, 8, 16, 6, 29, 16, 5]) : bay;
}

const PILE = grid('.35. 5443 2332 onnm onnm nnmm nmmm').outlined('K');

/** `sunken` leaves only a ghost of the planks, and the tops of the piles. */
function weather(deck: Picture, sunken: boolean): Picture {
  if (!sunken) return deck;
  return deck.mapped((ink, x, y) => ('op'.includes(ink) && noise(x >> 2, y >> 2, 8) > 0.12 ? SHADOW : CLEAR));
}

/** A length of boardwalk that runs north. */
export function walkNorthBlock(sunken: boolean): Block {
  const walk = new Picture(64, 32)
    .box(50, 0, 4, 32, SHADOW)
    .stamp(drawSlats(32, 'mnop').outlined('m'), 13, -1);
  const pile = sunken ? PILE.cropped(0, 0, 6, 5) : PILE;
  return block('.... ....', weather(walk, sunken).stamp(pile, 10, 4).stamp(pile, 48, 4));
}

/** A length of boardwalk that runs east. */
export function walkEastBlock(sunken: boolean): Block {
  const walk = new Picture(32, 64).box(0, 50, 32, 7, SHADOW).box(0, 48, 32, 4, 'm').box(0, 49, 32, 2, 'n');
  walk.stamp(
    boards(32, 34)
      .mapped((ink, x, y) => (y < noise(x >> 2, 0, 6) * 2.6 ? CLEAR : ink))
      .outlined('m'),
    -1,
    13,
  );
  const pile = sunken ? PILE.cropped(0, 0, 6, 5) : PILE;
  return block('.. .. .. ..', weather(walk, sunken).stamp(pile, 4, 8).stamp(pile, 4, 48));
}

/** Two stones for open water, and a slab that takes the place of a tile of the bank. */
export function steppingStonesBlock(): Block {
  const stones = new Picture(48, 16).box(32, 0, 8, 16, 'g').stamp(ball(14, 14, '2335').outlined('K'), 32, 0);
  for (const [x, y, width] of [
    [8, 8, 13],
    [24, 9, 11],
  ] as const)
    stones.oval(x, y + 2, 8, 5, '2').centre(ball(width, 9, '2335').outlined('K'), x, y);
  return block('...', stones);
}
