// The words that a route is written in. Each makes a generator that gives the buttons for one tick at a time.

import { holdsHero } from '../../src/events/state.ts';
import { bitOf } from '../../src/game/buttons.ts';
import { reportEvent } from '../../src/game/report.ts';
import { overlaps } from '../../src/world/actor.ts';
import { actorNamed, bodyNamed, classOf, enemies, gap, nearest, pathOf } from './look.ts';
import { cellsBefore, cellsOn, FAR, fieldTo, openCells } from './paths.ts';
import { CLIMBING, CREEPING, search } from './search.ts';
import { buttonsFor, isSafeHere, steer, WAYS } from './steer.ts';
import { planPushes } from './stones.ts';

const [ATTACK, CONFIRM, ITEM, MENU, DOWN] = ['attack', 'confirm', 'item', 'menu', 'down'].map(bitOf);
const SIDES = WAYS.slice(1, 5);
const FACINGS = { '0,-1': 'up', '0,1': 'down', '-1,0': 'left', '1,0': 'right' };

const heroOf = ({ game }) => game.state.battle.hero;

function* tap(buttons) {
  yield buttons;
  yield 0;
}

/** The way in which `body` lies within so many cells of the hero's front. */
function sideOf({ cellX, cellY }, body, cells) {
  return SIDES.find(([dx, dy]) =>
    overlaps(
      body,
      cellX + (dx > 0 ? 2 : dx * cells),
      cellY + (dy > 0 ? 2 : dy * cells),
      dx ? cells : 2,
      dy ? cells : 2,
    ),
  );
}

/** Whether a swing is worth its time. A knight is open for a while after his own. */
function isOpen(player, enemy) {
  const kind = classOf(player, enemy);
  if (kind === 'knight') return reportEvent(player.game, enemy).variables.winded;
  if (kind === 'vesper') return enemy.look === 'vesper_down';
  return kind !== 'watchman' && !(kind === 'golem' && enemy.poseTicks > 0);
}

/** One step down `cost`, or one swing at whatever is in reach. */
function* advance(player, cost) {
  const hero = heroOf(player);
  const { events } = player.game.state.battle;
  const foe = enemies(player).find((one) => sideOf(hero, one, 2) && isOpen(player, one));
  const ahead = SIDES.filter(
    ([dx, dy]) => cost(hero.cellX + dx, hero.cellY + dy) < cost(hero.cellX, hero.cellY),
  );
  const obstacle = events.find(
    (one) => one.role === 'prop' && one.hp > 0 && ahead.includes(sideOf(hero, one, 1)),
  );
  const target = foe ?? obstacle;
  if (target) {
    yield buttonsFor(sideOf(hero, target, 2)) | ATTACK;
    do yield 0;
    while (hero.attackTicks > 0);
    return;
  }
  const buttons = buttonsFor(steer(player, cost));
  yield buttons;
  while (hero.stepLeft > hero.speed && hero.knockSpeed === 0) yield buttons;
}

function* reach(player, goals, to) {
  const hero = heroOf(player);
  for (;;) {
    const field = fieldTo(player, goals(), { open: openCells(player, { to }) });
    if (field(hero.cellX, hero.cellY) === 0) break;
    // A hero who has been thrown onto spikes has no way that counts as open, and takes the nearest.
    if (WAYS.every(([dx, dy]) => field(hero.cellX + dx, hero.cellY + dy) === FAR))
      return yield* tap(buttonsFor(WAYS[1 + (player.game.state.tick % 7)]));
    const prize = player.game.state.battle.events.find(
      (one) => one.kind < 0 && gap(hero, one) < 28 && classOf(player, one)?.startsWith('loose_'),
    );
    const detour = prize && fieldTo(player, cellsOn(prize));
    yield* advance(player, detour?.(hero.cellX, hero.cellY) < 6 ? detour : field);
  }
  while (hero.stepLeft > 0) yield 0;
}

const middleOf = ({ cellX, cellY, widthCells, heightCells }) => [
  cellX + (widthCells >> 1) - 1,
  cellY + (heightCells >> 1) - 1,
];

export const go = (name) => (player) => reach(player, () => [middleOf(bodyNamed(player, name))]);

/** Faces someone and confirms. `answers` are the starts of the options to pick, in turn. */
export const talk = (name, ...answers) =>
  function* (player) {
    yield* reach(player, () =>
      cellsBefore(bodyNamed(player, name)).concat(
        cellsBefore(bodyNamed(player, name), 2).filter(
          () => classOf(player, bodyNamed(player, name)) === 'shopkeeper',
        ),
      ),
    );
    const side = sideOf(heroOf(player), bodyNamed(player, name), 3);
    if (side === undefined) return;
    if (heroOf(player).facing !== FACINGS[side]) yield buttonsFor(side);
    player.answers = [...answers];
    yield* tap(CONFIRM);
  };

/** Walks into a door, or onto something that lies about. */
export const enter = (name) =>
  function* (player) {
    const body = bodyNamed(player, name);
    yield* reach(player, () => (body.through ? cellsOn(body) : cellsBefore(body)));
    const side = sideOf(heroOf(player), body, 1);
    for (let n = 0; side && n < 3 && !holdsHero(player.game.state.story); n++) yield buttonsFor(side);
    yield 0;
  };

