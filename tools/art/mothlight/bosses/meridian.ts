// Draws the frames of Meridian: on guard, in each attack, aloft, fallen, and at rest.

import { SHADOW } from '../../palette.ts';
import type { Picture, Point } from '../../picture.ts';
import { type Canvas, parsePath } from '../pictures/canvas.ts';
import { ball } from '../town/shading.ts';
import {
  addBreast,
  addHead,
  addKey,
  addNeck,
  drawLeg,
  drawWings,
  type Glass,
  type WingPose,
} from './meridian-body.ts';
import { addRays, addStars, bossLayer, MIDDLE, steps, TURN } from './shapes.ts';

const GROUND_Y = 116;

interface Pose {
  /** The centre of the breast. */
  readonly y: number;
  readonly wings: WingPose;
  readonly glass: Glass;
  readonly lens?: Glass;
  /** The path of the neck after it leaves the breast. The head is at its end. */
  readonly neck: string;
  /** Degrees clockwise from the right. */
  readonly beak: number;
  readonly gape?: number;
  readonly eye?: string;
  readonly legs: 'one' | 'both' | 'bent' | 'trailing' | 'splayed';
  readonly showsKey?: boolean;
}

function drawLegs({ y, legs }: Pose): Picture {
  const joints: Record<Pose['legs'], readonly [knee: Point, foot: Point]> = {
    one: [
      [68, 103],
      [67, GROUND_Y],
    ],
    both: [
      [72, 103],
      [71, GROUND_Y],
    ],
    bent: [
      [85, 106],
      [76, GROUND_Y],
    ],
    trailing: [
      [73, y + 24],
      [69, y + 36],
    ],
    splayed: [
      [84, 112],
      [98, GROUND_Y],
    ],
  };
  const right = drawLeg(y, ...joints[legs]);
  const left = legs === 'one' ? drawLeg(y, [80, y + 20], [72, y + 27]) : right;
  return bossLayer().stamp(left.mirrored()).stamp(right);
}

function drawPose(pose: Pose, step: number): Canvas {
  const { y, glass, lens = glass, neck, eye = 'r' } = pose;
  const frame = bossLayer().disc(SHADOW, MIDDLE, GROUND_Y, pose.legs === 'splayed' ? 44 : 24, 6);
  frame.stamp(drawLegs(pose)).stamp(drawWings(y, pose.wings, glass));
  if (pose.showsKey) addKey(frame, y - 12, step);
  addBreast(frame, y, lens, step);
  addNeck(frame, `${MIDDLE},${y - 15} ${neck}`);
  addHead(frame, parsePath(neck).at(-1) ?? [0, 0], pose.beak, eye, pose.gape);
  return frame;
}

function guarding(step: number): Pose {
  const wave = Math.sin((step / 8) * TURN);
  return {
    y: 76,
    wings: { arm: -32 - wave * 5, inner: 88, outer: 2 - wave * 7 },
    glass: 'cold',
    neck: `~76,52 64,45 ~52,36 ${62 + Math.round(wave)},29`,
    beak: step % 4 < 2 ? 12 : 16,
    legs: 'one',
  };
}

function drawBristling(step: number): Picture {
  const wings = { arm: -52 - step * 5, inner: 40 - step * 6, outer: -62 - step * 5 };
  return drawPose({ ...guarding(0), wings, glass: 'hot', legs: 'both', gape: 3, beak: -8 }, step);
}

function drawBeaming(step: number): Picture {
  const wings = { arm: -70, inner: 10, outer: -80 };
  const pose: Pose = {
    y: 100,
    wings,
    glass: 'gold',
    lens: 'hot',
    neck: '~70,74 63,66 ~58,60 63,54',
    beak: -88,
    legs: 'bent',
  };
  const frame = drawPose(pose, step);
  addRays(frame, [MIDDLE, pose.y], 11, step, 'w');
  return frame;
}

