// Note lengths. Time in a tune is counted in integer steps, so that bars and voices can be compared exactly.

import { TuneError } from './tune-error.ts';

/** The steps in a whole note. This is divisible enough for triplets, and for a 64th note with two dots. */
export const WHOLE_NOTE_STEPS = 768;
/** The numbers that a length may have: 4 is a quarter note, and 12 is an eighth-note triplet. */
const DIVISIONS = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64];
/** What a length is multiplied by when it has no dot, one dot or two dots. */
const DOT_FACTORS = [1, 1.5, 1.75];

/** Converts a length such as `4` or `8.` to steps. A length with no number uses `defaultSteps`. */
export function parseNoteLength(text: string, defaultSteps: number | undefined, line: number): number {
  const [, digits, dots = ''] = /^(\d*)(\.{0,2})$/.exec(text) ?? [];
  const undotted =
    digits === '' ? defaultSteps : DIVISIONS.includes(Number(digits)) && WHOLE_NOTE_STEPS / Number(digits);
  const steps = undotted && undotted * DOT_FACTORS[dots.length]!;
  if (steps && Number.isInteger(steps)) return steps;
  throw new TuneError(
    line,
    `"${text}" is not a length. Use one of ${DIVISIONS.join(', ')}, with up to two dots, and join lengths with ^.`,
  );
}

/** A time signature: the beats in a bar, and the steps in a beat. */
export interface Meter {
  readonly beats: number;
  readonly beatSteps: number;
}

/** Formats a duration for a message, such as "1.5 beats". */
export function formatBeats(steps: number, { beatSteps }: Meter): string {
  const beats = Math.round((steps / beatSteps) * 1000) / 1000;
  return `${beats} ${beats === 1 ? 'beat' : 'beats'}`;
}

/** Formats a duration for a message, such as "2 bars and 1 beat". */
export function formatBars(steps: number, meter: Meter): string {
  const barSteps = meter.beats * meter.beatSteps;
  const [bars, remainder] = [Math.floor(steps / barSteps), steps % barSteps];
  if (bars === 0) return formatBeats(remainder, meter);
  return `${bars} ${bars === 1 ? 'bar' : 'bars'}${remainder === 0 ? '' : ` and ${formatBeats(remainder, meter)}`}`;
}
