// Formats a report as readable lines for the terminal.

import type { PlainData, PluginState } from '../events/saved-variable.ts';
import type { ActorReport, LogEntry, Report } from '../game/report.ts';
import { pluralise } from './terminal.ts';

function actorLine(label: string, { x, y, facing, hp, maxHp, motion }: ActorReport): string {
  return `  ${label} at ${x}, ${y}, facing ${facing}, ${motion}${maxHp > 0 ? `, HP ${hp}/${maxHp}` : ''}`;
}

function logLine({ tick, type, ...details }: LogEntry): string {
  const defined = Object.entries<unknown>(details).filter(([, value]) => value !== undefined);
  const pairs = defined.map(
    ([name, value]) => ` ${name}=${/^[\w./-]+$/.test(String(value)) ? String(value) : JSON.stringify(value)}`,
  );
  return `${String(tick).padStart(6)}  ${type}${pairs.join('')}`;
}

/** A scene with many bullets has thousands of these entries in each tick. */
const FREQUENT_TYPES = new Set(['shot', 'impact', 'hit']);
const MAX_LINES_PER_TYPE = 16;

/** When a tick has too many entries of one frequent type, they are summarised in a single line. */
export function logLines(log: readonly LogEntry[]): string[] {
  const countByGroup = new Map<string, number>();
  const groupOf = ({ tick, type }: LogEntry): string => `${tick} ${type}`;
  for (const entry of log)
    if (FREQUENT_TYPES.has(entry.type))
      countByGroup.set(groupOf(entry), (countByGroup.get(groupOf(entry)) ?? 0) + 1);
  const summarised = new Set<string>();
  return log.flatMap((entry) => {
    const group = groupOf(entry);
    const count = countByGroup.get(group) ?? 1;
    if (count <= MAX_LINES_PER_TYPE) return logLine(entry);
    if (summarised.has(group)) return [];
    summarised.add(group);
    return `${String(entry.tick).padStart(6)}  ${pluralise(count, entry.type)}`;
  });
}

/** A list, a record or a table is cut off after about this many characters. `--json` has all of it. */
const MAX_VALUE_LENGTH = 200;

function formatPlain(value: PlainData, room = MAX_VALUE_LENGTH): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const parts = Object.entries(value as PluginState);
  const shown: string[] = [];
  for (const [name, part] of parts) {
    if (room <= 0) break;
    shown.push(`${isList ? '' : `${name}: `}${formatPlain(part, room)}`);
    room -= shown.at(-1)!.length + 1;
  }
  if (shown.length < parts.length) shown.push(`… ${parts.length - shown.length} more`);
  return isList ? `[${shown.join(',')}]` : `(${shown.join(', ')})`;
}

function tableLine(title: string, table: PluginState): string[] {
  const entries = Object.entries(table).map(([name, value]) => `${name} ${formatPlain(value)}`);
  return entries.length === 0 ? [] : [`  ${title}: ${entries.join(', ')}`];
}

export function formatReport(result: Report): string[] {
  const { tick, state, map, hash, player, events, bullets, survival, message, log } = result;
  return [
    ...logLines(log),
    `After ${pluralise(tick, 'tick')}: ${state} on ${map}, ${pluralise(bullets.length, 'bullet')} in flight, hash ${hash}`,
    ...(survival ? [`  level ${survival.level}, ${pluralise(survival.ticksLeft, 'tick')} left`] : []),
    // `marked` is the index of the choice that the cursor is on.
    ...(survival?.choices ?? []).map(
      (name, index) => `  ${index === survival?.marked ? '>' : ' '} upgrade ${name}`,
    ),
    ...(message ? [`  message: ${JSON.stringify(message.text)}`] : []),
    ...(message?.options ?? []).map((text, index) => `  ${index === message?.marked ? '>' : ' '} ${text}`),
    ...tableLine('globals', result.globals),
    ...tableLine('saved tables', result.tables),
    ...tableLine('plugins', result.plugins ?? {}),
    ...tableLine('items', result.items),
    actorLine('hero', player),
    ...events.map((event) => actorLine(`event ${event.id} ${event.name}`.trimEnd(), event)),
  ];
}
