// Resolves names. The order is: a variable, a name of the expected type, a table, an object on the map, and last the
// engine's own words. So a word that a later version adds cannot change the meaning of an existing game.

import type { Name, TypeSyntax } from '../parse/syntax.ts';
import { didYouMean, type SourcePosition } from '../source.ts';
import { typeNamed } from '../type-definitions.ts';
import { ACTOR, basicType, depthOf, listOf, TEXT, UNKNOWN, type TableType, type Type } from '../types.ts';
import type { TypeDefinition } from '../vocabulary.ts';
import {
  definitionIn,
  fieldsOf,
  findDeclaredType,
  findIn,
  namespacesOf,
  reportProblem,
  variablesOf,
  type Scope,
  type SourceContext,
} from './scope.ts';
import { findStat } from './stats.ts';
import { constantTerm, unknownTerm, type Term } from './terms.ts';

/** Whether a value of `type` can be used where `expected` is required, converting it if necessary. */
export function isAssignable(context: SourceContext, type: Type, expected: Type): boolean {
  if (type === expected || type === UNKNOWN || expected === UNKNOWN) return true;
  return type.kind === 'basic' && Object.hasOwn(definitionIn(context, expected).from ?? {}, type.name);
}

/** The most levels of lists and records that a value may have. Copying and saving one recurse that deeply. */
export const MAX_TYPE_DEPTH = 16;

/** Returns the type, or reports an error if it has too many levels. */
export function checkTypeDepth(context: SourceContext, type: Type, at: SourcePosition): Type {
  if (depthOf(type) <= MAX_TYPE_DEPTH) return type;
  reportProblem(context, at, `Lists and records can be inside each other at most ${MAX_TYPE_DEPTH} deep.`);
  return UNKNOWN;
}

function checkPlainTypeName(context: SourceContext, name: Name): Type {
  const { vocabulary, findNearest, openRecords } = context.compilation;
  const declared = findDeclaredType(context, name.key);
  if (declared?.kind === 'record') {
    const problem = openRecords.includes(declared)
      ? `A "${name.text}" record cannot hold another of its kind, even in a list. Keep them all in one list, and hold an index into it.`
      : openRecords.length > MAX_TYPE_DEPTH &&
        `Records can be inside each other at most ${MAX_TYPE_DEPTH} deep.`;
    if (problem) reportProblem(context, name, problem);
    else fieldsOf(context, declared);
    return problem ? UNKNOWN : declared;
  }
  if (declared) return declared;
  if (vocabulary.types.has(name.key)) return typeNamed(vocabulary, name.key);
  const known = [
    ...vocabulary.types.keys(),
    ...namespacesOf(context).flatMap(({ types }) => [...types.keys()]),
  ];
  const advice =
    name.key === 'list'
      ? ' Say what the list holds, as in: list of int'
      : didYouMean(findNearest, name.key, known) || ` Use one of: ${known.join(', ')}.`;
  if (name.key !== '') reportProblem(context, name, `"${name.text}" is not a type.${advice}`);
  return UNKNOWN;
}

export function checkTypeName(context: SourceContext, syntax: TypeSyntax): Type {
  let type = checkPlainTypeName(context, syntax);
  for (let n = 0; n < syntax.lists && type !== UNKNOWN; n++) type = listOf(type);
  return checkTypeDepth(context, type, syntax);
}

/** A table's name stands for the list of its rows. */
export function tableTerm(table: TableType, at: SourcePosition): Term {
  return constantTerm(listOf(table), table.rowKeys, at);
}

function namedObjectTerm(
  scope: Scope,
  key: string,
  at: SourcePosition,
  expected: Type | undefined,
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
  type: TypeDefinition,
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
  expected: Type,
): Term | undefined {
  const type = definitionIn(scope, expected);
  if (type.names === undefined) return namedObjectTerm(scope, key, at, expected);
  const value = type.names.find(written, scope.source);
  return value === undefined
    ? reportUnknownOfType(scope, written, at, type, [])
    : constantTerm(expected, value, at);
}

