// Which keys work each control. A key is named by its position, so it lies under the same finger on any layout.

import * as z from 'zod';

export const CONTROLS = [
  'up',
  'down',
  'left',
  'right',
  'attack',
  'jump',
  'item',
  'confirm',
  'menu',
  'saves',
  'reset',
] as const;
export const MAX_KEYS = 3;

export type Control = (typeof CONTROLS)[number];
export type Bindings = Readonly<Record<Control, readonly string[]>>;

export const DEFAULT_KEYS: Bindings = {
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  attack: ['KeyZ', 'KeyJ', 'Space'],
  jump: ['KeyX', 'KeyK'],
  item: ['KeyC', 'KeyL'],
  confirm: ['Enter', 'NumpadEnter'],
  menu: ['Escape', 'KeyP'],
  saves: ['KeyM'],
  reset: ['KeyR'],
};

/** The rest belong to the browser, the system or the debugger. */
export function canBind(code: string): boolean {
  return !/^(|Unidentified|F\d+|Tab|Backquote|CapsLock|(Control|Alt|Meta|OS)(Left|Right))$/.test(code);
}

export const bindingsSchema = z
  .record(z.enum(CONTROLS), z.array(z.string().refine(canBind)).min(1).max(MAX_KEYS))
  .refine((keys) => new Set(Object.values(keys).flat()).size === Object.values(keys).flat().length);

export function controlOf(keys: Bindings, code: string): Control | undefined {
  return CONTROLS.find((control) => keys[control].includes(code));
}

/**
 * Puts a key in one of a control's places. Whatever had that key gets the one that was there in exchange. If that
 * would leave a control with none, it gives that control instead.
 */
export function rebind(keys: Bindings, control: Control, place: number, code: string): Bindings | Control {
  const displaced = keys[control][place];
  const owner = controlOf(keys, code);
  const changed = { ...keys };
  if (owner) changed[owner] = keys[owner].flatMap((one) => (one === code ? (displaced ?? []) : one));
  changed[control] = changed[control].toSpliced(place, 1, code);
  return owner && changed[owner].length === 0 ? owner : changed;
}
