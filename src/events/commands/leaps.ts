// Commands that make an actor jump or dash.

import { enemySpecOf } from '../../combat/battle.ts';
import type { Entity } from '../../combat/entity.ts';
import { startDash, startJump, stepsFor } from '../../combat/leaps.ts';
import { AHEAD, EIGHT_DIRECTIONS, facingToward, type Direction } from '../../geometry/directions.ts';
import { WAIT } from '../../script/program.ts';
import { WAITS, type Command } from '../../script/vocabulary.ts';
import { middleOf } from '../../world/actor.ts';
import { CELL_PX, MILLI } from '../../world/units.ts';
import {
  checkArgument,
  command,
  optional,
  optionalOrNull,
  query,
  ranged,
  required,
  WHO,
} from '../declare.ts';
import { DIRECTION_NAMES, vectorOfDirection } from '../directions.ts';
import { isRepeating } from '../handler-runs.ts';
import { bodyOnMap } from '../spots.ts';
import { isHeroHeld } from '../state.ts';
import { findLiveEntity, type Story } from '../story.ts';

const MAX_LEAP_CELLS = 256;
const MAX_LEAP_TICKS = 600;
const MAX_HEIGHT_PX = 512;
const DASH_CELLS = ranged(required('cells', 'int'), 0, MAX_LEAP_CELLS, 'The count of cells');
const JUMP_CELLS = ranged(optional('cells', 'int', 0), 0, MAX_LEAP_CELLS, 'The count of cells');
const DASH_TICKS = ranged(optional('ticks', 'int', 12), 1, MAX_LEAP_TICKS, 'The time');
const JUMP_TICKS = ranged(optional('ticks', 'int', 24), 1, MAX_LEAP_TICKS, 'The time');
const HEIGHT = ranged(optional('height', 'int', 12), 0, MAX_HEIGHT_PX);
const DIRECTION = optionalOrNull('direction', 'direction');
const TURN = optional('turn', 'bool', true);
const LEAP_DECLARATION = { returns: 'bool', effects: WAITS } as const;

// What a command has done so far, in the first entry of its memo.
const STARTED = 1;
const REFUSED = 2;

/** In side view, only props and flying enemies can move up and down at will. */
function staysLevel({ battle }: Story, actor: Entity): boolean {
  return battle.arena.side && actor.role !== 'prop' && !(actor.mind && enemySpecOf(battle, actor).flies);
}

/** Returns the way that the player steers the hero, or else the way that the actor faces. */
function headingOf(story: Story, actor: Entity): Direction {
  const readAxis = (negative: string, positive: string): number =>
    Number(story.button(positive, false)) - Number(story.button(negative, false));
  const [x, y] = [readAxis('left', 'right'), staysLevel(story, actor) ? 0 : readAxis('up', 'down')];
  const isSteered = actor.role === 'hero' && !isHeroHeld(story.state) && (x !== 0 || y !== 0);
  return isSteered ? { x, y } : AHEAD[actor.facing];
}

function turnToward(story: Story, actor: Entity, { x, y }: Direction): void {
  actor.facing = facingToward(actor.facing, x, story.battle.arena.side && actor.role !== 'prop' ? 0 : y);
}

function aim(story: Story, actor: Entity, named: string | null, turns: boolean): Direction {
  const { x, y } = named === null ? headingOf(story, actor) : vectorOfDirection(named);
  if (turns) turnToward(story, actor, { x, y });
  return { x, y: staysLevel(story, actor) ? 0 : y };
}

/**
 * Starts a leap once the actor is free, waits for it to end, and returns whether it went the whole way. A leap
 * that is refused takes one tick, so that a loop of them cannot use up the instruction budget.
 */
