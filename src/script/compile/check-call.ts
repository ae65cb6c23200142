// Type-checks calls of commands and common events.

import { STATEMENT_WORDS } from '../parse/parse-statements.ts';
import type { Call, Name } from '../parse/syntax.ts';
import { didYouMean } from '../source.ts';
import { typeNamed } from '../type-definitions.ts';
import { DECIMAL, INT, UNKNOWN, VOID } from '../types.ts';
import { DECIMAL_SCALE } from '../values.ts';
import {
  CHANGES_GAME,
  NUMBER,
  OPTIONS_TYPE,
  PROPERTIES_TYPE,
  USES_RANDOM,
  WAITS,
  type Command,
} from '../vocabulary.ts';
import { checkChangeInPlace } from './check-changes.ts';
import { checkTypeDepth, checkTypeName } from './check-names.ts';
import { resolveGeneric, type Generics } from './generics.ts';
import { checkGivenProperties } from './given-properties.ts';
import {
  matchArguments,
  resolveParameters,
  type Argument,
  type CallWithTerms,
  type ExpressionChecker,
} from './match-arguments.ts';
import {
  findDeclaredType,
  findIn,
  locationOf,
  namespacesOf,
  reportProblem,
  variablesOf,
  type CommonEvent,
  type Scope,
} from './scope.ts';
import { compositeTerm, constantTerm, unknownTerm, type Term } from './terms.ts';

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

/** Checks a call to a built-in command. `options` is given only for `choose` and `menu`. */
export function checkCommand(
  scope: Scope,
  command: Command,
  call: CallWithTerms,
  checker: ExpressionChecker,
  options?: Term,
): Term {
  const lastType = command.parameters.at(-1)?.type;
  const explicitParameters = command.parameters.filter(
    ({ type }) => type !== OPTIONS_TYPE && type !== PROPERTIES_TYPE,
  );
  const extraArgs: Argument[] = [];
  const generics: Generics = {};
  const args = matchArguments(scope, call, resolveParameters(scope, explicitParameters), checker, {
    extraArgs: lastType === PROPERTIES_TYPE ? extraArgs : undefined,
    generics,
  }).map((arg, n) => (explicitParameters[n]!.isChanged ? checkChangeInPlace(scope, arg) : arg));
  if (lastType === PROPERTIES_TYPE)
    args.push(checkGivenProperties(scope, call, args[0]!, extraArgs, checker));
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
    args: args.map((arg) => (arg.kind === 'constant' && arg.type !== UNKNOWN ? arg.value : undefined)),
  });
  const declaredType = command.returns && typeNamed(scope.compilation.vocabulary, command.returns);
  const type = declaredType ? checkTypeDepth(scope, resolveGeneric(generics, declaredType), call.name) : VOID;
  const scale = constantTerm(INT, generics.number === DECIMAL ? DECIMAL_SCALE : 1, call.name);
  const takesNumber = command.parameters.some((parameter) => parameter.type === NUMBER);
  return { kind: 'command', type, at: call.name, command, args: takesNumber ? [...args, scale] : args };
}

function checkCommon(
  scope: Scope,
  common: CommonEvent,
  call: Call,
  checker: ExpressionChecker,
  asValue: boolean,
): Term {
  const { program, calls, commonCalls, deferredChecks, inferences, mentions } = scope.compilation;
  const args = matchArguments(scope, call, common.parameters(), checker);
  const callee = program.routines[common.routine]!;
  const { routine } = scope;
  calls.push({ caller: routine, callee });
  commonCalls.push({
    routine,
    pc: routine.steps.length,
    callee: common.routine,
    name: call.name.key,
    terms: args,
  });
  deferredChecks.push(() => checkEffects(scope, call.name, callee.effects));
  if (asValue && common.isInferred)
    inferences.push({
      ...locationOf(scope, call.name),
      callee: call.name.key,
      hadResultType: scope.result?.type !== undefined,
      mentionCount: mentions.length,
    });
  const type = asValue ? common.returns() : VOID;
  if (type === undefined)
    reportProblem(
      scope,
      call.name,
      `What "${common.name}" gives back cannot be told yet. Write its type after its brackets, as in: common ${common.name}(…): int`,
    );
  return {
    kind: 'call',
    type: type ?? UNKNOWN,
    at: call.name,
    routine: common.routine,
    args,
  };
}

/** Whether a command can be a line of its own, because it does more than give an answer. */
function isStatement({ returns, effects }: Command): boolean {
  return returns === undefined || (effects & (CHANGES_GAME | WAITS)) !== 0;
}

/** Checks a call to a common event or a command, or the making of a record. `asValue` is true if the call's result is used. */
export function checkCall(scope: Scope, call: Call, checker: ExpressionChecker, asValue: boolean): Term {
  const { vocabulary, findNearest, program } = scope.compilation;
  const { name } = call;
  const tables = namespacesOf(scope).map(({ commons }) => commons);
  const common = findIn(tables, name.key);
  const pluginCommand = scope.source.library ? undefined : vocabulary.pluginCommands?.get(name.key);
  if (common && (!pluginCommand || !program.routines[common.routine]!.source.library))
    return checkCommon(scope, common, call, checker, asValue);
  const record = findDeclaredType(scope, name.key);
  if (record?.kind === 'record' && asValue)
    return checkTypeName(scope, { ...name, lists: 0 }) === UNKNOWN
      ? unknownTerm(name)
      : compositeTerm(record, matchArguments(scope, call, record.fields, checker), name);
  const command = pluginCommand ?? vocabulary.commands.get(name.key);
  if (command && !asValue && !isStatement(command))
    reportProblem(
      scope,
      name,
      `"${name.text}" only gives an answer, which this line throws away. Keep it, as in: let answer = ${name.text}(…)`,
    );
  if (command) return checkCommand(scope, command, call, checker);
  const commands = [...vocabulary.commands.values()].filter((candidate) =>
    asValue ? candidate.returns : isStatement(candidate),
  );
  const records = asValue
    ? [...scope.compilation.game.types.values()].filter(({ kind }) => kind === 'record')
    : [];
  const lines = scope.panel && !asValue ? vocabulary.panelLines.values() : [];
  const known = [...tables.flatMap((table) => [...table.values()]), ...records, ...lines, ...commands].map(
    (candidate) => candidate.name,
  );
  const advice = vocabulary.settings.has(name.key)
    ? ' It describes a page, so it goes outside any handler.'
    : !asValue && vocabulary.panelLines.has(name.key) && !findIn(variablesOf(scope), name.key)
      ? ' It belongs to a panel, which is declared in an .event file, outside any event.'
      : !asValue && findIn(variablesOf(scope), name.key)
        ? ` To give that variable a value, write: ${name.text} = …`
        : didYouMean(findNearest, name.text, asValue ? known : [...known, ...STATEMENT_WORDS]);
  if (call.broken && findIn(variablesOf(scope), name.key)) return unknownTerm(name);
  reportProblem(scope, name, `There is no command or common event "${name.text}".${advice}`);
  // The arguments may have errors of their own.
  for (const { value } of call.args) checker.value(scope, value, UNKNOWN);
  return unknownTerm(name);
}
