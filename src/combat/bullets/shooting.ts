// Starts an attack of any of the three kinds: a bullet, a hitscan or a shockwave.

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

/** What upgrades or a script add to a shot, and what a script gives it in place of its own. */
export interface Bonus {
  damage: number;
  pierce: number;
  speed: number | undefined;
  faction: number | undefined;
}

export function createBonus(damage = 0, pierce = 0): Bonus {
  return { damage, pierce, speed: undefined, faction: undefined };
}

const NO_BONUS: Readonly<Bonus> = createBonus();

/** Every attack starts at the shooter's centre, except that a solid one shoots from its edge. */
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
    battle.state.shockwaves.push({ x, y, radius: 0, kind, owner, faction, damage, struck: [] });
    return;
  }
  // A hitscan is a bullet that covers its whole range in the tick that it is fired.
  const hitscan = spec.type === 'hitscan';
  const bullets = hitscan ? battle.state.hitscans : battle.state.bullets;
  const speed = hitscan ? spec.rangePx * MILLI : (bonus.speed ?? spec.speed);
  const farX = cos(angle);
  const farY = sin(angle);
  const inside = stepsInside(shooter, x, y, farX, farY);
  const at = addBullet(bullets, kind);
  const { data } = bullets;
  data[at + X] = data[at + LAST_X] = inside === 0 ? x : x + offsetAt(farX, inside, stepsIn(farX, farY));
  data[at + Y] = data[at + LAST_Y] = inside === 0 ? y : y + offsetAt(farY, inside, stepsIn(farX, farY));
  data[at + STEP_X] = Math.trunc((farX * speed) / MILLI);
  data[at + STEP_Y] = Math.trunc((farY * speed) / MILLI);
  data[at + REST_X] = data[at + REST_Y] = data[at + HITS] = 0;
  data[at + ANGLE] = angle;
  data[at + LIFE] = hitscan ? 2 : spec.lifeTicks;
  data[at + KIND] = kind;
  data[at + OWNER] = owner;
  data[at + FACTION] = faction;
  data[at + DAMAGE] = damage;
  data[at + PIERCE] = spec.pierce + bonus.pierce;
  data[at + FATE] = FATES.FLYING;
  if (shooter.mind && !hitscan) shooter.mind.liveShots += 1;
}

/** `count` shots, `spread` apart, centred on an angle. A ring has no direction, so there is only ever one. */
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
  for (let n = 0; n < count; n++)
    fire(battle, shooter, kind, tenths + Math.trunc(((2 * n + 1 - count) * spread) / 2), bonus);
}
