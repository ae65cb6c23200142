// The name of a place as the hero enters it, and the goal when it changes. Each waits until nothing is in its way.

import { holdsHero } from '../../events/state.ts';
import type { GameState } from '../../game/game.ts';
import { WORDS } from '../../i18n/interface-text.ts';
import { TICKS_PER_SECOND } from '../../world/units.ts';
import { element, keep, part } from '../page.ts';
import type { Session } from '../session.ts';
import type { Words } from '../words.ts';
import { goalOf, placeOf } from './whereabouts.ts';

const SHOWN_TICKS = { place: 2.75 * TICKS_PER_SECOND, goal: 4.5 * TICKS_PER_SECOND };
/** A card that is cut short with less than this share of its time left has been read, and does not come back. */
const READ = 0.6;
const LEAVING_TICKS = 18;

function isClear({ phase, story }: GameState): boolean {
  return phase === 'playing' && story.fade.amount === 0 && story.message === undefined;
}

/** Gives a function that brings them up to date. */
export function createCards(session: Session, words: Words): () => void {
  const subjects = { place: '', goal: '' };
  const left = { place: 0, goal: 0 };
  const showing = (state: GameState): 'place' | 'goal' | undefined => {
    if (!isClear(state)) return undefined;
    if (left.place > 0) return 'place';
    return left.goal > 0 && !holdsHero(state.story) ? 'goal' : undefined;
  };

  session.beginnings.push(() => {
    Object.assign(subjects, { place: '', goal: '' });
    Object.assign(left, { place: 0, goal: 0 });
  });
  session.listeners.push((_, { state }) => {
    const { maps, presentation } = session.content;
    // They are compared as written, so a change of language is no news.
    const now = {
      place: maps.get(state.map)!.title?.words ?? '',
      goal: JSON.stringify(state.story.progress.globals[presentation.goal ?? -1] ?? ''),
    };
    const shown = showing(state);
    for (const card of ['place', 'goal'] as const) {
      if (now[card] !== subjects[card]) left[card] = now[card] === '' ? 0 : SHOWN_TICKS[card];
      else if (card === shown) left[card] -= 1;
      else if (left[card] < READ * SHOWN_TICKS[card]) left[card] = 0;
      subjects[card] = now[card];
    }
  });

  return () => {
    const { content, timeline } = session;
    const { state } = timeline.game;
    const shown = showing(state);
    const place = shown === 'place' ? placeOf(content, words, state.map) : '';
    const goal = shown === 'goal' ? goalOf(content, words, state) : '';
    keep('place', place, () => [element('span', place)]);
    keep('goal', goal, () => [element('em', ...words.fill(WORDS.goal)), element('span', goal)]);
    if (shown) part(shown).classList.toggle('leaving', left[shown] < LEAVING_TICKS);
  };
}