/** Takes the exit that leads to a map. */
export const leaveFor = (map) =>
  function* (player) {
    const { exits, side } = player.game.battle.arena;
    const exit = exits.find(({ to }) => to.map === pathOf(map));
    const goals = cellsOn(exit).filter(([x, y]) => x + 1 >= exit.cellX && y + 1 >= exit.cellY);
    if (side)
      yield* search(player, CLIMBING, fieldTo(player, goals, { whole: true }), { goalMap: pathOf(map) });
    else yield* reach(player, () => goals, exit);
    // An exit that the hero came in on waits until they have left it.
    if (!side) for (let n = 0; n < 8; n++) yield buttonsFor(SIDES[(player.game.state.tick >> 4) & 3]);
  };

/** In side view, jumps and waits for platforms. */
export const climb = (name) =>
  function* (player) {
    const field = fieldTo(player, cellsOn(bodyNamed(player, name), 1), { whole: true });
    yield* search(player, CLIMBING, field);
  };

/** Gets beside something without being seen. */
export const sneak = (name) =>
  function* (player) {
    const body = bodyNamed(player, name);
    yield* search(
      player,
      CREEPING,
      fieldTo(player, body.through === false ? cellsBefore(body) : cellsOn(body), { whole: true }),
      { stealthy: true },
    );
  };

/** Defeats every enemy that is awake within so many pixels of an object. */
export const fight = (name, within = 400) =>
  function* (player) {
    const [x, y] = middleOf(bodyNamed(player, name)).map((cell) => (cell + 1) * 8000);
    for (;;) {
      const foe = nearest(
        heroOf(player),
        enemies(player).filter((one) => gap(one, { x, y }) < within),
      );
      if (foe === undefined) return;
      yield* advance(player, fieldTo(player, [...cellsBefore(foe, 1), ...cellsBefore(foe)]));
    }
  };

function* inInventory(player, item, button) {
  const { state } = player.game;
  yield* tap(MENU);
  while (state.story.progress.items[state.marked].name !== item) yield* tap(DOWN);
  yield* tap(button);
  if (state.phase === 'paused') yield* tap(MENU);
}

export const drink = (player) => inInventory(player, 'potion', CONFIRM);

/** Faces an object from where the hero stands, and presses the item button with that item on it. */
export const use = (item, name) =>
  function* (player) {
    if (player.game.state.story.progress.equipped !== item) yield* inInventory(player, item, ITEM);
    const side = sideOf(heroOf(player), bodyNamed(player, name), 48);
    if (side && heroOf(player).facing !== FACINGS[side]) yield buttonsFor(side);
    yield ITEM;
    for (let n = 0; n < 100; n++) yield 0;
  };

/** Takes a stone to an object or a cell. If the stone is stuck, the player leaves the room by `door`, which puts the stones back. */
export const push = (name, plate, door) =>
  function* (player) {
    const stone = actorNamed(player, name);
    const pushes = planPushes(player, stone, typeof plate === 'string' ? bodyNamed(player, plate) : plate);
    if (pushes === undefined) return yield* go(door)(player);
    for (const { from, way } of pushes) {
      yield* reach(player, () => [from]);
      const before = [stone.cellX, stone.cellY].join();
      for (let n = 0; n < 30 && [stone.cellX, stone.cellY].join() === before; n++) yield buttonsFor(way);
      for (let n = 0; n < 18; n++) yield 0;
    }
  };

/** Gathers experience and hearts near an object, until the waves are over. */
export const survive = (name) =>
  function* (player) {
    const { survival, hero } = player.game.state.battle;
    const [middleX, middleY] = middleOf(bodyNamed(player, name));
    while (!survival.over) {
      const hearts = player.game.state.battle.events.filter((one) => one.role === 'prop' && one.kind < 0);
      const prize = (hero.hp < hero.maxHp && nearest(hero, hearts)) || nearest(hero, survival.pickups);
      const crowd = enemies(player).filter((one) => gap(hero, one) < 70);
      yield* advance(player, (x, y) => {
        const here = { x: (x + 1) * 8000, y: (y + 1) * 8000 };
        const pressure = crowd.reduce((sum, one) => sum + 160 / (gap(here, one) + 8), 0);
        return (
          pressure + Math.hypot(x - middleX, y - middleY) ** 2 / 120 + (prize ? gap(here, prize) / 12 : 0)
        );
      });
    }
  };

/** Shoots a boss from below while she flies, and closes in when she is down. */
export const duel = (name) =>
  function* (player) {
    const boss = actorNamed(player, name);
    const hero = heroOf(player);
    for (;;) {
      if (isOpen(player, boss)) {
        yield* advance(player, fieldTo(player, cellsBefore(boss, 1)));
        continue;
      }
      const [x, y] = middleOf(boss);
      const aimed = Math.abs(hero.cellX - x) <= 1 && hero.cellY > y + 6 && hero.cellY < y + 13;
      if (aimed && isSafeHere(player))
        yield (hero.facing === 'up' ? 0 : bitOf('up')) | (player.game.state.tick % 24 < 23 ? ITEM : 0);
      else yield* advance(player, (cellX, cellY) => Math.abs(cellX - x) + Math.abs(cellY - y - 10));
    }
  };
