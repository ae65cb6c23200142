// Stacks a map's layers. The overview uses Tiled's order, and play splits them into those below and above the
// actors.

import { Container } from 'pixi.js';
import type { ClassifiedLayer, ClassifiedObject, MapContents } from '../../content/maps/classify.ts';
import { shownByScript } from '../../content/maps/repaint-terrain.ts';
import { tileChangesIn } from '../../content/maps/tile-layers.ts';
import type { Box } from '../../content/maps/transforms.ts';
import type { Scenery } from '../../events/state.ts';
import type { FlatLayer, PlacedTile, Point } from '../../tiled/model.ts';
import type { Pictures } from '../pictures.ts';
import { createDecoration, releaseDecorations, showDecorations, type Decoration } from './decorations.ts';
import { createImageLayer } from './image-layer.ts';
import type { LayerView } from './layer-view.ts';
import { createTileAtlas, type TileAtlas } from './tile-atlas.ts';
import { createTileLayer } from './tile-layer.ts';

/** The layers of one height level. */
export interface LevelView {
  readonly below: Container;
  /**
   * Holds the actors and the decorations among them, sorted by `zIndex`, which is the y of their feet in map
   * pixels.
   */
  readonly standing: Container;
  readonly above: Container;
}

/** Its own containers are the ground's. The overview puts every layer there. */
export interface MapView extends LevelView {
  /** By elevation. */
  readonly levels: readonly LevelView[];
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

/** A layer with these factors scrolls with the map. */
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
  const isPlaying = purpose === 'play';
  const atlas = createTileAtlas(pictures);
  const levels = Array.from({ length: isPlaying ? contents.topElevation + 1 : 1 }, () => ({
    below: new Container(),
    standing: new Container({ sortableChildren: true }),
    above: new Container(),
  }));
  const levelOf = ({ elevation }: { readonly elevation: number }): LevelView =>
    levels[elevation] ?? levels[0]!;
  const mounted: MountedLayer[] = [];
  const standingDecorations: Decoration[] = [];
  let appliedTileChanges: Scenery['tiles'] | undefined;

  const mount = (view: LayerView | undefined, classified: ClassifiedLayer, aboveActors: boolean): void => {
    if (view === undefined) return;
    const { layer } = classified;
    const { above, below } = levelOf(classified);
    (aboveActors ? above : below).addChild(view.root);
    // A decoration's own transform already includes its layer's offset.
    const offset = layer.kind === 'objects' ? { x: 0, y: 0 } : layer.offset;
    mounted.push({ layer, view, offset, parallax: isPlaying ? layer.parallax : NO_PARALLAX });
  };
  const layers = contents.layers.filter(
    ({ layer, marks }) =>
      (shownByScript(layer, scenery) ?? layer.visible) && !(isPlaying && marks.collisionOnly),
  );
  const topGroundIndexes = levels.map((_, level) =>
    layers.findLastIndex(
      ({ layer, marks, elevation }) => elevation === level && layer.kind !== 'objects' && !marks.above,
    ),
  );

  layers.forEach((classified, index) => {
    const { layer, marks } = classified;
    const isAboveActors = (markedAbove: boolean | undefined): boolean =>
      isPlaying && (marks.above || markedAbove === true);
    // During play each layer is built twice: once for its parts below the actors, and once for those above.
    for (const aboveActors of isPlaying ? [false, true] : [false]) {
      if (layer.kind === 'tiles') {
        const includesTile = (tile: PlacedTile): boolean =>
          isAboveActors(contents.marksOf(tile).above) === aboveActors;
        mount(createTileLayer(map, layer, atlas, includesTile, paintable), classified, aboveActors);
      } else if (layer.kind === 'image') {
        if (layer.image && isAboveActors(false) === aboveActors)
          mount(createImageLayer(layer, pictures(layer.image)), classified, aboveActors);
      } else {
        // Play leaves out the objects that become actors. The overview draws only tile objects, as Tiled's export does.
        const objects = classified.objects.filter(
          (entry) =>
            (isPlaying
              ? entry.role !== 'player' && entry.role !== 'enemy' && entry.role !== 'event'
              : entry.tile) && isAboveActors(entry.marks?.above) === aboveActors,
        );
        // Objects are depth-sorted with the actors, unless that would lift them above a layer that covers
        // them in Tiled.
        const sortsWithActors =
          isPlaying &&
          !aboveActors &&
          index > topGroundIndexes[classified.elevation]! &&
          layer.drawOrder === 'topdown' &&
          hasNoParallax(layer);
        if (sortsWithActors)
          for (const decoration of createDecorations(objects, atlas)) standingDecorations.push(decoration);
        else if (objects.length > 0)
          mount(createObjectLayer(classified, objects, atlas), classified, aboveActors);
      }
    }
  });
  for (const { sprite, box, source } of standingDecorations)
    levelOf(source).standing.addChild(sprite).zIndex = box.bottom;

  return {
    ...levels[0]!,
    levels,
    atlas,
    paint(current) {
      if (current.tiles === appliedTileChanges) return;
      appliedTileChanges = current.tiles;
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
      for (const { below, standing, above } of levels)
        for (const container of [below, standing, above]) container.destroy({ children: true });
      atlas.destroy();
    },
  };
}
