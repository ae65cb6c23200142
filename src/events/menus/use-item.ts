// Lets a script use an item. The script waits while the item's handlers show messages or hold the hero. Whatever
// else they do, such as waiting for an effect to wear off, goes on in the background.

import { WAIT } from '../../script/program.ts';
import { HERO_ID } from '../../world/actor.ts';
import { startRun } from '../handler-runs.ts';
import { isUsable, itemCount } from '../inventory.ts';
import type { HandlerRun } from '../state.ts';
import { scriptOf, type Story } from '../story.ts';
import { createFiring, handlerMatches, isHandlerActive } from '../triggers.ts';

function startHandlers(story: Story, item: string): void {
  const { hero, events } = story.state;
  for (const event of [hero, ...events].filter(({ gone }) => !gone))
    for (const [index, handler] of scriptOf(story, event).handlers.entries()) {
      if (!isHandlerActive(event, handler) || !handlerMatches(event, handler, 'use', item)) continue;
      if (!event.runs.some((run) => run.handler === index && !run.ended))
        startRun(event, index, createFiring('use', HERO_ID, item)).isCalled = true;
    }
}

/** Returns whether the hero had the item and could use it. Call it once per tick until it does. */
export function useItemAndWait(story: Story, item: string): boolean | typeof WAIT {
  const { state, memo } = story;
  if (memo.length === 0) {
    if (itemCount(state.progress, item) === 0 || !isUsable(story, item)) return false;
    story.cue({ type: 'use', item });
    startHandlers(story, item);
    memo.push(1);
  }
  const isAwaited = (run: HandlerRun): boolean =>
    run.isCalled === true && !run.ended && run !== story.run && run.occasion.argument === item;
  return [state.hero, ...state.events].some(({ runs }) => runs.some(isAwaited)) ? WAIT : true;
}
