// The interpreter. It runs a thread until the thread waits, ends, or exceeds its instruction budget or call
// depth.

import { WAIT, type CallFrame, type Machine, type Program, type Step, type Thread } from './program.ts';
import { ScriptError, type Value } from './values.ts';

/** The maximum number of instructions that one thread may run in one tick. */
export const BUDGET = 1_000_000;
export const DEEPEST_CALLS = 200;
/** The instructions that each branch of a `together` costs per tick. This limits the number of branches. */
const BRANCH_COST = 200;
const NO_ARGUMENTS: readonly Value[] = [];

export function createMachine(program: Program, globals: Value[] = []): Machine {
  const banks = { globals, properties: [], vars: [], temps: [], locals: [] };
  return { program, ...banks, memo: [], budget: BUDGET, depth: 0, loop: undefined, spare: undefined };
}

/** Reuses the frame that ended last, because a `parallel` handler restarts in every tick. */
function frameOf(machine: Machine, routine: number, args: readonly Value[]): CallFrame {
  const frame = machine.spare ?? { routine, pc: 0, locals: [] };
  const { locals } = frame;
  const { localCount } = machine.program.routines[routine]!;
  machine.spare = undefined;
  frame.routine = routine;
  frame.pc = 0;
  if (locals.length > localCount) locals.length = localCount;
  for (let n = 0; n < localCount; n++) locals[n] = n < args.length ? args[n]! : null;
  return frame;
}

export function idleThread(): Thread {
  return { frames: [], waiting: undefined, branches: undefined };
}

/** Starts a routine on an idle thread: one that has not started yet, or has ended. */
export function startThread(machine: Machine, thread: Thread, routine: number): Thread {
  thread.frames.push(frameOf(machine, routine, NO_ARGUMENTS));
  return thread;
}

function descend(machine: Machine, levels: number): void {
  machine.depth += levels;
  if (machine.depth <= DEEPEST_CALLS) return;
  throw new ScriptError(
    `Common events have called each other more than ${DEEPEST_CALLS} deep. One that calls itself needs an "if" that stops it.`,
  );
}

function overBudget({ loop }: Machine): ScriptError {
  const error = new ScriptError(
    loop
      ? 'This loop goes on and on without a pause. Give it a way to end, or put "wait 1" inside it.'
      : 'This script does too much in one tick. Put a "wait 1" in it.',
  );
  if (loop) error.trace.push({ routine: loop.routine, line: loop.line });
  return error;
}

/** Remembers the outermost loop that is repeating, so that a budget error can point to it. */
function noteLoop(machine: Machine, { routine }: CallFrame, { line, to: { pc } }: Step): void {
  const { loop, depth } = machine;
  if (loop === undefined || depth < loop.depth || (depth === loop.depth && pc < loop.pc))
    machine.loop = { routine, line, depth, pc };
}

function argumentsOf(machine: Machine, { args }: Step): Value[] {
  return args.map((evaluate) => evaluate(machine));
}

/** Runs one tick of a command that can wait. Returns whether the command has finished. */
function awaitCommand(machine: Machine, thread: Thread, frame: CallFrame, step: Step): boolean {
  const waiting = (thread.waiting ??= { args: argumentsOf(machine, step), memo: [] });
  machine.memo = waiting.memo;
  const result = step.native!.run(machine, ...waiting.args);
  if (result === WAIT) return false;
  thread.waiting = undefined;
  frame.locals[step.slot] = result ?? null;
  return true;
}

/** Runs one tick of each branch of a `together`. Returns whether every branch has ended. */
function awaitBranches(
  machine: Machine,
  thread: Thread,
  { routine, locals }: CallFrame,
  step: Step,
): boolean {
  const branches =
    thread.branches ??
    step.branches.map(({ pc }) => ({
      frames: [{ routine, pc, locals: [...locals] }],
      waiting: undefined,
      branches: undefined,
    }));
  const running = branches.filter((branch) => {
    machine.budget -= BRANCH_COST;
    return advance(machine, branch, 1) === WAIT;
  });
  machine.locals = locals;
  thread.branches = running.length > 0 ? running : undefined;
  return running.length === 0;
}

