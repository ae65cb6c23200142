// Gamepad bindings: which of a gamepad's inputs press each of the game's buttons.

import * as z from 'zod/mini';
import { SPARE_PAD_BUTTONS } from '../../content/settings/key-codes.ts';
import type { OwnButton } from '../../content/settings/own-buttons.ts';
import { CONTROL_TABLE, controlsWith, type ControlWith } from '../../game/buttons.ts';
import { bitOfControl, controlOf } from './bindings.ts';
import { mergeBindings, type Inputs } from './merge-bindings.ts';
import { DEAD_ZONE, isAxisInput, isPressed, oppositeOf, type PadInputs, type RawPad } from './pad-reader.ts';
import { DIRECTION_BITS, stickButtons } from './stick.ts';

/** One of the engine's controls that a gamepad's inputs can be bound to. */
export type PadControl = ControlWith<'gamepad'>;
/** The inputs of the engine's controls, and then of the game's own buttons. */
export type PadBindings = Inputs;

type InputByControl = Readonly<Partial<Record<PadControl, string>>>;

const LEFT_STICK: InputByControl = { up: 'a1-', down: 'a1+', left: 'a0-', right: 'a0+' };
const HAT: InputByControl = { up: 'hat-up', down: 'hat-down', left: 'hat-left', right: 'hat-right' };
/** Linux reports a d-pad as two axes, after those of two sticks and two triggers. */
const LINUX_DPAD: InputByControl = { up: 'a7-', down: 'a7+', left: 'a6-', right: 'a6+' };
const LINUX_AXIS_COUNT = 8;

/** Validates the stored bindings of one model of gamepad. */
export const storedPadSchema = z.object({
  id: z.string(),
  bindings: z.record(
    z.string(),
    z.readonly(z.array(z.string().check(z.regex(/^(b\d+|a\d+[+-]|hat-(up|down|left|right))$/)))),
  ),
});
export type StoredPad = z.infer<typeof storedPadSchema>;

function buttonInputs({ buttons }: RawPad, indexes: readonly number[]): string[] {
  return indexes.filter((index) => index < buttons.length).map((index) => `b${index}`);
}

function defaultInputs(pad: RawPad, control: PadControl): string[] {
  const dpad = pad.mapping === 'standard' ? {} : pad.axes.length === LINUX_AXIS_COUNT ? LINUX_DPAD : HAT;
  return [
    dpad[control] ?? [],
    buttonInputs(pad, CONTROL_TABLE[control].gamepad),
    LEFT_STICK[control] ?? [],
  ].flat();
}

/** A control that is missing from the stored bindings gets whichever of its default inputs are free. */
export function padBindings(
  pad: RawPad,
  stored: Inputs = {},
  ownButtons: readonly OwnButton[] = [],
): PadBindings {
  return mergeBindings(
    Object.fromEntries(controlsWith('gamepad').map((control) => [control, defaultInputs(pad, control)])),
    Object.fromEntries(ownButtons.map(({ name, gamepad }) => [name, buttonInputs(pad, gamepad)])),
    stored,
    buttonInputs(pad, SPARE_PAD_BUTTONS),
  );
}

function isDirection(control: string): boolean {
  return (bitOfControl(control) & DIRECTION_BITS) !== 0;
}

function isLeftStick(input: string): boolean {
  return Object.values(LEFT_STICK).includes(input);
}

/** Returns the game's buttons that a gamepad holds. `previousButtons` is the last result. */
export function padButtons(
  bindings: PadBindings,
  inputs: PadInputs,
  previousButtons: number,
  ownButtons?: readonly OwnButton[],
): number {
  const tilt = (control: PadControl): number =>
    Math.max(0, ...bindings[control]!.filter(isAxisInput).map((input) => inputs.get(input) ?? 0));
  // The axes that are bound to directions make one stick, whose angle decides between straight and diagonal.
  const isHeld = (control: string): boolean =>
    bindings[control]!.some(
      (input) => !(isDirection(control) && isAxisInput(input)) && isPressed(inputs, input),
    );
  return Object.keys(bindings)
    .filter(isHeld)
    .reduce(
      (all, control) => all | bitOfControl(control, ownButtons),
      stickButtons(tilt('right') - tilt('left'), tilt('down') - tilt('up'), DEAD_ZONE, previousButtons),
    );
}

/**
 * Binds an input to a control, in place of what it had. A direction can have both the left stick and one other
 * input. A control that had the input gets the old ones in exchange. If that would leave it with none, nothing
 * changes, and its name is returned.
 *
 * `stuck` lists the inputs that are pressed although the player has let go. They are not kept or passed on.
 */
export function rebindPad(
  bindings: PadBindings,
  control: string,
  input: string,
  stuck: readonly string[],
): PadBindings | string {
  const others = bindings[control]!.filter(
    (other) => other !== input && !stuck.includes(other) && !stuck.includes(oppositeOf(other)),
  );
  const kept = others.filter((other) => isDirection(control) && isLeftStick(other) !== isLeftStick(input));
  const displaced = others.filter((other) => !kept.includes(other));
  const owner = controlOf(bindings, input);
  const changed = { ...bindings };
  if (owner) changed[owner] = bindings[owner]!.flatMap((other) => (other === input ? displaced : other));
  changed[control] = [input, ...kept];
  return owner && changed[owner]!.length === 0 ? owner : changed;
}
