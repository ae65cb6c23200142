// The player's options. They are kept in the browser's storage if that is allowed, and otherwise last until
// the page closes.

import * as z from 'zod/mini';
import type { OwnButton } from '../../content/settings/own-buttons.ts';
import { bindingsSchema, keyBindings, type Bindings } from '../input/bindings.ts';
import { withAbsentButtons } from '../input/merge-bindings.ts';
import { storedPadSchema, type StoredPad } from '../input/pad-bindings.ts';
import { onOtherTabActivity, tryStorage, type Tab } from './tab.ts';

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

/** The keys are stored only once the player has changed one, so that until then the game's defaults apply. */
type StoredValues = Omit<PreferenceValues, 'keys'> & { readonly keys?: Bindings | undefined };

export interface Preferences {
  readonly current: () => PreferenceValues;
  /** `keys: undefined` goes back to the default keys. */
  readonly change: (changes: Partial<StoredValues>) => void;
  /** Returns the buttons that game.json declares. */
  readonly ownButtons: () => readonly OwnButton[];
  /** Call it when game.json has been edited. */
  readonly setOwnButtons: (buttons: readonly OwnButton[]) => void;
  /** Returns whether screen shake, flashes and other motion are reduced. */
  readonly reducesMotion: () => boolean;
  /** Called after each change. */
  readonly listeners: (() => void)[];
}

const volume = z.catch(z.int().check(z.minimum(0), z.maximum(VOLUME_STEPS)), VOLUME_STEPS);
/** Each invalid value falls back to its own default, so that the others are kept. */
const schema = z.object({
  music: volume,
  effects: volume,
  language: z.catch(z.optional(z.string()), undefined),
  calm: z.catch(z.optional(z.boolean()), undefined),
  keys: z.catch(z.optional(bindingsSchema), undefined),
  pads: z.catch(z.array(z.catch(z.optional(storedPadSchema), undefined)), []),
});

function readText(key: string): string {
  return tryStorage(() => localStorage.getItem(key)) ?? '{}';
}

function parse(text: string): StoredValues {
  try {
    const stored = schema.parse(JSON.parse(text));
    return { ...stored, pads: stored.pads.filter((pad) => pad !== undefined) };
  } catch {
    return { music: VOLUME_STEPS, effects: VOLUME_STEPS, pads: [] };
  }
}

export function createPreferences(gameId: string, ownButtons: readonly OwnButton[], tab: Tab): Preferences {
  const key = `halfstep/${encodeURIComponent(gameId)}/options`;
  const reducedMotionQuery = matchMedia('(prefers-reduced-motion: reduce)');
  const listeners: Preferences['listeners'] = [];
  let storedText = readText(key);
  let stored = parse(storedText);
  let values: PreferenceValues;
  const update = (): void => {
    values = { ...stored, keys: keyBindings(ownButtons, stored.keys) };
    for (const listener of listeners) listener();
  };
  update();
  // Without this, the next change here would undo what the player has set in another tab, or in another copy of
  // the game in this one.
  onOtherTabActivity(tab, () => {
    if (readText(key) === storedText) return;
    stored = parse((storedText = readText(key)));
    update();
  });
  return {
    listeners,
    current: () => values,
    reducesMotion: () => values.calm ?? reducedMotionQuery.matches,
    ownButtons: () => ownButtons,
    setOwnButtons(buttons) {
      ownButtons = buttons;
      update();
    },
    change(changes) {
      stored = {
        ...stored,
        ...changes,
        ...(changes.keys && { keys: withAbsentButtons(changes.keys, stored.keys) }),
      };
      try {
        localStorage.setItem(key, JSON.stringify(stored));
      } catch {
        // Blocked storage is reported to the player only when it prevents a save.
      }
      storedText = readText(key);
      update();
    },
  };
}
