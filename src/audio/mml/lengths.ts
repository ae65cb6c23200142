// Time in a tune is counted in whole numbers, so that bars and voices can be compared exactly.

import { Mistake } from './mistake.ts';

/** Steps in a whole note: enough for triplets, and for a 64th with two dots. */
export const WHOLE = 768;
const DIVISIONS = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64];

/** The steps of a length such as `4` or `8.`. One with no number takes `usual`. */
export function stepsOf(text: string, usual: number | undefined, line: number): number {
  const [, digits, dots = ''] = /^(\d*)(\.{0,2})$/.exec(text) ?? [];
  const plain = digits === '' ? usual : DIVISIONS.includes(Number(digits)) && WHOLE / Number(digits);
  const steps = plain && plain * [1, 1.5, 1.75][dots.length]!;
  if (steps && Number.isInteger(steps)) return steps;
  throw new Mistake(
    line,
    `"${text}" is not a length. Use one of ${DIVISIONS.join(', ')}, with up to two dots, and join lengths with ^.`,
  );
}

export interface Meter {
  readonly beats: number;
  readonly beatSteps: number;
}

export function inBeats(steps: number, { beatSteps }: Meter): string {
  const beats = Math.round((steps / beatSteps) * 1000) / 1000;
  return `${beats} ${beats === 1 ? 'beat' : 'beats'}`;
}

export function inBars(steps: number, meter: Meter): string {
  const barSteps = meter.beats * meter.beatSteps;
  const [bars, over] = [Math.floor(steps / barSteps), steps % barSteps];
  if (bars === 0) return inBeats(over, meter);
  return `${bars} ${bars === 1 ? 'bar' : 'bars'}${over === 0 ? '' : ` and ${inBeats(over, meter)}`}`;
}
