// Builds a sprite from a grid of equal-sized frames, with a row for each facing and a column for each frame.

import { isMotion } from '../../combat/entity.ts';
import type { Facing } from '../../geometry/directions.ts';
import { foldName } from '../../script/source.ts';
import type { Point } from '../../tiled/model.ts';
import { buildClip, type Clip, type Frame, type Sprite } from './sprite.ts';

/** An animation in a grid: the columns to show in order, and the ticks for which each is shown. */
export interface GridClip {
  readonly frames: readonly number[];
  readonly ticks: number;
  /** Whether a clip that is not a motion repeats. */
  readonly loop?: boolean | undefined;
}

export interface SpriteGrid extends Omit<Sprite, 'clips' | 'namedClips' | 'scale'> {
  readonly scale?: number;
  /** The top-left corner of the grid in its image, in pixels. */
  readonly origin?: Point;
  /**
   * The facing of each row. A missing left or right mirrors the other, and any other missing facing uses the
   * first row.
   */
  readonly rows: readonly Facing[];
  readonly clips: { readonly run: GridClip } & Readonly<Record<string, GridClip | undefined>>;
}

export function buildGridSprite({
  rows,
  clips,
  origin = { x: 0, y: 0 },
  scale = 1,
  ...rest
}: SpriteGrid): Sprite {
  const { frameWidth: width, frameHeight: height } = rest;
  const cutClip = ({ frames, ticks }: GridClip): Clip => {
    const framesInRow = (row: number): Frame[] =>
      frames.map((column) => {
        const [x, y] = [origin.x + column * width, origin.y + row * height];
        return { x, y, width, height, left: 0, top: 0, ticks };
      });
    return buildClip(
      (facing) => (rows.includes(facing) ? framesInRow(rows.indexOf(facing)) : undefined),
      () => ({ frames: framesInRow(0), mirrored: false }),
    );
  };
  const run = cutClip(clips.run);
  const clipOrRun = (columns: GridClip | undefined): Clip => (columns ? cutClip(columns) : run);
  return {
    ...rest,
    scale,
    namedClips: new Map(
      Object.entries(clips).flatMap(([name, columns]) =>
        columns && !isMotion(name)
          ? [[foldName(name), { clip: cutClip(columns), loops: columns.loop ?? false }]]
          : [],
      ),
    ),
    clips: {
      idle: cutClip(clips['idle'] ?? { ...clips.run, frames: clips.run.frames.slice(0, 1) }),
      run,
      attack: clipOrRun(clips['attack']),
      hurt: clipOrRun(clips['hurt']),
      defeated: clipOrRun(clips['defeated']),
    },
  };
}
