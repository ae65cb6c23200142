// Checks what a plugin declares. Nothing checks its types before it runs, and it may be plain JavaScript.

import { suggest } from '../diagnostics/suggestions.ts';
import type { PluginState } from '../events/saved-variable.ts';
import { RESERVED_WORDS } from '../script/parse/cursor.ts';
import { KEYWORDS } from '../script/parse/parse-statements.ts';
import { foldName } from '../script/source.ts';
import { LIST_PREFIX } from '../script/type-definitions.ts';
import { BASIC_TYPES } from './conversions.ts';
import { LocatedError, messageOf, type Locator } from './locate.ts';
import { describe, freezeCopy, isObject } from './plain-data.ts';

/** A type's name, or the names to choose from. */
export type CheckedType = string | readonly string[];

export interface CheckedParameter {
  readonly name: string;
  readonly type: CheckedType;
  readonly defaultValue: unknown;
  readonly min: number | undefined;
  readonly max: number | undefined;
}

export interface CheckedFunction {
  readonly name: string;
  readonly group: 'commands' | 'queries';
  readonly help: string;
  readonly parameters: readonly CheckedParameter[];
  readonly returns: CheckedType | undefined;
  readonly run: (args: object, game: object) => unknown;
}

export interface CheckedPlugin {
  readonly name: string;
  readonly initialState: PluginState;
  readonly functions: readonly CheckedFunction[];
  readonly page: (() => unknown) | undefined;
  readonly locator: Locator;
}

/** A word as scripts write it. */
const WORD = /^[\p{L}_][\p{L}\p{N}_]*$/u;
const WORD_ADVICE = 'Use letters, digits and _, and start with a letter.';

/** Reports a problem at the declaration that the keys lead to. */
type Fail = (message: string, ...keys: readonly string[]) => never;

function within(fail: Fail, key: string, subject = `"${key}"`): Fail {
  return (message, ...keys) => fail(`${subject}: ${message}`, key, ...keys);
}

function checkObject(
  value: unknown,
  known: readonly string[] | undefined,
  fail: Fail,
): Record<string, unknown> {
  if (!isObject(value)) return fail(`It is ${describe(value)}, but must be an object.`);
  const unknown = known && Object.keys(value).find((key) => !known.includes(key));
  return unknown === undefined
    ? value
    : fail(`There is no key "${unknown}". ${suggest(unknown, known!)}`, unknown);
}

/** Scripts ignore letter case, so names that differ only in that are the same. */
function checkWords(words: readonly string[], fail: Fail): void {
  const seen = new Set<string>();
  for (const word of words) {
    if (!WORD.test(word)) fail(`A script cannot write ${describe(word)}. ${WORD_ADVICE}`, word);
    if (RESERVED_WORDS.includes(foldName(word))) fail(`"${word}" is a word of the language.`, word);
    if (seen.has(foldName(word))) fail(`"${word}" is declared twice.`, word);
    seen.add(foldName(word));
  }
}

function checkType(type: unknown, fail: Fail): CheckedType {
  if (Array.isArray(type) && type.length > 0 && type.every((name) => typeof name === 'string')) {
    checkWords(type, (message) => fail(message));
    return [...type];
  }
  if (typeof type !== 'string')
    return fail(
      `The type is ${describe(type)}, but must be a name such as 'int', or an array of names to choose from.`,
    );
  const basic = type.startsWith(LIST_PREFIX) ? type.slice(LIST_PREFIX.length) : type;
  return BASIC_TYPES.includes(basic)
    ? type
    : fail(`There is no type "${basic}". ${suggest(basic, BASIC_TYPES)}`);
}

function checkParameter(name: string, declared: unknown, fail: Fail): CheckedParameter {
  const fields = isObject(declared)
    ? checkObject(declared, ['type', 'default', 'min', 'max'], fail)
    : { type: declared };
  const type = checkType(fields['type'], fail);
  const [min, max] = ['min', 'max'].map((key) => {
    const limit = fields[key];
    if (limit === undefined) return undefined;
    if (type !== 'int' && type !== 'decimal') fail(`Only an int or a decimal can have a "${key}".`, key);
    return Number.isFinite(limit)
      ? Number(limit)
      : fail(`"${key}" is ${describe(limit)}, but must be a number.`, key);
  });
  if (min! > max!) fail('"min" is more than "max".', 'min');
  return { name, type, defaultValue: fields['default'], min, max };
}

function checkFunction(
  group: CheckedFunction['group'],
  name: string,
  declared: unknown,
  fail: Fail,
): CheckedFunction {
  const { help, takes = {}, returns, run } = checkObject(declared, ['help', 'takes', 'returns', 'run'], fail);
  if (KEYWORDS.includes(foldName(name))) fail('That is a word of the language. Give it another name.');
  if (typeof help !== 'string') fail('It needs a "help": a sentence that says what it does.');
  if (typeof run !== 'function') fail('It needs a function named "run".');
  if (group === 'queries' && returns === undefined)
    fail('A query needs "returns", the type of its answer. If it has none, put it in "commands".');
  const failInTakes = within(fail, 'takes');
  const parameters = Object.entries(checkObject(takes, undefined, failInTakes));
  checkWords(
    parameters.map(([key]) => key),
    failInTakes,
  );
  return {
    name,
    group,
    help,
    parameters: parameters.map(([key, type]) =>
      checkParameter(key, type, within(fail, key, `Its argument "${key}"`)),
    ),
    returns: returns === undefined ? undefined : checkType(returns, within(fail, 'returns')),
    run: run as CheckedFunction['run'],
  };
}

function checkState(state: unknown, fail: Fail): PluginState {
  checkObject(state, undefined, within(fail, 'state'));
  try {
    return freezeCopy(state, 'state').copy as PluginState;
  } catch (thrown) {
    return fail(messageOf(thrown), 'state');
  }
}

/** Throws a LocatedError for the first problem. */
export function checkPlugin(declared: unknown, locator: Locator): CheckedPlugin {
  const fail: Fail = (message, ...keys) => {
    throw new LocatedError(locator.ofDeclaration(...keys), message);
  };
  if (!isObject(declared))
    fail('This is not a plugin. It must end with: export default definePlugin({ name: …, commands: … })');
  const { origin: _origin, ...keys } = declared;
  const fields = checkObject(keys, ['name', 'state', 'commands', 'queries', 'page'], fail);
  const { name, state = {}, page } = fields;
  if (typeof name !== 'string' || !/^[\p{L}\p{N}@][\p{L}\p{N}_./-]*$/u.test(name))
    fail(
      `The plugin's "name" is ${describe(name)}, but must be a name without spaces, such as 'dice'.`,
      'name',
    );
  if (page !== undefined && typeof page !== 'function')
    fail(`"page" must import the part that draws, as in: page: () => import('./rain.ts')`, 'page');
  const functions = (['commands', 'queries'] as const).flatMap((group) =>
    Object.entries(checkObject(fields[group] ?? {}, undefined, within(fail, group))).map(([key, value]) =>
      checkFunction(group, key, value, (message, ...inner) =>
        fail(`"${key}": ${message}`, group, key, ...inner),
      ),
    ),
  );
  checkWords(
    functions.map((entry) => entry.name),
    fail,
  );
  return {
    name,
    initialState: checkState(state, fail),
    functions,
    page: page as CheckedPlugin['page'],
    locator,
  };
}
