// The engine's melee scan, which here reports its targets and hurts none of them.

import { canHurt } from '../combat/factions.ts';
import { pickTargets } from '../combat/melee-scan.ts';
import { DEFAULT_REACH_CELLS, MAX_REACH_CELLS, MAX_TARGETS } from '../combat/properties/limits.ts';
import type { ScannedCell } from '../combat/trace.ts';
import { NO_EVENT } from '../world/actor.ts';
import { MAX_TAG } from '../world/terrain.ts';
import { resolveActor } from './actors.ts';
import { checkBoolean, checkChoice, checkInteger, checkList, checkObject } from './checks.ts';
import { stateOf } from './grid.ts';
import type { ActorRef, Cell, Grid } from './types.ts';

/** The options of `scanMelee`. */
export interface MeleeOptions {
  /** How many cells past the front edge it reaches. The default is 2. */
  readonly reach?: number;
  /** `fair`, the default, finds only what the swing can hurt. In `wolf`, any event can use up the swing. */
  readonly mode?: 'fair' | 'wolf';
  /** How many targets it can strike. The default is 1, or no limit with `around`. */
  readonly targets?: number;
  /** Tile tags that end a lane as a wall does. */
  readonly stopTags?: readonly number[];
  /** Scans rings on every side, in place of the lanes ahead. */
  readonly around?: boolean;
}

/** An actor that a swing strikes. */
export interface MeleeHit {
  readonly id: number;
  /** How far ahead it was found. Step 1 touches the front edge, and step 0 is the attacker's own cells. */
  readonly step: number;
  /** The swing is used up on it, and cannot hurt it. This happens only in `wolf` mode. */
  readonly masked: boolean;
}

/** What `scanMelee` returns. */
export interface MeleeScan {
  /** The first actor that counts toward `targets`, or else the first breakable. A miss is −1. */
  readonly id: number;
  /** The step at which that actor was found, or −1. */
  readonly step: number;
  /** Every actor that is struck, in order. */
  readonly hits: readonly MeleeHit[];
  /** The cells that were scanned, nearest first. The cell that ends a lane is among them. */
  readonly cells: readonly Cell[];
}

const LABEL = 'scanMelee: options';

/** Scans the lanes ahead of an attacker as a swing does, and returns what it would strike. */
export function scanMelee(grid: Grid, attacker: ActorRef, options: MeleeOptions = {}): MeleeScan {
  const state = stateOf('scanMelee', grid);
  const actor = resolveActor('scanMelee: attacker', state, attacker);
  checkObject(LABEL, options, ['reach', 'mode', 'targets', 'stopTags', 'around']);
  const { reach = DEFAULT_REACH_CELLS, mode = 'fair', stopTags = [], around = false } = options;
  const { targets = around ? MAX_TARGETS : 1 } = options;
  const rules = {
    mode: checkChoice(`${LABEL}.mode`, mode, ['fair', 'wolf'] as const),
    stopTags: checkList(`${LABEL}.stopTags`, stopTags).map((tag, n) =>
      checkInteger(`${LABEL}.stopTags[${n}]`, tag, 1, MAX_TAG),
    ),
  };
  const struck: number[] = [];
  const swing = {
    attacker: actor,
    faction: actor.faction,
    reachCells: checkInteger(`${LABEL}.reach`, reach, 0, MAX_REACH_CELLS),
    isAround: checkBoolean(`${LABEL}.around`, around),
    targets: checkInteger(`${LABEL}.targets`, targets, 1, MAX_TARGETS),
    struck,
    brushed: [],
  };
  const scanned: ScannedCell[] = [];
  const hits: MeleeHit[] = [];
  pickTargets(state.worlds[actor.elevation]!, rules, swing, scanned, (target, step) =>
    hits.push({ id: target.id, step, masked: !canHurt(actor.faction, target) }),
  );
  const { id, step } = hits.find((hit) => hit.id === struck[0]) ?? hits[0] ?? { id: NO_EVENT, step: -1 };
  return { id, step, hits, cells: scanned.map(({ cellX, cellY }) => [cellX, cellY]) };
}
