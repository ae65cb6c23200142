// The state of a survival map, and the data behind it.

export interface Wave {
  /** The ID of the enemy object that it copies. */
  readonly template: number;
  readonly startTick: number;
  readonly endTick: number;
  readonly everyTicks: number;
  readonly count: number;
  readonly hp: number;
  readonly speed: number;
}

export interface SurvivalPlan {
  readonly limitTicks: number;
  readonly waves: readonly Wave[];
}

export interface WeaponSpec {
  readonly name: string;
  /** An index into the rules' bullets. */
  readonly bullet: number;
  readonly cooldownTicks: number;
  readonly count: number;
  readonly spread: number;
}

export const EVERY_WEAPON = -1;

export interface UpgradeSpec {
  readonly name: string;
  readonly label: string;
  readonly text: string;
  /** How many times it can be taken. */
  readonly most: number;
  /** The weapon that it gives or improves. */
  readonly weapon: number;
  readonly gives: boolean;
  readonly damage: number;
  readonly pierce: number;
  readonly count: number;
  /** Added to the rate of fire, in percent. */
  readonly haste: number;
  readonly speed: number;
  readonly hp: number;
}

export interface SurvivalRules {
  readonly weapon: number;
  readonly upgrades: readonly UpgradeSpec[];
  readonly choices: number;
  /** The experience that level 2 takes, and how much more each further level does. */
  readonly firstLevel: number;
  readonly levelStep: number;
  readonly magnetPx: number;
  readonly mostEnemies: number;
}

/** Dropped experience. Its position is in thousandths of a pixel. */
export interface Pickup {
  x: number;
  y: number;
  fallSpeed: number;
  readonly value: number;
}

export interface SurvivalState {
  /** Ticks survived. */
  ticks: number;
  /** The tick up to which waves have been sent, since a freeze stops them and not the clock. */
  spawnedTo: number;
  /** The time has run out, and a script has taken the game on from there. */
  over: boolean;
  level: number;
  /** Toward the next level. */
  experience: number;
  pickups: Pickup[];
  /** How many times each upgrade has been taken. */
  readonly taken: number[];
  /** The upgrades on offer, and which of them is marked. */
  offer: number[];
  marked: number;
}

export function startSurvival({ upgrades }: SurvivalRules): SurvivalState {
  return {
    ticks: 0,
    spawnedTo: 0,
    over: false,
    level: 1,
    experience: 0,
    pickups: [],
    taken: upgrades.map(() => 0),
    offer: [],
    marked: 0,
  };
}

export function experienceNeeded({ firstLevel, levelStep }: SurvivalRules, level: number): number {
  return firstLevel + (level - 1) * levelStep;
}
