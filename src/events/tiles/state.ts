// The state of the tiles that scripts have painted.

export interface TileChange {
  /** The layer's folded name. */
  readonly layer: string;
  /** The tile's column and row. */
  readonly x: number;
  readonly y: number;
  /** Tiled's global tile ID, or 0 for no tile. */
  readonly gid: number;
}

/** By the path of the map. */
export type LastingTiles = Record<string, TileChange[]>;
