// Type-checks expressions, turning syntax into terms.

import { compareInScript } from '../lists.ts';
import { evaluateOperator } from '../operators.ts';
import type { Expression } from '../parse/syntax.ts';
import type { SourcePosition } from '../source.ts';
import { basicType, BOOL, DECIMAL, hasParts, INT, TEXT, UNKNOWN, VOID, type Type } from '../types.ts';
import { DECIMAL_SCALE } from '../values.ts';
import { checkCall } from './check-call.ts';
import { checkName, isAssignable } from './check-names.ts';
import { checkField, checkIndexing, checkList, mayBeRecordOrRow } from './check-parts.ts';
import { checkText } from './check-text.ts';
import { adviceForDecimal, describeScalingByDecimal } from './decimal-advice.ts';
import type { ExpressionChecker } from './match-arguments.ts';
import {
  definitionIn,
  locationOf,
  nounOf,
  reportWarning,
  WILL_STOP,
  reportProblem,
  type Scope,
} from './scope.ts';
import { constantTerm, unknownTerm, type Term } from './terms.ts';

type Binary = Extract<Expression, { kind: 'binary' }>;

const ORDERING_OPERATORS = ['<', '<=', '>', '>='];

function hintFor(scope: Scope, term: Term, expected: Type, parameter: string | undefined): string {
  const { names, usageHint } = definitionIn(scope, term.type);
  if (expected.kind === 'list' && term.type === expected.element)
    return ' Put it in [ ] to make a list of one.';
  if (term.type.kind === 'list' && expected === term.type.element)
    return ' Pick one of its entries, as in [0].';
  if (expected === TEXT) return ' To show a value, put it in braces inside quotes, as in "{gold}".';
  if (names && usageHint) return ` ${usageHint}`;
  if (expected === BOOL && term.kind === 'constant') return ' Write true or false.';
  if (expected === BOOL) return ' Compare it with something, as in gold > 0.';
  if (expected === INT && term.type === TEXT) return ' Take away the quotes.';
  if (expected === INT && term.type === DECIMAL) return ` ${adviceForDecimal(term, parameter)}`;
  return '';
}

/**
 * Converts a term to the expected type, or reports an error that starts with `subject`. If the term is an
 * argument, `parameter` is the name that it is given for.
 */
function convert(scope: Scope, term: Term, expected: Type, subject: string, parameter?: string): Term {
  if (!isAssignable(scope, term.type, expected)) {
    const message = `${subject} must be ${nounOf(scope, expected)}, but this is ${nounOf(scope, term.type)}.`;
    reportProblem(scope, term.at, message + hintFor(scope, term, expected, parameter));
    return unknownTerm(term.at);
  }
  if (term.type === expected || term.type === UNKNOWN || expected === UNKNOWN) return term;
  if (term.kind === 'constant' && term.type === INT && expected === DECIMAL)
    return constantTerm(expected, Math.imul(Number(term.value), DECIMAL_SCALE), term.at);
  const run = definitionIn(scope, expected).from![term.type.name]!;
  return { kind: 'native', type: expected, at: term.at, native: { run }, args: [term] };
}

/**
 * Evaluates an operator on constants at compile time, so that `2 * 1s` can be a default value. Division by
 * zero is left to fail at run time.
 */
function operatorTerm(
  scope: Scope,
  operator: string,
  type: Type,
  args: readonly Term[],
  at: SourcePosition,
): Term {
  if (args.some((arg) => arg.type === UNKNOWN)) return unknownTerm(at);
  const values = args.flatMap((arg) => (arg.kind === 'constant' ? [arg.value] : []));
  const divisor = operator === '/' || operator === '%' ? args[1] : undefined;
  const dividesByZero = divisor?.kind === 'constant' && divisor.value === 0;
  if (dividesByZero) reportWarning(scope, at, `This divides by zero. ${WILL_STOP}`);
  if (values.length < args.length || dividesByZero) return { kind: 'operator', type, at, operator, args };
  return constantTerm(type, evaluateOperator(operator, values[0]!, values[1] ?? null), at);
}

function checkEquality(scope: Scope, { operator, left, right, at }: Binary): Term {
  // A bare name is resolved using the type of the other operand, so that operand is checked first.
  const swapped =
    ['name', 'text', 'list'].includes(left.kind) && ['call', 'field', 'index'].includes(right.kind);
  const first = checkValue(scope, swapped ? right : left);
  const second = checkValue(scope, swapped ? left : right, first.type);
  const [a, b] = swapped ? [second, first] : [first, second];
  const type = isAssignable(scope, b.type, a.type)
    ? a.type
    : isAssignable(scope, a.type, b.type)
      ? b.type
      : undefined;
  if (type === undefined) {
    reportProblem(
      scope,
      at,
      `This compares ${nounOf(scope, a.type)} with ${nounOf(scope, b.type)}, which are never equal.`,
    );
    return unknownTerm(at);
  }
  const args = [convert(scope, a, type, ''), convert(scope, b, type, '')];
  if (!hasParts(type)) return operatorTerm(scope, operator, BOOL, args, at);
  const equal: Term = { kind: 'native', type: BOOL, at, native: { run: compareInScript }, args };
  return operator === '==' ? equal : operatorTerm(scope, 'not', BOOL, [equal], at);
}

