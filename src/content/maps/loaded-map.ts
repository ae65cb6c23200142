// Builds a loaded map from a Tiled map: its terrain, actors, exits and map properties.

import type { Arena, HeroSpec } from '../../combat/specs.ts';
import { warning, type Diagnostic, type Place } from '../../diagnostics/diagnostic.ts';
import { isOneTypoFrom } from '../../diagnostics/suggestions.ts';
import type { Property, TiledMap } from '../../tiled/model.ts';
import { resolvePath } from '../../tiled/paths.ts';
import type { Body } from '../../world/actor.ts';
import { MAX_ELEVATION } from '../../world/floors.ts';
import type { Terrain } from '../../world/terrain.ts';
import { placeEvents, withProperties, type PlacedActor } from '../actors/place-actors.ts';
import { placeHero } from '../actors/place-hero.ts';
import type { Catalogue } from '../catalogue.ts';
import { warnOfUnsupported } from '../lint/unsupported.ts';
import { createPropertyReader } from '../properties.ts';
import { readMapMusic, type Music } from '../sounds.ts';
import { buildTerrain } from './build-collision-grid.ts';
import { classifyMap, type ClassifiedObject, type MapContents } from './classify.ts';
import { collisionNamesOf } from './collision-names.ts';
import { warnOfMissingWalls } from './missing-walls.ts';
import { objectArea } from './object-bodies.ts';
import { objectLabel } from './object-label.ts';
import { buildFloors } from './repaint-terrain.ts';
import { planSurvival } from './survival-plan.ts';

/** An exit as its author wrote it. link-maps.ts resolves where it leads. */
export interface UnlinkedExit {
  readonly source: ClassifiedObject;
  readonly area: Body;
  /** The destination map. It is undefined for an exit that leads elsewhere on the same map. */
  readonly map: { readonly path: string; readonly at: Place } | undefined;
  /** The property that names the object at which the hero arrives. */
  readonly to: Property | undefined;
}

/** One validated map, with the data that the simulation and the view need. */
export interface LoadedMap {
  readonly contents: MapContents;
  readonly terrain: Terrain;
  /** What combat needs to know about the map: whether it is in side view, its rooms and its survival plan. */
  readonly arena: Arena;
  readonly hero: PlacedActor<HeroSpec>;
  /** In ID order. */
  readonly events: readonly PlacedActor[];
  readonly exits: readonly UnlinkedExit[];
  readonly music: Music | undefined;
  /** Whether the page shows the bullet count and the time that a tick takes. */
  readonly meter: boolean;
  /** The map's name, as the player sees it. */
  readonly title: { readonly text: string; readonly at: Place } | undefined;
}

function readExit(map: TiledMap, source: ClassifiedObject, diagnostics: Diagnostic[]): UnlinkedExit[] {
  return withProperties(source, [], [], diagnostics, ({ find, integer, reportWrongValue }) => {
    // The object has been classified with its elevation already. This reports a wrong value.
    integer('elevation', 0, MAX_ELEVATION);
    const file = find('map');
    const to = find('to');
    if (file === undefined && to === undefined) {
      const message = `${objectLabel(source.object)}: it leads nowhere. Give it a "map" property, a "to" property, or both.`;
      diagnostics.push(warning(source.object.at, message));
      return [];
    }
    const area = { ...objectArea(map, source), elevation: source.elevation };
    if (file === undefined) return [{ source, area, map: undefined, to }];
    if (file.type !== 'file' && file.type !== 'string') return reportWrongValue(file, 'a map file') ?? [];
    const path = file.type === 'file' ? file.value : resolvePath(file.at.file, file.value.trim());
    return [{ source, area, map: { path, at: file.at }, to }];
  });
}

const MAP_PROPERTIES = ['title', 'view', 'waves', 'timeLimit', 'music', 'loopFrom', 'meter'];

/** A map may have properties for other tools, so only a likely typo of an engine property gets a warning. */
function isMistyped(name: string): boolean {
  return MAP_PROPERTIES.some((known) => isOneTypoFrom(name, known));
}

export function buildLoadedMap(map: TiledMap, catalogue: Catalogue, diagnostics: Diagnostic[]): LoadedMap {
  const contents = classifyMap(map, collisionNamesOf(catalogue), catalogue.scripts.program, diagnostics);
  const terrain = contents.topElevation > 0 ? buildFloors(contents) : buildTerrain(contents);
  const properties = createPropertyReader(map.properties, 'The map', [], diagnostics);
  const isSideView = properties.choice('view', ['top', 'side']) === 'side';
  const context = { contents, terrain, side: isSideView, catalogue, diagnostics };
  const hero = placeHero(context);
  const events = placeEvents(context);
  const survival = planSurvival(
    properties,
    events.map(({ spec }) => spec),
    catalogue,
    diagnostics,
  );
  const rooms = contents.objects.flatMap((classified) =>
    classified.role === 'room' ? [objectArea(map, classified)] : [],
  );
  const title = properties.text('title');
  const music = readMapMusic(properties, catalogue);
  const meter = properties.flag('meter') ?? false;
  properties.warnOfUnknown(({ name }) => !isMistyped(name));
  warnOfUnsupported(contents, diagnostics);
  warnOfMissingWalls(contents, terrain, diagnostics);
  return {
    contents,
    terrain,
    arena: { side: isSideView, rooms, survival },
    hero,
    events,
    music,
    meter,
    title: title === undefined ? undefined : { text: title, at: properties.find('title')!.at },
    exits: contents.objects.flatMap((classified) =>
      classified.role === 'exit' ? readExit(map, classified, diagnostics) : [],
    ),
  };
}
