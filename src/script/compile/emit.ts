// Turns type-checked terms into steps, and appends them to the current routine.

import type { Bank, Evaluate, Label, Step } from '../program.ts';
import type { SourcePosition } from '../source.ts';
import { createText } from '../text.ts';
import { forEachLeaf } from '../type-definitions.ts';
import { BOOL, hasParts, TEXT, UNKNOWN, type Type } from '../types.ts';
import { isText, type Value } from '../values.ts';
import { CHANGES_GAME, DECIDES, WAITS } from '../vocabulary.ts';
import { compileStore, compileTerm } from './evaluators.ts';
import type { Mention } from './findings.ts';
import type { Scope } from './scope.ts';
import { isStored, ownCopyOf, subtermsOf, type Term } from './terms.ts';

/**
 * The cost in instructions of a command that changes the game, so that an endless loop of them stops sooner.
 */
const COMMAND_COST = 10;

const NO_LABEL: Label = { pc: -1 };
const NO_VALUE: Evaluate = () => null;

/** Records a literal name or text, for the lint checks and for translation. */
export function recordMention(
  scope: Scope,
  type: Type,
  value: Value,
  { line, column }: SourcePosition,
  role: Partial<Pick<Mention, 'isHandled' | 'property'>> = {},
): void {
  const { source, within, compilation } = scope;
  // A table's rows are checked where they are written, and a table's own name would list them all.
  if (type.kind === 'list' && type.element.kind === 'table') return;
  forEachLeaf(type, value, (leafType, leaf) => {
    if (leafType.kind === 'basic' && (typeof leaf === 'string' || isText(leaf)))
      compilation.mentions.push({
        source,
        within,
        line,
        column,
        type: leafType.name,
        value: leaf,
        isHandled: false,
        ...role,
      });
  });
}

/** Records the literal names and texts in a term. `visible` is false where the player never sees the text. */
function recordMentionsIn(scope: Scope, term: Term, visible = true): void {
  if (term.kind === 'text' && visible) recordMention(scope, TEXT, createText(term.source), term.at);
  if (
    term.kind === 'constant' &&
    term.type !== UNKNOWN &&
    (typeof term.value === 'string' || hasParts(term.type) || (visible && term.type === TEXT))
  )
    recordMention(scope, term.type, term.value, term.at);
  // The player never sees text that is logged, or text that is only compared.
  const hidden =
    (term.kind === 'command' && term.command.untranslated) ||
    (term.kind === 'operator' && term.type === BOOL);
  // A command that waits, such as `ask_text`, shows its text whatever is done with its result.
  const isShown = term.kind === 'command' && (term.command.effects & WAITS) !== 0;
  for (const part of subtermsOf(term)) recordMentionsIn(scope, part, isShown || (visible && !hidden));
}

function costOf(term: Term): number {
  const ownCost = term.kind === 'command' && term.command.effects & CHANGES_GAME ? COMMAND_COST : 1;
  return subtermsOf(term).reduce((sum, part) => sum + costOf(part), ownCost);
}

export function emit(
  scope: Scope,
  op: Step['op'],
  { line }: SourcePosition,
  fields: Partial<Step> = {},
): void {
  if (op === 'unless' || op === 'past') scope.routine.effects |= DECIDES;
  scope.routine.steps.push({
    op,
    line,
    cost: fields.cost ?? 1,
    value: fields.value ?? NO_VALUE,
    args: fields.args ?? [],
    to: fields.to ?? NO_LABEL,
    isCounted: fields.isCounted ?? false,
    branches: fields.branches ?? [],
    callee: fields.callee ?? -1,
    native: fields.native,
    slot: fields.slot ?? -1,
    lastSlot: fields.lastSlot ?? -1,
    strideSlot: fields.strideSlot ?? -1,
  });
}

export function newLabel(): Label {
  return { pc: -1 };
}

/** Points a label at the next step to be emitted. */
export function placeLabel(scope: Scope, label = newLabel()): Label {
  label.pc = scope.routine.steps.length;
  return label;
}

/** A call to a common event, or to a command that waits, needs a step of its own. */
function needsOwnStep(term: Term): boolean {
  return term.kind === 'call' || (term.kind === 'command' && (term.command.effects & WAITS) !== 0);
}

