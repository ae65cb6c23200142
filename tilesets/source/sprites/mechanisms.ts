import { grid, Picture } from '../picture.ts';
import { inFloor, onRoundShadow, onSquareShadow } from './footing.ts';
import type { Drawings } from './strip.ts';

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
  .KKKKKKKKKKKK.
  KkwsssssssssPK
  KksPPPPPPPPPpK
  KksPPPooPPPPpK
  KksPPoyyoPPPpK
  KksPoyyyysPPpK
  KksPPoyysPPPpK
  KksPPPssPPPPpK
  KksPPPPPPPPPpK
  KkPppppppppppK
  KkoooooooooonK
  KknnnnnnnnnnmK
  KkkkkkkkkkkkkK
  .444444444444.`);

const PLATE_DOWN = grid(`
  ..............
  .KKKKKKKKKKKK.
  KkkkkkkkkkkkkK
  KkmmmmmmmmmmmK
  KkmnnnnnnnnnnK
  Kkmnoonnooooo3
  KkmnonHHnoooo3
  KkmnnHLLHpooo3
  KkmnonHHpoooo3
  Kkmnooppooooo3
  Kkmnooooooooo3
  Kkmnooooooooo3
  KKKKKKKKKKKKK3
  .444444444444.`);

const BLOCK = grid(`
  www44444444443
  w4444444444443
  w4422222222443
  4442333333w443
  4442344443w443
  4442344443w443
  4442333333w443
  4444wwwwwww443
  44444444444433
  33333333333332
  32222222222211
  32222122222211
  22222212232211
  22322222222111
  21111111111111`);

const PILLAR = grid(`
  ..RRRRRRRRRR..
  .RwwwRRRRRRRr.
  RwRRRRRRRRRRRr
  RwRRRRyyRRRRRr
  RRRRRywyyRRRRr
  RRRRRyyyyRRRRr
  RRRRRRyyRRRRRr
  RRRRRRRRRRRRrr
  rRRRRRRRRRRrrq
  rrrrrrrrrrrqqq
  rRrrrrrrrrrqqq
  rRrrrrrrrrrqqq
  rrrrrrrrrrqqqq
  4qqqqqqqqqqqq2
  43333333322221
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

const SPIKE = grid('..k.. .kwk. .kwk. kw43k kw32k k432k .kkk.');

function spikes(): Picture {
  const bed = new Picture(16, 16).box(0, 2, 16, 14, 'K').box(1, 3, 14, 12, '1').box(1, 3, 14, 1, '2');
  for (const y of [0, 8]) for (const x of [2, 9]) bed.stamp(SPIKE, x, y);
  return bed;
}

/** It has one eye and no barrel, since it shoots in every direction. */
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

export const MECHANISMS: Drawings = {
  switch_off: [lever(false)],
  switch_on: [lever(true)],
  plate_up: [inFloor(PLATE_UP)],
  plate_down: [inFloor(PLATE_DOWN)],
  block: [onSquareShadow(BLOCK.outlined())],
  barrier_red: [onSquareShadow(PILLAR.outlined())],
  barrier_blue: [onSquareShadow(PILLAR.recoloured('yRrq', 'cBba').outlined())],
  barrier_down: [inFloor(SUNKEN_PILLAR)],
  spikes: [inFloor(spikes())],
  turret: [onRoundShadow(TURRET.outlined(), 9)],
};
