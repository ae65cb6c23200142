import { BULLET_FIELDS, type Bullets } from '../combat/bullet-store.ts';
import type { GameState } from './game.ts';

/** The live bullets alone: how much spare room the arrays have, and what lies in it, is not state. */
function liveBullets(bullets: Bullets): unknown {
  const histories = Array.from({ length: bullets.count }, (_, i) => {
    const first = i * bullets.historySize;
    return [...bullets.history.subarray(first, first + bullets.hits[i]!)];
  });
  return [BULLET_FIELDS.map((name) => [...bullets[name].subarray(0, bullets.count)]), histories];
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)));
}

/** Sixteen hex digits that are the same for equal states, in any JavaScript engine. It is not cryptographic. */
export function hashState(state: GameState): string {
  const battle = {
    ...state.battle,
    bullets: liveBullets(state.battle.bullets),
    hitscans: liveBullets(state.battle.hitscans),
  };
  // No rule reads the count of ticks, and leaving it out lets a reset hash as a fresh start does.
  const text = JSON.stringify({ ...state, battle, tick: 0 }, withSortedKeys);
  let high = 0x811c9dc5;
  let low = 0x9e3779b9;
  for (let i = 0; i < text.length; i++) {
    high = Math.imul(high ^ text.charCodeAt(i), 0x01000193);
    low = Math.imul(low ^ high, 0x85ebca6b);
    low ^= low >>> 15;
  }
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}
