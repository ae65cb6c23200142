// Combines keyboard, gamepad and touch input into one bit mask of buttons for each tick.

import { listen, type Page } from '../page/page.ts';
import { tabOf } from '../storage/page-tab.ts';

export type Device = 'keyboard' | 'gamepad' | 'touch';

export interface Devices {
  /** Sets the buttons that one key, gamepad or finger now holds. */
  readonly hold: (device: Device, source: string | number, buttons: number) => void;
  /** Releases everything that a device holds. */
  readonly release: (device: Device) => void;
  /** Returns the buttons for one tick. A tap that falls between two ticks still counts. */
  readonly read: () => number;
}

/** The style sheets show the hints and controls of the device that was last used. */
export function setLastDevice(page: Page, device: Device): void {
  if (page.body.dataset['device'] !== device) page.body.dataset['device'] = device;
}

export function createDevices(page: Page): Devices {
  const held = new Map<string, number>();
  /** The buttons that were pressed since the last read, even if they have been released again. */
  let tapped = 0;
  let lastRead = 0;
  setLastDevice(page, matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard');
  listen(
    page,
    'pointerdown',
    ({ pointerType }) => setLastDevice(page, pointerType === 'mouse' ? 'keyboard' : 'touch'),
    { capture: true },
  );
  // A key or a finger that is lifted while the player is elsewhere sends no event here.
  const tab = tabOf(page);
  for (const type of ['blur', 'pagehide']) tab.addEventListener(type, () => held.clear());
  tab.document.addEventListener('visibilitychange', () => held.clear());
  return {
    release(device) {
      for (const key of held.keys()) if (key.startsWith(device)) held.delete(key);
    },
    hold(device, source, buttons) {
      const key = `${device} ${source}`;
      const newlyPressed = buttons & ~(held.get(key) ?? 0);
      if (newlyPressed !== 0) setLastDevice(page, device);
      tapped |= newlyPressed;
      if (buttons === 0) held.delete(key);
      else held.set(key, buttons);
    },
    read() {
      // The game sees a press only after a tick without that button, so a very quick second press is delayed by one tick.
      const delayed = tapped & lastRead;
      lastRead = [...held.values()].reduce((all, bits) => all | bits, tapped) & ~delayed;
      tapped = delayed;
      return lastRead;
    },
  };
}
