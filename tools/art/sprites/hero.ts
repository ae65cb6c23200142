// Draws the built-in hero's sprite sheet, with the sword swing.

import { CLEAR } from '../palette.ts';
import { grid, Picture, type Point } from '../picture.ts';
import { actorSheet, shadowedFrame, type View } from './actor.ts';
import { drawPose, figureFrames, type Figure, type Pose } from './figure.ts';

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
  const eighth = direction % 8;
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
    const eighths = (((Math.atan2(dy, dx) * 4) / Math.PI - facing + 20) % 8) - 4;
    const along = (tail - eighths) / (tail - head);
    if (along <= 0 || along >= 1) return CLEAR;
    const depth = reach - Math.sqrt(dx * dx + dy * dy);
    const width = thickness * Math.sin(Math.PI * along ** 1.6);
    if (width < 1 || depth < 0 || depth > width) return CLEAR;
    if (depth < width * 0.55) return 'w';
    return depth < width * 0.85 ? 'c' : 'B';
  });
}

function attackFrames(view: View): Picture[] {
  const facing = FACING[view];
  const poseOverArc = (arc: Picture, pose: Pose): Picture =>
    shadowedFrame(HERO.frame)
      .stamp(arc)
      .stamp(drawPose(HERO, view, pose).recoloured('_', CLEAR));
  return [
    drawPose(HERO, view, { ...swordPose(facing + (view === 'left' ? 3 : 2), 7), lean: -1, crouch: 1 }),
    poseOverArc(drawArc(facing, 2.5, 0.3, 7, REACH_PX - 1), { ...swordPose(facing + 1, 8), lean: 1 }),
    poseOverArc(drawArc(facing, 1.9, -1.4, 9, REACH_PX), { ...swordPose(facing, 8), lean: 2, crouch: 1 }),
    poseOverArc(drawArc(facing, 0, -1.7, 3, REACH_PX - 1), {
      ...swordPose(facing - 1, 7),
      lean: 1,
      crouch: 1,
    }),
  ];
}

export function drawHero(): Picture {
  return actorSheet(HERO.frame, (view) => figureFrames(HERO, view, attackFrames(view)));
}
