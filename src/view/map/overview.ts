// Draws the whole map as one image, the way Tiled's tmxrasterizer exports it.

import { Container, type WebGLRenderer } from 'pixi.js';
import type { MapContents } from '../../content/maps/classify.ts';
import type { Box } from '../../content/maps/transforms.ts';
import { createCanvas } from '../canvas.ts';
import type { Pictures } from '../pictures.ts';
import { createMapView } from './map-view.ts';

/** A GPU cannot draw a large map at once, so it is drawn in pieces of this size. */
const PIECE_PX = 2048;
/** The longest side that browsers allow a canvas to have. */
const MAX_CANVAS_SIDE_PX = 16_384;

/** Returns the map's bounds, extended on each side by the largest layer offset in that direction. */
function extentOf({ map, layers }: MapContents): Box {
  const maxOffset = (value: (offset: { x: number; y: number }) => number): number =>
    layers.reduce((max, { layer }) => Math.max(max, Math.ceil(value(layer.offset))), 0);
  const { x, y, width, height } = map.bounds;
  return {
    left: x * map.tileWidth - maxOffset((offset) => -offset.x),
    top: y * map.tileHeight - maxOffset((offset) => -offset.y),
    right: (x + width) * map.tileWidth + maxOffset((offset) => offset.x),
    bottom: (y + height) * map.tileHeight + maxOffset((offset) => offset.y),
  };
}

/**
 * A map that is too large for a canvas is halved in size until it fits. The result's `scale` is the factor
 * used.
 */
export function drawOverview(
  renderer: WebGLRenderer,
  contents: MapContents,
  pictures: Pictures,
): { canvas: HTMLCanvasElement; scale: number } {
  const extent = extentOf(contents);
  const width = extent.right - extent.left;
  const height = extent.bottom - extent.top;
  let scale = 1;
  while (Math.max(width, height) * scale > MAX_CANVAS_SIDE_PX) scale /= 2;
  const picture = createCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  const view = createMapView(contents, pictures, 'overview');
  const root = new Container();
  const world = root.addChild(new Container({ children: [view.below], scale }));
  renderer.resize(Math.min(PIECE_PX, picture.canvas.width), Math.min(PIECE_PX, picture.canvas.height));
  for (let y = 0; y < picture.canvas.height; y += PIECE_PX) {
    for (let x = 0; x < picture.canvas.width; x += PIECE_PX) {
      const left = extent.left + x / scale;
      const top = extent.top + y / scale;
      world.position.set(-left * scale, -top * scale);
      view.show(
        { left, top, right: left + renderer.width / scale, bottom: top + renderer.height / scale },
        0,
        1,
      );
      renderer.render(root);
      picture.drawImage(renderer.canvas, x, y);
    }
  }
  view.destroy();
  return { canvas: picture.canvas, scale };
}
