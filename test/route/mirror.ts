// The actions of the Far Light: sending sparks, turning mirrors and rolling through beams.

import { bitOf } from '../../src/game/buttons.ts';
import { reportEvent } from '../../src/game/report.ts';
import { go, walkTo } from './actions.ts';
import { dangerOf, look } from './forecast.ts';
import { cellsBeside } from './paths.ts';
import { directionTo, equip, FACINGS, heroOf, hold, roll, STRAIGHT_DIRECTIONS } from './presses.ts';
import { actorNamed, classOf, distancePx } from './queries.ts';
import { buttonsFor } from './steer.ts';

const [ATTACK, ITEM] = ['attack', 'item'].map(bitOf);
/** A lamp sends a spark within this time. */
const LAMP_TICKS = 100;
/** A beam that would hit within this time is rolled through. */
const WARNING_TICKS = 6;

const sparksOf = (player) =>
  player.game.state.battle.events.filter((entity) => classOf(player, entity) === 'sun_spark');

/** Stands on an object, and raises the mirror toward `facing` until a spark has been sent that way. */
export const shine = (mark, facing) =>
  function* (player) {
    yield* equip(player, 'mirror');
    yield* go(mark)(player);
    const hero = heroOf(player);
    const isSparkHere = () => sparksOf(player).some((spark) => distancePx(hero, spark) < 4);
    yield* hold(ITEM, 3);
    for (let n = 0; n < LAMP_TICKS && (n < 8 || !isSparkHere()); n++) yield ITEM | bitOf(facing);
    yield* hold(ITEM, 2);
    yield* hold(0, 3);
  };

/** Watches until a crystal is alight, or a spark has had time to reach it. */
export const watch = (crystal, ticks) =>
  function* (player) {
    for (let n = 0; n < ticks && !actorNamed(player, crystal).look.endsWith('_lit'); n++) yield 0;
  };

/** Turns a swivel unless it is already as `flipped` asks: with the sword, or with an arrow `from` an object. */
export const setSwivel = (name, flipped, from) =>
  function* (player) {
    const swivel = actorNamed(player, name);
    if (reportEvent(player.game, swivel).variables.flipped === flipped) return;
    if (from) yield* equip(player, 'bow');
    yield* from ? go(from)(player) : walkTo(player, () => cellsBeside(swivel));
    const direction = directionTo(heroOf(player), swivel, 24);
    if (direction === undefined) return;
    if (heroOf(player).facing !== FACINGS[direction]) yield buttonsFor(direction);
    yield from ? ITEM : ATTACK;
    yield* hold(0, 26);
  };

/** Scores the danger from beams of moving by `dx` and `dy` in each tick. The first `safeTicks` are free. */
function beamDanger(player, [dx, dy], ticks, safeTicks = 0) {
  const { hero, lasers } = look(player);
  const path = Array.from({ length: ticks }, (_, t) => ({
    x: hero.x + dx * t,
    y: hero.y + dy * t,
    isSafe: t < safeTicks,
  }));
  return dangerOf({ lasers, bullets: [], enemies: [], props: [], shockwaves: [] }, path, 0);
}

/** Does an action, and begins it again after each roll through a searchlight's beam. */
export const mindingBeams = (action) =>
  function* (player) {
    const hero = heroOf(player);
    const isThreatened = () =>
      player.game.state.battle.lasers.length > 0 &&
      hero.invincibleTicks === 0 &&
      beamDanger(player, [(hero.x - hero.lastX) / 1000, (hero.y - hero.lastY) / 1000], WARNING_TICKS) > 0;
    for (const buttons of action(player)) {
      if (!isThreatened()) {
        yield buttons;
        continue;
      }
      const risk = ([dx, dy]) =>
        beamDanger(player, [dx * 2.2, dy * 2.2], 24, 12) + (buttons & buttonsFor([dx, dy]) ? 0 : 0.1);
      yield* roll(player, STRAIGHT_DIRECTIONS.toSorted((a, b) => risk(a) - risk(b))[0]);
      return yield* mindingBeams(action)(player);
    }
  };
