// Draws a tile layer in chunks. Only visible chunks are kept, so a frame costs the same on a map of any size.

import { Container } from 'pixi.js';
import { gidAt } from '../../content/maps/repaint-terrain.ts';
import type { LayerChanges } from '../../content/maps/tile-layers.ts';
import { tileInLayer } from '../../content/maps/transforms.ts';
import { tileAt } from '../../tiled/index.ts';
import type { PlacedTile, TiledMap, TileLayer } from '../../tiled/model.ts';
import { createChunk, destroyChunk, type ChunkTile } from '../pixi-workarounds.ts';
import type { LayerView } from './layer-view.ts';
import { frameAt, type TileAtlas, type TileClip } from './tile-atlas.ts';

const CHUNK_TILES = 16;
/** The width of a one-row chunk, which is used when tiles overhang sideways. */
const STRIP_TILES = 64;

interface Chunk {
  readonly container: Container;
  /** The frame that each animated tile showed when the chunk was built. */
  readonly frames: ReadonlyMap<TileClip, ChunkTile>;
}

/** Returns the furthest that any tile extends beyond its grid square on each side, in pixels. */
function overhangOf(
  map: TiledMap,
  clips: Iterable<TileClip>,
): Record<'left' | 'top' | 'right' | 'bottom', number> {
  const overhang = { left: 0, top: 0, right: 0, bottom: 0 };
  for (const { x, y, texture } of [...clips].flatMap(({ frames }) => frames)) {
    overhang.left = Math.max(overhang.left, -x);
    overhang.top = Math.max(overhang.top, -y);
    overhang.right = Math.max(overhang.right, x + texture.width - map.tileWidth);
    overhang.bottom = Math.max(overhang.bottom, y + texture.height - map.tileHeight);
  }
  return overhang;
}

function range(first: number, last: number, backward: boolean): number[] {
  const values = Array.from({ length: Math.max(0, last - first + 1) }, (_, n) => first + n);
  return backward ? values.toReversed() : values;
}

/**
 * Creates a view of the tiles that pass `includesTile`. Returns undefined if there are none and scripts
 * cannot add any.
 */
export function createTileLayer(
  map: TiledMap,
  layer: TileLayer,
  atlas: TileAtlas,
  includesTile: (tile: PlacedTile) => boolean,
  paintable: boolean,
): LayerView | undefined {
  const clips = new Map<number, TileClip>();
  const addClips = (gids: Iterable<number>): void => {
    for (const gid of new Set(gids)) {
      const placed = tileAt(map, gid);
      if (placed && includesTile(placed))
        clips.set(gid, atlas.clipOf(placed, tileInLayer(map, placed), layer.tint));
    }
  };
  addClips(layer.gids);
  if (clips.size === 0 && !paintable) return undefined;
  const { tileWidth, tileHeight, renderOrder } = map;
  const { bounds } = paintable ? map : layer;
  let changes: LayerChanges | undefined;
  const leftward = renderOrder.startsWith('left');
  const upward = renderOrder.endsWith('up');
  let overhang = overhangOf(map, clips.values());
  // Tiles that extend sideways into the next chunk overlap in Tiled's order only if each chunk is a single row.
  const [chunkColumns, chunkRows] =
    overhang.left + overhang.right > 0 ? [STRIP_TILES, 1] : [CHUNK_TILES, CHUNK_TILES];
  const columns = Math.ceil(bounds.width / chunkColumns);
  const rows = Math.ceil(bounds.height / chunkRows);
  const root = new Container({ sortableChildren: true });
  let chunks = new Map<number, Chunk>();

  const buildChunk = (column: number, row: number, timeMs: number): Chunk => {
    const tiles: ChunkTile[] = [];
    const frames = new Map<TileClip, ChunkTile>();
    const tileColumns = range(0, Math.min(chunkColumns, bounds.width - column * chunkColumns) - 1, leftward);
    for (const y of range(0, Math.min(chunkRows, bounds.height - row * chunkRows) - 1, upward)) {
      for (const x of tileColumns) {
        const [tileX, tileY] = [bounds.x + column * chunkColumns + x, bounds.y + row * chunkRows + y];
        const clip = clips.get(changes?.gidAt(tileX, tileY) ?? gidAt(layer, tileX, tileY));
        if (clip === undefined) continue;
        const frame = frameAt(clip, timeMs);
        if (clip.frames.length > 1) frames.set(clip, frame);
        for (const piece of frame.pieces ?? [frame])
          tiles.push({ texture: piece.texture, x: x * tileWidth + piece.x, y: y * tileHeight + piece.y });
      }
    }
    const container = createChunk(tiles, layer.opacity);
    container.position.set(
      (bounds.x + column * chunkColumns) * tileWidth,
      (bounds.y + row * chunkRows) * tileHeight,
    );
    container.zIndex = (upward ? -row : row) * columns + (leftward ? -column : column);
    return { container: root.addChild(container), frames };
  };
  const release = (): void => {
    for (const { container } of chunks.values()) destroyChunk(container);
  };

  return {
    root,
    release,
    paint(newChanges) {
      if (newChanges.gids.size + (changes?.gids.size ?? 0) === 0) return;
      changes = newChanges;
      addClips(newChanges.gids);
      overhang = overhangOf(map, clips.values());
      release();
      chunks = new Map();
    },
    show(box, timeMs) {
      const columnOf = (x: number): number => Math.floor((x / tileWidth - bounds.x) / chunkColumns);
      const rowOf = (y: number): number => Math.floor((y / tileHeight - bounds.y) / chunkRows);
      const lastColumn = Math.min(columns - 1, columnOf(box.right + overhang.left));
      const lastRow = Math.min(rows - 1, rowOf(box.bottom + overhang.top));
      const visibleChunks = new Map<number, Chunk>();
      for (let row = Math.max(0, rowOf(box.top - overhang.bottom)); row <= lastRow; row++) {
        for (let column = Math.max(0, columnOf(box.left - overhang.right)); column <= lastColumn; column++) {
          const key = row * columns + column;
          const chunk = chunks.get(key);
          const isUpToDate =
            chunk !== undefined &&
            [...chunk.frames].every(([clip, frame]) => frameAt(clip, timeMs) === frame);
          if (isUpToDate) chunks.delete(key);
          visibleChunks.set(key, isUpToDate ? chunk : buildChunk(column, row, timeMs));
        }
      }
      // The reused chunks have been taken out of `chunks`, so only the stale ones are destroyed.
      release();
      chunks = visibleChunks;
    },
  };
}
