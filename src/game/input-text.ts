// Parses and writes the text form of input, such as `right*16 attack type:Mira`, which replays and tests use.

import { foldName } from '../script/source.ts';
import { buttonBits } from './buttons.ts';

/** A set of buttons, as bits, that is held for some ticks. */
export interface InputStep {
  readonly buttons: number;
  readonly ticks: number;
  /** The text that replaces the value of an open entry. A step that has it lasts one tick. */
  readonly typed?: string | undefined;
}

/** The longest single step, which is a little over 46 hours of play. */
const MAX_TICKS = 10_000_000;

/** A step ends at a space, unless that is in the quoted text after `type:`. */
const STEP = /(?:[^\s:]*:"(?:[^"\\]|\\.)*"|\S)\S*/gs;
/** Captures the buttons that are held while typing, if any, and the text. */
const TYPING_STEP = /^(?:([^:]+)\+)?type:(.*)$/is;

export class InputTextError extends Error {
  override readonly name = 'InputTextError';
}

type Fail = (cause: string) => never;

function parseButtons(names: string, bits: ReadonlyMap<string, number>, fail: Fail): number {
  let buttons = 0;
  for (const name of names.split('+').map(foldName))
    if (name !== 'wait')
      buttons |=
        bits.get(name) ?? fail(`"${name}" is not a button. Use wait, or ${[...bits.keys()].join(', ')}.`);
  return buttons;
}

function parseTyped(written: string, fail: Fail): string {
  if (!written.startsWith('"')) return written;
  try {
    return String(JSON.parse(written));
  } catch {
    return fail(
      String.raw`after type: comes a word, or text in quotes that ends the step, as in type:"Sir Moth". In the quotes, write \" for a quote and \\ for a backslash.`,
    );
  }
}

function parseStep(step: string, index: number, bits: ReadonlyMap<string, number>): InputStep {
  const fail: Fail = (cause) => {
    throw new InputTextError(`Input step ${index + 1}, "${step}": ${cause}`);
  };
  const [, held = 'wait', typed] = TYPING_STEP.exec(step) ?? [];
  if (typed !== undefined)
    return { buttons: parseButtons(held, bits, fail), ticks: 1, typed: parseTyped(typed, fail) };
  const [names = '', count = '1', ...extra] = step.split('*');
  const ticks = Number(count);
  if (extra.length > 0 || !/^\d+$/.test(count) || ticks > MAX_TICKS) {
    fail(`after * comes a whole number of ticks up to ${MAX_TICKS}, as in right*16.`);
  }
  return { buttons: parseButtons(names, bits, fail), ticks };
}

/** Parses steps such as `right*16 right+attack wait*60`. `ownButtons` names the game's own buttons. */
export function parseInputText(text: string, ownButtons?: readonly string[]): InputStep[] {
  const bits = buttonBits(ownButtons);
  return (text.match(STEP) ?? []).map((step, index) => parseStep(step, index, bits));
}

export function writeInputText(steps: readonly InputStep[], ownButtons?: readonly string[]): string {
  const bits = [...buttonBits(ownButtons)];
  const stepTexts = steps.flatMap(({ buttons, ticks, typed }) => {
    const held = bits.flatMap(([name, bit]) => (buttons & bit ? [name] : []));
    if (typed !== undefined) return [...held, `type:${JSON.stringify(typed)}`].join('+');
    const names = held.join('+') || 'wait';
    // A step that is longer than MAX_TICKS is written as several.
    const partTicks = Array.from({ length: Math.ceil(ticks / MAX_TICKS) }, (_, part) =>
      Math.min(MAX_TICKS, ticks - part * MAX_TICKS),
    );
    return partTicks.map((count) => (count === 1 ? names : `${names}*${count}`));
  });
  return stepTexts.join(' ');
}
