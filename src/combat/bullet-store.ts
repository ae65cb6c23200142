// Bullets live in typed arrays, one for each field, in the order that they were fired.

/** What an author may ask a hit history to hold. */
export const MOST_PIERCE = 63;

export const FLYING = 0;
/** It met a wall. It can still hit what stands before the wall. */
export const STOPPED = 1;
/** It can hit nothing more. */
export const SPENT = 2;

export const BULLET_FIELDS = [
  // Whole pixels, now and a tick ago.
  'x',
  'y',
  'lastX',
  'lastY',
  // cos × speed and sin × speed, and what is left of their running totals.
  'stepX',
  'stepY',
  'restX',
  'restY',
  'angle',
  'lifeTicks',
  // An index into the rules' bullets, and the shooter's ID.
  'kind',
  'owner',
  'faction',
  'damage',
  'pierce',
  // FLYING, STOPPED or SPENT.
  'fate',
  'hits',
] as const;

export type Bullets = Record<(typeof BULLET_FIELDS)[number], Int32Array> & {
  count: number;
  /** For each bullet, `historySize` places for the IDs that it has pierced; `hits` of them are in use. */
  history: Int32Array;
  readonly historySize: number;
};

const FIRST_CAPACITY = 64;

export function createBullets(historySize: number): Bullets {
  const field = (): Int32Array => new Int32Array(FIRST_CAPACITY);
  return {
    count: 0,
    x: field(),
    y: field(),
    lastX: field(),
    lastY: field(),
    stepX: field(),
    stepY: field(),
    restX: field(),
    restY: field(),
    angle: field(),
    lifeTicks: field(),
    kind: field(),
    owner: field(),
    faction: field(),
    damage: field(),
    pierce: field(),
    fate: field(),
    hits: field(),
    history: new Int32Array(FIRST_CAPACITY * historySize),
    historySize,
  };
}

function doubled(field: Int32Array): Int32Array {
  const larger = new Int32Array(field.length * 2);
  larger.set(field);
  return larger;
}

/** Makes room for one more bullet and gives its index. The caller sets every field. */
export function addBullet(bullets: Bullets): number {
  if (bullets.count === bullets.x.length) {
    for (const name of BULLET_FIELDS) bullets[name] = doubled(bullets[name]);
    bullets.history = doubled(bullets.history);
  }
  return bullets.count++;
}

export function hasHit(bullets: Bullets, index: number, id: number): boolean {
  const first = index * bullets.historySize;
  for (let n = 0; n < bullets.hits[index]!; n++) if (bullets.history[first + n] === id) return true;
  return false;
}

function closeGaps(field: Int32Array, fate: Int32Array, first: number, count: number): number {
  let kept = first;
  for (let i = first; i < count; i++) if (fate[i] === FLYING) field[kept++] = field[i]!;
  return kept;
}

/** Drops the bullets that have ended. The rest keep their order, which decides who hits first. */
export function dropEnded(bullets: Bullets): void {
  const { fate, count, history, historySize } = bullets;
  let first = 0;
  while (first < count && fate[first] === FLYING) first++;
  if (first === count) return;
  for (let i = first, kept = first; i < count && historySize > 0; i++) {
    if (fate[i] !== FLYING) continue;
    if (bullets.hits[i]! > 0) history.copyWithin(kept * historySize, i * historySize, (i + 1) * historySize);
    kept++;
  }
  for (const name of BULLET_FIELDS) {
    if (name !== 'fate') bullets.count = closeGaps(bullets[name], fate, first, count);
  }
  fate.fill(FLYING, first, count);
}
