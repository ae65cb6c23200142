// Draws a grid as text, one character to a cell.

import type { Entity } from '../combat/entity.ts';
import { rectanglesOf } from '../world/actor.ts';
import { fineCellAt, LADDER } from '../world/fine-cells.ts';
import { NO_FLOOR, RAMP, type FloorTerrain } from '../world/floors.ts';
import { flagsAt, LOW, ONE_WAY, onMap, tagAt, WALL } from '../world/terrain.ts';
import { presentEvents } from './actors.ts';
import { checkCell, refuse } from './checks.ts';
import { stateOf, type GridState } from './grid.ts';
import type { Cell, Grid } from './types.ts';

/** The cells to mark in a drawing: the result of a probe, or a list. */
export type Marks = { readonly cells: readonly Cell[] } | readonly Cell[];

const HERO_SYMBOLS = { right: '>', left: '<', up: '^', down: 'v' };

function groundSymbol(terrain: FloorTerrain, x: number, y: number): string {
  const [flags, tag] = [flagsAt(terrain, x, y), tagAt(terrain, x, y)];
  const floor = terrain.floor?.[y * terrain.columns + x];
  if (flags & WALL) return '#';
  if (floor === NO_FLOOR) return '-';
  if (flags & LOW) return '~';
  if (fineCellAt(terrain, x, y)?.some((pixel) => pixel & LADDER)) return '|';
  if (flags & ONE_WAY) return '=';
  if (floor === RAMP) return '+';
  return tag === 0 ? '.' : tag <= 9 ? String(tag) : '?';
}

function actorSymbol({ nameOf }: GridState, actor: Entity): string {
  if (actor.role === 'hero') return HERO_SYMBOLS[actor.facing];
  const letter = /^[a-z]/i.exec(nameOf(actor))?.[0] ?? 'e';
  return actor.role === 'enemy' ? letter.toLowerCase() : letter.toUpperCase();
}

/** `caller` is the name of the public function, for an error message. */
export function drawState(caller: string, state: GridState, marks: Marks): string {
  const { terrain } = state.worlds[state.elevation]!;
  const marked: unknown = Array.isArray(marks) ? marks : Reflect.get(Object(marks) as object, 'cells');
  if (!Array.isArray(marked)) refuse(`${caller}: marks`, marks, "a probe's result or a list of cells");
  const rows = Array.from({ length: terrain.rows }, (_row, y) =>
    Array.from({ length: terrain.columns }, (_cell, x) => groundSymbol(terrain, x, y)),
  );
  for (const [n, cell] of marked.entries()) {
    const [x, y] = checkCell(`${caller}: marks[${n}]`, cell);
    if (onMap(terrain, x, y)) rows[y]![x] = flagsAt(terrain, x, y) & WALL ? '%' : '*';
  }
  // The lowest ID is drawn last, so it is on top.
  for (const actor of [state.hero ?? [], presentEvents(state)].flat().toReversed()) {
    if (actor.elevation !== state.elevation) continue;
    for (const { cellX, cellY, widthCells, heightCells } of rectanglesOf(actor))
      for (const row of rows.slice(Math.max(0, cellY), Math.max(0, cellY + heightCells)))
        row.fill(actorSymbol(state, actor), Math.max(0, cellX), Math.max(0, cellX + widthCells));
  }
  return rows.map((row) => row.join('')).join('\n');
}

/**
 * Draws a grid as lines of text with one character to a cell, for a snapshot or a failure message. A marked cell
 * is `*`, or `%` on a wall, unless an actor stands on it.
 */
export function drawGrid(grid: Grid, marks: Marks = []): string {
  return drawState('drawGrid', stateOf('drawGrid', grid), marks);
}
