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
  /** Room for a list of indices, for whichever pass is under way. It is no part of the state. */
  picked: Int32Array;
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
    picked: field(),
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
    bullets.picked = doubled(bullets.picked);
  }
  return bullets.count++;
}

export function hasHit(bullets: Bullets, index: number, id: number): boolean {
  const first = index * bullets.historySize;
  for (let n = 0; n < bullets.hits[index]!; n++) if (bullets.history[first + n] === id) return true;
  return false;
}

/** Four fields at a time share the cost of the loop. */
function gather(
  from: Int32Array,
  count: number,
  a: Int32Array,
  b: Int32Array,
  c: Int32Array,
  d: Int32Array,
): void {
  for (let to = 0; to < count; to++) {
    const i = from[to]!;
    a[to] = a[i]!;
    b[to] = b[i]!;
    c[to] = c[i]!;
    d[to] = d[i]!;
  }
}

/** Drops the bullets that have ended. The rest keep their order, which decides who hits first. */
export function dropEnded(bullets: Bullets): void {
  const { fate, count, picked, hits, history, historySize } = bullets;
  let kept = 0;
  for (let i = 0; i < count; i++) {
    picked[kept] = i;
    kept += Number(fate[i] === FLYING);
  }
  for (let to = 0; to < kept && historySize > 0; to++) {
    const i = picked[to]!;
    for (let n = 0; n < hits[i]!; n++) history[to * historySize + n] = history[i * historySize + n]!;
  }
  gather(picked, kept, bullets.x, bullets.y, bullets.lastX, bullets.lastY);
  gather(picked, kept, bullets.stepX, bullets.stepY, bullets.restX, bullets.restY);
  gather(picked, kept, bullets.angle, bullets.lifeTicks, bullets.kind, bullets.owner);
  gather(picked, kept, bullets.faction, bullets.damage, bullets.pierce, hits);
  fate.fill(FLYING, 0, count);
  bullets.count = kept;
}

/** With no spare room but what it takes to grow. */
export function copyBullets(bullets: Bullets): Bullets {
  const { count, history, historySize } = bullets;
  const capacity = Math.max(count, FIRST_CAPACITY);
  const copy = createBullets(historySize);
  for (const name of BULLET_FIELDS) copy[name] = bullets[name].slice(0, capacity);
  copy.history = history.slice(0, capacity * historySize);
  copy.picked = new Int32Array(capacity);
  copy.count = count;
  return copy;
}
