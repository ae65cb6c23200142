// Matches a call's arguments to the parameters of a command, a common event or a record, and checks their types.

import type { Call, Expression, Name } from '../parse/syntax.ts';
import { didYouMean, foldName, type SourcePosition } from '../source.ts';
import { typeNamed } from '../type-definitions.ts';
import { ACTOR, INT, UNKNOWN, type Type } from '../types.ts';
import type { Parameter } from '../vocabulary.ts';
import { checkGenericArgument, isGeneric, resolveGeneric, type Generics } from './generics.ts';
import { definitionIn, nounOf, reportProblem, type Scope } from './scope.ts';
import { constantTerm, unknownTerm, type Term } from './terms.ts';

/** The functions of check-expression.ts. They are passed in because that file imports this one. */
export interface ExpressionChecker {
  readonly value: (scope: Scope, expression: Expression, expected?: Type) => Term;
  readonly convert: (scope: Scope, term: Term, expected: Type, subject: string, parameter?: string) => Term;
}

/** `term` is present if the value has been checked already. */
export type Argument = Call['args'][number] & { readonly term?: Term | undefined };
export type CallWithTerms = Omit<Call, 'args'> & { readonly args: readonly Argument[] };

type ResolvedParameter = Pick<Parameter, 'name' | 'defaultValue' | 'defaultsToSelf'> & {
  readonly type: Type;
};

/** Replaces the name of each parameter's type with the type. */
export function resolveParameters(
  { compilation }: Scope,
  parameters: readonly Parameter[],
): ResolvedParameter[] {
  return parameters.map(({ name, type, defaultValue, defaultsToSelf = false }) => ({
    name,
    defaultValue,
    defaultsToSelf,
    type: typeNamed(compilation.vocabulary, type),
  }));
}

function defaultActorTerm(scope: Scope, at: SourcePosition): Term {
  const command = scope.compilation.vocabulary.commands.get('self')!;
  return scope.routeActor ?? { kind: 'command', type: ACTOR, at, command, args: [] };
}

function listParameters(parameters: readonly ResolvedParameter[]): string {
  return parameters.length === 0
    ? 'It takes none.'
    : `It takes: ${parameters.map((parameter) => parameter.name).join(', ')}.`;
}

/** Reports an argument that has no parameter, or whose parameter, `repeated`, has a value already. */
function reportStrayArgument(
  scope: Scope,
  callee: Name,
  { label, value }: Argument,
  parameters: readonly ResolvedParameter[],
  repeated: ResolvedParameter | undefined,
): void {
  const names = parameters.map(({ name }) => name);
  const suggestion = label && !repeated && didYouMean(scope.compilation.findNearest, label.text, names);
  const problem = repeated
    ? `is given "${repeated.name}" twice.`
    : label
      ? `has no "${label.text}".`
      : 'is given too many values.';
  reportProblem(
    scope,
    label ?? value.at,
    `"${callee.text}" ${problem}${suggestion || ` ${listParameters(parameters)}`}`,
  );
}

/**
 * Returns one term for each parameter. A labelled argument that matches no parameter is added to `extraArgs`
 * if that is given, and is an error otherwise. `generics` is filled in from the arguments.
 */
export function matchArguments(
  scope: Scope,
  { name, args, broken }: CallWithTerms,
  parameters: readonly ResolvedParameter[],
  checker: ExpressionChecker,
  { extraArgs, generics = {} }: { extraArgs?: Argument[] | undefined; generics?: Generics } = {},
): Term[] {
  const terms = new Map<ResolvedParameter, Term>();
  const subjectOf = (parameter: ResolvedParameter): string => `The "${parameter.name}" of "${name.text}"`;
  let hasError = broken;
  for (let n = 0; n < args.length; n++) {
    const argument = args[n]!;
    const { label, value } = argument;
    const parameter = label
      ? (parameters.find((candidate) => foldName(candidate.name) === label.key) ??
        (label.key === 'color' && !extraArgs
          ? parameters.find((candidate) => candidate.name === 'colour')
          : undefined))
      : parameters.find((candidate) => !terms.has(candidate));
    if (label && !parameter && extraArgs) {
      extraArgs.push(argument);
    } else if (parameter === undefined || terms.has(parameter)) {
      reportStrayArgument(scope, name, argument, parameters, parameter);
      hasError = true;
    } else if (isGeneric(parameter.type)) {
      const check = (expected?: Type): Term => argument.term ?? checker.value(scope, value, expected);
      terms.set(
        parameter,
        checkGenericArgument(scope, generics, parameter.type, value, check, subjectOf(parameter)),
      );
    } else {
      const { type } = parameter;
      const subject = subjectOf(parameter);
      const term = argument.term ?? checker.value(scope, value, type);
      // Two integers in a row can stand for one value, as a column and a row do for a spot.
      const run = definitionIn(scope, type).fromPair;
      const next = args[n + 1];
      const isPair =
        run &&
        next &&
        !next.label &&
        (term.type === INT || (term.type === UNKNOWN && next.value.kind === 'int'));
      const pair = isPair && [
        term,
        checker.convert(scope, checker.value(scope, args[++n]!.value, INT), INT, subject),
      ];
      terms.set(
        parameter,
        pair
          ? { kind: 'native', type, at: term.at, native: { run }, args: pair }
          : checker.convert(scope, term, type, subject, parameter.name),
      );
    }
  }
  return parameters.map((parameter) => {
    const term = terms.get(parameter);
    const type = resolveGeneric(generics, parameter.type);
    // A generic argument is converted last, when all the arguments have told what its type is.
    if (term)
      return isGeneric(parameter.type) ? checker.convert(scope, term, type, subjectOf(parameter)) : term;
    if (parameter.defaultsToSelf) return checker.convert(scope, defaultActorTerm(scope, name), type, '');
    if (parameter.defaultValue !== undefined) return constantTerm(type, parameter.defaultValue, name);
    const noun = type === UNKNOWN ? '' : `, which is ${nounOf(scope, type)}`;
    if (!hasError)
      reportProblem(
        scope,
        name,
        `"${name.text}" needs its "${parameter.name}"${noun}. ${listParameters(parameters)}`,
      );
    return unknownTerm(name);
  });
}
