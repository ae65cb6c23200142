// Starts and ends the runs of handlers, and lets a run take and release control of the hero.

import { createIdleThread } from '../script/machine.ts';
import { ROUTE } from '../script/program.ts';
import type { EventState, HandlerRun, TriggerFiring } from './state.ts';
import type { Story } from './story.ts';
import { HERO_HOLDING_TRIGGERS } from './triggers.ts';

/** Whether the trigger's handler repeats for as long as its page is active. */
export function isRepeating({ trigger }: Pick<TriggerFiring, 'trigger'>): boolean {
  return trigger === 'parallel' || trigger === ROUTE;
}

export function startRun(event: EventState, handler: number, firing: TriggerFiring): HandlerRun {
  const run: HandlerRun = {
    handler,
    occasion: firing,
    thread: createIdleThread(),
    // Such a handler waits until the hero is free, and then holds the hero.
    hold: HERO_HOLDING_TRIGGERS.has(firing.trigger) ? 'waits' : 'no',
    silentTicks: 0,
    speaks: false,
    travels: false,
    ended: false,
    chain: firing.chain,
  };
  event.runs.push(run);
  return run;
}

/** Takes control of the hero away from the player. Combat continues only if `fighting` is true. */
export function holdHero({ state }: Story, run: HandlerRun, fighting: boolean): void {
  run.hold = 'holds';
  run.silentTicks = 0;
  state.hold = fighting ? 'fighting' : 'still';
}

/** Returns control of the hero to the player, and makes the camera follow the hero again. */
export function releaseHero({ state, battle }: Story, run: HandlerRun): void {
  if (run.hold === 'holds') {
    state.hold = 'none';
    // `held` is the position at which a script has fixed the camera.
    battle.state.camera.held = undefined;
  }
  run.hold = 'no';
}

/** Ends a run. If it is the one that is executing, it continues until it next waits. */
export function endRun(story: Story, run: HandlerRun): void {
  run.ended = true;
  releaseHero(story, run);
}
