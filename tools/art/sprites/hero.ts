// Draws the built-in hero's body and sword moves: the swing, the rest of a combo, the charge and the spin.

import { CLEAR } from '../palette.ts';
import { grid, Picture, type Point } from '../picture.ts';
import { FORWARD, shadowedFrame, type View } from './actor.ts';
import { GLINT } from './effects.ts';
import { drawPose, type Figure, type Pose } from './figure.ts';

export const HERO: Figure = {
  frame: { size: 48, feet: [24, 32] },
  legInks: '4on',
  sleeveInk: 'B',
  handInk: 's',
  eyeInks: { calm: 'ka', fierce: 'kk', shut: 'sm' },
  head: {
    down: grid(`
      .....RR..R....
      ...RRRyRRRo...
      ..RRyyyRRRRo..
      .RRyyRRRRRRRo.
      RRRRRRRRRoRRoo
      .RRoRRoRRSoRo.
      .RoSoRSSoSSoo.
      .ooSissssiSon.
      .SosIssssIsnS.
      ..nSssssssSn..
      ....SssssS....`),
    left: grid(`
      .....RR..R....
      ...RRRyRRRo.o.
      ..RRyyyRRRRoo.
      .RRyyRRRRRRRo.
      RRRRRRRRRRRooo
      .RoRRoRRRoRoo.
      ..SoSSoRRooooo
      ..ssissoRoono.
      .sssIssosSon..
      ..sssssSSonn..
      ...SsssS.n....`),
    up: grid(`
      ....R..RR.....
      ...RRRRyRRo...
      ..RRyyyRRRRo..
      .RRyyRRRRRRRo.
      RRRyRRRRRRRooo
      .RRRRRRRoRRoo.
      .RRoRRRoRRooo.
      .oRoRRooRooon.
      .SoooRoooonnS.
      ..nonoonoonn..
      ....nnSSnn....`),
  },
  torso: {
    down: grid(`
      wwwwww44
      Bwwww44b
      cBBw4Bbb
      BBBB4bba
      nnnyynmm
      BBBbbbba`),
    left: grid(`
      wwww44w...
      www444ww4.
      cBBBbba.44
      BBBBbba...
      ynnnnmm...
      BBBbbbba..`).cropped(-2, 0, 12, 6),
    up: grid(`
      wwwww4y4
      Bww44yob
      cw4Bonyb
      B4Bonbba
      nnonmmmm
      BBnbbbba`),
  },
};

/** The `+` marks where the hand grips. */
const SWORD_EAST = grid(`
  ...y..........
  ...ywwwwwwwww.
  y+nywwwwwwwwww
  ...Rccccc3333.
  ...R..........`);

const SWORD_SOUTH_EAST = grid(`
  y..........
  .+..y......
  ..nyy......
  ..Rwww.....
  .RRcwww....
  ....cwww...
  .....cwww..
  ......3www.
  .......3www
  ........3ww
  .........3w`);

/** Directions count eighths of a turn clockwise from east. */
const FACING: Readonly<Record<View, number>> = { down: 2, left: 4, up: 6 };
const BODY_CENTRE: Point = [24, 24];
/** The outer radius of the swing's arc, in pixels. */
const REACH_PX = 24;

function swordPose(direction: number, armLength: number): Pose {
  const eighth = (direction + 16) % 8;
  const angle = (eighth * Math.PI) / 4;
  const sword = (eighth % 2 ? SWORD_SOUTH_EAST : SWORD_EAST).turned(Math.floor(eighth / 2)).outlined();
  const [gripX, gripY] = sword.find('+');
  return {
    mood: 'fierce',
    legs: 'brace',
    hand: [Math.round(Math.cos(angle) * armLength), Math.round(Math.sin(angle) * armLength * 0.8) - 8],
    gearBehind: eighth > 4,
    gear: (frame, [x, y]): void => void frame.stamp(sword.recoloured('+', 'n'), x - gripX, y - gripY),
  };
}

/**
 * Draws the swing's trail, a crescent that is thickest near its head. `tail` and `head` are angles, in
 * eighths of a turn from `facing`.
 */
function drawArc(facing: number, tail: number, head: number, thickness: number, reach: number): Picture {
  return new Picture(48, 48, (x, y) => {
    const dx = x + 0.5 - BODY_CENTRE[0];
    const dy = y + 0.5 - BODY_CENTRE[1];
    const eighths = (((Math.atan2(dy, dx) * 4) / Math.PI - facing + 36) % 8) - 4;
    const along = (tail - eighths) / (tail - head);
    if (along <= 0 || along >= 1) return CLEAR;
    const depth = reach - Math.sqrt(dx * dx + dy * dy);
    const width = thickness * Math.sin(Math.PI * along ** 1.6);
    if (width < 1 || depth < 0 || depth > width) return CLEAR;
    if (depth < width * 0.55) return 'w';
    return depth < width * 0.85 ? 'c' : 'B';
  });
}

