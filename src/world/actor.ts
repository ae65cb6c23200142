import type { Facing } from '../geometry/directions.ts';
import { CELL_PX, MILLI } from './units.ts';

export const HERO_ID = 0;
export const NO_EVENT = -1;

export interface Cell {
  readonly cellX: number;
  readonly cellY: number;
}

/** A rectangle of cells, by its top-left one. */
export interface Body extends Cell {
  readonly widthCells: number;
  readonly heightCells: number;
}

/** The hero or an event, as far as movement and probes care. */
export interface Actor extends Body {
  readonly id: number;
  /** The body's top-left cell. It changes when a step starts. */
  cellX: number;
  cellY: number;
  /** The top-left cell that the step is leaving; the same as `cellX` and `cellY` at rest. */
  fromX: number;
  fromY: number;
  /** Thousandths of a pixel to the end of the step; 0 at rest. */
  stepLeft: number;
  /** The body's centre in thousandths of a pixel. It travels after the cells. */
  x: number;
  y: number;
  /** The centre as it was a tick ago. */
  lastX: number;
  lastY: number;
  facing: Facing;
  /** How far its hit shape reaches from its centre, in pixels. */
  readonly extent: number;
  /** Its solid box in side view. */
  readonly widthPx: number;
  readonly heightPx: number;
  /** Enemies and the hero walk through each other, and paths go round props. */
  readonly role: 'hero' | 'enemy' | 'prop';
  /** Others may walk over it. */
  through: boolean;
  /** It is a wall to sight, bullets and melee. This may change only while it is out of the grid. */
  solid: boolean;
}

/** In a list that is in ID order. IDs often have no gaps, so it looks first where that would put one. */
export function findById<Item extends { readonly id: number }>(
  list: readonly Item[],
  id: number,
): Item | undefined {
  if (list.length === 0) return undefined;
  let low = 0;
  let high = Math.min(list.length - 1, id - list[0]!.id);
  for (let middle = high; low <= high; middle = (low + high) >> 1) {
    const item = list[middle]!;
    if (item.id === id) return item;
    if (item.id < id) low = middle + 1;
    else high = middle - 1;
  }
  return undefined;
}

/** The middle of a run of cells, in thousandths of a pixel. */
export function middleOf(firstCell: number, lengthCells: number): number {
  return (firstCell * CELL_PX + (lengthCells * CELL_PX) / 2) * MILLI;
}

/** Whether the actor's cells meet a rectangle of cells. */
export function overlaps(actor: Body, left: number, top: number, width: number, height: number): boolean {
  return (
    actor.cellX < left + width &&
    left < actor.cellX + actor.widthCells &&
    actor.cellY < top + height &&
    top < actor.cellY + actor.heightCells
  );
}

export function covers(actor: Body, cellX: number, cellY: number): boolean {
  return overlaps(actor, cellX, cellY, 1, 1);
}

/** Whether the cell is one that the actor is entering or one that it is leaving. */
export function coversOrLeaves(actor: Actor, cellX: number, cellY: number): boolean {
  return (
    covers(actor, cellX, cellY) ||
    covers(actor, cellX + actor.cellX - actor.fromX, cellY + actor.cellY - actor.fromY)
  );
}

/** Whether one actor stands in another's way. An event that others may walk over walks over them too. */
export function obstructs(one: Actor, walker: Actor): boolean {
  if (one.through || (walker.through && walker.role === 'prop')) return false;
  if (one.role === 'hero') return !walker.through && (walker.role === 'prop' || walker.solid);
  return one.role === 'prop' || one.solid || walker.role !== 'hero';
}
