// A save has two layers: progress, which always loads, and an exact snapshot for as long as nothing has changed.

import * as z from 'zod';
import type { Content } from '../content/content.ts';
import { digestOf } from '../game/digest.ts';
import type { Game } from '../game/game.ts';
import { plainState, resumeSnapshot, SIMULATION_VERSION, type Snapshot } from '../game/snapshot.ts';
import { loadProgress, progressSchema, saveProgress } from './progress.ts';
import { checkBody, checkHead, damaged, gameId, parseRecord } from './records.ts';

/** A later format must still read this one: test/fixtures/save-1 is loaded by every version. */
const FORMAT = 1;

const saveSchema = z.object({
  savedAt: z.string().optional(),
  progress: progressSchema,
  // The checksum vouches for the state, and it is used only by the very version that wrote it.
  snapshot: z.object({ simulation: z.int(), content: z.string(), state: z.custom<Snapshot>() }).optional(),
});

export type Save = z.infer<typeof saveSchema>;

export interface SaveOptions {
  readonly savedAt?: string;
  /** Leaves out the snapshot, which is most of its size. */
  readonly small?: boolean;
}

export function saveRecord(content: Content, game: Game, { savedAt, small }: SaveOptions = {}): object {
  const snapshot = small
    ? undefined
    : { simulation: SIMULATION_VERSION, content: content.fingerprint, state: plainState(game.state) };
  const body = {
    halfstep: 'save',
    format: FORMAT,
    game: gameId(content),
    savedAt,
    progress: saveProgress(content, game),
    snapshot,
  };
  return { ...body, checksum: digestOf(body) };
}

export function writeSave(content: Content, game: Game, options?: SaveOptions): string {
  return JSON.stringify(saveRecord(content, game, options));
}

export function checkSave(content: Content, json: unknown): Save {
  const { checksum, ...body } = checkHead('save', FORMAT, content, json);
  let sum;
  try {
    sum = digestOf(body);
  } catch {
    // It is nested deeper than the stack allows, which no real save is.
  }
  if (sum === undefined || checksum !== sum) throw damaged('save', 'its contents do not match its checksum');
  return checkBody('save', saveSchema, body);
}

/** Throws a RecordError with the reason if it cannot be loaded. */
export function readSave(content: Content, text: string): Save {
  return checkSave(content, parseRecord('save', text));
}

export function isExact({ fingerprint }: Content, { snapshot }: Save): boolean {
  return snapshot?.simulation === SIMULATION_VERSION && snapshot.content === fingerprint;
}

export function loadSave(content: Content, save: Save): Game {
  return isExact(content, save)
    ? resumeSnapshot(content.data, save.snapshot!.state)
    : loadProgress(content, save.progress);
}
