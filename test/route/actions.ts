// The actions that a route is written in. Each is a generator that yields the buttons for one tick at a time.

import { isHeroHeld } from '../../src/events/state.ts';
import { bitOf } from '../../src/game/buttons.ts';
import { reportEvent } from '../../src/game/report.ts';
import { cellsBeside, cellsOn, distanceField, openCells, UNREACHABLE } from './paths.ts';
import {
  button,
  directionTo,
  equip,
  FACINGS,
  heroOf,
  hold,
  roll,
  STRAIGHT_DIRECTIONS,
  tap,
} from './presses.ts';
import { actorNamed, awakeEnemies, bodyNamed, classOf, distancePx, mapPath, nearest } from './queries.ts';
import { CLIMB_MOVES, search, SNEAK_MOVES } from './search.ts';
import { hasStalled } from './stalls.ts';
import { buttonsFor, enemiesOnLevel, steer, STEP_DIRECTIONS } from './steer.ts';
import { planPushes } from './stones.ts';
import { answerFor, canBeat, isGuarded, placesToFight } from './tactics.ts';

const [ATTACK, CONFIRM, ITEM, MENU] = ['attack', 'confirm', 'item', 'menu'].map(bitOf);

export { button, directionTo, equip, heroOf, hold, roll, tap };

/** Whether an enemy is worth attacking now. A knight is vulnerable only for a while after his own swing. */
function isVulnerable(player, enemy) {
  const className = classOf(player, enemy);
  if (className === 'knight') return reportEvent(player.game, enemy).variables.winded;
  if (className === 'vesper') return enemy.look === 'vesper_down';
  if (isGuarded(player, enemy)) return false;
  return className !== 'watchman' && !(className === 'golem' && enemy.poseTicks > 0);
}

/** Takes a few steps, whatever the danger, and fights one of the nearby enemies. The tick decides both choices. */
function* breakStall(player) {
  const { state } = player.game;
  yield* hold(buttonsFor(STEP_DIRECTIONS[1 + ((state.tick >> 3) % 8)]), 17);
  const nearby = enemiesOnLevel(player).filter(
    (one) => distancePx(heroOf(player), one) < 150 && canBeat(player, one),
  );
  const enemy = nearby[state.tick % nearby.length];
  for (const end = state.tick + 6 * 60; enemy?.hp > 0 && state.tick < end;)
    yield* advance(player, distanceField(player, placesToFight(player, enemy)), enemy);
}

/**
 * Answers an enemy, swings at one or at an obstacle in reach, or else takes one step toward cells of lower
 * `cost`. `quarry` is the enemy that the player has set out to beat, if any.
 */
export function* advance(player, cost, quarry) {
  if (hasStalled(player)) return yield* breakStall(player);
  const answer = answerFor(player, cost, quarry);
  if (answer) return yield* answer;
  const hero = heroOf(player);
  const { events } = player.game.state.battle;
  const enemy = enemiesOnLevel(player).find(
    (entity) => directionTo(hero, entity, 2) && isVulnerable(player, entity),
  );
  const ahead = STRAIGHT_DIRECTIONS.filter(
    ([dx, dy]) => cost(hero.cellX + dx, hero.cellY + dy) < cost(hero.cellX, hero.cellY),
  );
  const obstacle = events.find(
    (entity) => entity.role === 'prop' && entity.hp > 0 && ahead.includes(directionTo(hero, entity, 1)),
  );
  const target = enemy ?? obstacle;
  if (target) {
    yield buttonsFor(directionTo(hero, target, 2)) | ATTACK;
    do yield 0;
    while (hero.attackTicks > 0);
    return;
  }
  const direction = steer(player, cost);
  const strip = events.find(
    (entity) =>
      distancePx(hero, entity) < 26 && classOf(player, entity) === 'caltrops' && directionTo(hero, entity, 1),
  );
  if (strip && ahead.includes(directionTo(hero, strip, 1))) {
    while (hero.stepLeft > 0) yield 0;
    return yield* roll(player, directionTo(hero, strip, 1) ?? direction);
  }
  const buttons = buttonsFor(direction);
  yield buttons;
  while (hero.stepLeft > hero.speed && hero.knockSpeed === 0) yield buttons;
}

