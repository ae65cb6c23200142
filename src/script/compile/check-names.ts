// What a name means. A variable comes first, then a name of the type that is wanted, then an object of the
// map, and the engine's own words last, so that a word added in a later version takes nothing from a game.

import type { Name } from '../parse/syntax.ts';
import { offer, type At } from '../source.ts';
import type { Type } from '../vocabulary.ts';
import { findIn, nounOf, report, spacesOf, variablesOf, type Scope, type SourceContext } from './scope.ts';
import { constant, unknown, UNKNOWN, type Term } from './terms.ts';

function typeOf({ compilation }: SourceContext, type: string | undefined): Type | undefined {
  return type === undefined ? undefined : compilation.vocabulary.types.get(type);
}

export function fits(site: SourceContext, type: string, wanted: string): boolean {
  if (type === wanted || type === UNKNOWN || wanted === UNKNOWN) return true;
  return Object.hasOwn(typeOf(site, wanted)?.from ?? {}, type);
}

export function checkTypeName(site: SourceContext, name: Name): string {
  const { vocabulary, nearest } = site.compilation;
  if (vocabulary.types.has(name.key)) return name.key;
  const known = [...vocabulary.types.keys()];
  const advice = offer(nearest, name.key, known) || ` Use one of: ${known.join(', ')}.`;
  if (name.key !== '') report(site, name, `"${name.text}" is not a type.${advice}`);
  return UNKNOWN;
}

function landmarkTerm(scope: Scope, key: string, at: At, wanted: string | undefined): Term | undefined {
  const landmark = scope.landmarks.get(key);
  if (landmark === undefined || (wanted !== undefined && !fits(scope, landmark.type, wanted)))
    return undefined;
  const { type, find } = landmark;
  if (find !== undefined) return { kind: 'native', type, at, native: { run: find }, args: [] };
  report(
    scope,
    at,
    `Several objects of this map are named "${landmark.name}". Give this one a name of its own.`,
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

/** A name in quotes, which is how one with spaces or dots is written. None if the type has no names. */
export function checkQuotedName(
  scope: Scope,
  written: string,
  key: string,
  at: At,
  wanted: string,
): Term | undefined {
  const type = typeOf(scope, wanted);
  if (type?.names === undefined) return landmarkTerm(scope, key, at, wanted);
  const value = type.names.find(written, scope.source);
  return value === undefined ? refuseName(scope, written, at, type, []) : constant(wanted, value, at);
}

function refuseUnknown(scope: Scope, name: Name, wanted: Type | undefined): Term {
  const { vocabulary, nearest } = scope.compilation;
  const variables = variablesOf(scope).flatMap((table) => [...table.values()]);
  if (wanted?.names) {
    const alike = variables.filter(({ type }) => type === wanted.name).map((one) => one.name);
    return refuseName(scope, name.text, name, wanted, alike);
  }
  const commons = spacesOf(scope).map((space) => space.commons);
  if (findIn(commons, name.key) ?? vocabulary.commands.get(name.key)?.returns) {
    report(scope, name, `"${name.text}" needs brackets after it, as in ${name.text}(…).`);
    return unknown(name);
  }
  const bare = [...vocabulary.commands.values()].filter((command) => command.bare);
  const known = [...variables, ...scope.landmarks.values(), ...bare].map((one) => one.name);
  const advice =
    offer(nearest, name.text, [...known, 'true', 'false', 'none']) ||
    (wanted?.name === 'text'
      ? ' Text goes in "double quotes".'
      : wanted?.from && wanted.optional
        ? ` It should be ${nounOf(scope, wanted.name)}. ${wanted.otherwise ?? ''}`
        : ' Declare a variable with let, var or global before using it.');
  report(scope, name, `"${name.text}" is not known here.${advice}`);
  return unknown(name);
}

export function checkName(scope: Scope, name: Name, wanted: string | undefined): Term {
  const { vocabulary } = scope.compilation;
  const type = typeOf(scope, wanted);
  const variable = findIn(variablesOf(scope), name.key);
  const loaded: Term | undefined = variable && { ...variable, kind: 'load', at: name };
  if (loaded && (wanted === undefined || fits(scope, loaded.type, wanted))) return loaded;
  if (name.key === 'none' && !loaded) {
    const blank = type?.optional ? type : vocabulary.types.get('actor')!;
    return constant(blank.name, blank.blank, name);
  }
  const named = type?.names?.find(name.text, scope.source);
  if (named !== undefined) return constant(wanted!, named, name);
  const landmark = landmarkTerm(scope, name.key, name, wanted) ?? loaded;
  if (landmark) return landmark;
  const command = vocabulary.commands.get(name.key);
  if (command?.bare) return { kind: 'command', type: command.returns!, at: name, command, args: [] };
  if (wanted === UNKNOWN) return unknown(name);
  const others = [...vocabulary.types.values()];
  const fitting = others.filter((other) => wanted === undefined || fits(scope, other.name, wanted));
  // An item where a number is wanted is better explained as that than as an unknown name.
  for (const other of type?.names || type?.optional
    ? fitting
    : [...fitting, ...others.filter(({ otherwise, names }) => names && otherwise)]) {
    const value = other.names?.open === false ? other.names.find(name.text, scope.source) : undefined;
    if (value !== undefined) return constant(other.name, value, name);
  }
  return (
    (type?.names ? undefined : landmarkTerm(scope, name.key, name, undefined)) ??
    refuseUnknown(scope, name, type)
  );
}
