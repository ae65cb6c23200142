// Where the hero comes back after falling off a side-view map. Scripts can remove or bury any ground, so the
// hero leaves a trail of the places where they have stood, and each is tested again before it is used.

import { middleOf } from '../../world/actor.ts';
import { fitsAt, floorAt, topOf } from '../../world/pixels.ts';
import { followGround } from '../../world/slopes.ts';
import { isWalkable } from '../../world/terrain.ts';
import { CELL_PX, MILLI, TILE_PX } from '../../world/units.ts';
import type { Battle } from '../battle.ts';
import { isDefeated } from '../entity.ts';
import type { StandingPosition } from './state.ts';

/** The maximum number of places in the trail. */
const MAX_TRAIL_LENGTH = 64;

/**
 * Whether there is terrain under both of the hero's bottom corners at a position, or a slope that runs under both. Events do not count, because
 * they might move away.
 */
function isFirm({ world: { terrain, hero } }: Battle, { x, y }: StandingPosition): boolean {
  const left = x / MILLI - (hero.widthPx >> 1);
  const floorY = y / MILLI - (hero.heightPx >> 1) + hero.heightPx;
  const isOverGround = (cornerX: number): boolean =>
    floorAt(terrain, cornerX, floorY) ||
    followGround(terrain, left, hero.widthPx, floorY, cornerX) !== undefined;
  return isOverGround(left) && isOverGround(left + hero.widthPx - 1);
}

function hasRoom({ world }: Battle, { x, y }: StandingPosition): boolean {
  return fitsAt(world, world.hero, (x - world.hero.x) / MILLI, (y - world.hero.y) / MILLI);
}

function gapBetween(a: StandingPosition, b: StandingPosition): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

function isNear(a: StandingPosition, b: StandingPosition): boolean {
  return gapBetween(a, b) < TILE_PX * MILLI;
}

/** Drops the places whose ground has gone. Ground that gave way once is not trusted even if it comes back. */
export function forgetLostGround(battle: Battle): void {
  const trail = battle.state.jump.safe;
  // Terrain that is still `borrowed` has never changed.
  if (trail === undefined || battle.world.terrain.borrowed) return;
  for (let index = trail.length - 1; index >= 0; index--)
    if (!isFirm(battle, trail[index]!)) trail.splice(index, 1);
}

/** Makes the hero's position the end of the trail, if it is on firm ground. The other places are a tile apart. */
export function rememberSafeGround(battle: Battle): void {
  const { hero, jump } = battle.state;
  if (!isFirm(battle, hero)) return;
  const trail = (jump.safe ??= []);
  const last = trail.at(-1);
  const previous = trail.at(-2);
  if (last && gapBetween(last, hero) === 0) return;
  if (last && previous && isNear(last, hero) && isNear(last, previous)) {
    last.x = hero.x;
    last.y = hero.y;
    return;
  }
  // Walking to and fro must not push the older places out, so each keeps only its latest visit.
  const kept = trail.filter((place) => place === last || !isNear(place, last!));
  jump.safe = [...kept, { x: hero.x, y: hero.y }].slice(-MAX_TRAIL_LENGTH);
}

/** Yields every position on firm ground, and then the position on top of each prop that can be stood on. */
function* placesToStand(battle: Battle): Generator<StandingPosition> {
  const { terrain } = battle.world;
  const { widthCells, heightCells, heightPx } = battle.state.hero;
  for (let cellY = 0; cellY + heightCells < terrain.rows; cellY++) {
    for (let cellX = 0; cellX < terrain.columns; cellX++) {
      const position = { x: middleOf(cellX, widthCells), y: middleOf(cellY, heightCells) };
      if (isFirm(battle, position) && isWalkable(terrain, cellX, cellY, widthCells, heightCells))
        yield position;
    }
  }
  for (const event of battle.state.events) {
    const isOnMap = topOf(event) <= terrain.rows * CELL_PX;
    if (event.role === 'prop' && !event.through && !isDefeated(event) && isOnMap)
      yield { x: event.x, y: (topOf(event) - heightPx / 2) * MILLI };
  }
}

/**
 * Returns the last place in the trail that is still safe. If there is none, returns the ground or platform that
 * is nearest to where the hero entered the map, or undefined if the map has nowhere to stand.
 */
export function findSafePosition(battle: Battle): StandingPosition | undefined {
  const { safe, entry } = battle.state.jump;
  let best = safe?.findLast((position) => isFirm(battle, position) && hasRoom(battle, position));
  if (best !== undefined) return best;
  let bestGap = Infinity;
  for (const position of placesToStand(battle)) {
    const gap = gapBetween(position, entry);
    if (gap < bestGap && hasRoom(battle, position)) [best, bestGap] = [position, gap];
  }
  return best;
}
