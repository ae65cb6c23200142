// Turns a map's objects into actors, each standing where it can.

import type { EntitySpec } from '../../combat/specs.ts';
import { error, warning, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import type { Scripted } from '../../events/story.ts';
import { foldName } from '../../script/source.ts';
import type { Point, Property } from '../../tiled/model.ts';
import { overlaps, type Body } from '../../world/actor.ts';
import { nearestOpen } from '../../world/open-ground.ts';
import type { Terrain } from '../../world/terrain.ts';
import { CELL_PX } from '../../world/units.ts';
import type { Catalogue } from '../catalogue.ts';
import { areaOf, bodyAround, bodyOf, boxOf } from '../maps/bodies.ts';
import type { ClassifiedObject, MapContents } from '../maps/classify.ts';
import { landmarksOf } from '../maps/landmarks.ts';
import { objectLabel } from '../maps/object-label.ts';
import { outlineOf } from '../maps/outlines.ts';
import { layerToCells } from '../maps/placement.ts';
import { readProperties, type PropertyReader } from '../properties.ts';
import { classProperties, scriptFor } from '../scripts/object-scripts.ts';
import { castEnemy, castEvent, sideways, type Candidate, type Cast } from './build-actors.ts';

export interface PlacementContext {
  readonly contents: MapContents;
  readonly terrain: Terrain;
  readonly side: boolean;
  readonly catalogue: Catalogue;
  readonly diagnostics: Diagnostic[];
}

/** An actor, and the object that it came from. */
export type Placed<Spec extends EntitySpec = EntitySpec> = Cast<Spec> & {
  readonly source: ClassifiedObject | undefined;
  readonly scripted?: Scripted | undefined;
};

/** 64 tiles. A larger rectangle is a zone that some other engine reads, or a slip. */
const LARGEST_BODY_CELLS = 128;

/** The properties that say what an actor or an exit is, and that no default could stand in for. */
const VITAL = 'sprite facing hp reach move sight onSight bullet damage radius respawn through map to'.split(
  ' ',
);

/** Reads an object's properties, and its class's `defaults`, with `read`. Then it warns of those that were not asked for. */
export function withProperties<Result>(
  { object, tile }: ClassifiedObject,
  defaults: readonly Property[],
  vital: readonly string[],
  diagnostics: Diagnostic[],
  read: (properties: PropertyReader) => Result,
): Result {
  const properties = readProperties(
    [...object.properties, ...defaults],
    objectLabel(object),
    [...VITAL, ...vital],
    diagnostics,
  );
  const result = read(properties);
  // A tile's properties are for wherever it is used, and mean nothing amiss on this object.
  const fromTile = ({ name }: Property): boolean =>
    tile?.tile.properties.some((one) => one.name === name) ?? false;
  properties.warnOfUnknown(fromTile);
  return result;
}

/** Walkers are moved out of walls. An event stays, since signs and torches belong on walls. */
function standingPlace(
  { contents, terrain, diagnostics }: PlacementContext,
  surveyed: ClassifiedObject,
): Body {
  const { object, role } = surveyed;
  const body = bodyOf(contents.map, surveyed);
  const report = (kind: typeof error, message: string): void => {
    diagnostics.push(kind(object.at, `${objectLabel(object)}: ${message}`));
  };
  const inside = overlaps(body, 0, 0, terrain.columns, terrain.rows);
  if (role === 'event') {
    if (!inside) report(warning, 'it is outside the map, where the hero cannot meet it. Move it inside.');
    return body;
  }
  const fits = Math.max(body.widthCells, body.heightCells) <= LARGEST_BODY_CELLS;
  const open = fits ? nearestOpen(terrain, body) : undefined;
  if (open === undefined) {
    const size = `${body.widthCells / 2}×${body.heightCells / 2}`;
    report(error, `there is no room for its body of ${size} tiles. Make it smaller, or clear some ground.`);
  } else if (open.cellX !== body.cellX || open.cellY !== body.cellY) {
    const where = inside ? 'overlaps a wall' : 'is outside the map';
    report(
      warning,
      `it ${where}, so it starts on the nearest open ground. Move it there to be sure of the place.`,
    );
  }
  return open ?? body;
}

export function candidateOf(
  site: PlacementContext,
  surveyed: ClassifiedObject,
  properties: PropertyReader,
): Candidate {
  const { object, tile } = surveyed;
  const body = standingPlace(site, surveyed);
  return {
    id: object.id,
    name: object.name,
    label: objectLabel(object),
    body,
    isTile: tile !== undefined,
    className: site.catalogue.scripts.program.scripts[surveyed.script ?? -1]?.className ?? '',
    scripted:
      surveyed.script !== undefined || object.properties.some(({ name }) => foldName(name) === 'script'),
    properties,
  };
}

/** The object that a property names, by a reference or by its name. */
export function objectNamedBy({ objects }: MapContents, property: Property): ClassifiedObject | undefined {
  if (property.type === 'object') return objects.find(({ object }) => object.id === property.value);
  if (property.type !== 'string' && property.type !== 'int') return undefined;
  const name = String(property.value);
  return (
    objects.find(({ object }) => object.name === name) ??
    objects.find(({ object }) => foldName(object.name) === foldName(name))
  );
}

/** The points of an object's route, in cells. A polygon is gone round, and a polyline there and back. */
function routeOf({ contents }: PlacementContext, { properties }: Candidate): readonly Point[] {
  const property = properties.find('route');
  if (property === undefined) return [];
  const line = objectNamedBy(contents, property);
  const kind = line?.object.shape.kind;
  if (line === undefined || (kind !== 'polyline' && kind !== 'polygon')) {
    return properties.refuse(property, 'a polyline or polygon on this map') ?? [];
  }
  const { points, closed } = outlineOf(line.object, layerToCells(contents.map, line.layer.offset));
  return closed ? points : [...points, ...points.slice(1, -1).toReversed()];
}

/** In side view an event is as large as it is drawn, to the pixel, and with a route it is a moving platform. */
function sideEvent(
  site: PlacementContext,
  source: ClassifiedObject,
  who: Candidate,
  spec: EntitySpec,
): EntitySpec {
  const { map } = site.contents;
  const pixels = (cells: number): number => Math.max(-1e6, Math.min(1e6, Math.round(cells * CELL_PX))) | 0;
  const { left, top, right, bottom } = boxOf(map, source);
  const track = routeOf(site, who).map(({ x, y }) => ({ x: pixels(x), y: pixels(y) }));
  const moving = { ...spec, track };
  if (left === right && top === bottom) return moving;
  const width = Math.max(1, pixels(right - left));
  const height = Math.max(1, pixels(bottom - top));
  return {
    ...moving,
    ...areaOf(map, source),
    box: { x: pixels(left) + (width >> 1), y: pixels(top) + (height >> 1), width, height },
  };
}

export function placeEvents(site: PlacementContext): Placed[] {
  const { contents, terrain, side, catalogue, diagnostics } = site;
  const landmarks = landmarksOf(contents);
  const place = (source: ClassifiedObject, who: Candidate): Placed => {
    if (source.role === 'event') {
      const cast = castEvent(who, catalogue, diagnostics);
      const route = side ? undefined : who.properties.find('route');
      if (route)
        diagnostics.push(
          warning(
            route.at,
            `${who.label}: an event follows this property only in side view. From above, give it a "route" in its script.`,
          ),
        );
      return { ...cast, spec: side ? sideEvent(site, source, who, cast.spec) : cast.spec, source };
    }
    const route = routeOf(site, who).flatMap(
      (point) => nearestOpen(terrain, bodyAround(point, who.body)) ?? [],
    );
    const cast = castEnemy(who, route, catalogue, diagnostics);
    return { ...cast, spec: side ? sideways(cast.spec) : cast.spec, source };
  };
  return contents.objects
    .filter(({ role }) => role === 'enemy' || role === 'event')
    .map((source) => {
      const { object, tile, script } = source;
      const holder = {
        label: objectLabel(object),
        at: object.at,
        script,
        isTile: tile !== undefined,
        landmarks,
        map: contents.map.at.file,
      };
      const { defaults, vital } = classProperties(catalogue, holder);
      return withProperties(source, defaults, vital, diagnostics, (properties) => ({
        ...place(source, candidateOf(site, source, properties)),
        scripted: scriptFor(catalogue, holder, properties, diagnostics),
      }));
    });
}
