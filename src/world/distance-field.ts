// Walking distances to a goal, round walls and props. A field depends on nothing but the terrain,
// the props, the goal and the walker's size, so every enemy that chases the hero shares one.

import { FOUR_WAYS } from '../geometry/directions.ts';
import type { Actor, Body } from './actor.ts';
import { anyEventIn } from './probes.ts';
import { groundAllows } from './steps.ts';
import { isWalkable, onMap } from './terrain.ts';
import type { DistanceField, World } from './world.ts';

/** A goal that is more steps away than this counts as out of reach, which bounds a search on a huge map. */
export const LONGEST_PATH_CELLS = 256;
export const OUT_OF_REACH = LONGEST_PATH_CELLS + 1;

const MOST_FIELDS = 512;
const PAGE_SHIFT = 5;
const PAGE_MASK = (1 << PAGE_SHIFT) - 1;

function pageKey(x: number, y: number): number {
  return ((y >> PAGE_SHIFT) << 15) | (x >> PAGE_SHIFT);
}

function indexInPage(x: number, y: number): number {
  return ((y & PAGE_MASK) << PAGE_SHIFT) | (x & PAGE_MASK);
}

/** The distance from a top-left cell, if the search has come so far. */
export function knownDistance(field: DistanceField, x: number, y: number): number {
  const entry = field.pages.get(pageKey(x, y))?.[indexInPage(x, y)] ?? 0;
  return entry === 0 ? OUT_OF_REACH : entry - 1;
}

function reach(field: DistanceField, x: number, y: number): void {
  let page = field.pages.get(pageKey(x, y));
  if (page === undefined) field.pages.set(pageKey(x, y), (page = new Uint16Array(1 << (2 * PAGE_SHIFT))));
  page[indexInPage(x, y)] = field.depth + 1;
  field.frontier.push(x, y);
}

function standsInTheWay(event: Actor, walker: Body): boolean {
  return event.role === 'prop' && !event.through && event !== walker;
}

function freeOfProps(world: World, walker: Body, x: number, y: number): boolean {
  return !anyEventIn(world, x, y, walker.widthCells, walker.heightCells, walker, standsInTheWay);
}

function startField(world: World, walker: Body, goal: Body): DistanceField {
  const field: DistanceField = { pages: new Map(), frontier: [], depth: 0 };
  const { widthCells, heightCells } = walker;
  const fits = (x: number, y: number): boolean =>
    isWalkable(world.terrain, x, y, widthCells, heightCells) && freeOfProps(world, walker, x, y);
  const centredX = goal.cellX + ((goal.widthCells - widthCells) >> 1);
  const centredY = goal.cellY + ((goal.heightCells - heightCells) >> 1);
  if (fits(centredX, centredY)) {
    reach(field, centredX, centredY);
    return field;
  }
  // Where the walker cannot stand on the goal, any place that touches it will do.
  for (let y = goal.cellY - heightCells; y <= goal.cellY + goal.heightCells; y++) {
    for (let x = goal.cellX - widthCells; x <= goal.cellX + goal.widthCells; x++) {
      if (fits(x, y)) reach(field, x, y);
    }
  }
  return field;
}

function widen(world: World, field: DistanceField, walker: Body): void {
  const places = field.frontier;
  field.frontier = [];
  field.depth += 1;
  for (let i = 0; i < places.length; i += 2) {
    for (const way of FOUR_WAYS) {
      const x = places[i]! + way.x;
      const y = places[i + 1]! + way.y;
      if (!onMap(world.terrain, x, y) || knownDistance(field, x, y) !== OUT_OF_REACH) continue;
      if (groundAllows(world.terrain, walker, x, y, -way.x, -way.y) && freeOfProps(world, walker, x, y)) {
        reach(field, x, y);
      }
    }
  }
}

/**
 * The field of a goal, complete for every place that is no farther from it than the walker.
 * Whether farther places are known depends on who asked before, so no decision may rest on them.
 */
export function fieldToward(world: World, walker: Body & Partial<Actor>, goal: Body): DistanceField {
  // A prop is not in its own way, so it cannot share a field.
  const key = `${walker.role === 'prop' ? walker.id : ''},${goal.cellX},${goal.cellY},${goal.widthCells},${goal.heightCells},${walker.widthCells},${walker.heightCells}`;
  let field = world.fields.get(key);
  if (field === undefined) {
    if (world.fields.size >= MOST_FIELDS) world.fields.delete(world.fields.keys().next().value!);
    world.fields.set(key, (field = startField(world, walker, goal)));
  }
  while (
    field.frontier.length > 0 &&
    field.depth < LONGEST_PATH_CELLS &&
    knownDistance(field, walker.cellX, walker.cellY) === OUT_OF_REACH
  ) {
    widen(world, field, walker);
  }
  return field;
}
