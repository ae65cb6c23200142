// Fires a shot of any type: a bullet, a hitscan (an instant shot), a shockwave or a laser.

import { cos, sin, wrapAngle } from '../../geometry/angles.ts';
import type { Point } from '../../geometry/outline.ts';
import { NO_EVENT } from '../../world/actor.ts';
import { offsetAt, stepsIn, stepsInside } from '../../world/line.ts';
import { MILLI, toPixels } from '../../world/units.ts';
import type { Battle, ShotContext } from '../battle.ts';
import { cueShot } from '../cue-list.ts';
import type { Entity } from '../entity.ts';
import {
  addBullet,
  EXTRA_SIZE,
  EXTRAS,
  extrasStartOf,
  FATES,
  FIELDS,
  MAX_LASERS,
  type Bullets,
} from './store.ts';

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
 * `speed`, `faction` and `start` replace its own, unless they are undefined.
 */
export interface ShotBonus {
  damage: number;
  pierce: number;
  speed: number | undefined;
  faction: number | undefined;
  /** The pixel that it starts from. */
  start: Point | undefined;
}

export function createBonus(damage = 0, pierce = 0): ShotBonus {
  return { damage, pierce, speed: undefined, faction: undefined, start: undefined };
}

const NO_BONUS: Readonly<ShotBonus> = createBonus();

/** What a shot takes from its shooter, or from the bullet that it is a piece of. */
export type ShotSource = Pick<Entity, 'id' | 'faction' | 'elevation'>;

/** Points a bullet in a direction. STEP is its velocity. */
export function setVelocity(data: Int32Array, offset: number, angle: number, speed: number): void {
  data[offset + ANGLE] = angle;
  data[offset + STEP_X] = Math.trunc((cos(angle) * speed) / MILLI);
  data[offset + STEP_Y] = Math.trunc((sin(angle) * speed) / MILLI);
}

function setExtras(
  bullets: Bullets,
  offset: number,
  elevation: number,
  speed: number,
  bounces: number,
): void {
  bullets.hasExtras = true;
  const start = extrasStartOf(offset);
  const { extras } = bullets;
  for (let index = start; index < start + EXTRA_SIZE; index++) extras[index] = 0;
  extras[start + EXTRAS.elevation] = elevation;
  extras[start + EXTRAS.speed] = speed;
  extras[start + EXTRAS.bounces] = bounces;
}

/** Starts a bullet, a hitscan or a shockwave on a pixel. It becomes the last of its list. */
export function launch(
  { rules, state }: ShotContext,
  source: ShotSource,
  kind: number,
  x: number,
  y: number,
  angle: number,
  bonus: Readonly<ShotBonus>,
): void {
  const spec = rules.bullets[kind]!;
  const { id: owner, elevation } = source;
  const faction = bonus.faction ?? source.faction;
  const damage = spec.damage + bonus.damage;
  if (spec.type === 'shockwave') {
    // A ring that did not grow would never end, so a speed of 0 does not replace its own.
    const speed = bonus.speed || spec.speed;
    state.shockwaves.push({ x, y, radius: 0, speed, kind, owner, faction, elevation, damage, struck: [] });
    return;
  }
  // A hitscan is a bullet that covers its whole range in the tick that it is fired.
  const isHitscan = spec.type === 'hitscan';
  const bullets = isHitscan ? state.hitscans : state.bullets;
  const speed = isHitscan ? spec.rangePx * MILLI : (bonus.speed ?? spec.speed);
  const offset = addBullet(bullets, kind);
  const { data } = bullets;
  data[offset + X] = data[offset + LAST_X] = x;
  data[offset + Y] = data[offset + LAST_Y] = y;
  setVelocity(data, offset, angle, speed);
  // REST is the fraction of a pixel that is carried over between ticks.
  data[offset + REST_X] = data[offset + REST_Y] = data[offset + HITS] = 0;
  // A shot whose life reaches 0 during its move hits nothing, so a hitscan needs a life of 2.
  data[offset + LIFE] = isHitscan ? 2 : (spec.split?.afterTicks ?? spec.lifeTicks);
  data[offset + KIND] = kind;
  data[offset + OWNER] = owner;
  data[offset + FACTION] = faction;
  data[offset + DAMAGE] = damage;
  data[offset + PIERCE] = spec.pierce + bonus.pierce;
  data[offset + FATE] = FATES.FLYING;
  if (bullets.hasExtras || spec.isSteered || elevation + spec.bounces > 0)
    setExtras(bullets, offset, elevation, spec.isSteered ? speed : 0, isHitscan ? 0 : spec.bounces);
}

/** Returns the pixel at which a shot leaves a solid shooter, who would otherwise block it. */
export function edgeOf(shooter: Entity, angle: number): Point {
  const [x, y, dx, dy] = [toPixels(shooter.x), toPixels(shooter.y), cos(angle), sin(angle)];
  const steps = stepsInside(shooter, x, y, dx, dy);
  return { x: x + offsetAt(dx, steps, stepsIn(dx, dy)), y: y + offsetAt(dy, steps, stepsIn(dx, dy)) };
}

/** Fires one shot at an angle in tenths of a degree. `kind` is an index into the rules' bullets. */
export function fire(battle: Battle, shooter: Entity, kind: number, tenths: number, bonus = NO_BONUS): void {
  const { name, type, damage } = battle.rules.bullets[kind]!;
  if (type === 'laser' && battle.state.lasers.length >= MAX_LASERS) return;
  const angle = wrapAngle(tenths);
  cueShot(battle.cues, shooter.id, name, angle);
  if (type === 'laser') {
    battle.state.lasers.push({
      kind,
      owner: shooter.id,
      faction: bonus.faction ?? shooter.faction,
      damage: damage + bonus.damage,
      angle,
      ticks: 0,
      target: NO_EVENT,
      struck: [],
    });
    return;
  }
  const start = bonus.start ?? (shooter.solid && type !== 'shockwave' ? edgeOf(shooter, angle) : undefined);
  launch(
    battle,
    shooter,
    kind,
    start?.x ?? toPixels(shooter.x),
    start?.y ?? toPixels(shooter.y),
    angle,
    bonus,
  );
  if (shooter.mind && type === 'bullet') shooter.mind.liveShots += 1;
}

/** Returns the angle of one of a fan's shots from the fan's centre. */
export function angleInFan(index: number, count: number, spread: number): number {
  return Math.trunc(((2 * index + 1 - count) * spread) / 2);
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
    fire(battle, shooter, kind, tenths + angleInFan(index, count, spread), bonus);
}
