// Draws the built-in golem's sprite sheet.

import { SHADOW } from '../palette.ts';
import { Picture, sheet, type Point } from '../picture.ts';
import { FORWARD, type FrameShape, type View } from './actor.ts';
import { GLINT } from './effects.ts';
import { ARM, FIST, HEADS, LEG, RAISED_FIST, SHOULDER, TORSOS } from './golem-parts.ts';

const FRAME: FrameShape = { size: 64, feet: [32, 56] };
const [FEET_X, FEET_Y] = FRAME.feet;

/** The inks of the fire's core and edge in each state. */
const FIRES = { calm: 'yR', fierce: 'wy', dim: 'rq', out: 'KK' };

interface Stance {
  /** Pixels towards the facing direction. */
  readonly lean?: number;
  /** Pixels by which the body sinks. */
  readonly crouch?: number;
  /** Which leg is forward: 1, -1, or 0 for neither. */
  readonly step?: number;
  /** One fist's distance to the side, ahead and above the ground, in pixels. The other fist mirrors it. */
  readonly fists?: readonly [sideways: number, ahead: number, height: number];
  readonly fire?: keyof typeof FIRES;
  readonly glints?: boolean;
}

function shadowFrame(): Picture {
  return new Picture(FRAME.size, FRAME.size).oval(FEET_X, FEET_Y - 3, 18, 6, SHADOW);
}

const finishStone = (part: Picture, fire: keyof typeof FIRES): Picture =>
  part.recoloured('iI', FIRES[fire]).outlined();
const shaded = (part: Picture): Picture => part.recoloured('w4321HhG', '3321KGgg');

function drawStance(view: View, stance: Stance): Picture {
  const {
    lean = 0,
    crouch = 0,
    step = 0,
    fists: [sideways, ahead, height] = [16, 0, 11],
    fire = 'calm',
  } = stance;
  const [dx, dy] = FORWARD[view];
  const [x, y] = [FEET_X + dx * lean, FEET_Y + dy * lean + crouch];
  const isSideView = view === 'left';
  const frame = shadowFrame();
  const drawPart = (part: Picture, [px, py]: Point, far = false): void =>
    void frame.centre(finishStone(far ? shaded(part) : part, fire), px, py);

  const drawLeg = (side: number): void =>
    drawPart(
      LEG,
      isSideView
        ? [FEET_X + side * (2 - step * 4), FEET_Y - 5]
        : [FEET_X + side * 6, FEET_Y - 5 - (side === step ? 3 : 0)],
      isSideView && side < 0,
    );
  const drawArm = (side: number): void => {
    const far = isSideView && side < 0;
    const reach = ahead - side * step * 4;
    const shoulder: Point = isSideView ? [x + side * 3, y - 27] : [x + side * 14, y - 26];
    // A blow struck away from the viewer lands beyond the shoulders, or the back would hide it.
    const fist: Point = isSideView
      ? [x + side * 4 - 2 - reach, y - height - Number(far)]
      : [
          x + side * sideways,
          y - height + Math.round((dy * reach) / 2) - (view === 'up' && lean > 0 ? 14 : 0),
        ];
    const raised = fist[1] < shoulder[1];
    if (raised) drawPart(SHOULDER, shoulder, far);
    drawPart(ARM, [Math.round((shoulder[0] + fist[0]) / 2), Math.round((shoulder[1] + fist[1]) / 2)], far);
    if (!raised) drawPart(SHOULDER, shoulder, far);
    drawPart(raised ? RAISED_FIST : FIST, fist, far);
    if (stance.glints && !far) frame.centre(GLINT, fist[0] - 3, fist[1] - 4);
  };
  const drawHead = (): void =>
    drawPart(HEADS[view], [x + dx * 7, y - (view === 'up' ? 33 : 31) + Math.sign(crouch)]);

  if (view !== 'down') drawArm(-1);
  if (view === 'up') drawArm(1);
  drawLeg(-1);
  drawLeg(1);
  if (view === 'up') drawHead();
  drawPart(TORSOS[view], [x, y - 19]);
  if (view !== 'up') drawHead();
  if (view === 'down') drawArm(-1);
  if (view !== 'up') drawArm(1);
  return frame;
}

/**
 * Draws the collapsed golem. `height` lifts the stones above their heap, for the frame in which they fall.
 */
function drawRubble(view: View, height: number): Picture {
  const pieces: readonly (readonly [Picture, number, number])[] = [
    [SHOULDER, -13, -11 - height],
    [SHOULDER, 13, -10 - height],
    [TORSOS[view].cropped(0, 0, TORSOS[view].width, 16), 0, -11 - height],
    [FIST.turned(1), -18, -4],
    [FIST, 18, -4],
    [ARM, 9, -1],
    [HEADS[view], -4, -3 - height * 3],
  ];
  const frame = shadowFrame();
  for (const [part, x, y] of pieces)
    frame.centre(finishStone(part, height > 0 ? 'dim' : 'out'), FEET_X + x, FEET_Y + y);
  return frame;
}

const STANCES: readonly Stance[] = [
  {},
  { crouch: 1 },
  { step: 1, crouch: 1 },
  {},
  { step: -1, crouch: 1 },
  {},
  { fists: [20, 4, 18], fire: 'fierce' },
  { fists: [18, 0, 38], lean: -1, fire: 'fierce' },
  { fists: [12, 0, 42], lean: -2, fire: 'fierce', glints: true },
  { fists: [11, 13, 12], lean: 2, crouch: 4, fire: 'fierce' },
  { fists: [21, 6, 16], lean: -2, fire: 'dim' },
  { fists: [19, 3, 12], lean: -1, crouch: 1, fire: 'dim' },
  { crouch: 5, fire: 'dim' },
];

/**
 * The sheet has no row that faces right, which would add a third to its size. The engine mirrors the left
 * row.
 */
export function drawGolem(): Picture {
  const rows = (['down', 'left', 'up'] as const).map((view) => [
    ...STANCES.map((stance) => drawStance(view, stance)),
    drawRubble(view, 4),
    drawRubble(view, 0),
  ]);
  return sheet(FRAME.size, rows);
}
