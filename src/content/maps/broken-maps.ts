// Lets a game be played although some of its maps have errors. Those maps are left out, and the exits and world
// edges that lead to them are closed: see game/closed-exits.ts.

import { hasError, warning, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import type { ClosedDestination, MapProblem } from '../../game/closed-exits.ts';
import type { Exit, GameData, Level } from '../../game/game.ts';
import type { Source } from '../../script/source.ts';
import { overlaps, type Body } from '../../world/actor.ts';
import type { SpawnTemplates } from '../actors/spawn-templates.ts';
import { checkScripts } from '../scripts/check-scripts.ts';
import type { Scripts } from '../scripts/scripts.ts';
import { linkLevels } from './link-levels.ts';
import type { LoadedMaps } from './load-maps.ts';
import type { UnlinkedExit } from './loaded-map.ts';
import type { BodySize } from './object-bodies.ts';
import { objectLabel } from './object-label.ts';

/** The reason that each map cannot be entered, by path. */
export type BrokenMaps = ReadonlyMap<string, MapProblem>;

function isError({ severity }: Diagnostic): boolean {
  return severity === 'error';
}

function keyOf({ file, line, message }: Diagnostic): string {
  return `${file}:${line}:${message}`;
}

export function asWarnings(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  return diagnostics.map((diagnostic) => warning(diagnostic, diagnostic.message));
}

/**
 * Sorts what `checkScripts` found. An error in an object's script goes to that object's map, even if it is
 * written in a template. A destination that does not exist becomes a warning, since `transfer` refuses it in
 * play. Everything else is `shared` by the whole game.
 */
export function sortScriptDiagnostics(
  found: readonly Diagnostic[],
  scripts: Scripts,
  data: GameData,
  spawnTemplates: SpawnTemplates,
): { shared: readonly Diagnostic[]; byMap: ReadonlyMap<string, readonly Diagnostic[]> } {
  if (!hasError(found)) return { shared: found, byMap: new Map() };
  const { compilation, mapsBySource } = scripts;
  const errorsOf = (map: string | undefined): Diagnostic[] => {
    const isOwn = ({ source }: { readonly source: Source }): boolean => mapsBySource.get(source) === map;
    const problems = compilation.problems.filter(isOwn);
    const uses = compilation.uses.filter((use) => isOwn(use) && use.command !== 'transfer');
    const part = { ...scripts, arrivals: [], compilation: { ...compilation, problems, uses } };
    const diagnostics: Diagnostic[] = [];
    checkScripts(part, data, spawnTemplates, diagnostics);
    return diagnostics.filter(isError);
  };
  const byMap = new Map([...new Set(mapsBySource.values())].map((map) => [map, errorsOf(map)]));
  const sharedErrors = errorsOf(undefined);
  const sorted = new Set([sharedErrors, ...byMap.values()].flat().map(keyOf));
  return {
    shared: [...sharedErrors, ...asWarnings(found.filter((diagnostic) => !sorted.has(keyOf(diagnostic))))],
    byMap,
  };
}

/** Returns the first error of a map as the reason that it cannot be entered, or undefined if it has none. */
export function problemOf(map: string, diagnostics: readonly Diagnostic[]): MapProblem | undefined {
  const [first, ...others] = new Map(
    diagnostics.filter(isError).map((entry) => [keyOf(entry), entry]),
  ).values();
  if (first === undefined) return undefined;
  const note = others.length === 0 ? '' : ` "halfstep check" lists all ${others.length + 1} errors.`;
  const message = `${map} cannot be entered until this is fixed. ${first.message.trimEnd()}${note}`;
  return { file: first.file, line: first.line, message };
}

function closedDestination(map: string, { file, line, message }: MapProblem): ClosedDestination {
  return { map, cellX: 0, cellY: 0, problem: { file, line, message } };
}

/** Returns the error that `linkLevels` reported for an exit, such as a `to` that names nothing. */
function linkErrorOf({ source, to }: UnlinkedExit, found: readonly Diagnostic[]): Diagnostic | undefined {
  const at = to?.at ?? source.object.at;
  return found.find(
    (entry) =>
      isError(entry) &&
      entry.file === at.file &&
      entry.line === at.line &&
      entry.message.startsWith(objectLabel(source.object)),
  );
}

/**
 * Returns a closed exit along each part of a map's edge that touches a broken map in a world. They have
 * negative IDs, since they are not objects.
 */
function closedEdges(
  { worlds, canonicalPaths }: LoadedMaps,
  broken: BrokenMaps,
  path: string,
  { scale, terrain: { columns, rows } }: Level,
  hero: BodySize,
): Exit[] {
  const [cellWidth, cellHeight] = [scale.tileWidth / 2, scale.tileHeight / 2];
  const edges = worlds.flatMap((world) => {
    const own = world.find((entry) => canonicalPaths.get(entry.path) === path);
    return world.flatMap((entry) => {
      const map = canonicalPaths.get(entry.path) ?? entry.path;
      const problem = broken.get(map);
      if (own === undefined || problem === undefined) return [];
      // A world need not record sizes. The broken map is then taken to be as large as this one.
      const other: Body = {
        cellX: Math.round((entry.x - own.x - scale.originX) / cellWidth),
        cellY: Math.round((entry.y - own.y - scale.originY) / cellHeight),
        widthCells: Math.round(entry.width / cellWidth) || columns,
        heightCells: Math.round(entry.height / cellHeight) || rows,
      };
      const isBeside = overlaps(other, -1, 0, columns + 2, rows);
      const isAboveOrBelow = overlaps(other, 0, -1, columns, rows + 2);
      // Maps that overlap, as the floors of a house may, have no edge between them.
      if (isBeside === isAboveOrBelow) return [];
      // The area reaches into this map as far as the centre of a hero who stands at the edge.
      const reachX = isBeside ? Math.ceil(hero.widthCells / 2) : 0;
      const reachY = isBeside ? 0 : Math.ceil(hero.heightCells / 2);
      return [
        {
          cellX: other.cellX - reachX,
          cellY: other.cellY - reachY,
          widthCells: other.widthCells + 2 * reachX,
          heightCells: other.heightCells + 2 * reachY,
          to: closedDestination(map, problem),
        },
      ];
    });
  });
  return edges.map((edge, index) => ({ ...edge, id: -1 - index }));
}

/** Builds the levels of `loaded.maps`, which holds no broken map, and closes each way that leads to one. */
export function linkAroundBrokenMaps(
  loaded: LoadedMaps,
  broken: BrokenMaps,
  hero: BodySize,
  diagnostics: Diagnostic[],
): Map<string, Level> {
  const found: Diagnostic[] = [];
  const levels = linkLevels(loaded, hero, found);
  for (const diagnostic of asWarnings(found)) diagnostics.push(diagnostic);
  for (const [path, level] of levels) {
    const closedExits = loaded.maps.get(path)!.exits.flatMap((exit): Exit[] => {
      const { id } = exit.source.object;
      if (level.exits.some((linked) => linked.id === id)) return [];
      const map = exit.map ? (loaded.canonicalPaths.get(exit.map.path) ?? exit.map.path) : path;
      const problem = broken.get(map) ?? linkErrorOf(exit, found);
      return problem ? [{ id, ...exit.area, to: closedDestination(map, problem) }] : [];
    });
    const exits = [...level.exits, ...closedExits, ...closedEdges(loaded, broken, path, level, hero)];
    levels.set(path, { ...level, exits });
  }
  return levels;
}
