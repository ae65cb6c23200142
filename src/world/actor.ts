// What movement and probes need to know about an actor, and tests on rectangles of cells.

import type { Facing } from '../geometry/directions.ts';
import { CELL_PX, MILLI } from './units.ts';

export const HERO_ID = 0;
/** The ID that a probe returns when it finds no event. */
export const NO_EVENT = -1;

export interface Cell {
  readonly cellX: number;
  readonly cellY: number;
}

/** A rectangle of cells. `cellX` and `cellY` are its top-left cell. */
export interface Body extends Cell {
  readonly widthCells: number;
  readonly heightCells: number;
  /**
   * For an event, an exit or a room that is drawn in another shape, the parts of the rectangle that it fills.
   * They are measured from its top-left cell.
   */
  readonly parts?: readonly Body[] | undefined;
  /** The height level, for a body that is on a particular one. */
  readonly elevation?: number | undefined;
}

/** The hero or an event, with only the fields that movement and probes use. */
export interface Actor extends Body {
  readonly id: number;
  /** The body's top-left cell. It changes when a step starts. */
  cellX: number;
  cellY: number;
  /** The top-left cell that the current step started from. At rest it equals `cellX` and `cellY`. */
  fromX: number;
  fromY: number;
  /** The distance to the end of the current step, in thousandths of a pixel. It is 0 at rest. */
  stepLeft: number;
  /** The body's centre, in thousandths of a pixel. During a step it moves gradually toward the new cells. */
  x: number;
  y: number;
  /** The centre as it was a tick ago. */
  lastX: number;
  lastY: number;
  facing: Facing;
  /** The height level that it is on: 0 for the ground. Actors on different levels do not meet. */
  elevation: number;
  /** How far its hit shape reaches from its centre, in pixels. */
  readonly extent: number;
  /** The size of the box that collides with walls and events in side view. */
  readonly widthPx: number;
  readonly heightPx: number;
  /** Enemies and the hero walk through each other. Pathfinding goes round props. */
  readonly role: 'hero' | 'enemy' | 'prop';
  /** Whether other actors can walk through it. */
  through: boolean;
  /** Whether it blocks sight, bullets and melee. Remove the actor from the grid before changing this. */
  solid: boolean;
  /** Present on a prop that falls in side view. */
  readonly falls?: true;
}

/**
 * Does a binary search of a list that is sorted by ID. IDs often have no gaps, so the first index that it
 * tries is the one that the item would then have.
 */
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

/** Returns the middle of a row or column of cells, in thousandths of a pixel. */
export function middleOf(firstCell: number, lengthCells: number): number {
  return (firstCell * CELL_PX + (lengthCells * CELL_PX) / 2) * MILLI;
}

/** Puts an actor at rest on a top-left cell. It must not be in a world's grid at the time. */
export function setCell(actor: Actor, cellX: number, cellY: number): void {
  actor.cellX = actor.fromX = cellX;
  actor.cellY = actor.fromY = cellY;
  actor.x = actor.lastX = middleOf(cellX, actor.widthCells);
  actor.y = actor.lastY = middleOf(cellY, actor.heightCells);
  actor.stepLeft = 0;
}

/** Whether a body overlaps a rectangle of cells. */
export function overlaps(actor: Body, left: number, top: number, width: number, height: number): boolean {
  return (
    actor.cellX < left + width &&
    left < actor.cellX + actor.widthCells &&
    actor.cellY < top + height &&
    top < actor.cellY + actor.heightCells &&
    (actor.parts === undefined ||
      anyOverlaps(actor.parts, left - actor.cellX, top - actor.cellY, width, height))
  );
}

function anyOverlaps(
  parts: readonly Body[],
  left: number,
  top: number,
  width: number,
  height: number,
): boolean {
  for (const part of parts) if (overlaps(part, left, top, width, height)) return true;
  return false;
}

/** Whether `body`, moved by (`dx`, `dy`) cells, overlaps `other`. */
export function bodiesOverlap(body: Body, other: Body, dx = 0, dy = 0): boolean {
  if (body.parts === undefined)
    return overlaps(other, body.cellX + dx, body.cellY + dy, body.widthCells, body.heightCells);
  for (const part of body.parts)
    if (bodiesOverlap(part, other, body.cellX + dx, body.cellY + dy)) return true;
  return false;
}

/** Whether `other` overlaps the rectangle of `body` when that is grown by `cells` on every side. */
export function isWithin(body: Body, cells: number, other: Body): boolean {
  return overlaps(
    other,
    body.cellX - cells,
    body.cellY - cells,
    body.widthCells + 2 * cells,
    body.heightCells + 2 * cells,
  );
}

/** Returns the rectangles of the map that a body fills. */
export function rectanglesOf(body: Body): readonly Body[] {
  return (
    body.parts?.map((part) => ({
      ...part,
      cellX: body.cellX + part.cellX,
      cellY: body.cellY + part.cellY,
    })) ?? [body]
  );
}

/** Whether a rectangle, in thousandths of a pixel, overlaps a body or touches its edge. */
export function touchesCells(body: Body, left: number, top: number, right: number, bottom: number): boolean {
  const cellSize = CELL_PX * MILLI;
  const cellX = Math.ceil(left / cellSize) - 1;
  const cellY = Math.ceil(top / cellSize) - 1;
  return overlaps(
    body,
    cellX,
    cellY,
    Math.floor(right / cellSize) + 1 - cellX,
    Math.floor(bottom / cellSize) + 1 - cellY,
  );
}

/** Whether a body is on an actor's level. A body that names no level is on every one. */
export function sharesLevel(actor: Actor, { elevation = actor.elevation }: Body): boolean {
  return elevation === actor.elevation;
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

/** Whether `obstacle` blocks `walker`. A prop that others can walk through also walks through them. */
export function obstructs(obstacle: Actor, walker: Actor): boolean {
  if (obstacle.through || (walker.through && walker.role === 'prop')) return false;
  // The hero and an enemy pass through each other, unless the enemy is solid.
  if (obstacle.role === 'hero') return !walker.through && (walker.role === 'prop' || walker.solid);
  return obstacle.role === 'prop' || obstacle.solid || walker.role !== 'hero';
}
