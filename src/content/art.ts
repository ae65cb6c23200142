// The pictures of a game, as the view needs them.

import type { Motion } from '../combat/fighter.ts';
import type { Facing } from '../geometry/directions.ts';
import type { Point, TiledImage } from '../tiled/model.ts';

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
export type Picture = BuiltInImage | TiledImage;

export interface Clip {
  /** Columns of the sheet. */
  readonly frames: readonly number[];
  readonly ticks: number;
}

export interface Sprite {
  readonly picture: Picture;
  readonly frameWidth: number;
  readonly frameHeight: number;
  readonly feet: Point;
  /** The facing of each row. With none, the first row serves them all. */
  readonly rows: readonly Facing[];
  readonly clips: Readonly<Record<Motion, Clip>>;
  /** It lies on the ground, so it is drawn under actors. */
  readonly flat?: boolean;
}

export interface BulletLook {
  readonly picture: Picture;
  readonly scale: number;
  /** Where the hit point is, from the picture's tail (0) to its tip (1). */
  readonly anchor: number;
}

export function clipTicks({ frames, ticks }: Clip): number {
  return frames.length * ticks;
}
