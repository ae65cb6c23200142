// Lets a game be played although some of its maps have errors. Those maps are left out, and the exits and world
// edges that lead to them are closed: see game/closed-exits.ts.

import { warning, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import type { ClosedDestination, MapProblem } from '../../game/closed-exits.ts';
import type { Exit } from '../../game/game.ts';
import type { WorldMap } from '../../tiled/model.ts';
import { overlaps, type Body } from '../../world/actor.ts';
import type { BuiltSummary } from './map-summary.ts';
import type { BodySize } from '../maps/object-bodies.ts';

/** A map of a Tiled world, by its canonical path. A broken or missing one has no summary. */
export interface WorldMember {
  readonly map: string;
  readonly entry: WorldMap;
  readonly built: BuiltSummary | undefined;
}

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

export function closedDestination(map: string, { file, line, message }: MapProblem): ClosedDestination {
  return { map, cellX: 0, cellY: 0, problem: { file, line, message } };
}

/** Returns a closed exit along each part of a map's edge that touches a broken map of a world. */
export function closedEdges(
  members: readonly WorldMember[],
  { entry: own, built }: WorldMember,
  broken: BrokenMaps,
  hero: BodySize,
): Omit<Exit, 'id'>[] {
  const { columns, rows, description } = built!;
  const { scale } = description;
  const [cellWidth, cellHeight] = [scale.tileWidth / 2, scale.tileHeight / 2];
  return members.flatMap(({ map, entry }) => {
    const problem = broken.get(map);
    if (problem === undefined) return [];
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
}
