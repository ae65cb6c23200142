// The benchmark scenes in the real engine. The timed work is the game's whole tick, plus firing replacements for the
// bullets that ended.

import { createBonus, fire } from '../../src/combat/bullets/shooting.ts';
import { createEntity } from '../../src/combat/entity.ts';
import { ENEMY_FACTION } from '../../src/combat/factions.ts';
import { bitOf } from '../../src/game/buttons.ts';
import { tick } from '../../src/game/tick.ts';
import { createRandom, randomBetween } from '../../src/world/random.ts';
import { MILLI } from '../../src/world/units.ts';
import { sceneGame } from '../support/rooms.ts';
import { createRandomShot, fieldToAscii } from './field.ts';
import {
  DIRECTIONS,
  gameSettings,
  gunnerProperties,
  gunnerScript,
  MAX_HP,
  patrolProperties,
} from './scene.ts';

function createGame(field, count, enemyProperties, scripts, pellet = {}) {
  const events = Array.from({ length: count }, (_, n) => [
    `e${n}`,
    {
      at: [(field.openX[n] - 8) / 8, (field.openY[n] - 8) / 8],
      ...patrolProperties(n),
      ...enemyProperties(n),
    },
  ]);
  return sceneGame(fieldToAscii(field), {
    hp: MAX_HP,
    events: Object.fromEntries(events),
    scripts,
    game: gameSettings(field, pellet),
  }).game;
}

/** Wraps a game as a side that can be timed. `beforeTick` runs before each tick, and returns the buttons to hold. */
function createSide(game, beforeTick = () => 0) {
  let cues = [];
  const countCues = (type) => cues.filter((cue) => cue.type === type).length;
  return {
    game,
    tick() {
      cues = tick(game, beforeTick());
    },
    counts() {
      const { bullets, events, hero } = game.state.battle;
      const error = cues.find(({ type }) => type === 'error');
      if (error || game.state.phase !== 'playing') throw new Error(error?.message ?? 'The game has ended.');
      for (const entity of [hero, ...events]) entity.hp = MAX_HP;
      const shots = countCues('shot');
      const moving = events.filter(({ x, y, lastX, lastY }) => x !== lastX || y !== lastY).length;
      const ended = Math.max(0, (this.previousBulletCount ?? 0) + shots - bullets.count);
      this.previousBulletCount = bullets.count;
      // Bullets that ended during the tick are included, because the tick had to move them too.
      return { bullets: bullets.count + ended, shots, hits: countCues('hit'), moving };
    },
  };
}

/** Bullets start all over the field, and are replaced as they end. `pellet` has any further keys of the bullet. */
export function stormSide(field, bulletCount, enemyCount, sight = {}, { pellet, isHostile } = {}) {
  const game = createGame(field, enemyCount, () => sight, undefined, pellet);
  const shot = createRandomShot(field);
  const shooter = createEntity(game.battle.heroSpec, isHostile ? 1 : 0);
  if (isHostile) shooter.faction = ENEMY_FACTION;
  const kind = game.data.rules.bullets.findIndex(({ name }) => name === 'pellet');
  const bonus = createBonus();
  return createSide(game, () => {
    while (game.state.battle.bullets.count < bulletCount) {
      shot.next();
      shooter.x = shot.x * MILLI;
      shooter.y = shot.y * MILLI;
      bonus.speed = shot.speed * MILLI;
      fire(game.battle, shooter, kind, shot.angle, bonus);
    }
    return 0;
  });
}

/** The enemies' scripts fire the bullets. */
export function gunnersSide(field, bulletCount, enemyCount, oneAtATime = false) {
  const scripts = gunnerScript(bulletCount, enemyCount, oneAtATime);
  return createSide(
    createGame(field, enemyCount, (n) => ({ class: 'gunner', ...gunnerProperties(n) }), scripts),
  );
}

/** Enemies chase a hero who keeps moving, turning at walls and at random, so their paths keep going out of date. */
export function chaseSide(field, enemyCount) {
  const game = createGame(field, enemyCount, () => ({ move: 'chase' }));
  const random = createRandom(1);
  const headings = DIRECTIONS.flatMap((direction, n) => [
    bitOf(direction),
    bitOf(direction) | bitOf(DIRECTIONS[(n + 1) % 4]),
  ]);
  let buttons = 0;
  return createSide(game, () => {
    const { x, y, lastX, lastY } = game.state.battle.hero;
    if ((x === lastX && y === lastY) || randomBetween(random, 1, 90) === 1)
      buttons = headings[randomBetween(random, 0, 7)];
    return buttons;
  });
}

/** Every enemy's script probes four cells on every tick. The loop does not stop early at a wall. */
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
  return createSide(createGame(field, eventCount, () => ({ class: 'watchman', move: 'still' }), scripts));
}
