// Walks a copy of an actor toward a goal, by the steps that a chasing enemy takes.

import { createWorlds } from '../combat/elevation.ts';
import type { Entity } from '../combat/entity.ts';
import type { Direction } from '../geometry/directions.ts';
import { setCell, type Body } from '../world/actor.ts';
import { MAX_PATH_CELLS } from '../world/distance-field.ts';
import { findDetour, nextStep } from '../world/paths.ts';
import { advanceStep, DIAGONAL_STEP, tryStep } from '../world/steps.ts';
import type { World } from '../world/world.ts';
import { presentEvents, resolveActor } from './actors.ts';
import { checkObject } from './checks.ts';
import { checkBody, createAbsentHero } from './entities.ts';
import { stateOf, type GridState } from './grid.ts';
import type { ActorRef, Cell, Grid } from './types.ts';

/** What `findPath` returns. */
export interface Path {
  /** Whether the walker ends on the goal, or next to it if there is no room on it. */
  readonly arrived: boolean;
  /** The walker's top-left cell after each step. With no way through, it goes as near as it can. */
  readonly cells: readonly Cell[];
}

/** Detours could repeat for ever. */
const MAX_STEPS = 4 * MAX_PATH_CELLS;

/** Returns a world with caches of its own, in which the walker can move without changing the grid. */
function createWalkWorld(state: GridState, walker: Entity): World<Entity> {
  const [ground, ...upper] = state.worlds.map(({ terrain }) => terrain);
  const others = presentEvents(state).filter(({ id }) => id !== walker.id);
  const map = { terrain: { ...ground!, upper }, side: false };
  return walker.role === 'hero'
    ? createWorlds(map, walker, others)[0]!
    : createWorlds(map, state.hero ?? createAbsentHero(), [...others, walker])[0]!;
}

/** A walker goes to the side of an actor, and never to its corner, so a goal with no ID stays a plain body. */
function resolveGoal(state: GridState, goal: ActorRef): Body {
  const label = 'findPath: goal';
  return typeof goal === 'object' && checkObject(label, goal).id === undefined
    ? checkBody(label, state, goal)
    : resolveActor(label, state, goal);
}

/** Returns the way that a walker would take to a goal if nobody else moved. It may use ramps. */
export function findPath(grid: Grid, walker: ActorRef, goal: ActorRef): Path {
  const state = stateOf('findPath', grid);
  const actor = { ...resolveActor('findPath: walker', state, walker) };
  const target = resolveGoal(state, goal);
  if (state.isSideView) throw new Error('findPath: this grid is in side view, which has no pathfinding.');
  setCell(actor, actor.cellX, actor.cellY);
  const world = createWalkWorld(state, actor);
  const cells: Cell[] = [];
  let detour: Direction[] = [];
  while (cells.length < MAX_STEPS) {
    let step = detour.pop() ?? nextStep(world, actor, target);
    if (step === 'blocked') {
      detour = findDetour(world, actor, target);
      step = detour.pop() ?? 'stuck';
    }
    if (typeof step === 'string') return { arrived: step === 'arrived', cells };
    if (!tryStep(world, actor, step.x, step.y)) break;
    advanceStep(world, actor, DIAGONAL_STEP);
    cells.push([actor.cellX, actor.cellY]);
  }
  return { arrived: false, cells };
}
