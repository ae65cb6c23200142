// Parses and writes the text form of input, such as `right*16 attack`, which replays and tests use.

import { bitOf, BUTTONS, has } from './buttons.ts';

/** A set of buttons, as bits, that is held for some ticks. */
export interface InputStep {
  readonly buttons: number;
  readonly ticks: number;
}

/** The longest single step, which is a little over 46 hours of play. */
const MAX_TICKS = 10_000_000;

export class InputTextError extends Error {
  override readonly name = 'InputTextError';
}

function parseStep(step: string, index: number): InputStep {
  const fail = (cause: string): never => {
    throw new InputTextError(`Input step ${index + 1}, "${step}": ${cause}`);
  };
  const [names = '', count = '1', ...extra] = step.toLowerCase().split('*');
  const ticks = Number(count);
  if (extra.length > 0 || !/^\d+$/.test(count) || ticks > MAX_TICKS) {
    fail(`after * comes a whole number of ticks up to ${MAX_TICKS}, as in right*16.`);
  }
  let buttons = 0;
  for (const name of names.split('+')) {
    const button = BUTTONS.find((known) => known === name);
    if (button !== undefined) buttons |= bitOf(button);
    else if (name !== 'wait') fail(`"${name}" is not a button. Use wait, or ${BUTTONS.join(', ')}.`);
  }
  return { buttons, ticks };
}

/** Parses steps such as `right*16 right+attack wait*60`. */
export function parseInputText(text: string): InputStep[] {
  return text
    .split(/\s+/)
    .filter((step) => step !== '')
    .map(parseStep);
}

export function writeInputText(steps: readonly InputStep[]): string {
  const stepTexts = steps.flatMap(({ buttons, ticks }) => {
    const names = BUTTONS.filter((button) => has(buttons, button)).join('+') || 'wait';
    // A step that is longer than MAX_TICKS is written as several.
    const partTicks = Array.from({ length: Math.ceil(ticks / MAX_TICKS) }, (_, part) =>
      Math.min(MAX_TICKS, ticks - part * MAX_TICKS),
    );
    return partTicks.map((count) => (count === 1 ? names : `${names}*${count}`));
  });
  return stepTexts.join(' ');
}