function containsStep(term: Term): boolean {
  return needsOwnStep(term) || subtermsOf(term).some(containsStep);
}

function localTerm({ type, at }: Term, slot: number): Term & { readonly slot: number } {
  return { kind: 'load', type, at, bank: 'locals', slot };
}

function storeInLocal(scope: Scope, term: Term, slot = scope.routine.localCount++): Term {
  const remainingTerm = extractSteps(scope, ownCopyOf(term));
  emit(scope, 'set', term.at, { cost: costOf(remainingTerm), slot, value: compileTerm(remainingTerm) });
  return localTerm(term, slot);
}

/**
 * Emits the parts of a term that need their own steps, in source order, and returns a term that reads their
 * results from locals. This is why a thread never has to wait in the middle of an expression.
 */
function extractSteps(scope: Scope, term: Term): Term {
  if (!('args' in term) || !containsStep(term)) return term;
  const lastWithStep = term.args.findLastIndex(containsStep);
  // The right side of `and` or `or` must run only if the left side does not decide the result.
  if (term.kind === 'operator' && lastWithStep === 1 && (term.operator === 'and' || term.operator === 'or')) {
    const [slot, end, continueIf] = [scope.routine.localCount++, newLabel(), term.operator === 'and'];
    storeInLocal(scope, term.args[0]!, slot);
    emit(scope, 'unless', term.at, { value: (m) => m.locals[slot] === continueIf, to: end });
    storeInLocal(scope, term.args[1]!, slot);
    placeLabel(scope, end);
    return localTerm(term, slot);
  }
  // Earlier arguments are stored first, because a later call could change what they read. A list that is indexed
  // or given to a command is not: storing it would copy it.
  const usesListsInPlace = term.kind === 'entry' || term.kind === 'command';
  const args = term.args.map((part, n) =>
    n < lastWithStep &&
    part.kind !== 'constant' &&
    !(usesListsInPlace && hasParts(part.type) && isStored(part))
      ? storeInLocal(scope, part)
      : extractSteps(scope, part),
  );
  if (!needsOwnStep(term)) return { ...term, args };
  const slot = scope.routine.localCount++;
  // A waiting command keeps its arguments in the thread. A common event copies its own: see compile-common.ts.
  const fields = {
    slot,
    args: (term.kind === 'call' ? args : args.map(ownCopyOf)).map(compileTerm),
    cost: costOf({ ...term, args }),
  };
  if (term.kind === 'call') emit(scope, 'call', term.at, { ...fields, callee: term.routine });
  if (term.kind === 'command') emit(scope, 'await', term.at, { ...fields, native: term.command });
  return localTerm(term, slot);
}

/**
 * Emits a step whose `value` evaluates a term, after any steps that the term needs first. `wrap` can add to
 * the compiled term, for example to store its result.
 */
export function emitWith(
  scope: Scope,
  op: Step['op'],
  at: SourcePosition,
  term: Term,
  fields: Partial<Step> = {},
  wrap: (value: Evaluate) => Evaluate = (value) => value,
): void {
  recordMentionsIn(scope, term);
  const remainingTerm = extractSteps(scope, term);
  emit(scope, op, at, { ...fields, cost: costOf(remainingTerm), value: wrap(compileTerm(remainingTerm)) });
}

export function emitStore(scope: Scope, at: SourcePosition, bank: Bank, slot: number, term: Term): void {
  if (bank === 'locals') emitWith(scope, 'set', at, ownCopyOf(term), { slot });
  else emitWith(scope, 'do', at, ownCopyOf(term), {}, (value) => compileStore(bank, slot, value));
}

/** Stores a term's value in an unnamed local, and returns a term that reads it. */
export function emitTemporary(scope: Scope, term: Term): Term & { readonly slot: number } {
  const slot = scope.routine.localCount++;
  // Nothing changes such a local in place, so it needs a copy only of a value that something else could change.
  emitWith(scope, 'set', term.at, isStored(term) ? ownCopyOf(term) : term, { slot });
  return localTerm(term, slot);
}

export function emitCommand(scope: Scope, term: Term): void {
  if (!needsOwnStep(term)) return emitWith(scope, 'do', term.at, term);
  recordMentionsIn(scope, term);
  extractSteps(scope, term);
}
