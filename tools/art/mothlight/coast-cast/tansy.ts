// Draws Tansy: her body, her sling, and the poses that scenes and ladders need.

import { CLEAR, SHADOW } from '../../palette.ts';
import { grid, Picture, type Point } from '../../picture.ts';
import { SMALL_FRAME, type View } from '../../sprites/actor.ts';
import { drawPose, figureFrames, type Figure, type Gear, type Pose } from '../../sprites/figure.ts';
import { PERSON_DEFAULTS } from '../cast/person.ts';
import { Canvas } from '../pictures/canvas.ts';

const [FEET_X, FEET_Y] = SMALL_FRAME.feet;

const TANSY: Figure = {
  ...PERSON_DEFAULTS,
  legInks: 'KyR',
  sleeveInk: 'g',
  eyeInks: { calm: 'kf', fierce: 'kk', shut: 'sm' },
  head: {
    down: grid(`
      ......K11KKK......
      ....K1221K11KK....
      ...K12211KK1KKK...
      ...yy11KKKKKKKK...
      ...yRKKKSsKK1KK...
      ...K1KSsssSKKKKK..
      ...KKSsssssssKK1K.
      ...KSsissssisSKK21
      ...SssIssssIssSK1K
      ....SRssssssRS..21
      .....rSssssSq...1K`),
    left: grid(`
      ......K11KKK......
      ....K12211KKKK....
      ...K12211KKK1KK...
      ...K11KKKyyKK1K...
      ...KKKKKKyRKKKK...
      ....SKSKKKKKKK1K..
      ....sssSKKKKKKK21.
      ....ssissKSKKK.1K.
      ...sssIsssSKK...21
      ....sssRsSKK....1K
      .....SsssSrrq...21`),
    up: grid(`
      ......K11KKK......
      ....K1221K11KK....
      ...K12211KK1KKK...
      ...K1211KK1KKyy...
      ...K11K1KK1KKyR...
      ..KK1K1KKK1KKKK...
      .K1KK1KKK1KKKKK...
      21KK1KK11KKKKKK...
      1K.KK11KKKKKKKS...
      21..KKKKKKKKKK....
      1K...Rrrrrrqq.....`),
  },
  // The plait carries on from the head, so each torso has its end.
  torso: {
    down: grid(`
      ......RRrrrrrq...21.
      ......grrrrqqf...rr.
      ......cgrqgGgf...1K1
      ......cGrqygff....K.
      .....cGGggggffe.....
      .....Ggfggygffe.....`),
    left: grid(`
      ......RRrrrqrr...1K.
      ......rrrqqfqrrR.rr.
      ......cGgggf..qr.1K1
      ......cGggff......K.
      .....cGGgggfe.......
      .....Gggfgffee......`),
    up: grid(`
      .21...RRrrrrqq......
      .rr...cGggrqff......
      1K1...cGggrrqf......
      .K....cGgggrqf......
      .....cGGgfgggfe.....
      .....Gggfefgffe.....`),
  },
};

const STONE = grid('w4 43').outlined();

/** Returns a sling that is stretched from the hand to its stone, with the blur of its circle behind it. */
function whirledSling([dx, dy]: Point): Gear {
  return (frame, [x, y]) => {
    const side = Math.sign(dx);
    const blur = `${x - dx},${y + dy + 1} ~${x},${y + dy - side * 6} ${x + dx},${y + dy}`;
    frame
      .stamp(new Canvas(frame.width, frame.height).stroke('w', blur))
      .line([x, y], [x + dx, y + dy], 'P')
      .centre(STONE, x + dx, y + dy);
  };
}

function loosedSling([dx, dy]: Point): Gear {
  return (frame, [x, y]) =>
    void frame.line([x, y], [x + dx, y + dy], 'P').centre(grid('on').outlined(), x + dx, y + dy);
}

