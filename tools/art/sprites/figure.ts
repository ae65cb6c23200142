// Builds the frames of two-legged actors by posing a head, a torso, arms and legs.

import { grid, Picture, type Point } from '../picture.ts';
import { FORWARD, shadowedFrame, type FrameShape, type View } from './actor.ts';

/** The parts of a two-legged actor. They have no outlines, which are added as the parts are joined. */
export interface Figure {
  readonly frame: FrameShape;
  readonly head: Readonly<Record<View, Picture>>;
  readonly torso: Readonly<Record<View, Picture>>;
  /** The inks of the trousers, the lit side of a boot and its shaded side. */
  readonly legInks: string;
  readonly sleeveInk: string;
  readonly handInk: string;
  /** The inks that replace `i` and `I` in each mood. In a head, those mark the top and bottom of an eye. */
  readonly eyeInks: Readonly<Record<Mood, string>>;
  /** How the actor holds its weapon when it is not attacking. This overrides the swing of that arm. */
  readonly carry?: (view: View) => Pose;
}

type Mood = 'calm' | 'fierce' | 'shut';

/** Draws a held item on a frame, given the position of the hand in that frame. */
export type Gear = (frame: Picture, hand: Point) => void;

export interface Pose {
  /** Pixels towards the facing direction. */
  readonly lean?: number;
  /** Pixels that the head and torso sink. */
  readonly crouch?: number;
  readonly legs?: keyof typeof FRONT_LEGS;
  readonly mood?: Mood;
  /** The weapon hand, as an offset from the feet before the lean and the crouch are applied. */
  readonly hand?: Point;
  /** The other hand, measured in the same way. */
  readonly offHand?: Point;
  readonly gear?: Gear;
  readonly offGear?: Gear;
  /** Whether `gear` is drawn behind the body. By default it is only when the figure faces up. */
  readonly gearBehind?: boolean;
}

/**
 * `stride` and `counter` are the two opposite strides, `pass` is the step between, and `brace` is for
 * fighting.
 */
const FRONT_LEGS = {
  stand: grid('.111111. .11..11. .on..on. oon..onn ........'),
  stride: grid('.111111. .11..nn. .11..... oon..... onn.....'),
  counter: grid('.111111. .nn..11. .....11. .....oon .....onn'),
  pass: grid('.111111. .11..11. .on..on. .nn..nn. ........'),
  brace: grid('..111111.. .11....11. .on....on. oon....onn ..........'),
};

const SIDE_LEGS: typeof FRONT_LEGS = {
  stand: grid('..1111.. ..1111.. ..onnn.. .oonnn.. ........'),
  stride: grid('....1111.... o..111.11nn. oon1....nnn. .onn......n. ............'),
  counter: grid('....1111.... ...11.111on. .nn1....oon. .nnn......n. ............'),
  pass: grid('..1111.. ..111nn. ..on.nn. .oon.... ........'),
  brace: grid('...1111... ..11..11.. .on....nn. oon....nnn ..........'),
};

/** Offsets from the feet. The weapon arm comes first, and in the side view it is the nearer one. */
const SHOULDERS: Readonly<Record<View, readonly [Point, Point]>> = {
  down: [
    [-4, -8],
    [4, -8],
  ],
  left: [
    [1, -8],
    [0, -8],
  ],
  up: [
    [4, -8],
    [-4, -8],
  ],
};

function swungHands(view: View, swing: number): { hand: Point; offHand: Point } {
  if (view === 'left') {
    const y = -5 - Math.abs(swing);
    return { hand: [1 + swing * 3, y], offHand: [-swing * 5, y] };
  }
  const side = view === 'down' ? -1 : 1;
  return { hand: [side * 6, -6 - swing], offHand: [-side * 6, -6 + swing] };
}

function drawArm(figure: Figure, shoulder: Point, hand: Point): Picture {
  const { size } = figure.frame;
  return new Picture(size, size)
    .line([shoulder[0] - 1, shoulder[1] - 1], [hand[0] - 1, hand[1] - 1], figure.sleeveInk, 2)
    .box(hand[0] - 1, hand[1] - 1, 2, 2, figure.handInk)
    .outlined()
    .cropped(1, 1, size, size);
}

