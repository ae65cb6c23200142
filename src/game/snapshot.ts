// A game's state as JSON can hold it. Caches are left out, and so is the spare room in the bullets' arrays.

import type { BattleState } from '../combat/battle.ts';
import {
  BULLET_SIZE,
  copyBullets,
  createBullets,
  FIELD_NAMES,
  fieldOf,
  FIELDS,
  type Bullets,
} from '../combat/bullets/store.ts';
import { resumeGame } from './enter.ts';
import type { Game, GameData, GameState } from './game.ts';

/**
 * Snapshots and replays are good only for the version that made them. Raise it with any change to what a
 * tick does or to the shape of the state; the test of the recorded run says when.
 */
export const SIMULATION_VERSION = 2;

type Shots = 'bullets' | 'hitscans';

/** In the order that they were fired, with the IDs that each has pierced. */
type PlainBullets = Record<string, number[]> & { readonly pierced: number[] };

export type Snapshot = Omit<GameState, 'battle'> & {
  readonly battle: Omit<BattleState, Shots> & Record<Shots, PlainBullets>;
};

function plainBullets(bullets: Bullets): PlainBullets {
  const { history, historySize } = bullets;
  const pierced = fieldOf(bullets, 'hits').flatMap((hits, n) =>
    hits === 0 ? [] : [...history.subarray(n * historySize, n * historySize + hits)],
  );
  return { ...Object.fromEntries(FIELD_NAMES.map((name) => [name, fieldOf(bullets, name)])), pierced };
}

function liveBullets(plain: PlainBullets, historySize: number): Bullets {
  const bullets = createBullets(historySize, plain['hits']!.length);
  let taken = 0;
  plain['hits']!.forEach((hits, n) =>
    bullets.history.set(plain.pierced.slice(taken, (taken += hits)), n * historySize),
  );
  for (const name of FIELD_NAMES)
    plain[name]!.forEach((value, n) => (bullets.data[n * BULLET_SIZE + FIELDS[name]] = value));
  return bullets;
}

/** It shares all but the bullets with the state, so it is good only until the next tick. */
export function plainState(state: GameState): Snapshot {
  const { bullets, hitscans } = state.battle;
  return {
    ...state,
    battle: { ...state.battle, bullets: plainBullets(bullets), hitscans: plainBullets(hitscans) },
  };
}

export function takeSnapshot(state: GameState): Snapshot {
  return structuredClone(plainState(state));
}

function withBullets(
  copy: Omit<Snapshot, 'battle'> & { battle: Omit<BattleState, Shots> },
  shots: Pick<BattleState, Shots>,
): GameState {
  return Object.assign(copy, { battle: Object.assign(copy.battle, shots) });
}

export function resumeSnapshot(data: GameData, snapshot: Snapshot): Game {
  const copy = structuredClone(snapshot);
  const live = (name: Shots): Bullets => liveBullets(copy.battle[name], data.rules.mostPierce);
  return resumeGame(data, withBullets(copy, { bullets: live('bullets'), hitscans: live('hitscans') }));
}

/** Quicker and smaller than a snapshot, for a copy that stays in memory. */
export function copyState(state: GameState): GameState {
  const { bullets, hitscans } = state.battle;
  const copy = structuredClone({ ...state, battle: { ...state.battle, bullets: null, hitscans: null } });
  return withBullets(copy, { bullets: copyBullets(bullets), hitscans: copyBullets(hitscans) });
}
