// Finds the ticks that an author is likely to look for. The debugger marks them on its slider.

import { currentMove } from '../../combat/sword.ts';
import type { Trace } from '../../combat/trace.ts';
import { HERO_ID } from '../../world/actor.ts';
import type { Cue, Game } from '../game.ts';

/** The kinds of mark, the most notable first. */
export const MARK_KINDS = ['error', 'ending', 'map', 'hurt', 'swing', 'defeat', 'message'] as const;
/** Beyond this many marks, the oldest are dropped. */
const MAX_MARKS = 10_000;
/** Except for swings, a mark this soon after one of the same kind is left out. */
const MIN_GAP_TICKS = 15;

export type MarkKind = (typeof MARK_KINDS)[number];

export interface Mark {
  readonly tick: number;
  readonly kind: MarkKind;
}

const KIND_OF_CUE: Partial<Record<Cue['type'], MarkKind>> = {
  error: 'error',
  gameover: 'ending',
  clear: 'ending',
  transfer: 'map',
  restart: 'map',
  defeated: 'defeat',
  say: 'message',
  choose: 'message',
};

/** A swing scans on several ticks. The first is marked, and so is any on which it finds a target. */
function hasNotableScan({ state, battle }: Game, trace: readonly Trace[]): boolean {
  const isFirstScan = state.battle.hero.attackTicks <= currentMove(battle).startTicks + 1;
  return trace.some(
    (entry) => entry.type === 'scan' && entry.attacker === HERO_ID && (isFirstScan || entry.won.length > 0),
  );
}

function addMark(marks: Mark[], tick: number, kind: MarkKind): void {
  for (let n = marks.length - 1; kind !== 'swing' && n >= 0 && marks[n]!.tick > tick - MIN_GAP_TICKS; n--)
    if (marks[n]!.kind === kind) return;
  if (marks.push({ tick, kind }) > MAX_MARKS) marks.shift();
}

/** Adds the marks of the tick that was just played. */
export function markTick(marks: Mark[], game: Game, cues: readonly Cue[], trace: readonly Trace[]): void {
  const { tick } = game.state;
  if (hasNotableScan(game, trace)) addMark(marks, tick, 'swing');
  if (game.typed !== undefined) addMark(marks, tick, 'message');
  for (const cue of cues) {
    const kind = cue.type === 'hit' && cue.target === HERO_ID ? 'hurt' : KIND_OF_CUE[cue.type];
    if (kind) addMark(marks, tick, kind);
  }
}
