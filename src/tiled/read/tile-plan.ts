import { formatCount, LIMITS, spend } from '../limits.ts';
import type { Point, TileBounds } from '../model.ts';
import { skipSpace } from '../parse/bytes.ts';
import { childOf, childrenOf, descendantsOf, placeOf, type Element } from '../parse/element.ts';
import { FatalReadError } from '../report.ts';
import { readInteger, requireInteger } from './attributes.ts';
import { areaOf, NO_TILES, shift, toBlocks, unite } from './bounds.ts';
import { about, type Reading } from './reading.ts';
import type { Patch } from './tile-data.ts';

/** Where a tile layer says that its tiles are, before any of them is read. */
export interface TilePlan {
  readonly data: Element;
  readonly patches: readonly Patch[];
  /** Old versions of Tiled could move a layer by whole tiles. Patches are measured from here. */
  readonly origin: Point;
  /** The layer's own size, or `undefined` when that follows from where its tiles are. */
  readonly fixed: TileBounds | undefined;
}

/** Measures every tile layer first, so that a map past the limits is refused before the slow work. */
export function planTileLayers(
  reading: Reading,
  map: Element,
  size: TileBounds | undefined,
): Map<Element, TilePlan> {
  const plans = new Map<Element, TilePlan>();
  let whole = size ?? NO_TILES;
  checkSize(map, whole);
  for (const layer of descendantsOf(map, ({ tag }) => tag === 'layer')) {
    const plan = planLayer(reading, layer, size);
    const span = plan.fixed ?? toBlocks(plan.patches.map(({ bounds }) => bounds).reduce(unite, NO_TILES));
    if (!size) whole = unite(whole, shift(span, plan.origin.x, plan.origin.y));
    checkSize(layer, size ? span : whole);
    const written = plan.patches.reduce((sum, { bounds }) => sum + areaOf(bounds), 0);
    spend(reading.budget, 'layerTiles', Math.max(areaOf(span), written), layer.at);
    plans.set(layer, plan);
  }
  return plans;
}

function planLayer(reading: Reading, layer: Element, size: TileBounds | undefined): TilePlan {
  const data = childOf(layer, 'data') ?? { ...layer, children: [], text: '' };
  const origin = { x: readInteger(reading, layer, 'x') ?? 0, y: readInteger(reading, layer, 'y') ?? 0 };
  const chunks = childrenOf(data, 'chunk');
  if (chunks.length > 0 || (!size && isBlank(data))) {
    return { data, origin, fixed: undefined, patches: chunks.flatMap((chunk) => planChunk(reading, chunk)) };
  }
  const width = readInteger(reading, layer, 'width', 0) ?? size?.width ?? 0;
  const height = readInteger(reading, layer, 'height', 0) ?? size?.height ?? 0;
  const bounds = { x: 0, y: 0, width, height };
  return { data, origin, fixed: size && bounds, patches: [{ element: data, bounds }] };
}

function planChunk(reading: Reading, element: Element): Patch[] {
  const [x, y] = ['x', 'y'].map((name) => requireInteger(reading, element, name));
  const [width, height] = ['width', 'height'].map((name) => requireInteger(reading, element, name, 1));
  if (x === undefined || y === undefined || width === undefined || height === undefined) return [];
  return [{ element, bounds: { x, y, width, height } }];
}

function isBlank(data: Element): boolean {
  if (data.bulk) return skipSpace(data.bulk.bytes, 0) === data.bulk.bytes.length;
  return data.children.length === 0 && data.text.trim() === '' && !data.get('data');
}

function checkSize(element: Element, bounds: TileBounds): void {
  const { x, y, width, height } = bounds;
  if (areaOf(bounds) <= LIMITS.mapTiles && Math.max(width, height) <= LIMITS.mapSideTiles) return;
  const remedy = `Split the map into several${element.tag === 'map' ? '' : ', or erase tiles that lie far from the rest'}.`;
  const message = `the tiles span ${width}×${height} from ${x}, ${y}, and the limit is ${formatCount(LIMITS.mapTiles)} tiles (4096×4096) and ${formatCount(LIMITS.mapSideTiles)} a side. ${remedy}`;
  throw new FatalReadError(placeOf(element, 'width'), about(element, message));
}
