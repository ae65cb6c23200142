// Handles run-time errors in scripts. An error stops only the script that caused it, and is reported with its
// location.

import { callNow, resetBudget } from '../script/machine.ts';
import { locateMessage } from '../script/source.ts';
import { ScriptError, type Value } from '../script/values.ts';
import type { EventState, TriggerFiring } from './state.ts';
import { switchToEvent, type Story } from './story.ts';

/** Reports a ScriptError as an `error` cue. Any other exception is rethrown. */
export function reportScriptError(story: Story, event: EventState, thrown: unknown): void {
  if (!(thrown instanceof ScriptError)) throw thrown;
  const trace = thrown.trace.map(({ routine, line }) => ({ ...story.program.routines[routine]!, line }));
  const object = story.data.levels.get(event.map)?.scripted.get(event.kind);
  // Authors cannot edit the library, so its errors are reported at the line or object that called it.
  const gameFrame = trace.find(({ source }) => !source.library);
  if (gameFrame === undefined && object !== undefined) {
    const { file, line, label } = object;
    return story.cue({ type: 'error', file, line, message: `${label}: ${thrown.message}` });
  }
  const frame = gameFrame ?? trace[0]!;
  const objectNote =
    object && frame.source.label === '' ? ` It was running for ${object.label} of ${event.map}.` : '';
  story.cue({ type: 'error', ...locateMessage(frame, thrown.message + objectNote) });
}

/**
 * Evaluates one of an event's conditions, settings or initial values. It is safe to call while another
 * event's thread is running. Returns undefined if the routine fails, or has failed before.
 */
export function evaluateRoutine(
  story: Story,
  event: EventState,
  routine: number,
  firing: TriggerFiring,
): Value | undefined {
  if (event.failed.includes(routine)) return undefined;
  const { event: previousEvent, firing: previousFiring, run } = story;
  switchToEvent(story, event, firing);
  // When called from a thread, the routine uses that thread's budget.
  if (run === undefined) resetBudget(story);
  try {
    return callNow(story, routine);
  } catch (thrown) {
    // If the calling thread has used up its budget, the error belongs to that thread and not to this routine.
    if (run !== undefined && story.budget < 0) throw thrown;
    event.failed.push(routine);
    reportScriptError(story, event, thrown);
    return undefined;
  } finally {
    switchToEvent(story, previousEvent, previousFiring);
  }
}
