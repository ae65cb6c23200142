// Turns the recent log into the lines of the debugger's panel.

import type { MarkKind } from '../../game/rewind/marks.ts';
import type { LogEntry } from '../../game/report.ts';
import type { Timeline } from '../../game/timeline.ts';
import { MARK_LABELS } from './slider.ts';

const MAX_LINES = 100;

export interface LogLine {
  readonly tick: number;
  readonly text: string;
  /** Set on a line that stands for a mark. */
  readonly kind?: MarkKind;
}

function isGunfire(entry: LogEntry | undefined): boolean {
  return entry?.type === 'shot' || entry?.type === 'impact';
}

function entryLine({ tick, type, ...rest }: LogEntry): LogLine {
  const fields = Object.entries<unknown>(rest).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${JSON.stringify(value)}`,
  );
  return { tick, text: [type, ...fields].join(' ') };
}

/** A run of shots and impacts takes one line, so that it does not push out everything else. */
function entryLines(log: readonly LogEntry[]): LogLine[] {
  const lines = [];
  for (let last = log.length - 1; last >= 0 && lines.length < MAX_LINES;) {
    let first = last;
    while (isGunfire(log[first]) && isGunfire(log[first - 1])) first--;
    const { tick, text } = entryLine(log[last]!);
    const more =
      first < last ? `, after ${last - first} more shots and impacts from tick ${log[first]!.tick}` : '';
    lines.push({ tick, text: text + more });
    last = first - 1;
  }
  return lines;
}

/** Returns the newest lines first. Marks supply the ticks of scans, and whatever is older than the log. */
export function logLines({ log, survey, game }: Timeline): LogLine[] {
  const markLines = survey.marks
    .filter(({ tick, kind }) => tick <= game.state.tick && (kind === 'swing' || tick < (log[0]?.tick ?? 0)))
    .slice(-MAX_LINES)
    .map(({ tick, kind }) => ({ tick, kind, text: MARK_LABELS[kind] }));
  return [...entryLines(log), ...markLines].toSorted((a, b) => b.tick - a.tick).slice(0, MAX_LINES);
}
