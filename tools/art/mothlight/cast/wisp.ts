// Draws the frames of the wisp, an enemy that is a floating flame.

import { CLEAR } from '../../palette.ts';
import { grid, Picture } from '../../picture.ts';
import { FORWARD, shadowedFrame, SMALL_FRAME, type View } from '../../sprites/actor.ts';

const FACES = {
  calm: grid('k....k ak..ka aa..aa ...... ..aa..'),
  puffed: grid('kk....kk .kk..kk. .qk..kq. V......V V..qq..V'),
  spitting: grid('kk..kk .k..k. ..kk.. .kqqk. ..kk..'),
  shut: grid('k....k .k..k. k....k ...... ..aa..'),
};

/** Each tongue of flame's x offset, height and half-width, as multiples of the ball's radius. */
const TONGUES = [
  [0, 2.6, 0.85],
  [-0.62, 1.6, 0.42],
  [0.62, 1.75, 0.42],
] as const;

interface WispPose {
  readonly radius?: number;
  readonly face?: keyof typeof FACES;
  readonly lean?: number;
}

/** Whether a point is inside the flame. It is measured from the ball's centre, in multiples of the radius. */
function isInFlame(x: number, y: number, phase: number): boolean {
  if (y >= 0) return x * x + y * y <= 1;
  return TONGUES.some(([across, height, halfWidth], n) => {
    const up = -y / (height + Math.sin(phase + n * 2.1) * 0.25);
    const middle = across * (1 + up * 0.35) + Math.sin(up * 4.5 - phase + n) * up * 0.3;
    return up < 1 && Math.abs(x - middle) < halfWidth * (1 - up ** 1.5);
  });
}

function drawWisp(view: View, step: number, { radius = 6, face = 'calm', lean = 0 }: WispPose = {}): Picture {
  const phase = (step * Math.PI) / 2;
  const [dx, dy] = FORWARD[view];
  const x = SMALL_FRAME.feet[0] + dx * lean;
  const y = Math.round(25 - radius + dy * lean - Math.sin(phase));
  const inks = face === 'puffed' || face === 'spitting' ? 'wVrq' : 'wcBv';
  // A swollen flame has shorter tongues, so that it stays in its frame.
  const rise = radius > 6 ? 12.4 - radius * 0.85 : radius;
  const flame = new Picture(32, 32, (u, v) => {
    const down = v + 0.5 - y;
    const layer = [0.5, 0.68, 0.84, 1].findIndex((scale) =>
      isInFlame(
        (u + 0.5 - x) / radius / scale,
        (down - (1 - scale) * 2) / (down < 0 ? rise : radius) / scale,
        phase,
      ),
    );
    return inks[layer] ?? CLEAR;
  });
  const frame = shadowedFrame(SMALL_FRAME, Math.max(3, radius - 2)).stamp(flame.outlined(), -1, -1);
  if (view !== 'up' && radius > 4) frame.centre(FACES[face], x + dx * 2, y + 1);
  return frame;
}

export function wispFrames(view: View): Picture[] {
  const smoke = grid('..V..... ........ .....c.. .c...... ........ ....V... ...cv... ...vv...');
  return [
    ...[0, 2, 0, 1, 2, 3].map((step) => drawWisp(view, step)),
    drawWisp(view, 0, { face: 'puffed', radius: 7 }),
    drawWisp(view, 1, { face: 'puffed', radius: 8 }),
    drawWisp(view, 2, { face: 'puffed', radius: 9 }),
    drawWisp(view, 3, { face: 'spitting', radius: 6, lean: 3 }),
    drawWisp(view, 1, { face: 'shut', radius: 5, lean: -2 }),
    drawWisp(view, 2, { face: 'shut', lean: -1 }),
    drawWisp(view, 0, { face: 'shut', radius: 5 }),
    drawWisp(view, 1, { radius: 3 }),
    new Picture(32, 32).stand(smoke, 16, 22),
  ];
}
