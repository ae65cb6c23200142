// Turns checked terms into steps.

import type { Bank, Evaluate, Label, Step } from '../program.ts';
import type { At } from '../source.ts';
import { createText } from '../text.ts';
import type { Value } from '../values.ts';
import { CHANGES, WAITS } from '../vocabulary.ts';
import { evaluatorOf, store } from './evaluators.ts';
import type { Mention, Scope } from './scope.ts';
import { partsOf, UNKNOWN, type Term } from './terms.ts';

/** What a command that changes the game counts as, so that an endless loop of them is stopped sooner. */
const COMMAND_COST = 10;

const NO_LABEL: Label = { pc: -1 };
const NO_VALUE: Evaluate = () => null;

export function mention(
  scope: Scope,
  type: string,
  value: Value,
  { line, column }: At,
  role: Partial<Pick<Mention, 'answered' | 'property'>> = {},
): void {
  const { source, within, compilation } = scope;
  compilation.mentions.push({ source, within, line, column, type, value, answered: false, ...role });
}

/** Notes the names and texts in a term. `read` is false inside text that no player reads. */
function mentionAll(scope: Scope, term: Term, read = true): void {
  if (term.kind === 'text' && read) mention(scope, 'text', createText(term.source), term.at);
  if (
    term.kind === 'constant' &&
    term.type !== UNKNOWN &&
    (typeof term.value === 'string' || (read && term.type === 'text'))
  )
    mention(scope, term.type, term.value, term.at);
  const unread =
    (term.kind === 'command' && term.command.untranslated) ||
    (term.kind === 'operator' && term.type === 'bool');
  for (const part of partsOf(term)) mentionAll(scope, part, read && !unread);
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
    lastSlot: more.lastSlot ?? -1,
    strideSlot: more.strideSlot ?? -1,
  });
}

export function newLabel(): Label {
  return { pc: -1 };
}

export function place(scope: Scope, label = newLabel()): Label {
  label.pc = scope.routine.steps.length;
  return label;
}

/** A call of a common event, or a command that waits, is a step of its own. */
function isStep(term: Term): boolean {
  return term.kind === 'call' || (term.kind === 'command' && (term.command.effects & WAITS) !== 0);
}

function hasStep(term: Term): boolean {
  return isStep(term) || partsOf(term).some(hasStep);
}

function local({ type, at }: Term, slot: number): Term & { readonly slot: number } {
  return { kind: 'load', type, at, bank: 'locals', slot };
}

function keep(scope: Scope, term: Term, slot = scope.routine.localCount++): Term {
  const rest = unstepped(scope, term);
  emit(scope, 'set', term.at, { cost: costOf(rest), slot, value: evaluatorOf(rest) });
  return local(term, slot);
}

/** Emits the steps that a term holds, in the order written, and gives what is left. So no thread waits inside an expression. */
function unstepped(scope: Scope, term: Term): Term {
  if (!('args' in term) || !hasStep(term)) return term;
  const last = term.args.findLastIndex(hasStep);
  if (term.kind === 'operator' && last === 1 && (term.operator === 'and' || term.operator === 'or')) {
    const [slot, end, goesOn] = [scope.routine.localCount++, newLabel(), term.operator === 'and'];
    keep(scope, term.args[0]!, slot);
    emit(scope, 'unless', term.at, { value: (m) => m.locals[slot] === goesOn, to: end });
    keep(scope, term.args[1]!, slot);
    place(scope, end);
    return local(term, slot);
  }
  const args = term.args.map((part, n) =>
    n < last && part.kind !== 'constant' ? keep(scope, part) : unstepped(scope, part),
  );
  if (!isStep(term)) return { ...term, args };
  const slot = scope.routine.localCount++;
  const more = { slot, args: args.map(evaluatorOf), cost: costOf({ ...term, args }) };
  if (term.kind === 'call') emit(scope, 'call', term.at, { ...more, callee: term.routine });
  if (term.kind === 'command') emit(scope, 'await', term.at, { ...more, native: term.command });
  return local(term, slot);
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
  mentionAll(scope, term);
  const rest = unstepped(scope, term);
  emit(scope, op, at, { ...more, cost: costOf(rest), value: wrap(evaluatorOf(rest)) });
}

export function emitStore(scope: Scope, at: At, bank: Bank, slot: number, term: Term): void {
  if (bank === 'locals') emitWith(scope, 'set', at, term, { slot });
  else emitWith(scope, 'do', at, term, {}, (value) => store(bank, slot, value));
}

/** Keeps a term's value in a local without a name. */
export function emitHidden(scope: Scope, term: Term): Term & { readonly slot: number } {
  const slot = scope.routine.localCount++;
  emitStore(scope, term.at, 'locals', slot, term);
  return local(term, slot);
}

export function emitCommand(scope: Scope, term: Term): void {
  if (!isStep(term)) return emitWith(scope, 'do', term.at, term);
  mentionAll(scope, term);
  unstepped(scope, term);
}
