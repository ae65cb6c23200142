// Compiles assignments: to a variable, to a part of a list, record or table, and to an actor's stat or `hp`.

import { checkIndex, checkRoomFor, writeCell } from '../lists.ts';
import type { Expression, Name, Statement } from '../parse/syntax.ts';
import type { Native, Stat } from '../program.ts';
import { didYouMean, foldName } from '../source.ts';
import { ACTOR, hasParts, UNKNOWN, VOID } from '../types.ts';
import type { RecordValue, Value } from '../values.ts';
import { CHANGES_GAME, CHANGES_PROGRESS } from '../vocabulary.ts';
import { checkCommand } from './check-call.ts';
import { addEffects, checkCellChange, checkChangeInPlace, checkVariableChange } from './check-changes.ts';
import { checkValue, EXPRESSION_CHECKER } from './check-expression.ts';
import { checkDeclaredField, checkOwner } from './check-parts.ts';
import { VARIABLE } from './decimal-advice.ts';
import { emitCommand, emitStore, emitTemporary, emitWith } from './emit.ts';
import { findIn, innerScope, recordWrite, reportProblem, variablesOf, type Scope } from './scope.ts';
import { findStat, statTerm } from './stats.ts';
import { ownCopyOf, subtermsOf, type Term } from './terms.ts';

type Assignment = Statement & { readonly kind: 'assign' };

/** Returns the expression to assign. For `a += b`, that is `a + b`. */
function assignedValue({ at, operator, value }: Assignment, oldValue: Expression): Expression {
  return operator === '' ? value : { kind: 'binary', at, operator, left: oldValue, right: value };
}

/**
 * Evaluates a term once, and returns an expression that reads the result. The result is a variable of `scope`
 * with the name ".", which no script can write.
 */
function storeAsVariable(scope: Scope, term: Term): Expression {
  const { type, slot, at } = emitTemporary(scope, term);
  scope.blocks.at(-1)!.set('.', { name: '', type, bank: 'locals', slot, readOnlyReason: undefined });
  return { kind: 'name', at, name: { ...at, text: '', key: '.' } };
}

function checkActor(scope: Scope, owner: Expression, ownerTerm: Term | undefined): Term {
  const actor = ownerTerm ?? checkValue(scope, owner, ACTOR);
  return EXPRESSION_CHECKER.convert(scope, actor, ACTOR, 'What comes before the dot');
}

function compileStatAssignment(scope: Scope, assignment: Assignment, stat: Stat, owner: Term): void {
  const { at, operator } = assignment;
  const { readBase, write } = scope.compilation.vocabulary.stats;
  const inner = innerScope(scope);
  const actor = emitTemporary(scope, owner);
  const expression =
    operator === ''
      ? assignment.value
      : assignedValue(assignment, storeAsVariable(inner, statTerm(scope, readBase, stat, at, actor)));
  const term = checkValue(inner, expression, stat.type);
  const value = EXPRESSION_CHECKER.convert(scope, term, stat.type, `"${stat.name}"`, VARIABLE);
  addEffects(scope, at, CHANGES_GAME | CHANGES_PROGRESS);
  emitWith(scope, 'do', at, statTerm(scope, write, stat, at, actor, value));
}

/** `self.hp = 3` is another way to write `set_hp self, 3`. `ownerTerm` is the owner, if it has been checked. */
function compileSetterCall(
  scope: Scope,
  assignment: Assignment,
  { of, name: field }: Expression & { kind: 'field' },
  ownerTerm: Term | undefined,
): void {
  const { commands } = scope.compilation.vocabulary;
  const setter = commands.get(`set_${field.key}`);
  const settable = [...commands.keys()].filter(
    (name) => commands.get(`set_${name}`)?.parameters[0]?.type === ACTOR.name,
  );
  if (setter === undefined || !settable.includes(field.key)) {
    const known = [...settable, ...scope.compilation.program.stats.map(({ name }) => name)];
    const advice = findIn(variablesOf(scope), field.key)
      ? ` An event's own variable is written without a dot, as in: ${field.text} = …`
      : ` After a dot, these can: ${known.join(', ')}. The rest take a command, such as "place" or "face".`;
    return reportProblem(scope, field, `"${field.text}" cannot be given a value.${advice}`);
  }
  const inner = innerScope(scope);
  const owner = storeAsVariable(inner, checkActor(scope, of, ownerTerm));
  // `+=` changes the value without its modifiers, which a query such as `base_speed` gives.
  const name = commands.has(`base_${field.key}`) ? { ...field, key: `base_${field.key}` } : field;
  const value = assignedValue(assignment, { kind: 'field', at: of.at, of: owner, name });
  const args = [owner, value].map((arg) => ({ label: undefined, value: arg }));
  emitCommand(inner, checkCommand(inner, setter, { name: field, args, broken: false }, EXPRESSION_CHECKER));
}

