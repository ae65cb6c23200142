// Checks the buttons that game.json declares, and gives each its bit and its default keys and gamepad buttons.

import { error, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { nearestName } from '../../diagnostics/suggestions.ts';
import { CONTROL_TABLE, MAX_OWN_BUTTONS, ownButtonBit, type ControlDeclaration } from '../../game/buttons.ts';
import { foldName } from '../../script/source.ts';
import { canBind, KEY_CODES, SPARE_KEYS, SPARE_PAD_BUTTONS } from './key-codes.ts';
import type { LoadedSettings } from './read-settings.ts';

export interface OwnButton {
  /** Case-folded. */
  readonly name: string;
  readonly label: string;
  readonly bit: number;
  readonly keys: readonly string[];
  readonly gamepad: readonly number[];
}

type Device = 'keys' | 'gamepad';
type Report = (name: string, message: string, ...path: PropertyKey[]) => void;

const ENGINE_CONTROLS = Object.entries<ControlDeclaration>(CONTROL_TABLE);
/** Input text and the script language give these a meaning of their own. */
const RESERVED_WORDS = new Set(['wait', 'and', 'or', 'not', 'true', 'false', 'none']);

function nameProblem(name: string, earlier: readonly string[]): string | undefined {
  if (Object.hasOwn(CONTROL_TABLE, name)) return 'the engine has a button of that name. Choose another.';
  if (RESERVED_WORDS.has(name)) return 'that word has a meaning in scripts or input text. Choose another.';
  if (!/^[\p{L}_][\p{L}\p{M}\p{N}_]*$/u.test(name))
    return 'a name is made of letters, digits and _, and does not start with a digit.';
  if (earlier.includes(name)) return 'another button has that name. Letter case does not matter.';
  return earlier.length === MAX_OWN_BUTTONS
    ? `a game can have at most ${MAX_OWN_BUTTONS} buttons of its own.`
    : undefined;
}

function keyProblem(code: string): string | undefined {
  if (KEY_CODES.includes(code)) return undefined;
  if (code !== '' && !canBind(code))
    return `the key "${code}" belongs to the browser, the system or the debugger. Choose another.`;
  const meant = [`Key${code}`, `Digit${code}`, `${code}Left`, `Arrow${code}`].map(foldName);
  const nearest = KEY_CODES.find((known) => meant.includes(foldName(known))) ?? nearestName(code, KEY_CODES);
  const advice = nearest
    ? `Did you mean "${nearest}"?`
    : 'Keys have names such as "KeyV", "Digit1" and "ShiftLeft".';
  return `there is no key "${code}". ${advice}`;
}

/** Returns each button's keys or gamepad buttons: those that it names, or else a spare one. */
function assignInputs<Input extends string | number>(
  named: readonly (readonly [name: string, inputs: readonly Input[]])[],
  device: Device,
  spares: readonly Input[],
  report: Report,
): (readonly Input[])[] {
  const owners = new Map<string | number, string>();
  const problemOf = (input: Input): string | undefined => {
    const subject = device === 'keys' ? `the key "${input}"` : `gamepad button ${input}`;
    if (owners.has(input)) return `${subject} is already given to "${owners.get(input)}".`;
    const [robbed] =
      ENGINE_CONTROLS.find(([, control]) => {
        const left = [...(control[device] ?? [])].filter((other) => !owners.has(other));
        return left.length === 1 && left[0] === input;
      }) ?? [];
    return robbed && `${subject} is the last one that the engine's "${robbed}" has. Choose another.`;
  };
  for (const [name, inputs] of named)
    for (const [index, input] of inputs.entries()) {
      const problem = (typeof input === 'string' ? keyProblem(input) : undefined) ?? problemOf(input);
      if (problem) report(name, problem, device, index);
      else owners.set(input, name);
    }
  return named.map(([name, inputs]) => {
    if (inputs.length > 0) return inputs;
    const spare = spares.find((input) => problemOf(input) === undefined);
    if (spare !== undefined) owners.set(spare, name);
    else report(name, `the other buttons leave nothing free for it. Give it "${device}" of its own.`);
    return spare === undefined ? [] : [spare];
  });
}

export function ownButtonsOf({ settings, placeOf }: LoadedSettings, diagnostics: Diagnostic[]): OwnButton[] {
  const report: Report = (name, message, ...path) =>
    void diagnostics.push(error(placeOf('buttons', name, ...path), `Button "${name}": ${message}`));
  const names: string[] = [];
  const entries = Object.entries(settings.buttons).filter(([name]) => {
    const problem = nameProblem(foldName(name), names);
    if (problem) report(name, problem);
    else names.push(foldName(name));
    return problem === undefined;
  });
  const keys = assignInputs(
    entries.map(([name, entry]) => [name, entry.keys]),
    'keys',
    SPARE_KEYS,
    report,
  );
  const gamepad = assignInputs(
    entries.map(([name, entry]) => [name, entry.gamepad]),
    'gamepad',
    SPARE_PAD_BUTTONS,
    report,
  );
  return entries.map(([name, { label }], index) => ({
    name: foldName(name),
    label: label || name,
    bit: ownButtonBit(index),
    keys: keys[index]!,
    gamepad: gamepad[index]!,
  }));
}
