// Turns a plugin's declarations into commands and types of the script language.

import type { LoadedPlugin } from '../content/plugins.ts';
import { error, type Diagnostic } from '../diagnostics/diagnostic.ts';
import type { Story } from '../events/story.ts';
import { closedNames, namedType } from '../script/name-types.ts';
import { checkArgument, rangeProblem } from '../script/ranges.ts';
import { foldName } from '../script/source.ts';
import { DECIMAL_SCALE, MAX_INT, type Value } from '../script/values.ts';
import {
  CHANGES_GAME,
  CHANGES_PROGRESS,
  USES_RANDOM,
  type Command,
  type Parameter,
  type TypeDefinition,
} from '../script/vocabulary.ts';
import { applyOutcome, outcomeOf, type Call, type Outcome } from './call.ts';
import { conversionOf, type Conversion } from './conversions.ts';
import {
  checkPlugin,
  type CheckedFunction,
  type CheckedParameter,
  type CheckedPlugin,
  type CheckedType,
} from './declaration.ts';
import { LocatedError, locateInStacks, messageOf } from './locate.ts';
import { isObject } from './plain-data.ts';

/** Two choices with the same names are one type, so one function's result can be another's argument. */
function nameOfType(type: CheckedType): string {
  return typeof type === 'string' ? type : `choice of ${type.map(foldName).toSorted().join('/')}`;
}

function choiceType(names: readonly string[]): TypeDefinition {
  // `open` keeps these names from meaning anything where another type is expected.
  const lookup = { ...closedNames(() => names), open: true };
  const overrides = { blank: foldName(names[0]!), optional: false };
  return namedType(nameOfType(names), `one of ${names.join(', ')}`, '', lookup, overrides);
}

/** A wrong default is reported, and the parameter is then treated as optional, so that its uses are not reported too. */
function parameterOf(
  { name, defaultValue, min, max }: CheckedParameter,
  { type, toScript }: Conversion,
  report: (message: string) => void,
): Parameter {
  const limit = type === 'decimal' ? Math.floor(MAX_INT / DECIMAL_SCALE) : MAX_INT;
  const range = { min: min ?? -limit, max: max ?? limit, subject: `The "${name}"` };
  const parameter = { name, type, defaultValue: undefined, ...((min ?? max) !== undefined && { range }) };
  if (defaultValue === undefined) return parameter;
  try {
    const value = toScript(defaultValue, `The default of "${name}"`);
    const problem = typeof value === 'number' && rangeProblem(parameter, value);
    if (problem) report(`Its default is out of range. ${problem}`);
    return { ...parameter, defaultValue: value };
  } catch (thrown) {
    report(messageOf(thrown));
    return { ...parameter, defaultValue: null };
  }
}

function commandOf(
  plugin: CheckedPlugin,
  declared: CheckedFunction,
  types: ReadonlyMap<string, TypeDefinition>,
  findOutcome: (call: Call) => Outcome,
  diagnostics: Diagnostic[],
): Command {
  const convert = (type: CheckedType): Conversion => conversionOf(nameOfType(type), types);
  const signature = {
    takes: declared.parameters.map(({ type }) => convert(type)),
    returns: declared.returns === undefined ? undefined : convert(declared.returns),
  };
  const parameters = declared.parameters.map((parameter, n) =>
    parameterOf(parameter, signature.takes[n]!, (message) => {
      const at = plugin.locator.ofDeclaration(declared.group, declared.name, parameter.name, 'default');
      diagnostics.push(error(at, `"${declared.name}": ${message}`));
    }),
  );
  return {
    name: foldName(declared.name),
    help: declared.help,
    parameters,
    returns: signature.returns?.type,
    effects: declared.group === 'commands' ? CHANGES_GAME | CHANGES_PROGRESS | USES_RANDOM : 0,
    bare: false,
    isConstant: false,
    untranslated: true,
    run(story, ...args: Value[]) {
      parameters.forEach(
        ({ range, ...rest }, n) => range && checkArgument({ ...rest, range }, args[n] as number),
      );
      const call = { plugin, declared, signature, story: story as Story, args };
      const outcome = findOutcome(call);
      applyOutcome(call, outcome);
      return outcome.result;
    },
  };
}

/** `findOutcome` makes each call. It is replaced in order to test that the plugin is deterministic. */
export function linkPlugin(plugin: CheckedPlugin, findOutcome = outcomeOf): LoadedPlugin {
  const { name, initialState, functions } = plugin;
  const declaredTypes = functions.flatMap(({ parameters, returns }) => [
    returns,
    ...parameters.map(({ type }) => type),
  ]);
  return {
    name,
    initialState,
    types: declaredTypes.filter((type) => typeof type === 'object').map(choiceType),
    names: functions.map((declared) => foldName(declared.name)),
    createCommands: (types, diagnostics) =>
      functions.map((declared) => commandOf(plugin, declared, types, findOutcome, diagnostics)),
  };
}

/** Links a plugin that a test has imported. */
export function linkImportedPlugin(plugin: unknown, diagnostics: Diagnostic[]): LoadedPlugin | undefined {
  try {
    return linkPlugin(checkPlugin(plugin, locateInStacks(isObject(plugin) && plugin['origin'])));
  } catch (thrown) {
    if (!(thrown instanceof LocatedError)) throw thrown;
    diagnostics.push(error(thrown.at, thrown.message));
    return undefined;
  }
}
