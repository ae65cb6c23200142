// The start and end of a handler's run, and its hold on the hero.

import { idleThread } from '../script/machine.ts';
import { ROUTE } from '../script/program.ts';
import type { EventState, Run, TriggerFiring } from './state.ts';
import type { Story } from './story.ts';
import { HOLDING } from './triggers.ts';

/** Whether it goes round for as long as its page lasts. */
export function isStanding({ trigger }: Pick<TriggerFiring, 'trigger'>): boolean {
  return trigger === 'parallel' || trigger === ROUTE;
}

export function startRun(event: EventState, handler: number, occasion: TriggerFiring): Run {
  const run: Run = {
    handler,
    occasion,
    thread: idleThread(),
    hold: HOLDING.has(occasion.trigger) ? 'waits' : 'no',
    silentTicks: 0,
    speaks: false,
    travels: false,
    ended: false,
  };
  event.runs.push(run);
  return run;
}

export function takeHold({ state }: Story, run: Run, fighting: boolean): void {
  run.hold = 'holds';
  run.silentTicks = 0;
  state.hold = fighting ? 'fighting' : 'still';
}

/** The player gets the camera back with the hero. */
export function letGo({ state, battle }: Story, run: Run): void {
  if (run.hold === 'holds') {
    state.hold = 'none';
    battle.state.camera.held = undefined;
  }
  run.hold = 'no';
}

/** A run that is ended in its own turn goes on until it next waits. */
export function endRun(story: Story, run: Run): void {
  run.ended = true;
  letGo(story, run);
}
