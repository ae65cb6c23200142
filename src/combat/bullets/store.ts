// Bullets live in one typed array, each as a run of fields, in the order that they were fired. A bullet is named by
// `at`, the index of its first field.

import { doubled } from '../../world/doubled.ts';

/** What an author may ask a hit history to hold. */
export const MAX_PIERCE = 63;

/**
 * A bullet's fate. One that is STOPPED met a wall, and can still hit what stands before the wall. One that is SPENT can
 * hit nothing more.
 */
export const FATES = { FLYING: 0, STOPPED: 1, SPENT: 2 } as const;

/**
 * Where each field is in a bullet. A file that reads them in a loop takes them out into constants of its own, which are
 * built into its code, where an import would be looked up on each use.
 */
export const FIELDS = {
  // Whole pixels, now and a tick ago.
  x: 0,
  y: 1,
  lastX: 2,
  lastY: 3,
  // cos × speed and sin × speed, and what is left of their running totals.
  stepX: 4,
  stepY: 5,
  restX: 6,
  restY: 7,
  angle: 8,
  lifeTicks: 9,
  // An index into the rules' bullets, and the shooter's ID.
  kind: 10,
  owner: 11,
  faction: 12,
  damage: 13,
  pierce: 14,
  fate: 15,
  hits: 16,
} as const;

export type Field = keyof typeof FIELDS;
export const FIELD_NAMES = Object.keys(FIELDS) as Field[];
export const BULLET_SIZE = FIELD_NAMES.length;

export interface Bullets {
  count: number;
  data: Int32Array;
  /** For each bullet, `historySize` places for the IDs that it has pierced; `hits` of them are in use. */
  history: Int32Array;
  readonly historySize: number;
  /** A bit for each kind that may be among them, where kinds that are 32 apart share one. It is no part of the state. */
  kinds: number;
}

const FIRST_CAPACITY = 64;
const SIZE = BULLET_SIZE;

export function createBullets(historySize: number, count = 0): Bullets {
  const capacity = Math.max(count, FIRST_CAPACITY);
  const [data, history] = [new Int32Array(capacity * SIZE), new Int32Array(capacity * historySize)];
  return { count, data, history, historySize, kinds: count === 0 ? 0 : -1 };
}

export function copyBullets({ count, data, history, historySize }: Bullets): Bullets {
  const copy = createBullets(historySize, count);
  copy.data.set(data.subarray(0, count * SIZE));
  copy.history.set(history.subarray(0, count * historySize));
  return copy;
}

/** One field of every bullet. */
export function fieldOf({ count, data }: Bullets, name: Field): number[] {
  return Array.from({ length: count }, (_, n) => data[n * SIZE + FIELDS[name]]!);
}

/** Makes room for one more bullet, and says where it is. The caller sets every field. */
export function addBullet(bullets: Bullets, kind: number): number {
  if (bullets.count * SIZE === bullets.data.length) {
    bullets.data = doubled(bullets.data);
    bullets.history = doubled(bullets.history);
  }
  bullets.kinds = (bullets.count === 0 ? 0 : bullets.kinds) | (1 << kind);
  return bullets.count++ * SIZE;
}

/** Where a bullet's history starts. */
export function historyOf({ historySize }: Bullets, at: number): number {
  return ((at / SIZE) | 0) * historySize;
}

export function hasHit(bullets: Bullets, at: number, id: number): boolean {
  for (let n = bullets.data[at + FIELDS.hits]!; n > 0; n--)
    if (bullets.history[historyOf(bullets, at) + n - 1] === id) return true;
  return false;
}

/** Drops the first `count` bullets of a list that is in order. The rest keep theirs, which decides who hits first. */
export function dropBullets(bullets: Bullets, ended: Int32Array, count: number): void {
  const { data, history, historySize } = bullets;
  for (let n = 0; n < count; n++) {
    const from = ended[n]! + SIZE;
    const until = n + 1 < count ? ended[n + 1]! : bullets.count * SIZE;
    if (from === until) continue;
    const to = from - (n + 1) * SIZE;
    data.copyWithin(to, from, until);
    if (historySize > 0)
      history.copyWithin(historyOf(bullets, to), historyOf(bullets, from), historyOf(bullets, until));
  }
  bullets.count -= count;
}
