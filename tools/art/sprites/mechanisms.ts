// Draws the built-in switches, pressure plates, push block, barriers, spikes and turret.

import { grid, Picture } from '../picture.ts';
import { inFloor, onRoundShadow, onSquareShadow } from './footing.ts';
import type { FramesBySprite } from './strip.ts';

const LEVER_BASE = grid(`
  ...w44433...
  .w4kkkkkk32.
  444444333322
  322222222111
  3y22222221p1`).outlined();

const KNOB = grid('.Rr. Rwrq rrrq .qq.');

function lever(on: boolean): Picture {
  const [foot, tip] = on ? [7, 11] : [5, 1];
  const arm = new Picture(14, 11)
    .line([foot, 10], [tip, 3], 'P')
    .line([foot + 1, 10], [tip + 1, 3], 'o')
    .stamp(on ? KNOB.recoloured('Rrq', 'LHg') : KNOB, tip - 1, 0);
  return onRoundShadow(LEVER_BASE).stand(arm.outlined(), 16, 25);
}

const PLATE_UP = grid(`
  ..kkkkkkkkkk..
  .kwsssssssPPk.
  KksPPPPPPPPpkK
  KksPPPooPPPpkK
  KksPPoPPoPPpkK
  KksPPoPPoPPpkK
  KksPPPooPPPpkK
  KksPPPPPPPPpkK
  KkPpppppppppkK
  KkooooooooonkK
  KknnnnnnnnnmkK
  K1kkkkkkkkkk1K
  .KKKKKKKKKKKK.`);

const PLATE_DOWN = grid(`
  ..............
  ..............
  .KKKKKKKKKKKK.
  KkmmmmmmmmmmkK
  KknooooooooopK
  KknoooLLoooopK
  KknooLHHLooopK
  KknooLHHLooopK
  KknoooLLoooopK
  KknooooooooopK
  KknooooooooopK
  K1ppppppppppPK
  .KKKKKKKKKKKK.`);

const BLOCK = grid(`
  ww444444444443
  w4333333333332
  43322222222332
  43323333334332
  43323344334332
  43323341334332
  43323333334332
  43334444444332
  43333333333322
  44444444444332
  2222222222211K
  2221222222111K
  2221122212111K
  2122222211111K
  1111111111KKKK`);

const PILLAR = grid(`
  ..wRRRRRRRRr..
  .wRrrrrrrrrRq.
  wRrrrrwwrrrrRq
  RrrrrwwssrrrRq
  RrrrrwssSrrrrq
  RrrrrrsSrrrrrq
  Rrrrrrrrrrrrqq
  rRRrrrrrrrrqqm
  rrwRRRRRRRrqmm
  rrRrrrrqqqqmmm
  rrRrrrqqqqqmmm
  rrRrrqqqqqqmqm
  rrrqqqqqqqqmqm
  43qqqqqqqqqm21
  43444433332221
  32222222221111`);

const SUNKEN_PILLAR = grid(`
  .222222222222.
  22KKKKKKKKKK23
  2KK11111111KK4
  2K1222222222K4
  2K1222332222K4
  2K1223443222K4
  2K1223443222K4
  2K1222332222K4
  2K1222222222K4
  2K1222222222K4
  2KK22222222KK4
  23KKKKKKKKKK44
  .444444444444.`).outlined('1');

const SPIKE = grid(`
  ..k..
  .kwk.
  .kwk.
  kw42k
  kw31k
  .kkk.`);

function spikes(): Picture {
  const bed = new Picture(16, 16).box(0, 2, 16, 14, 'm').box(1, 3, 14, 12, 'q');
  for (const x of [0, 5, 10]) bed.stamp(SPIKE, x, 1).stamp(SPIKE, x + 1, 8);
  return bed;
}

/** The turret has an eye and no barrel, since it shoots in every direction. */
const TURRET = grid(`
  .....4332.....
  ...44w43322...
  ..4ww4333221..
  ..44kkkkkk21..
  .43kqrRRrqk21.
  y43krRwyRrk21o
  p33krRyyRrk11n
  .32kqrRRrqk11.
  ..22kkkkkk11..
  ..KK222111KK..
  .yyyyyppppooo.
  .32K32K21K211.
  43333322222211
  32222221111111`);

export const MECHANISMS: FramesBySprite = {
  switch_off: [lever(false)],
  switch_on: [lever(true)],
  plate_up: [inFloor(PLATE_UP)],
  plate_down: [inFloor(PLATE_DOWN)],
  block: [onSquareShadow(BLOCK.outlined())],
  barrier_red: [onSquareShadow(PILLAR.outlined())],
  barrier_blue: [onSquareShadow(PILLAR.recoloured('sSRrqm', 'cccBba').outlined())],
  barrier_down: [inFloor(SUNKEN_PILLAR)],
  spikes: [inFloor(spikes())],
  turret: [onRoundShadow(TURRET.outlined(), 9)],
};
