// Modifiers: changes to an actor's speed or stats that stack, and wear off while combat runs.

import { MILLI } from '../world/units.ts';
import { MAX_WALK_SPEED } from './properties/limits.ts';

/** The `stat` of a modifier that changes the walking speed. */
export const SPEED = 'speed';
/** The `ticks` of a modifier that lasts until a script removes it. */
export const UNTIL_REMOVED = -1;
const MAX_INT = 0x7fff_ffff;

export interface Modifier {
  /** The stat's folded name, or SPEED. */
  readonly stat: string;
  /** The name by which scripts renew and remove it, or ''. */
  readonly name: string;
  /** What it adds, in thousandths. */
  readonly amount: number;
  /** The percentage that it then adds. */
  readonly percent: number;
  /** Ticks left, or UNTIL_REMOVED. */
  ticks: number;
}

interface Walker {
  speed: number;
  speedBonus: number;
}

/**
 * Adds the amounts to a value, and then applies each percentage in turn. Only the result is rounded, toward zero.
 * `isWhole` means that the value is not in thousandths.
 */
export function modifiedValue(
  base: number,
  stat: string,
  modifiers: readonly Modifier[] = [],
  isWhole = false,
): number {
  const scale = isWhole ? MILLI : 1;
  const limit = (value: number): number => Math.max(-MAX_INT * scale, Math.min(MAX_INT * scale, value));
  let value = base * scale;
  for (const modifier of modifiers) if (modifier.stat === stat) value = limit(value + modifier.amount);
  for (const modifier of modifiers)
    if (modifier.stat === stat) value = limit((value * (100 + modifier.percent)) / 100);
  return (value / scale) | 0;
}

export function baseSpeedOf({ speed, speedBonus }: Walker): number {
  return speed - speedBonus;
}

/** Sets an actor's speed from its speed without modifiers. Call this whenever its modifiers change. */
export function updateSpeed(
  walker: Walker,
  modifiers: readonly Modifier[] | undefined,
  base = baseSpeedOf(walker),
): void {
  const fastest = Math.max(base, MAX_WALK_SPEED * MILLI);
  walker.speed = Math.max(0, Math.min(fastest, modifiedValue(base, SPEED, modifiers)));
  walker.speedBonus = walker.speed - base;
}

/** Returns the modifiers that pass a test, or undefined if none does, and updates the actor's speed to match. */
export function keepModifiers(
  walker: Walker,
  modifiers: readonly Modifier[],
  test: (modifier: Modifier) => boolean,
): Modifier[] | undefined {
  const kept = modifiers.filter(test);
  updateSpeed(walker, kept);
  return kept.length > 0 ? kept : undefined;
}

/** Counts one tick off each modifier, and returns those that are left. */
export function ageModifiers(walker: Walker, modifiers: Modifier[]): Modifier[] | undefined {
  let hasExpired = false;
  for (const modifier of modifiers) if (modifier.ticks > 0 && --modifier.ticks === 0) hasExpired = true;
  return hasExpired ? keepModifiers(walker, modifiers, ({ ticks }) => ticks !== 0) : modifiers;
}
