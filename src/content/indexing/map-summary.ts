// The summary of a map: all that the rest of the game needs of it in order to be checked and linked. It is plain data,
// and does not depend on the other maps, so it is kept from one load to the next.

import { terrainAt } from '../../combat/elevation.ts';
import type { Diagnostic, Place } from '../../diagnostics/diagnostic.ts';
import type { Value } from '../../script/values.ts';
import type { Point, Property } from '../../tiled/model.ts';
import { decodersUsedBy } from '../../tiled/read/decoders.ts';
import { floorsOf } from '../../world/floors.ts';
import { findNearestOpenGround } from '../../world/open-ground.ts';
import type { SpawnTemplates } from '../actors/spawn-templates.ts';
import { lettersIn, wordsIn } from '../cache/words.ts';
import type { Catalogue } from '../catalogue.ts';
import { trackApart, versionOf, type TrackedFiles } from '../file-facts.ts';
import { editorDefaultsIn } from './fingerprint.ts';
import type { MapDescription } from '../game-index.ts';
import { collectReferences, countFindings, namesIn, type ScriptReferences } from '../scripts/references.ts';
import { allLiterals, type ScriptLiteral } from '../scripts/scripts.ts';
import { createTerrainBrush } from '../terrains/brush.ts';
import { canHeroTouch, scaleOf } from '../maps/build-level.ts';
import type { LoadedMap, UnlinkedExit } from '../maps/loaded-map.ts';
import { centreOf, objectBody, type BodySize } from '../maps/object-bodies.ts';
import { objectLabel } from '../maps/object-label.ts';
import { readGameMap } from '../maps/read-game-map.ts';
import { indexTiles } from '../maps/tile-index.ts';
import { indexVars } from '../maps/var-index.ts';

/** A point at which the hero can arrive, in cells. */
export interface ArrivalPoint {
  readonly centre: Point;
  readonly elevation: number;
}

export interface ExitSummary extends Pick<UnlinkedExit, 'map'> {
  readonly id: number;
  readonly label: string;
  readonly at: Place;
  readonly to: Property | undefined;
  /** Whether the hero's centre can get to it. */
  readonly isTouchable: boolean;
}

/** The part of a summary that only a map whose file could be read has. */
export interface BuiltSummary {
  readonly description: MapDescription;
  readonly at: Place;
  readonly columns: number;
  readonly rows: number;
  readonly hero: ArrivalPoint & {
    readonly size: BodySize;
    /** Whether the map has a `player` object. */
    readonly isPlaced: boolean;
    readonly stats: readonly Value[] | undefined;
  };
  /** The size of hero that `hasRoom` and the exits were worked out for. */
  readonly checkedFor: BodySize;
  /** For each height level, whether the hero fits anywhere on it. */
  readonly hasRoom: readonly boolean[];
  /** The objects that have a name, or that an exit refers to, in ID order. */
  readonly objects: readonly (ArrivalPoint & {
    readonly object: { readonly id: number; readonly name: string };
  })[];
  readonly exits: readonly ExitSummary[];
  readonly references: ScriptReferences;
  readonly routineCount: number;
  readonly scriptCount: number;
  /** The factions of its enemies, in the order of first use. */
  readonly factions: readonly string[];
  readonly editorDefaults: readonly string[];
  /** These count only in a game that uses terrains. */
  readonly terrainDiagnostics: readonly Diagnostic[];
  /** Every word of its classes and properties. A change to a name that is not among them cannot affect it. */
  readonly words: string;
  /** The classes that it uses and nothing declares. They may be typos of one that is declared later. */
  readonly unknownClasses: readonly string[];
  readonly letters: string;
}

export interface MapSummary {
  readonly project: string | undefined;
  /** Each path that loading it asked for, with the result of `versionOf`. */
  readonly files: readonly (readonly [string, string])[];
  readonly diagnostics: readonly Diagnostic[];
  readonly built: BuiltSummary | undefined;
}

export interface SummaryContext {
  readonly files: TrackedFiles;
  readonly catalogue: Catalogue;
  readonly spawnTemplates: SpawnTemplates;
}

function sizeOf({ widthCells, heightCells }: BodySize): BodySize {
  return { widthCells, heightCells };
}

