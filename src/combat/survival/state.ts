// The state of a survival map, and the read-only data for its waves, weapons and upgrades.

/** Spawns `count` enemies every `everyTicks` ticks, from `startTick` until just before `endTick`. */
export interface Wave {
  /** The ID of the map object that its enemies are copies of. */
  readonly template: number;
  readonly startTick: number;
  readonly endTick: number;
  readonly everyTicks: number;
  readonly count: number;
  /** The HP and speed of the wave's enemies, which replace the template's. */
  readonly hp: number;
  readonly speed: number;
}

export interface SurvivalPlan {
  /** How long the hero must survive. */
  readonly limitTicks: number;
  readonly waves: readonly Wave[];
}

export interface WeaponSpec {
  readonly name: string;
  /** An index into the rules' bullets. */
  readonly bullet: number;
  readonly cooldownTicks: number;
  /** How many shots it fires at once, in a fan. */
  readonly count: number;
  /** The angle between those shots, in tenths of a degree. */
  readonly spread: number;
}

/** The value of `UpgradeSpec.weapon` for an upgrade that is not tied to one weapon. */
export const EVERY_WEAPON = -1;

export interface UpgradeSpec {
  readonly name: string;
  /** The title and, in `text`, the description that the upgrade menu shows. */
  readonly label: string;
  readonly text: string;
  /** How many times it can be taken. */
  readonly maxTaken: number;
  /** The index of the weapon that it grants or improves, or EVERY_WEAPON. */
  readonly weapon: number;
  /** Whether it grants the weapon, as opposed to improving one that the hero has. */
  readonly grantsWeapon: boolean;
  /** `damage`, `pierce` and `count` are added to the weapon's own values. */
  readonly damage: number;
  readonly pierce: number;
  readonly count: number;
  /** The percentage by which the rate of fire rises. */
  readonly haste: number;
  /** `speed` and `hp` are added to the hero's own values. */
  readonly speed: number;
  readonly hp: number;
}

export interface SurvivalRules {
  /** The index of the weapon that the hero starts with. */
  readonly weapon: number;
  readonly upgrades: readonly UpgradeSpec[];
  /** How many upgrades are offered at each new level. */
  readonly choices: number;
  /** The experience that is needed to reach level 2. */
  readonly firstLevel: number;
  /** How much more experience each further level needs. */
  readonly levelStep: number;
  /** Pickups within this distance fly to the hero. */
  readonly magnetPx: number;
  /** Waves spawn nothing while this many hostile enemies are alive. */
  readonly maxEnemies: number;
}

/** Dropped experience. Its position is in thousandths of a pixel. */
export interface Pickup {
  x: number;
  y: number;
  /** The height level that it lies on. */
  readonly elevation?: number;
  /** Its downward speed in side view. */
  fallSpeed: number;
  /** How much experience it is worth. */
  readonly value: number;
}

export interface SurvivalState {
  /** Ticks survived. */
  ticks: number;
  /**
   * The tick up to which waves have been spawned. It can lag behind `ticks`, because a hit freeze pauses
   * spawning but not the clock.
   */
  spawnedTo: number;
  /** Whether the time has run out and a script has kept the game going. */
  over: boolean;
  level: number;
  /** The experience gathered toward the next level. */
  experience: number;
  pickups: Pickup[];
  /** How many times each upgrade has been taken. */
  readonly taken: number[];
  /** The indices of the upgrades on offer. */
  offer: number[];
  /** The index in `offer` of the highlighted upgrade. */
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

/** Returns the experience that is needed to get from `level` to the next. */
export function experienceNeeded({ firstLevel, levelStep }: SurvivalRules, level: number): number {
  return firstLevel + (level - 1) * levelStep;
}
