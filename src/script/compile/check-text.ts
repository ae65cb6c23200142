// Type-checks a text in quotes: the values that are put into it, and those of its codes.

import type { Expression } from '../parse/syntax.ts';
import { foldName } from '../source.ts';
import { codeAdvice, codeNamed, codeRangeProblem, CODES, readBraces, type CodeName } from '../text-codes.ts';
import { createText, formatValue } from '../text.ts';
import { basicType, INT, TEXT, UNKNOWN, type Type } from '../types.ts';
import { checkQuotedName } from './check-names.ts';
import type { ExpressionChecker } from './match-arguments.ts';
import { definitionIn, reportProblem, type Scope } from './scope.ts';
import { constantTerm, unknownTerm, type Term } from './terms.ts';

function checkPlaceholder(scope: Scope, value: Expression, checker: ExpressionChecker): Term {
  const { problems } = scope.compilation;
  const problemCount = problems.length;
  const term = checker.value(scope, value);
  // An unknown name such as {shake} or {pause} was probably meant as a code.
  const code = value.kind === 'name' && problems.length > problemCount && codeNamed(value.name.key);
  if (code) {
    const problem = problems.pop()!;
    problems.push({ ...problem, message: `${problem.message} ${codeAdvice(code)}` });
  }
  const run = definitionIn(scope, term.type).show;
  return run ? { kind: 'native', type: TEXT, at: term.at, native: { run }, args: [term] } : term;
}

function checkCodeValue(scope: Scope, name: CodeName, value: Expression, checker: ExpressionChecker): Term {
  const type = basicType(CODES[name].type!);
  const term = checker.value(scope, value, type);
  const converted = checker.convert(scope, term, type, `The value of {${name}}`);
  const problem =
    converted.kind === 'constant' &&
    converted.type === INT &&
    codeRangeProblem(name, Number(converted.value));
  if (problem) reportProblem(scope, term.at, problem);
  return converted;
}

export function checkText(
  scope: Scope,
  { source, values, at }: Extract<Expression, { kind: 'text' }>,
  expected: Type | undefined,
  checker: ExpressionChecker,
): Term {
  if (values.length === 0) {
    const text = createText(source);
    const written = formatValue(text);
    const named = expected && checkQuotedName(scope, written, foldName(written), at, expected);
    return named ?? constantTerm(TEXT, text, at);
  }
  const codes = readBraces(source).flatMap(({ key, code }) => (key === undefined ? [] : [code]));
  const args = values.map((value, n) =>
    codes[n] ? checkCodeValue(scope, codes[n].name, value, checker) : checkPlaceholder(scope, value, checker),
  );
  // A text that has only codes with constant values is a constant, so that a global can start as it.
  const constants = args.flatMap((arg, n) => (codes[n] && arg.kind === 'constant' ? [arg.value] : []));
  if (constants.length < args.length) return { kind: 'text', type: TEXT, at, source, args };
  return args.some(({ type }) => type === UNKNOWN)
    ? unknownTerm(at)
    : constantTerm(TEXT, createText(source, constants), at);
}
