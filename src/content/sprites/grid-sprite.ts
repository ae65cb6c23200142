// A sprite whose frames are all of one size, with a row for each facing and a column for each frame.

import type { Motion } from '../../combat/entity.ts';
import type { Facing } from '../../geometry/directions.ts';
import type { Point } from '../../tiled/model.ts';
import { clipOf, type Clip, type Frame, type Sprite } from './art.ts';

export interface Columns {
  readonly frames: readonly number[];
  readonly ticks: number;
}

export interface Grid extends Omit<Sprite, 'clips' | 'scale'> {
  readonly scale?: number;
  /** Where the grid starts in its picture. */
  readonly origin?: Point;
  /** The facing of each row. The first row serves for any that is missing. */
  readonly rows: readonly Facing[];
  readonly clips: { readonly run: Columns } & { readonly [Name in Motion]?: Columns | undefined };
}

export function gridSprite({ rows, clips, origin = { x: 0, y: 0 }, scale = 1, ...rest }: Grid): Sprite {
  const { frameWidth: width, frameHeight: height } = rest;
  const cut = ({ frames, ticks }: Columns): Clip => {
    const rowOf = (row: number): Frame[] =>
      frames.map((column) => {
        const corner = { x: origin.x + column * width, y: origin.y + row * height };
        return { ...corner, width, height, left: 0, top: 0, ticks };
      });
    return clipOf(
      (facing) => (rows.includes(facing) ? rowOf(rows.indexOf(facing)) : undefined),
      () => ({ frames: rowOf(0), mirrored: false }),
    );
  };
  const run = cut(clips.run);
  const orRun = (columns: Columns | undefined): Clip => (columns ? cut(columns) : run);
  return {
    ...rest,
    scale,
    clips: {
      idle: cut(clips.idle ?? { ...clips.run, frames: clips.run.frames.slice(0, 1) }),
      run,
      attack: orRun(clips.attack),
      hurt: orRun(clips.hurt),
      defeated: orRun(clips.defeated),
    },
  };
}
