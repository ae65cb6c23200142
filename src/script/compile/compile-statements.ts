// Compiles statements. Those that contain blocks are in compile-flow.ts.

import type { Binding, Block, Expression, Name, Statement } from '../parse/syntax.ts';
import { didYouMean } from '../source.ts';
import { CHANGES_GAME, CHANGES_PROGRESS, WAITS } from '../vocabulary.ts';
import { checkCall, checkCommand } from './check-call.ts';
import { checkAs, checkCondition, checkValue, EXPRESSION_CHECKER } from './check-expression.ts';
import { checkTypeName } from './check-names.ts';
import {
  compileChoose,
  compileEach,
  compileFor,
  compileIf,
  compileRepeat,
  compileRoute,
  compileTogether,
  compileWhile,
} from './compile-flow.ts';
import { VARIABLE } from './decimal-advice.ts';
import { emit, emitCommand, emitStore, emitTemporary, emitWith, newLabel, placeLabel } from './emit.ts';
import {
  declareLocal,
  findIn,
  innerScope,
  nounOf,
  recordWrite,
  reportProblem,
  variablesOf,
  type Scope,
} from './scope.ts';
import { constantTerm, UNKNOWN_TYPE, type Term } from './terms.ts';

type StatementOf<Kind> = Statement & { readonly kind: Kind };

/** Returns a term for a variable's initial value. The term's type is the variable's type. */
export function checkBinding(scope: Scope, { name, type, value }: Binding): Term {
  if (type === undefined) return checkValue(scope, value!);
  const expected = checkTypeName(scope, type);
  const blank = scope.compilation.vocabulary.types.get(expected)?.blank ?? null;
  const term = value
    ? checkAs(scope, value, expected, `"${name.text}"`)
    : constantTerm(expected, blank, name);
  return { ...term, type: expected };
}

/** Returns the expression to assign. For `a += b`, that is `a + b`. */
function assignedValue({ at, operator, value }: StatementOf<'assign'>, oldValue: Expression): Expression {
  return operator === '' ? value : { kind: 'binary', at, operator, left: oldValue, right: value };
}

/** `self.hp = 3` is another way to write `set_hp self, 3`. */
function compileFieldAssignment(
  scope: Scope,
  assignment: StatementOf<'assign'>,
  ownerExpression: Expression,
  field: Name,
): void {
  const { commands } = scope.compilation.vocabulary;
  const setter = commands.get(`set_${field.key}`);
  const settable = [...commands.keys()].filter(
    (name) => commands.get(`set_${name}`)?.parameters[0]?.type === 'actor',
  );
  if (setter === undefined || !settable.includes(field.key)) {
    const advice = findIn(variablesOf(scope), field.key)
      ? ` An event's own variable is written without a dot, as in: ${field.text} = …`
      : ` After a dot, these can: ${settable.join(', ')}. The rest take a command, such as "place" or "face".`;
    return reportProblem(scope, field, `"${field.text}" cannot be given a value.${advice}`);
  }
  // The owner is evaluated once, and stored under the name ".", which no script can write.
  const { type, slot } = emitTemporary(
    scope,
    checkAs(scope, ownerExpression, setter.parameters[0]!.type, 'What comes before the dot'),
  );
  const inner = innerScope(scope);
  inner.blocks.at(-1)!.set('.', { name: '', type, bank: 'locals', slot, readOnlyReason: undefined });
  const owner: Expression = { kind: 'name', at: ownerExpression.at, name: { ...field, key: '.' } };
  const value = assignedValue(assignment, { kind: 'field', at: ownerExpression.at, of: owner, name: field });
  const args = [owner, value].map((arg) => ({ label: undefined, value: arg }));
  emitCommand(inner, checkCommand(inner, setter, { name: field, args, broken: false }, EXPRESSION_CHECKER));
}

