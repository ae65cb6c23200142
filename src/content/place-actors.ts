// Turns a map's objects into actors, each standing where it can.

import type { FighterSpec, HeroSpec } from '../combat/specs.ts';
import type { Diagnostic } from '../tiled/diagnostic.ts';
import type { Point, Property } from '../tiled/model.ts';
import { overlaps, type Body } from '../world/actor.ts';
import type { Terrain } from '../world/terrain.ts';
import { bodyAround, bodyOf, centreOf, ONE_TILE } from './bodies.ts';
import type { Catalogue } from './catalogue.ts';
import { castEnemy, castEvent, castPlayer, type Candidate, type Cast } from './classes.ts';
import { nearestOpen, roomyGround } from './open-ground.ts';
import { outlineOf } from './outlines.ts';
import { layerToCells } from './placement.ts';
import { error, fold, objectLabel, warning } from './problems.ts';
import { readProperties, type PropertyReader } from './properties.ts';
import type { Survey, SurveyedObject } from './survey.ts';

export interface Site {
  readonly survey: Survey;
  readonly terrain: Terrain;
  readonly catalogue: Catalogue;
  readonly diagnostics: Diagnostic[];
}

/** An actor, and the object that it came from. */
export type Placed<Spec extends FighterSpec = FighterSpec> = Cast<Spec> & {
  readonly source: SurveyedObject | undefined;
};

/** 64 tiles. A larger rectangle is a zone that some other engine reads, or a slip. */
const LARGEST_BODY_CELLS = 128;

/** Reads an object's properties with `read`, and then warns of those that it did not ask for. */
export function withProperties<Result>(
  { object, tile }: SurveyedObject,
  diagnostics: Diagnostic[],
  read: (properties: PropertyReader) => Result,
): Result {
  const properties = readProperties(object.properties, objectLabel(object), 'error', diagnostics);
  const result = read(properties);
  // A tile's properties are for wherever it is used, and mean nothing amiss on this object.
  const fromTile = ({ name }: Property): boolean =>
    tile?.tile.properties.some((one) => one.name === name) ?? false;
  // A script has a warning of its own.
  properties.warnOfUnknown((property) => fromTile(property) || fold(property.name) === 'script');
  return result;
}

/** Walkers are moved out of walls. An event stays, since signs and torches belong on walls. */
function standingPlace({ survey, terrain, diagnostics }: Site, surveyed: SurveyedObject): Body {
  const { object, role } = surveyed;
  const body = bodyOf(survey.map, surveyed);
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

function candidateOf(site: Site, surveyed: SurveyedObject, properties: PropertyReader): Candidate {
  const { object, tile } = surveyed;
  const body = standingPlace(site, surveyed);
  return {
    id: object.id,
    name: object.name,
    label: objectLabel(object),
    body,
    isTile: tile !== undefined,
    properties,
  };
}

/** The object that a property names, by a reference or by its name. */
export function objectNamedBy({ objects }: Survey, property: Property): SurveyedObject | undefined {
  if (property.type === 'object') return objects.find(({ object }) => object.id === property.value);
  if (property.type !== 'string' && property.type !== 'int') return undefined;
  const name = String(property.value);
  return (
    objects.find(({ object }) => object.name === name) ??
    objects.find(({ object }) => fold(object.name) === fold(name))
  );
}

/** A polygon is walked round, and a polyline there and back. */
function routeOf({ survey, terrain }: Site, { properties, body }: Candidate): Body[] {
  const property = properties.find('route');
  if (property === undefined) return [];
  const line = objectNamedBy(survey, property);
  const kind = line?.object.shape.kind;
  if (line === undefined || (kind !== 'polyline' && kind !== 'polygon')) {
    return properties.refuse(property, 'a polyline or polygon on this map') ?? [];
  }
  const { points, closed } = outlineOf(line.object, layerToCells(survey.map, line.layer.offset));
  const stops = closed ? points : [...points, ...points.slice(1, -1).toReversed()];
  return stops.flatMap((point) => nearestOpen(terrain, bodyAround(point, body)) ?? []);
}

export function placeEvents(site: Site): Placed[] {
  const { survey, catalogue, diagnostics } = site;
  return survey.objects
    .filter(({ role }) => role === 'enemy' || role === 'event')
    .map((source) =>
      withProperties(source, diagnostics, (properties) => {
        const who = candidateOf(site, source, properties);
        const cast =
          source.role === 'enemy'
            ? castEnemy(who, routeOf(site, who), catalogue, diagnostics)
            : castEvent(who, catalogue, diagnostics);
        return { ...cast, source };
      }),
    );
}

/** Where a map without a `player` most likely means the hero to be: at another engine's marker, or amid its tiles. */
function likelyStart({ map, layers, objects }: Survey): Point {
  const marker = objects.find(
    ({ object, role }) =>
      role === 'scenery' &&
      [object.name, object.className].some((name) => /player|hero|^(start|spawn)/.test(fold(name))),
  );
  if (marker !== undefined) return centreOf(bodyOf(map, marker));
  const sum = { x: 0, y: 0, count: 0 };
  for (const { layer } of layers) {
    if (layer.kind !== 'tiles' || !layer.visible) continue;
    layer.gids.forEach((gid, i) => {
      if (gid === 0) return;
      sum.x += 2 * (layer.bounds.x - map.bounds.x + (i % layer.bounds.width)) + 1;
      sum.y += 2 * (layer.bounds.y - map.bounds.y + Math.floor(i / layer.bounds.width)) + 1;
      sum.count += 1;
    });
  }
  return sum.count === 0
    ? { x: map.bounds.width, y: map.bounds.height }
    : { x: sum.x / sum.count, y: sum.y / sum.count };
}

export function placeHero(site: Site): Placed<HeroSpec> {
  const { survey, terrain, catalogue, diagnostics } = site;
  const [source, ...others] = survey.objects.filter(({ role }) => role === 'player');
  if (source !== undefined) {
    for (const { object } of others) {
      const message = `${objectLabel(object)}: the hero already starts at object ${source.object.id}. Remove one of the two.`;
      diagnostics.push(warning(object.at, message));
    }
    return withProperties(source, diagnostics, (properties) => ({
      ...castPlayer(candidateOf(site, source, properties), catalogue, diagnostics),
      source,
    }));
  }
  const wanted = bodyAround(likelyStart(survey), ONE_TILE);
  const body = roomyGround(terrain, wanted);
  if (body === undefined) {
    diagnostics.push(
      error(survey.map.at, 'The whole map is blocked, so the hero has nowhere to stand. Clear some ground.'),
    );
  }
  const properties = readProperties([], 'The hero', 'error', diagnostics);
  const who = { id: 0, name: '', label: 'The hero', body: body ?? wanted, isTile: false, properties };
  return { ...castPlayer(who, catalogue, diagnostics), source };
}
