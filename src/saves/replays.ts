// A replay is a save to start from, the input after it, and the hash that it ends on.

import * as z from 'zod';
import type { Content } from '../content/content.ts';
import type { LoadOptions } from '../content/load-game.ts';
import { newGame } from '../content/start-options.ts';
import { digestOf } from '../game/digest.ts';
import type { Game } from '../game/game.ts';
import { hashState } from '../game/hash.ts';
import { InputTextError, parseInputText, writeInputText, type InputStep } from '../game/input-text.ts';
import { resumeSnapshot, SIMULATION_VERSION } from '../game/snapshot.ts';
import { inputSoFar, type Timeline } from '../game/timeline.ts';
import { checkBody, checkHead, damaged, gameId, parseRecord, RecordError } from './records.ts';
import { checkSave, isExact, loadSave, saveRecord } from './saves.ts';

const FORMAT = 1;

const openingSchema = z.object({
  map: z.string().optional(),
  at: z.union([z.string(), z.number()]).optional(),
  globals: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).optional(),
  items: z.record(z.string(), z.number()).optional(),
});

const replaySchema = z.object({
  simulation: z.int(),
  content: z.string(),
  firstMap: z.string(),
  opening: openingSchema.optional(),
  mode: z.string().optional(),
  seed: z.int(),
  title: z.boolean(),
  input: z.string(),
  hash: z.string(),
  start: z.unknown(),
});

export interface Replay {
  /** At the replay's start. */
  readonly game: Game;
  /** The mode that it was played in, if any. */
  readonly mode: string | undefined;
  readonly steps: readonly InputStep[];
  readonly hash: string;
  /** Why it may not play as it was recorded, if it may not. */
  readonly doubt: string | undefined;
}

/** From the start of the timeline to its present tick. */
export function writeReplay(content: Content, timeline: Timeline, mode?: string): string {
  const { start, game } = timeline;
  return JSON.stringify({
    halfstep: 'replay',
    format: FORMAT,
    game: gameId(content),
    simulation: SIMULATION_VERSION,
    content: content.fingerprint,
    firstMap: content.data.start,
    opening: content.opening?.asked,
    mode,
    seed: start.seed,
    title: start.phase === 'title',
    input: writeInputText(inputSoFar(timeline)),
    hash: hashState(game.state),
    start: saveRecord(content, resumeSnapshot(content.data, start)),
  });
}

/** How the recorded game was opened, which decides what is loaded. */
export function loadOptionsOf(text: string): LoadOptions {
  const { data } = replaySchema
    .pick({ firstMap: true, opening: true })
    .safeParse(parseRecord('replay', text));
  return { map: data?.firstMap, opening: data?.opening };
}

function doubtOf(
  { fingerprint, data }: Content,
  { simulation, content, firstMap }: z.infer<typeof replaySchema>,
): string | undefined {
  if (simulation !== SIMULATION_VERSION)
    return `This replay was recorded with another simulation version: ${simulation}, and this is ${SIMULATION_VERSION}.`;
  if (firstMap !== data.start)
    return `This replay is of other content: it was recorded in a game opened on ${firstMap}, and this one was opened on ${data.start}.`;
  return content === fingerprint
    ? undefined
    : "This replay is of other content: the game's maps, scripts or settings have changed since it was recorded.";
}

/** Throws a RecordError with the reason if it cannot be played at all. */
export function readReplay(content: Content, text: string): Replay {
  const replay = checkBody(
    'replay',
    replaySchema,
    checkHead('replay', FORMAT, content, parseRecord('replay', text)),
  );
  try {
    const start = checkSave(content, replay.start);
    const openedAlike = digestOf(replay.opening ?? null) === digestOf(content.opening?.asked ?? null);
    const afresh = !isExact(content, start) && start.progress.tick === 0 && openedAlike;
    const game = afresh
      ? newGame(content, replay.seed, replay.title ? 'title' : 'playing', replay.mode)
      : loadSave(content, start);
    return {
      game,
      mode: replay.mode,
      steps: parseInputText(replay.input),
      hash: replay.hash,
      doubt: doubtOf(content, replay),
    };
  } catch (thrown) {
    if (thrown instanceof InputTextError)
      throw damaged('replay', thrown.message.slice(0, 200).replace(/\.$/, ''));
    throw thrown instanceof RecordError
      ? damaged('replay', 'the state that it starts from cannot be read')
      : thrown;
  }
}
