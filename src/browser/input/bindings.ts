// Key bindings. A key is named by its position, so it is under the same finger on any keyboard layout.

import * as z from 'zod';
import { CONTROL_TABLE, controlsWith, type ControlWith } from '../../game/buttons.ts';

/** A control that keys can be bound to. */
export type Control = ControlWith<'keys'>;
export type Bindings = Readonly<Record<Control, readonly string[]>>;

export const CONTROLS: readonly Control[] = controlsWith('keys');
/** How many keys one control can have. */
export const MAX_KEYS = 3;

function bindingsFrom(keysOf: (control: Control) => readonly string[]): Bindings {
  return Object.fromEntries(CONTROLS.map((control) => [control, keysOf(control)])) as Bindings;
}

export const DEFAULT_KEYS = bindingsFrom((control) => CONTROL_TABLE[control].keys);

/** Whether a key can be bound. The excluded ones belong to the browser, the system or the debugger. */
export function canBind(code: string): boolean {
  return !/^(|Unidentified|F\d+|Tab|Backquote|CapsLock|(Control|Alt|Meta|OS)(Left|Right))$/.test(code);
}

/** Validates stored bindings. A control that is missing from them gets whichever of its default keys are free. */
export const bindingsSchema = z
  .partialRecord(z.enum(CONTROLS), z.array(z.string().refine(canBind)).min(1).max(MAX_KEYS))
  // No key may be bound twice.
  .refine((keys) => new Set(Object.values(keys).flat()).size === Object.values(keys).flat().length)
  .transform((stored) => {
    const taken = Object.values(stored).flat();
    return bindingsFrom(
      (control) => stored[control] ?? DEFAULT_KEYS[control].filter((code) => !taken.includes(code)),
    );
  });

export function controlOf(keys: Bindings, code: string): Control | undefined {
  return CONTROLS.find((control) => keys[control].includes(code));
}

/**
 * Binds a key to one of a control's slots. A control that had that key gets the slot's old key in exchange. If that
 * would leave a control with no key, nothing changes, and that control's name is returned.
 */
export function rebind(keys: Bindings, control: Control, slot: number, code: string): Bindings | Control {
  const displaced = keys[control][slot];
  const owner = controlOf(keys, code);
  const changed = { ...keys };
  if (owner) changed[owner] = keys[owner].flatMap((other) => (other === code ? (displaced ?? []) : other));
  changed[control] = changed[control].toSpliced(slot, 1, code);
  return owner && changed[owner].length === 0 ? owner : changed;
}
