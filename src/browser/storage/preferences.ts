// The player's options. They are kept in the browser's storage if it allows, and last the visit if not.

import * as z from 'zod';
import { bindingsSchema, DEFAULT_KEYS, type Bindings } from '../input/bindings.ts';

export const VOLUME_STEPS = 10;

export interface Chosen {
  readonly music: number;
  readonly effects: number;
  /** These two follow the browser until the player chooses. */
  readonly language?: string | undefined;
  readonly calm?: boolean | undefined;
  readonly keys: Bindings;
}

export interface Preferences {
  readonly now: () => Chosen;
  readonly change: (changes: Partial<Chosen>) => void;
  /** Whether shake and flash are reduced. */
  readonly isCalm: () => boolean;
  readonly listeners: (() => void)[];
}

const volume = z.int().min(0).max(VOLUME_STEPS).catch(VOLUME_STEPS);
/** One value that is damaged does not take the others with it. */
const schema = z.object({
  music: volume,
  effects: volume,
  language: z.string().optional().catch(undefined),
  calm: z.boolean().optional().catch(undefined),
  keys: bindingsSchema.optional().catch(undefined),
});

function read(key: string): Chosen {
  try {
    const stored = schema.parse(JSON.parse(localStorage.getItem(key) ?? '{}'));
    return { ...stored, keys: stored.keys ?? DEFAULT_KEYS };
  } catch {
    return { music: VOLUME_STEPS, effects: VOLUME_STEPS, keys: DEFAULT_KEYS };
  }
}

export function createPreferences(gameId: string): Preferences {
  const key = `halfstep/${encodeURIComponent(gameId)}/options`;
  const lessMotion = matchMedia('(prefers-reduced-motion: reduce)');
  const listeners: Preferences['listeners'] = [];
  let chosen = read(key);
  return {
    listeners,
    now: () => chosen,
    isCalm: () => chosen.calm ?? lessMotion.matches,
    change(changes) {
      chosen = { ...chosen, ...changes };
      try {
        localStorage.setItem(key, JSON.stringify(chosen));
      } catch {
        // The player is told of blocked storage when it costs them a save.
      }
      for (const listener of listeners) listener();
    },
  };
}
