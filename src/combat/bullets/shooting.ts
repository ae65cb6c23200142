// Fires a shot of any of the three types: a bullet, a hitscan (an instant shot) or a shockwave.

import { cos, sin, wrapAngle } from '../../geometry/angles.ts';
import { offsetAt, stepsIn, stepsInside } from '../../world/line.ts';
import { MILLI, toPixels } from '../../world/units.ts';
import type { Battle } from '../battle.ts';
import { cueShot } from '../cue-list.ts';
import type { Entity } from '../entity.ts';
import { addBullet, FATES, FIELDS } from './store.ts';

const {
  x: X,
  y: Y,
  lastX: LAST_X,
  lastY: LAST_Y,
  stepX: STEP_X,
  stepY: STEP_Y,
  restX: REST_X,
  restY: REST_Y,
} = FIELDS;
const { angle: ANGLE, lifeTicks: LIFE, kind: KIND, owner: OWNER, faction: FACTION } = FIELDS;
const { damage: DAMAGE, pierce: PIERCE, fate: FATE, hits: HITS } = FIELDS;

/**
 * Changes that upgrades or a script make to a shot. `damage` and `pierce` are added to the shot's own.
 * `speed` and `faction` replace its own, unless they are undefined.
 */
export interface ShotBonus {
  damage: number;
  pierce: number;
  speed: number | undefined;
  faction: number | undefined;
}

export function createBonus(damage = 0, pierce = 0): ShotBonus {
  return { damage, pierce, speed: undefined, faction: undefined };
}

const NO_BONUS: Readonly<ShotBonus> = createBonus();

/**
 * Fires one shot at an angle in tenths of a degree. `kind` is an index into the rules' bullets. The shot
 * starts at the shooter's centre, or at its edge if the shooter is solid and would block the shot.
 */
export function fire(battle: Battle, shooter: Entity, kind: number, tenths: number, bonus = NO_BONUS): void {
  const spec = battle.rules.bullets[kind]!;
  const owner = shooter.id;
  const faction = bonus.faction ?? shooter.faction;
  const x = toPixels(shooter.x);
  const y = toPixels(shooter.y);
  const angle = wrapAngle(tenths);
  const damage = spec.damage + bonus.damage;
  cueShot(battle.cues, owner, spec.name, angle);
  if (spec.type === 'shockwave') {
    // A ring that did not grow would never end, so a speed of 0 does not replace its own.
    const speed = bonus.speed || spec.speed;
    battle.state.shockwaves.push({ x, y, radius: 0, speed, kind, owner, faction, damage, struck: [] });
    return;
  }
  // A hitscan is a bullet that covers its whole range in the tick that it is fired.
  const isHitscan = spec.type === 'hitscan';
  const bullets = isHitscan ? battle.state.hitscans : battle.state.bullets;
  const speed = isHitscan ? spec.rangePx * MILLI : (bonus.speed ?? spec.speed);
  const directionX = cos(angle);
  const directionY = sin(angle);
  const stepsToEdge = stepsInside(shooter, x, y, directionX, directionY);
  const offset = addBullet(bullets, kind);
  const { data } = bullets;
  data[offset + X] = data[offset + LAST_X] =
    stepsToEdge === 0 ? x : x + offsetAt(directionX, stepsToEdge, stepsIn(directionX, directionY));
  data[offset + Y] = data[offset + LAST_Y] =
    stepsToEdge === 0 ? y : y + offsetAt(directionY, stepsToEdge, stepsIn(directionX, directionY));
  // STEP is the velocity, and REST is the fraction of a pixel that is carried over between ticks.
  data[offset + STEP_X] = Math.trunc((directionX * speed) / MILLI);
  data[offset + STEP_Y] = Math.trunc((directionY * speed) / MILLI);
  data[offset + REST_X] = data[offset + REST_Y] = data[offset + HITS] = 0;
  data[offset + ANGLE] = angle;
  // A shot whose life reaches 0 during its move hits nothing, so a hitscan needs a life of 2.
  data[offset + LIFE] = isHitscan ? 2 : spec.lifeTicks;
  data[offset + KIND] = kind;
  data[offset + OWNER] = owner;
  data[offset + FACTION] = faction;
  data[offset + DAMAGE] = damage;
  data[offset + PIERCE] = spec.pierce + bonus.pierce;
  data[offset + FATE] = FATES.FLYING;
  if (shooter.mind && !isHitscan) shooter.mind.liveShots += 1;
}

/**
 * Fires `count` shots, `spread` apart and centred on an angle. A shockwave has no direction, so only one is
 * fired.
 */
export function fireFan(
  battle: Battle,
  shooter: Entity,
  kind: number,
  tenths: number,
  count: number,
  spread: number,
  bonus = NO_BONUS,
): void {
  if (battle.rules.bullets[kind]!.type === 'shockwave') return fire(battle, shooter, kind, tenths, bonus);
  for (let index = 0; index < count; index++)
    fire(battle, shooter, kind, tenths + Math.trunc(((2 * index + 1 - count) * spread) / 2), bonus);
}
