// Reads the properties `elevation` and `ramp`, which give a map its height levels.

import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import { foldName } from '../../script/source.ts';
import { tileAt } from '../../tiled/index.ts';
import type { Described, FlatLayer, MapObject, TiledMap } from '../../tiled/model.ts';
import { MAX_ELEVATION } from '../../world/floors.ts';
import { createPropertyReader } from '../properties.ts';

/** Whether a layer, a tile or an object is marked as a ramp, by its class or by a property. */
export function isRamp({ className, properties }: Described): boolean {
  return foldName(className) === 'ramp' || createPropertyReader(properties, '', [], []).flag('ramp') === true;
}

export function isRampObject(map: TiledMap, object: MapObject): boolean {
  const placed = object.shape.kind === 'tile' ? tileAt(map, object.shape.gid) : undefined;
  return isRamp(object) || (placed !== undefined && isRamp(placed.tile));
}

/** Whether a layer is a ramp, or has one among its tiles or objects. */
export function hasRamp(map: TiledMap, layer: FlatLayer): boolean {
  if (layer.kind === 'image') return false;
  if (isRamp(layer)) return true;
  if (layer.kind === 'objects') return layer.objects.some((object) => isRampObject(map, object));
  return [...new Set(layer.gids)].some((gid) => {
    const placed = tileAt(map, gid);
    return placed !== undefined && isRamp(placed.tile);
  });
}

export function readElevation(
  owner: Described,
  label = '',
  diagnostics: Diagnostic[] = [],
): number | undefined {
  return createPropertyReader(owner.properties, label, [], diagnostics).integer(
    'elevation',
    0,
    MAX_ELEVATION,
  );
}

/** Returns a layer's own elevation, or else that of the nearest group that has one. */
export function layerElevation(layer: FlatLayer): number {
  return [...layer.groups, layer].reduce((outer, owner) => readElevation(owner) ?? outer, 0);
}

/**
 * Returns the highest level of a map. Maps for other engines use `elevation` for other things, so it counts only
 * on a top-down map that has a ramp.
 */
export function findTopElevation(map: TiledMap, layers: readonly FlatLayer[]): number {
  const top = layers.reduce(
    (max, layer) => Math.max(max, layer.kind === 'tiles' ? layerElevation(layer) : 0),
    0,
  );
  const isSideView = createPropertyReader(map.properties, '', [], []).choice('view', ['side']) !== undefined;
  return top > 0 && !isSideView && layers.some((layer) => hasRamp(map, layer)) ? top : 0;
}
