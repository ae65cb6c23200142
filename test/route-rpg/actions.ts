// The actions that the chapter's route is written in. Each yields the buttons for one tick at a time.

import { reportStory } from '../../src/game/report-story.ts';
import { button, directionTo, heroOf, hold, tap } from '../route/actions.ts';
import { cellsBeside, cellsOn, flatCells, flatField, UNREACHABLE } from '../route/paths.ts';
import { bodyNamed, classOf, distancePx, mapPath } from '../route/queries.ts';
import { buttonsFor, STEP_DIRECTIONS } from '../route/steer.ts';
import { cast, fightNearby, guardAgainst, step, swing } from './fighting.ts';

const LOOT_PX = 64;

/** Returns the distances to a drop that is a few steps away, if there is one. */
function wayToLoot(player) {
  const hero = heroOf(player);
  const loot = player.game.state.battle.events.find(
    (entity) =>
      distancePx(hero, entity) < LOOT_PX &&
      distancePx(hero, entity) > 16 &&
      entity.elevation === hero.elevation &&
      !player.passedLoot?.has(entity) &&
      ['loot', 'dropped_gear'].includes(classOf(player, entity)),
  );
  if (loot === undefined) return undefined;
  const field = flatField(player, cellsOn(loot));
  const cells = field(hero.cellX, hero.cellY);
  // Each drop is tried once, since the hero may have no room for it.
  if (cells < 3 || cells > 12) (player.passedLoot ??= new Set()).add(loot);
  return cells > 12 ? undefined : field;
}

/** Walks to the nearest of some cells, fighting and looting on the way. Returns whether it got there. */
function* walkTo(player, cells, exit) {
  const hero = heroOf(player);
  for (;;) {
    if (yield* fightNearby(player)) continue;
    const field = wayToLoot(player) ?? flatField(player, cells, { open: flatCells(player, { to: exit }) });
    if (cells.some(([x, y]) => x === hero.cellX && y === hero.cellY)) break;
    if (STEP_DIRECTIONS.every(([dx, dy]) => field(hero.cellX + dx, hero.cellY + dy) === UNREACHABLE)) {
      yield* hold(buttonsFor(STEP_DIRECTIONS[1 + (player.game.state.tick % 7)]), 4);
      return false;
    }
    const pot = player.game.state.battle.events.find(
      (entity) => entity.role === 'prop' && entity.hp > 0 && directionTo(hero, entity, 1),
    );
    yield* pot ? swing(player, directionTo(hero, pot, 1)) : step(player, field);
  }
  while (hero.stepLeft > 0) yield 0;
  return true;
}

/** Makes an action that walks up to an object, `gapCells` from it, and then acts in its direction. */
const facing = (name, gapCells, act) =>
  function* (player) {
    const body = bodyNamed(player, name);
    if (!(yield* walkTo(player, cellsBeside(body, gapCells)))) return;
    const direction = directionTo(heroOf(player), body, gapCells + 1);
    if (direction) yield* act(player, direction);
  };

export const go = (name) => (player) => walkTo(player, cellsOn(bodyNamed(player, name)));

export const enter = (name) => facing(name, 0, (_, direction) => hold(buttonsFor(direction), 4));

/** Each of `answers` is the start of an option to choose, in order. `gapCells` is the width of a counter. */
export const talk = (name, answers = [], gapCells = 0) =>
  facing(name, gapCells, function* (player, direction) {
    player.answers = [...answers];
    yield buttonsFor(direction);
    yield* tap(button(player, 'confirm'));
  });

export const combo = (name) =>
  facing(name, 0, function* (player, direction) {
    for (let n = 0; n < 3; n++) yield* swing(player, direction);
    yield* hold(0, 20);
  });

export const spin = (name) =>
  facing(name, 0, function* (player, direction) {
    yield buttonsFor(direction);
    yield* hold(button(player, 'attack'), 70);
    yield* hold(0, 40);
  });

/** Changes to a spell, and casts it toward an object. */
export const castAt = (name, spell) =>
  facing(name, 2, function* (player, direction) {
    while (reportStory(player.game).globals.chosen_spell !== spell) yield* tap(button(player, 'swap'));
    yield* cast(player, direction);
  });

export const guard = (name) => facing(name, 4, (player) => guardAgainst(player, bodyNamed(player, name), 90));

/** Opens the pause menu, and chooses these options before it leaves. */
export const useMenu = (...answers) =>
  function* (player) {
    player.answers = [...answers];
    yield* tap(button(player, 'menu'));
    yield* hold(0, 4);
  };

/** Takes the exit that leads to a map. */
export const leaveFor = (map) =>
  function* (player) {
    const exit = player.game.battle.arena.exits.find(({ to }) => to.map === mapPath(map));
    const cells = cellsOn(exit).filter(([x, y]) => x + 1 >= exit.cellX && y + 1 >= exit.cellY);
    if (yield* walkTo(player, cells, exit))
      yield* hold(buttonsFor(STEP_DIRECTIONS[1 + (player.game.state.tick % 4)]), 7);
  };

/** Makes an action that takes the gorge's stairs to a level, unless the hero is already there. */
export const toLevel = (level) =>
  function* (player) {
    const { cellX, cellY, heightCells } = bodyNamed(player, 'stairs');
    const start = [cellX + 1, level > 0 ? cellY + heightCells : cellY - 2];
    if (heroOf(player).elevation !== level && (yield* walkTo(player, [start])))
      yield* hold(buttonsFor([0, level > 0 ? -1 : 1]), 50);
  };
