// What each script can ever do, as a byte of bits. The passes of a tick read this, and leave most scripts unread.

import type { EventScript, Program } from '../script/program.ts';

/** Which of its pages is live can change. */
export const TURNS_PAGES = 1;
/** It answers meetings: with the hero, and with other events too. */
export const MEETS = 2;
export const MEETS_EVENTS = 4;
/** It answers or blocks attacks. */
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
  const turns = pages.at(-1)?.when === undefined ? 0 : TURNS_PAGES;
  const blocks = pages.some(({ settings }) => settings.has('block')) ? MINDS_HITS : 0;
  return handlers.reduce((traits, { trigger }) => traits | (BY_TRIGGER.get(trigger) ?? 0), turns | blocks);
}

export function traitsOf({ scripts }: Program): Uint8Array {
  return Uint8Array.from(scripts, traitsOfScript);
}
