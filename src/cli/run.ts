import { loadGame } from '../content/load-game.ts';
import { startGame } from '../game/enter.ts';
import { parseInputText } from '../game/input-text.ts';
import { playSteps, report, type ActorReport, type LogEntry, type Report } from '../game/report.ts';
import { diskFiles } from './disk.ts';
import { locate } from './locate.ts';
import { counted, diagnosticLines, plain } from './terminal.ts';

export interface RunOptions {
  readonly input: string;
  readonly seed: number;
  readonly json?: true;
}

function actorLine(who: string, { x, y, facing, hp, maxHp, motion }: ActorReport): string {
  return `  ${who} at ${x}, ${y}, facing ${facing}, ${motion}${maxHp > 0 ? `, HP ${hp}/${maxHp}` : ''}`;
}

function logLine({ tick, type, ...details }: LogEntry): string {
  const words = Object.entries(details).map(([name, value]) => ` ${name}=${String(value)}`);
  return `${String(tick).padStart(6)}  ${type}${words.join('')}`;
}

function describe({ tick, state, map, hash, player, events, bullets, survival, log }: Report): string[] {
  return [
    ...log.map(logLine),
    `After ${counted(tick, 'tick')}: ${state} on ${map}, ${counted(bullets.length, 'bullet')} in flight, hash ${hash}`,
    ...(survival ? [`  level ${survival.level}, ${counted(survival.ticksLeft, 'tick')} left`] : []),
    ...(survival?.choices ?? []).map((name, n) => `  ${n === survival?.marked ? '>' : ' '} upgrade ${name}`),
    actorLine('hero', player),
    ...events.map((event) => actorLine(`event ${event.id} ${event.name}`.trimEnd(), event)),
  ];
}

export async function run(path: string, { input, seed, json }: RunOptions): Promise<void> {
  const steps = parseInputText(input);
  const { root, map } = locate(path);
  const { content, diagnostics } = await loadGame(diskFiles(root), { map });
  for (const line of diagnosticLines(root, diagnostics)) console.error(line);
  if (content === undefined) {
    process.exitCode = 1;
    return;
  }
  const game = startGame(content.data, seed);
  const log: LogEntry[] = [];
  playSteps(game, steps, log);
  const result = report(game, log);
  console.log(json ? JSON.stringify(result) : describe(result).map(plain).join('\n'));
}
