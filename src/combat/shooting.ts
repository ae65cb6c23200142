// Starts an attack of any of the three kinds: a bullet, a hitscan or a shockwave.

import { cos, sin, wrapAngle } from '../geometry/angles.ts';
import { offsetAt, stepsIn, stepsInside } from '../world/line.ts';
import { MILLI, toPixels } from '../world/units.ts';
import type { Battle } from './battle.ts';
import { addBullet, FLYING } from './bullet-store.ts';
import { cueShot } from './cue-list.ts';
import type { Fighter } from './fighter.ts';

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
export function fire(battle: Battle, shooter: Fighter, kind: number, tenths: number, bonus = NO_BONUS): void {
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
  const i = addBullet(bullets);
  bullets.x[i] = bullets.lastX[i] = inside === 0 ? x : x + offsetAt(farX, inside, stepsIn(farX, farY));
  bullets.y[i] = bullets.lastY[i] = inside === 0 ? y : y + offsetAt(farY, inside, stepsIn(farX, farY));
  bullets.stepX[i] = Math.trunc((farX * speed) / MILLI);
  bullets.stepY[i] = Math.trunc((farY * speed) / MILLI);
  bullets.restX[i] = bullets.restY[i] = bullets.hits[i] = 0;
  bullets.angle[i] = angle;
  bullets.lifeTicks[i] = hitscan ? 2 : spec.lifeTicks;
  bullets.kind[i] = kind;
  bullets.owner[i] = owner;
  bullets.faction[i] = faction;
  bullets.damage[i] = damage;
  bullets.pierce[i] = spec.pierce + bonus.pierce;
  bullets.fate[i] = FLYING;
  if (shooter.mind && !hitscan) shooter.mind.liveShots += 1;
}

/** `count` shots, `spread` apart, centred on an angle. A ring has no direction, so there is only ever one. */
export function fireFan(
  battle: Battle,
  shooter: Fighter,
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
