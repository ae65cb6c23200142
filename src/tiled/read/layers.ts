// Reads the four kinds of layer: tiles, objects, image and group.

import type { Layer, Point } from '../model.ts';
import { childrenOf, LAYER_TAGS, type Element } from '../parse/element.ts';
import { readBoolean, readChoice, readColor, readNumber, readOpacity, readText } from './attributes.ts';
import { reportError, warnAboutUnknownChildren, type ReadContext } from './context.ts';
import { imageElementOf, readImage } from './images.ts';
import { readObject } from './objects.ts';
import { readDescribed } from './properties.ts';
import { readTileGrid } from './tile-layer.ts';
import type { TileLayerPlan } from './tile-plan.ts';
import type { TilesetTable } from './tileset-table.ts';

/** What has been worked out for the whole map before its layers are read. */
export interface LayerContext {
  readonly table: TilesetTable;
  readonly plans: ReadonlyMap<Element, TileLayerPlan>;
  /** The ID of each layer and object. */
  readonly ids: ReadonlyMap<Element, number>;
}

export function readLayers(context: ReadContext, layerContext: LayerContext, parent: Element): Layer[] {
  return parent.children
    .filter(({ tag }) => LAYER_TAGS.includes(tag))
    .map((element) => readLayer(context, layerContext, element));
}

function readLayer(context: ReadContext, layerContext: LayerContext, element: Element): Layer {
  const base = {
    ...readDescribed(context, element, 'layer'),
    id: layerContext.ids.get(element) ?? 0,
    name: readText(context, element, 'name'),
    visible: readBoolean(context, element, 'visible', true),
    opacity: readOpacity(context, element),
    tint: readColor(context, element, 'tintcolor') ?? { r: 255, g: 255, b: 255, a: 255 },
    offset: readOffset(context, element),
    parallax: {
      x: readNumber(context, element, 'parallaxx', 1),
      y: readNumber(context, element, 'parallaxy', 1),
    },
    blendMode: readText(context, element, 'mode', 'normal'),
  };
  switch (element.tag) {
    case 'group':
      warnAboutUnknownChildren(context, element, ['properties', ...LAYER_TAGS]);
      return { ...base, kind: 'group', layers: readLayers(context, layerContext, element) };
    case 'objectgroup':
      warnAboutUnknownChildren(context, element, ['properties', 'object']);
      return {
        ...base,
        kind: 'objects',
        drawOrder: readChoice(context, element, 'draworder', ['topdown', 'index']),
        objects: childrenOf(element, 'object').map((object) => ({
          ...readObject(context, layerContext.table, object),
          id: layerContext.ids.get(object) ?? 0,
        })),
      };
    case 'imagelayer': {
      warnAboutUnknownChildren(context, element, ['properties', 'image']);
      const image = imageElementOf(element);
      return {
        ...base,
        kind: 'image',
        image: image && readImage(context, image),
        repeatX: readBoolean(context, element, 'repeatx'),
        repeatY: readBoolean(context, element, 'repeaty'),
      };
    }
    default: {
      warnAboutUnknownChildren(context, element, ['properties', 'data']);
      const plan = isTileLayer(context, element) ? layerContext.plans.get(element) : undefined;
      return { ...base, kind: 'tiles', ...readTileGrid(context, layerContext.table.listed, plan) };
    }
  }
}

/** Reports a JSON layer of an unknown type, which json-files.ts has given the tag of a tile layer. */
function isTileLayer(context: ReadContext, element: Element): boolean {
  if (element.syntax === 'xml' || element.get('type')?.value === 'tilelayer') return true;
  reportError(
    context,
    element,
    '"type" must be one of tilelayer, objectgroup, imagelayer, group. Correct it in a text editor.',
    'type',
  );
  return false;
}

/**
 * Reads a layer's offset. In old TMX files an image layer keeps it in `x` and `y`, and Tiled still reads it from
 * there.
 */
function readOffset(context: ReadContext, element: Element): Point {
  const usesOldOffset = element.tag === 'imagelayer' && element.syntax === 'xml' && !element.get('offsetx');
  return {
    x: readNumber(context, element, usesOldOffset ? 'x' : 'offsetx'),
    y: readNumber(context, element, usesOldOffset && !element.get('offsety') ? 'y' : 'offsety'),
  };
}
