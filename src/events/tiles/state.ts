// The state of the tiles that scripts have painted.

/** In a strip, this stands for a tile that is as the map has it. */
export const UNCHANGED = -1;

/** The changes to a part of one row of a layer. Strips keep a painted map small, and quick to copy and hash. */
export interface TileStrip {
  /** The layer's folded name. */
  readonly layer: string;
  /** The column and row of its first tile. */
  readonly x: number;
  readonly y: number;
  /** For each tile: Tiled's global tile ID, 0 for no tile, or UNCHANGED. */
  readonly gids: number[];
}

export interface MapChanges {
  tiles: readonly TileStrip[];
  layers: readonly { readonly layer: string; readonly shown: boolean }[];
}

/** The lasting changes to one layer, in the form that a save has. See saves/saved-tiles.ts. */
export interface SavedLayer {
  readonly map: string;
  readonly layer: string;
  readonly shown?: boolean | undefined;
  readonly palette?: string[] | undefined;
  readonly rows?: { readonly x: number; readonly y: number; readonly tiles: string }[] | undefined;
}

/** The changes that scripts have made with `forever`. */
export interface LastingTiles {
  /** By the path of the map. */
  readonly maps: Record<string, MapChanges>;
  /** What a loaded save had, and the game has no place for. It is saved again. */
  readonly unclaimed?: readonly SavedLayer[];
}
