// How the route's player deals with each enemy of the coast: by the answer that the enemy asks for.

import { worldOf } from '../../src/combat/battle.ts';
import { bitOf } from '../../src/game/buttons.ts';
import { hasLineOfSight } from '../../src/world/vision.ts';
import { cellsBeside, flatCells } from './paths.ts';
import { directionTo, equip, FACINGS, heroOf, hold, roll, STRAIGHT_DIRECTIONS } from './presses.ts';
import { carries, classOf, distancePx } from './queries.ts';
import { buttonsFor, enemiesOnLevel, isSafeHere, poseOf, steer } from './steer.ts';

const [ATTACK, ITEM] = ['attack', 'item'].map(bitOf);
const ROLL_CELLS = 5;
/** An enemy that is farther up or down than this may be off the screen, where it does nothing. */
const ON_SCREEN_CELLS = 12;
const CHARGE_TICKS = 48;

/** Whether something that would stop a shot, such as a post, stands between two places. */
function isScreened({ game }, from, to) {
  return game.state.battle.events.some(
    (prop) =>
      prop.role === 'prop' &&
      prop.feels &&
      prop.elevation === to.elevation &&
      distancePx(from, prop) + distancePx(prop, to) < distancePx(from, to) + 3,
  );
}

function canSee(player, enemy, from = heroOf(player)) {
  const { terrain } = worldOf(player.game.battle, enemy);
  return hasLineOfSight(terrain, from, enemy) && !isScreened(player, from, enemy);
}

/** Returns the direction in which a shot would hit an enemy within `rangePx`, or undefined if there is none. */
function lineTo(player, enemy, rangePx) {
  const hero = heroOf(player);
  const [dx, dy] = [(enemy.x - hero.x) / 1000, (enemy.y - hero.y) / 1000];
  if (Math.min(Math.abs(dx), Math.abs(dy)) > 6 || distancePx(hero, enemy) > rangePx) return undefined;
  if (!canSee(player, enemy)) return undefined;
  return Math.abs(dx) > Math.abs(dy) ? [Math.sign(dx), 0] : [0, Math.sign(dy) || 1];
}

/** Faces a direction and holds an item's button while `shouldHold`, and then takes up the last item again. */
function* useToward(player, item, direction, shouldHold) {
  const before = player.game.state.story.progress.equipped;
  yield* equip(player, item);
  if (heroOf(player).facing !== FACINGS[direction]) yield buttonsFor(direction);
  yield ITEM;
  for (let t = 0; shouldHold(t); t++) yield ITEM;
  yield* hold(0, item === 'hook' ? 30 : 12);
  if (before) yield* equip(player, before);
}

function rollFromToad(player, toad, cost) {
  if (poseOf(toad) !== 'leap' || toad.poseTicks < 12) return undefined;
  const { cellX, cellY } = heroOf(player);
  const open = flatCells(player);
  const { columns } = player.game.battle.world.terrain;
  const isClear = ([dx, dy]) =>
    Array.from({ length: ROLL_CELLS }, (_, n) => n + 1).every(
      (n) => open[(cellY + dy * n) * columns + cellX + dx * n],
    );
  const costAfter = ([dx, dy]) => cost(cellX + dx * ROLL_CELLS, cellY + dy * ROLL_CELLS);
  const [direction] = STRAIGHT_DIRECTIONS.filter(isClear).toSorted((a, b) => costAfter(a) - costAfter(b));
  return direction && roll(player, direction);
}

function* spinAmongMidges(player) {
  const hero = heroOf(player);
  const isAnyArriving = () =>
    enemiesOnLevel(player).some(
      (enemy) =>
        classOf(player, enemy) === 'midge' && distancePx(hero, enemy) > 36 && distancePx(hero, enemy) < 70,
    );
  for (let t = 0; t < CHARGE_TICKS || (t < 2 * CHARGE_TICKS && isAnyArriving()); t++)
    yield ATTACK | buttonsFor(steer(player, () => 0));
  yield* hold(0, 22);
}

