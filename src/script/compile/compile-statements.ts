// Compiles statements. Assignments, and those that contain blocks, have files of their own.

import type { Binding, Block, Statement } from '../parse/syntax.ts';
import { BOOL, type Type } from '../types.ts';
import { WAITS } from '../vocabulary.ts';
import { checkCall } from './check-call.ts';
import { checkAs, checkCondition, checkValue, EXPRESSION_CHECKER } from './check-expression.ts';
import { checkTypeName } from './check-names.ts';
import { compileAssignment } from './compile-assignment.ts';
import {
  compileEach,
  compileFor,
  compileIf,
  compileRepeat,
  compileRoute,
  compileTogether,
  compileWhile,
} from './compile-flow.ts';
import { compileChoose, compilePanelLine } from './compile-lines.ts';
import { emit, emitCommand, emitStore, emitWith, newLabel, placeLabel } from './emit.ts';
import { declareLocal, definitionIn, innerScope, nounOf, reportProblem, type Scope } from './scope.ts';
import { constantTerm, ownCopyOf, type Term } from './terms.ts';

type StatementOf<Kind> = Statement & { readonly kind: Kind };

/** Returns a term for a variable's initial value. The term's type is the variable's type. */
export function checkBinding(scope: Scope, { name, type, value }: Binding, impliedType?: Type): Term {
  const expected = type ? checkTypeName(scope, type) : impliedType;
  if (expected === undefined) return checkValue(scope, value!);
  const blank = definitionIn(scope, expected).blank;
  const term = value
    ? checkAs(scope, value, expected, `"${name.text}"`)
    : constantTerm(expected, blank, name);
  return { ...term, type: expected };
}

function compileReturn(scope: Scope, { at, value }: StatementOf<'return'>): void {
  const { result } = scope;
  if (scope.panel)
    return reportProblem(
      scope,
      at,
      '"return" cannot be in a panel. To show it only at times, put "when" on its first line.',
    );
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
  emitWith(scope, 'return', at, ownCopyOf(term));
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
    { kind: 'operator', type: BOOL, at, operator: 'not', args: [condition] },
    { to: end },
  );
  emit(scope, 'yield', at, { to: top });
  placeLabel(scope, end);
}

function compileStatement(scope: Scope, statement: Statement): void {
  const { at } = statement;
  if (scope.panel && (statement.kind === 'until' || statement.kind === 'together'))
    return reportProblem(scope, at, 'This takes time, so it cannot be used in a panel.');
  switch (statement.kind) {
    case 'let': {
      const term = checkBinding(scope, statement.binding);
      return emitStore(scope, at, 'locals', declareLocal(scope, statement.binding.name, term.type), term);
    }
    case 'assign':
      return compileAssignment(scope, statement);
    case 'command':
      if (compilePanelLine(scope, statement.call)) return;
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
    case 'group':
      compilePanelLine(scope, statement.call);
      return compileBlock(
        innerScope(scope, { panel: { ...scope.panel!, depth: scope.panel!.depth + 1 } }),
        statement.body,
      );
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
