// The settings, enemies and script of the benchmark scene. The scenes in memory and the game folder both use them.

import { NO_FREEZE } from '../support/rooms.ts';
import { BULLET_RADIUS, ENEMY_RADIUS, FASTEST, SLOWEST } from './field.ts';

export const MAX_HP = 999_999;
export const DIRECTIONS = ['right', 'down', 'left', 'up'];

/** No actor is stunned, knocked back, invincible or defeated, so every hit lands and every enemy keeps moving. */
export function gameSettings(field, pellet = {}) {
  return {
    ...NO_FREEZE,
    screen: [field.tiles * 16, field.tiles * 16],
    player: { invincible: 0, knockback: 0 },
    enemy: { stun: 0, knockback: 0 },
    bullets: { pellet: { radius: BULLET_RADIUS, ...pellet } },
  };
}

export function patrolProperties(n) {
  return { facing: DIRECTIONS[n % 4], move: 'patrol', speed: 1, radius: ENEMY_RADIUS, hp: MAX_HP, damage: 0 };
}

/** Every gunner has its own faction, so that its bullets can hit the others. */
export const gunnerProperties = (n) => ({ shots: 0, faction: `side ${n}` });

/** Each gunner fires its share of the missing bullets, as one fan or, with `oneAtATime`, one `shoot` for each. */
export function gunnerScript(bulletCount, enemyCount, oneAtATime) {
  const shoot = `shoot pellet, angle_to(player), speed: random(${SLOWEST}, ${FASTEST})`;
  return `
    enemy gunner
      on parallel
        let share = (${bulletCount} - bullet_count()) / (${enemyCount + 1} - self.id)
        ${oneAtATime ? `repeat share\n${shoot}\nend` : `${shoot}, count: min(share, 360), spread: 20`}
      end
    end`;
}
