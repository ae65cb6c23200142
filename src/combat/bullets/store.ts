// Storage for bullets. All bullets are in one typed array, in the order that they were fired, and each takes
// BULLET_SIZE consecutive numbers. A bullet is identified by its `offset`: the index of its first field.

import { doubleCapacity } from '../../world/double-capacity.ts';

/** The highest `pierce` that an author may set. It limits the size of each bullet's hit history. */
export const MAX_PIERCE = 63;

/**
 * The values of a bullet's `fate` field. A STOPPED bullet has met a wall, but can still hit what stands in
 * front of the wall on this tick. A SPENT bullet has run out of time or left the screen, and a LANDED one has
 * hit its last target. Neither can hit anything more.
 */
export const FATES = { FLYING: 0, STOPPED: 1, SPENT: 2, LANDED: 3 } as const;

/** The most shots that may be in flight at once. */
export const MAX_BULLETS = 200_000;
export const MAX_LASERS = 1000;

/**
 * The index of each field within a bullet. Files with hot loops copy these into local constants, because V8
 * compiles a local constant into the code, whereas it looks an import up on each use.
 */
export const FIELDS = {
  // The position in pixels, now and a tick ago.
  x: 0,
  y: 1,
  lastX: 2,
  lastY: 3,
  // The velocity, in thousandths of a pixel a tick.
  stepX: 4,
  stepY: 5,
  // The movement that is carried over to the next tick, in thousandths of a pixel.
  restX: 6,
  restY: 7,
  // The direction, in tenths of a degree.
  angle: 8,
  // Ticks left until the bullet expires.
  lifeTicks: 9,
  // An index into the rules' bullets.
  kind: 10,
  // The shooter's ID.
  owner: 11,
  faction: 12,
  damage: 13,
  // How many targets the bullet can pass through.
  pierce: 14,
  // One of FATES.
  fate: 15,
  // How many targets it has passed through so far.
  hits: 16,
} as const;

export type BulletField = keyof typeof FIELDS;
export const FIELD_NAMES = Object.keys(FIELDS) as BulletField[];
export const BULLET_SIZE = FIELD_NAMES.length;

/**
 * The fields that are all 0 for a plain bullet on the ground. They have an array of their own, which a game of such
 * bullets never touches.
 */
export const EXTRAS = {
  elevation: 0,
  // The speed of a steered bullet, in thousandths of a pixel a tick. It keeps rounding from slowing a bullet that turns.
  speed: 1,
  // The ID of the event that it homes on, or 0 for none.
  target: 2,
  // How many more times it can bounce.
  bounces: 3,
  // 1 for a piece of a bullet of its own kind, which does not split again.
  isPiece: 4,
} as const;
export const EXTRA_SIZE = Object.keys(EXTRAS).length;

export interface Bullets {
  count: number;
  /** Every bullet's fields. Field `f` of the bullet at `offset` is `data[offset + FIELDS.f]`. */
  data: Int32Array;
  /**
   * For each bullet, `historySize` slots for the IDs that it has passed through. Its `hits` field says how
   * many are in use.
   */
  history: Int32Array;
  readonly historySize: number;
  /** While this is false, no slot of `history` is in use. It is not saved or hashed. */
  hasHistory: boolean;
  /** Every bullet's EXTRAS, in the same order. */
  extras: Int32Array;
  /** While this is false, all of `extras` is 0. It is not saved or hashed. */
  hasExtras: boolean;
  /**
   * A bit for each kind of bullet that may be present. Kinds that are 32 apart share a bit. This is not saved
   * or hashed.
   */
  kinds: number;
}

const INITIAL_CAPACITY = 64;
const SIZE = BULLET_SIZE;

export function createBullets(historySize: number, count = 0): Bullets {
  const capacity = Math.max(count, INITIAL_CAPACITY);
  const [data, history] = [new Int32Array(capacity * SIZE), new Int32Array(capacity * historySize)];
  // The kinds of existing bullets are unknown, so −1 sets every bit.
  const kinds = count === 0 ? 0 : -1;
  const extras = new Int32Array(capacity * EXTRA_SIZE);
  return { count, data, history, historySize, hasHistory: count > 0, extras, hasExtras: count > 0, kinds };
}

