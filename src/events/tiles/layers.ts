// What the commands that read and paint tiles need from a map.

import type { Terrain } from '../../world/terrain.ts';
import type { Scenery } from '../state.ts';

/** A rectangle of tiles. `right` and `bottom` are just past its last column and row. */
export type TileBox = Readonly<Record<'left' | 'top' | 'right' | 'bottom', number>>;

/** One layer as it is now, by column and row. A gid is Tiled's global tile ID, or 0 for no tile. */
export interface TileCanvas {
  readonly get: (x: number, y: number) => number;
  readonly set: (x: number, y: number, gid: number) => void;
}

/** Reads and paints the terrains of a map's tilesets. Names are folded, and '' means none. */
export interface TerrainBrush {
  readonly namesIn: (tileset: string) => string[];
  /** Returns the terrain in the quarter of a tile that this cell is in. */
  readonly terrainOf: (gid: number, cellX: number, cellY: number) => string;
  /** Paints a box that is inside the map, and mends the tiles around it. */
  readonly paint: (canvas: TileCanvas, box: TileBox, terrain: string, tileset: string) => void;
}

/** Access to a map's tile layers, for the commands that change tiles. */
export interface TileLayers {
  /** For the folded name of each layer and group, whether it is a tile layer. */
  readonly layers: ReadonlyMap<string, boolean>;
  /** The folded name of each tileset. */
  readonly tilesets: readonly string[];
  /** Returns Tiled's global ID for a tile of a tileset. The name '' means the map's first tileset. */
  readonly gidOf: (tileset: string, id: number) => number | undefined;
  /** The reverse of `gidOf`. */
  readonly tileOf: (gid: number) => { readonly tileset: string; readonly id: number } | undefined;
  /** Returns the gid that the map's file has at a column and row. */
  readonly loadedGidAt: (layer: string, x: number, y: number) => number;
  /** Only a game whose scripts read or paint terrains has this. */
  readonly brush?: TerrainBrush | undefined;
  /** Recomputes one height level's terrain from the tiles: around `changed` if it is given, and otherwise everywhere. */
  readonly repaint: (terrain: Terrain, elevation: number, scenery: Scenery, changed?: TileBox) => void;
}

export const NO_TILE_LAYERS: TileLayers = {
  layers: new Map(),
  tilesets: [],
  gidOf: () => undefined,
  tileOf: () => undefined,
  loadedGidAt: () => 0,
  repaint: () => undefined,
};
