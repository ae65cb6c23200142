// Poses the frost drake, the template's boss.

import { SHADOW } from '../palette.ts';
import { grid, type Picture } from '../picture.ts';
import type { View } from '../sprites/actor.ts';
import { GLINT } from '../sprites/effects.ts';
import {
  drakeLayer,
  drawDrakeHead,
  drawForeleg,
  drawHindLeg,
  drawTail,
  drawTrunk,
  drawWing,
  type WingPose,
} from './drake-parts.ts';
import { DUST } from './monster.ts';

export { DRAKE_FRAME } from './drake-parts.ts';

interface DrakePose {
  readonly wings?: WingPose;
  /** Pixels that the body sinks between the legs. */
  readonly crouch?: number;
  /** Pixels that the head is lowered and pushed forward. A negative number rears it back. */
  readonly stoop?: number;
  readonly gape?: number;
  readonly glows?: boolean;
  readonly eyes?: keyof typeof EYE_INKS;
  /** Which legs are forward: -1, 0 or 1. */
  readonly stride?: number;
  /** Pixels above the ground. */
  readonly height?: number;
  /** Pixels that the forelegs are lifted. */
  readonly rear?: number;
  readonly sway?: number;
}

const EYE_INKS = { calm: 'yk', fierce: 'ry', shut: 'bb' };
const STAR = grid('.y. ywy .y.').outlined();

function drawDrake(view: View, pose: DrakePose): Picture {
  const { wings = 'spread', crouch = 0, stoop = 0, gape = 0, glows = false, eyes = 'calm' } = pose;
  const { stride = 0, height = 0, rear = 0, sway = 0 } = pose;
  const wing = drawWing(wings);
  const hind = drawHindLeg(view);
  const fore = drawForeleg(view);
  const tail = drawTail(view, sway);
  const head = drawDrakeHead(view, gape, glows).recoloured('iI', EYE_INKS[eyes]);
  const [leftStep, rightStep] = [-Math.max(0, stride * 2), -Math.max(0, -stride * 2)];
  const body = drakeLayer();
  if (view === 'left') {
    const shaded = (part: Picture): Picture => part.recoloured('cBbVv', 'Bbavu');
    body
      .stamp(shaded(wing.mirrored()), -13, crouch - 2)
      .stamp(shaded(hind), -5 - stride * 2, -2)
      .stamp(shaded(fore), -4 + stride * 2 - (rear >> 1), -1 - (rear >> 1))
      .stamp(tail)
      .stamp(drawTrunk(view, stoop), 0, crouch)
      .stamp(hind, stride * 2, 0)
      .stamp(wing.mirrored(), -4, crouch + 2)
      .stamp(fore, 2 - stride * 2 - (rear >> 1), -rear)
      .stamp(head, Math.max(0, 5 - stoop), 11 + stoop + crouch);
  } else if (view === 'down') {
    body
      .stamp(wing, 0, crouch)
      .stamp(wing.mirrored(), 0, crouch)
      .stamp(tail)
      .stamp(hind, 0, rightStep)
      .stamp(hind.mirrored(), 0, leftStep)
      .stamp(drawTrunk(view, stoop), 0, crouch)
      .stamp(fore, -rear >> 1, leftStep - rear)
      .stamp(fore.mirrored(), -(-rear >> 1), rightStep - rear)
      .stamp(head, 26, 10 + stoop + crouch);
  } else {
    body
      .stamp(hind, 0, leftStep)
      .stamp(hind.mirrored(), 0, rightStep)
      .stamp(wing, 0, crouch)
      .stamp(wing.mirrored(), 0, crouch)
      .stamp(tail)
      .stamp(drawTrunk(view, stoop >> 1), 0, crouch)
      .stamp(head, 26, 10 + (stoop >> 1) + crouch);
  }
  return drakeLayer()
    .oval(40, 68, 26 - height, 7 - height / 4, SHADOW)
    .stamp(body, 0, -height);
}

const BREATHING: DrakePose = { stoop: 8, crouch: 2, gape: 6, glows: true, eyes: 'fierce', wings: 'raised' };
const ROARING: DrakePose = { stoop: -5, gape: 6, eyes: 'fierce', wings: 'raised', rear: 6 };
const SLUMPED: DrakePose = { stoop: 16, crouch: 3, gape: 2, eyes: 'shut', wings: 'lowered' };
const ASLEEP: DrakePose = { stoop: 23, crouch: 4, eyes: 'shut', wings: 'folded', sway: 6 };

/** After the usual 15 columns: roar (2), breathe, fly (3), slam, dazed (2) and sleep (2). */
export function drakeFrames(view: View): Picture[] {
  const draw = (pose: DrakePose): Picture => drawDrake(view, pose);
  const headX = view === 'left' ? 14 : 40;
  const dazed = (turn: number): Picture =>
    draw({ ...SLUMPED, sway: turn * 2 })
      .centre(STAR, headX - 8, 25 + turn * 2)
      .centre(STAR, headX + 8, 25 - turn * 2);
  return [
    draw({}),
    draw({ crouch: 1, stoop: 1, sway: 2 }),
    ...[1, 0, -1, 0].map((stride) => draw({ stride, crouch: Math.abs(stride), stoop: 2, sway: stride * 2 })),
    draw({ stoop: -2, eyes: 'fierce', gape: 1, wings: 'folded' }),
    draw({ stoop: -4, eyes: 'fierce', gape: 3, glows: true, rear: 3 }),
    draw({ ...ROARING, gape: 5, glows: true }).centre(
      GLINT,
      view === 'left' ? 12 : 40,
      view === 'up' ? 8 : 30,
    ),
    draw(BREATHING),
    draw({ stoop: -4, gape: 4, eyes: 'shut', wings: 'lowered', rear: 3 }),
    draw({ stoop: -2, gape: 2, eyes: 'shut' }),
    draw({ ...ROARING, eyes: 'shut' }),
    draw(SLUMPED),
    draw({ ...ASLEEP, wings: 'lowered', gape: 2 }),
    draw(ROARING),
    draw({ ...ROARING, stoop: -4, gape: 7, rear: 5, sway: 3 }),
    draw({ ...BREATHING, stoop: 7, gape: 7, sway: 2 }),
    draw({ wings: 'raised', height: 3, rear: 4, sway: -2 }),
    draw({ wings: 'spread', height: 5, rear: 4 }),
    draw({ wings: 'lowered', height: 7, rear: 4, sway: 3 }),
    draw({ wings: 'lowered', crouch: 4, stoop: 10, gape: 3, eyes: 'fierce' })
      .centre(DUST, 12, 69)
      .centre(DUST, 6, 65)
      .centre(DUST, 66, 70)
      .centre(DUST, 73, 66),
    dazed(1),
    dazed(-1),
    draw(ASLEEP),
    draw({ ...ASLEEP, crouch: 3, stoop: 24 }),
  ];
}
