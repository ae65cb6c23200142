// The pictures of a game, as the view needs them.

import type { Motion } from '../../combat/entity.ts';
import { BEHIND, type Facing } from '../../geometry/directions.ts';
import type { Point, TiledImage } from '../../tiled/model.ts';

export type BuiltInImage =
  | 'hero'
  | 'slime'
  | 'guard'
  | 'archer'
  | 'grass'
  | 'pot'
  | 'arrow'
  | 'orb'
  | 'bolt'
  | 'bat'
  | 'effects'
  | 'knight'
  | 'golem'
  | 'folk'
  | 'things'
  | 'items';

/** Built-in art is made for 16 px tiles and scales with the map's. An author's is drawn in the map's own pixels. */
export type SpriteImage = BuiltInImage | TiledImage;

/** A rectangle of a picture. */
export interface Frame extends Point {
  readonly width: number;
  readonly height: number;
  /** The empty margin that an export has trimmed off its left and top. */
  readonly left: number;
  readonly top: number;
  readonly ticks: number;
}

export interface Strip {
  readonly frames: readonly Frame[];
  readonly mirrored: boolean;
}

export type Clip = Readonly<Record<Facing, Strip>>;

export interface Sprite {
  readonly picture: SpriteImage;
  /** With any trimmed margin. */
  readonly frameWidth: number;
  readonly frameHeight: number;
  readonly feet: Point;
  readonly scale: number;
  /** A clip that was not drawn is the very same object as `run`. */
  readonly clips: Readonly<Record<Motion, Clip>>;
  /** It lies on the ground, so it is drawn under actors. */
  readonly flat?: boolean;
}

export interface BulletLook {
  readonly picture: SpriteImage;
  readonly scale: number;
  /** Where the hit point is, from the picture's tail (0) to its tip (1). */
  readonly anchor: number;
}

export function stripTicks({ frames }: Strip): number {
  return frames.reduce((sum, { ticks }) => sum + ticks, 0);
}

export function clipTicks(clip: Clip): number {
  return stripTicks(clip.down);
}

/** The frame that shows after some ticks. One that does not loop stays on its last. */
export function frameAfter(strip: Strip, ticks: number, loops: boolean): Frame {
  let left = loops ? ticks % stripTicks(strip) : ticks;
  return strip.frames.find((frame) => (left -= frame.ticks) < 0) ?? strip.frames.at(-1)!;
}

/** A missing left or right mirrors the other, and any other missing facing takes what `otherwise` gives. */
export function clipOf(
  drawn: (facing: Facing) => readonly Frame[] | undefined,
  otherwise: (facing: Facing) => Strip,
): Clip {
  const strip = (facing: Facing): Strip => {
    const own = drawn(facing);
    const frames = own ?? (facing === 'left' || facing === 'right' ? drawn(BEHIND[facing]) : undefined);
    return frames ? { frames, mirrored: own === undefined } : otherwise(facing);
  };
  return { down: strip('down'), left: strip('left'), right: strip('right'), up: strip('up') };
}