function reportUnknownName(scope: Scope, name: Name, expectedType: Type | undefined): Term {
  const expected = expectedType && definitionIn(scope, expectedType);
  const { vocabulary, findNearest } = scope.compilation;
  const variables = variablesOf(scope).flatMap((table) => [...table.values()]);
  if (expected?.names) {
    const sameTypeNames = variables.filter(({ type }) => type === expectedType).map((entry) => entry.name);
    return reportUnknownOfType(scope, name.text, name, expected, sameTypeNames);
  }
  const commons = namespacesOf(scope).map((namespace) => namespace.commons);
  if (
    findIn(commons, name.key) ??
    findDeclaredType(scope, name.key) ??
    vocabulary.commands.get(name.key)?.returns
  ) {
    reportProblem(scope, name, `"${name.text}" needs brackets after it, as in ${name.text}(…).`);
    return unknownTerm(name);
  }
  if (findStat(scope, name.key)) {
    reportProblem(scope, name, `"${name.text}" is a stat, so say whose it is, as in self.${name.text}.`);
    return unknownTerm(name);
  }
  const bareCommands = [...vocabulary.commands.values()].filter((command) => command.bare);
  const known = [
    ...variables,
    ...scope.namedObjects.values(),
    ...scope.compilation.program.tables,
    ...bareCommands,
  ].map((entry) => entry.name);
  const advice =
    didYouMean(findNearest, name.text, [...known, 'true', 'false', 'none']) ||
    (expectedType === TEXT
      ? ' Text goes in "double quotes".'
      : expected?.from && expected.optional
        ? ` It should be ${expected.noun}. ${expected.usageHint ?? ''}`
        : ' Declare a variable with let, var or global before using it.');
  reportProblem(scope, name, `"${name.text}" is not known here.${advice}`);
  return unknownTerm(name);
}

export function checkName(scope: Scope, name: Name, expected: Type | undefined): Term {
  const { vocabulary } = scope.compilation;
  const type = expected && definitionIn(scope, expected);
  const variable = findIn(variablesOf(scope), name.key);
  if (variable) variable.useCount = (variable.useCount ?? 0) + 1;
  const variableTerm: Term | undefined = variable && {
    kind: 'load',
    type: variable.type,
    at: name,
    bank: variable.bank,
    slot: variable.slot,
    variable: variable.variable,
    declared: variable,
  };
  if (variableTerm && (expected === undefined || isAssignable(scope, variableTerm.type, expected)))
    return variableTerm;
  if (name.key === 'none' && !variableTerm) {
    const noneType = type?.optional ? expected! : ACTOR;
    return constantTerm(noneType, definitionIn(scope, noneType).blank, name);
  }
  const namedValue = type?.names?.find(name.text, scope.source);
  if (namedValue !== undefined) return constantTerm(expected!, namedValue, name);
  const table = findDeclaredType(scope, name.key);
  const rows = !variableTerm && table?.kind === 'table' ? tableTerm(table, name) : undefined;
  if (rows && (expected === undefined || expected === rows.type)) return rows;
  const objectOrVariable = namedObjectTerm(scope, name.key, name, expected) ?? variableTerm;
  if (objectOrVariable) return objectOrVariable;
  const command = vocabulary.commands.get(name.key);
  if (command?.bare)
    return { kind: 'command', type: typeNamed(vocabulary, command.returns!), at: name, command, args: [] };
  if (expected === UNKNOWN) return unknownTerm(name);
  const allTypes = [...vocabulary.types.values()];
  const assignableTypes = allTypes.filter(
    (other) => expected === undefined || isAssignable(scope, basicType(other.name), expected),
  );
  // Other types are searched too, so that an item used as a number gets a type error, not "unknown name".
  for (const other of type?.names || type?.optional
    ? assignableTypes
    : [...assignableTypes, ...allTypes.filter(({ usageHint, names }) => names && usageHint)]) {
    const value = other.names?.open === false ? other.names.find(name.text, scope.source) : undefined;
    if (value !== undefined) return constantTerm(basicType(other.name), value, name);
  }
  return (
    (type?.names ? undefined : namedObjectTerm(scope, name.key, name, undefined)) ??
    rows ??
    reportUnknownName(scope, name, expected)
  );
}
