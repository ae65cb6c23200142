import { CLEAR } from '../../palette.ts';
import { grid, Picture } from '../../picture.ts';
import { FORWARD, shadowedFrame, SMALL_FRAME, type View } from '../../sprites/actor.ts';

const FACES = {
  calm: grid('k....k ak..ka aa..aa ...... ..aa..'),
  puffed: grid('kk....kk .kk..kk. .qk..kq. V......V V..qq..V'),
  spitting: grid('kk..kk .k..k. ..kk.. .kqqk. ..kk..'),
  shut: grid('k....k .k..k. k....k ...... ..aa..'),
};

/** Where each tongue stands across the ball, its height and half its width, all in radii. */
const TONGUES = [
  [0, 2.6, 0.85],
  [-0.62, 1.6, 0.42],
  [0.62, 1.75, 0.42],
] as const;

interface Flicker {
  readonly radius?: number;
  readonly face?: keyof typeof FACES;
  readonly lean?: number;
}

function isAlight(x: number, y: number, phase: number): boolean {
  if (y >= 0) return x * x + y * y <= 1;
  return TONGUES.some(([across, tall, halfWidth], n) => {
    const up = -y / (tall + Math.sin(phase + n * 2.1) * 0.25);
    const middle = across * (1 + up * 0.35) + Math.sin(up * 4.5 - phase + n) * up * 0.3;
    return up < 1 && Math.abs(x - middle) < halfWidth * (1 - up ** 1.5);
  });
}

function drawFlicker(
  view: View,
  step: number,
  { radius = 6, face = 'calm', lean = 0 }: Flicker = {},
): Picture {
  const phase = (step * Math.PI) / 2;
  const [dx, dy] = FORWARD[view];
  const x = SMALL_FRAME.feet[0] + dx * lean;
  const y = Math.round(25 - radius + dy * lean - Math.sin(phase));
  const inks = face === 'puffed' || face === 'spitting' ? 'wVrq' : 'wcBv';
  // A swollen flame has shorter tongues, so that it stays in its frame.
  const rise = radius > 6 ? 12.4 - radius * 0.85 : radius;
  const flame = new Picture(32, 32, (u, v) => {
    const down = v + 0.5 - y;
    const layer = [0.5, 0.68, 0.84, 1].findIndex((share) =>
      isAlight(
        (u + 0.5 - x) / radius / share,
        (down - (1 - share) * 2) / (down < 0 ? rise : radius) / share,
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
    ...[0, 2, 0, 1, 2, 3].map((step) => drawFlicker(view, step)),
    drawFlicker(view, 0, { face: 'puffed', radius: 7 }),
    drawFlicker(view, 1, { face: 'puffed', radius: 8 }),
    drawFlicker(view, 2, { face: 'puffed', radius: 9 }),
    drawFlicker(view, 3, { face: 'spitting', radius: 6, lean: 3 }),
    drawFlicker(view, 1, { face: 'shut', radius: 5, lean: -2 }),
    drawFlicker(view, 2, { face: 'shut', lean: -1 }),
    drawFlicker(view, 0, { face: 'shut', radius: 5 }),
    drawFlicker(view, 1, { radius: 3 }),
    new Picture(32, 32).stand(smoke, 16, 22),
  ];
}
