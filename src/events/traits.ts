// A byte of flags for each script, which says what the script can respond to. The per-tick loops test these
// flags, so that they can skip most scripts without reading them.

import type { EventScript, Program } from '../script/program.ts';

/** The script's active page can change. */
export const CAN_CHANGE_PAGE = 1;
/** The script handles contact with the hero. */
export const HANDLES_CONTACT = 2;
/** The script also handles contact with other events. */
export const HANDLES_EVENT_CONTACT = 4;
/** The script handles or blocks attacks. */
export const HANDLES_HITS = 8;
/** The script handles attacks on other actors. */
export const HANDLES_ANY_HIT = 16;
/** The script handles the end of a shot. */
export const HANDLES_BULLET_END = 32;

const TRAITS_BY_TRIGGER = new Map([
  ['touch', HANDLES_CONTACT],
  ['contact', HANDLES_CONTACT],
  ['bump', HANDLES_CONTACT | HANDLES_EVENT_CONTACT],
  ['leave', HANDLES_CONTACT | HANDLES_EVENT_CONTACT],
  ['hit', HANDLES_HITS],
  ['any_hit', HANDLES_ANY_HIT],
  ['bullet_end', HANDLES_BULLET_END],
  ['defeated', HANDLES_HITS],
]);

function traitsOfScript({ pages, handlers }: EventScript): number {
  const pageTrait = pages.at(-1)?.when === undefined ? 0 : CAN_CHANGE_PAGE;
  const blockTrait = pages.some(({ settings }) => settings.has('block')) ? HANDLES_HITS : 0;
  return handlers.reduce(
    (traits, { trigger }) => traits | (TRAITS_BY_TRIGGER.get(trigger) ?? 0),
    pageTrait | blockTrait,
  );
}

export function traitsOf({ scripts }: Program): Uint8Array {
  const traits = new Uint8Array(scripts.length);
  for (let index = 0; index < scripts.length; index++) {
    const script = scripts[index];
    if (script) traits[index] = traitsOfScript(script);
  }
  return traits;
}
