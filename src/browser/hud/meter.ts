// The count of bullets and the time that a tick takes, on a map that asks for them. Like the debugger, it is in English.

import { element, keep, part } from '../page.ts';
import type { Session } from '../session.ts';

/** A browser's clock is too coarse for one tick, so it shows the mean of this many. */
const MEAN_OF_TICKS = 30;

/** Gives a function that brings it up to date. */
export function createMeter(session: Session): () => void {
  part('hud').append(Object.assign(element('div'), { id: 'meter', hidden: true }));
  let [ticks, totalMs, time] = [0, 0, ''];
  session.listeners.push((_, { state }) => {
    if (!state.fought) return;
    totalMs += session.tickMs;
    if (++ticks < MEAN_OF_TICKS) return;
    time = ` · ${(totalMs / ticks).toFixed(2)} ms a tick`;
    ticks = totalMs = 0;
  });
  return () => {
    const { map, battle } = session.timeline.game.state;
    const reading = session.content.maps.get(map)!.meter ? `${battle.bullets.count} bullets${time}` : '';
    keep('meter', reading, () => [reading]);
  };
}