function drawBody(figure: Figure, view: View, pose: Pose): Picture {
  const { lean = 0, crouch = 0, legs = 'stand', mood = 'calm', gear, gearBehind = view === 'up' } = pose;
  const { size, feet } = figure.frame;
  const x = feet[0] + FORWARD[view][0] * lean;
  const y = feet[1] + FORWARD[view][1] * lean;
  const toFramePoint = ([dx, dy]: Point): Point => [x + dx, y + dy + crouch];
  const rest = swungHands(view, 0);
  const hand = toFramePoint(pose.hand ?? rest.hand);
  const arm = drawArm(figure, toFramePoint(SHOULDERS[view][0]), hand);
  const offHand = toFramePoint(pose.offHand ?? rest.offHand);
  const offArm = drawArm(figure, toFramePoint(SHOULDERS[view][1]), offHand);
  const legsPart = (view === 'left' ? SIDE_LEGS : FRONT_LEGS)[legs].recoloured('1on', figure.legInks);
  const trunk = new Picture(size, size).stand(legsPart, x, y).stand(figure.torso[view], x, y - 4 + crouch);
  const head = figure.head[view].recoloured('iI', figure.eyeInks[mood]).outlined();

  const body = new Picture(size, size);
  if (gearBehind) gear?.(body, hand);
  pose.offGear?.(body, offHand);
  body.stamp(offArm);
  if (view !== 'left') body.stamp(arm);
  body.stamp(trunk.outlined(), -1, -1);
  if (view === 'left') body.stamp(arm);
  body.stand(head, x + FORWARD[view][0] * Math.sign(lean), y - 10 + crouch);
  if (!gearBehind && gear) {
    gear(body, hand);
    body.box(hand[0] - 1, hand[1] - 1, 2, 2, figure.handInk);
  }
  return body;
}

export function drawPose(figure: Figure, view: View, pose: Pose): Picture {
  const [dx, dy] = FORWARD[view];
  const { lean = 0 } = pose;
  const { size } = figure.frame;
  return shadowedFrame(figure.frame)
    .cropped(-dx * lean, -dy * lean, size, size)
    .stamp(drawBody(figure, view, pose));
}

function drawFallen(figure: Figure, view: View, height: number): Picture {
  const [x, y] = figure.frame.feet;
  const body = drawBody(figure, view, { mood: 'shut', legs: 'pass', crouch: 1 });
  const lying = body.cropped(x - 12, y - 26, 24, 28).turned(1);
  return shadowedFrame(figure.frame, 11).centre(lying, x + 1, y - 7 - height);
}

/**
 * Returns one row of a sheet: idle and walking frames, then the given attack frames, then hurt and dying
 * frames.
 */
export function figureFrames(figure: Figure, view: View, attack: readonly Picture[]): Picture[] {
  const draw = (pose: Pose): Picture => drawPose(figure, view, { ...pose, ...figure.carry?.(view) });
  const lean = view === 'left' ? 1 : 0;
  const armsFlungOut: Pose =
    view === 'left'
      ? { hand: [-4, -7], offHand: [-6, -9] }
      : { hand: [view === 'down' ? -8 : 8, -9], offHand: [view === 'down' ? 8 : -8, -9] };
  return [
    draw({}),
    draw({ crouch: 1 }),
    draw({ lean, legs: 'stride', crouch: 1, ...swungHands(view, 1) }),
    draw({ lean, legs: 'pass' }),
    draw({ lean, legs: 'counter', crouch: 1, ...swungHands(view, -1) }),
    draw({ lean, legs: 'pass' }),
    ...attack,
    draw({ ...armsFlungOut, lean: -2, legs: 'brace', mood: 'shut' }),
    draw({ lean: -1, crouch: 1, legs: 'brace', mood: 'shut' }),
    drawPose(figure, view, { crouch: 3, legs: 'brace', mood: 'shut' }),
    drawFallen(figure, view, 3),
    drawFallen(figure, view, 0),
  ];
}
