// Type-checks calls, matching their arguments to the parameters of a command or a common event.

import { STATEMENT_WORDS } from '../parse/parse-statements.ts';
import type { Call, Expression, Name } from '../parse/syntax.ts';
import { didYouMean, foldName, type SourcePosition } from '../source.ts';
import {
  CHANGES_GAME,
  OPTIONS_TYPE,
  PROPERTIES_TYPE,
  USES_RANDOM,
  WAITS,
  type Command,
  type Parameter,
} from '../vocabulary.ts';
import {
  findIn,
  locationOf,
  namespacesOf,
  nounOf,
  reportProblem,
  variablesOf,
  type CommonEvent,
  type Scope,
} from './scope.ts';
import { constantTerm, UNKNOWN_TYPE, unknownTerm, VOID_TYPE, type Term } from './terms.ts';

/** The functions of check-expression.ts. They are passed in because that file imports this one. */
export interface ExpressionChecker {
  readonly value: (scope: Scope, expression: Expression, expected?: string) => Term;
  readonly convert: (scope: Scope, term: Term, expected: string, subject: string, parameter?: string) => Term;
}

type Argument = Call['args'][number];

/** Reports an error if any of the effects is forbidden in this scope. */
function checkEffects(scope: Scope, name: Name, effects: number): void {
  const forbidden = effects & (scope.forbidden?.effects ?? 0);
  if (forbidden === 0) return;
  const description =
    forbidden & WAITS
      ? 'takes time'
      : forbidden & CHANGES_GAME
        ? 'changes the game'
        : forbidden & USES_RANDOM
          ? 'gives a new answer each time'
          : '';
  reportProblem(
    scope,
    name,
    `"${name.text}" ${description}, so it cannot be used in ${scope.forbidden!.place}. Use it in a handler, and keep its answer in a variable.`,
  );
}

function defaultActorTerm(scope: Scope, at: SourcePosition): Term {
  const command = scope.compilation.vocabulary.commands.get('self')!;
  return scope.routeActor ?? { kind: 'command', type: 'actor', at, command, args: [] };
}

/**
 * Returns one term for each parameter. A labelled argument that matches no parameter is added to `extraArgs`
 * if that is given, and is an error otherwise.
 */
function matchArguments(
  scope: Scope,
  { name, args, broken }: Call,
  parameters: readonly Parameter[],
  checker: ExpressionChecker,
  extraArgs?: Argument[],
): Term[] {
  const { vocabulary, findNearest } = scope.compilation;
  const terms = new Map<Parameter, Term>();
  const parameterHint =
    parameters.length === 0
      ? 'It takes none.'
      : `It takes: ${parameters.map((candidate) => candidate.name).join(', ')}.`;
  let hasError = broken;
  for (let n = 0; n < args.length; n++) {
    const { label, value } = args[n]!;
    const parameter = label
      ? parameters.find((candidate) => foldName(candidate.name) === label.key)
      : parameters.find((candidate) => !terms.has(candidate));
    if (label && !parameter && extraArgs) {
      extraArgs.push(args[n]!);
    } else if (parameter === undefined || terms.has(parameter)) {
      const suggestion =
        label &&
        didYouMean(
          findNearest,
          label.text,
          parameters.map((candidate) => candidate.name),
        );
      const problem = parameter
        ? `is given "${parameter.name}" twice.`
        : label
          ? `has no "${label.text}".`
          : 'is given too many values.';
      reportProblem(
        scope,
        label ?? value.at,
        `"${name.text}" ${problem}${suggestion && !parameter ? suggestion : ` ${parameterHint}`}`,
      );
      hasError = true;
    } else {
      const subject = `The "${parameter.name}" of "${name.text}"`;
      const term = checker.value(scope, value, parameter.type);
      // Two integers in a row can stand for one value, as a column and a row do for a spot.
      const run = vocabulary.types.get(parameter.type)?.fromPair;
      const next = args[n + 1];
      const isPair =
        run &&
        next &&
        !next.label &&
        (term.type === 'int' || (term.type === UNKNOWN_TYPE && next.value.kind === 'int'));
      const pair = isPair && [
        term,
        checker.convert(scope, checker.value(scope, args[++n]!.value, 'int'), 'int', subject),
      ];
      terms.set(
        parameter,
        pair
          ? { kind: 'native', type: parameter.type, at: term.at, native: { run }, args: pair }
          : checker.convert(scope, term, parameter.type, subject, parameter.name),
      );
    }
  }
  return parameters.map((parameter) => {
    const term = terms.get(parameter);
    if (term) return term;
    if (parameter.defaultsToSelf)
      return checker.convert(scope, defaultActorTerm(scope, name), parameter.type, '');
    if (parameter.defaultValue !== undefined)
      return constantTerm(parameter.type, parameter.defaultValue, name);
    if (!hasError)
      reportProblem(
        scope,
        name,
        `"${name.text}" needs its "${parameter.name}", which is ${nounOf(scope, parameter.type)}. ${parameterHint}`,
      );
    return unknownTerm(name);
  });
}

