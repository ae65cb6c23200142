// The hero's shots: one weapon on a button, or on a survival map all of them by themselves.

import { angle } from '../geometry/angles.ts';
import { FACING_ANGLE, type Direction } from '../geometry/directions.ts';
import { onScreen } from '../world/camera.ts';
import { toPixels } from '../world/units.ts';
import { hasLineOfSight } from '../world/vision.ts';
import type { Battle } from './battle.ts';
import { createBonus, fireFan } from './bullets/shooting.ts';
import { isHostile } from './factions.ts';
import type { BulletSpec } from './specs.ts';
import type { SurvivalState } from './survival/state.ts';
import { bonusOf, weaponLevel } from './survival/upgrades.ts';

/** The angle to the nearest enemy on the screen that this shot could hit. Of equals, the lowest ID. */
function aimAtNearest(
  { state: { hero, events, camera }, world }: Battle,
  { type, rangePx }: BulletSpec,
): number | undefined {
  let nearest = type === 'bullet' ? Infinity : rangePx * rangePx;
  let aim: number | undefined;
  for (const enemy of events) {
    const dx = toPixels(enemy.x) - toPixels(hero.x);
    const dy = toPixels(enemy.y) - toPixels(hero.y);
    if (!isHostile(enemy) || dx * dx + dy * dy >= nearest || !onScreen(camera, enemy.x, enemy.y)) continue;
    if (type !== 'shockwave' && !hasLineOfSight(world.terrain, hero, enemy)) continue;
    nearest = dx * dx + dy * dy;
    aim = angle(dx, dy);
  }
  return aim;
}

function fireByItself(battle: Battle, survival: SurvivalState, weapon: number): void {
  const { state, rules } = battle;
  const { bullet, cooldownTicks, count, spread } = rules.weapons[weapon]!;
  if (weaponLevel(rules.survival, survival, weapon) === 0) return;
  const aim = aimAtNearest(battle, rules.bullets[bullet]!);
  if (aim === undefined) return;
  const bonus = (figure: Parameters<typeof bonusOf>[3]): number =>
    bonusOf(rules.survival, survival, weapon, figure);
  const shots = count + bonus('count');
  // An even fan would pass on both sides of its target, so it is turned to put one shot on it.
  const middle = aim + (shots % 2 === 0 ? spread >> 1 : 0);
  fireFan(battle, state.hero, bullet, middle, shots, spread, createBonus(bonus('damage'), bonus('pierce')));
  state.cooldowns[weapon] = Math.ceil((cooldownTicks * 100) / (100 + bonus('haste')));
}

export function useWeapons(battle: Battle, heading: Direction, triggerHeld: boolean): void {
  const { hero, cooldowns, survival } = battle.state;
  battle.rules.weapons.forEach(({ bullet, cooldownTicks, count, spread }, weapon) => {
    if (cooldowns[weapon]! > 0 && --cooldowns[weapon]! > 0) return;
    if (survival && !survival.over) return fireByItself(battle, survival, weapon);
    if (weapon !== battle.heroSpec.weapon || !triggerHeld || hero.knockSpeed > 0) return;
    const aim = heading.x === 0 && heading.y === 0 ? FACING_ANGLE[hero.facing] : angle(heading.x, heading.y);
    fireFan(battle, hero, bullet, aim, count, spread);
    cooldowns[weapon] = cooldownTicks;
  });
}