function drawCoiled(step: number): Picture {
  const wings = { arm: 8, inner: 70, outer: -34 - step * 6 };
  const neck = `~60,64 46,62 ~34,56 ${46 - step},48`;
  const frame = drawPose({ y: 88, wings, glass: 'cold', lens: 'hot', neck, beak: 34, legs: 'bent' }, step);
  addRays(frame, [70 - step, 65], 2, step, 'w');
  return frame;
}

function drawKindling(step: number): Picture {
  const wings = { arm: -40, inner: 10, outer: -84 };
  const frame = drawPose(
    {
      ...guarding(0),
      wings,
      lens: 'gold',
      neck: '~52,54 48,44 ~44,34 46,30',
      beak: 60,
      gape: 5,
      legs: 'both',
    },
    step,
  );
  const size = Math.min(18, 8 + step * 4);
  frame.centre(ball(size, size, 'Ryyww').outlined('r'), MIDDLE, 62);
  addRays(frame, [MIDDLE, 62], size / 2 + 3, step, 'w');
  return frame;
}

function flying(step: number): Pose {
  const beat = Math.cos((step / 4) * TURN);
  const wings = { arm: -22 - beat * 26, inner: 76 - beat * 14, outer: -8 - beat * 36 };
  return { y: 66, wings, glass: 'cold', neck: '~72,44 64,38 ~56,32 62,26', beak: 24, legs: 'trailing' };
}

function drawFallen(step: number, eye: string): Picture {
  const wings = { arm: 6 - (step % 2) * 3, inner: 40, outer: 2 };
  const neck = '~78,80 82,94 ~82,110 94,113';
  const frame = drawPose(
    { y: 102, wings, glass: 'dull', neck, beak: 8, gape: 2, eye, legs: 'splayed', showsKey: true },
    step,
  );
  return addStars(frame, [98, 98], step);
}

/**
 * Frames 0–7 guard, 8–9 bristle, 10–11 beam, 12–13 coil, 14 stabs, 15–19 kindle the spark, 20–23 fly, 24–27
 * reel in the air, 28–31 lie fallen, 32 is hurt, and 33–36 rest.
 */
export function meridianFrames(): Picture[] {
  const stab: Pose = {
    ...guarding(0),
    y: 84,
    wings: { arm: -30, inner: 50, outer: -50 },
    neck: '~52,44 40,58 ~34,76 46,92',
    beak: 54,
    legs: 'bent',
  };
  const folded: WingPose = { arm: 38, inner: 92, outer: 58 };
  return [
    ...steps(8, (step) => drawPose(guarding(step), step)),
    ...steps(2, drawBristling),
    ...steps(2, drawBeaming),
    ...steps(2, drawCoiled),
    drawPose(stab, 0),
    ...steps(5, drawKindling),
    ...steps(4, (step) => drawPose(flying(step), step)),
    ...steps(4, (step) => {
      const neck = '~46,44 40,56 ~38,64 42,70';
      const frame = drawPose(
        { ...flying(step), glass: 'dull', neck, beak: 80, eye: '2', showsKey: true },
        step,
      );
      addRays(frame, [MIDDLE, 34], 16, step, 'w');
      return frame;
    }),
    ...steps(4, (step) => drawFallen(step, '2')),
    drawFallen(0, 'w'),
    ...steps(4, (step) =>
      drawPose({ ...guarding(step * 2), wings: folded, lens: 'gold', eye: 'H', beak: 20 }, step),
    ),
  ];
}

export function drawMeridianFace(): Picture {
  const frame = bossLayer().stamp(drawWings(66, { arm: -60, inner: 0, outer: -110 }, 'cold'), -48, 22);
  frame.stampOutlined(
    bossLayer()
      .fill('4', '10,24 22,26 ~18,34 26,42 ~30,47 28,54 12,54 ~16,46 10,40 ~6,32 10,24')
      .paintEdge('3', 3, 0)
      .paintEdge('w', -2, 0)
      .stroke('y', '8,33 19,32|13,43 24,40|15,50 28,48')
      .stroke('o', '8,34 19,33|13,44 24,41|15,51 28,49'),
    'k',
  );
  addHead(frame, [15, 17], 36, 'r', 0, 1.45);
  return frame.cropped(0, 4, 48, 48);
}
