// The engine's controls, declared once. Input text, scripts, the keyboard, gamepads, the touch screen, the Keys dialog and the
// manual's table all read this list. A tick's input is the set of buttons that are held, as bits of one integer.

import type { Direction } from '../geometry/directions.ts';

export interface ControlDeclaration {
  /** What it does, for the manual. */
  readonly help: string;
  /**
   * Its bit in a tick's input. Saves hold these bits, so they must never change. A control with no bit is
   * handled by the browser code, and never reaches the simulation.
   */
  readonly bit?: number;
  /** The default keys, as `KeyboardEvent.code`. The player can change them in the Keys dialog, which uses this order. */
  readonly keys?: readonly string[];
  /** The default buttons, as indexes into those of the browser's standard gamepad. */
  readonly gamepad?: readonly number[];
  /** A button on the touch screen. Its `icon` is nine rows of nine pixels, and browser/style/touch.css places it. */
  readonly touch?: { readonly name: string; readonly icon: string };
  /** Another button that a player's press also counts as. */
  readonly alsoPresses?: 'confirm' | 'cancel';
}

export const CONTROL_TABLE = {
  up: { bit: 0, keys: ['ArrowUp', 'KeyW'], gamepad: [12], help: 'Walk up, or move up in a menu' },
  down: { bit: 1, keys: ['ArrowDown', 'KeyS'], gamepad: [13], help: 'Walk down, or move down in a menu' },
  left: { bit: 2, keys: ['ArrowLeft', 'KeyA'], gamepad: [14], help: 'Walk left, or move left in a menu' },
  right: { bit: 3, keys: ['ArrowRight', 'KeyD'], gamepad: [15], help: 'Walk right, or move right in a menu' },
  attack: {
    bit: 6,
    keys: ['KeyZ', 'KeyJ', 'Space'],
    gamepad: [0],
    touch: {
      name: 'Sword',
      icon: '.......## ......### .....###. #...###.. ##.###... .####.... ..##..... .#.##.... #...##...',
    },
    alsoPresses: 'confirm',
    help: 'Swing, talk or choose',
  },
  jump: {
    bit: 8,
    keys: ['KeyX', 'KeyK'],
    gamepad: [1],
    touch: {
      name: 'Arrow',
      icon: '....#.... ...###... ..#####.. .#######. ...###... ...###... ...###... ......... .#######.',
    },
    alsoPresses: 'cancel',
    help: 'Jump, or go back',
  },
  item: {
    bit: 7,
    keys: ['KeyC', 'KeyL'],
    gamepad: [2, 3, 5, 7],
    touch: {
      name: 'Flask',
      icon: '..#####.. ...#.#... ...#.#... ..#...#.. .#.....#. ######### ######### ######### .#######.',
    },
    help: 'Use the equipped item. On the pause screen, equip an item',
  },
  confirm: { bit: 4, keys: ['Enter', 'NumpadEnter'], help: 'Talk or choose, without swinging' },
  cancel: { bit: 5, help: 'Go back' },
  menu: {
    bit: 9,
    keys: ['Escape', 'KeyP'],
    gamepad: [9, 8],
    touch: {
      name: 'Menu',
      icon: '......... ######### ......... ......... ######### ......... ......... ######### .........',
    },
    help: 'Pause',
  },
  saves: { keys: ['KeyM'], help: 'Open the [saves](saves.md). The pause screen has this too' },
  reset: { bit: 10, keys: ['KeyR'], help: 'Start a survival map again. The pause screen has this too' },
} as const satisfies Readonly<Record<string, ControlDeclaration>>;

type Table = typeof CONTROL_TABLE;

/** The names of the controls whose declaration has the field `Field`. */
export type ControlWith<Field extends keyof ControlDeclaration> = {
  [Name in keyof Table]: Field extends keyof Table[Name] ? Name : never;
}[keyof Table];

export function controlsWith<Field extends keyof ControlDeclaration>(field: Field): ControlWith<Field>[] {
  const names = Object.entries(CONTROL_TABLE).flatMap(([name, control]) => (field in control ? [name] : []));
  return names as ControlWith<Field>[];
}

/** A control that the simulation sees. */
export type Button = ControlWith<'bit'>;

export function bitOf(button: Button): number {
  return 1 << CONTROL_TABLE[button].bit;
}

/** Every button, in the order of their bits. */
export const BUTTONS: readonly Button[] = controlsWith('bit').toSorted((a, b) => bitOf(a) - bitOf(b));

/** How many keys one control can have. */
export const MAX_KEYS = 3;
/** How many buttons game.json can declare. A phone has no room for more. */
export const MAX_OWN_BUTTONS = 6;
/** A game's own buttons take the bits from this one up, which leaves room for more of the engine's. */
const FIRST_OWN_BIT = 16;

export function ownButtonBit(index: number): number {
  return 1 << (FIRST_OWN_BIT + index);
}

/** Returns the bit of every button by name: the engine's, and then the game's own. */
export function buttonBits(ownButtons: readonly string[] = []): ReadonlyMap<string, number> {
  return new Map([
    ...BUTTONS.map((name) => [name, bitOf(name)] as const),
    ...ownButtons.map((name, index) => [name, ownButtonBit(index)] as const),
  ]);
}

/** Whether a set of buttons includes `button`. */
export function has(buttons: number, button: Button): boolean {
  return (buttons & bitOf(button)) !== 0;
}

/** Returns the direction that a set of buttons points in. Opposite buttons cancel out. */
export function directionHeld(buttons: number): Direction {
  return {
    x: Number(has(buttons, 'right')) - Number(has(buttons, 'left')),
    y: Number(has(buttons, 'down')) - Number(has(buttons, 'up')),
  };
}
