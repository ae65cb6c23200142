// Reveals a message over time, as its {pause} and {speed} codes ask. The game knows nothing of this. The whole text
// is in the page from the start, so that its lines do not move and a screen reader can read it.

import { textRuns, type TextRun } from '../../script/text-runs.ts';
import type { Text } from '../../script/values.ts';
import { element, type Contents } from '../page/elements.ts';
import { scrollToShow } from '../page/focus.ts';
import type { Words } from '../words.ts';
import { buildRunContents, buildRuns, charactersOf } from './rich-text.ts';

const TICKS_PER_SECOND = 60;

export interface Reveal {
  readonly contents: Contents;
  /** Shows what is due this many ticks after the message appeared. Returns whether any is still to come. */
  readonly showUntil: (ticks: number) => boolean;
}

function takesTime({ pauseTicks, charactersPerSecond }: TextRun): boolean {
  return pauseTicks > 0 || charactersPerSecond !== undefined;
}

/** Returns undefined if the whole text appears at once. */
export function createReveal(words: Words, text: Text | null): Reveal | undefined {
  const runs = textRuns(text, words.translate);
  if (!runs.some(takesTime)) return undefined;
  const pieces: { readonly node: HTMLElement; readonly dueTicks: number }[] = [];
  let [endTicks, shownCount] = [0, 0];
  const addPiece = (contents: string | Node, delayTicks = 0): HTMLElement => {
    const node = Object.assign(element('span', contents), { className: 'unread' });
    pieces.push({ node, dueTicks: (endTicks += delayTicks) });
    return node;
  };
  const contents = buildRuns(
    runs,
    (run) => {
      const { text: characters, icon, pauseTicks, charactersPerSecond } = run;
      endTicks += pauseTicks;
      const isTyped = charactersPerSecond !== undefined && icon === undefined;
      const parts = isTyped ? charactersOf(characters) : buildRunContents(words, run);
      return parts.map((part) => addPiece(part, TICKS_PER_SECOND / (charactersPerSecond ?? Infinity)));
    },
    addPiece,
  );
  return {
    contents,
    showUntil(ticks) {
      const before = shownCount;
      while (shownCount < pieces.length && pieces[shownCount]!.dueTicks <= ticks)
        pieces[shownCount++]!.node.className = '';
      // A long message follows the characters as they come, but one that is shown at once stays at its start.
      if (before > 0 && shownCount === before + 1) scrollToShow(pieces[before]!.node);
      return ticks < endTicks;
    },
  };
}
