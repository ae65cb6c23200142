// Resolves names. The order is: a variable, a name of the expected type, an object on the map, and last the
// engine's own words. So a word that a later version adds cannot change the meaning of an existing game.

import type { Name } from '../parse/syntax.ts';
import { didYouMean, type SourcePosition } from '../source.ts';
import type { ScriptType } from '../vocabulary.ts';
import {
  findIn,
  namespacesOf,
  nounOf,
  reportProblem,
  variablesOf,
  type Scope,
  type SourceContext,
} from './scope.ts';
import { constantTerm, UNKNOWN_TYPE, unknownTerm, type Term } from './terms.ts';

function typeOf({ compilation }: SourceContext, type: string | undefined): ScriptType | undefined {
  return type === undefined ? undefined : compilation.vocabulary.types.get(type);
}

/** Whether a value of `type` can be used where `expected` is required, converting it if necessary. */
export function isAssignable(context: SourceContext, type: string, expected: string): boolean {
  if (type === expected || type === UNKNOWN_TYPE || expected === UNKNOWN_TYPE) return true;
  return Object.hasOwn(typeOf(context, expected)?.from ?? {}, type);
}

export function checkTypeName(context: SourceContext, name: Name): string {
  const { vocabulary, findNearest } = context.compilation;
  if (vocabulary.types.has(name.key)) return name.key;
  const known = [...vocabulary.types.keys()];
  const advice = didYouMean(findNearest, name.key, known) || ` Use one of: ${known.join(', ')}.`;
  if (name.key !== '') reportProblem(context, name, `"${name.text}" is not a type.${advice}`);
  return UNKNOWN_TYPE;
}

function namedObjectTerm(
  scope: Scope,
  key: string,
  at: SourcePosition,
  expected: string | undefined,
): Term | undefined {
  const object = scope.namedObjects.get(key);
  if (object === undefined || (expected !== undefined && !isAssignable(scope, object.type, expected)))
    return undefined;
  const { type, find } = object;
  if (find !== undefined)
    return { kind: 'native', type, at, native: { run: find }, args: [], objectName: key };
  reportProblem(
    scope,
    at,
    `Several objects of this map are named "${object.name}". Give this one a name of its own.`,
  );
  return unknownTerm(at);
}

function reportUnknownOfType(
  scope: Scope,
  written: string,
  at: SourcePosition,
  type: ScriptType,
  variableNames: readonly string[],
): Term {
  const names = type.names!;
  const known = [...names.known(), ...variableNames];
  const advice = didYouMean(scope.compilation.findNearest, written, known) || ` ${names.advice}`;
  reportProblem(scope, at, written === '' ? names.advice : `There is no ${type.name} "${written}".${advice}`);
  return unknownTerm(at);
}

/**
 * Resolves a name in quotes, which is how a name with spaces or dots is written. Returns undefined if the
 * expected type has no names and no map object matches.
 */
export function checkQuotedName(
  scope: Scope,
  written: string,
  key: string,
  at: SourcePosition,
  expected: string,
): Term | undefined {
  const type = typeOf(scope, expected);
  if (type?.names === undefined) return namedObjectTerm(scope, key, at, expected);
  const value = type.names.find(written, scope.source);
  return value === undefined
    ? reportUnknownOfType(scope, written, at, type, [])
    : constantTerm(expected, value, at);
}

function reportUnknownName(scope: Scope, name: Name, expected: ScriptType | undefined): Term {
  const { vocabulary, findNearest } = scope.compilation;
  const variables = variablesOf(scope).flatMap((table) => [...table.values()]);
  if (expected?.names) {
    const sameTypeNames = variables.filter(({ type }) => type === expected.name).map((entry) => entry.name);
    return reportUnknownOfType(scope, name.text, name, expected, sameTypeNames);
  }
  const commons = namespacesOf(scope).map((namespace) => namespace.commons);
  if (findIn(commons, name.key) ?? vocabulary.commands.get(name.key)?.returns) {
    reportProblem(scope, name, `"${name.text}" needs brackets after it, as in ${name.text}(…).`);
    return unknownTerm(name);
  }
  const bareCommands = [...vocabulary.commands.values()].filter((command) => command.bare);
  const known = [...variables, ...scope.namedObjects.values(), ...bareCommands].map((entry) => entry.name);
  const advice =
    didYouMean(findNearest, name.text, [...known, 'true', 'false', 'none']) ||
    (expected?.name === 'text'
      ? ' Text goes in "double quotes".'
      : expected?.from && expected.optional
        ? ` It should be ${nounOf(scope, expected.name)}. ${expected.usageHint ?? ''}`
        : ' Declare a variable with let, var or global before using it.');
  reportProblem(scope, name, `"${name.text}" is not known here.${advice}`);
  return unknownTerm(name);
}

export function checkName(scope: Scope, name: Name, expected: string | undefined): Term {
  const { vocabulary } = scope.compilation;
  const type = typeOf(scope, expected);
  const variable = findIn(variablesOf(scope), name.key);
  const variableTerm: Term | undefined = variable && { ...variable, kind: 'load', at: name };
  if (variableTerm && (expected === undefined || isAssignable(scope, variableTerm.type, expected)))
    return variableTerm;
  if (name.key === 'none' && !variableTerm) {
    const noneType = type?.optional ? type : vocabulary.types.get('actor')!;
    return constantTerm(noneType.name, noneType.blank, name);
  }
  const namedValue = type?.names?.find(name.text, scope.source);
  if (namedValue !== undefined) return constantTerm(expected!, namedValue, name);
  const objectOrVariable = namedObjectTerm(scope, name.key, name, expected) ?? variableTerm;
  if (objectOrVariable) return objectOrVariable;
  const command = vocabulary.commands.get(name.key);
  if (command?.bare) return { kind: 'command', type: command.returns!, at: name, command, args: [] };
  if (expected === UNKNOWN_TYPE) return unknownTerm(name);
  const allTypes = [...vocabulary.types.values()];
  const assignableTypes = allTypes.filter(
    (other) => expected === undefined || isAssignable(scope, other.name, expected),
  );
  // Other types are searched too, so that an item used as a number gets a type error, not "unknown name".
  for (const other of type?.names || type?.optional
    ? assignableTypes
    : [...assignableTypes, ...allTypes.filter(({ usageHint, names }) => names && usageHint)]) {
    const value = other.names?.open === false ? other.names.find(name.text, scope.source) : undefined;
    if (value !== undefined) return constantTerm(other.name, value, name);
  }
  return (
    (type?.names ? undefined : namedObjectTerm(scope, name.key, name, undefined)) ??
    reportUnknownName(scope, name, type)
  );
}
