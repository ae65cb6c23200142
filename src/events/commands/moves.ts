import type { Entity } from '../../combat/entity.ts';
import { angle } from '../../geometry/angles.ts';
import { directionOf, facingToward, FOUR_WAYS, type Direction } from '../../geometry/directions.ts';
import { WAITS, type Command, type WAIT } from '../../script/vocabulary.ts';
import { HERO_ID, middleOf, type Body } from '../../world/actor.ts';
import { LONGEST_PATH_CELLS } from '../../world/distance-field.ts';
import { detour, nextStep } from '../../world/paths.ts';
import { randomBetween } from '../../world/random.ts';
import { CELL_PX, MILLI } from '../../world/units.ts';
import { command, optional, required, WHO } from '../declare.ts';
import { wayOf } from '../directions.ts';
import { bodyAt, bodyOnMap } from '../spots.ts';
import { bodyOf, present, type Story } from '../story.ts';
import { canGo, PATIENCE_TICKS, putDown, walk, WALK_MEMO_LENGTH, type Plan } from '../walking.ts';

const CELLS = optional('cells', 'int', 1);
const WALKS = { returns: 'bool', effects: WAITS } as const;

/** The way straight at the target or away from it, or if that is blocked, along either axis. */
function wayRegarding(story: Story, target: number, sign: number): Plan {
  return (walker) => {
    const other = present(story, target);
    if (other === undefined) return false;
    const dx = sign * (other.x - walker.x);
    const dy = story.battle.arena.side && walker.role !== 'prop' ? 0 : sign * (other.y - walker.y);
    if (dx === 0 && dy === 0 && sign > 0) return false;
    const axes = [
      { x: Math.sign(dx), y: 0 },
      { x: 0, y: Math.sign(dy) },
    ].filter(({ x, y }) => x !== 0 || y !== 0);
    const ways = [directionOf(angle(dx, dy)), ...(Math.abs(dy) > Math.abs(dx) ? axes.toReversed() : axes)];
    return ways.find((way) => canGo(story, walker, way)) ?? ways[0]!;
  };
}

/** In side view there are no paths: a walker goes sideways, and a prop straight for the place. */
function straightFor(walker: Entity, goal: Body): Direction | true {
  const toward = (gap: number): number => (Math.abs(gap) > (CELL_PX * MILLI) / 2 ? Math.sign(gap) : 0);
  const x = toward(middleOf(goal.cellX, goal.widthCells) - walker.x);
  const y = walker.role === 'prop' ? toward(middleOf(goal.cellY, goal.heightCells) - walker.y) : 0;
  return (x === 0 && y === 0) || { x, y };
}

function moveTo(story: Story, spot: number, who: number): boolean | typeof WAIT {
  const { world, arena } = story.battle;
  const { memo } = story;
  // Detours could go round and round, so even a walk that keeps moving has an end.
  return walk(story, who, 4 * LONGEST_PATH_CELLS, PATIENCE_TICKS, (walker) => {
    const goal = bodyAt(spot, walker);
    if (arena.side) return straightFor(walker, goal);
    // The steps of a detour are kept after the walk's own memo.
    const aside = memo.length > WALK_MEMO_LENGTH ? FOUR_WAYS[memo.pop()!]! : undefined;
    if (aside && canGo(story, walker, aside)) return aside;
    memo.length = WALK_MEMO_LENGTH;
    const step = nextStep(world, walker, goal);
    if (step !== 'blocked') return step === 'arrived' || (step !== 'stuck' && step);
    memo.push(...detour(world, walker, goal).map((way) => FOUR_WAYS.indexOf(way)));
    return step;
  });
}

function turn(story: Story, who: number, dx: number, dy: number): void {
  const actor = bodyOf(story, who);
  if (actor)
    actor.facing = facingToward(actor.facing, dx, story.battle.arena.side && actor.role !== 'prop' ? 0 : dy);
}

export const MOVE_COMMANDS: readonly Command[] = [
  command(
    'step',
    {
      help: 'Walks some cells, and gives whether it got there. If blocked it waits for the way to clear, or with `skip` goes on to the next line. While the hero is held it waits for a second at most.',
      takes: [required('direction', 'direction'), CELLS, optional('skip', 'bool', false), WHO],
      ...WALKS,
    },
    (story, direction, cells, skip, who) =>
      walk(story, who, cells, skip ? 0 : Infinity, () => wayOf(direction)),
  ),
  command(
    'step_toward',
    {
      help: 'Walks straight at the target. It skips if blocked.',
      takes: [optional('target', 'actor', HERO_ID), CELLS, WHO],
      ...WALKS,
    },
    (story, target, cells, who) => walk(story, who, cells, 0, wayRegarding(story, target, 1)),
  ),
  command(
    'step_away',
    {
      help: 'Walks straight away from the target. It skips if blocked.',
      takes: [optional('target', 'actor', HERO_ID), CELLS, WHO],
      ...WALKS,
    },
    (story, target, cells, who) => walk(story, who, cells, 0, wayRegarding(story, target, -1)),
  ),
  command(
    'step_random',
    {
      help: 'Walks up, down, left or right, chosen at random. It skips if blocked.',
      takes: [CELLS, WHO],
      ...WALKS,
    },
    (story, cells, who) =>
      walk(story, who, cells, 0, () => {
        const { arena, state } = story.battle;
        const chosen = (story.memo[WALK_MEMO_LENGTH] ??= randomBetween(state.random, 0, 3));
        return FOUR_WAYS[arena.side ? chosen & 2 : chosen]!;
      }),
  ),
  command(
    'move_to',
    {
      help: 'Walks to a spot, or next to it, by a path round walls and actors. Gives false if there is none, or if it stays blocked for a second.',
      takes: [required('spot', 'spot'), WHO],
      ...WALKS,
    },
    moveTo,
  ),
  command(
    'face',
    { help: 'Turns to a direction.', takes: [required('direction', 'direction'), WHO] },
    (story, direction, who) => turn(story, who, wayOf(direction).x, wayOf(direction).y),
  ),
  command(
    'face_toward',
    { help: 'Turns to a spot or an actor.', takes: [required('spot', 'spot'), WHO] },
    (story, spot, who) => {
      const actor = bodyOf(story, who);
      const goal = actor && bodyAt(spot, actor);
      if (goal) turn(story, who, goal.cellX - actor.cellX, goal.cellY - actor.cellY);
    },
  ),
  command(
    'place',
    {
      help: 'Puts an actor on a spot at once. The hero and enemies go to the nearest open ground.',
      takes: [required('spot', 'spot'), WHO],
    },
    (story, spot, who) => {
      const actor = bodyOf(story, who);
      if (actor) putDown(story, actor, bodyOnMap(story.battle.world.terrain, spot, actor));
    },
  ),
];
