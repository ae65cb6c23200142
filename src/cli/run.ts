// The `run` command, which plays a game without a browser and prints a report.

import { resolve } from 'node:path';
import type { Content } from '../content/content.ts';
import type { StartOptions } from '../content/load-options.ts';
import { loadGame } from '../content/load-game.ts';
import { newGame } from '../content/start-options.ts';
import { dedupeAndSort, error, type Diagnostic } from '../diagnostics/diagnostic.ts';
import type { Cue, Game } from '../game/game.ts';
import { hashState } from '../game/hash.ts';
import { parseInputText } from '../game/input-text.ts';
import { chosenLogTypes } from '../game/log-types.ts';
import { logEntry, report } from '../game/report.ts';
import { createTimeline, playRecorded, type Timeline } from '../game/timeline.ts';
import { withMaps } from '../game/unloaded-maps.ts';
import { findTranslator } from '../i18n/languages.ts';
import { readReplay, readReplayLoadOptions, writeReplay, type Replay } from '../saves/replay-file.ts';
import { readSave, writeSave } from '../saves/save-file.ts';
import { openCache } from './cache/cache-file.ts';
import { cachedFiles } from './cache/cached-files.ts';
import { formatReport, logLines } from './format-report.ts';
import { locateWithStartOptions } from './locate.ts';
import { createLogSpool } from './log-spool.ts';
import { createProgressLine } from './progress-line.ts';
import { checkWritable, loadSaveFile, readRecord, writeAtomically } from './records.ts';
import { diagnosticLines, escapeControls, UserError } from './terminal.ts';

export interface RunOptions extends StartOptions {
  readonly input: string;
  readonly seed: number;
  readonly log?: string;
  readonly json?: true;
  readonly lang?: string;
  readonly record?: string;
  readonly replay?: string;
  readonly anyway?: true;
  readonly save?: string;
  readonly load?: string;
  readonly checkPlugins?: true;
}

/** Returns the game to start from: a replay's, a loaded save or a new game. A replay also supplies its input. */
async function initialGame(
  content: Content,
  { seed, load, replay, anyway }: RunOptions,
): Promise<Partial<Replay> & { game: Game }> {
  if (replay !== undefined) {
    const loadedReplay = await readRecord(replay, (text) => readReplay(content, text));
    if (loadedReplay.mismatchWarning && !anyway)
      throw new UserError(
        `${replay}:1: ${loadedReplay.mismatchWarning} Add --anyway to play its input on the game as it is now.`,
      );
    if (loadedReplay.mismatchWarning)
      console.error(escapeControls(`${replay}:1: warning: ${loadedReplay.mismatchWarning}`));
    return loadedReplay;
  }
  if (load === undefined) return { game: await withMaps(() => newGame(content, seed)) };
  return { game: await loadSaveFile(content, load) };
}

/** A script that fails in every tick may give a new message each time. The log still has them all. */
const MAX_LISTED_ERRORS = 1000;

interface RunLog {
  /** Logs the cues of the tick just played, which began on `map`. */
  add(cues: readonly Cue[], map: string): void;
  /** The different errors that scripts have had, whether or not errors are logged. */
  readonly errors: ReadonlyMap<string, Diagnostic>;
  printReport(): Promise<void>;
}

function createRunLog(timeline: Timeline, types: ReadonlySet<string>, json: boolean): RunLog {
  const spool = createLogSpool();
  const errors = new Map<string, Diagnostic>();
  let separator = '';
  return {
    errors,
    add(cues, map) {
      const entries = [];
      for (const cue of cues) {
        if (cue.type === 'error' && errors.size < MAX_LISTED_ERRORS)
          errors.set(JSON.stringify(cue), error(cue, cue.message));
        if (types.has(cue.type)) entries.push(logEntry(timeline.game, map, cue));
      }
      if (entries.length === 0) return;
      if (json) spool.add(separator + JSON.stringify(entries).slice(1, -1));
      else for (const line of logLines(entries)) spool.add(`${escapeControls(line)}\n`);
      separator = ',';
    },
    async printReport() {
      const result = report(timeline.game, []);
      // The log is the report's last key, so its entries go just before the closing brackets.
      if (json) await spool.printBetween(JSON.stringify(result).slice(0, -']}'.length), ']}');
      else await spool.printBetween('', formatReport(result).map(escapeControls).join('\n'));
    },
  };
}

function playUntil(timeline: Timeline, endTick: number, log: RunLog): Promise<void> {
  return withMaps(() => {
    const { state } = timeline.game;
    while (state.tick < endTick) {
      const { map } = state;
      log.add(playRecorded(timeline), map);
    }
  });
}

export async function run(path: string, options: RunOptions): Promise<void> {
  const { input, log: logText = 'all', json, lang, record, replay, save } = options;
  const logTypes = chosenLogTypes(/[\s,]/.test(logText) ? (logText.match(/[^\s,]+/g) ?? []) : logText);
  if (typeof logTypes === 'string') throw new UserError(`--log: ${logTypes}`);
  if (save !== undefined && resolve(save) === resolve(record ?? ''))
    throw new UserError('--save and --record need a file each.');
  const { root, map, startOptions } = locateWithStartOptions(path, options);
  const recordedOptions = replay === undefined ? {} : await readRecord(replay, readReplayLoadOptions);
  const [cache, progress] = [await openCache(root), createProgressLine()];
  const { content, diagnostics } = await loadGame(
    await cachedFiles(root, cache.files, { checksDeterminism: options.checkPlugins }),
    {
      map: map ?? recordedOptions.map,
      startOptions: startOptions ?? recordedOptions.startOptions,
      skipBrokenMaps: true,
    },
    { cache: cache.load, onProgress: progress.countMaps },
  ).finally(progress.clear);
  await cache.save();
  for (const line of diagnosticLines(root, diagnostics)) console.error(line);
  if (content === undefined) {
    process.exitCode = 1;
    return;
  }
  const steps = parseInputText(input, content.data.ownButtons);
  const translate = findTranslator(content, lang);
  if (typeof translate === 'string') throw new UserError(`--lang: ${translate}`);
  const { game, steps: recordedSteps = [], hash, mismatchWarning } = await initialGame(content, options);
  if (save !== undefined) await checkWritable(save, (text) => readSave(content, text));
  if (record !== undefined) await checkWritable(record, (text) => readReplay(content, text));

  // The timeline only records input here, so rewinding is turned off.
  const timeline = createTimeline(Object.assign(game, { translate }), false, [...recordedSteps, ...steps]);
  const log = createRunLog(timeline, logTypes, json ?? false);
  await playUntil(
    timeline,
    recordedSteps.reduce((end, { ticks }) => end + ticks, game.state.tick),
    log,
  );
  // The hash is compared where the replay ends, before any --input. A changed game is expected to differ.
  const hasDiverged =
    hash !== undefined && mismatchWarning === undefined && hash !== hashState(timeline.game.state);
  await playUntil(timeline, timeline.end, log);
  if (save !== undefined) await writeAtomically(save, writeSave(content, timeline.game));
  if (record !== undefined) await writeAtomically(record, writeReplay(content, timeline));

  await log.printReport();
  const errors = [...log.errors.values()];
  for (const line of diagnosticLines(root, dedupeAndSort(errors))) console.error(line);
  if (hasDiverged)
    console.error(
      escapeControls(
        `${replay}:1: This replay did not end in the state that it recorded, whose hash is ${hash}. Its input may have been edited.`,
      ),
    );
  if (errors.length > 0 || hasDiverged) process.exitCode = 1;
}
