// From the keys of one tick to what the game is given.

import { WORDS } from '../content/interface-text.ts';
import { holdsHero } from '../events/state.ts';
import { has } from '../game/buttons.ts';
import { hashState } from '../game/hash.ts';
import { hasFuture } from '../game/timeline.ts';
import { doubleKeys, listenToKeys } from './keyboard.ts';
import type { Notify } from './notice.ts';
import { advance, type Session } from './session.ts';
import type { TitleMenu } from './title-menu.ts';

/** For this long after a message breaks into play, the key that swings does not dismiss it. */
const GRACE_TICKS = 20;

/** Gives a function that plays one tick: of the replay that is being watched, or else of the player's keys. */
export function createControls(session: Session, title: TitleMenu, notify: Notify): () => void {
  const readButtons = listenToKeys(window);
  const withSecondMeanings = doubleKeys();
  let before = 0;
  /** Buttons that went down for something else, and count again once they are let go. */
  let spent = 0;
  let guardTicks = 0;

  const watch = ({ hash }: NonNullable<Session['watching']>, pressed: number): void => {
    const { timeline } = session;
    if (has(pressed, 'confirm')) {
      session.watching = undefined;
    } else if (hasFuture(timeline)) {
      advance(session);
    } else {
      notify(
        hash !== undefined && hash !== hashState(timeline.game.state)
          ? WORDS.replayStrayed
          : WORDS.replayEnds,
      );
      // It stays as the replay left it until the player takes over.
      session.stops.add('ended');
    }
  };

  return () => {
    const buttons = readButtons();
    const pressed = buttons & ~before;
    const { game } = session.timeline;
    const { state } = game;
    before = buttons;
    spent &= buttons;
    if (session.watching || (state.phase === 'title' && title.press(pressed))) {
      spent = buttons;
      return session.watching && watch(session.watching, pressed);
    }
    const wasFree = !holdsHero(state.story);
    const talks = (state.phase === 'playing' && --guardTicks < 0) || state.phase === 'paused';
    advance(session, withSecondMeanings(buttons & ~spent, talks));
    if (wasFree && state.story.message && !has(game.pressed, 'confirm')) guardTicks = GRACE_TICKS;
  };
}
