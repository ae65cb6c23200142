// Turns checked terms into steps. An expression becomes a tree of small functions, never source code.

import { callNow } from './machine.ts';
import { operate } from './operators.ts';
import type { Bank, Evaluate, Label, Step } from './program.ts';
import { report, type Scope } from './scope.ts';
import type { At } from './source.ts';
import { partsOf, UNKNOWN, type Term } from './terms.ts';
import { createText } from './text.ts';
import type { Value } from './values.ts';
import { CHANGES, WAITS, type Native } from './vocabulary.ts';

/** What a command that changes the game counts as, so that an endless loop of them is stopped sooner. */
const COMMAND_COST = 10;
/** This many levels of an expression round a call count as one more call, since they too take the real stack. */
const LEVELS_PER_CALL = 8;

const NO_LABEL: Label = { pc: -1 };
const NO_VALUE: Evaluate = () => null;

export function load(bank: Bank, slot: number): Evaluate {
  if (bank === 'locals') return (m) => m.locals[slot]!;
  if (bank === 'globals') return (m) => m.globals[slot]!;
  return (m) => m[bank][slot]!;
}

export function store(bank: Bank, slot: number, value: Evaluate): Evaluate {
  if (bank === 'locals') return (m) => (m.locals[slot] = value(m));
  return (m) => (m[bank][slot] = value(m));
}

function invoke(native: Native, args: readonly Evaluate[]): Evaluate {
  // Only a command that waits gives WAIT, and that is never inside an expression.
  const run = native.run as (...all: Parameters<Native['run']>) => Value;
  const [a = NO_VALUE, b = NO_VALUE, c = NO_VALUE] = args;
  if (args.length === 0) return (m) => run(m);
  if (args.length === 1) return (m) => run(m, a(m));
  if (args.length === 2) return (m) => run(m, a(m), b(m));
  if (args.length === 3) return (m) => run(m, a(m), b(m), c(m));
  return (m) => run(m, ...args.map((one) => one(m)));
}

export function mention(
  scope: Scope,
  type: string,
  value: Value,
  { line, column }: At,
  answered = false,
): void {
  const { source, within, compilation } = scope;
  compilation.mentions.push({ source, within, line, column, type, value, answered });
}

function refuseWaiting(scope: Scope, name: string, at: At, effects: number): void {
  if ((effects & WAITS) === 0 || scope.forbidden) return;
  report(
    scope,
    at,
    `"${name}" takes time, so it cannot be in the middle of a line. Keep its answer first, as in: let answer = ${name}(…)`,
  );
}

/** `read` is false inside text that no player reads. */
function evaluatorOf(scope: Scope, term: Term, level: number, read: boolean): Evaluate {
  const unread =
    (term.kind === 'command' && term.command.untranslated) ||
    (term.kind === 'operator' && term.type === 'bool');
  const args = partsOf(term).map((part) => evaluatorOf(scope, part, level + 1, read && !unread));
  switch (term.kind) {
    case 'constant': {
      const { value } = term;
      if (term.type !== UNKNOWN && (typeof value === 'string' || (read && term.type === 'text')))
        mention(scope, term.type, value, term.at);
      return () => value;
    }
    case 'load':
      return load(term.bank, term.slot);
    case 'operator':
      return operate(term.operator, args[0]!, args[1] ?? NO_VALUE);
    case 'native':
      return invoke(term.native, args);
    case 'command':
      refuseWaiting(scope, term.command.name, term.at, term.command.effects);
      return invoke(term.command, args);
    case 'call': {
      const { program, later } = scope.compilation;
      const { routine } = term;
      const weight = 1 + Math.floor(level / LEVELS_PER_CALL);
      later.push(() => refuseWaiting(scope, term.name, term.at, program.routines[routine]!.effects));
      return (m) =>
        callNow(
          m,
          routine,
          args.map((one) => one(m)),
          weight,
        );
    }
    case 'text': {
      const { source } = term;
      if (read) mention(scope, 'text', createText(source), term.at);
      return (m) =>
        createText(
          source,
          args.map((one) => one(m)),
        );
    }
    default:
      return (m) => args.map((one) => one(m));
  }
}

function costOf(term: Term): number {
  const own = term.kind === 'command' && term.command.effects & CHANGES ? COMMAND_COST : 1;
  return partsOf(term).reduce((sum, part) => sum + costOf(part), own);
}

export function emit(scope: Scope, op: Step['op'], { line }: At, more: Partial<Step> = {}): void {
  scope.routine.steps.push({
    op,
    line,
    cost: more.cost ?? 1,
    value: more.value ?? NO_VALUE,
    args: more.args ?? [],
    to: more.to ?? NO_LABEL,
    branches: more.branches ?? [],
    callee: more.callee ?? -1,
    native: more.native,
    slot: more.slot ?? -1,
  });
}

export function newLabel(): Label {
  return { pc: -1 };
}

export function place(scope: Scope, label = newLabel()): Label {
  label.pc = scope.routine.steps.length;
  return label;
}

/** A call that may wait is a step of its own. Says whether the term was one. */
function emitWaiting(scope: Scope, term: Term, slot: () => number): boolean {
  if (term.kind !== 'call' && (term.kind !== 'command' || (term.command.effects & WAITS) === 0)) return false;
  const args = term.args.map((part) => evaluatorOf(scope, part, 0, true));
  const more = { args, slot: slot(), cost: costOf(term) };
  if (term.kind === 'call') emit(scope, 'call', term.at, { ...more, callee: term.routine });
  else emit(scope, 'await', term.at, { ...more, native: term.command });
  return true;
}

/** The part of a term that is worked out first may wait, as in `if not step(up)`: it is done beforehand. */
function hoisted(scope: Scope, term: Term): Term {
  const slot = scope.routine.localCount;
  if (emitWaiting(scope, term, () => scope.routine.localCount++))
    return { kind: 'load', type: term.type, at: term.at, bank: 'locals', slot };
  if (term.kind !== 'operator' && term.kind !== 'native') return term;
  return { ...term, args: term.args.map((part, n) => (n === 0 ? hoisted(scope, part) : part)) };
}

/** Emits a step whose value is a term's, after any step that must come first. `wrap` says what becomes of it. */
export function emitWith(
  scope: Scope,
  op: Step['op'],
  at: At,
  term: Term,
  more: Partial<Step> = {},
  wrap: (value: Evaluate) => Evaluate = (value) => value,
): void {
  const rest = hoisted(scope, term);
  emit(scope, op, at, { ...more, cost: costOf(rest), value: wrap(evaluatorOf(scope, rest, 0, true)) });
}

export function emitStore(scope: Scope, at: At, bank: Bank, slot: number, term: Term): void {
  emitWith(scope, 'do', at, term, {}, (value) => store(bank, slot, value));
}

/** Keeps a term's value in a local without a name. */
export function emitHidden(scope: Scope, term: Term): Term & { readonly slot: number } {
  const slot = scope.routine.localCount++;
  emitStore(scope, term.at, 'locals', slot, term);
  return { kind: 'load', type: term.type, at: term.at, bank: 'locals', slot };
}

export function emitCommand(scope: Scope, term: Term): void {
  if (!emitWaiting(scope, term, () => -1)) emitWith(scope, 'do', term.at, term);
}
