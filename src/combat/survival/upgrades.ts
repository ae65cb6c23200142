import { randomBetween } from '../../world/random.ts';
import type { Battle } from '../battle.ts';
import { EVERY_WEAPON, experienceNeeded, type SurvivalRules, type SurvivalState } from './state.ts';

/** 0 for a weapon that the hero lacks; else 1, and one more for each upgrade made to it alone. */
export function weaponLevel(rules: SurvivalRules, { taken }: SurvivalState, weapon: number): number {
  const own = rules.upgrades.reduce(
    (sum, upgrade, n) => sum + (upgrade.weapon === weapon ? taken[n]! : 0),
    0,
  );
  return own + (weapon === rules.weapon ? 1 : 0);
}

/** What the upgrades taken so far add to one of a weapon's figures. */
export function bonusOf(
  rules: SurvivalRules,
  { taken }: SurvivalState,
  weapon: number,
  figure: 'damage' | 'pierce' | 'count' | 'haste',
): number {
  return rules.upgrades.reduce(
    (sum, upgrade, n) =>
      sum + (upgrade.weapon === weapon || upgrade.weapon === EVERY_WEAPON ? upgrade[figure] * taken[n]! : 0),
    0,
  );
}

function available(rules: SurvivalRules, survival: SurvivalState): number[] {
  return rules.upgrades.flatMap(({ most, weapon, gives }, n) => {
    const owned = weapon === EVERY_WEAPON || weaponLevel(rules, survival, weapon) > 0;
    return survival.taken[n]! < most && owned !== gives ? [n] : [];
  });
}

/** Spends experience on levels until one has upgrades to offer, and says whether one did. */
export function gainLevel(battle: Battle, survival: SurvivalState): boolean {
  const rules = battle.rules.survival;
  while (survival.experience >= experienceNeeded(rules, survival.level)) {
    survival.experience -= experienceNeeded(rules, survival.level);
    survival.level += 1;
    battle.cue({ type: 'level', level: survival.level });
    const pool = available(rules, survival);
    while (survival.offer.length < rules.choices && pool.length > 0) {
      survival.offer.push(...pool.splice(randomBetween(battle.state.random, 0, pool.length - 1), 1));
    }
    if (survival.offer.length > 0) return true;
  }
  return false;
}

export function takeMarkedUpgrade(battle: Battle, survival: SurvivalState): void {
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
