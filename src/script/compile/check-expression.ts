import { operateOn } from '../operators.ts';
import type { Expression } from '../parse/syntax.ts';
import { foldName, type At } from '../source.ts';
import { createText, showValue } from '../text.ts';
import { DECIMAL_SCALE } from '../values.ts';
import { checkCall, checkField, type Check } from './check-call.ts';
import { checkName, checkQuotedName, fits } from './check-names.ts';
import { nounOf, report, writtenAt, type Scope } from './scope.ts';
import { constant, NOTHING, unknown, UNKNOWN, type Term } from './terms.ts';

type Binary = Extract<Expression, { kind: 'binary' }>;

const ORDERINGS = ['<', '<=', '>', '>='];

function hintFor({ compilation }: Scope, term: Term, wanted: string): string {
  const { names, otherwise } = compilation.vocabulary.types.get(term.type) ?? {};
  if (wanted === 'text') return ' To show a value, put it in braces inside quotes, as in "{gold}".';
  if (names && otherwise) return ` ${otherwise}`;
  if (wanted === 'bool' && term.kind === 'constant') return ' Write true or false.';
  if (wanted === 'bool') return ' Compare it with something, as in gold > 0.';
  if (wanted === 'int' && term.type === 'text') return ' Take away the quotes.';
  if (wanted === 'int' && term.type === 'decimal')
    return ' For seconds, put an s after it, as in 0.5s. An angle is in tenths of a degree.';
  return '';
}

/** The term as the `wanted` type. `what` names the place that wants it. */
function convert(scope: Scope, term: Term, wanted: string, what: string): Term {
  if (!fits(scope, term.type, wanted)) {
    const message = `${what} must be ${nounOf(scope, wanted)}, but this is ${nounOf(scope, term.type)}.`;
    report(scope, term.at, message + hintFor(scope, term, wanted));
    return unknown(term.at);
  }
  if (term.type === wanted || term.type === UNKNOWN || wanted === UNKNOWN) return term;
  if (term.kind === 'constant' && term.type === 'int' && wanted === 'decimal')
    return constant(wanted, Math.imul(Number(term.value), DECIMAL_SCALE), term.at);
  const run = scope.compilation.vocabulary.types.get(wanted)!.from![term.type]!;
  return { kind: 'native', type: wanted, at: term.at, native: { run }, args: [term] };
}

/** An operator on constants is worked out now, so that `2 * 1s` can be a default. Dividing by zero waits for play. */
function operator(scope: Scope, sign: string, type: string, args: readonly Term[], at: At): Term {
  if (args.some((one) => one.type === UNKNOWN)) return unknown(at);
  const values = args.flatMap((one) => (one.kind === 'constant' ? [one.value] : []));
  if (values.length < args.length || ((sign === '/' || sign === '%') && values[1] === 0))
    return { kind: 'operator', type, at, operator: sign, args };
  return constant(type, operateOn(sign, values[0]!, values[1] ?? null), at);
}

function checkEquality(scope: Scope, { operator: sign, left, right, at }: Binary): Term {
  // A plain name takes its meaning from the other side, whichever side that is.
  const swapped =
    (left.kind === 'name' || left.kind === 'text') && (right.kind === 'call' || right.kind === 'field');
  const first = checkValue(scope, swapped ? right : left);
  const second = checkValue(scope, swapped ? left : right, first.type);
  const [a, b] = swapped ? [second, first] : [first, second];
  const type = fits(scope, b.type, a.type) ? a.type : fits(scope, a.type, b.type) ? b.type : undefined;
  if (type === undefined) {
    report(
      scope,
      at,
      `This compares ${nounOf(scope, a.type)} with ${nounOf(scope, b.type)}, which are never equal.`,
    );
    return unknown(at);
  }
  return operator(scope, sign, 'bool', [convert(scope, a, type, ''), convert(scope, b, type, '')], at);
}

function checkBinary(scope: Scope, binary: Binary): Term {
  const { operator: sign, left, right, at } = binary;
  const what = `Each side of "${sign}"`;
  if (sign === 'and' || sign === 'or')
    return operator(
      scope,
      sign,
      'bool',
      [checkAs(scope, left, 'bool', what), checkAs(scope, right, 'bool', what)],
      at,
    );
  if (sign === '==' || sign === '!=') return checkEquality(scope, binary);
  const [a, b] = [checkValue(scope, left, 'int'), checkValue(scope, right, 'int')];
  if (sign === '+' && (a.type === 'text' || b.type === 'text')) {
    report(
      scope,
      at,
      'Text is not joined with +. Put the value in braces inside the quotes, as in "You have {gold}".',
    );
    return unknown(at);
  }
  const scales = sign === '*' || sign === '/';
  const type = a.type === 'decimal' || (b.type === 'decimal' && sign !== '/') ? 'decimal' : 'int';
  // A decimal can be multiplied or divided only by a whole number.
  const leftType = scales && a.type !== 'decimal' ? 'int' : type;
  const rightType = scales && leftType === 'decimal' ? 'int' : type;
  const sides = [convert(scope, a, leftType, what), convert(scope, b, rightType, what)];
  return operator(scope, sign, ORDERINGS.includes(sign) ? 'bool' : type, sides, at);
}

function shown(scope: Scope, term: Term): Term {
  const run = scope.compilation.vocabulary.types.get(term.type)?.show;
  return run ? { kind: 'native', type: 'text', at: term.at, native: { run }, args: [term] } : term;
}

function checkText(
  scope: Scope,
  { source, values, at }: Extract<Expression, { kind: 'text' }>,
  wanted?: string,
): Term {
  if (values.length > 0)
    return {
      kind: 'text',
      type: 'text',
      at,
      source,
      args: values.map((one) => shown(scope, checkValue(scope, one))),
    };
  const text = createText(source);
  const written = showValue(text);
  const named =
    wanted === undefined ? undefined : checkQuotedName(scope, written, foldName(written), at, wanted);
  return named ?? constant('text', text, at);
}

function checkAny(scope: Scope, expression: Expression, wanted: string | undefined): Term {
  const { at } = expression;
  switch (expression.kind) {
    case 'int':
    case 'decimal':
    case 'bool':
      return constant(expression.kind, expression.value, at);
    case 'text':
      return checkText(scope, expression, wanted);
    case 'name':
      return checkName(scope, expression.name, wanted);
    case 'call':
      return checkCall(scope, expression.call, CHECK, true);
    case 'field':
      if (wanted === 'map') return checkName(scope, { ...expression.name, ...at, text: '', key: '' }, wanted);
      return checkField(scope, expression.of, expression.name, CHECK);
    case 'not':
      return operator(
        scope,
        'not',
        'bool',
        [checkAs(scope, expression.of, 'bool', 'What follows "not"')],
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
      return unknown(at);
  }
}

/** `wanted` only guides what a name means. */
export function checkValue(scope: Scope, expression: Expression, wanted?: string): Term {
  const term = checkAny(scope, expression, wanted);
  if (term.type !== NOTHING) return term;
  report(
    scope,
    term.at,
    'This gives no answer, so it cannot be used as a value. Put it on a line of its own.',
  );
  return unknown(term.at);
}

export function checkAs(scope: Scope, expression: Expression, wanted: string, what: string): Term {
  return convert(scope, checkValue(scope, expression, wanted), wanted, what);
}

export function checkCondition(scope: Scope, expression: Expression, what: string): Term {
  const term = checkAs(scope, expression, 'bool', what);
  scope.compilation.conditions.push({ ...writtenAt(scope, term.at), term });
  return term;
}

export const CHECK: Check = { value: checkValue, convert };
