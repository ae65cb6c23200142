// Key bindings. A key is named by its position, so it is under the same finger on any keyboard layout.

import * as z from 'zod/mini';
import { canBind, KEY_CODES, SPARE_KEYS } from '../../content/settings/key-codes.ts';
import type { OwnButton } from '../../content/settings/own-buttons.ts';
import { buttonBits, CONTROL_TABLE, controlsWith, MAX_KEYS, type ControlWith } from '../../game/buttons.ts';
import { mergeBindings, type Inputs } from './merge-bindings.ts';

/** The keys of the engine's controls, and then of the game's own buttons. */
export type Bindings = Inputs & Readonly<Record<ControlWith<'keys'>, readonly string[]>>;

export const DEFAULT_KEYS = Object.fromEntries<readonly string[]>(
  controlsWith('keys').map((control) => [control, CONTROL_TABLE[control].keys]),
) as Bindings;

/** Returns the keys in force in a game with these buttons of its own. */
export function keyBindings(ownButtons: readonly OwnButton[], stored: Inputs = {}): Bindings {
  const own = Object.fromEntries(ownButtons.map(({ name, keys }) => [name, keys]));
  // Options that the first release stored hold the default keys even if the player has chosen none.
  const chosen = JSON.stringify(stored) === JSON.stringify(DEFAULT_KEYS) ? {} : stored;
  return mergeBindings(DEFAULT_KEYS, own, chosen, [...SPARE_KEYS, ...KEY_CODES]) as Bindings;
}

const storedKeys = z
  .record(
    z.string(),
    z.array(z.string().check(z.refine(canBind))).check(z.minLength(1), z.maxLength(MAX_KEYS)),
  )
  .check(z.refine((keys) => new Set(Object.values(keys).flat()).size === Object.values(keys).flat().length));

/** Validates stored bindings. An engine's control that is missing gets whichever of its default keys are free. */
export const bindingsSchema = z.pipe(
  storedKeys,
  z.transform((stored): Bindings => ({ ...keyBindings([], stored), ...stored })),
);

export function controlOf(bindings: Inputs, input: string): string | undefined {
  return Object.keys(bindings).find((control) => bindings[control]!.includes(input));
}

const ENGINE_BITS = buttonBits();

/** Returns a control's bit in a tick's input, or 0 if it has none. */
export function bitOfControl(control: string, ownButtons: readonly OwnButton[] = []): number {
  return ENGINE_BITS.get(control) ?? ownButtons.find(({ name }) => name === control)?.bit ?? 0;
}

/**
 * Binds a key to one of a control's slots. A control that had that key gets the slot's old key in exchange. If that
 * would leave a control with no key, nothing changes, and that control's name is returned.
 */
export function rebind(keys: Bindings, control: string, slot: number, code: string): Bindings | string {
  const displaced = keys[control]![slot];
  const owner = controlOf(keys, code);
  const changed: Record<string, readonly string[]> = { ...keys };
  if (owner) changed[owner] = keys[owner]!.flatMap((other) => (other === code ? (displaced ?? []) : other));
  changed[control] = changed[control]!.toSpliced(slot, 1, code);
  return owner && changed[owner]!.length === 0 ? owner : { ...keys, ...changed };
}
