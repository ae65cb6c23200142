// The scheduler. It runs the hero's threads first, then those of each event in ID order. An event's threads
// run in the order in which they started.

import { findEntity } from '../combat/battle.ts';
import { isAsleep } from '../combat/enemies/alertness.ts';
import { idleThread, placesOf, resume, startThread } from '../script/machine.ts';
import { ROUTE } from '../script/program.ts';
import { ScriptError } from '../script/values.ts';
import { FIGHTS } from '../script/vocabulary.ts';
import { TICKS_PER_SECOND } from '../world/units.ts';
import { reportFault } from './faults.ts';
import { noteBeginning } from './milestone.ts';
import { choosePages } from './pages.ts';
import { endRun, isStanding, letGo, startRun, takeHold } from './runs.ts';
import { holdsHero, stopsFighting, type EventState, type Run } from './state.ts';
import { scriptOf, turnTo, type Story } from './story.ts';
import { answers, isLive } from './triggers.ts';

/** The longest that a script may hold the hero without showing a message, so that it cannot hang the game. */
export const LONGEST_HOLD_MINUTES = 3;

function routineOf(story: Story, event: EventState, run: Run): number {
  return scriptOf(story, event).handlers[run.handler]!.routine;
}

function wantsHero({ hold }: Run): boolean {
  return hold !== 'no';
}

/**
 * Whether a background handler (`parallel`, `start` or a route) should skip this tick. That can happen while
 * combat is stopped, while an enemy sleeps or chases, and while the event is being talked to.
 */
function isPaused(story: Story, event: EventState, run: Run): boolean {
  const { trigger } = run.occasion;
  if (run.hold === 'holds' || run.speaks || run.travels || !(isStanding(run.occasion) || trigger === 'start'))
    return false;
  const { battle, state, program } = story;
  if (trigger !== ROUTE && !stopsFighting(state) && battle.arena.rooms.length === 0) return false;
  const enemy = battle.eventSpecs.get(event.kind)?.enemy;
  if (
    stopsFighting(state) &&
    (program.routines[routineOf(story, event, run)]!.effects & FIGHTS || (enemy && trigger !== 'start'))
  )
    return true;
  if (trigger === ROUTE && (event.away || event.runs.some(wantsHero))) return true;
  const entity = enemy && trigger !== 'start' ? findEntity(battle.state, event.id) : undefined;
  if (entity === undefined) return false;
  if (trigger !== ROUTE || entity.mind!.mode === 'calm' || enemy!.onSight === 'none')
    return isAsleep(battle, entity);
  // The enemy returns to its post after the chase, so its route restarts from the beginning.
  Object.assign(run.thread, idleThread());
  return true;
}

function watchHold(story: Story, run: Run): void {
  run.silentTicks = story.state.message ? 0 : run.silentTicks + 1;
  if (run.silentTicks <= LONGEST_HOLD_MINUTES * 60 * TICKS_PER_SECOND) return;
  const error = new ScriptError(
    `This has kept the hero waiting for ${LONGEST_HOLD_MINUTES} minutes. If that is meant, use "hold" again before then. Otherwise use "release".`,
  );
  error.trace.push(...placesOf(story.program, run.thread));
  throw error;
}

/** Runs one tick of a handler, starting its thread if necessary. */
function giveTurn(story: Story, event: EventState, run: Run): void {
  if (run.hold === 'waits') {
    if (holdsHero(story.state)) return;
    takeHold(story, run, false);
  }
  if (run.thread.frames.length === 0) {
    const routine = routineOf(story, event, run);
    noteBeginning(story, event, run, story.program.routines[routine]!.effects);
    startThread(story, run.thread, routine);
  }
  turnTo(story, event, run.occasion);
  story.run = run;
  try {
    if (!resume(story, run.thread)) {
      if (run.hold === 'holds') watchHold(story, run);
    } else if (isStanding(run.occasion) && !event.gone) {
      run.travels = false;
      run.before = undefined;
      letGo(story, run);
    } else {
      run.ended = true;
    }
  } catch (thrown) {
    reportFault(story, event, thrown);
    // The script may have failed between `fade_out` and `fade_in`, which would leave the screen covered.
    story.state.fade.amount = 0;
    run.ended = true;
  }
  if (run.ended) endRun(story, run);
  story.run = undefined;
}

/** Starts the handlers for an event's pending triggers, except those that are still running. */
function answerPending(story: Story, event: EventState): void {
  const { handlers } = scriptOf(story, event);
  for (const firing of event.pending.splice(0)) {
    handlers.forEach((handler, index) => {
      if (!isLive(event, handler) || !answers(event, handler, firing.trigger, firing.argument)) return;
      if (!event.runs.some((run) => run.handler === index && !run.ended))
        giveTurn(story, event, startRun(event, index, firing));
    });
  }
}

/** Updates one event's handlers. Those that are already running continue only if `resuming` is true. */
function serve(story: Story, event: EventState, resuming: boolean): void {
  const { runs } = event;
  let ended = false;
  for (let n = 0; n < runs.length; n++) {
    const run = runs[n]!;
    if (!run.ended && (resuming ? !isPaused(story, event, run) : run.hold === 'waits'))
      giveTurn(story, event, run);
    ended ||= run.ended;
  }
  if (event.pending.length > 0) answerPending(story, event);
  else if (!ended) return;
  event.runs = runs.filter((run) => !run.ended);
}

function serveAll(story: Story, resuming: boolean): void {
  const { state } = story;
  choosePages(story);
  serve(story, state.hero, resuming);
  // Events that are spawned during this loop wait for the next pass.
  for (let n = 0, count = state.events.length; n < count; n++) serve(story, state.events[n]!, resuming);
}

/** The first pass of a tick, in which every thread continues. */
export function runThreads(story: Story): void {
  story.presses = [];
  serveAll(story, true);
  // If no thread collected the answer, the thread that showed the message has ended.
  if (story.state.message?.answer !== undefined) story.state.message = undefined;
}

function isFinished({ gone, runs, pending }: EventState): boolean {
  return gone && runs.length + pending.length === 0;
}

/** The second pass of a tick. It handles the triggers fired since the first pass, and runs no thread twice. */
export function answerOccasions(story: Story): void {
  const { state } = story;
  serveAll(story, false);
  if (state.events.some(isFinished)) state.events = state.events.filter((event) => !isFinished(event));
}