/**
 * Walks to the nearest cell that `goals` returns, collecting nearby drops. `targetExit` may be stepped on.
 */
export function* walkTo(player, goals, targetExit) {
  const hero = heroOf(player);
  for (;;) {
    const field = distanceField(player, goals(), { open: openCells(player, { to: targetExit }) });
    if (field(hero.cellX, hero.cellY) === 0) break;
    // A hero who was knocked onto spikes has no open neighbouring cell, so a direction is picked by the tick.
    if (STEP_DIRECTIONS.every(([dx, dy]) => field(hero.cellX + dx, hero.cellY + dy) === UNREACHABLE))
      return yield* tap(buttonsFor(STEP_DIRECTIONS[1 + (player.game.state.tick % 7)]));
    const pickup = player.game.state.battle.events.find(
      (entity) =>
        entity.kind < 0 && distancePx(hero, entity) < 28 && classOf(player, entity)?.startsWith('loose_'),
    );
    const detour = pickup && distanceField(player, cellsOn(pickup));
    yield* advance(player, detour?.(hero.cellX, hero.cellY) < 6 ? detour : field);
  }
  while (hero.stepLeft > 0) yield 0;
}

/** Returns the top-left cell at which the hero would be centred on a body. */
export const middleOf = ({ cellX, cellY, widthCells, heightCells }) => [
  cellX + (widthCells >> 1) - 1,
  cellY + (heightCells >> 1) - 1,
];

/** Walks to the middle of an object. */
export const go = (name) => (player) => walkTo(player, () => [middleOf(bodyNamed(player, name))]);

/**
 * Walks up to an object and presses confirm. Each of `answers` is the start of an option to choose, in order.
 */
export const talk = (name, ...answers) =>
  function* (player) {
    yield* walkTo(player, () =>
      cellsBeside(bodyNamed(player, name)).concat(
        cellsBeside(bodyNamed(player, name), 2).filter(
          () => classOf(player, bodyNamed(player, name)) === 'shopkeeper',
        ),
      ),
    );
    const direction = directionTo(heroOf(player), bodyNamed(player, name), 3);
    if (direction === undefined) return;
    if (heroOf(player).facing !== FACINGS[direction]) yield buttonsFor(direction);
    player.answers = [...answers];
    yield* tap(CONFIRM);
  };

/** Walks into a door, or onto a pickup. */
export const enter = (name) =>
  function* (player) {
    const body = bodyNamed(player, name);
    yield* walkTo(player, () => (body.through ? cellsOn(body) : cellsBeside(body)));
    const direction = directionTo(heroOf(player), body, 1);
    for (let n = 0; direction && n < 3 && !isHeroHeld(player.game.state.story); n++)
      yield buttonsFor(direction);
    yield 0;
  };

/** Takes the exit that leads to a map. */
export const leaveFor = (map) =>
  function* (player) {
    const { exits, side: isSideView } = player.game.battle.arena;
    const exit = exits.find(({ to }) => to.map === mapPath(map));
    const goals = cellsOn(exit).filter(([x, y]) => x + 1 >= exit.cellX && y + 1 >= exit.cellY);
    if (isSideView)
      yield* search(player, CLIMB_MOVES, distanceField(player, goals, { whole: true }), {
        goalMap: mapPath(map),
      });
    else yield* walkTo(player, () => goals, exit);
    // The exit that the hero arrived on works only after the hero has stepped off it, so move around.
    if (!isSideView)
      for (let n = 0; n < 8; n++) yield buttonsFor(STRAIGHT_DIRECTIONS[(player.game.state.tick >> 4) & 3]);
  };

/** Reaches an object in side view, by jumping and waiting for platforms. */
export const climb = (name) =>
  function* (player) {
    const field = distanceField(player, cellsOn(bodyNamed(player, name), 1), { whole: true });
    yield* search(player, CLIMB_MOVES, field);
  };

