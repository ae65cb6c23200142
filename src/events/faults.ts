// A script that goes wrong in play stops alone, and says where.

import { callNow, refill } from '../script/machine.ts';
import { locate } from '../script/source.ts';
import { ScriptError, type Value } from '../script/values.ts';
import type { EventState, TriggerFiring } from './state.ts';
import { turnTo, type Story } from './story.ts';

/** Anything but a script's own error is thrown on. */
export function reportFault(story: Story, event: EventState, thrown: unknown): void {
  if (!(thrown instanceof ScriptError)) throw thrown;
  const places = thrown.trace.map(({ routine, line }) => ({ ...story.program.routines[routine]!, line }));
  const object = story.data.levels.get(event.map)?.scripted.get(event.kind);
  // An author cannot mend the library, so its errors are laid at the line or the object that called on it.
  const own = places.find(({ source }) => !source.library);
  if (own === undefined && object !== undefined) {
    const { file, line, label } = object;
    return story.cue({ type: 'error', file, line, message: `${label}: ${thrown.message}` });
  }
  const place = own ?? places[0]!;
  const whose =
    object && place.source.label === '' ? ` It was running for ${object.label} of ${event.map}.` : '';
  story.cue({ type: 'error', ...locate(place, thrown.message + whose) });
}

/** Works out one of an event's conditions, settings or first values, even in the middle of another's thread. */
export function evaluate(
  story: Story,
  event: EventState,
  routine: number,
  occasion: TriggerFiring,
): Value | undefined {
  if (event.failed.includes(routine)) return undefined;
  const { event: before, occasion: answering, run } = story;
  turnTo(story, event, occasion);
  // Inside a thread it spends that thread's budget.
  if (run === undefined) refill(story);
  try {
    return callNow(story, routine);
  } catch (thrown) {
    if (run !== undefined && story.budget < 0) throw thrown;
    event.failed.push(routine);
    reportFault(story, event, thrown);
    return undefined;
  } finally {
    turnTo(story, before, answering);
  }
}
