// Starts and ends the runs of handlers, and lets a run take and release control of the hero.

import { idleThread } from '../script/machine.ts';
import { ROUTE } from '../script/program.ts';
import type { EventState, Run, TriggerFiring } from './state.ts';
import type { Story } from './story.ts';
import { HOLDING } from './triggers.ts';

/** Whether the trigger's handler repeats for as long as its page is active. */
export function isStanding({ trigger }: Pick<TriggerFiring, 'trigger'>): boolean {
  return trigger === 'parallel' || trigger === ROUTE;
}

export function startRun(event: EventState, handler: number, firing: TriggerFiring): Run {
  const run: Run = {
    handler,
    occasion: firing,
    thread: idleThread(),
    hold: HOLDING.has(firing.trigger) ? 'waits' : 'no',
    silentTicks: 0,
    speaks: false,
    travels: false,
    ended: false,
  };
  event.runs.push(run);
  return run;
}

/** Takes control of the hero away from the player. Combat continues only if `fighting` is true. */
export function takeHold({ state }: Story, run: Run, fighting: boolean): void {
  run.hold = 'holds';
  run.silentTicks = 0;
  state.hold = fighting ? 'fighting' : 'still';
}

/** Returns control of the hero to the player, and makes the camera follow the hero again. */
export function letGo({ state, battle }: Story, run: Run): void {
  if (run.hold === 'holds') {
    state.hold = 'none';
    battle.state.camera.held = undefined;
  }
  run.hold = 'no';
}

/** If the run is the one that is executing, it continues until it next waits. */
export function endRun(story: Story, run: Run): void {
  run.ended = true;
  letGo(story, run);
}