/** Gets beside something without being seen. */
export const sneak = (name) =>
  function* (player) {
    const body = bodyNamed(player, name);
    yield* search(
      player,
      SNEAK_MOVES,
      distanceField(player, body.through === false ? cellsBeside(body) : cellsOn(body), { whole: true }),
      { stealthy: true },
    );
  };

/** Defeats every enemy within `withinPx` of an object that is awake, on the hero's level and can be beaten. */
export const fight = (name, withinPx = 400) =>
  function* (player) {
    const [x, y] = middleOf(bodyNamed(player, name)).map((cell) => (cell + 1) * 8000);
    for (;;) {
      const enemy = nearest(
        heroOf(player),
        enemiesOnLevel(player).filter(
          (entity) => distancePx(entity, { x, y }) < withinPx && canBeat(player, entity),
        ),
      );
      if (enemy === undefined) return;
      yield* advance(player, distanceField(player, placesToFight(player, enemy)), enemy);
    }
  };

export function* drink(player) {
  const before = player.game.state.story.progress.equipped;
  yield* equip(player, 'potion');
  yield* tap(ITEM);
  yield* equip(player, before);
}

/** Opens the pause menu, and chooses these options before it leaves. */
export const useMenu = (...answers) =>
  function* (player) {
    player.answers = [...answers];
    yield* tap(MENU);
    yield* hold(0, 2);
  };

/** Takes Tansy's boat to a landing. */
export const sail = (landing) => talk('ferry', landing);

/** Stands on an object, and does a charged spin. */
export const spinAt = (name) =>
  function* (player) {
    yield* go(name)(player);
    yield* hold(ATTACK, 56);
    yield* hold(0, 24);
  };

/** Equips an item, faces an object from where the hero stands, and presses the item button. */
export const use = (item, name) =>
  function* (player) {
    yield* equip(player, item);
    const direction = directionTo(heroOf(player), bodyNamed(player, name), 48);
    if (direction && heroOf(player).facing !== FACINGS[direction]) yield buttonsFor(direction);
    yield ITEM;
    for (let n = 0; n < 100; n++) yield 0;
  };

/**
 * Pushes a stone onto `plate`, which is an object's name or a cell. If the stone is stuck, the player leaves
 * the room by `door`, which resets the stones.
 */
export const push = (name, plate, door) =>
  function* (player) {
    const stone = actorNamed(player, name);
    const pushes = planPushes(player, stone, typeof plate === 'string' ? bodyNamed(player, plate) : plate);
    if (pushes === undefined) return yield* go(door)(player);
    for (const { from, direction } of pushes) {
      yield* walkTo(player, () => [from]);
      const before = [stone.cellX, stone.cellY].join();
      for (let n = 0; n < 30 && [stone.cellX, stone.cellY].join() === before; n++)
        yield buttonsFor(direction);
      for (let n = 0; n < 18; n++) yield 0;
    }
  };

/** Gathers experience and hearts near an object, until the waves are over. */
export const survive = (name) =>
  function* (player) {
    const { survival, hero } = player.game.state.battle;
    const [middleX, middleY] = middleOf(bodyNamed(player, name));
    while (!survival.over) {
      const hearts = player.game.state.battle.events.filter(
        (entity) => entity.role === 'prop' && entity.kind < 0,
      );
      const pickup = (hero.hp < hero.maxHp && nearest(hero, hearts)) || nearest(hero, survival.pickups);
      const crowd = awakeEnemies(player).filter((entity) => distancePx(hero, entity) < 70);
      yield* advance(player, (x, y) => {
        const here = { x: (x + 1) * 8000, y: (y + 1) * 8000 };
        const pressure = crowd.reduce((sum, entity) => sum + 160 / (distancePx(here, entity) + 8), 0);
        return (
          pressure +
          Math.hypot(x - middleX, y - middleY) ** 2 / 120 +
          (pickup ? distancePx(here, pickup) / 12 : 0)
        );
      });
    }
  };
