// Picks the next step: toward the goal, and out of the way of whatever is about to hit.

import { PLAYER_FACTION } from '../../src/combat/factions.ts';
import { bitOf } from '../../src/game/buttons.ts';
import { canStepFrom } from '../../src/world/steps.ts';
import { bulletsOf } from '../support/rooms.ts';
import { classOf, enemies, gap } from './look.ts';

const HORIZON_TICKS = 30;
const LONG_RUN_CELLS = 5;
/** A hit is worth a detour of this many cells. */
const HIT_COST = 40;
/** How far a blow may reach from an enemy that is winding up, in pixels. */
const WIND_UP_PX = { knight: 42, golem: 74, beetle: 20 };

export const WAYS = [
  [0, 0],
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];

export function buttonsFor([dx, dy]) {
  return (dx ? bitOf(dx < 0 ? 'left' : 'right') : 0) | (dy ? bitOf(dy < 0 ? 'up' : 'down') : 0);
}

/** Circles that move in straight lines, in pixels and pixels a tick. */
function threats(player) {
  const { state, rules } = player.game.battle;
  const { hero, shockwaves, events } = state;
  const found = [];
  for (const { x, y, stepX, stepY, faction, kind } of bulletsOf(state)) {
    if (faction === PLAYER_FACTION) continue;
    found.push({ x, y, dx: stepX / 1000, dy: stepY / 1000, reach: rules.bullets[kind].shape.radius + 8 });
  }
  for (const one of enemies(player)) {
    if (gap(hero, one) > 110) continue;
    const windUp = one.poseTicks > 0 ? WIND_UP_PX[classOf(player, one)] : undefined;
    const [dx, dy] = [(one.x - one.lastX) / 1000, (one.y - one.lastY) / 1000];
    found.push({ x: one.x / 1000, y: one.y / 1000, dx, dy, reach: windUp ?? one.extent + 8, wide: windUp });
  }
  const still = ({ x, y }, reach) => found.push({ x, y, dx: 0, dy: 0, reach, wide: true });
  for (const wave of shockwaves)
    if (wave.faction !== PLAYER_FACTION) still(wave, rules.bullets[wave.kind].rangePx + 10);
  for (const one of events)
    if (one.kind < 0 && classOf(player, one) === 'warning') still({ x: one.x / 1000, y: one.y / 1000 }, 34);
  return found;
}

function dangerOf(hero, [dx, dy], cells, around) {
  const speed = hero.speed / 1000 / Math.hypot(dx || 1, dx && dy);
  let danger = 0;
  for (const threat of around) {
    let worst = 0;
    for (let t = 2; t <= HORIZON_TICKS; t += 2) {
      if (t < hero.invincibleTicks) continue;
      const gone = Math.min(t * speed, cells * 8);
      const x = hero.cellX * 8 + 8 + dx * gone - threat.x - threat.dx * t;
      const y = hero.cellY * 8 + 8 + dy * gone - threat.y - threat.dy * t;
      const depth = 1 - Math.hypot(x, y) / threat.reach;
      // Of a wide threat, it only matters how far out of it the hero gets.
      if (threat.wide) worst = depth > 0 ? 0.3 + 2 * depth : 0;
      else if (depth > 0) worst = Math.max(worst, (0.5 + depth) * (1.2 - t / HORIZON_TICKS));
    }
    danger += worst;
  }
  return danger;
}

export function isSafeHere(player) {
  return dangerOf(player.game.state.battle.hero, [0, 0], 0, threats(player)) === 0;
}

/** The way to press. `cost` says how bad a cell is to stand on. */
export function steer(player, cost) {
  const { world } = player.game.battle;
  const { hero } = world;
  const around = threats(player);
  let best = { way: WAYS[0], score: Infinity };
  for (const way of WAYS) {
    const [dx, dy] = way;
    let room = 0;
    while (
      room < LONG_RUN_CELLS &&
      canStepFrom(world, hero, hero.cellX + dx * room, hero.cellY + dy * room, dx, dy)
    )
      room++;
    if (room === 0) continue;
    const danger = Math.min(dangerOf(hero, way, 1, around), dangerOf(hero, way, room, around));
    const score = cost(hero.cellX + dx, hero.cellY + dy) + danger * HIT_COST + Math.hypot(dx, dy) / 10;
    if (score < best.score) best = { way, score };
  }
  return best.way;
}
