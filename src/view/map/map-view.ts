// Stacks a map's layers. The overview uses Tiled's order, and play splits them into those below and above the
// actors.

import { Container } from 'pixi.js';
import type { ClassifiedLayer, ClassifiedObject, MapContents } from '../../content/maps/classify.ts';
import { shownByScript, tileChangesIn } from '../../content/maps/repaint-terrain.ts';
import type { Box } from '../../content/maps/transforms.ts';
import type { Scenery } from '../../events/state.ts';
import type { FlatLayer, PlacedTile, Point } from '../../tiled/model.ts';
import type { Pictures } from '../pictures.ts';
import { createDecoration, releaseDecorations, showDecorations, type Decoration } from './decorations.ts';
import { createImageLayer } from './image-layer.ts';
import type { LayerView } from './layer-view.ts';
import { createTileAtlas, type TileAtlas } from './tile-atlas.ts';
import { createTileLayer } from './tile-layer.ts';

export interface MapView {
  readonly below: Container;
  /**
   * Holds the actors and the decorations among them, sorted by `zIndex`, which is the y of their feet in map
   * pixels.
   */
  readonly standing: Container;
  readonly above: Container;
  readonly atlas: TileAtlas;
  /** Prepares a region of the map for drawing, at `scale` screen pixels per map pixel. */
  readonly show: (box: Box, timeMs: number, scale: number) => void;
  /** Applies the tile changes that scripts have made. */
  readonly paint: (scenery: Scenery) => void;
  readonly destroy: () => void;
}

interface MountedLayer {
  readonly layer: FlatLayer;
  readonly view: LayerView;
  readonly offset: Point;
  readonly parallax: Point;
}

const NO_PARALLAX = { x: 1, y: 1 };

function hasNoParallax({ parallax }: FlatLayer): boolean {
  return parallax.x === 1 && parallax.y === 1;
}

function createDecorations(objects: readonly ClassifiedObject[], atlas: TileAtlas): Decoration[] {
  return objects.flatMap((entry) => (entry.object.visible && createDecoration(entry, atlas)) || []);
}

function createObjectLayer(
  { layer }: ClassifiedLayer,
  objects: readonly ClassifiedObject[],
  atlas: TileAtlas,
): LayerView {
  const byDepth = layer.kind === 'objects' && layer.drawOrder === 'topdown';
  const decorations = createDecorations(
    byDepth ? objects.toSorted((a, b) => a.object.y - b.object.y) : objects,
    atlas,
  );
  const root = new Container();
  for (const { sprite } of decorations) root.addChild(sprite);
  return {
    root,
    show: (box, timeMs) => showDecorations(decorations, box, timeMs),
    release: () => releaseDecorations(decorations),
  };
}

/** `paintable` is true if the game's scripts may change tiles. */
export function createMapView(
  contents: MapContents,
  pictures: Pictures,
  purpose: 'play' | 'overview',
  scenery: Pick<Scenery, 'layers'> = { layers: [] },
  paintable = false,
): MapView {
  const { map } = contents;
  const playing = purpose === 'play';
  const atlas = createTileAtlas(pictures);
  const below = new Container();
  const standing = new Container({ sortableChildren: true });
  const above = new Container();
  const mounted: MountedLayer[] = [];
  const standingDecorations: Decoration[] = [];
  let painted: Scenery['tiles'] | undefined;

  const mount = (view: LayerView | undefined, layer: FlatLayer, over: boolean): void => {
    if (view === undefined) return;
    (over ? above : below).addChild(view.root);
    // A decoration's own transform already includes its layer's offset.
    const offset = layer.kind === 'objects' ? { x: 0, y: 0 } : layer.offset;
    mounted.push({ layer, view, offset, parallax: playing ? layer.parallax : NO_PARALLAX });
  };
  const layers = contents.layers.filter(
    ({ layer, marks }) =>
      (shownByScript(layer, scenery) ?? layer.visible) && !(playing && marks.collisionOnly),
  );
  const topGroundIndex = layers.findLastIndex(({ layer, marks }) => layer.kind !== 'objects' && !marks.above);

  layers.forEach((classified, index) => {
    const { layer, marks } = classified;
    const isOver = (markedAbove: boolean | undefined): boolean =>
      playing && (marks.above || markedAbove === true);
    for (const over of playing ? [false, true] : [false]) {
      if (layer.kind === 'tiles') {
        const includesTile = (tile: PlacedTile): boolean => isOver(contents.marksOf(tile).above) === over;
        mount(createTileLayer(map, layer, atlas, includesTile, paintable), layer, over);
      } else if (layer.kind === 'image') {
        if (layer.image && isOver(false) === over)
          mount(createImageLayer(layer, pictures(layer.image)), layer, over);
      } else {
        const objects = classified.objects.filter(
          (entry) =>
            (playing
              ? entry.role !== 'player' && entry.role !== 'enemy' && entry.role !== 'event'
              : entry.tile) && isOver(entry.marks?.above) === over,
        );
        // Objects are depth-sorted with the actors, unless that would lift them above a layer that covers
        // them in Tiled.
        const stands =
          playing && !over && index > topGroundIndex && layer.drawOrder === 'topdown' && hasNoParallax(layer);
        if (stands)
          for (const decoration of createDecorations(objects, atlas)) standingDecorations.push(decoration);
        else if (objects.length > 0) mount(createObjectLayer(classified, objects, atlas), layer, over);
      }
    }
  });
  for (const { sprite, box } of standingDecorations) standing.addChild(sprite).zIndex = box.bottom;

  return {
    below,
    standing,
    above,
    atlas,
    paint(current) {
      if (current.tiles === painted) return;
      painted = current.tiles;
      for (const { layer, view } of mounted)
        if (layer.kind === 'tiles') view.paint?.(tileChangesIn(contents, layer, current));
    },
    show(box, timeMs, scale) {
      const middleX = (box.left + box.right) / 2 - map.parallaxOrigin.x;
      const middleY = (box.top + box.bottom) / 2 - map.parallaxOrigin.y;
      for (const { view, offset, parallax } of mounted) {
        // Rounding to whole screen pixels keeps the edges of tiles crisp.
        const x = Math.round((offset.x + (1 - parallax.x) * middleX) * scale) / scale;
        const y = Math.round((offset.y + (1 - parallax.y) * middleY) * scale) / scale;
        view.root.position.set(x, y);
        view.show(
          { left: box.left - x, top: box.top - y, right: box.right - x, bottom: box.bottom - y },
          timeMs,
        );
      }
      showDecorations(standingDecorations, box, timeMs);
    },
    destroy() {
      for (const { view } of mounted) view.release?.();
      releaseDecorations(standingDecorations);
      for (const container of [below, standing, above]) container.destroy({ children: true });
      atlas.destroy();
    },
  };
}
