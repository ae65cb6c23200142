// The poses that the template's legless and many-legged monsters share, and ways to deform their bodies.

import { CLEAR } from '../palette.ts';
import { grid, Picture, type Point } from '../picture.ts';
import { FORWARD, SMALL_FRAME, type View } from '../sprites/actor.ts';

export interface MonsterPose {
  /** The place in the cycle of walking, flapping or flickering, from 0 to 3. */
  readonly beat: number;
  readonly moving?: boolean;
  /** How far the warning has gone, from 1 to 3. */
  readonly warning?: number;
  readonly striking?: boolean;
  readonly hurt?: boolean;
  /** How far the monster has collapsed, from 1 to 3. */
  readonly fallen?: number;
  /** Pixels towards the facing direction. */
  readonly lean?: number;
}

/** One pose for each of the columns that the built-in enemies have. */
export const MONSTER_POSES: readonly MonsterPose[] = [
  { beat: 0 },
  { beat: 1 },
  ...[0, 1, 2, 3].map((beat) => ({ beat, moving: true })),
  ...[1, 2, 3].map((warning) => ({ beat: warning, warning, lean: warning === 3 ? -2 : -1 })),
  { beat: 0, striking: true, lean: 2 },
  { beat: 0, hurt: true, lean: -2 },
  { beat: 1, hurt: true, lean: -1 },
  ...[1, 2, 3].map((fallen) => ({ beat: fallen, hurt: true, fallen })),
];

export const DUST = grid('.ww. www4 .443').outlined('3');

export function isFierce(pose: MonsterPose): boolean {
  return Boolean(pose.warning ?? pose.striking);
}

/** Returns which foot is forward: -1, 0 or 1. */
export function strideOf({ beat, moving }: MonsterPose): number {
  return moving ? ([1, 0, -1, 0][beat] ?? 0) : 0;
}

export function feetOf(view: View, { lean = 0 }: MonsterPose): Point {
  return [SMALL_FRAME.feet[0] + FORWARD[view][0] * lean, SMALL_FRAME.feet[1] + FORWARD[view][1] * lean];
}

/** Squashes or stretches a picture by a number of pixels each way. */
export function stretched(picture: Picture, wider: number, taller: number): Picture {
  const width = picture.width + wider;
  const height = picture.height + taller;
  return new Picture(width, height, (x, y) =>
    picture.at(
      Math.floor(((x + 0.5) * picture.width) / width),
      Math.floor(((y + 0.5) * picture.height) / height),
    ),
  );
}

/** Leans a picture over, by moving its top row `pixels` to the right and its bottom row not at all. */
export function sheared(picture: Picture, pixels: number): Picture {
  const margin = Math.abs(pixels);
  return new Picture(picture.width + 2 * margin, picture.height, (x, y) =>
    picture.at(x - margin - Math.round(pixels * (1 - y / picture.height)), y),
  );
}

export function upsideDown(picture: Picture): Picture {
  return picture.turned(2).mirrored();
}

/** Shades a silhouette as a rounded body. `ramp` has four inks, and `depth` is the width of the shade. */
export function bevelled(shape: Picture, ramp: string, depth = 3): Picture {
  return shape.mapped((ink, x, y) => {
    if (ink === CLEAR) return ink;
    if (!shape.isOpaque(x + 1, y + 1)) return ramp.charAt(0);
    if (!shape.isOpaque(x - 1, y - 1) || !shape.isOpaque(x, y - 2)) return ramp.charAt(3);
    return ramp.charAt(shape.isOpaque(x + depth - 1, y + depth) ? 2 : 1);
  });
}
