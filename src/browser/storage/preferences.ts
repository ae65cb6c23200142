// The player's options. They are kept in the browser's storage if that is allowed, and otherwise last until
// the page closes.

import * as z from 'zod';
import { bindingsSchema, DEFAULT_KEYS, type Bindings } from '../input/bindings.ts';
import { storedPadSchema, type StoredPad } from '../input/pad-bindings.ts';

export const VOLUME_STEPS = 10;

export interface PreferenceValues {
  /** The music and effects volumes run from 0 to `VOLUME_STEPS`. */
  readonly music: number;
  readonly effects: number;
  /** The language's code. While it is undefined, the browser's languages are used. */
  readonly language?: string | undefined;
  /** Whether to reduce motion. While it is undefined, the browser's setting is used. */
  readonly calm?: boolean | undefined;
  readonly keys: Bindings;
  /** The bindings of each model of gamepad that the player has changed. */
  readonly pads: readonly StoredPad[];
}

export interface Preferences {
  readonly current: () => PreferenceValues;
  readonly change: (changes: Partial<PreferenceValues>) => void;
  /** Returns whether screen shake, flashes and other motion are reduced. */
  readonly reducesMotion: () => boolean;
  /** Called after each change. */
  readonly listeners: (() => void)[];
}

const volume = z.int().min(0).max(VOLUME_STEPS).catch(VOLUME_STEPS);
/** Each invalid value falls back to its own default, so that the others are kept. */
const schema = z.object({
  music: volume,
  effects: volume,
  language: z.string().optional().catch(undefined),
  calm: z.boolean().optional().catch(undefined),
  keys: bindingsSchema.optional().catch(undefined),
  pads: z.array(storedPadSchema.optional().catch(undefined)).catch([]),
});

function read(key: string): PreferenceValues {
  try {
    const stored = schema.parse(JSON.parse(localStorage.getItem(key) ?? '{}'));
    return {
      ...stored,
      keys: stored.keys ?? DEFAULT_KEYS,
      pads: stored.pads.filter((pad) => pad !== undefined),
    };
  } catch {
    return { music: VOLUME_STEPS, effects: VOLUME_STEPS, keys: DEFAULT_KEYS, pads: [] };
  }
}

export function createPreferences(gameId: string): Preferences {
  const key = `halfstep/${encodeURIComponent(gameId)}/options`;
  const reducedMotionQuery = matchMedia('(prefers-reduced-motion: reduce)');
  const listeners: Preferences['listeners'] = [];
  let values = read(key);
  // Without this, the next change here would undo what the player has set in another tab.
  window.addEventListener('storage', (event) => {
    if (event.key !== key) return;
    values = read(key);
    for (const listener of listeners) listener();
  });
  return {
    listeners,
    current: () => values,
    reducesMotion: () => values.calm ?? reducedMotionQuery.matches,
    change(changes) {
      values = { ...values, ...changes };
      try {
        localStorage.setItem(key, JSON.stringify(values));
      } catch {
        // Blocked storage is reported to the player only when it prevents a save.
      }
      for (const listener of listeners) listener();
    },
  };
}