/** Evaluates the indexes and rows in a target once, so that `a[random(0, 3)] += 1` reads and writes one entry. */
function withFixedIndexes(scope: Scope, target: Term): Term {
  if (target.kind !== 'entry' && target.kind !== 'field' && target.kind !== 'cell') return target;
  const fix = (part: Term): Term =>
    hasParts(part.type)
      ? withFixedIndexes(scope, part)
      : part.kind === 'constant'
        ? part
        : emitTemporary(scope, part);
  return { ...target, args: target.args.map(fix) };
}

const storeEntry: Native['run'] = (machine, value, list, index) => {
  const entries = list as Value[];
  checkRoomFor(machine, entries, value);
  entries[checkIndex(entries, Number(index))] = value;
};

/** Returns the function that writes a target, and its arguments after the value. */
function checkStore(scope: Scope, target: Term): [Native['run'], readonly Term[]] {
  if (target.kind === 'cell') {
    const { table, field } = target;
    checkCellChange(scope, target);
    return [(machine, value, row) => writeCell(machine, table, row, field, value), target.args];
  }
  const args = subtermsOf(checkChangeInPlace(scope, target));
  if (target.kind !== 'field') return [storeEntry, args];
  return [(_, value, record) => ((record as RecordValue).fields[target.field] = value), args];
}

function compilePartAssignment(scope: Scope, assignment: Assignment, part: Term): void {
  const { at, operator } = assignment;
  const inner = innerScope(scope);
  const target = withFixedIndexes(scope, part);
  const [run, args] = checkStore(scope, target);
  const expression =
    operator === '' ? assignment.value : assignedValue(assignment, storeAsVariable(inner, target));
  const term = checkValue(inner, expression, target.type);
  const value = EXPRESSION_CHECKER.convert(scope, term, target.type, 'The new value', VARIABLE);
  // The value comes first, because computing it may replace the list that it goes into.
  emitWith(scope, 'do', at, {
    kind: 'native',
    type: VOID,
    at,
    native: { run },
    args: [ownCopyOf(value), ...args],
  });
}

function reportUnknownVariable(scope: Scope, { text }: Name, { at, value }: Assignment): void {
  const known = variablesOf(scope).flatMap((table) => [...table.values()].map(({ name }) => name));
  const { findNearest, vocabulary } = scope.compilation;
  const matchingType = [...vocabulary.types.values()].find(
    ({ names, usageHint }) => usageHint && names?.find(text, scope.source),
  );
  const advice =
    (findStat(scope, foldName(text)) && ` It is a stat, so say whose it is, as in self.${text}.`) ||
    (matchingType && ` It is ${matchingType.noun}. ${matchingType.usageHint}`) ||
    didYouMean(findNearest, text, known) ||
    ' Declare it first: with "let" here, "var" at the top of the event, or "global" in an .event file.';
  reportProblem(scope, at, `There is no variable "${text}".${advice}`);
  checkValue(scope, value, UNKNOWN);
}

export function compileAssignment(scope: Scope, assignment: Assignment): void {
  const { target, at } = assignment;
  if (target.kind === 'field') {
    const owner = checkOwner(scope, target.of, EXPRESSION_CHECKER);
    const field = owner?.type === UNKNOWN ? owner : checkDeclaredField(scope, owner, target.name);
    if (field) return compilePartAssignment(scope, assignment, field);
    const stat = findStat(scope, target.name.key);
    return stat
      ? compileStatAssignment(scope, assignment, stat, checkActor(scope, target.of, owner))
      : compileSetterCall(scope, assignment, target, owner);
  }
  if (target.kind !== 'name') return compilePartAssignment(scope, assignment, checkValue(scope, target));
  const { key, text } = target.name;
  const variable = findIn(variablesOf(scope), key);
  if (variable === undefined) return reportUnknownVariable(scope, target.name, assignment);
  const { bank, slot, type } = variable;
  checkVariableChange(scope, variable, at, text);
  const value = checkValue(scope, assignedValue(assignment, target), type);
  const term = EXPRESSION_CHECKER.convert(scope, value, type, `"${text}"`, VARIABLE);
  recordWrite(scope, variable.variable, term, false);
  emitStore(scope, at, bank, slot, term);
}