function summariseGround(
  loadedMap: LoadedMap,
  hero: BodySize,
): Pick<BuiltSummary, 'hasRoom' | 'objects' | 'exits'> {
  const { contents, terrain, arena } = loadedMap;
  const referredTo = new Set(loadedMap.exits.map(({ to }) => to?.value));
  const middle = { ...hero, cellX: terrain.columns >> 1, cellY: terrain.rows >> 1 };
  return {
    hasRoom: floorsOf(terrain).map((floor) => findNearestOpenGround(floor, middle) !== undefined),
    objects: contents.objects.flatMap((classified) => {
      const { id, name } = classified.object;
      if (name === '' && !referredTo.has(id)) return [];
      return {
        object: { id, name },
        centre: centreOf(objectBody(contents.map, classified)),
        elevation: classified.elevation,
      };
    }),
    exits: loadedMap.exits.map(({ source: { object, elevation }, area, map, to }) => ({
      id: object.id,
      label: objectLabel(object),
      at: object.at,
      map,
      to,
      // In side view this is not checked, since an exit may lie under a pit.
      isTouchable: arena.side || canHeroTouch(terrainAt(loadedMap, elevation)!, area, hero),
    })),
  };
}

function summariseWords({
  contents: { map, objects },
}: LoadedMap): Pick<BuiltSummary, 'words' | 'unknownClasses' | 'letters'> {
  const parts = [map, ...objects.map(({ object }) => object)];
  const values = parts.flatMap(({ properties }) =>
    properties.map(({ value }) => JSON.stringify(value, withoutEscapes)),
  );
  const classNames = parts.flatMap(({ className }) => [className, className.replaceAll(/[ -]/g, '_')]);
  const unknown = objects.flatMap(({ role, object }) => (role === 'scenery' && object.className) || []);
  return {
    words: [...wordsIn([...classNames, ...values].join(' '))].join(' '),
    unknownClasses: [...new Set(unknown)],
    letters: lettersIn(values.join('')),
  };
}

/** In JSON, a line break would become a backslash and a letter that joins the next word. */
function withoutEscapes(_key: string, value: unknown): unknown {
  return typeof value === 'string' ? value.replaceAll(/\p{Cc}/gu, ' ') : value;
}

function describeAssets(
  { music }: LoadedMap,
  literals: readonly ScriptLiteral[],
): Pick<MapDescription, 'sprites' | 'sounds'> {
  const named = (...types: string[]): string[] => namesIn(literals, ...types).map(({ name }) => name);
  return {
    sprites: [...new Set(named('sprite', 'picture', 'icon'))],
    sounds: [...new Set([...(music ? [music.key] : []), ...named('sound')])],
  };
}

/**
 * Loads a map and summarises it. Its scripts go at the end of the program. `hero` is the size of the first map's
 * hero, and is undefined for that map itself.
 */
export async function summariseMap(
  context: SummaryContext,
  file: { readonly path: string; readonly project: string | undefined },
  hero: BodySize | undefined,
): Promise<[MapSummary, LoadedMap | undefined]> {
  const files = trackApart(context.files);
  // With sounds of its own, the map reads its music whether or not an earlier map has.
  const catalogue = { ...context.catalogue, sounds: new Map(context.catalogue.sounds) };
  const { scripts, factions } = catalogue;
  const [since, firstRoutine] = [countFindings(scripts), scripts.program.routines.length];
  const diagnostics: Diagnostic[] = [];
  const loadedMap = await readGameMap(files.read, file, catalogue, diagnostics);
  const versions = [...files.uses.values()].map((use) => [use.asked, versionOf(use)] as const);
  const summary = {
    project: file.project,
    files: versions.toSorted(([a], [b]) => (a < b ? -1 : 1)),
    diagnostics,
  };
  if (loadedMap === undefined) return [{ ...summary, built: undefined }, undefined];

  const { contents, terrain, title, events } = loadedMap;
  const { spec, source } = loadedMap.hero;
  const terrainDiagnostics: Diagnostic[] = [];
  const factionNames = [...factions.keys()];
  const built: BuiltSummary = {
    description: {
      title,
      scale: scaleOf(loadedMap),
      tiles: indexTiles(contents, createTerrainBrush(contents.map, terrainDiagnostics)),
      vars: indexVars(loadedMap, scripts.program),
      decoders: decodersUsedBy(contents.map),
      ...describeAssets(loadedMap, allLiterals(scripts).slice(since.literals)),
    },
    at: contents.map.at,
    columns: terrain.columns,
    rows: terrain.rows,
    hero: {
      centre: centreOf(spec),
      elevation: spec.elevation,
      size: sizeOf(spec),
      isPlaced: source !== undefined,
      stats: spec.stats as Value[] | undefined,
    },
    checkedFor: hero ?? sizeOf(spec),
    ...summariseGround(loadedMap, hero ?? sizeOf(spec)),
    references: collectReferences(catalogue, context.spawnTemplates, since),
    routineCount: scripts.program.routines.length - firstRoutine,
    scriptCount: scripts.program.scripts.length - since.scripts,
    factions: [...new Set(events.map((event) => factionNames[event.spec.faction]!))],
    editorDefaults: editorDefaultsIn(loadedMap, files.uses.values()),
    terrainDiagnostics,
    ...summariseWords(loadedMap),
  };
  return [{ ...summary, built }, loadedMap];
}
