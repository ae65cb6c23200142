// Runs a common event for a test, as a handler of the hero. So it can wait, speak and transfer as any handler can.

import { fileSource } from '../content/scripts/scripts.ts';
import { startRun } from '../events/handler-runs.ts';
import type { HandlerRun } from '../events/state.ts';
import type { Story } from '../events/story.ts';
import { advanceRun } from '../events/threads.ts';
import { createFiring } from '../events/triggers.ts';
import { emit } from '../script/compile/emit.ts';
import { openRoutine, type CommonEvent, type Compilation } from '../script/compile/scope.ts';
import { startThread } from '../script/machine.ts';
import { EVERY_PAGE, type Machine } from '../script/program.ts';
import type { Value } from '../script/values.ts';
import { HERO_ID } from '../world/actor.ts';

/** The trigger of those handlers. Scripts cannot name it. */
const CALL_TRIGGER = 'testCall';
const START = { line: 1, column: 1 };

/** The result of each run whose common event has returned. */
const RESULTS = new WeakMap<HandlerRun, Value>();
/** The index, among the hero's handlers, of the one that calls each common event. */
const HANDLERS = new WeakMap<CommonEvent, number>();

/** Adds a handler that passes its own locals to a common event, and records the result, which a thread would drop. */
function addHandler(compilation: Compilation, common: CommonEvent): number {
  const { scripts, heroScript, routines } = compilation.program;
  const source = fileSource('test', '');
  const { scope, index } = openRoutine({
    compilation,
    source,
    within: '',
    namedObjects: new Map(),
    members: new Map(),
  });
  const slot = common.parameters().length;
  scope.routine.localCount = slot + 1;
  scope.routine.effects = routines[common.routine]!.effects;
  const args = common.parameters().map((_, n) => (machine: Machine) => machine.locals[n]!);
  emit(scope, 'call', START, { callee: common.routine, args, slot });
  emit(scope, 'return', START, {
    value(machine) {
      RESULTS.set((machine as Story).run!, machine.locals[slot]!);
      return null;
    },
  });
  const hero = scripts[heroScript]!;
  const handler = { trigger: CALL_TRIGGER, argument: undefined, page: EVERY_PAGE, routine: index };
  scripts[heroScript] = { ...hero, handlers: [...hero.handlers, handler] };
  HANDLERS.set(common, hero.handlers.length);
  return hero.handlers.length;
}

/** Runs a common event until it ends or first waits. Later ticks run the rest. */
export function startCommon(
  story: Story,
  compilation: Compilation,
  common: CommonEvent,
  args: readonly Value[],
): HandlerRun {
  const { hero } = story.state;
  const handler = HANDLERS.get(common) ?? addHandler(compilation, common);
  const run = startRun(hero, handler, createFiring(CALL_TRIGGER, HERO_ID));
  startThread(story, run.thread, story.program.scripts[hero.script]!.handlers[handler]!.routine, args);
  advanceRun(story, hero, run);
  if (run.ended) hero.runs = hero.runs.filter((other) => other !== run);
  return run;
}

/** Returns undefined until the common event has returned, and null if it gives nothing back. */
export function resultOf(run: HandlerRun): Value | undefined {
  return RESULTS.get(run);
}
