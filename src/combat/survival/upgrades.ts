// Gaining levels on a survival map, and the upgrades that each level offers.

import { randomBetween } from '../../world/random.ts';
import type { Battle } from '../battle.ts';
import { EVERY_WEAPON, experienceNeeded, type SurvivalRules, type SurvivalState } from './state.ts';

/**
 * Returns 0 for a weapon that the hero lacks. Otherwise returns 1, plus one for each upgrade taken for that
 * weapon alone.
 */
export function weaponLevel(rules: SurvivalRules, { taken }: SurvivalState, weapon: number): number {
  const upgradesTaken = rules.upgrades.reduce(
    (sum, upgrade, index) => sum + (upgrade.weapon === weapon ? taken[index]! : 0),
    0,
  );
  return upgradesTaken + (weapon === rules.weapon ? 1 : 0);
}

/** Returns how much the upgrades taken so far add to one of a weapon's stats. */
export function bonusOf(
  rules: SurvivalRules,
  { taken }: SurvivalState,
  weapon: number,
  stat: 'damage' | 'pierce' | 'count' | 'haste',
): number {
  return rules.upgrades.reduce(
    (sum, upgrade, index) =>
      sum +
      (upgrade.weapon === weapon || upgrade.weapon === EVERY_WEAPON ? upgrade[stat] * taken[index]! : 0),
    0,
  );
}

/** Returns the indices of the upgrades that can be offered now. */
function availableUpgrades(rules: SurvivalRules, survival: SurvivalState): number[] {
  return rules.upgrades.flatMap(({ maxTaken, weapon, grantsWeapon }, index) => {
    const owned = weapon === EVERY_WEAPON || weaponLevel(rules, survival, weapon) > 0;
    // A weapon is granted only if the hero lacks it, and improved only if the hero has it.
    return survival.taken[index]! < maxTaken && owned !== grantsWeapon ? [index] : [];
  });
}

/** Spends experience on levels until a level has upgrades to offer, and returns whether one did. */
export function gainLevel(battle: Battle, survival: SurvivalState): boolean {
  const rules = battle.rules.survival;
  while (survival.experience >= experienceNeeded(rules, survival.level)) {
    survival.experience -= experienceNeeded(rules, survival.level);
    survival.level += 1;
    battle.cue({ type: 'level', level: survival.level });
    const candidates = availableUpgrades(rules, survival);
    while (survival.offer.length < rules.choices && candidates.length > 0) {
      survival.offer.push(
        ...candidates.splice(randomBetween(battle.state.random, 0, candidates.length - 1), 1),
      );
    }
    if (survival.offer.length > 0) return true;
  }
  return false;
}

/** Applies the highlighted upgrade, and clears the offer. */
export function takeHighlightedUpgrade(battle: Battle, survival: SurvivalState): void {
  const { hero } = battle.state;
  const index = survival.offer[survival.marked]!;
  const { name, speed, hp } = battle.rules.survival.upgrades[index]!;
  survival.taken[index]! += 1;
  survival.offer = [];
  survival.marked = 0;
  hero.speed += speed;
  hero.maxHp += hp;
  hero.hp += hp;
  battle.cue({ type: 'upgrade', name });
}
