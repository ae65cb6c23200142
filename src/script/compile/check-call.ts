// Matches the arguments of a call with the parameters of a command or a common event.

import { STATEMENT_WORDS } from '../parse/parse-statements.ts';
import type { Call, Expression, Name } from '../parse/syntax.ts';
import { foldName, offer, type At } from '../source.ts';
import {
  CHANGES,
  DRAWS_LOTS,
  OPTIONS,
  PROPERTIES,
  WAITS,
  type Command,
  type Parameter,
} from '../vocabulary.ts';
import {
  findIn,
  nounOf,
  report,
  spacesOf,
  variablesOf,
  writtenAt,
  type Common,
  type Scope,
} from './scope.ts';
import { constant, NOTHING, unknown, UNKNOWN, type Term } from './terms.ts';

/** The checker of expressions, which in turn calls this one. */
export interface Check {
  readonly value: (scope: Scope, expression: Expression, wanted?: string) => Term;
  readonly convert: (scope: Scope, term: Term, wanted: string, what: string) => Term;
}

type Argument = Call['args'][number];

/** Reports effects that the place does not allow. */
function weigh(scope: Scope, name: Name, effects: number): void {
  const refused = effects & (scope.forbidden?.effects ?? 0);
  if (refused === 0) return;
  const does =
    refused & WAITS
      ? 'takes time'
      : refused & CHANGES
        ? 'changes the game'
        : refused & DRAWS_LOTS
          ? 'gives a new answer each time'
          : '';
  report(
    scope,
    name,
    `"${name.text}" ${does}, so it cannot be used in ${scope.forbidden!.place}. Use it in a handler, and keep its answer in a variable.`,
  );
}

function performerOf(scope: Scope, at: At): Term {
  const command = scope.compilation.vocabulary.commands.get('self')!;
  return scope.performer ?? { kind: 'command', type: 'actor', at, command, args: [] };
}

/** Gives a term for each parameter. Labelled arguments that name none are left in `spare`, if there is one. */
function matchArguments(
  scope: Scope,
  { name, args, broken }: Call,
  parameters: readonly Parameter[],
  check: Check,
  spare?: Argument[],
): Term[] {
  const { vocabulary, nearest } = scope.compilation;
  const terms = new Map<Parameter, Term>();
  const takes =
    parameters.length === 0 ? 'It takes none.' : `It takes: ${parameters.map((one) => one.name).join(', ')}.`;
  let muddled = broken;
  for (let n = 0; n < args.length; n++) {
    const { label, value } = args[n]!;
    const parameter = label
      ? parameters.find((one) => foldName(one.name) === label.key)
      : parameters.find((one) => !terms.has(one));
    if (label && !parameter && spare) {
      spare.push(args[n]!);
    } else if (parameter === undefined || terms.has(parameter)) {
      const near =
        label &&
        offer(
          nearest,
          label.text,
          parameters.map((one) => one.name),
        );
      const fault = parameter
        ? `is given "${parameter.name}" twice.`
        : label
          ? `has no "${label.text}".`
          : 'is given too many values.';
      report(scope, label ?? value.at, `"${name.text}" ${fault}${near && !parameter ? near : ` ${takes}`}`);
      muddled = true;
    } else {
      const what = `The "${parameter.name}" of "${name.text}"`;
      const term = check.value(scope, value, parameter.type);
      const run = vocabulary.types.get(parameter.type)?.fromPair;
      const next = args[n + 1];
      const paired =
        run &&
        next &&
        !next.label &&
        (term.type === 'int' || (term.type === UNKNOWN && next.value.kind === 'int'));
      const pair = paired && [
        term,
        check.convert(scope, check.value(scope, args[++n]!.value, 'int'), 'int', what),
      ];
      terms.set(
        parameter,
        pair
          ? { kind: 'native', type: parameter.type, at: term.at, native: { run }, args: pair }
          : check.convert(scope, term, parameter.type, what),
      );
    }
  }
  return parameters.map((parameter) => {
    const given = terms.get(parameter);
    if (given) return given;
    if (parameter.performer) return check.convert(scope, performerOf(scope, name), parameter.type, '');
    if (parameter.defaultValue !== undefined) return constant(parameter.type, parameter.defaultValue, name);
    if (!muddled)
      report(
        scope,
        name,
        `"${name.text}" needs its "${parameter.name}", which is ${nounOf(scope, parameter.type)}. ${takes}`,
      );
    return unknown(name);
  });
}

/** The properties for a new event of a class, where the class is spelled out. */
function checkProperties(
  scope: Scope,
  call: Call,
  kind: Term,
  spare: readonly Argument[],
  check: Check,
): Term {
  const { game, library } = scope.compilation;
  const key = kind.kind === 'constant' && typeof kind.value === 'string' ? kind.value : undefined;
  const found = key === undefined ? undefined : findIn([game.classes, library.classes], key);
  if (found === undefined || (scope.source.library && game.classes.has(key!))) {
    if (spare[0] && kind.type !== UNKNOWN && found === undefined)
      report(
        scope,
        spare[0].label!,
        `"${call.name.text}" has no "${spare[0].label!.text}". Properties can be given only to a class that is named here.`,
      );
    // The library passes to a game's class of the same name only what that class has.
    const shared = spare.filter(({ label }) => found?.properties.some((one) => one.key === label!.key));
    if (found === undefined || found.properties.some(({ defaultValue: usual }) => usual === undefined))
      return constant(PROPERTIES, null, call.name);
    spare = shared;
  }
  const name = { ...call.name, text: found.name };
  return {
    kind: 'list',
    type: PROPERTIES,
    at: name,
    args: matchArguments(scope, { ...call, name, args: spare }, found.properties, check),
  };
}

