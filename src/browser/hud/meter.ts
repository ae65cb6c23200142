// Shows the bullet count and the time per tick, on maps that ask for it. Like the debugger, it is always in
// English.

import { element } from '../page/elements.ts';
import { elementById, type Page } from '../page/page.ts';
import { renderPart } from '../page/parts.ts';
import type { Session } from '../session.ts';

/** A browser's clock is too coarse to time one tick, so the meter shows the mean of this many. */
const SAMPLE_TICKS = 30;

/** Returns a function that updates the meter. */
export function createMeter(page: Page, session: Session): () => void {
  elementById(page, 'hud').append(Object.assign(element('div'), { id: 'meter', hidden: true }));
  let [ticks, totalMs, timeText] = [0, 0, ''];
  session.tickListeners.push((_, { state }) => {
    // Only the ticks in which combat ran are timed.
    if (!state.fought) return;
    totalMs += session.tickMs;
    if (++ticks < SAMPLE_TICKS) return;
    timeText = ` · ${(totalMs / ticks).toFixed(2)} ms a tick`;
    ticks = totalMs = 0;
  });
  return () => {
    const { map, battle } = session.timeline.game.state;
    const reading = session.content.maps.get(map)!.meter ? `${battle.bullets.count} bullets${timeText}` : '';
    renderPart(page, 'meter', reading, () => [reading]);
  };
}
