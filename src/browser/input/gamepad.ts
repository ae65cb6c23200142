// Gamepads, in the browser's standard layout. Any number can be connected, and all of them control the hero.

import { bitOf, CONTROL_TABLE, controlsWith, type ControlDeclaration } from '../../game/buttons.ts';
import type { Devices } from './devices.ts';
import { stickButtons } from './stick.ts';

const DEAD_ZONE = 0.4;

/** The game's button, as a bit, for each index into a gamepad's buttons. */
const BIT_BY_INDEX = new Map<number, number>(
  controlsWith('gamepad').flatMap((button) =>
    CONTROL_TABLE[button].gamepad.map((index) => [index, bitOf(button)] as const),
  ),
);

/** Each maker prints other labels on the same buttons. */
export type GamepadMaker = keyof NonNullable<ControlDeclaration['gamepadLabels']>;
export const DEFAULT_MAKER: GamepadMaker = 'xbox';

function makerOf({ id }: Gamepad): GamepadMaker {
  if (/054c|dualshock|dualsense|playstation/i.test(id)) return 'playstation';
  return /057e|nintendo|joy-con|pro controller/i.test(id) ? 'nintendo' : DEFAULT_MAKER;
}

export interface PadListener {
  /** Called when a button is pressed. */
  readonly used: (maker: GamepadMaker) => void;
  /** Called when the gamepad in use is disconnected. */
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

/** Returns a function that polls the gamepads. Call it on each frame, since buttons send no events. */
export function watchGamepads(devices: Devices, { used, lost }: PadListener): () => void {
  const held = new Map<number, number>();
  let inUse: number | undefined;
  return () => {
    const pads = connected();
    for (const pad of pads) {
      const { index, axes, buttons } = pad;
      const before = held.get(index) ?? 0;
      const now = buttons.reduce(
        (all, { pressed }, n) => (pressed ? all | (BIT_BY_INDEX.get(n) ?? 0) : all),
        stickButtons(axes[0] ?? 0, axes[1] ?? 0, DEAD_ZONE, before),
      );
      if (now !== before) devices.hold('gamepad', index, now);
      held.set(index, now);
      if ((now & ~before) === 0) continue;
      inUse = index;
      used(makerOf(pad));
    }
    for (const index of held.keys()) {
      if (pads.some((pad) => pad.index === index)) continue;
      held.delete(index);
      devices.hold('gamepad', index, 0);
      if (index === inUse && document.body.dataset['device'] === 'gamepad') lost();
    }
  };
}