function overTrail(trail: Picture, figure: Picture): Picture {
  return shadowedFrame(HERO.frame).stamp(trail).stamp(figure.recoloured('_', CLEAR));
}

/** `side` is 1 for the first swing, and -1 for the backslash, which returns along the same arc. */
export function slashFrames(view: View, side: 1 | -1): Picture[] {
  const facing = FACING[view];
  const cut = (tail: number, head: number, thickness: number, reach: number, pose: Pose): Picture =>
    overTrail(drawArc(facing, tail * side, head * side, thickness, reach), drawPose(HERO, view, pose));
  const windUp = view === 'left' && side === 1 ? 3 : 2 * side;
  return [
    drawPose(HERO, view, { ...swordPose(facing + windUp, 7), lean: -1, crouch: 1 }),
    cut(2.5, 0.3, 7, REACH_PX - 1, { ...swordPose(facing + side, 8), lean: 1 }),
    cut(1.9, -1.4, 9, REACH_PX, { ...swordPose(facing, 8), lean: 2, crouch: 1 }),
    cut(0, -1.7, 3, REACH_PX - 1, { ...swordPose(facing - side, 7), lean: 1, crouch: 1 }),
  ];
}

/** Draws the air that a thrust parts: an arrowhead at full reach, with barbs `length` pixels long. */
function drawWake(view: View, length: number, thickness: number): Picture {
  const [forwardX, forwardY] = FORWARD[view];
  return new Picture(48, 48, (x, y) => {
    const [dx, dy] = [x + 0.5 - BODY_CENTRE[0], y + 0.5 - BODY_CENTRE[1]];
    const behind = REACH_PX - (dx * forwardX + dy * forwardY);
    const aside = Math.abs(dx * forwardY - dy * forwardX);
    const depth = 3.2 * Math.sqrt(behind) - aside;
    const width = thickness * (1 - behind / length);
    if (depth < 0 || depth > width) return CLEAR;
    return depth < width * 0.55 ? 'w' : 'c';
  });
}

export function thrustFrames(view: View): Picture[] {
  // Facing up, the blade passes beside the head, which would hide it.
  const aside = view === 'up' ? 7 : 0;
  const lunge = (armLength: number, lean: number): Picture => {
    const pose = swordPose(FACING[view], armLength);
    const [x, y] = pose.hand ?? [0, 0];
    return drawPose(HERO, view, { ...pose, hand: [x + aside, y], lean, crouch: view === 'up' ? 0 : 1 });
  };
  const wake = (length: number, thickness: number): Picture =>
    drawWake(view, length, thickness).cropped(-aside, 0, 48, 48);
  const far = view === 'up' ? 9 : 7;
  return [
    lunge(view === 'left' ? -2 : 2, -3),
    overTrail(wake(12, 6), lunge(far, 2)),
    overTrail(wake(20, 8), lunge(far, 3)),
    overTrail(wake(14, 3), lunge(6, 1)),
  ];
}

/** The hero holds the sword back while a glint runs along it. */
export function chargeFrames(view: View): Picture[] {
  const direction = FACING[view] + (view === 'left' ? 4 : 2);
  const side = view === 'down' ? -1 : 1;
  return [12, 16, 20].map((distance, step) => {
    const frame = drawPose(HERO, view, { ...swordPose(direction, 7), crouch: step === 1 ? 2 : 1 });
    return frame.centre(GLINT.recoloured('y', 'c'), 24 + side * distance, step === 1 ? 26 : 25);
  });
}

/** One frame for each eighth of the circle, then the trail as it fades. */
export function spinFrames(view: View): Picture[] {
  const turn = (direction: number, tail: number, thickness: number): Picture => {
    const eighth = (direction + 16) % 8;
    const facesRight = eighth === 0 || eighth === 7;
    const bodyView = facesRight ? 'left' : eighth < 3 ? 'down' : eighth < 5 ? 'left' : 'up';
    const figure = drawPose(HERO, bodyView, { ...swordPose(facesRight ? 4 - eighth : eighth, 9), crouch: 1 });
    return overTrail(
      drawArc(eighth + 1.5, tail, -2.1, thickness, REACH_PX),
      facesRight ? figure.mirrored() : figure,
    );
  };
  const start = FACING[view];
  return [
    ...[0, 1, 2, 3, 4, 5, 6, 7].map((step) => turn(start - step, Math.min(3.5, step + 0.5), 8)),
    turn(start, 3.5, 4),
  ];
}
