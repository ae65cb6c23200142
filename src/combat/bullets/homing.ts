// Finds the targets of homing shots.

import { isOnScreen } from '../../world/camera.ts';
import { toPixels } from '../../world/units.ts';
import type { ShotContext } from '../battle.ts';
import type { Entity } from '../entity.ts';
import { canHurt, isHostile, PLAYER_FACTION } from '../factions.ts';

/** An actor that shots can home on, with its centre in pixels. */
export interface Quarry {
  readonly id: number;
  readonly x: number;
  readonly y: number;
  /** The next in its slot of the hash table. */
  readonly next: Quarry | undefined;
}

/** What can be homed on in one tick, on one height level. */
export interface Quarries {
  /** The target of every side but the hero's. */
  readonly hero: Quarry | undefined;
  /** The targets of the hero's side, in a hash table by ID. Its length is a power of two. */
  readonly slots: readonly (Quarry | undefined)[];
  /** The same targets, in the order of their squares: `side` × `side` of those cover the screen from (`left`, `top`). */
  readonly sorted: readonly Quarry[];
  /** For each square, and for one past the last, the index in `sorted` at which it starts. */
  readonly starts: Int32Array;
  readonly side: number;
  readonly squarePx: number;
  readonly left: number;
  readonly top: number;
}

function createQuarry({ id, x, y }: Entity, next?: Quarry): Quarry {
  return { id, x: toPixels(x) | 0, y: toPixels(y) | 0, next };
}

/** Returns the column or row of squares at a distance from the grid's edge, or the nearest one. */
function squareAt({ side, squarePx }: Quarries, pixels: number): number {
  return Math.max(0, Math.min(side - 1, (pixels / squarePx) | 0));
}

/** Lists the enemies on the screen. Grass and pots would distract shots from them, and so count only if there are none. */
export function listQuarries({ hero, events, camera }: ShotContext['state'], elevation: number): Quarries {
  const hurtable = events.filter(
    (event) =>
      event.elevation === elevation && canHurt(PLAYER_FACTION, event) && isOnScreen(camera, event.x, event.y),
  );
  const targets = hurtable.some(isHostile) ? hurtable.filter(isHostile) : hurtable;
  // There is about one square for each target.
  let side = 1;
  while (side * side < targets.length) side++;
  let slotCount = 1;
  while (slotCount < targets.length) slotCount *= 2;
  const screenPx = toPixels(Math.max(camera.right - camera.left, camera.bottom - camera.top));
  const quarries = {
    hero: hero.elevation === elevation ? createQuarry(hero) : undefined,
    slots: Array<Quarry | undefined>(slotCount).fill(undefined),
    sorted: Array<Quarry>(targets.length),
    starts: new Int32Array(side * side + 1),
    side,
    squarePx: Math.ceil(screenPx / side) | 0,
    left: toPixels(camera.left) | 0,
    top: toPixels(camera.top) | 0,
  };
  const { slots, sorted, starts, left, top } = quarries;
  const squares = targets.map(
    ({ x, y }) => squareAt(quarries, toPixels(y) - top) * side + squareAt(quarries, toPixels(x) - left),
  );
  // This is a counting sort. `starts` holds each square's count, then its end, and at last its start.
  for (const square of squares) starts[square]! += 1;
  for (let square = 1; square < starts.length; square++) starts[square]! += starts[square - 1]!;
  targets.forEach((target, index) => {
    const slot = target.id & (slots.length - 1);
    slots[slot] = sorted[--starts[squares[index]!]!] = createQuarry(target, slots[slot]);
  });
  return quarries;
}

export function findQuarry({ slots }: Quarries, id: number): Quarry | undefined {
  let quarry = slots[id & (slots.length - 1)];
  while (quarry !== undefined && quarry.id !== id) quarry = quarry.next;
  return quarry;
}

/** Returns the nearest target of the hero's side that `isExcluded` does not rule out. The lowest ID wins a tie. */
export function findNearest(
  quarries: Quarries,
  x: number,
  y: number,
  isExcluded: (id: number) => boolean,
): Quarry | undefined {
  const { sorted, starts, side, squarePx } = quarries;
  const column = squareAt(quarries, x - quarries.left);
  const row = squareAt(quarries, y - quarries.top);
  let nearest: Quarry | undefined;
  let nearestSquared = Infinity;
  // Search ever more squares round the pixel's own, until nothing beyond them can be nearer.
  for (let reach = 1; ; reach *= 2) {
    const first = Math.max(0, column - reach);
    const afterLast = Math.min(side, column + reach + 1);
    for (let line = Math.max(0, row - reach); line < side && line <= row + reach; line++) {
      for (
        let index = starts[line * side + first]!, end = starts[line * side + afterLast]!;
        index < end;
        index++
      ) {
        const quarry = sorted[index]!;
        const squared = (quarry.x - x) * (quarry.x - x) + (quarry.y - y) * (quarry.y - y);
        if (squared > nearestSquared || (squared === nearestSquared && quarry.id > nearest!.id)) continue;
        if (isExcluded(quarry.id)) continue;
        nearest = quarry;
        nearestSquared = squared;
      }
    }
    if (reach >= side - 1 || nearestSquared <= reach * squarePx * reach * squarePx) return nearest;
  }
}