export function copyBullets(bullets: Bullets): Bullets {
  const { count, data, history, historySize, hasHistory, extras, hasExtras } = bullets;
  const copy = createBullets(historySize, count);
  copy.data.set(data.subarray(0, count * SIZE));
  copy.history.set(history.subarray(0, count * historySize));
  if (hasExtras) copy.extras.set(extras.subarray(0, count * EXTRA_SIZE));
  copy.hasHistory = hasHistory;
  copy.hasExtras = hasExtras;
  return copy;
}

/** Returns one field of every bullet. */
export function fieldOf({ count, data }: Bullets, name: BulletField): number[] {
  return Array.from({ length: count }, (_, index) => data[index * SIZE + FIELDS[name]]!);
}

/** Adds a bullet and returns its offset. The caller must set every field, and the extras if `hasExtras` is true. */
export function addBullet(bullets: Bullets, kind: number): number {
  if (bullets.count * SIZE === bullets.data.length) {
    bullets.data = doubleCapacity(bullets.data);
    bullets.history = doubleCapacity(bullets.history);
    bullets.extras = doubleCapacity(bullets.extras);
  }
  if (bullets.count === 0) bullets.hasHistory = false;
  if (bullets.count === 0 && bullets.hasExtras) {
    bullets.extras.fill(0);
    bullets.hasExtras = false;
  }
  bullets.kinds = (bullets.count === 0 ? 0 : bullets.kinds) | (1 << kind);
  return bullets.count++ * SIZE;
}

/** Whether any bullet may be of a kind that passes a test. `specs` is the rules' bullets. */
export function mayHave<Spec>(
  { kinds }: Bullets,
  specs: readonly Spec[],
  test: (spec: Spec) => boolean,
): boolean {
  return specs.some((spec, kind) => (kinds & (1 << kind)) !== 0 && test(spec));
}

/** Returns the index in `history` at which a bullet's slots start. */
function historyStartOf({ historySize }: Bullets, offset: number): number {
  return ((offset / SIZE) | 0) * historySize;
}

/** Returns the index in `extras` at which a bullet's extras start. */
export function extrasStartOf(offset: number): number {
  return ((offset / SIZE) | 0) * EXTRA_SIZE;
}

export function elevationOf({ extras, hasExtras }: Bullets, offset: number): number {
  return hasExtras ? extras[extrasStartOf(offset) + EXTRAS.elevation]! : 0;
}

/** Records that a bullet has passed through the entity with this ID. */
export function addToHistory(bullets: Bullets, offset: number, id: number): void {
  bullets.history[historyStartOf(bullets, offset) + bullets.data[offset + FIELDS.hits]!++] = id;
  bullets.hasHistory = true;
}

/** Whether a bullet has already passed through the entity with this ID. */
export function hasHit(bullets: Bullets, offset: number, id: number): boolean {
  for (let slot = bullets.data[offset + FIELDS.hits]! - 1; slot >= 0; slot--)
    if (bullets.history[historyStartOf(bullets, offset) + slot] === id) return true;
  return false;
}

/** The runs between removed bullets are short, so a loop is faster here than `copyWithin`. */
function removeExtras(bullets: Bullets, offsets: Int32Array, count: number): void {
  const { extras } = bullets;
  let to = count === 0 ? 0 : extrasStartOf(offsets[0]!);
  for (let index = 0; index < count; index++) {
    const until = extrasStartOf(index + 1 < count ? offsets[index + 1]! : bullets.count * SIZE);
    for (let from = extrasStartOf(offsets[index]! + SIZE); from < until; from++) extras[to++] = extras[from]!;
  }
}

/**
 * Removes the bullets at the first `count` entries of `offsets`, which must be in ascending order. The other
 * bullets keep their order, because it decides which of them hits first.
 */
export function removeBullets(bullets: Bullets, offsets: Int32Array, count: number): void {
  const { data, history, hasHistory } = bullets;
  if (bullets.hasExtras) removeExtras(bullets, offsets, count);
  for (let index = 0; index < count; index++) {
    // Move the bullets between this removed one and the next down, over the gaps so far.
    const from = offsets[index]! + SIZE;
    const until = index + 1 < count ? offsets[index + 1]! : bullets.count * SIZE;
    if (from === until) continue;
    const to = from - (index + 1) * SIZE;
    data.copyWithin(to, from, until);
    if (hasHistory)
      history.copyWithin(
        historyStartOf(bullets, to),
        historyStartOf(bullets, from),
        historyStartOf(bullets, until),
      );
  }
  bullets.count -= count;
}
