// The scheduler. It runs the hero's threads first, then those of each event in ID order. An event's threads
// run in the order in which they started.

import { findEntity } from '../combat/battle.ts';
import { isAsleep } from '../combat/enemies/alertness.ts';
import { createIdleThread, resumeThread, stackTraceOf, startThread } from '../script/machine.ts';
import { ROUTE } from '../script/program.ts';
import { ScriptError } from '../script/values.ts';
import { ATTACKS } from '../script/vocabulary.ts';
import { TICKS_PER_SECOND } from '../world/units.ts';
import { breakChain, isHeldWithinChain } from './chains.ts';
import { endRun, holdHero, isRepeating, releaseHero, startRun } from './handler-runs.ts';
import { isPauseMenuOpen, isPauseMenuRun } from './menus/pause-menu.ts';
import { updateActivePages } from './pages.ts';
import { findCompanion } from './party/queries.ts';
import { recordResumePoint } from './resume-point.ts';
import { reportScriptError } from './script-errors.ts';
import { isCombatStopped, isHeroHeld, type EventState, type HandlerRun } from './state.ts';
import { scriptOf, switchToEvent, type Story } from './story.ts';
import { handlerMatches, isHandlerActive } from './triggers.ts';

/** The longest that a script may hold the hero without showing a message, so that it cannot hang the game. */
export const MAX_HOLD_MINUTES = 3;

// A run's `occasion` is the trigger firing that started it.

function routineOf(story: Story, event: EventState, run: HandlerRun): number {
  return scriptOf(story, event).handlers[run.handler]!.routine;
}

function holdsOrAwaitsHero({ hold }: HandlerRun): boolean {
  return hold !== 'no';
}

/**
 * Whether a background handler (`parallel`, `start` or a route) should skip this tick. That can happen while
 * combat is stopped, while an enemy sleeps or chases, and while the event is being talked to. The game's own
 * pause menu stops every other handler too, except those that it waits for.
 */
function isPaused(story: Story, event: EventState, run: HandlerRun): boolean {
  const { trigger } = run.occasion;
  // A run never pauses while it holds the hero, shows a message (`speaks`) or has transferred (`travels`).
  if (run.hold === 'holds' || run.speaks) return false;
  if (story.state.hold !== 'none' && isPauseMenuOpen(story)) return !run.isCalled;
  if (run.travels || !(isRepeating(run.occasion) || trigger === 'start')) return false;
  const { battle, state, program } = story;
  // Enemies sleep only on maps with rooms, so in this case nothing below can apply.
  if (trigger !== ROUTE && !isCombatStopped(state) && battle.arena.rooms.length === 0) return false;
  const enemy = battle.eventSpecs.get(event.kind)?.enemy;
  if (
    isCombatStopped(state) &&
    (program.routines[routineOf(story, event, run)]!.effects & ATTACKS || (enemy && trigger !== 'start'))
  )
    return true;
  // `away` is set while the event's entity is off the map.
  if (
    trigger === ROUTE &&
    (event.away || event.runs.some(holdsOrAwaitsHero) || findCompanion(story, event.id))
  )
    return true;
  const entity = enemy && trigger !== 'start' ? findEntity(battle.state, event.id) : undefined;
  if (entity === undefined) return false;
  // `mind` is the enemy's AI state. Unless a chase has interrupted its route, only sleep pauses the handler.
  if (trigger !== ROUTE || entity.mind!.mode === 'calm' || enemy!.onSight === 'none')
    return isAsleep(battle, entity);
  // The enemy returns to its post after the chase, so its route restarts from the beginning.
  Object.assign(run.thread, createIdleThread());
  return true;
}

function checkHoldTimeout(story: Story, run: HandlerRun): void {
  run.silentTicks = story.state.message ? 0 : run.silentTicks + 1;
  if (run.silentTicks <= MAX_HOLD_MINUTES * 60 * TICKS_PER_SECOND) return;
  const error = new ScriptError(
    `This has kept the hero waiting for ${MAX_HOLD_MINUTES} minutes. If that is meant, use "hold" again before then. Otherwise use "release".`,
  );
  error.trace.push(...stackTraceOf(story.program, run.thread));
  throw error;
}

