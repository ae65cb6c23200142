// The types that describe tiles, and the function that cuts a drawing into them.

import type { Picture, Point } from '../picture.ts';

/** The width and height of a tile, in pixels. */
export const TILE = 16;

export type Rectangle = readonly [x: number, y: number, width: number, height: number];

/** What a tile means to the engine. It is written to the tileset as properties and collision shapes. */
export interface TileProperties {
  /** The name of a boolean property to set on the tile. */
  readonly flag?: 'solid' | 'low' | 'above' | 'oneWay' | 'ladder';
  /** Whether the hero can talk across the tile. */
  readonly counter?: boolean;
  /** A number that scripts can read from the tile. */
  readonly tag?: number;
  /** Collision rectangles, in pixels. */
  readonly shapes?: readonly Rectangle[];
  /** The corners of a collision polygon of the class `slope`, in pixels. */
  readonly slope?: readonly Point[];
}

export interface Tile extends TileProperties {
  readonly frames: readonly Picture[];
  /** How often Tiled's terrain brush picks this tile, against 1 for the others that fit. */
  readonly probability?: number;
  /** The terrain set, and its colours at the top left, top right, bottom left and bottom right. */
  readonly terrain?: { readonly set: TerrainSet; readonly corners: readonly number[] };
}

/** A terrain set for Tiled's terrain brush. */
export interface TerrainSet {
  readonly name: string;
  /** Tiled calls each terrain in a set a colour. It numbers them from 1, and 0 is an empty corner. */
  readonly colours: readonly (readonly [name: string, ink: string])[];
}

/** Rows of tiles that stay together in the tileset, so that an author can pick them up as one stamp. */
export type Block = readonly (readonly Tile[])[];

const LEGEND: Readonly<Record<string, TileProperties>> = {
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

/**
 * Cuts the animation frames of a drawing into tiles. `legendRows` has a character of LEGEND for each tile,
 * with a space between rows.
 */
export function block(legendRows: string, ...frames: Picture[]): Block {
  return legendRows.split(' ').map((row, y) =>
    row.split('').map((symbol, x) => ({
      ...LEGEND[symbol],
      frames: frames.map((frame) => frame.cropped(x * TILE, y * TILE, TILE, TILE)),
    })),
  );
}
