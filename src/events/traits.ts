// A byte of flags for each script, which says what the script can respond to. The per-tick loops test these
// flags, so that they can skip most scripts without reading them.

import type { EventScript, Program } from '../script/program.ts';

/** The script's active page can change. */
export const TURNS_PAGES = 1;
/** The script handles contact with the hero. */
export const MEETS = 2;
/** The script also handles contact with other events. */
export const MEETS_EVENTS = 4;
/** The script handles or blocks attacks. */
export const MINDS_HITS = 8;

const BY_TRIGGER = new Map([
  ['touch', MEETS],
  ['contact', MEETS],
  ['bump', MEETS | MEETS_EVENTS],
  ['leave', MEETS | MEETS_EVENTS],
  ['hit', MINDS_HITS],
  ['defeated', MINDS_HITS],
]);

function traitsOfScript({ pages, handlers }: EventScript): number {
  const pageTrait = pages.at(-1)?.when === undefined ? 0 : TURNS_PAGES;
  const blockTrait = pages.some(({ settings }) => settings.has('block')) ? MINDS_HITS : 0;
  return handlers.reduce(
    (traits, { trigger }) => traits | (BY_TRIGGER.get(trigger) ?? 0),
    pageTrait | blockTrait,
  );
}

export function traitsOf({ scripts }: Program): Uint8Array {
  return Uint8Array.from(scripts, traitsOfScript);
}
