import type { Picture } from '../picture.ts';

export const TILE = 16;

export type Rectangle = readonly [x: number, y: number, width: number, height: number];

export interface Marks {
  readonly flag?: 'solid' | 'low' | 'above' | 'oneWay';
  readonly counter?: boolean;
  readonly tag?: number;
  readonly shapes?: readonly Rectangle[];
}

export interface Tile extends Marks {
  readonly frames: readonly Picture[];
  /** How often Tiled's terrain brush picks this tile, against 1 for the others that fit. */
  readonly probability?: number;
  /** The terrain set, and its colours at the top left, top right, bottom left and bottom right. */
  readonly terrain?: { readonly set: TerrainSet; readonly corners: readonly number[] };
}

export interface TerrainSet {
  readonly name: string;
  /** Tiled numbers these from 1, and 0 is a corner with nothing on it. */
  readonly colours: readonly (readonly [name: string, ink: string])[];
}

/** Rows of tiles that stay together in the tileset, so that an author can pick them up as one stamp. */
export type Block = readonly (readonly Tile[])[];

const LEGEND: Readonly<Record<string, Marks>> = {
  '.': {},
  '#': { flag: 'solid' },
  '~': { flag: 'low' },
  '^': { flag: 'above' },
  '-': { flag: 'oneWay' },
  ',': { shapes: [[0, 8, 8, 8]] },
  n: { flag: 'low', shapes: [[0, 0, 16, 8]] },
  u: { flag: 'low', shapes: [[0, 8, 16, 8]] },
  '=': { shapes: [[0, 8, 16, 8]] },
};

/** Cuts the frames of a drawing into tiles. `marks` has a character of the legend for each tile. */
export function block(marks: string, ...frames: Picture[]): Block {
  return marks.split(' ').map((row, y) =>
    row.split('').map((mark, x) => ({
      ...LEGEND[mark],
      frames: frames.map((frame) => frame.cropped(x * TILE, y * TILE, TILE, TILE)),
    })),
  );
}
