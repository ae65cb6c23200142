// Stacks a map's layers: as Tiled does for the overview, and round the actors for play.

import { Container } from 'pixi.js';
import type { ClassifiedLayer, ClassifiedObject, MapContents } from '../../content/maps/classify.ts';
import { changesIn, shownByScript } from '../../content/maps/ground.ts';
import type { Box } from '../../content/maps/placement.ts';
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
  /** Its children are drawn by `zIndex`, which is the map pixel at their feet. Actors go here. */
  readonly standing: Container;
  readonly above: Container;
  readonly atlas: TileAtlas;
  /** Shows a box of the map, at `scale` screen pixels to each of its own. */
  readonly show: (box: Box, timeMs: number, scale: number) => void;
  /** Shows the tiles that scripts have painted. */
  readonly paint: (scenery: Scenery) => void;
  readonly destroy: () => void;
}

interface Mounted {
  readonly layer: FlatLayer;
  readonly view: LayerView;
  readonly offset: Point;
  readonly parallax: Point;
}

const FIXED = { x: 1, y: 1 };

function isFixed({ parallax }: FlatLayer): boolean {
  return parallax.x === 1 && parallax.y === 1;
}

function decorationsOf(objects: readonly ClassifiedObject[], atlas: TileAtlas): Decoration[] {
  return objects.flatMap((one) => (one.object.visible && createDecoration(one, atlas)) || []);
}

function objectLayer(
  { layer }: ClassifiedLayer,
  objects: readonly ClassifiedObject[],
  atlas: TileAtlas,
): LayerView {
  const byDepth = layer.kind === 'objects' && layer.drawOrder === 'topdown';
  const decorations = decorationsOf(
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
  const mounted: Mounted[] = [];
  const props: Decoration[] = [];
  let painted: Scenery['tiles'] | undefined;

  const mount = (view: LayerView | undefined, layer: FlatLayer, over: boolean): void => {
    if (view === undefined) return;
    (over ? above : below).addChild(view.root);
    // Decorations carry their layer's offset themselves.
    const offset = layer.kind === 'objects' ? { x: 0, y: 0 } : layer.offset;
    mounted.push({ layer, view, offset, parallax: playing ? layer.parallax : FIXED });
  };
  const layers = contents.layers.filter(
    ({ layer, marks }) =>
      (shownByScript(layer, scenery) ?? layer.visible) && !(playing && marks.collisionOnly),
  );
  const topGround = layers.findLastIndex(({ layer, marks }) => layer.kind !== 'objects' && !marks.above);

  layers.forEach((surveyed, index) => {
    const { layer, marks } = surveyed;
    const isOver = (own: boolean | undefined): boolean => playing && (marks.above || own === true);
    for (const over of playing ? [false, true] : [false]) {
      if (layer.kind === 'tiles') {
        const wanted = (tile: PlacedTile): boolean => isOver(contents.marksOf(tile).above) === over;
        mount(createTileLayer(map, layer, atlas, wanted, paintable), layer, over);
      } else if (layer.kind === 'image') {
        if (layer.image && isOver(false) === over)
          mount(createImageLayer(layer, pictures(layer.image)), layer, over);
      } else {
        const objects = surveyed.objects.filter(
          (one) =>
            (playing ? one.role !== 'player' && one.role !== 'enemy' && one.role !== 'event' : one.tile) &&
            isOver(one.marks?.above) === over,
        );
        // Objects stand among the actors unless that would lift them over a layer that covers them in Tiled.
        const stands =
          playing && !over && index > topGround && layer.drawOrder === 'topdown' && isFixed(layer);
        if (stands) for (const prop of decorationsOf(objects, atlas)) props.push(prop);
        else if (objects.length > 0) mount(objectLayer(surveyed, objects, atlas), layer, over);
      }
    }
  });
  for (const { sprite, box } of props) standing.addChild(sprite).zIndex = box.bottom;

  return {
    below,
    standing,
    above,
    atlas,
    paint(now) {
      if (now.tiles === painted) return;
      painted = now.tiles;
      for (const { layer, view } of mounted)
        if (layer.kind === 'tiles') view.paint?.(changesIn(contents, layer, now));
    },
    show(box, timeMs, scale) {
      const middleX = (box.left + box.right) / 2 - map.parallaxOrigin.x;
      const middleY = (box.top + box.bottom) / 2 - map.parallaxOrigin.y;
      for (const { view, offset, parallax } of mounted) {
        // Whole screen pixels keep the edges of tiles crisp.
        const x = Math.round((offset.x + (1 - parallax.x) * middleX) * scale) / scale;
        const y = Math.round((offset.y + (1 - parallax.y) * middleY) * scale) / scale;
        view.root.position.set(x, y);
        view.show(
          { left: box.left - x, top: box.top - y, right: box.right - x, bottom: box.bottom - y },
          timeMs,
        );
      }
      showDecorations(props, box, timeMs);
    },
    destroy() {
      for (const { view } of mounted) view.release?.();
      releaseDecorations(props);
      for (const container of [below, standing, above]) container.destroy({ children: true });
      atlas.destroy();
    },
  };
}
