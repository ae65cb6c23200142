// The interpreter. It runs a thread until the thread waits, ends, or exceeds its instruction budget or call
// depth.

import {
  compiledRoutine,
  WAIT,
  type CallFrame,
  type Machine,
  type Program,
  type RepeatingLoop,
  type Step,
  type Thread,
} from './program.ts';
import { ScriptError, type Value } from './values.ts';

/** The maximum number of instructions that one thread may run in one tick. */
export const INSTRUCTION_BUDGET = 1_000_000;
/** The maximum while the thread is busy with a loop that has a count or a list, and so is sure to end. */
export const COUNTED_LOOP_BUDGET = 10 * INSTRUCTION_BUDGET;
export const MAX_CALL_DEPTH = 200;
/** The instructions that each branch of a `together` costs per tick. This limits the number of branches. */
const BRANCH_COST = 200;
const NO_ARGUMENTS: readonly Value[] = [];

export function createMachine(
  program: Program,
  { globals, cells }: Pick<Machine, 'globals' | 'cells'>,
): Machine {
  const banks = { globals, properties: [], vars: [], temps: [], locals: [] };
  return {
    program,
    cells,
    ...banks,
    memo: [],
    budget: INSTRUCTION_BUDGET,
    granted: INSTRUCTION_BUDGET,
    depth: 0,
    suspectLoop: undefined,
    spareFrame: undefined,
  };
}

/** Reuses the frame that ended last, because a `parallel` handler restarts in every tick. */
function allocateFrame(machine: Machine, routine: number, args: readonly Value[]): CallFrame {
  const frame = machine.spareFrame ?? { routine, pc: 0, locals: [] };
  const { locals } = frame;
  const { localCount } = compiledRoutine(machine.program, routine);
  machine.spareFrame = undefined;
  frame.routine = routine;
  frame.pc = 0;
  if (locals.length > localCount) locals.length = localCount;
  for (let n = 0; n < localCount; n++) locals[n] = n < args.length ? args[n]! : null;
  return frame;
}

export function createIdleThread(): Thread {
  return { frames: [], waiting: undefined, branches: undefined };
}

/** Starts a routine on an idle thread: one that has not started yet, or has ended. */
export function startThread(machine: Machine, thread: Thread, routine: number, args = NO_ARGUMENTS): Thread {
  thread.frames.push(allocateFrame(machine, routine, args));
  return thread;
}

function addCallDepth(machine: Machine, levels: number): void {
  machine.depth += levels;
  if (machine.depth <= MAX_CALL_DEPTH) return;
  throw new ScriptError(
    `Common events have called each other more than ${MAX_CALL_DEPTH} deep. One that calls itself needs an "if" that stops it.`,
  );
}

function budgetError({ suspectLoop, granted }: Machine): ScriptError {
  const spent = `It has used up the ${granted.toLocaleString('en')} instructions that it may run in one tick.`;
  const error = new ScriptError(
    suspectLoop === undefined
      ? `This script does too much in one tick. ${spent} Put a "wait 1" in it.`
      : suspectLoop.isCounted
        ? `This loop does too much in one tick. ${spent} Put "wait 1" inside it, to spread the work over several ticks.`
        : `This loop goes on and on without a pause. ${spent} Give it a way to end, or put "wait 1" inside it.`,
  );
  if (suspectLoop) error.trace.push({ routine: suspectLoop.routine, line: suspectLoop.line });
  return error;
}

/** Called when the budget runs out. Only a loop that is sure to end gets more. */
function extendBudget(machine: Machine): void {
  if (!machine.suspectLoop?.isCounted || machine.granted >= COUNTED_LOOP_BUDGET) throw budgetError(machine);
  machine.granted += INSTRUCTION_BUDGET;
  machine.budget += INSTRUCTION_BUDGET;
  machine.suspectLoop = undefined;
}

/** Whether a thread that has reached this step, at the loop's own depth, is still inside the loop. */
function isInside({ routine, firstPc, lastPc }: RepeatingLoop, frame: CallFrame): boolean {
  return frame.routine === routine && frame.pc >= firstPc && frame.pc <= lastPc;
}

/** Remembers the outermost loop that is repeating, so that a budget error can point to it. */
function recordSuspectLoop(machine: Machine, thread: Thread, { line, isCounted, to }: Step): void {
  const { suspectLoop, depth } = machine;
  const frame = thread.frames.at(-1)!;
  if (suspectLoop && depth >= suspectLoop.depth) {
    // The loop's frame is not on this stack if it is in the thread that started this `together` branch.
    const outerFrame = thread.frames[thread.frames.length - 1 - (depth - suspectLoop.depth)];
    if (outerFrame === undefined || isInside(suspectLoop, outerFrame)) return;
  }
  const { routine, pc } = frame;
  machine.suspectLoop = { routine, line, depth, firstPc: to.pc, lastPc: pc, isCounted };
}

