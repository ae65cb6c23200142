// What one load of a game leaves for the next, so that what is unchanged is not read, checked or compiled again.

import { distance } from 'fastest-levenshtein';
import { hasError } from '../../diagnostics/diagnostic.ts';
import { foldName } from '../../script/source.ts';
import { versionOf, type TrackedFiles } from '../file-facts.ts';
import type { MapSummary } from '../indexing/map-summary.ts';
import type { BodySize } from '../maps/object-bodies.ts';
import type { CachedScript } from './cached-scripts.ts';
import { hasAnyName, type ChangedName, type Signatures } from './signatures.ts';

/** A load changes it in place. Its maps and scripts were all checked against its signatures. */
export interface LoadCache {
  signatures: Signatures;
  /** By the path of the script file. */
  scripts: ReadonlyMap<string, CachedScript>;
  /** By the path of the map. */
  readonly maps: Map<string, MapSummary>;
  /** Goes up with each change. */
  revision: number;
}

/** A class that is further than this from an unknown one is never suggested in its place. */
const MAX_TYPO_EDITS = 2;

export function createLoadCache(): LoadCache {
  return { signatures: new Map(), scripts: new Map(), maps: new Map(), revision: 0 };
}

function dependsOn({ diagnostics, built }: MapSummary, changed: readonly ChangedName[]): boolean {
  if (built === undefined) return false;
  // A message may suggest any name of the game.
  if (hasError(built.references.diagnostics) || diagnostics.length > 0) return true;
  const isNear = ({ kind, name }: ChangedName): boolean =>
    kind === 'class' &&
    built.unknownClasses.some((other) => distance(foldName(other), name) <= MAX_TYPO_EDITS);
  return (
    changed.some(isNear) || hasAnyName({ has: (word) => ` ${built.words} `.includes(` ${word} `) }, changed)
  );
}

/** Forgets the maps that a change of these names may affect. */
export function dropDependentMaps({ maps }: LoadCache, allChanged: readonly ChangedName[]): void {
  const changed = allChanged.filter(({ kind }) => kind !== 'effects');
  if (changed.length === 0) return;
  for (const [path, summary] of maps) if (dependsOn(summary, changed)) maps.delete(path);
}

/** Returns whether loading the map again would give this summary. If so, its files count as used. */
export async function reuseSummary(
  summary: MapSummary,
  files: TrackedFiles,
  project: string | undefined,
  hero: BodySize | undefined,
): Promise<boolean> {
  const { built } = summary;
  const size = hero ?? built?.hero.size;
  if (summary.project !== project) return false;
  if (
    built &&
    (built.checkedFor.widthCells !== size!.widthCells || built.checkedFor.heightCells !== size!.heightCells)
  )
    return false;
  const uses = await Promise.all(summary.files.map(([asked]) => files.inspect(asked)));
  if (uses.some((use, n) => versionOf(use) !== summary.files[n]![1])) return false;
  uses.forEach(files.record);
  return true;
}
