// Works out the size and position of every tile layer before any tile data is decoded.

import { formatCount, LIMITS, spend } from '../limits.ts';
import type { Point, TileBounds } from '../model.ts';
import { childOf, childrenOf, descendantsOf, placeOfAttribute, type Element } from '../parse/element.ts';
import { FatalReadError } from '../report.ts';
import { readInteger, requireInteger } from './attributes.ts';
import { expandToBlocks, moveBounds, NO_TILES, tileCountOf, unionOf } from './bounds.ts';
import { withSubject, type ReadContext } from './context.ts';
import type { TileRegion } from './tile-data.ts';

/** Where a tile layer says that its tiles are. */
export interface TileLayerPlan {
  readonly data: Element;
  readonly regions: readonly TileRegion[];
  /** The layer's position in tiles, which old versions of Tiled could change. The regions are measured from here. */
  readonly origin: Point;
  /** The size that the file records for the layer, or `undefined` if it depends on where the tiles are. */
  readonly fixedBounds: TileBounds | undefined;
}

/** Measures every tile layer, so that a map past the limits is refused before the slow work of decoding. */
export function planTileLayers(
  context: ReadContext,
  map: Element,
  size: TileBounds | undefined,
): Map<Element, TileLayerPlan> {
  const plans = new Map<Element, TileLayerPlan>();
  let mapBounds = size ?? NO_TILES;
  checkSize(map, mapBounds);
  for (const layer of descendantsOf(map, ({ tag }) => tag === 'layer')) {
    const plan = planLayer(context, layer, size);
    const span =
      plan.fixedBounds ?? expandToBlocks(plan.regions.map(({ bounds }) => bounds).reduce(unionOf, NO_TILES));
    if (!size) mapBounds = unionOf(mapBounds, moveBounds(span, plan.origin.x, plan.origin.y));
    checkSize(layer, size ? span : mapBounds);
    const storedTiles = plan.regions.reduce((sum, { bounds }) => sum + tileCountOf(bounds), 0);
    spend(context.budget, 'layerTiles', Math.max(tileCountOf(span), storedTiles), layer.at);
    plans.set(layer, plan);
  }
  return plans;
}

function planLayer(context: ReadContext, layer: Element, size: TileBounds | undefined): TileLayerPlan {
  const data = childOf(layer, 'data') ?? { ...layer, children: [], text: '' };
  const origin = { x: readInteger(context, layer, 'x') ?? 0, y: readInteger(context, layer, 'y') ?? 0 };
  const chunks = childrenOf(data, 'chunk');
  if (chunks.length > 0 || (!size && isBlank(data))) {
    return {
      data,
      origin,
      fixedBounds: undefined,
      regions: chunks.flatMap((chunk) => planChunk(context, chunk)),
    };
  }
  const width = readInteger(context, layer, 'width', 0) ?? size?.width ?? 0;
  const height = readInteger(context, layer, 'height', 0) ?? size?.height ?? 0;
  const bounds = { x: 0, y: 0, width, height };
  return { data, origin, fixedBounds: size && bounds, regions: [{ element: data, bounds }] };
}

function planChunk(context: ReadContext, element: Element): TileRegion[] {
  const [x, y] = ['x', 'y'].map((name) => requireInteger(context, element, name));
  const [width, height] = ['width', 'height'].map((name) => requireInteger(context, element, name, 1));
  if (x === undefined || y === undefined || width === undefined || height === undefined) return [];
  return [{ element, bounds: { x, y, width, height } }];
}

function isBlank(data: Element): boolean {
  if (data.rawData) return data.rawData.text.trim() === '';
  return data.children.length === 0 && data.text.trim() === '' && !data.get('data');
}

function checkSize(element: Element, bounds: TileBounds): void {
  const { x, y, width, height } = bounds;
  if (tileCountOf(bounds) <= LIMITS.mapTiles && Math.max(width, height) <= LIMITS.mapSideTiles) return;
  const remedy = `Split the map into several${element.tag === 'map' ? '' : ', or erase tiles that lie far from the rest'}.`;
  const message = `the tiles span ${width}×${height} from ${x}, ${y}, and the limit is ${formatCount(LIMITS.mapTiles)} tiles (4096×4096) and ${formatCount(LIMITS.mapSideTiles)} a side. ${remedy}`;
  throw new FatalReadError(placeOfAttribute(element, 'width'), withSubject(element, message));
}