function isPast(locals: readonly number[], { slot, lastSlot, strideSlot }: Step): boolean {
  const stride = locals[strideSlot]!;
  if (stride === 0) throw new ScriptError('This loop counts by 0, so it would never end.');
  return stride > 0 ? locals[slot]! > locals[lastSlot]! : locals[slot]! < locals[lastSlot]!;
}

/** The main loop. Returns the thread's result, or WAIT if the thread must continue in a later tick. */
function runSteps(machine: Machine, thread: Thread): Value | typeof WAIT {
  const { routines } = machine.program;
  const { frames } = thread;
  let frame = frames[frames.length - 1]!;
  let { steps } = routines[frame.routine]!;
  machine.locals = frame.locals;
  for (;;) {
    const step = steps[frame.pc]!;
    if ((machine.budget -= step.cost) < 0) throw overBudget(machine);
    switch (step.op) {
      case 'do':
        step.value(machine);
        frame.pc += 1;
        continue;
      case 'set':
        frame.locals[step.slot] = step.value(machine);
        frame.pc += 1;
        continue;
      case 'past':
        frame.pc = isPast(frame.locals as number[], step) ? step.to.pc : frame.pc + 1;
        continue;
      case 'count':
        (frame.locals as number[])[step.slot]! += frame.locals[step.strideSlot] as number;
        frame.pc += 1;
        continue;
      case 'unless':
        frame.pc = step.value(machine) === true ? frame.pc + 1 : step.to.pc;
        continue;
      case 'jump':
        if (machine.budget < BUDGET / 2 && step.to.pc <= frame.pc) noteLoop(machine, frame, step);
        frame.pc = step.to.pc;
        continue;
      case 'yield':
        frame.pc = step.to.pc;
        return WAIT;
      case 'await':
        if (!awaitCommand(machine, thread, frame, step)) return WAIT;
        frame.pc += 1;
        continue;
      case 'together':
        if (!awaitBranches(machine, thread, frame, step)) return WAIT;
        frame.pc = step.to.pc;
        continue;
      case 'call': {
        const args = argumentsOf(machine, step);
        descend(machine, 1);
        frames.push((frame = frameOf(machine, step.callee, args)));
        break;
      }
      case 'return': {
        const result = step.value(machine);
        machine.spare = frames.pop();
        if (frames.length === 0) return result;
        machine.depth -= 1;
        frame = frames[frames.length - 1]!;
        const { slot } = routines[frame.routine]!.steps[frame.pc++]!;
        frame.locals[slot] = result;
      }
    }
    ({ steps } = routines[frame.routine]!);
    machine.locals = frame.locals;
  }
}

/**
 * Runs a thread, which may be nested in another, and adds its stack trace to any script error. `extraDepth`
 * is 1 for a nested thread, so that nesting counts towards the maximum call depth.
 */
function advance(machine: Machine, thread: Thread, extraDepth: number): Value | typeof WAIT {
  const { depth, locals } = machine;
  descend(machine, thread.frames.length - 1 + extraDepth);
  try {
    return runSteps(machine, thread);
  } catch (thrown) {
    if (thrown instanceof ScriptError) {
      for (const entry of placesOf(machine.program, thread)) thrown.trace.push(entry);
    }
    throw thrown;
  } finally {
    machine.depth = depth;
    machine.locals = locals;
  }
}

/** Returns the current line of each routine on a thread's stack, innermost first. */
export function placesOf({ routines }: Program, { frames }: Thread): ScriptError['trace'] {
  return frames
    .toReversed()
    .map(({ routine, pc }) => ({ routine, line: routines[routine]!.steps[pc]!.line }));
}

/** Runs a routine that cannot wait, and returns its result. It may be called while a thread is running. */
export function callNow(machine: Machine, routine: number): Value {
  const result = advance(machine, startThread(machine, idleThread(), routine), 1);
  return result === WAIT ? null : result;
}

/** Runs a thread for one tick with a full budget. Returns whether it has ended. May throw a ScriptError. */
export function resume(machine: Machine, thread: Thread): boolean {
  refill(machine);
  return advance(machine, thread, 0) !== WAIT;
}

export function refill(machine: Machine): void {
  machine.budget = BUDGET;
  machine.loop = undefined;
}
