// Writes and loads save files; start at `writeSave`. A save has two parts: the progress, which always loads,
// and an exact snapshot, which is used only if neither the simulation nor the game's files have changed. The
// text is stored by browser/storage/saving.ts in the page, and by cli/run.ts on disk.

import * as z from 'zod/mini';
import type { Content } from '../content/content.ts';
import { digestOf } from '../game/digest.ts';
import type { Game } from '../game/game.ts';
import { plainState, resumeSnapshot, SIMULATION_VERSION, type Snapshot } from '../game/snapshot.ts';
import { UI_TEXT } from '../i18n/interface-text.ts';
import { loadWithOldSnapshot } from './first-release.ts';
import { packSnapshot, unpackSnapshot } from './packed-snapshot.ts';
import { progressSchema, saveProgress } from './progress.ts';
import {
  checkRecordBody,
  checkRecordHeader,
  damagedRecordError,
  gameId,
  parseRecord,
} from './record-format.ts';

/**
 * Every later version must still read each format. The tests load test/fixtures/save-1 and save-2 to check that.
 * Format 2 packs the snapshot's vars, which an engine that knows only format 1 would take for missing.
 */
const FORMAT_VERSION = 2;

const saveSchema = z.object({
  savedAt: z.optional(z.string()),
  serial: z.optional(z.int()),
  progress: progressSchema,
  // `simulation` is the engine's `SIMULATION_VERSION`, and `content` is the fingerprint of the game's files.
  // The state needs no schema: the checksum protects it, and only the version that wrote it ever loads it.
  snapshot: z.optional(z.object({ simulation: z.int(), content: z.string(), state: z.custom<Snapshot>() })),
});

export type Save = z.infer<typeof saveSchema>;

export interface SaveOptions {
  /** The time of saving, in ISO 8601 format. */
  readonly savedAt?: string;
  /** Counts up with each save in one browser's storage, and so orders them whatever the clock says. */
  readonly serial?: number;
  /** Leaves out the snapshot, which is most of a save's size. */
  readonly progressOnly?: boolean;
}

/** Builds a save as a JSON object, with its checksum. */
export function createSaveRecord(
  content: Content,
  game: Game,
  { savedAt, serial, progressOnly }: SaveOptions = {},
): object {
  const snapshot = progressOnly
    ? undefined
    : {
        simulation: SIMULATION_VERSION,
        content: content.fingerprint,
        state: packSnapshot(content, plainState(game.state)),
      };
  const body = {
    halfstep: 'save',
    format: FORMAT_VERSION,
    game: gameId(content),
    savedAt,
    serial,
    progress: saveProgress(content, game),
    snapshot,
  };
  return { ...body, checksum: digestOf(body) };
}

/** Returns the text of a save file for the game's current state. */
export function writeSave(content: Content, game: Game, options?: SaveOptions): string {
  return JSON.stringify(createSaveRecord(content, game, options));
}

/** Returns the text of a valid save with only its progress. */
export function withoutSnapshot(text: string): string {
  const {
    checksum: _checksum,
    snapshot: _snapshot,
    ...body
  } = parseRecord('save', text) as Record<string, unknown>;
  return JSON.stringify({ ...body, checksum: digestOf(body) });
}

/** Validates a parsed save's header, checksum and fields. Throws a RecordError if any is wrong. */
export function checkSave(content: Content, json: unknown): Save {
  const { checksum, ...body } = checkRecordHeader('save', FORMAT_VERSION, content, json);
  let actualChecksum;
  try {
    actualChecksum = digestOf(body);
  } catch {
    // The JSON is nested deeply enough to overflow the stack. No real save is, so it is reported as damaged.
  }
  if (actualChecksum === undefined || checksum !== actualChecksum)
    throw damagedRecordError('save', UI_TEXT.failsChecksum);
  return checkRecordBody('save', saveSchema, body);
}

/** Parses a save file. Throws a RecordError with the reason if it cannot be loaded. */
export function readSave(content: Content, text: string): Save {
  return checkSave(content, parseRecord('save', text));
}

/** Returns whether the save has a snapshot from this simulation version and these game files. */
export function hasUsableSnapshot({ fingerprint }: Content, { snapshot }: Save): boolean {
  return snapshot?.simulation === SIMULATION_VERSION && snapshot.content === fingerprint;
}

/** Resumes the game from the snapshot if possible, and otherwise from the progress. */
export function loadSave(content: Content, save: Save): Game {
  if (hasUsableSnapshot(content, save))
    return resumeSnapshot(content.data, unpackSnapshot(content, save.snapshot!.state));
  return loadWithOldSnapshot(content, save.progress, save.snapshot);
}