/** `options` are those of a `choose`. */
export function checkCommand(scope: Scope, command: Command, call: Call, check: Check, options?: Term): Term {
  const filled = command.parameters.at(-1)?.type;
  const open = command.parameters.filter(({ type }) => type !== OPTIONS && type !== PROPERTIES);
  const spare: Argument[] = [];
  const args = matchArguments(scope, call, open, check, filled === PROPERTIES ? spare : undefined);
  if (filled === PROPERTIES) args.push(checkProperties(scope, call, args[0]!, spare, check));
  if (filled === OPTIONS && options) args.push(options);
  else if (filled === OPTIONS)
    report(scope, call.name, `"${command.name}" starts a line of its own, and its options follow.`);
  weigh(scope, call.name, command.effects);
  scope.routine.effects |= command.effects;
  const who = args[open.findIndex(({ name }) => name === 'who')];
  scope.compilation.uses.push({
    ...writtenAt(scope, call.name),
    onOther: who !== undefined && !(who.kind === 'command' && who.command.name === 'self'),
    command: command.name,
    routine: scope.routine,
    awaited: scope.awaited ?? false,
    args: args.map((one) => (one.kind === 'constant' && one.type !== UNKNOWN ? one.value : undefined)),
    given: spare.map(({ label }) => label!.key),
  });
  return { kind: 'command', type: command.returns ?? NOTHING, at: call.name, command, args };
}

function checkCommon(scope: Scope, common: Common, call: Call, check: Check, asValue: boolean): Term {
  const { program, calls, later } = scope.compilation;
  const args = matchArguments(scope, call, common.parameters, check);
  const callee = program.routines[common.routine]!;
  calls.push({ caller: scope.routine, callee });
  later.push(() => weigh(scope, call.name, callee.effects));
  const type = asValue ? common.returns() : NOTHING;
  if (type === undefined)
    report(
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

export function checkCall(scope: Scope, call: Call, check: Check, asValue: boolean): Term {
  const { vocabulary, nearest } = scope.compilation;
  const { name } = call;
  const tables = spacesOf(scope).map(({ commons }) => commons);
  const common = findIn(tables, name.key);
  if (common) return checkCommon(scope, common, call, check, asValue);
  const command = vocabulary.commands.get(name.key);
  if (command && !asValue && (command.effects & (CHANGES | WAITS)) === 0)
    report(
      scope,
      name,
      `"${name.text}" only gives an answer, which this line throws away. Keep it, as in: let answer = ${name.text}(…)`,
    );
  if (command) return checkCommand(scope, command, call, check);
  const commands = [...vocabulary.commands.values()].filter(({ returns, effects }) =>
    asValue ? returns : effects & (CHANGES | WAITS),
  );
  const known = [...tables.flatMap((table) => [...table.values()]), ...commands].map((one) => one.name);
  const advice = vocabulary.settings.has(name.key)
    ? ' It describes a page, so it goes outside any handler.'
    : !asValue && findIn(variablesOf(scope), name.key)
      ? ` To give that variable a value, write: ${name.text} = …`
      : offer(nearest, name.text, asValue ? known : [...known, ...STATEMENT_WORDS]);
  if (call.broken && findIn(variablesOf(scope), name.key)) return unknown(name);
  report(scope, name, `There is no command or common event "${name.text}".${advice}`);
  // The arguments may hold mistakes of their own.
  for (const { value } of call.args) check.value(scope, value, UNKNOWN);
  return unknown(name);
}

function isField({ parameters, returns, effects }: Command): boolean {
  const [first, ...rest] = parameters;
  const optional = rest.every(({ defaultValue: usual, performer }) => usual !== undefined || performer);
  return returns !== undefined && effects === 0 && first !== undefined && optional;
}

/** `self.hp` is another way to write `hp(self)`. */
export function checkField(scope: Scope, of: Expression, name: Name, check: Check): Term {
  const { vocabulary, nearest } = scope.compilation;
  const command = vocabulary.commands.get(name.key);
  if (command && isField(command))
    return checkCommand(
      scope,
      command,
      { name, args: [{ label: undefined, value: of }], broken: false },
      check,
    );
  const { type } = check.value(scope, of);
  const known = [...vocabulary.commands.values()].filter(isField).map((one) => one.name);
  const advice =
    (!findIn(variablesOf(scope), name.key) && offer(nearest, name.text, known)) ||
    " An event's own variables and properties are written without a dot, and only in its own script.";
  if (type !== UNKNOWN) report(scope, name, `"${name.text}" cannot follow a dot.${advice}`);
  return unknown(name);
}
