import { loadGame } from '../content/load-game.ts';
import { error, fold, withoutRepeats } from '../content/problems.ts';
import { startGame } from '../game/enter.ts';
import { parseInputText } from '../game/input-text.ts';
import { playSteps, report, type ActorReport, type LogEntry, type Report } from '../game/report.ts';
import { diskFiles } from './disk.ts';
import { locate } from './locate.ts';
import { counted, diagnosticLines, plain, Refusal } from './terminal.ts';

export interface RunOptions {
  readonly input: string;
  readonly seed: number;
  readonly json?: true;
  readonly lang?: string;
}

function actorLine(who: string, { x, y, facing, hp, maxHp, motion }: ActorReport): string {
  return `  ${who} at ${x}, ${y}, facing ${facing}, ${motion}${maxHp > 0 ? `, HP ${hp}/${maxHp}` : ''}`;
}

function logLine({ tick, type, ...details }: LogEntry): string {
  const given = Object.entries<unknown>(details).filter(([, value]) => value !== undefined);
  const words = given.map(
    ([name, value]) => ` ${name}=${/^[\w./-]+$/.test(String(value)) ? String(value) : JSON.stringify(value)}`,
  );
  return `${String(tick).padStart(6)}  ${type}${words.join('')}`;
}

function tableLine(title: string, table: Report['globals']): string[] {
  const entries = Object.entries(table).map(([name, value]) => `${name} ${JSON.stringify(value)}`);
  return entries.length === 0 ? [] : [`  ${title}: ${entries.join(', ')}`];
}

function describe(result: Report): string[] {
  const { tick, state, map, hash, player, events, bullets, survival, message, log } = result;
  return [
    ...log.map(logLine),
    `After ${counted(tick, 'tick')}: ${state} on ${map}, ${counted(bullets.length, 'bullet')} in flight, hash ${hash}`,
    ...(survival ? [`  level ${survival.level}, ${counted(survival.ticksLeft, 'tick')} left`] : []),
    ...(survival?.choices ?? []).map((name, n) => `  ${n === survival?.marked ? '>' : ' '} upgrade ${name}`),
    ...(message ? [`  message: ${JSON.stringify(message.text)}`] : []),
    ...(message?.options ?? []).map((text, n) => `  ${n === message?.marked ? '>' : ' '} ${text}`),
    ...tableLine('globals', result.globals),
    ...tableLine('items', result.items),
    actorLine('hero', player),
    ...events.map((event) => actorLine(`event ${event.id} ${event.name}`.trimEnd(), event)),
  ];
}

export async function run(path: string, { input, seed, json, lang }: RunOptions): Promise<void> {
  const steps = parseInputText(input);
  const { root, map } = locate(path);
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
  const game = Object.assign(startGame(content.data, seed), { translate });
  const log: LogEntry[] = [];
  playSteps(game, steps, log);
  const result = report(game, log);
  console.log(json ? JSON.stringify(result) : describe(result).map(plain).join('\n'));
  const errors = log.flatMap((entry) => (entry.type === 'error' ? [error(entry, entry.message)] : []));
  for (const line of diagnosticLines(root, withoutRepeats(errors))) console.error(line);
  if (errors.length > 0) process.exitCode = 1;
}
