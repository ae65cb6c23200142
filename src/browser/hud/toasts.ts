// Shows brief notifications of items gained, and of how many remain after some are spent.

import { itemCount } from '../../events/inventory.ts';
import { TICKS_PER_SECOND } from '../../world/units.ts';
import { element } from '../page/elements.ts';
import type { Page } from '../page/page.ts';
import { renderPart } from '../page/parts.ts';
import type { Session } from '../session.ts';
import type { Words } from '../words.ts';

const TOAST_TICKS = 2.5 * TICKS_PER_SECOND;
const MAX_TOASTS = 3;

/** Returns a function that updates the toasts on the page. */
export function createToasts(page: Page, session: Session, words: Words): () => void {
  // The toasts are keyed by item name. `gained` is 0 for an item that was spent.
  const toasts = new Map<string, { gained: number; ticksLeft: number }>();
  session.beginListeners.push(() => toasts.clear());
  session.seekListeners.push(() => toasts.clear());
  session.tickListeners.push((cues, { state: { story } }) => {
    // Toasts do not expire during a fade or a choice, so that a player in a shop can see what they have left.
    const timersPaused = story.fade.amount > 0 || (story.message?.options.length ?? 0) > 0;
    for (const [item, toast] of toasts) if (!timersPaused && --toast.ticksLeft <= 0) toasts.delete(item);
    for (const cue of cues) {
      if (cue.type !== 'give' && cue.type !== 'take') continue;
      const { item, count } = cue;
      const gained = cue.type === 'give' ? (toasts.get(item)?.gained ?? 0) + count : 0;
      const isOnHud =
        item === story.progress.equipped ||
        session.content.presentation.counters.some(({ of }) => of === item);
      toasts.delete(item);
      const isStackable = session.content.data.items.get(item)!.maxCount > 1;
      // Spending gets a toast only if the item has a count, and the HUD does not already show it.
      if (gained > 0 || (isStackable && !isOnHud)) toasts.set(item, { gained, ticksLeft: TOAST_TICKS });
    }
  });

  return () => {
    const { data, state } = session.timeline.game;
    const lines = [...toasts]
      .filter(([item]) => data.items.has(item))
      .slice(-MAX_TOASTS)
      .map(([item, { gained }]) => {
        const amount = data.items.get(item)!.maxCount > 1 ? `+${gained}` : '';
        return { item, amount: gained > 0 ? amount : `×${itemCount(state.story.progress, item)}` };
      });
    renderPart(
      page,
      'toasts',
      lines.length > 0 && state.phase === 'playing' ? JSON.stringify(lines) : '',
      () =>
        lines.map(({ item, amount }) => {
          const { sprite, label } = data.items.get(item)!;
          return element(
            'div',
            ...words.icon(sprite),
            element('span', words.format(label)),
            element('b', amount),
          );
        }),
    );
  };
}
