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

/** Each maker prints different labels on the same buttons. */
export type GamepadMaker = keyof NonNullable<ControlDeclaration['gamepadLabels']>;
export const DEFAULT_MAKER: GamepadMaker = 'xbox';

/** Guesses the maker from the gamepad's ID. 054c and 057e are Sony's and Nintendo's USB vendor IDs. */
function makerOf({ id }: Gamepad): GamepadMaker {
  if (/054c|dualshock|dualsense|playstation/i.test(id)) return 'playstation';
  return /057e|nintendo|joy-con|pro controller/i.test(id) ? 'nintendo' : DEFAULT_MAKER;
}

export interface PadListener {
  /** Called when a button is pressed. */
  readonly onButtonPress: (maker: GamepadMaker) => void;
  /** Called when the gamepad in use is disconnected. */
  readonly onDisconnect: () => void;
}

function connectedGamepads(): Gamepad[] {
  try {
    return navigator.getGamepads().flatMap((pad) => (pad?.connected ? pad : []));
  } catch {
    // An iframe may be denied gamepads, and a page that is not secure has none.
    return [];
  }
}

/** Returns a function that polls the gamepads. Call it on each frame, since buttons send no events. */
export function watchGamepads(devices: Devices, { onButtonPress, onDisconnect }: PadListener): () => void {
  const held = new Map<number, number>();
  let lastUsedIndex: number | undefined;
  return () => {
    const pads = connectedGamepads();
    for (const pad of pads) {
      const { index, axes, buttons } = pad;
      const previousButtons = held.get(index) ?? 0;
      const currentButtons = buttons.reduce(
        (all, { pressed }, buttonIndex) => (pressed ? all | (BIT_BY_INDEX.get(buttonIndex) ?? 0) : all),
        stickButtons(axes[0] ?? 0, axes[1] ?? 0, DEAD_ZONE, previousButtons),
      );
      if (currentButtons !== previousButtons) devices.hold('gamepad', index, currentButtons);
      held.set(index, currentButtons);
      if ((currentButtons & ~previousButtons) === 0) continue;
      lastUsedIndex = index;
      onButtonPress(makerOf(pad));
    }
    for (const index of held.keys()) {
      if (pads.some((pad) => pad.index === index)) continue;
      held.delete(index);
      devices.hold('gamepad', index, 0);
      if (index === lastUsedIndex && document.body.dataset['device'] === 'gamepad') onDisconnect();
    }
  };
}
