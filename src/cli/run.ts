import { resolve } from 'node:path';
import { loadGame, type Content } from '../content/load-game.ts';
import { error, fold, withoutRepeats } from '../content/problems.ts';
import { firstMapOf, readReplay, writeReplay, type Replay } from '../content/replays.ts';
import { isExact, loadSave, readSave, writeSave } from '../content/saves.ts';
import { startGame } from '../game/enter.ts';
import type { Game } from '../game/game.ts';
import { hashState } from '../game/hash.ts';
import { parseInputText } from '../game/input-text.ts';
import { logEntry, report, type LogEntry } from '../game/report.ts';
import { createTimeline, playRecorded, type Timeline } from '../game/timeline.ts';
import { describe } from './describe.ts';
import { diskFiles } from './disk.ts';
import { locate } from './locate.ts';
import { checkWritable, readRecord, writeRecord } from './records.ts';
import { diagnosticLines, plain, Refusal } from './terminal.ts';

export interface RunOptions {
  readonly input: string;
  readonly seed: number;
  readonly json?: true;
  readonly lang?: string;
  readonly record?: string;
  readonly replay?: string;
  readonly anyway?: true;
  readonly save?: string;
  readonly load?: string;
}

/** The game that play begins with, and the input that a replay plays on it. */
async function opening(
  content: Content,
  { seed, load, replay, anyway }: RunOptions,
): Promise<Partial<Replay> & { game: Game }> {
  if (replay !== undefined) {
    const found = await readRecord(replay, (text) => readReplay(content, text));
    if (found.doubt && !anyway)
      throw new Refusal(
        `${replay}:1: ${found.doubt} Add --anyway to play its input on the game as it is now.`,
      );
    if (found.doubt) console.error(plain(`${replay}:1: warning: ${found.doubt}`));
    return found;
  }
  if (load === undefined) return { game: startGame(content.data, seed) };
  const save = await readRecord(load, (text) => readSave(content, text));
  const game = loadSave(content, save);
  if (!isExact(content, save))
    console.error(
      plain(
        `${load}:1: warning: The game or the engine has changed since this was saved. Its progress is loaded, and ${game.state.map} starts afresh.`,
      ),
    );
  return { game };
}

function playOut(timeline: Timeline, until: number, log: LogEntry[]): void {
  const { game } = timeline;
  while (game.state.tick < until) {
    const { map } = game.state;
    for (const cue of playRecorded(timeline)) log.push(logEntry(game, map, cue));
  }
}

export async function run(path: string, options: RunOptions): Promise<void> {
  const { input, json, lang, record, replay, save } = options;
  const steps = parseInputText(input);
  if (save !== undefined && resolve(save) === resolve(record ?? ''))
    throw new Refusal('--save and --record need a file each.');
  const { root, map = replay === undefined ? undefined : await readRecord(replay, firstMapOf) } =
    locate(path);
  const { content, diagnostics } = await loadGame(diskFiles(root), { map });
  for (const line of diagnosticLines(root, diagnostics)) console.error(line);
  if (content === undefined) {
    process.exitCode = 1;
    return;
  }
  const { languages } = content;
  const translate = languages.get(fold(lang ?? content.catalogue.settings.language));
  if (translate === undefined)
    throw new Refusal(
      `--lang: the game has no language "${lang}". Use one of: ${[...languages.keys()].join(', ')}.`,
    );
  const { game, steps: recorded = [], hash, doubt } = await opening(content, options);
  if (save !== undefined) await checkWritable(save, (text) => readSave(content, text));
  if (record !== undefined) await checkWritable(record, (text) => readReplay(content, text));

  const timeline = createTimeline(Object.assign(game, { translate }), false, [...recorded, ...steps]);
  const log: LogEntry[] = [];
  playOut(
    timeline,
    recorded.reduce((end, { ticks }) => end + ticks, game.state.tick),
    log,
  );
  const strayed = hash !== undefined && doubt === undefined && hash !== hashState(game.state);
  playOut(timeline, timeline.end, log);
  if (save !== undefined) await writeRecord(save, writeSave(content, game));
  if (record !== undefined) await writeRecord(record, writeReplay(content, timeline));

  const result = report(game, log);
  console.log(json ? JSON.stringify(result) : describe(result).map(plain).join('\n'));
  const errors = log.flatMap((entry) => (entry.type === 'error' ? [error(entry, entry.message)] : []));
  for (const line of diagnosticLines(root, withoutRepeats(errors))) console.error(line);
  if (strayed)
    console.error(
      plain(
        `${replay}:1: This replay did not end in the state that it recorded, whose hash is ${hash}. Its input may have been edited.`,
      ),
    );
  if (errors.length > 0 || strayed) process.exitCode = 1;
}
