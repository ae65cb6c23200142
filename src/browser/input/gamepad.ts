// Gamepads, in the browser's standard layout. Any number may come and go, and all of them work the hero.

import { bitOf, type Button } from '../../game/buttons.ts';
import type { Devices } from './devices.ts';
import { stickButtons } from './stick.ts';

const DEAD_ZONE = 0.4;

/** By index. The four on the face are bottom, right, left and top. */
const BUTTONS: Readonly<Record<number, Button>> = {
  0: 'attack',
  1: 'jump',
  2: 'item',
  3: 'item',
  5: 'item',
  7: 'item',
  8: 'menu',
  9: 'menu',
  12: 'up',
  13: 'down',
  14: 'left',
  15: 'right',
};

/** What is printed on each maker's buttons. The last is for any other. */
const MAKERS = [
  { id: /054c|dualshock|dualsense|playstation/i, attack: '✕', jump: '○', item: '□', menu: 'Options' },
  { id: /057e|nintendo|joy-con|pro controller/i, attack: 'B', jump: 'A', item: 'Y', menu: '+' },
  { id: /(?:)/, attack: 'A', jump: 'B', item: 'X', menu: 'Start' },
] as const;

export type PadNames = (typeof MAKERS)[number];
export const DEFAULT_PAD: PadNames = MAKERS[2];

export interface PadListener {
  /** A button has gone down. */
  readonly used: (names: PadNames) => void;
  /** The gamepad that was in use has gone. */
  readonly lost: () => void;
}

function connected(): Gamepad[] {
  try {
    return navigator.getGamepads().flatMap((pad) => (pad?.connected ? pad : []));
  } catch {
    // A frame may be denied gamepads, and a page that is not secure has none.
    return [];
  }
}

/** Gives a function to call on each frame, since a gamepad sends no events. */
export function watchGamepads(devices: Devices, { used, lost }: PadListener): () => void {
  const held = new Map<number, number>();
  let inUse: number | undefined;
  return () => {
    const pads = connected();
    for (const { index, id, axes, buttons } of pads) {
      const before = held.get(index) ?? 0;
      const now = buttons.reduce(
        (all, { pressed }, n) => (pressed && BUTTONS[n] ? all | bitOf(BUTTONS[n]) : all),
        stickButtons(axes[0] ?? 0, axes[1] ?? 0, DEAD_ZONE, before),
      );
      if (now !== before) devices.hold('gamepad', index, now);
      held.set(index, now);
      if ((now & ~before) === 0) continue;
      inUse = index;
      used(MAKERS.find((maker) => maker.id.test(id))!);
    }
    for (const index of held.keys()) {
      if (pads.some((pad) => pad.index === index)) continue;
      held.delete(index);
      devices.hold('gamepad', index, 0);
      if (index === inUse && document.body.dataset['device'] === 'gamepad') lost();
    }
  };
}