function compileAssignment(scope: Scope, assignment: StatementOf<'assign'>): void {
  const { target, at } = assignment;
  if (target.kind === 'field') return compileFieldAssignment(scope, assignment, target.of, target.name);
  if (target.kind !== 'name') return;
  const { key, text } = target.name;
  const tables = variablesOf(scope);
  const variable = findIn(tables, key);
  if (variable === undefined) {
    const known = tables.flatMap((table) => [...table.values()].map(({ name }) => name));
    const { findNearest, vocabulary } = scope.compilation;
    const matchingType = [...vocabulary.types.values()].find(
      ({ names, usageHint }) => usageHint && names?.find(text, scope.source),
    );
    const advice =
      (matchingType && ` It is ${matchingType.noun}. ${matchingType.usageHint}`) ||
      didYouMean(findNearest, text, known) ||
      ' Declare it first: with "let" here, "var" at the top of the event, or "global" in an .event file.';
    reportProblem(scope, at, `There is no variable "${text}".${advice}`);
    checkValue(scope, assignment.value, UNKNOWN_TYPE);
    return;
  }
  const { bank, slot, type } = variable;
  const isOuterLocal = bank === 'locals' && slot < (scope.outerLocals ?? 0);
  const readOnlyReason =
    variable.readOnlyReason ??
    (isOuterLocal ? 'each line of "together" has its own copy. Make it a "temp"' : undefined);
  if (readOnlyReason) reportProblem(scope, at, `"${text}" cannot be changed here, since ${readOnlyReason}.`);
  if (bank !== 'locals')
    scope.routine.effects |= bank === 'temps' ? CHANGES_GAME : CHANGES_GAME | CHANGES_PROGRESS;
  const value = checkValue(scope, assignedValue(assignment, target), type);
  const term = EXPRESSION_CHECKER.convert(scope, value, type, `"${text}"`, VARIABLE);
  recordWrite(scope, variable.variable, term, false);
  emitStore(scope, at, bank, slot, term);
}

function compileReturn(scope: Scope, { at, value }: StatementOf<'return'>): void {
  const { result } = scope;
  if (scope.outerLocals !== undefined)
    return reportProblem(scope, at, '"return" cannot be inside "together".');
  if (value === undefined) {
    if (result)
      reportProblem(
        scope,
        at,
        `This common event gives back ${result.type ? nounOf(scope, result.type) : 'a value'}, so each "return" needs one.`,
      );
    return emit(scope, 'return', at);
  }
  if (result === undefined)
    return reportProblem(scope, at, 'Only a common event can give back a value. Write "return" alone.');
  const term = result.type
    ? checkAs(scope, value, result.type, 'What this common event gives back')
    : checkValue(scope, value);
  result.type ??= term.type;
  emitWith(scope, 'return', at, term);
}

function compileUntil(scope: Scope, { at, test }: StatementOf<'until'>): void {
  const top = placeLabel(scope);
  const end = newLabel();
  const condition = checkCondition({ ...scope, inWaitUntil: true }, test, 'The condition of "wait until"');
  scope.routine.effects |= WAITS;
  emitWith(
    scope,
    'unless',
    at,
    { kind: 'operator', type: 'bool', at, operator: 'not', args: [condition] },
    { to: end },
  );
  emit(scope, 'yield', at, { to: top });
  placeLabel(scope, end);
}

function compileStatement(scope: Scope, statement: Statement): void {
  const { at } = statement;
  switch (statement.kind) {
    case 'let': {
      const term = checkBinding(scope, statement.binding);
      return emitStore(scope, at, 'locals', declareLocal(scope, statement.binding.name, term.type), term);
    }
    case 'assign':
      return compileAssignment(scope, statement);
    case 'command':
      return emitCommand(scope, checkCall(scope, statement.call, EXPRESSION_CHECKER, false));
    case 'break':
    case 'continue':
      if (scope.loop === undefined)
        return reportProblem(
          scope,
          at,
          `"${statement.kind}" must be inside a loop. To stop a handler, write "return".`,
        );
      return emit(scope, 'jump', at, { to: statement.kind === 'break' ? scope.loop.exit : scope.loop.next });
    case 'return':
      return compileReturn(scope, statement);
    case 'until':
      return compileUntil(scope, statement);
    case 'if':
      return compileIf(scope, statement, compileBlock);
    case 'while':
      return compileWhile(scope, statement, compileBlock);
    case 'repeat':
      return compileRepeat(scope, statement, compileBlock);
    case 'for':
      return compileFor(scope, statement, compileBlock);
    case 'each':
      return compileEach(scope, statement, compileBlock);
    case 'choose':
      return compileChoose(scope, statement, compileBlock);
    case 'together':
      return compileTogether(scope, statement, compileBlock);
    case 'do':
      return compileBlock(innerScope(scope), statement.body);
    case 'route':
      return compileRoute(scope, statement, compileBlock);
  }
}

export function compileBlock(scope: Scope, block: Block): void {
  for (const statement of block) compileStatement(scope, statement);
}
