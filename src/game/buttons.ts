import type { Direction } from '../geometry/directions.ts';

/** A tick's input is a set of these, held as bits in this order. */
export const BUTTONS = [
  'up',
  'down',
  'left',
  'right',
  'confirm',
  'cancel',
  'attack',
  'item',
  'jump',
  'menu',
  'reset',
] as const;

export type Button = (typeof BUTTONS)[number];

export function bitOf(button: Button): number {
  return 1 << BUTTONS.indexOf(button);
}

export function has(buttons: number, button: Button): boolean {
  return (buttons & bitOf(button)) !== 0;
}

/** Opposite buttons cancel out. */
export function directionHeld(buttons: number): Direction {
  return {
    x: Number(has(buttons, 'right')) - Number(has(buttons, 'left')),
    y: Number(has(buttons, 'down')) - Number(has(buttons, 'up')),
  };
}
