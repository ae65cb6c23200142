// The hero's ranged weapons. Normally one weapon fires on a button. On a survival map, all of them fire
// automatically.

import { angle } from '../geometry/angles.ts';
import { FACING_ANGLE, type Direction } from '../geometry/directions.ts';
import { isOnScreen } from '../world/camera.ts';
import { toPixels } from '../world/units.ts';
import { hasLineOfSight } from '../world/vision.ts';
import { worldOf, type Battle } from './battle.ts';
import { createBonus, fireFan } from './bullets/shooting.ts';
import { isHostile } from './factions.ts';
import type { BulletSpec } from './specs.ts';
import type { SurvivalState } from './survival/state.ts';
import { bonusOf, weaponLevel } from './survival/upgrades.ts';

/** Returns the angle to the nearest enemy on the screen that this shot could hit. The lowest ID wins a tie. */
function aimAtNearest(battle: Battle, { type, rangePx }: BulletSpec): number | undefined {
  const { hero, events, camera } = battle.state;
  const { terrain } = worldOf(battle, hero);
  let nearestSquared = type === 'bullet' ? Infinity : rangePx * rangePx;
  let aim: number | undefined;
  for (const enemy of events) {
    const dx = toPixels(enemy.x) - toPixels(hero.x);
    const dy = toPixels(enemy.y) - toPixels(hero.y);
    if (!isHostile(enemy) || dx * dx + dy * dy >= nearestSquared || !isOnScreen(camera, enemy.x, enemy.y))
      continue;
    if (enemy.elevation !== hero.elevation) continue;
    if (type !== 'shockwave' && !hasLineOfSight(terrain, hero, enemy)) continue;
    nearestSquared = dx * dx + dy * dy;
    aim = angle(dx, dy);
  }
  return aim;
}

function autoFire(battle: Battle, survival: SurvivalState, weapon: number): void {
  const { state, rules } = battle;
  const { bullet, cooldownTicks, count, spread } = rules.weapons[weapon]!;
  if (weaponLevel(rules.survival, survival, weapon) === 0) return;
  const aim = aimAtNearest(battle, rules.bullets[bullet]!);
  if (aim === undefined) return;
  const bonus = (stat: Parameters<typeof bonusOf>[3]): number =>
    bonusOf(rules.survival, survival, weapon, stat);
  const shots = count + bonus('count');
  // A fan with an even number of shots would pass on both sides of its target, so it is turned to aim one
  // shot at it.
  const fanCentre = aim + (shots % 2 === 0 ? spread >> 1 : 0);
  fireFan(
    battle,
    state.hero,
    bullet,
    fanCentre,
    shots,
    spread,
    createBonus(bonus('damage'), bonus('pierce')),
  );
  // `haste` raises the rate of fire by a percentage.
  state.cooldowns[weapon] = Math.ceil((cooldownTicks * 100) / (100 + bonus('haste')));
}

/** Counts down each weapon's cooldown, and fires the weapons that are ready. */
export function useWeapons(battle: Battle, heading: Direction, fireHeld: boolean): void {
  const { hero, cooldowns, survival } = battle.state;
  battle.rules.weapons.forEach(({ bullet, cooldownTicks, count, spread }, weapon) => {
    // A weapon can fire on the tick that its cooldown reaches 0.
    if (cooldowns[weapon]! > 0 && --cooldowns[weapon]! > 0) return;
    // Weapons fire automatically until a survival map's time is over.
    if (survival && !survival.over) return autoFire(battle, survival, weapon);
    if (weapon !== battle.heroSpec.weapon || !fireHeld || hero.knockSpeed > 0) return;
    const aim = heading.x === 0 && heading.y === 0 ? FACING_ANGLE[hero.facing] : angle(heading.x, heading.y);
    fireFan(battle, hero, bullet, aim, count, spread);
    cooldowns[weapon] = cooldownTicks;
  });
}
