// Notices when the route's player is getting nowhere, as when an enemy that never moves guards a narrow way.

import { heroOf } from './presses.ts';
import { distancePx } from './queries.ts';
import { enemiesOnLevel } from './steer.ts';

const STALL_TICKS = 8 * 60;
const STALL_PX = 40;

/** Returns true once each time that the hero has stayed in one place for long, and hurt no enemy. */
export function hasStalled(player) {
  const { tick, battle } = player.game.state;
  const hero = heroOf(player);
  const hp = enemiesOnLevel(player).reduce((sum, enemy) => sum + enemy.hp, 0);
  const since = player.stall;
  const isSame = since?.battle === battle && since.hp === hp && distancePx(since, hero) < STALL_PX;
  if (isSame && tick - since.tick < STALL_TICKS) return false;
  player.stall = { battle, hp, tick, x: hero.x, y: hero.y };
  return isSame;
}
