// Commands that walk, turn and place actors. `arena.side` is true on a side-view map.

import { stepLeavesRoom } from '../../combat/enemies/rooms.ts';
import type { Entity } from '../../combat/entity.ts';
import { angle } from '../../geometry/angles.ts';
import { directionOf, facingToward, FOUR_DIRECTIONS, type Direction } from '../../geometry/directions.ts';
import type { WAIT } from '../../script/program.ts';
import { REARRANGES, WAITS, type Command } from '../../script/vocabulary.ts';
import { HERO_ID, middleOf, type Body } from '../../world/actor.ts';
import { MAX_PATH_CELLS } from '../../world/distance-field.ts';
import { MAX_ELEVATION } from '../../world/floors.ts';
import { findDetour, nextStep } from '../../world/paths.ts';
import { randomBetween } from '../../world/random.ts';
import { CELL_PX, MILLI } from '../../world/units.ts';
import { checkArgument, command, optional, query, ranged, required, WHO } from '../declare.ts';
import { vectorOfDirection } from '../directions.ts';
import { bodyAt, bodyOnMap } from '../spots.ts';
import { findAnyEntity, findLiveEntity, type Story } from '../story.ts';
import {
  BLOCKED_TIMEOUT_TICKS,
  canWalk,
  isWayClear,
  placeActor,
  walk,
  WALK_MEMO_LENGTH,
  type WalkPlan,
} from '../walking.ts';
import { checkElevation, ELEVATION, elevationOfSpot } from './elevations.ts';

const CELLS = optional('cells', 'int', 1);
const PROBED_CELLS = ranged(CELLS, 0, MAX_PATH_CELLS, 'The count of cells');
/** In the memo of `move_to`, the goal's level comes after the walk's own entries, and then any detour. */
const DETOUR_START = WALK_MEMO_LENGTH + 1;
/** Every walking command waits, and returns whether the actor arrived. */
const WALK_DECLARATION = { returns: 'bool', effects: WAITS } as const;

/**
 * Plans steps straight towards the target (`sign` is 1) or away from it (−1). If that direction is blocked,
 * the plan tries each axis.
 */
function planRelativeTo(story: Story, target: number, sign: number): WalkPlan {
  return (walker) => {
    const other = findLiveEntity(story, target);
    if (other === undefined) return false;
    const dx = sign * (other.x - walker.x);
    const dy = story.battle.arena.side && walker.role !== 'prop' ? 0 : sign * (other.y - walker.y);
    if (dx === 0 && dy === 0 && sign > 0) return false;
    const axes = [
      { x: Math.sign(dx), y: 0 },
      { x: 0, y: Math.sign(dy) },
    ].filter(({ x, y }) => x !== 0 || y !== 0);
    const candidates = [
      directionOf(angle(dx, dy)),
      ...(Math.abs(dy) > Math.abs(dx) ? axes.toReversed() : axes),
    ].filter(({ x, y }) => sign > 0 || !stepLeavesRoom(story.battle, walker, x, y));
    return candidates.find((direction) => canWalk(story, walker, direction)) ?? candidates[0] ?? 'blocked';
  };
}

/**
 * Side view has no pathfinding: a prop heads straight for the goal, and any other actor moves only sideways.
 * Returns true on arrival.
 */
function directionToGoal(walker: Entity, goal: Body): Direction | true {
  const toward = (gap: number): number => (Math.abs(gap) > (CELL_PX * MILLI) / 2 ? Math.sign(gap) : 0);
  const x = toward(middleOf(goal.cellX, goal.widthCells) - walker.x);
  const y = walker.role === 'prop' ? toward(middleOf(goal.cellY, goal.heightCells) - walker.y) : 0;
  return (x === 0 && y === 0) || { x, y };
}

function moveTo(story: Story, spot: number, actorId: number, level: number | null): boolean | typeof WAIT {
  const { world, arena } = story.battle;
  const { memo } = story;
  // Detours could repeat forever, so the number of steps is limited.
  return walk(story, actorId, 4 * MAX_PATH_CELLS, BLOCKED_TIMEOUT_TICKS, (walker) => {
    const elevation = (memo[WALK_MEMO_LENGTH] ??=
      level === null ? elevationOfSpot(story, spot, walker) : checkElevation(story, level));
    const goal = { ...bodyAt(spot, walker), elevation: Math.min(elevation, story.battle.worlds.length - 1) };
    if (arena.side) return directionToGoal(walker, goal);
    const detourStep = memo.length > DETOUR_START ? FOUR_DIRECTIONS[memo.pop()!]! : undefined;
    if (detourStep && canWalk(story, walker, detourStep)) return detourStep;
    memo.length = DETOUR_START;
    const step = nextStep(world, walker, goal);
    // The plan returns true on arrival, false if there is no path, and otherwise the direction.
    if (step !== 'blocked') return step === 'arrived' || (step !== 'stuck' && step);
    memo.push(...findDetour(world, walker, goal).map((direction) => FOUR_DIRECTIONS.indexOf(direction)));
    return step;
  });
}

function turn(story: Story, actorId: number, dx: number, dy: number): void {
  const actor = findAnyEntity(story, actorId);
  if (actor)
    actor.facing = facingToward(actor.facing, dx, story.battle.arena.side && actor.role !== 'prop' ? 0 : dy);
}