/** Checks the property values given to `spawn`. They can be given only if the class is a constant. */
function checkProperties(
  scope: Scope,
  call: Call,
  classTerm: Term,
  extraArgs: readonly Argument[],
  checker: ExpressionChecker,
): Term {
  const { game, library } = scope.compilation;
  const key =
    classTerm.kind === 'constant' && typeof classTerm.value === 'string' ? classTerm.value : undefined;
  const spawnedClass = key === undefined ? undefined : findIn([game.classes, library.classes], key);
  if (spawnedClass === undefined || (scope.source.library && game.classes.has(key!))) {
    if (extraArgs[0] && classTerm.type !== UNKNOWN_TYPE && spawnedClass === undefined)
      reportProblem(
        scope,
        extraArgs[0].label!,
        `"${call.name.text}" has no "${extraArgs[0].label!.text}". Properties can be given only to a class that is named here.`,
      );
    // If the game has replaced a library class, the library passes only the properties that the new class has.
    const supportedArgs = extraArgs.filter(({ label }) =>
      spawnedClass?.properties.some((property) => property.key === label!.key),
    );
    if (
      spawnedClass === undefined ||
      spawnedClass.properties.some(({ defaultValue }) => defaultValue === undefined)
    )
      return constantTerm(PROPERTIES_TYPE, null, call.name);
    extraArgs = supportedArgs;
  }
  const name = { ...call.name, text: spawnedClass.name };
  return {
    kind: 'list',
    type: PROPERTIES_TYPE,
    at: name,
    args: matchArguments(scope, { ...call, name, args: extraArgs }, spawnedClass.properties, checker),
  };
}

/** Checks a call to a built-in command. `options` is given only for `choose`. */
export function checkCommand(
  scope: Scope,
  command: Command,
  call: Call,
  checker: ExpressionChecker,
  options?: Term,
): Term {
  const lastType = command.parameters.at(-1)?.type;
  const explicitParameters = command.parameters.filter(
    ({ type }) => type !== OPTIONS_TYPE && type !== PROPERTIES_TYPE,
  );
  const extraArgs: Argument[] = [];
  const args = matchArguments(
    scope,
    call,
    explicitParameters,
    checker,
    lastType === PROPERTIES_TYPE ? extraArgs : undefined,
  );
  if (lastType === PROPERTIES_TYPE) args.push(checkProperties(scope, call, args[0]!, extraArgs, checker));
  if (lastType === OPTIONS_TYPE && options) args.push(options);
  else if (lastType === OPTIONS_TYPE)
    reportProblem(scope, call.name, `"${command.name}" starts a line of its own, and its options follow.`);
  checkEffects(scope, call.name, command.effects);
  scope.routine.effects |= command.effects;
  const actorArg = args[explicitParameters.findIndex(({ name }) => name === 'who')];
  scope.compilation.uses.push({
    ...locationOf(scope, call.name),
    targetsOtherActor:
      actorArg !== undefined && !(actorArg.kind === 'command' && actorArg.command.name === 'self'),
    command: command.name,
    routine: scope.routine,
    pc: scope.routine.steps.length,
    terms: args,
    inWaitUntil: scope.inWaitUntil ?? false,
    args: args.map((arg) => (arg.kind === 'constant' && arg.type !== UNKNOWN_TYPE ? arg.value : undefined)),
    given: extraArgs.map(({ label }) => label!.key),
  });
  return { kind: 'command', type: command.returns ?? VOID_TYPE, at: call.name, command, args };
}