/** Runs one tick of a handler, starting its thread if necessary. */
export function advanceRun(story: Story, event: EventState, run: HandlerRun): void {
  if (run.hold === 'waits') {
    if (isHeroHeld(story.state)) return run.chain && !isHeldWithinChain(story) ? breakChain(run) : undefined;
    holdHero(story, run, false);
  }
  if (run.thread.frames.length === 0) {
    const routine = routineOf(story, event, run);
    recordResumePoint(story, event, run, story.program.routines[routine]!.effects);
    startThread(story, run.thread, routine);
  }
  switchToEvent(story, event, run.occasion);
  story.run = run;
  try {
    if (!resumeThread(story, run.thread)) {
      // Waiting for a transfer is no pause.
      if (story.state.transfer === undefined) breakChain(run);
      if (run.hold === 'holds') checkHoldTimeout(story, run);
    } else if (isRepeating(run.occasion) && !event.gone) {
      // The handler will start again, so its transfer flag and its resume point (`before`) are cleared.
      if (!run.travels) breakChain(run);
      run.travels = false;
      run.before = undefined;
      releaseHero(story, run);
    } else {
      run.ended = true;
    }
  } catch (thrown) {
    reportScriptError(story, event, thrown);
    // The script may have failed between `fade_out` and `fade_in`, which would leave the screen covered.
    story.state.fade.amount = 0;
    run.ended = true;
  }
  if (run.ended) endRun(story, run);
  story.run = undefined;
}

/** The pause menu keeps the hero whatever its script does, and has no time limit, since the player can close it. */
function advancePauseMenu(story: Story, event: EventState, run: HandlerRun): void {
  advanceRun(story, event, run);
  if (!run.ended) holdHero(story, run, false);
}

/** Lends the hero to a handler that `use_item` waits for, so that its `hold` does not wait for its caller. */
function advanceCalledRun(story: Story, event: EventState, run: HandlerRun): void {
  const { state } = story;
  const runs = [state.hero, ...state.events].flatMap((other) => other.runs);
  const isLent = runs.some((other) => other !== run && other.hold === 'holds');
  const { hold } = state;
  if (isLent && run.hold !== 'holds') state.hold = 'none';
  advanceRun(story, event, run);
  if (isLent) state.hold = hold;
  // Its caller waits only for as long as it shows a message, holds the hero or changes the map.
  run.isCalled = run.speaks || run.hold === 'holds' || state.transfer !== undefined;
}

function continueRun(story: Story, event: EventState, run: HandlerRun): void {
  if (run.isCalled) advanceCalledRun(story, event, run);
  else if (isPauseMenuRun(run)) advancePauseMenu(story, event, run);
  else advanceRun(story, event, run);
}

/** Starts the handlers for an event's pending triggers, except those that are still running. */
function startPendingHandlers(story: Story, event: EventState): void {
  const { handlers } = scriptOf(story, event);
  for (const firing of event.pending.splice(0)) {
    handlers.forEach((handler, index) => {
      if (
        !isHandlerActive(event, handler) ||
        !handlerMatches(event, handler, firing.trigger, firing.argument)
      )
        return;
      if (!event.runs.some((run) => run.handler === index && !run.ended))
        advanceRun(story, event, startRun(event, index, firing));
    });
  }
}

/** Updates one event's handlers. Those that are already running continue only if `resuming` is true. */
function updateEventRuns(story: Story, event: EventState, resuming: boolean): void {
  const { runs } = event;
  let ended = false;
  for (let n = 0; n < runs.length; n++) {
    const run = runs[n]!;
    if (!run.ended && (resuming ? !isPaused(story, event, run) : run.hold === 'waits'))
      continueRun(story, event, run);
    ended ||= run.ended;
  }
  if (event.pending.length > 0) startPendingHandlers(story, event);
  else if (!ended) return;
  event.runs = runs.filter((run) => !run.ended);
}

function updateAllRuns(story: Story, resuming: boolean): void {
  const { state } = story;
  updateActivePages(story);
  updateEventRuns(story, state.hero, resuming);
  // Events that are spawned during this loop wait for the next pass.
  for (let n = 0, count = state.events.length; n < count; n++)
    updateEventRuns(story, state.events[n]!, resuming);
}

/** The first pass of a tick, in which every thread continues. */
export function runThreads(story: Story): void {
  story.blockedSteps = [];
  story.editedTiles = undefined;
  updateAllRuns(story, true);
  // If no thread collected the answer, the thread that showed the message has ended.
  if (story.state.message?.answer !== undefined) story.state.message = undefined;
}

function isFinished({ gone, runs, pending }: EventState): boolean {
  return gone && runs.length + pending.length === 0;
}

/** The second pass of a tick. It handles the triggers fired since the first pass, and runs no thread twice. */
export function handlePendingTriggers(story: Story): void {
  const { state } = story;
  updateAllRuns(story, false);
  if (state.events.some(isFinished)) state.events = state.events.filter((event) => !isFinished(event));
}
