// Tells the ticks in which somebody is playing from those in which the game only runs.

import { bitOf } from '../../game/buttons.ts';
import type { Phase } from '../../game/game.ts';
import type { Session } from '../session.ts';

/**
 * Calls `listener` after each tick in which the player holds a button. Leaving the title, and opening and
 * closing the pause screen, do not count.
 */
export function onPlayerInput(session: Session, listener: () => void): void {
  const currentPhase = (): Phase => session.timeline.game.state.phase;
  let previousPhase = currentPhase();
  session.beginListeners.push(() => (previousPhase = currentPhase()));
  session.tickListeners.push((_, { state }) => {
    const ignored = bitOf('menu') | (previousPhase === 'paused' ? bitOf('cancel') : 0);
    if (!session.watchedReplay && previousPhase !== 'title' && (state.held & ~ignored) !== 0) listener();
    previousPhase = state.phase;
  });
}