/** Three frames of whirling the sling, then the throw. */
function slingFrames(view: View): Picture[] {
  const raised = ({ down: [-9, -16], left: [7, -19], up: [9, -16] } as const)[view];
  const thrown = ({ down: [-3, -6], left: [-7, -9], up: [7, -17] } as const)[view];
  const cord = ({ down: [2, 5], left: [-5, 1], up: [-1, -6] } as const)[view];
  const stance: Pose = { legs: 'brace', mood: 'fierce', gearBehind: false };
  const aiming: Pose = view === 'left' ? { offHand: [-7, -9] } : {};
  const stones: readonly Point[] = [
    [-5, -4],
    [1, -6],
    [5, -4],
  ];
  return [
    ...stones.map((stone, step) =>
      drawPose(TANSY, view, {
        ...stance,
        ...aiming,
        hand: raised,
        crouch: step % 2,
        gear: whirledSling(stone),
      }),
    ),
    drawPose(TANSY, view, { ...stance, legs: 'stride', lean: 1, hand: thrown, gear: loosedSling(cord) }),
  ];
}

/** She hangs her head and wrings her hands. */
function sadFrames(view: View): Picture[] {
  const hands: Pose = view === 'left' ? { hand: [-4, -7] } : { hand: [-3, -7], offHand: [3, -7] };
  return [1, 2].map((crouch) => {
    const frame = drawPose(TANSY, view, { ...hands, crouch, mood: 'shut' });
    return view === 'up' ? frame : frame.box(FEET_X - 3, FEET_Y - 13 + crouch, 1, crouch, 'B');
  });
}

const withoutShadow = (frame: Picture): Picture => frame.recoloured(SHADOW, CLEAR);

/** She faces the player whichever way she stands, and hops with a fist in the air. */
function cheerFrames(): Picture[] {
  const grin = grid('qq rr');
  const landed = drawPose(TANSY, 'down', { legs: 'brace', crouch: 1, hand: [-9, -13], offHand: [6, -7] });
  const aloft = drawPose(TANSY, 'down', { legs: 'pass', hand: [-10, -17], offHand: [9, -10] });
  return [
    landed.stamp(grin, FEET_X - 1, FEET_Y - 12),
    aloft
      .mapped((ink, _, y) => (y >= FEET_Y - 4 && ink !== CLEAR ? SHADOW : CLEAR))
      .stamp(withoutShadow(aloft.stamp(grin, FEET_X - 1, FEET_Y - 13)), 0, -3),
  ];
}

function climbFrames(): Picture[] {
  const poses: readonly Pose[] = [
    { legs: 'stride', hand: [8, -17], offHand: [-7, -10] },
    { legs: 'pass', hand: [8, -13], offHand: [-8, -13], crouch: 1 },
    { legs: 'counter', hand: [7, -10], offHand: [-8, -17] },
  ];
  return poses.map((pose) => withoutShadow(drawPose(TANSY, 'up', pose)));
}

/** Rising, then falling. */
function jumpFrames(view: View): Picture[] {
  const arms = (y: number): Pose => ({
    hand: [view === 'down' ? -8 : 8, y],
    offHand: [view === 'down' ? 8 : -8, y],
  });
  return [
    drawPose(TANSY, view, { ...arms(-6), legs: 'stride' }),
    drawPose(TANSY, view, { ...arms(-11), legs: 'brace' }),
  ].map(withoutShadow);
}

/** The 15 columns of an enemy, then 15–16 sad, 17–18 cheer, 19–21 climb and 22–23 jump. */
export function tansyFrames(view: View): Picture[] {
  return [
    ...figureFrames(TANSY, view, slingFrames(view)),
    ...sadFrames(view),
    ...cheerFrames(),
    ...climbFrames(),
    ...jumpFrames(view),
  ];
}

export const TANSY_HEAD = grid(`
  ...K11KKK.....
  .K1221K11KK...
  K12211KK1KKK..
  yy11KKKKKKKK..
  yR1KKKsKKKKK..
  K1KKSssSKKKK..
  KKSsssssssKKK.
  KSskssssksSK21
  SssfssssfssS1K
  .SRssssssRS.21
  ..SssqqssS..1K
  .RRrSSSSrrq.rr
  .rrrrrrrqqq.1K
  ...rq.........`).outlined();