function checkCommon(
  scope: Scope,
  common: CommonEvent,
  call: Call,
  checker: ExpressionChecker,
  asValue: boolean,
): Term {
  const { program, calls, commonCalls, deferredChecks } = scope.compilation;
  const args = matchArguments(scope, call, common.parameters, checker);
  const callee = program.routines[common.routine]!;
  const { routine } = scope;
  calls.push({ caller: routine, callee });
  commonCalls.push({ routine, pc: routine.steps.length, callee: common.routine, terms: args });
  deferredChecks.push(() => checkEffects(scope, call.name, callee.effects));
  const type = asValue ? common.returns() : VOID_TYPE;
  if (type === undefined)
    reportProblem(
      scope,
      call.name,
      `What "${common.name}" gives back cannot be told yet. Write its type after its brackets, as in: common ${common.name}(…): int`,
    );
  return {
    kind: 'call',
    type: type ?? UNKNOWN_TYPE,
    at: call.name,
    routine: common.routine,
    args,
  };
}

/** Checks a call to a common event or a command. `asValue` is true if the call's result is used. */
export function checkCall(scope: Scope, call: Call, checker: ExpressionChecker, asValue: boolean): Term {
  const { vocabulary, findNearest } = scope.compilation;
  const { name } = call;
  const tables = namespacesOf(scope).map(({ commons }) => commons);
  const common = findIn(tables, name.key);
  if (common) return checkCommon(scope, common, call, checker, asValue);
  const command = vocabulary.commands.get(name.key);
  if (command && !asValue && (command.effects & (CHANGES_GAME | WAITS)) === 0)
    reportProblem(
      scope,
      name,
      `"${name.text}" only gives an answer, which this line throws away. Keep it, as in: let answer = ${name.text}(…)`,
    );
  if (command) return checkCommand(scope, command, call, checker);
  const commands = [...vocabulary.commands.values()].filter(({ returns, effects }) =>
    asValue ? returns : effects & (CHANGES_GAME | WAITS),
  );
  const known = [...tables.flatMap((table) => [...table.values()]), ...commands].map(
    (candidate) => candidate.name,
  );
  const advice = vocabulary.settings.has(name.key)
    ? ' It describes a page, so it goes outside any handler.'
    : !asValue && findIn(variablesOf(scope), name.key)
      ? ` To give that variable a value, write: ${name.text} = …`
      : didYouMean(findNearest, name.text, asValue ? known : [...known, ...STATEMENT_WORDS]);
  if (call.broken && findIn(variablesOf(scope), name.key)) return unknownTerm(name);
  reportProblem(scope, name, `There is no command or common event "${name.text}".${advice}`);
  // The arguments may have errors of their own.
  for (const { value } of call.args) checker.value(scope, value, UNKNOWN_TYPE);
  return unknownTerm(name);
}

function isUsableAsField({ parameters, returns, effects }: Command): boolean {
  const [first, ...rest] = parameters;
  const restAreOptional = rest.every(
    ({ defaultValue, defaultsToSelf }) => defaultValue !== undefined || defaultsToSelf,
  );
  return returns !== undefined && effects === 0 && first !== undefined && restAreOptional;
}

/** `self.hp` is another way to write `hp(self)`. */
export function checkField(scope: Scope, owner: Expression, name: Name, checker: ExpressionChecker): Term {
  const { vocabulary, findNearest } = scope.compilation;
  const command = vocabulary.commands.get(name.key);
  if (command && isUsableAsField(command))
    return checkCommand(
      scope,
      command,
      { name, args: [{ label: undefined, value: owner }], broken: false },
      checker,
    );
  const { type } = checker.value(scope, owner);
  const known = [...vocabulary.commands.values()].filter(isUsableAsField).map((candidate) => candidate.name);
  const advice =
    (!findIn(variablesOf(scope), name.key) && didYouMean(findNearest, name.text, known)) ||
    " An event's own variables and properties are written without a dot, and only in its own script.";
  if (type !== UNKNOWN_TYPE) reportProblem(scope, name, `"${name.text}" cannot follow a dot.${advice}`);
  return unknownTerm(name);
}