function* strikeThreeTimes(player, direction) {
  const hero = heroOf(player);
  for (let blow = 0; blow < 3; blow++) {
    yield ATTACK | (blow === 0 ? buttonsFor(direction) : 0);
    do yield 0;
    while (hero.attackTicks > 0);
  }
}

/**
 * `answer` returns the buttons that answer an enemy, or nothing if this is not the moment. It is tried in
 * passing only if the enemy `pesters`. `gaps` are the distances to fight from, in cells, and `tool` is the
 * item without which it cannot be beaten. The player stands back from the warning of one that `burstsOut`.
 */
const TACTICS = {
  toad: { gaps: [1, 2, 3], pesters: true, answer: rollFromToad },
  midge: {
    gaps: [0, 1, 2],
    pesters: true,
    answer: (player, midge) =>
      distancePx(heroOf(player), midge) < 38 && canSee(player, midge) && spinAmongMidges(player),
  },
  gull: {
    gaps: [1, 2, 3, 4, 5, 6, 7, 8],
    tool: 'bow',
    pesters: true,
    answer(player, gull) {
      const direction = lineTo(player, gull, 100);
      return direction && useToward(player, 'bow', direction, () => false);
    },
  },
  limpet: {
    gaps: [0, 1],
    burstsOut: true,
    answer(player, limpet) {
      const direction = directionTo(heroOf(player), limpet, 2);
      return direction && !poseOf(limpet) && isSafeHere(player) && strikeThreeTimes(player, direction);
    },
  },
  lurker: { gaps: [1, 2, 3], burstsOut: true, answer: () => undefined },
  hermit: {
    gaps: [2, 3, 4, 5, 6, 7],
    tool: 'hook',
    answer(player, hermit) {
      const direction = lineTo(player, hermit, 88);
      return direction && useToward(player, 'hook', direction, () => false);
    },
  },
  prism: {
    gaps: [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14],
    tool: 'mirror',
    answer(player, prism) {
      const direction = poseOf(prism) === 'warn' && lineTo(player, prism, 140);
      const ticks = prism.poseTicks + distancePx(heroOf(player), prism) / 1.5;
      return direction && useToward(player, 'mirror', direction, (t) => t < ticks && prism.hp > 0);
    },
  },
};

/** Returns the tactic for an enemy, or undefined if plain blows will do for now. */
function tacticFor(player, enemy) {
  if (poseOf(enemy) === 'open' || enemy.look === 'hermit_bare') return undefined;
  return TACTICS[classOf(player, enemy)];
}

export const isGuarded = (player, enemy) => tacticFor(player, enemy) !== undefined;

export function canBeat(player, enemy) {
  const tool = tacticFor(player, enemy)?.tool;
  return tool === undefined || carries(tool)(player);
}

/** Returns the cells from which to fight an enemy. */
export function placesToFight(player, enemy) {
  const tactic = tacticFor(player, enemy);
  if (tactic === undefined) return [...cellsBeside(enemy, 1), ...cellsBeside(enemy)];
  const hero = heroOf(player);
  return (tactic.burstsOut && poseOf(enemy) === 'warn' ? [3, 4] : tactic.gaps)
    .flatMap((gap) => cellsBeside(enemy, gap))
    .filter(([, cellY]) => Math.abs(cellY - enemy.cellY) <= ON_SCREEN_CELLS)
    .filter(([cellX, cellY]) =>
      canSee(player, enemy, { ...hero, cellX, cellY, x: (cellX + 1) * 8000, y: (cellY + 1) * 8000 }),
    );
}

/** Returns the buttons that answer `quarry` or an enemy that pesters the hero, if one calls for it now. */
export function answerFor(player, cost, quarry) {
  for (const enemy of enemiesOnLevel(player)) {
    if (enemy !== quarry && distancePx(heroOf(player), enemy) > 110) continue;
    const tactic = tacticFor(player, enemy);
    if (!tactic || !(tactic.pesters || enemy === quarry) || !canBeat(player, enemy)) continue;
    const answer = tactic.answer(player, enemy, cost);
    if (answer) return answer;
  }
  return undefined;
}
