// Draws a tile layer in chunks, and keeps only those that are in view, so a frame costs the same on any size of map.

import { Container } from 'pixi.js';
import { gidAt } from '../../content/maps/ground.ts';
import { tileInLayer } from '../../content/maps/placement.ts';
import { tileAt } from '../../tiled/index.ts';
import type { PlacedTile, TiledMap, TileLayer } from '../../tiled/model.ts';
import { createChunk, destroyChunk, type ChunkTile } from '../pixi-traps.ts';
import type { LayerView } from './layer-view.ts';
import { frameAt, type Reel, type TileAtlas } from './tile-atlas.ts';

const CHUNK_TILES = 16;
const STRIP_TILES = 64;

interface Chunk {
  readonly container: Container;
  /** The frame that each of its animations showed when it was built. */
  readonly frames: ReadonlyMap<Reel, ChunkTile>;
}

/** How far any tile sticks out of its place, on each side. */
function overhangOf(
  map: TiledMap,
  reels: Iterable<Reel>,
): Record<'left' | 'top' | 'right' | 'bottom', number> {
  const most = { left: 0, top: 0, right: 0, bottom: 0 };
  for (const { x, y, texture } of [...reels].flatMap(({ frames }) => frames)) {
    most.left = Math.max(most.left, -x);
    most.top = Math.max(most.top, -y);
    most.right = Math.max(most.right, x + texture.width - map.tileWidth);
    most.bottom = Math.max(most.bottom, y + texture.height - map.tileHeight);
  }
  return most;
}

function span(first: number, last: number, backward: boolean): number[] {
  const values = Array.from({ length: Math.max(0, last - first + 1) }, (_, n) => first + n);
  return backward ? values.toReversed() : values;
}

/** A view of the layer's `wanted` tiles, or none if it has no such tile and is not `paintable`. */
export function createTileLayer(
  map: TiledMap,
  layer: TileLayer,
  atlas: TileAtlas,
  wanted: (tile: PlacedTile) => boolean,
  paintable: boolean,
): LayerView | undefined {
  const reels = new Map<number, Reel>();
  const addReels = (gids: Iterable<number>): void => {
    for (const gid of new Set(gids)) {
      const placed = tileAt(map, gid);
      if (placed && wanted(placed))
        reels.set(gid, atlas.reelOf(placed, tileInLayer(map, placed), layer.tint));
    }
  };
  addReels(layer.gids);
  if (reels.size === 0 && !paintable) return undefined;
  const { tileWidth, tileHeight, renderOrder } = map;
  const { bounds } = paintable ? map : layer;
  let changes: ReadonlyMap<string, number> = new Map();
  const leftward = renderOrder.startsWith('left');
  const upward = renderOrder.endsWith('up');
  let overhang = overhangOf(map, reels.values());
  // Tiles that reach into the next chunk sideways overlap in Tiled's order only if chunks are single rows.
  const [across, down] = overhang.left + overhang.right > 0 ? [STRIP_TILES, 1] : [CHUNK_TILES, CHUNK_TILES];
  const columns = Math.ceil(bounds.width / across);
  const rows = Math.ceil(bounds.height / down);
  const root = new Container({ sortableChildren: true });
  let chunks = new Map<number, Chunk>();

  const build = (column: number, row: number, timeMs: number): Chunk => {
    const tiles: ChunkTile[] = [];
    const frames = new Map<Reel, ChunkTile>();
    const xs = span(0, Math.min(across, bounds.width - column * across) - 1, leftward);
    for (const y of span(0, Math.min(down, bounds.height - row * down) - 1, upward)) {
      for (const x of xs) {
        const reel = reels.get(
          gidAt(layer, changes, bounds.x + column * across + x, bounds.y + row * down + y),
        );
        if (reel === undefined) continue;
        const frame = frameAt(reel, timeMs);
        if (reel.frames.length > 1) frames.set(reel, frame);
        tiles.push({ texture: frame.texture, x: x * tileWidth + frame.x, y: y * tileHeight + frame.y });
      }
    }
    const container = createChunk(tiles, layer.opacity);
    container.position.set((bounds.x + column * across) * tileWidth, (bounds.y + row * down) * tileHeight);
    container.zIndex = (upward ? -row : row) * columns + (leftward ? -column : column);
    return { container: root.addChild(container), frames };
  };
  const release = (): void => {
    for (const { container } of chunks.values()) destroyChunk(container);
  };

  return {
    root,
    release,
    paint(painted) {
      if (painted.size + changes.size === 0) return;
      changes = painted;
      addReels(painted.values());
      overhang = overhangOf(map, reels.values());
      release();
      chunks = new Map();
    },
    show(box, timeMs) {
      const columnOf = (x: number): number => Math.floor((x / tileWidth - bounds.x) / across);
      const rowOf = (y: number): number => Math.floor((y / tileHeight - bounds.y) / down);
      const lastColumn = Math.min(columns - 1, columnOf(box.right + overhang.left));
      const lastRow = Math.min(rows - 1, rowOf(box.bottom + overhang.top));
      const kept = new Map<number, Chunk>();
      for (let row = Math.max(0, rowOf(box.top - overhang.bottom)); row <= lastRow; row++) {
        for (let column = Math.max(0, columnOf(box.left - overhang.right)); column <= lastColumn; column++) {
          const key = row * columns + column;
          const chunk = chunks.get(key);
          const current =
            chunk !== undefined &&
            [...chunk.frames].every(([reel, frame]) => frameAt(reel, timeMs) === frame);
          if (current) chunks.delete(key);
          kept.set(key, current ? chunk : build(column, row, timeMs));
        }
      }
      release();
      chunks = kept;
    },
  };
}
