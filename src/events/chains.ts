// Stops signals and transfers that set each other off for ever. Each one that is made without waiting carries the
// chain of those that led to it. A link that is already in its chain completes a lap of a loop.

import { stackTraceOf } from '../script/machine.ts';
import { ScriptError } from '../script/values.ts';
import { ATTACKS, DECIDES, USES_RANDOM } from '../script/vocabulary.ts';
import { reportScriptError } from './script-errors.ts';
import type { Chain, ChainLink, HandlerRun } from './state.ts';
import { hasTrait, scriptOf, type Story } from './story.ts';
import { CAN_CHANGE_PAGE } from './traits.ts';

/** The limit for a loop that has no condition, and so no way to end. */
const MAX_BLIND_LAPS = 10;
const MAX_LAPS = 1000;
/** An error message lists no more of a loop's links than this. */
const MAX_NAMED_LINKS = 6;

/** Whether the running handler may act differently next time: it tests a condition, is random, or may defeat an event. */
function mayEnd(story: Story): boolean {
  const { event, program } = story;
  const { routine } = scriptOf(story, event).handlers[story.run!.handler]!;
  return (
    (program.routines[routine]!.effects & (DECIDES | USES_RANDOM | ATTACKS)) !== 0 ||
    hasTrait(story, event, CAN_CHANGE_PAGE)
  );
}

function loopError(loop: readonly ChainLink[], limit: number): ScriptError {
  const names = loop.slice(0, MAX_NAMED_LINKS).map(({ command, target }) => `${command} "${target}"`);
  const path = [...names, ...(loop.length > names.length ? ['…'] : []), names[0]].join(' → ');
  return new ScriptError(
    `This is a loop that has gone round ${limit} times without a pause, which is the limit: ${path}. Give it a way to end, or put a "wait" in it.`,
  );
}

/**
 * Returns the running handler's chain with one more link, or throws a ScriptError if that is a lap too many.
 * Two links are the same if they have the same `target` and `origin`.
 */
export function extendChain(
  story: Story,
  command: ChainLink['command'],
  target: string,
  origin: string,
): Chain {
  const { thread, chain: { links = [], laps = 0 } = {} } = story.run!;
  const link = { command, target, origin, mayEnd: mayEnd(story) };
  const start = links.findIndex((other) => other.origin === origin && other.target === target);
  if (start < 0) return { links: [...links, link], laps };
  const loop = [link, ...links.slice(start + 1)];
  const limit = loop.some((other) => other.mayEnd) ? MAX_LAPS : MAX_BLIND_LAPS;
  if (laps >= limit && (limit === MAX_BLIND_LAPS || loop.some((other) => other.command === 'transfer')))
    throw loopError(loop, limit);
  // A loop of signals that can end does not keep the player from playing, so it is reported once and goes on.
  if (laps === limit) {
    const error = loopError(loop, limit);
    error.trace.push(...stackTraceOf(story.program, thread));
    reportScriptError(story, story.event, error);
  }
  return { links: links.slice(0, start + 1), laps: laps + 1 };
}

/** A script that waits, or that looks at the player's buttons, is not part of a runaway loop. */
export function breakChain(run: HandlerRun | undefined): void {
  if (run?.chain) run.chain = undefined;
}

function allRuns({ state }: Story): HandlerRun[] {
  return [state.hero, ...state.events].flatMap(({ runs }) => runs);
}

/** Whether the hero is held only by a script that has not waited yet, such as one that has just transferred. */
export function isHeldWithinChain(story: Story): boolean {
  return (
    story.state.message === undefined && allRuns(story).some(({ hold, chain }) => hold === 'holds' && chain)
  );
}

/** Hands the chain of the script that transferred to the new map's handlers, and to any that are in step with it. */
export function passChainToNewMap(story: Story): void {
  const runs = allRuns(story);
  const [chain] = runs.flatMap((run) => (run.travels && run.chain) || []).toSorted((a, b) => b.laps - a.laps);
  if (chain === undefined) return;
  for (const run of runs) if (run.chain || run.thread.frames.length === 0) run.chain = chain;
  for (const event of [story.state.hero, ...story.state.events])
    event.pending = event.pending.map((firing) => ({ ...firing, chain }));
}