function checkBinary(scope: Scope, binary: Binary): Term {
  const { operator, left, right, at } = binary;
  const subject = `Each side of "${operator}"`;
  if (operator === 'and' || operator === 'or')
    return operatorTerm(
      scope,
      operator,
      BOOL,
      [checkAs(scope, left, BOOL, subject), checkAs(scope, right, BOOL, subject)],
      at,
    );
  if (operator === '==' || operator === '!=') return checkEquality(scope, binary);
  const [a, b] = [checkValue(scope, left, INT), checkValue(scope, right, INT)];
  if (operator === '+' && a.type.kind === 'list') {
    reportProblem(scope, at, 'Lists are not joined with +. To add an entry, write: append list, value');
    return unknownTerm(at);
  }
  if (operator === '+' && (a.type === TEXT || b.type === TEXT)) {
    reportProblem(
      scope,
      at,
      'Text is not joined with +. Put the value in braces inside the quotes, as in "You have {gold}".',
    );
    return unknownTerm(at);
  }
  const isScaling = operator === '*' || operator === '/';
  const type = a.type === DECIMAL || (b.type === DECIMAL && operator !== '/') ? DECIMAL : INT;
  // A decimal can be multiplied or divided only by an integer.
  const leftType = isScaling && a.type !== DECIMAL ? INT : type;
  const rightType = isScaling && leftType === DECIMAL ? INT : type;
  if (rightType === INT && b.type === DECIMAL) {
    reportProblem(scope, b.at, describeScalingByDecimal(operator, b));
    return unknownTerm(at);
  }
  const sides = [convert(scope, a, leftType, subject), convert(scope, b, rightType, subject)];
  return operatorTerm(scope, operator, ORDERING_OPERATORS.includes(operator) ? BOOL : type, sides, at);
}

function checkByKind(scope: Scope, expression: Expression, expected: Type | undefined): Term {
  const { at } = expression;
  switch (expression.kind) {
    case 'int':
    case 'decimal':
    case 'bool':
      return constantTerm(basicType(expression.kind), expression.value, at);
    case 'text':
      return checkText(scope, expression, expected, EXPRESSION_CHECKER);
    case 'name':
      return checkName(scope, expression.name, expected);
    case 'call':
      return checkCall(scope, expression.call, EXPRESSION_CHECKER, true);
    case 'field':
      // `cave.tmx` without quotes parses as a field. An empty name produces the advice to put it in quotes.
      if (expected === basicType('map') && !mayBeRecordOrRow(scope, expression.of))
        return checkName(scope, { ...expression.name, ...at, text: '', key: '' }, expected);
      return checkField(scope, expression.of, expression.name, EXPRESSION_CHECKER);
    case 'index':
      return checkIndexing(scope, expression, EXPRESSION_CHECKER);
    case 'list':
      return checkList(scope, expression, expected, EXPRESSION_CHECKER);
    case 'not':
      return operatorTerm(
        scope,
        'not',
        BOOL,
        [checkAs(scope, expression.of, BOOL, 'What follows "not"')],
        at,
      );
    case 'minus':
      return checkBinary(scope, {
        kind: 'binary',
        at,
        operator: '-',
        left: { kind: 'int', value: 0, at },
        right: expression.of,
      });
    case 'binary':
      return checkBinary(scope, expression);
    default:
      return unknownTerm(at);
  }
}

/** Checks an expression that must have a value. `expected` helps to resolve names, but is not enforced. */
export function checkValue(scope: Scope, expression: Expression, expected?: Type): Term {
  const term = checkByKind(scope, expression, expected);
  if (term.type !== VOID) return term;
  reportProblem(
    scope,
    term.at,
    'This gives no answer, so it cannot be used as a value. Put it on a line of its own.',
  );
  return unknownTerm(term.at);
}

/** Checks an expression and converts it to the expected type. `subject` starts the error message. */
export function checkAs(scope: Scope, expression: Expression, expected: Type, subject: string): Term {
  return convert(scope, checkValue(scope, expression, expected), expected, subject);
}

export function checkCondition(scope: Scope, expression: Expression, subject: string): Term {
  const term = checkAs(scope, expression, BOOL, subject);
  scope.compilation.conditions.push({ ...locationOf(scope, term.at), term });
  return term;
}

export const EXPRESSION_CHECKER: ExpressionChecker = { value: checkValue, convert };
