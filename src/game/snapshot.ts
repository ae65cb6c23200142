// Converts a game's state to and from a snapshot that JSON can hold. A snapshot leaves out the caches and the
// unused capacity of the bullets' arrays.

import type { BattleState } from '../combat/battle.ts';
import {
  BULLET_SIZE,
  copyBullets,
  createBullets,
  EXTRA_SIZE,
  FIELD_NAMES,
  fieldOf,
  FIELDS,
  type Bullets,
} from '../combat/bullets/store.ts';
import { copyProgress } from '../events/state.ts';
import { resumeGame } from './enter.ts';
import type { Game, GameData, GameState } from './game.ts';

/**
 * Snapshots and replays are valid only for the version that made them. Raise this with any change to what a
 * tick does or to the shape of the state. The test of the recorded run fails when that is needed.
 */
export const SIMULATION_VERSION = 5;

type BulletListKey = 'bullets' | 'hitscans';

/**
 * One array for each bullet field, in the order that the bullets were fired. `pierced` lists the IDs that the
 * bullets have passed through, one bullet after another, and the `hits` field says how many belong to each.
 * `extras` is the used part of the array of that name.
 */
type PlainBullets = Record<string, number[]> & Readonly<Record<'pierced' | 'extras', number[]>>;

export type Snapshot = Omit<GameState, 'battle'> & {
  readonly battle: Omit<BattleState, BulletListKey> & Record<BulletListKey, PlainBullets>;
};

function serialiseBullets(bullets: Bullets): PlainBullets {
  const { history, historySize } = bullets;
  const pierced = fieldOf(bullets, 'hits').flatMap((hits, index) =>
    hits === 0 ? [] : [...history.subarray(index * historySize, index * historySize + hits)],
  );
  const extras = [...bullets.extras.subarray(0, bullets.count * EXTRA_SIZE)];
  return {
    ...Object.fromEntries(FIELD_NAMES.map((name) => [name, fieldOf(bullets, name)])),
    pierced,
    extras,
  };
}

function deserialiseBullets(plain: PlainBullets, historySize: number): Bullets {
  const bullets = createBullets(historySize, plain['hits']!.length);
  bullets.extras.set(plain.extras);
  let offset = 0;
  plain['hits']!.forEach((hits, index) =>
    bullets.history.set(plain.pierced.slice(offset, (offset += hits)), index * historySize),
  );
  for (const name of FIELD_NAMES)
    plain[name]!.forEach((value, index) => (bullets.data[index * BULLET_SIZE + FIELDS[name]] = value));
  return bullets;
}

/**
 * Returns a snapshot that shares everything but the bullets with the state, so it is valid only until the
 * next tick.
 */
export function plainState(state: GameState): Snapshot {
  const { bullets, hitscans } = state.battle;
  return {
    ...state,
    battle: { ...state.battle, bullets: serialiseBullets(bullets), hitscans: serialiseBullets(hitscans) },
  };
}

export function takeSnapshot(state: GameState): Snapshot {
  return structuredClone(plainState(state));
}

/** Puts the two lists of shots into a copy of the state, and returns that copy. */
function withBullets(
  copy: Omit<Snapshot, 'battle'> & { battle: Omit<BattleState, BulletListKey> },
  shots: Pick<BattleState, BulletListKey>,
): GameState {
  return Object.assign(copy, { battle: Object.assign(copy.battle, shots) });
}

export function resumeSnapshot(data: GameData, snapshot: Snapshot): Game {
  const copy = structuredClone(snapshot);
  const restore = (name: BulletListKey): Bullets =>
    deserialiseBullets(copy.battle[name], data.rules.maxPierce);
  return resumeGame(data, withBullets(copy, { bullets: restore('bullets'), hitscans: restore('hitscans') }));
}

/** Copies the state for use in memory. This is faster and smaller than a snapshot. */
export function copyState(state: GameState): GameState {
  const { bullets, hitscans } = state.battle;
  const clone = structuredClone({
    ...state,
    battle: { ...state.battle, bullets: null, hitscans: null },
    story: { ...state.story, progress: null },
  });
  // A spread would give the copy a hidden class that changes as V8 optimises this function.
  const story = Object.assign(clone.story, { progress: copyProgress(state.story.progress) });
  const copy = Object.assign(clone, { story });
  return withBullets(copy, { bullets: copyBullets(bullets), hitscans: copyBullets(hitscans) });
}
