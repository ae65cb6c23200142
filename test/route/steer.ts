// Chooses the hero's next step: toward the goal, and away from whatever is about to hit.

import { worldOf } from '../../src/combat/battle.ts';
import { PLAYER_FACTION } from '../../src/combat/factions.ts';
import { bitOf } from '../../src/game/buttons.ts';
import { canStepFrom } from '../../src/world/steps.ts';
import { bulletsOf } from '../support/rooms.ts';
import { awakeEnemies, classOf, distancePx } from './queries.ts';

/** How far ahead threats are predicted. */
const HORIZON_TICKS = 30;
/** The longest straight run that is considered as a dodge. */
const LONG_RUN_CELLS = 5;
/** Avoiding a hit is worth a detour of this many cells. */
const HIT_COST = 40;
/** How far a blow may reach from an enemy that is winding up, in pixels. */
const WIND_UP_PX = { knight: 42, golem: 74, beetle: 20, hermit: 40 };
const HARMLESS_UNTIL_ATTACK = new Set(['toad', 'midge', 'gull', 'lurker']);

/** Standing still, then the four straight directions, then the four diagonals. */
export const STEP_DIRECTIONS = [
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

export function enemiesOnLevel(player) {
  const { elevation } = player.game.state.battle.hero;
  return awakeEnemies(player).filter((enemy) => enemy.elevation === elevation);
}

/** Returns the clip that a script has an enemy show, which is how a person tells what it is doing. */
export const poseOf = (enemy) => (enemy.poseTicks > 0 ? enemy.pose : undefined);

/**
 * Returns everything that can hurt the hero, as circles that move in straight lines. Positions and `reach`
 * are in pixels, and `dx` and `dy` in pixels a tick. `wide` marks an area attack.
 */
function findThreats(player) {
  const { state, rules } = player.game.battle;
  const { hero, shockwaves, events } = state;
  const found = [];
  for (const { x, y, stepX, stepY, faction, kind } of bulletsOf(state)) {
    if (faction === PLAYER_FACTION) continue;
    found.push({ x, y, dx: stepX / 1000, dy: stepY / 1000, reach: rules.bullets[kind].shape.radius + 8 });
  }
  for (const entity of enemiesOnLevel(player)) {
    if (distancePx(hero, entity) > 110 || poseOf(entity) === 'open') continue;
    if (HARMLESS_UNTIL_ATTACK.has(classOf(player, entity)) && poseOf(entity) !== 'attack') continue;
    const windUp = entity.poseTicks > 0 ? WIND_UP_PX[classOf(player, entity)] : undefined;
    const [dx, dy] = [(entity.x - entity.lastX) / 1000, (entity.y - entity.lastY) / 1000];
    found.push({
      x: entity.x / 1000,
      y: entity.y / 1000,
      dx,
      dy,
      reach: windUp ?? entity.extent + 8,
      wide: windUp,
    });
  }
  const addAreaThreat = ({ x, y }, reach) => found.push({ x, y, dx: 0, dy: 0, reach, wide: true });
  for (const wave of shockwaves)
    if (wave.faction !== PLAYER_FACTION) addAreaThreat(wave, rules.bullets[wave.kind].rangePx + 10);
  for (const entity of events)
    if (entity.kind < 0 && entity.elevation === hero.elevation && classOf(player, entity) === 'warning')
      addAreaThreat({ x: entity.x / 1000, y: entity.y / 1000 }, 34);
  return found;
}

/** Scores the risk of walking `cells` cells in a direction. 0 means that no threat touches the hero. */
function dangerOf(hero, [dx, dy], cells, nearbyThreats) {
  const speed = hero.speed / 1000 / Math.hypot(dx || 1, dx && dy);
  let danger = 0;
  for (const threat of nearbyThreats) {
    let worst = 0;
    for (let t = 2; t <= HORIZON_TICKS; t += 2) {
      if (t < hero.invincibleTicks) continue;
      const travelledPx = Math.min(t * speed, cells * 8);
      const x = hero.cellX * 8 + 8 + dx * travelledPx - threat.x - threat.dx * t;
      const y = hero.cellY * 8 + 8 + dy * travelledPx - threat.y - threat.dy * t;
      const depth = 1 - Math.hypot(x, y) / threat.reach;
      // For an area attack, only the hero's final position matters.
      if (threat.wide) worst = depth > 0 ? 0.3 + 2 * depth : 0;
      else if (depth > 0) worst = Math.max(worst, (0.5 + depth) * (1.2 - t / HORIZON_TICKS));
    }
    danger += worst;
  }
  return danger;
}

export function isSafeHere(player) {
  return dangerOf(player.game.state.battle.hero, [0, 0], 0, findThreats(player)) === 0;
}

/** Returns the best direction to press. `cost` scores a cell, and lower is better. */
export function steer(player, cost) {
  const { hero } = player.game.state.battle;
  const world = worldOf(player.game.battle, hero);
  const nearbyThreats = findThreats(player);
  let best = { direction: STEP_DIRECTIONS[0], score: Infinity };
  for (const direction of STEP_DIRECTIONS) {
    const [dx, dy] = direction;
    let freeCells = 0;
    while (
      freeCells < LONG_RUN_CELLS &&
      canStepFrom(world, hero, hero.cellX + dx * freeCells, hero.cellY + dy * freeCells, dx, dy)
    )
      freeCells++;
    if (freeCells === 0) continue;
    const danger = Math.min(
      dangerOf(hero, direction, 1, nearbyThreats),
      dangerOf(hero, direction, freeCells, nearbyThreats),
    );
    const score = cost(hero.cellX + dx, hero.cellY + dy) + danger * HIT_COST + Math.hypot(dx, dy) / 10;
    if (score < best.score) best = { direction, score };
  }
  return best.direction;
}
