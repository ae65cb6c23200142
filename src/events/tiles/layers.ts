// What the commands that read and paint tiles need from a map.

import type { Terrain } from '../../world/terrain.ts';
import type { Scenery } from '../state.ts';

/** A rectangle of tiles. `right` and `bottom` are just past its last column and row. */
export type TileBox = Readonly<Record<'left' | 'top' | 'right' | 'bottom', number>>;

/** Access to a map's tile layers, for the commands that change tiles. */
export interface TileLayers {
  /** For the folded name of each layer and group, whether it is a tile layer. */
  readonly layers: ReadonlyMap<string, boolean>;
  /** Returns Tiled's global ID for a tile of a tileset. The name '' means the map's first tileset. */
  readonly gidOf: (tileset: string, id: number) => number | undefined;
  /** Recomputes one height level's terrain from the tiles: around `changed` if it is given, and otherwise everywhere. */
  readonly repaint: (terrain: Terrain, elevation: number, scenery: Scenery, changed?: TileBox) => void;
}

export const NO_TILE_LAYERS: TileLayers = {
  layers: new Map(),
  gidOf: () => undefined,
  repaint: () => undefined,
};
