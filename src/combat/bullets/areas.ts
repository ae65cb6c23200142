// Clears or reflects the bullets in an area.

import { distance } from '../../geometry/angles.ts';
import type { Point } from '../../geometry/outline.ts';
import type { Battle } from '../battle.ts';
import { PLAYER_FACTION } from '../factions.ts';
import { mirror } from './bounce.ts';
import { countLiveShots } from './endings.ts';
import { setVelocity } from './shooting.ts';
import {
  BULLET_SIZE,
  elevationOf,
  EXTRAS,
  extrasStartOf,
  FIELDS,
  removeBullets,
  type Bullets,
} from './store.ts';

/** A circle round a pixel, on one height level. */
export interface Area extends Point {
  readonly radiusPx: number;
  readonly elevation: number;
}

/** What reflected bullets become. Each keeps its own `speed` and `damage` if they are undefined, and turns right round if `angle` is. */
export interface Reflection extends Readonly<Record<'angle' | 'speed' | 'damage', number | undefined>> {
  readonly owner: number;
  readonly faction: number;
}

/** Returns the offsets of the bullets of the chosen factions whose centres are in the area, or anywhere if there is none. */
function findBullets(bullets: Bullets, isChosen: (faction: number) => boolean, area?: Area): number[] {
  const { data } = bullets;
  const offsets = [];
  for (let offset = 0; offset < bullets.count * BULLET_SIZE; offset += BULLET_SIZE) {
    if (area) {
      const dx = data[offset + FIELDS.x]! - area.x;
      const dy = data[offset + FIELDS.y]! - area.y;
      if (dx * dx + dy * dy > area.radiusPx * area.radiusPx) continue;
      if (elevationOf(bullets, offset) !== area.elevation) continue;
    }
    if (isChosen(data[offset + FIELDS.faction]!)) offsets.push(offset);
  }
  return offsets;
}

/** Removes the bullets of the hero's side, or those of all other sides. Returns how many there were. */
export function clearBullets({ state }: Battle, friendly: boolean, area?: Area): number {
  const { bullets } = state;
  const offsets = findBullets(bullets, (faction) => (faction === PLAYER_FACTION) === friendly, area);
  for (const offset of offsets) countLiveShots(state, bullets.data[offset + FIELDS.owner]!, -1);
  removeBullets(bullets, Int32Array.from(offsets), offsets.length);
  return offsets.length;
}

/** Like `clearBullets` for the whole map, but also removes shockwaves and lasers. */
export function clearAllShots(battle: Battle, friendly: boolean): number {
  const { state } = battle;
  const stays = ({ faction }: { readonly faction: number }): boolean =>
    (faction === PLAYER_FACTION) !== friendly;
  state.shockwaves = state.shockwaves.filter(stays);
  state.lasers = state.lasers.filter(stays);
  return clearBullets(battle, friendly);
}

/** Gives other factions' bullets a new owner, direction and life. Returns how many there were. */
export function reflectBullets({ state, rules }: Battle, area: Area, reflection: Reflection): number {
  const { owner, faction, angle, speed, damage } = reflection;
  const { data, extras } = state.bullets;
  const offsets = findBullets(state.bullets, (other) => other !== faction, area);
  for (const offset of offsets) {
    const { isSteered, lifeTicks, split } = rules.bullets[data[offset + FIELDS.kind]!]!;
    const extra = extrasStartOf(offset);
    mirror(data, offset, true, true);
    if (angle !== undefined || speed !== undefined) {
      const newSpeed = speed ?? distance(data[offset + FIELDS.stepX]!, data[offset + FIELDS.stepY]!);
      setVelocity(data, offset, angle ?? data[offset + FIELDS.angle]!, newSpeed);
      if (isSteered) extras[extra + EXTRAS.speed] = newSpeed;
    }
    countLiveShots(state, data[offset + FIELDS.owner]!, -1);
    data[offset + FIELDS.owner] = owner;
    data[offset + FIELDS.faction] = faction;
    if (damage !== undefined) data[offset + FIELDS.damage] = damage;
    data[offset + FIELDS.lifeTicks] =
      split && extras[extra + EXTRAS.isPiece] === 0 ? split.afterTicks : lifeTicks;
    // It forgets whom it has passed through, and does not regain the pierce that they used.
    data[offset + FIELDS.pierce]! -= data[offset + FIELDS.hits]!;
    data[offset + FIELDS.hits] = extras[extra + EXTRAS.target] = 0;
  }
  countLiveShots(state, owner, offsets.length);
  return offsets.length;
}
