import { bitOf, type Button } from '../game/buttons.ts';

/** By position, so that they lie under the same fingers on any layout. */
const KEYS = new Map<string, Button>([
  ['ArrowUp', 'up'],
  ['ArrowDown', 'down'],
  ['ArrowLeft', 'left'],
  ['ArrowRight', 'right'],
  ['KeyW', 'up'],
  ['KeyS', 'down'],
  ['KeyA', 'left'],
  ['KeyD', 'right'],
  ['Space', 'attack'],
  ['KeyZ', 'attack'],
  ['KeyJ', 'attack'],
  ['KeyX', 'jump'],
  ['KeyK', 'jump'],
  ['KeyC', 'item'],
  ['KeyL', 'item'],
  ['KeyR', 'reset'],
  ['Escape', 'menu'],
  ['KeyP', 'menu'],
  ['Enter', 'confirm'],
  ['NumpadEnter', 'confirm'],
]);

/** Gives a function that reads the buttons for one tick. A tap that falls between two ticks still counts. */
export function listenToKeys(target: EventTarget): () => number {
  const held = new Map<string, number>();
  let tapped = 0;
  let lastRead = 0;
  target.addEventListener('keydown', (event) => {
    if (!(event instanceof KeyboardEvent) || event.ctrlKey || event.metaKey || event.altKey) return;
    const button = KEYS.get(event.code);
    if (button === undefined) return;
    event.preventDefault();
    if (!held.has(event.code)) tapped |= bitOf(button);
    held.set(event.code, bitOf(button));
  });
  target.addEventListener('keyup', (event) => {
    if (event instanceof KeyboardEvent) held.delete(event.code);
  });
  // A key that is let go in another window never reports it.
  target.addEventListener('blur', () => held.clear());
  return () => {
    // The game knows a press by the tick without it that comes before, so a quick second press waits for one.
    const again = tapped & lastRead;
    lastRead = [...held.values()].reduce((all, bit) => all | bit, tapped) & ~again;
    tapped = again;
    return lastRead;
  };
}

const SECOND_MEANINGS = [
  [bitOf('attack'), bitOf('confirm')],
  [bitOf('jump'), bitOf('cancel')],
] as const;

/**
 * Gives a function that makes the attack key confirm too, and the jump key cancel, if it went down while that
 * was `allowed`. So the key that swings also talks, and yet a flurry of swings dismisses nothing.
 */
export function doubleKeys(): (buttons: number, allowed: boolean) => number {
  let before = 0;
  let added = 0;
  return (buttons, allowed) => {
    for (const [first, second] of SECOND_MEANINGS) {
      if ((buttons & first) === 0) added &= ~second;
      else if ((before & first) === 0 && allowed) added |= second;
    }
    before = buttons;
    return buttons | added;
  };
}
