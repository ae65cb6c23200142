// A report as lines for a person to read.

import type { ActorReport, LogEntry, Report } from '../game/report.ts';
import { counted } from './terminal.ts';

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

export function describe(result: Report): string[] {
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