function evaluateArguments(machine: Machine, { args }: Step): Value[] {
  return args.map((evaluate) => evaluate(machine));
}

/** Runs one tick of a command that can wait. Returns whether the command has finished. */
function awaitCommand(machine: Machine, thread: Thread, frame: CallFrame, step: Step): boolean {
  const waiting = (thread.waiting ??= { args: evaluateArguments(machine, step), memo: [] });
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

function isLoopFinished(locals: readonly number[], { slot, lastSlot, strideSlot }: Step): boolean {
  const stride = locals[strideSlot]!;
  if (stride === 0) throw new ScriptError('This loop counts by 0, so it would never end.');
  return stride > 0 ? locals[slot]! > locals[lastSlot]! : locals[slot]! < locals[lastSlot]!;
}

/** The main loop. Returns the thread's result, or WAIT if the thread must continue in a later tick. */
function runSteps(machine: Machine, thread: Thread): Value | typeof WAIT {
  const { program } = machine;
  const { frames } = thread;
  let frame = frames[frames.length - 1]!;
  let { steps } = compiledRoutine(program, frame.routine);
  machine.locals = frame.locals;
  for (;;) {
    const step = steps[frame.pc]!;
    if ((machine.budget -= step.cost) < 0) extendBudget(machine);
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
        frame.pc = isLoopFinished(frame.locals as number[], step) ? step.to.pc : frame.pc + 1;
        continue;
      case 'count':
        (frame.locals as number[])[step.slot]! += frame.locals[step.strideSlot] as number;
        frame.pc += 1;
        continue;
      case 'unless':
        frame.pc = step.value(machine) === true ? frame.pc + 1 : step.to.pc;
        continue;
      case 'jump':
        if (machine.budget < INSTRUCTION_BUDGET / 2 && step.to.pc <= frame.pc)
          recordSuspectLoop(machine, thread, step);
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
        const args = evaluateArguments(machine, step);
        addCallDepth(machine, 1);
        frames.push((frame = allocateFrame(machine, step.callee, args)));
        break;
      }
      case 'return': {
        const result = step.value(machine);
        machine.spareFrame = frames.pop();
        if (frames.length === 0) return result;
        machine.depth -= 1;
        frame = frames[frames.length - 1]!;
        // The caller is still at its `call` step, which says where the result goes.
        const { slot } = compiledRoutine(program, frame.routine).steps[frame.pc++]!;
        frame.locals[slot] = result;
      }
    }
    ({ steps } = program.routines[frame.routine]!);
    machine.locals = frame.locals;
  }
}

/**
 * Runs a thread, which may be nested in another, and adds its stack trace to any script error. `extraDepth`
 * is 1 for a nested thread, so that nesting counts towards the maximum call depth.
 */
function advance(machine: Machine, thread: Thread, extraDepth: number): Value | typeof WAIT {
  const { depth, locals } = machine;
  addCallDepth(machine, thread.frames.length - 1 + extraDepth);
  try {
    return runSteps(machine, thread);
  } catch (thrown) {
    if (thrown instanceof ScriptError) {
      for (const entry of stackTraceOf(machine.program, thread)) thrown.trace.push(entry);
    }
    throw thrown;
  } finally {
    machine.depth = depth;
    machine.locals = locals;
  }
}

/** Returns the current line of each routine on a thread's stack, innermost first. */
export function stackTraceOf(program: Program, { frames }: Thread): ScriptError['trace'] {
  return frames
    .toReversed()
    .map(({ routine, pc }) => ({ routine, line: compiledRoutine(program, routine).steps[pc]!.line }));
}

/** Runs a routine that cannot wait, and returns its result. It may be called while a thread is running. */
export function callNow(machine: Machine, routine: number, args = NO_ARGUMENTS): Value {
  const result = advance(machine, startThread(machine, createIdleThread(), routine, args), 1);
  return result === WAIT ? null : result;
}

/** Runs a thread for one tick with a full budget. Returns whether it has ended. May throw a ScriptError. */
export function resumeThread(machine: Machine, thread: Thread): boolean {
  resetBudget(machine);
  return advance(machine, thread, 0) !== WAIT;
}

export function resetBudget(machine: Machine): void {
  machine.budget = machine.granted = INSTRUCTION_BUDGET;
  machine.suspectLoop = undefined;
}
