// Builds a sprite from a grid of equal-sized frames, with a row for each facing and a column for each frame.

import type { Motion } from '../../combat/entity.ts';
import type { Facing } from '../../geometry/directions.ts';
import type { Point } from '../../tiled/model.ts';
import { clipOf, type Clip, type Frame, type Sprite } from './art.ts';

/** An animation in a grid: the columns to show in order, and the ticks for which each is shown. */
export interface Columns {
  readonly frames: readonly number[];
  readonly ticks: number;
}

export interface Grid extends Omit<Sprite, 'clips' | 'scale'> {
  readonly scale?: number;
  /** The top-left corner of the grid in its image, in pixels. */
  readonly origin?: Point;
  /**
   * The facing of each row. A missing left or right mirrors the other, and any other missing facing uses the
   * first row.
   */
  readonly rows: readonly Facing[];
  readonly clips: { readonly run: Columns } & { readonly [Name in Motion]?: Columns | undefined };
}

export function gridSprite({ rows, clips, origin = { x: 0, y: 0 }, scale = 1, ...rest }: Grid): Sprite {
  const { frameWidth: width, frameHeight: height } = rest;
  const cutClip = ({ frames, ticks }: Columns): Clip => {
    const framesInRow = (row: number): Frame[] =>
      frames.map((column) => {
        const corner = { x: origin.x + column * width, y: origin.y + row * height };
        return { ...corner, width, height, left: 0, top: 0, ticks };
      });
    return clipOf(
      (facing) => (rows.includes(facing) ? framesInRow(rows.indexOf(facing)) : undefined),
      () => ({ frames: framesInRow(0), mirrored: false }),
    );
  };
  const run = cutClip(clips.run);
  const clipOrRun = (columns: Columns | undefined): Clip => (columns ? cutClip(columns) : run);
  return {
    ...rest,
    scale,
    clips: {
      idle: cutClip(clips.idle ?? { ...clips.run, frames: clips.run.frames.slice(0, 1) }),
      run,
      attack: clipOrRun(clips.attack),
      hurt: clipOrRun(clips.hurt),
      defeated: clipOrRun(clips.defeated),
    },
  };
}