export const MOVE_COMMANDS: readonly Command[] = [
  command(
    'step',
    {
      help: 'Walks a number of cells in a direction, and returns whether the actor got there. If blocked, it waits for the way to clear, or with `skip` goes on to the next line. While the hero is held, it waits for one second at most.',
      takes: [required('direction', 'direction'), CELLS, optional('skip', 'bool', false), WHO],
      ...WALK_DECLARATION,
    },
    (story, direction, cells, skip, actorId) =>
      walk(story, actorId, cells, skip ? 0 : Infinity, () => vectorOfDirection(direction)),
  ),
  query(
    'can_step',
    {
      help: 'Whether the way is clear for the actor to walk a number of cells in a direction.',
      takes: [required('direction', 'direction'), PROBED_CELLS, WHO],
      returns: 'bool',
    },
    (story, direction, cells, actorId) => {
      const walker = findLiveEntity(story, actorId);
      if (walker === undefined) return false;
      story.budget -= checkArgument(PROBED_CELLS, cells);
      return isWayClear(story, walker, vectorOfDirection(direction), cells);
    },
  ),
  command(
    'step_toward',
    {
      help: 'Walks straight towards the target. If blocked, the script goes on to the next line.',
      takes: [optional('target', 'actor', HERO_ID), CELLS, WHO],
      ...WALK_DECLARATION,
    },
    (story, target, cells, actorId) => walk(story, actorId, cells, 0, planRelativeTo(story, target, 1)),
  ),
  command(
    'step_away',
    {
      help: 'Walks straight away from the target. If blocked, the script goes on to the next line.',
      takes: [optional('target', 'actor', HERO_ID), CELLS, WHO],
      ...WALK_DECLARATION,
    },
    (story, target, cells, actorId) => walk(story, actorId, cells, 0, planRelativeTo(story, target, -1)),
  ),
  command(
    'step_random',
    {
      help: 'Walks up, down, left or right, chosen at random. If blocked, the script goes on to the next line.',
      takes: [CELLS, WHO],
      ...WALK_DECLARATION,
    },
    (story, cells, actorId) =>
      walk(story, actorId, cells, 0, (walker) => {
        const { arena, state } = story.battle;
        // The direction is chosen once, and kept in the memo for the rest of the walk.
        const chosen = (story.memo[WALK_MEMO_LENGTH] ??= randomBetween(state.random, 0, 3));
        // In side view, `& 2` leaves only the indexes of right (0) and left (2).
        const direction = FOUR_DIRECTIONS[arena.side ? chosen & 2 : chosen]!;
        return stepLeavesRoom(story.battle, walker, direction.x, direction.y) ? 'blocked' : direction;
      }),
  ),
  command(
    'move_to',
    {
      help: 'Walks to a spot, or next to it, finding a path around walls and actors. Returns false if there is no path, or if the actor stays blocked for a second.',
      takes: [required('spot', 'spot'), WHO, ELEVATION],
      ...WALK_DECLARATION,
    },
    moveTo,
  ),
  command(
    'face',
    { help: 'Turns the actor to face a direction.', takes: [required('direction', 'direction'), WHO] },
    (story, direction, actorId) =>
      turn(story, actorId, vectorOfDirection(direction).x, vectorOfDirection(direction).y),
  ),
  command(
    'face_toward',
    { help: 'Turns the actor to face a spot or another actor.', takes: [required('spot', 'spot'), WHO] },
    (story, spot, actorId) => {
      const actor = findAnyEntity(story, actorId);
      const goal = actor && bodyAt(spot, actor);
      if (goal) turn(story, actorId, goal.cellX - actor.cellX, goal.cellY - actor.cellY);
    },
  ),
  command(
    'place',
    {
      help: 'Moves the actor to a spot instantly. The hero and enemies go to the nearest open ground.',
      takes: [required('spot', 'spot'), WHO, ELEVATION],
      effects: REARRANGES,
    },
    (story, spot, actorId, level) => {
      const actor = findAnyEntity(story, actorId);
      if (actor === undefined) return;
      const elevation = level === null ? elevationOfSpot(story, spot, actor) : checkElevation(story, level);
      placeActor(story, actor, { ...bodyOnMap(story.battle.world.terrain, spot, actor), elevation });
    },
  ),
  query(
    'elevation',
    {
      help: 'The [height level](heights.md) that the actor is on. The ground is 0.',
      takes: [WHO],
      returns: 'int',
    },
    (story, actorId) => findAnyEntity(story, actorId)?.elevation ?? 0,
  ),
  command(
    'set_elevation',
    {
      help: 'The same as `who.elevation = …`. The hero or an enemy goes to the nearest open ground there, and drops again if that level has no floor.',
      takes: [
        required('who', 'actor'),
        ranged(required('elevation', 'int'), 0, MAX_ELEVATION, 'The elevation'),
      ],
      effects: REARRANGES,
    },
    (story, actorId, elevation) => {
      const actor = findAnyEntity(story, actorId);
      checkElevation(story, elevation);
      if (actor && actor.elevation !== elevation) placeActor(story, actor, { ...actor, elevation });
    },
  ),
];