function leap(story: Story, id: number, start: (actor: Entity) => void): boolean | typeof WAIT {
  const { memo, state, run } = story;
  const actor = findLiveEntity(story, id);
  if (memo[0] === REFUSED) return false;
  if (actor?.leap) return WAIT;
  if (memo[0] === STARTED) return actor?.hasLeapArrived ?? false;
  const isStunned = actor !== undefined && actor.stunTicks > 0 && state.hold !== 'still';
  // A handler that watches a button must not move the hero during someone else's scene.
  const isIntruding = isHeroHeld(state) && run!.hold !== 'holds' && isRepeating(run!.occasion);
  if (actor === undefined || (actor.role === 'hero' && (isStunned || isIntruding))) {
    memo[0] = REFUSED;
  } else if (!isStunned) {
    start(actor);
    memo[0] = STARTED;
  }
  return WAIT;
}

export const LEAP_COMMANDS: readonly Command[] = [
  command(
    'dash',
    {
      help: 'Moves a number of cells along the ground in a number of ticks, as a roll or a lunge does, and returns whether nothing was in the way. The default direction is `heading()` for the hero, and straight ahead for others. With `turn: false` the actor keeps its facing.',
      takes: [DASH_CELLS, DASH_TICKS, DIRECTION, WHO, TURN],
      ...LEAP_DECLARATION,
    },
    (story, cells, ticks, direction, id, turns) =>
      leap(story, id, (actor) =>
        startDash(
          story.battle,
          actor,
          aim(story, actor, direction, turns),
          checkArgument(DASH_CELLS, cells),
          checkArgument(DASH_TICKS, ticks),
          !isHeroHeld(story.state),
        ),
      ),
  ),
  command(
    'jump',
    {
      help: '[Jumps](actor-effects.md#jumps) `height` pixels high, on the spot or a number of cells, and returns whether it went the whole way. It passes over low ground and actors, but not walls, and falls short if it could not stand at the end. `direction` and `turn` are as for `dash`.',
      takes: [JUMP_CELLS, JUMP_TICKS, HEIGHT, DIRECTION, WHO, TURN],
      ...LEAP_DECLARATION,
    },
    (story, cells, ticks, height, direction, id, turns) =>
      leap(story, id, (actor) => {
        const { battle } = story;
        const way = aim(story, actor, direction, turns && cells > 0);
        const steps = stepsFor(checkArgument(JUMP_CELLS, cells) * (battle.arena.side ? CELL_PX : 1), way);
        const offset = { x: Math.imul(way.x, steps), y: Math.imul(way.y, steps) };
        startJump(battle, actor, offset, checkArgument(HEIGHT, height), checkArgument(JUMP_TICKS, ticks));
      }),
  ),
  command(
    'jump_to',
    {
      help: 'Jumps in a straight line to a spot, or as far toward it as the actor can land, and returns whether it got there.',
      takes: [required('spot', 'spot'), JUMP_TICKS, HEIGHT, WHO, TURN],
      ...LEAP_DECLARATION,
    },
    (story, spot, ticks, height, id, turns) =>
      leap(story, id, (actor) => {
        const { battle } = story;
        const { cellX, cellY, widthCells, heightCells } = bodyOnMap(battle.world.terrain, spot, actor);
        const offset = battle.arena.side
          ? {
              x: (middleOf(cellX, widthCells) - actor.x) / MILLI,
              y: (middleOf(cellY, heightCells) - actor.y) / MILLI,
            }
          : { x: cellX - actor.cellX, y: cellY - actor.cellY };
        if (turns) turnToward(story, actor, offset);
        startJump(battle, actor, offset, checkArgument(HEIGHT, height), checkArgument(JUMP_TICKS, ticks));
      }),
  ),
  query(
    'heading',
    {
      help: 'Which of the eight directions the player is steering in, or else the way that the hero faces.',
      returns: 'direction',
    },
    (story) => {
      const { x, y } = headingOf(story, story.battle.state.hero);
      return DIRECTION_NAMES[EIGHT_DIRECTIONS.findIndex((way) => way.x === x && way.y === y)]!;
    },
  ),
];
