// The scenes in the real engine. A side's tick is the game's whole tick, and the firing of what replaces the dead.

import { createBonus, fire } from '../../src/combat/bullets/shooting.ts';
import { createEntity } from '../../src/combat/entity.ts';
import { bitOf } from '../../src/game/buttons.ts';
import { tick } from '../../src/game/tick.ts';
import { createRandom, randomBetween } from '../../src/world/random.ts';
import { MILLI } from '../../src/world/units.ts';
import { gameOf, NO_FREEZE } from '../support/rooms.ts';
import { BULLET_RADIUS, createMuzzle, ENEMY_RADIUS, FASTEST, pictureOf, SLOWEST } from './field.ts';

const MAX_HP = 999_999;
const WAYS = ['right', 'down', 'left', 'up'];

/** Nobody is stunned, thrown, safe or defeated, so every hit lands and everyone keeps moving. */
function gameOn(field, count, enemy, scripts) {
  const events = Array.from({ length: count }, (_, n) => [
    `e${n}`,
    {
      at: [(field.openX[n] - 8) / 8, (field.openY[n] - 8) / 8],
      facing: WAYS[n % 4],
      move: 'patrol',
      speed: 1,
      radius: ENEMY_RADIUS,
      hp: MAX_HP,
      damage: 0,
      ...enemy(n),
    },
  ]);
  return gameOf(pictureOf(field), {
    hp: MAX_HP,
    events: Object.fromEntries(events),
    scripts,
    game: {
      ...NO_FREEZE,
      screen: [field.tiles * 16, field.tiles * 16],
      player: { invincible: 0, knockback: 0 },
      enemy: { stun: 0, knockback: 0 },
      bullets: { pellet: { radius: BULLET_RADIUS } },
    },
  }).game;
}

/** `prepare` runs before each tick, and gives the buttons. */
function sideOf(game, prepare = () => 0) {
  let cues = [];
  const heard = (type) => cues.filter((cue) => cue.type === type).length;
  return {
    game,
    tick() {
      cues = tick(game, prepare());
    },
    counts() {
      const { bullets, events, hero } = game.state.battle;
      const fault = cues.find(({ type }) => type === 'error');
      if (fault || game.state.phase !== 'playing') throw new Error(fault?.message ?? 'The game has ended.');
      for (const one of [hero, ...events]) one.hp = MAX_HP;
      const shots = heard('shot');
      const moving = events.filter(({ x, y, lastX, lastY }) => x !== lastX || y !== lastY).length;
      const ended = Math.max(0, (this.left ?? 0) + shots - bullets.count);
      this.left = bullets.count;
      return { bullets: bullets.count + ended, shots, hits: heard('hit'), moving };
    },
  };
}

/** The hero's bullets start all over the field, and are replaced as they die. */
export function stormSide(field, bulletCount, enemyCount, sight = {}) {
  const game = gameOn(field, enemyCount, () => sight);
  const muzzle = createMuzzle(field);
  const gun = createEntity(game.battle.heroSpec, 0);
  const kind = game.data.rules.bullets.findIndex(({ name }) => name === 'pellet');
  const bonus = createBonus();
  return sideOf(game, () => {
    while (game.state.battle.bullets.count < bulletCount) {
      muzzle.next();
      gun.x = muzzle.x * MILLI;
      gun.y = muzzle.y * MILLI;
      bonus.speed = muzzle.speed * MILLI;
      fire(game.battle, gun, kind, muzzle.angle, bonus);
    }
    return 0;
  });
}

/** Each fires its share of what is missing: as one fan, or `singly`. Each is its own faction, so it can hit the rest. */
export function gunnersSide(field, bulletCount, enemyCount, singly = false) {
  const shoot = `shoot pellet, angle_to(player), speed: random(${SLOWEST}, ${FASTEST})`;
  const scripts = `
    enemy gunner
      on parallel
        let share = (${bulletCount} - bullet_count()) / (${enemyCount + 1} - self.id)
        ${singly ? `repeat share\n${shoot}\nend` : `${shoot}, count: min(share, 360), spread: 20`}
      end
    end`;
  return sideOf(
    gameOn(field, enemyCount, (n) => ({ class: 'gunner', shots: 0, faction: `side ${n}` }), scripts),
  );
}

/** The hero never stands still, and turns at walls and at random, so the paths are always going stale. */
export function chaseSide(field, enemyCount) {
  const game = gameOn(field, enemyCount, () => ({ move: 'chase' }));
  const random = createRandom(1);
  const headings = WAYS.flatMap((way, n) => [bitOf(way), bitOf(way) | bitOf(WAYS[(n + 1) % 4])]);
  let held = 0;
  return sideOf(game, () => {
    const { x, y, lastX, lastY } = game.state.battle.hero;
    if ((x === lastX && y === lastY) || randomBetween(random, 1, 90) === 1)
      held = headings[randomBetween(random, 0, 7)];
    return held;
  });
}

/** Walls end no loop early: every script makes all four probes in every tick. */
export function probesSide(field, eventCount) {
  const scripts = `
    enemy watchman
      temp found = 0
      on parallel
        for reach from 1 to 4
          let spot = ahead(reach)
          if blocked(spot) or touches(player, spot)
            found += 1
          end
        end
      end
    end`;
  return sideOf(gameOn(field, eventCount, () => ({ class: 'watchman', move: 'still' }), scripts));
}
