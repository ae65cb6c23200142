// Resolves names. The order is: a variable, a name of the expected type, an object on the map, and last the
// engine's own words. So a word that a later version adds cannot change the meaning of an existing game.

import type { Name } from '../parse/syntax.ts';
import { offer, type At } from '../source.ts';
import type { Type } from '../vocabulary.ts';
import { findIn, nounOf, report, spacesOf, variablesOf, type Scope, type SourceContext } from './scope.ts';
import { constant, unknown, UNKNOWN, type Term } from './terms.ts';

function typeOf({ compilation }: SourceContext, type: string | undefined): Type | undefined {
  return type === undefined ? undefined : compilation.vocabulary.types.get(type);
}

/** Whether a value of `type` can be used where `expected` is required, converting it if necessary. */
export function fits(context: SourceContext, type: string, expected: string): boolean {
  if (type === expected || type === UNKNOWN || expected === UNKNOWN) return true;
  return Object.hasOwn(typeOf(context, expected)?.from ?? {}, type);
}

export function checkTypeName(context: SourceContext, name: Name): string {
  const { vocabulary, nearest } = context.compilation;
  if (vocabulary.types.has(name.key)) return name.key;
  const known = [...vocabulary.types.keys()];
  const advice = offer(nearest, name.key, known) || ` Use one of: ${known.join(', ')}.`;
  if (name.key !== '') report(context, name, `"${name.text}" is not a type.${advice}`);
  return UNKNOWN;
}

function landmarkTerm(scope: Scope, key: string, at: At, expected: string | undefined): Term | undefined {
  const object = scope.landmarks.get(key);
  if (object === undefined || (expected !== undefined && !fits(scope, object.type, expected)))
    return undefined;
  const { type, find } = object;
  if (find !== undefined) return { kind: 'native', type, at, native: { run: find }, args: [] };
  report(
    scope,
    at,
    `Several objects of this map are named "${object.name}". Give this one a name of its own.`,
  );
  return unknown(at);
}

function refuseName(scope: Scope, written: string, at: At, type: Type, others: readonly string[]): Term {
  const names = type.names!;
  const known = [...names.known(), ...others];
  const advice = offer(scope.compilation.nearest, written, known) || ` ${names.advice}`;
  report(scope, at, written === '' ? names.advice : `There is no ${type.name} "${written}".${advice}`);
  return unknown(at);
}

/**
 * Resolves a name in quotes, which is how a name with spaces or dots is written. Returns undefined if the
 * expected type has no names and no map object matches.
 */
export function checkQuotedName(
  scope: Scope,
  written: string,
  key: string,
  at: At,
  expected: string,
): Term | undefined {
  const type = typeOf(scope, expected);
  if (type?.names === undefined) return landmarkTerm(scope, key, at, expected);
  const value = type.names.find(written, scope.source);
  return value === undefined ? refuseName(scope, written, at, type, []) : constant(expected, value, at);
}

function refuseUnknown(scope: Scope, name: Name, expected: Type | undefined): Term {
  const { vocabulary, nearest } = scope.compilation;
  const variables = variablesOf(scope).flatMap((table) => [...table.values()]);
  if (expected?.names) {
    const sameTypeNames = variables.filter(({ type }) => type === expected.name).map((entry) => entry.name);
    return refuseName(scope, name.text, name, expected, sameTypeNames);
  }
  const commons = spacesOf(scope).map((space) => space.commons);
  if (findIn(commons, name.key) ?? vocabulary.commands.get(name.key)?.returns) {
    report(scope, name, `"${name.text}" needs brackets after it, as in ${name.text}(…).`);
    return unknown(name);
  }
  const bare = [...vocabulary.commands.values()].filter((command) => command.bare);
  const known = [...variables, ...scope.landmarks.values(), ...bare].map((entry) => entry.name);
  const advice =
    offer(nearest, name.text, [...known, 'true', 'false', 'none']) ||
    (expected?.name === 'text'
      ? ' Text goes in "double quotes".'
      : expected?.from && expected.optional
        ? ` It should be ${nounOf(scope, expected.name)}. ${expected.otherwise ?? ''}`
        : ' Declare a variable with let, var or global before using it.');
  report(scope, name, `"${name.text}" is not known here.${advice}`);
  return unknown(name);
}

export function checkName(scope: Scope, name: Name, expected: string | undefined): Term {
  const { vocabulary } = scope.compilation;
  const type = typeOf(scope, expected);
  const variable = findIn(variablesOf(scope), name.key);
  const loaded: Term | undefined = variable && { ...variable, kind: 'load', at: name };
  if (loaded && (expected === undefined || fits(scope, loaded.type, expected))) return loaded;
  if (name.key === 'none' && !loaded) {
    const blank = type?.optional ? type : vocabulary.types.get('actor')!;
    return constant(blank.name, blank.blank, name);
  }
  const named = type?.names?.find(name.text, scope.source);
  if (named !== undefined) return constant(expected!, named, name);
  const objectOrVariable = landmarkTerm(scope, name.key, name, expected) ?? loaded;
  if (objectOrVariable) return objectOrVariable;
  const command = vocabulary.commands.get(name.key);
  if (command?.bare) return { kind: 'command', type: command.returns!, at: name, command, args: [] };
  if (expected === UNKNOWN) return unknown(name);
  const allTypes = [...vocabulary.types.values()];
  const assignableTypes = allTypes.filter(
    (other) => expected === undefined || fits(scope, other.name, expected),
  );
  // Other types are searched too, so that an item used as a number gets a type error, not "unknown name".
  for (const other of type?.names || type?.optional
    ? assignableTypes
    : [...assignableTypes, ...allTypes.filter(({ otherwise: usageHint, names }) => names && usageHint)]) {
    const value = other.names?.open === false ? other.names.find(name.text, scope.source) : undefined;
    if (value !== undefined) return constant(other.name, value, name);
  }
  return (
    (type?.names ? undefined : landmarkTerm(scope, name.key, name, undefined)) ??
    refuseUnknown(scope, name, type)
  );
}
