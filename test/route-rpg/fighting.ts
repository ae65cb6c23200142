// How the chapter's player fights. Each generator yields the buttons for one tick at a time.

import { PLAYER_FACTION } from '../../src/combat/factions.ts';
import { reportStory } from '../../src/game/report-story.ts';
import { reportPlayer } from '../../src/game/report.ts';
import { button, directionTo, heroOf, hold, roll, tap } from '../route/actions.ts';
import { cellsBeside, flatField } from '../route/paths.ts';
import { actorNamed, awakeEnemies, carries, distancePx, nearest } from '../route/queries.ts';
import { buttonsFor, steer } from '../route/steer.ts';
import { bulletsOf } from '../support/rooms.ts';

const NOTICE_PX = 88;
/** The player does not walk further than this to reach an enemy. */
const CHASE_CELLS = 16;
const SPELL_MP = 4;

export function* step(player, cost) {
  const hero = heroOf(player);
  const buttons = buttonsFor(steer(player, cost));
  yield buttons;
  for (let n = 0; n < 12 && hero.stepLeft > hero.speed; n++) yield buttons;
}

export function* swing(player, direction) {
  yield buttonsFor(direction) | button(player, 'attack');
  do yield 0;
  while (heroOf(player).attackTicks > 0);
}

export function* cast(player, direction) {
  yield* hold(buttonsFor(direction) | button(player, 'cast'), 2);
  yield* hold(0, 18);
}

const facingOf = (hero, { x, y }) =>
  Math.abs(x - hero.x) > Math.abs(y - hero.y) ? [Math.sign(x - hero.x), 0] : [0, Math.sign(y - hero.y)];

export function* guardAgainst(player, attacker, ticks) {
  yield* hold(buttonsFor(facingOf(heroOf(player), attacker)) | button(player, 'guard'), ticks);
}

/** Returns a hostile bullet that will hit a hero who stands still, in about five ticks. */
function incomingBullet(player) {
  const hero = heroOf(player);
  return bulletsOf(player.game.state.battle)
    .filter(({ faction }) => faction !== PLAYER_FACTION)
    .map(({ x, y, stepX, stepY }) => ({ x: x * 1000, y: y * 1000, stepX, stepY }))
    .find(({ x, y, stepX, stepY }) => distancePx(hero, { x: x + stepX * 6, y: y + stepY * 6 }) < 7);
}

/** Drinks, guards or rolls if that is needed now. Returns whether it did. */
function* defend(player) {
  const hero = heroOf(player);
  const bullet = incomingBullet(player);
  const boar = awakeEnemies(player).find((foe) => foe.motion === 'charge' && distancePx(hero, foe) < 36);
  if (hero.hp < hero.maxHp * 0.4 && carries('potion')(player)) yield* tap(button(player, 'item'));
  else if (bullet) yield* guardAgainst(player, bullet, 10);
  else if (boar) yield* roll(player, facingOf(hero, boar).toReversed());
  else return false;
  return true;
}

/** Makes one move against an enemy. Returns false if the way to it is longer than `maxCells`. */
function* engage(player, foe, maxCells) {
  const hero = heroOf(player);
  const inReach = directionTo(hero, foe, 2);
  const inLine = directionTo(hero, foe, 9);
  const field = flatField(player, [...cellsBeside(foe, 1), ...cellsBeside(foe)]);
  const cells = field(hero.cellX, hero.cellY);
  if (inReach && cells < 4) yield* swing(player, inReach);
  else if (cells > maxCells) return false;
  else if (inLine && cells < 10 && reportPlayer(player.game).stats.mp >= SPELL_MP)
    yield* cast(player, inLine);
  else yield* step(player, field);
  return true;
}

/** Makes one move against the nearest enemy on the hero's level. Returns whether there was one to fight. */
export function* fightNearby(player) {
  const hero = heroOf(player);
  if (yield* defend(player)) return true;
  const foe = nearest(
    hero,
    awakeEnemies(player).filter(
      (one) => one.elevation === hero.elevation && distancePx(hero, one) < NOTICE_PX,
    ),
  );
  return foe !== undefined && (yield* engage(player, foe, CHASE_CELLS));
}

/** Leaves the ring that marks the drake's pounce, guards against his laser, and otherwise attacks. */
export function* duel(player) {
  const { battle } = player.game.state;
  const drake = actorNamed(player, 'Drake');
  while (drake?.hp > 0) {
    const [ring] = reportStory(player.game).pictures;
    if (yield* defend(player)) continue;
    if (ring)
      yield* step(player, (x, y) => -Math.min(64, Math.hypot(x * 8 + 8 - ring.x, y * 8 + 8 - ring.y)));
    else if (battle.lasers.length > 0) yield* guardAgainst(player, drake, 4);
    else if (battle.shockwaves.length > 0 || !(yield* engage(player, drake, 99))) yield 0;
  }
}
