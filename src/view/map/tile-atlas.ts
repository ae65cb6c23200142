// Packs the tiles that a map uses into a few textures, already flipped, scaled and tinted. This lets any
// number of tilesets, of any size, be drawn in the right order.

import { Rectangle, Texture } from 'pixi.js';
import {
  boundingBox,
  chainTransforms,
  moveBy,
  rectangleCorners,
  scaleBy,
  type Transform,
} from '../../content/maps/transforms.ts';
import type { Color, PlacedTile, Tile } from '../../tiled/model.ts';
import { applyTint, createCanvas } from '../canvas.ts';
import { cutIntoPieces, fitsGpu, fitTexture, wholeOf } from '../large-textures.ts';
import type { Pictures } from '../pictures.ts';
import { crispTexture, type ChunkTile } from '../pixi-workarounds.ts';

const PAGE_PX = 1024;

interface TileFrame extends ChunkTile {
  /** Present if the tile is too large for the GPU. `texture` then has less detail, and a tile layer cannot use it. */
  readonly pieces?: readonly ChunkTile[];
}

/** A tile's images: a single frame, or the frames of its animation. */
export interface TileClip {
  /** Each frame includes the offset at which to draw it. */
  readonly frames: readonly TileFrame[];
  /** The time at which each frame ends, from the start of the animation. */
  readonly endTimesMs: readonly number[];
}

export function frameAt({ frames, endTimesMs }: TileClip, timeMs: number): TileFrame {
  const durationMs = endTimesMs.at(-1)!;
  return frames[endTimesMs.findIndex((end) => timeMs % durationMs < end)]!;
}

export interface TileAtlas {
  /**
   * Returns a tile's frames, packing them on first use. `transform` maps the tile's own pixels to the drawn
   * ones.
   */
  readonly clipOf: (placed: PlacedTile, transform: Transform, tint: Color) => TileClip;
  readonly destroy: () => void;
}

interface AtlasPage {
  readonly context: CanvasRenderingContext2D;
  readonly texture: Texture;
  /** The next free position in the row being filled, and that row's height. */
  x: number;
  y: number;
  height: number;
}

export function createTileAtlas(pictures: Pictures): TileAtlas {
  const pages: AtlasPage[] = [];
  const oversized: Texture[] = [];
  const clipCache = new Map<Tile, Map<string, TileClip>>();

  const pack = (picture: HTMLCanvasElement): Texture => {
    const { width, height } = picture;
    let page = pages.at(-1);
    if (page && page.x + width > page.context.canvas.width)
      Object.assign(page, { x: 0, y: page.y + page.height, height: 0 });
    if (!page || width > page.context.canvas.width || page.y + height > page.context.canvas.height) {
      const context = createCanvas(Math.max(PAGE_PX, width), Math.max(PAGE_PX, height));
      pages.push((page = { context, texture: crispTexture(context.canvas), x: 0, y: 0, height: 0 }));
    }
    page.context.drawImage(picture, page.x, page.y);
    // A script may add a tile after the page has been uploaded to the GPU, so the page is uploaded again.
    page.texture.source.update();
    const frame = new Rectangle(page.x, page.y, width, height);
    // A gap of one pixel keeps neighbouring tiles from bleeding into each other.
    page.x += width + 1;
    page.height = Math.max(page.height, height + 1);
    return new Texture({ source: page.texture.source, frame });
  };

  const renderFrame = (tile: Tile, transform: Transform, tint: Color): TileFrame => {
    const box = boundingBox(rectangleCorners(tile.width, tile.height), transform);
    const x = Math.round(box.left);
    const y = Math.round(box.top);
    const context = createCanvas(
      Math.max(1, Math.round(box.right) - x),
      Math.max(1, Math.round(box.bottom) - y),
    );
    const { a, b, c, d, tx, ty } = chainTransforms(transform, moveBy(-x, -y));
    context.setTransform(a, b, c, d, tx, ty);
    context.drawImage(
      pictures(tile.image),
      tile.x,
      tile.y,
      tile.width,
      tile.height,
      0,
      0,
      tile.width,
      tile.height,
    );
    applyTint(context, tint);
    const { canvas } = context;
    if (fitsGpu(canvas)) return { texture: pack(canvas), x, y };
    const texture = fitTexture(canvas, wholeOf(canvas));
    const pieces = cutIntoPieces(canvas, wholeOf(canvas)).map((piece) => ({
      ...piece,
      x: x + piece.x,
      y: y + piece.y,
    }));
    oversized.push(texture, ...pieces.map((piece) => piece.texture));
    return { texture, x, y, pieces };
  };

  return {
    clipOf({ tile, tileset }, transform, tint) {
      const variants = clipCache.get(tile) ?? new Map<string, TileClip>();
      const key = JSON.stringify([transform, tint]);
      let clip = variants.get(key);
      if (clip === undefined) {
        const steps = tile.animation.length > 0 ? tile.animation : [{ tileId: tile.id, durationMs: 0 }];
        // A frame of a different size is stretched to the size of the animated tile.
        const frames = steps
          .map(({ tileId }) => tileset.tiles.get(tileId) ?? tile)
          .map((frameTile) =>
            renderFrame(
              frameTile,
              chainTransforms(
                scaleBy(tile.width / frameTile.width, tile.height / frameTile.height),
                transform,
              ),
              tint,
            ),
          );
        let end = 0;
        // As in Tiled, an animation stops for good on a frame whose duration is 0.
        clip = { frames, endTimesMs: steps.map(({ durationMs }) => (end += durationMs || Infinity)) };
        clipCache.set(tile, variants.set(key, clip));
      }
      return clip;
    },
    destroy() {
      for (const { texture } of pages) texture.destroy(true);
      for (const texture of oversized) texture.destroy(true);
    },
  };
}
