// Turns a map's `enemy` and `event` objects into actors, and finds each a place to stand.

import { terrainAt } from '../../combat/elevation.ts';
import type { EntitySpec } from '../../combat/specs.ts';
import { error, warning, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import type { ScriptedObject } from '../../events/story.ts';
import { foldName } from '../../script/source.ts';
import type { MapObject, Point, Property } from '../../tiled/model.ts';
import { overlaps, type Body } from '../../world/actor.ts';
import { liftOffSlope } from '../../world/fine-cells.ts';
import { DECK, floorUnder, MAX_ELEVATION } from '../../world/floors.ts';
import { findNearestOpenGround } from '../../world/open-ground.ts';
import type { Terrain } from '../../world/terrain.ts';
import { CELL_PX } from '../../world/units.ts';
import type { Catalogue } from '../catalogue.ts';
import type { ClassifiedObject, MapContents } from '../maps/classify.ts';
import { bodyAround, objectArea, objectBody, objectBox } from '../maps/object-bodies.ts';
import { lazyObjectIndex } from '../maps/object-index.ts';
import { objectLabel } from '../maps/object-label.ts';
import { outlineOf } from '../maps/outlines.ts';
import { layerToCells } from '../maps/transforms.ts';
import { createPropertyReader, type PropertyReader } from '../properties.ts';
import { buildObjectScript, classProperties } from '../scripts/object-scripts.ts';
import { buildEnemy, buildEvent, facingSideways, type ActorSource, type BuiltActor } from './build-actors.ts';
import { actorPropertyNames } from './declared-properties.ts';

/** The map that actors are being placed on. */
export interface PlacementContext {
  readonly contents: MapContents;
  readonly terrain: Terrain;
  /** The map is in side view. */
  readonly side: boolean;
  readonly catalogue: Catalogue;
  readonly diagnostics: Diagnostic[];
}

/** An actor, and the object that it came from. */
export type PlacedActor<Spec extends EntitySpec = EntitySpec> = BuiltActor<Spec> & {
  /** Undefined for the hero of a map that has no `player` object. */
  readonly source: ClassifiedObject | undefined;
  /** The actor's script and its property values, if it has a script. */
  readonly scripted?: ScriptedObject | undefined;
};

/** This is 64 tiles. A larger rectangle is probably a zone for some other engine, or was drawn by accident. */
const MAX_BODY_CELLS = 128;
/** This is far beyond any map, yet small enough that no position overflows. */
const MAX_COORDINATE_PX = 1e6;

/** A wrong value for one of these is an error. `map` and `to` are an exit's. */
const CRITICAL_PROPERTIES = [...actorPropertyNames(({ critical }) => critical), 'map', 'to'];

/**
 * Calls `read` with an object's properties and its class's `defaults`, and then warns of any that it did not ask for.
 * `critical` names more properties whose wrong values are errors.
 */
export function withProperties<Result>(
  { object, tile }: ClassifiedObject,
  defaults: readonly Property[],
  critical: readonly string[],
  diagnostics: Diagnostic[],
  read: (properties: PropertyReader) => Result,
): Result {
  const properties = createPropertyReader(
    [...object.properties, ...defaults],
    objectLabel(object),
    [...CRITICAL_PROPERTIES, ...critical],
    diagnostics,
  );
  const result = read(properties);
  // A property that the object inherits from its tile may be meant for tile layers, so it gets no warning.
  const fromTile = ({ name }: Property): boolean =>
    tile?.tile.properties.some((property) => property.name === name) ?? false;
  properties.warnOfUnknown(fromTile);
  return result;
}

/** The hero and enemies are moved out of walls. An event stays, since signs and torches belong on walls. */
function startingBody(context: PlacementContext, classified: ClassifiedObject, elevation: number): Body {
  const { contents, diagnostics } = context;
  const terrain = terrainAt(context, elevation)!;
  const { object, role } = classified;
  const drawn = objectBody(contents.map, classified);
  const body = role === 'event' ? drawn : liftOffSlope(terrain, drawn);
  const report = (createDiagnostic: typeof error, message: string): void => {
    diagnostics.push(createDiagnostic(object.at, `${objectLabel(object)}: ${message}`));
  };
  const inside = overlaps(body, 0, 0, terrain.columns, terrain.rows);
  if (role === 'event') {
    if (!inside) report(warning, 'it is outside the map, where the hero cannot meet it. Move it inside.');
    return body;
  }
  const fits = Math.max(body.widthCells, body.heightCells) <= MAX_BODY_CELLS;
  const openBody = fits ? findNearestOpenGround(terrain, body) : undefined;
  if (openBody === undefined) {
    const size = `${body.widthCells / 2}×${body.heightCells / 2}`;
    report(error, `there is no room for its body of ${size} tiles. Make it smaller, or clear some ground.`);
  } else if (openBody.cellX !== body.cellX || openBody.cellY !== body.cellY) {
    const where = inside
      ? `overlaps a wall${elevation > 0 ? " or its level's rim" : ''}`
      : 'is outside the map';
    const above = terrainAt(context, elevation + 1);
    const advice =
      above && floorUnder(above, body) === DECK
        ? `To put it on the floor above, set its "elevation" to ${elevation + 1}.`
        : 'Move it there to be sure of the place.';
    report(warning, `it ${where}, so it starts on the nearest open ground. ${advice}`);
  }
  return openBody ?? body;
}

export function actorSourceOf(
  context: PlacementContext,
  classified: ClassifiedObject,
  properties: PropertyReader,
): ActorSource {
  const { object, tile } = classified;
  const { topElevation } = context.contents;
  const elevation =
    topElevation &&
    Math.min(topElevation, properties.integer('elevation', 0, MAX_ELEVATION) ?? classified.elevation);
  const body = { ...startingBody(context, classified, elevation), elevation };
  return {
    id: object.id,
    name: object.name,
    label: objectLabel(object),
    body,
    isTile: tile !== undefined,
    className: context.catalogue.scripts.program.scripts[classified.script ?? -1]?.className ?? '',
    scripted:
      classified.script !== undefined || object.properties.some(({ name }) => foldName(name) === 'script'),
    properties,
    objectIndex: lazyObjectIndex(context.contents),
  };
}

/** Returns the object that a property names, by a reference or by its name. */
export function objectNamedBy<Entry extends { readonly object: Pick<MapObject, 'id' | 'name'> }>(
  { objects }: { readonly objects: readonly Entry[] },
  property: Property,
): Entry | undefined {
  if (property.type === 'object') return objects.find(({ object }) => object.id === property.value);
  if (property.type !== 'string' && property.type !== 'int') return undefined;
  const name = String(property.value);
  return (
    objects.find(({ object }) => object.name === name) ??
    objects.find(({ object }) => foldName(object.name) === foldName(name))
  );
}

/** Returns the points of an object's route, in cells. A polygon is a loop, and a polyline is walked there and back. */
function routeOf({ contents }: PlacementContext, { properties }: ActorSource): readonly Point[] {
  const property = properties.find('route');
  if (property === undefined) return [];
  const line = objectNamedBy(contents, property);
  const kind = line?.object.shape.kind;
  if (line === undefined || (kind !== 'polyline' && kind !== 'polygon')) {
    return properties.reportWrongValue(property, 'a polyline or polygon on this map') ?? [];
  }
  const { points, closed } = outlineOf(line.object, layerToCells(contents.map, line.layer.offset));
  return closed ? points : [...points, ...points.slice(1, -1).toReversed()];
}

/** In side view an event is as large as it is drawn, to the pixel, and with a route it is a moving platform. */
function toSideViewSpec(
  context: PlacementContext,
  source: ClassifiedObject,
  actor: ActorSource,
  spec: EntitySpec,
): EntitySpec {
  const { map } = context.contents;
  const toPixels = (cells: number): number =>
    Math.max(-MAX_COORDINATE_PX, Math.min(MAX_COORDINATE_PX, Math.round(cells * CELL_PX))) | 0;
  const { left, top, right, bottom } = objectBox(map, source);
  const track = routeOf(context, actor).map(({ x, y }) => ({ x: toPixels(x), y: toPixels(y) }));
  const moving = { ...spec, track };
  // A point object has no size of its own, so it keeps its one-tile body.
  if (left === right && top === bottom) return moving;
  const width = Math.max(1, toPixels(right - left));
  const height = Math.max(1, toPixels(bottom - top));
  return {
    ...moving,
    ...objectArea(map, source),
    box: { x: toPixels(left) + (width >> 1), y: toPixels(top) + (height >> 1), width, height },
  };
}

export function placeEvents(context: PlacementContext): PlacedActor[] {
  const { contents, side, catalogue, diagnostics } = context;
  const objectIndex = lazyObjectIndex(contents);
  const place = (source: ClassifiedObject, actor: ActorSource): PlacedActor => {
    if (source.role === 'event') {
      const built = buildEvent(actor, catalogue, diagnostics);
      const route = side ? undefined : actor.properties.find('route');
      if (route)
        diagnostics.push(
          warning(
            route.at,
            `${actor.label}: an event follows this property only in side view. From above, give it a "route" in its script.`,
          ),
        );
      return {
        ...built,
        spec: side ? toSideViewSpec(context, source, actor, built.spec) : built.spec,
        source,
      };
    }
    const line = actor.properties.find('route');
    const elevation = Math.max(
      actor.body.elevation!,
      (line && objectNamedBy(contents, line))?.elevation ?? 0,
    );
    const route = routeOf(context, actor).flatMap((point) => {
      const body = findNearestOpenGround(terrainAt(context, elevation)!, bodyAround(point, actor.body));
      return body ? { ...body, elevation } : [];
    });
    const built = buildEnemy(actor, route, catalogue, diagnostics);
    return { ...built, spec: side ? facingSideways(built.spec) : built.spec, source };
  };
  return contents.objects
    .filter(({ role }) => role === 'enemy' || role === 'event')
    .map((source) => {
      const { object, tile, script } = source;
      const scriptOwner = {
        label: objectLabel(object),
        at: object.at,
        script,
        isTile: tile !== undefined,
        objectIndex,
        map: contents.map.at.file,
      };
      const fromClass = classProperties(catalogue, scriptOwner);
      return withProperties(source, fromClass.defaults, fromClass.critical, diagnostics, (properties) => ({
        ...place(source, actorSourceOf(context, source, properties)),
        scripted: buildObjectScript(catalogue, scriptOwner, properties, diagnostics),
      }));
    });
}
