// The types that describe sprites and their animations to the view, and functions that pick a frame.

import { isMotion, type Motion } from '../../combat/entity.ts';
import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import { OPPOSITE_FACING, type Facing } from '../../geometry/directions.ts';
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

/** A rectangle of an image file, and where it is drawn in the sheet that is assembled from that file. */
export interface ImagePart {
  readonly from: Pick<Frame, 'x' | 'y' | 'width' | 'height'>;
  readonly to: Point;
  readonly blend: GlobalCompositeOperation;
}

export interface SheetImage extends TiledImage {
  /** Present if the file holds each layer apart. The sprite's frames then refer to the assembled sheet. */
  readonly assembly?: {
    readonly width: number;
    readonly height: number;
    readonly parts: readonly ImagePart[];
  };
}

/**
 * Built-in art is drawn for 16 px tiles and scales with the map's tile size. An author's image is drawn
 * unscaled.
 */
export type SpriteImage = BuiltInImage | SheetImage;

/** One frame of an animation: a rectangle of an image, in pixels. */
export interface Frame extends Point {
  readonly width: number;
  readonly height: number;
  /** `left` and `top` are the empty margins that were trimmed off when the sheet was exported. */
  readonly left: number;
  readonly top: number;
  /** How long the frame is shown. */
  readonly ticks: number;
}

/** The frames of one animation in one facing. */
export interface Strip {
  readonly frames: readonly Frame[];
  readonly mirrored: boolean;
}

/** One animation, such as running, in all four facings. */
export type Clip = Readonly<Record<Facing, Strip>>;

export interface NamedClip {
  readonly clip: Clip;
  /** Whether it repeats. If not, it stays on its last frame. */
  readonly loops: boolean;
  /** For an Aseprite tag that no motion shows, the warning to give if no script shows it either. */
  readonly unusedWarnings?: readonly Diagnostic[];
}

export interface Sprite {
  readonly picture: SpriteImage;
  /** The size of a frame in pixels, including any trimmed margin. */
  readonly frameWidth: number;
  readonly frameHeight: number;
  /** The point in a frame that is placed at the actor's feet. */
  readonly feet: Point;
  readonly scale: number;
  /** A motion with no animation of its own uses the same object as `run`, so `===` detects that. */
  readonly clips: Readonly<Record<Motion, Clip>>;
  /** Its other clips, by folded name. Only scripts show these. */
  readonly namedClips: ReadonlyMap<string, NamedClip>;
  /** The sprite lies on the ground, so it is drawn under actors. */
  readonly flat?: boolean;
}

export interface BulletLook {
  readonly picture: SpriteImage;
  readonly scale: number;
  /** The position of the bullet's collision point along its image, from the tail (0) to the tip (1). */
  readonly anchor: number;
}

/** Returns the clip of this name, or if the sprite has none, that of the motion `fallback`. */
export function clipNamed({ clips, namedClips }: Sprite, name: string, fallback: Motion): NamedClip {
  const motion = isMotion(name) ? name : fallback;
  return namedClips.get(name) ?? { clip: clips[motion], loops: motion === 'idle' || motion === 'run' };
}

export function stripTicks({ frames }: Strip): number {
  return frames.reduce((sum, { ticks }) => sum + ticks, 0);
}

export function clipTicks(clip: Clip): number {
  return stripTicks(clip.down);
}

/**
 * Returns the frame to show after a number of ticks. An animation that does not loop stays on its last frame.
 */
export function frameAfter(strip: Strip, ticks: number, loops: boolean): Frame {
  let remaining = loops ? ticks % stripTicks(strip) : ticks;
  return strip.frames.find((frame) => (remaining -= frame.ticks) < 0) ?? strip.frames.at(-1)!;
}

/**
 * Builds a clip. A missing left or right facing mirrors the other, and any other missing facing uses
 * `fallback`.
 */
export function buildClip(
  framesFor: (facing: Facing) => readonly Frame[] | undefined,
  fallback: (facing: Facing) => Strip,
): Clip {
  const strip = (facing: Facing): Strip => {
    const ownFrames = framesFor(facing);
    const frames =
      ownFrames ?? (facing === 'left' || facing === 'right' ? framesFor(OPPOSITE_FACING[facing]) : undefined);
    return frames ? { frames, mirrored: ownFrames === undefined } : fallback(facing);
  };
  return { down: strip('down'), left: strip('left'), right: strip('right'), up: strip('up') };
}
