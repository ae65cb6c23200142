// Writes and reads replay files. A replay holds a starting save, the input that followed, and the final
// state's hash.

import * as z from 'zod/mini';
import type { Content } from '../content/content.ts';
import type { LoadOptions } from '../content/load-options.ts';
import { newGame } from '../content/start-options.ts';
import { digestOf } from '../game/digest.ts';
import type { Game } from '../game/game.ts';
import { hashState } from '../game/hash.ts';
import { InputTextError, parseInputText, writeInputText, type InputStep } from '../game/input-text.ts';
import { resumeSnapshot, SIMULATION_VERSION } from '../game/snapshot.ts';
import { inputSoFar, type Timeline } from '../game/timeline.ts';
import { UI_TEXT } from '../i18n/interface-text.ts';
import { createText, formatValue } from '../script/text.ts';
import type { Text } from '../script/values.ts';
import {
  checkRecordBody,
  checkRecordHeader,
  damagedRecordError,
  gameId,
  MAX_QUOTED_LENGTH,
  parseRecord,
  RecordError,
} from './record-format.ts';
import { checkSave, createSaveRecord, hasUsableSnapshot, loadSave } from './save-file.ts';

/** It rises with the format of the save inside, so that an older engine reports a newer file and not a damaged one. */
const FORMAT_VERSION = 2;

const startOptionsSchema = z.object({
  map: z.optional(z.string()),
  at: z.optional(z.union([z.string(), z.number()])),
  globals: z.optional(z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]))),
  items: z.optional(z.record(z.string(), z.number())),
});

const replaySchema = z.object({
  /** The `SIMULATION_VERSION` of the engine that recorded it. */
  simulation: z.int(),
  /** The fingerprint of the game's files. */
  content: z.string(),
  firstMap: z.string(),
  /** The start options, if any were given. */
  opening: z.optional(startOptionsSchema),
  mode: z.optional(z.string()),
  seed: z.int(),
  /** Whether the recording starts on the title screen. */
  title: z.boolean(),
  /** The buttons, ticks and typed text, in the notation of `--input`. */
  input: z.string(),
  /** The hash of the final state. */
  hash: z.string(),
  /** The save that the replay starts from. `checkSave` validates it. */
  start: z.unknown(),
});

export interface Replay {
  /** The game at the start of the replay. */
  readonly game: Game;
  /** The mode that it was played in, if any. */
  readonly mode: string | undefined;
  readonly steps: readonly InputStep[];
  /** The hash that the state should have after the last step. */
  readonly hash: string;
  /** A warning for the player if the engine's version or the game's content differs from the recording's. */
  readonly mismatch: Text | undefined;
  /** The same warning in English. */
  readonly mismatchWarning: string | undefined;
}

/** Returns the text of a replay file that covers the timeline from its start to its current tick. */
export function writeReplay(content: Content, timeline: Timeline, mode?: string): string {
  const { start, game } = timeline;
  return JSON.stringify({
    halfstep: 'replay',
    format: FORMAT_VERSION,
    game: gameId(content),
    simulation: SIMULATION_VERSION,
    content: content.fingerprint,
    firstMap: content.data.start,
    opening: content.customStart?.options,
    mode,
    seed: start.seed,
    title: start.phase === 'title',
    input: writeInputText(inputSoFar(timeline), content.data.ownButtons),
    hash: hashState(game.state),
    start: createSaveRecord(content, resumeSnapshot(content.data, start)),
  });
}

/** Returns the load options that the replay was recorded with, so that the same content can be loaded. */
export function readReplayLoadOptions(text: string): LoadOptions {
  const { data } = z
    .pick(replaySchema, { firstMap: true, opening: true })
    .safeParse(parseRecord('replay', text));
  return { map: data?.firstMap, startOptions: data?.opening };
}

function describeMismatch(
  { fingerprint, data }: Content,
  { simulation, content, firstMap }: z.infer<typeof replaySchema>,
): Text | undefined {
  if (simulation !== SIMULATION_VERSION)
    return createText(UI_TEXT.replayOtherSimulation, [simulation, SIMULATION_VERSION]);
  if (firstMap !== data.start)
    return createText(UI_TEXT.replayOtherMap, [firstMap.slice(0, MAX_QUOTED_LENGTH), data.start]);
  return content === fingerprint ? undefined : createText(UI_TEXT.replayOtherContent);
}

/** Throws a RecordError unless the text is a replay file of this game. It needs none of the game's maps or scripts. */
export function checkReplayFile(content: Content, text: string): z.infer<typeof replaySchema> {
  return checkRecordBody(
    'replay',
    replaySchema,
    checkRecordHeader('replay', FORMAT_VERSION, content, parseRecord('replay', text)),
  );
}

/** Parses a replay file. Throws a RecordError with the reason if it cannot be played at all. */
export function readReplay(content: Content, text: string): Replay {
  const replay = checkReplayFile(content, text);
  try {
    const start = checkSave(content, replay.start);
    // `opening` is the file's name for the start options.
    const sameStartOptions =
      digestOf(replay.opening ?? null) === digestOf(content.customStart?.options ?? null);
    // If the snapshot is out of date but the recording began with a new game, a new game is the closer match.
    const startsNewGame = !hasUsableSnapshot(content, start) && start.progress.tick === 0 && sameStartOptions;
    const game = startsNewGame
      ? newGame(content, replay.seed, replay.title ? 'title' : 'playing', replay.mode)
      : loadSave(content, start);
    const mismatch = describeMismatch(content, replay);
    return {
      game,
      mode: replay.mode,
      steps: parseInputText(replay.input, content.data.ownButtons),
      hash: replay.hash,
      mismatch,
      mismatchWarning: mismatch && formatValue(mismatch),
    };
  } catch (thrown) {
    // The command line's user can mend the input, so `message` keeps the parser's advice.
    if (thrown instanceof InputTextError)
      throw Object.assign(damagedRecordError('replay', UI_TEXT.hasWrongInput), {
        message: formatValue(
          createText(UI_TEXT.replayDamaged, [thrown.message.slice(0, 200).replace(/\.$/, '')]),
        ),
      });
    throw thrown instanceof RecordError ? damagedRecordError('replay', UI_TEXT.hasWrongStart) : thrown;
  }
}
