// Shows a card with a place's name when the hero enters it, and one with the goal when it changes. Each card
// waits until no message or fade is showing.

import { isHeroHeld } from '../../events/state.ts';
import type { GameState } from '../../game/game.ts';
import { UI_TEXT } from '../../i18n/interface-text.ts';
import { TICKS_PER_SECOND } from '../../world/units.ts';
import { element } from '../page/elements.ts';
import { elementById, type Page } from '../page/page.ts';
import { renderPart } from '../page/parts.ts';
import type { Session } from '../session.ts';
import type { Words } from '../words.ts';
import { goalText, placeName } from './place-and-goal.ts';

const SHOWN_TICKS = { place: 2.75 * TICKS_PER_SECOND, goal: 4.5 * TICKS_PER_SECOND };
/** An interrupted card with less than this fraction of its time left counts as read, and is not shown again. */
const READ_FRACTION = 0.6;
const FADE_OUT_TICKS = 18;

function canShowCards({ phase, story }: GameState): boolean {
  return phase === 'playing' && story.fade.amount === 0 && story.message === undefined;
}

/** Returns a function that updates the cards on the page. */
export function createCards(page: Page, session: Session, words: Words): () => void {
  const lastTexts = { place: '', goal: '' };
  const ticksLeft = { place: 0, goal: 0 };
  const visibleCard = (state: GameState): 'place' | 'goal' | undefined => {
    if (!canShowCards(state)) return undefined;
    if (ticksLeft.place > 0) return 'place';
    return ticksLeft.goal > 0 && !isHeroHeld(state.story) ? 'goal' : undefined;
  };

  session.beginListeners.push(() => {
    Object.assign(lastTexts, { place: '', goal: '' });
    Object.assign(ticksLeft, { place: 0, goal: 0 });
  });
  session.seekListeners.push(() => Object.assign(ticksLeft, { place: 0, goal: 0 }));
  session.tickListeners.push((_, { state }) => {
    const { maps, presentation } = session.content;
    // The untranslated texts are compared, so that changing the language does not show the cards again.
    const currentTexts = {
      place: maps.get(state.map)!.title?.text ?? '',
      goal: JSON.stringify(state.story.progress.globals[presentation.goal ?? -1] ?? ''),
    };
    const shownCard = visibleCard(state);
    for (const card of ['place', 'goal'] as const) {
      if (currentTexts[card] !== lastTexts[card])
        ticksLeft[card] = currentTexts[card] === '' ? 0 : SHOWN_TICKS[card];
      else if (card === shownCard) ticksLeft[card] -= 1;
      else if (ticksLeft[card] < READ_FRACTION * SHOWN_TICKS[card]) ticksLeft[card] = 0;
      lastTexts[card] = currentTexts[card];
    }
  });

  return () => {
    const { content, timeline } = session;
    const { state } = timeline.game;
    const shownCard = visibleCard(state);
    const place = shownCard === 'place' ? placeName(content, words, state.map) : '';
    const goal = shownCard === 'goal' ? goalText(content, words, state) : '';
    renderPart(page, 'place', place, () => [element('span', place)]);
    renderPart(page, 'goal', goal, () => [
      element('em', ...words.uiText(UI_TEXT.goal)),
      element('span', goal),
    ]);
    if (shownCard)
      elementById(page, shownCard).classList.toggle('leaving', ticksLeft[shownCard] < FADE_OUT_TICKS);
  };
}
