// What a player can see of a fight, and where they expect each danger to go from there. It knows how each kind of
// shot flies, as someone who has watched them does, but nothing of what a script will do next.

import { beamOf } from '../../src/combat/bullets/lasers.ts';
import { PLAYER_FACTION } from '../../src/combat/factions.ts';
import { bulletsOf } from '../support/rooms.ts';
import { awakeEnemies, classOf } from './queries.ts';

/** The hero's hit radius, and a little room for error, in pixels. */
const HERO_PX = 4 + 2;
/** The radius of the ring that marks where a blow will land. */
const MARK_PX = 30;
/** A body is expected to keep moving for this long. */
const DRIFT_TICKS = 24;

const radians = (tenths) => (tenths * Math.PI) / 1800;

function seeActor(player, actor) {
  const { x, y, lastX, lastY, pose, poseTicks } = actor;
  return {
    ...actor,
    className: classOf(player, actor),
    x: x / 1000,
    y: y / 1000,
    dx: (x - lastX) / 1000,
    dy: (y - lastY) / 1000,
    radius: actor.extent,
    pose: poseTicks > 0 ? pose : '',
  };
}

/** Returns a copy of what is on the screen. Positions are in pixels. */
export function look(player) {
  const { battle } = player.game;
  const { state, rules } = battle;
  const hostile = (shots) =>
    shots
      .filter(({ faction }) => faction !== PLAYER_FACTION)
      .map((shot) => ({ ...shot, spec: rules.bullets[shot.kind] }));
  return {
    hero: seeActor(player, state.hero),
    enemies: awakeEnemies(player).map((enemy) => seeActor(player, enemy)),
    props: state.events.filter(({ role }) => role === 'prop').map((prop) => seeActor(player, prop)),
    bullets: hostile(bulletsOf(state)),
    shockwaves: hostile(state.shockwaves),
    lasers: hostile(state.lasers).flatMap((laser) => {
      const beam = beamOf(battle, laser);
      return beam ? { ...laser, x: beam.shooter.x / 1000, y: beam.shooter.y / 1000 } : [];
    }),
  };
}

/** Returns the angle after one tick's turn of a shot that may home on the hero. */
function steered({ turn, homing }, angle, from, hero) {
  const wanted = Math.atan2(hero.y - from.y, hero.x - from.x) - angle;
  const shortest = Math.atan2(Math.sin(wanted), Math.cos(wanted));
  return angle + radians(turn) + Math.max(-radians(homing), Math.min(radians(homing), shortest));
}

// Each function below returns how far the hero is from a danger at each tick of `path`, in pixels. The path starts
// on the tick after the danger was seen.

function bulletGaps({ x, y, stepX, stepY, lifeTicks, spec }, path) {
  const at = { x, y };
  let [angle, speed] = [Math.atan2(stepY, stepX), Math.hypot(stepX, stepY) / 1000];
  const [change, limit] = [spec.acceleration / 1000, spec.finalSpeed / 1000];
  return path.map((hero, tick) => {
    if (spec.isSteered) angle = steered(spec, angle, at, hero);
    if (change !== 0) speed = (change > 0 ? Math.min : Math.max)(limit, speed + change);
    at.x += Math.cos(angle) * speed;
    at.y += Math.sin(angle) * speed;
    return tick > lifeTicks ? Infinity : Math.hypot(at.x - hero.x, at.y - hero.y) - spec.shape.radius;
  });
}

function laserGaps(laser, path) {
  const { warnTicks, lifeTicks, shape, rangePx } = laser.spec;
  let angle = radians(laser.angle);
  return path.map((hero, tick) => {
    const age = laser.ticks + tick + 1;
    if (age > warnTicks) angle = steered(laser.spec, angle, laser, hero);
    if (age < warnTicks || age > warnTicks + lifeTicks + 1) return Infinity;
    const [x, y] = [hero.x - laser.x, hero.y - laser.y];
    const along = Math.max(0, Math.min(rangePx + 24, x * Math.cos(angle) + y * Math.sin(angle)));
    return Math.hypot(x - along * Math.cos(angle), y - along * Math.sin(angle)) - shape.radius;
  });
}

const circleGaps = ({ x, y, dx = 0, dy = 0, radius }, path) =>
  path.map((hero, tick) => {
    const ticks = Math.min(tick + 1, DRIFT_TICKS);
    return Math.hypot(x + dx * ticks - hero.x, y + dy * ticks - hero.y) - radius;
  });

/**
 * Scores the danger of a path, from its tick `from` on. 0 is safe. `zones` are further circles to keep out of, each
 * with `x`, `y` and `radius`.
 */
export function dangerOf(view, path, from, zones = []) {
  const [start, reachPx] = [path[from], 1.5 * path.length + HERO_PX];
  const nearby = view.bullets.filter(
    ({ x, y, stepX, stepY, spec }) =>
      spec.isSteered ||
      Math.hypot(x - start.x, y - start.y) < reachPx + (Math.hypot(stepX, stepY) / 1000) * path.length,
  );
  const areas = [
    ...zones,
    ...view.props
      .filter(({ className }) => className === 'warning')
      .map(({ x, y }) => ({ x, y, radius: MARK_PX })),
    ...view.shockwaves.map(({ x, y, spec }) => ({ x, y, radius: spec.rangePx })),
  ];
  let danger = 0;
  for (const gaps of [
    ...nearby.map((bullet) => bulletGaps(bullet, path)),
    ...view.lasers.map((laser) => laserGaps(laser, path)),
    ...view.enemies.map((enemy) => circleGaps(enemy, path)),
  ]) {
    let worst = 0;
    for (let tick = from; tick < path.length; tick++)
      if (gaps[tick] < HERO_PX && !path[tick].isSafe)
        worst = Math.max(
          worst,
          (1 + (HERO_PX - gaps[tick]) / 4) * (2 - (tick - from) / (path.length - from)),
        );
    danger += worst;
  }
  // An area does its harm later, so it matters only how soon the hero is out of it.
  for (const area of areas)
    for (const gap of circleGaps(area, path).slice(from)) danger += Math.max(0, HERO_PX - gap) / 400;
  return danger;
}
