// Works out the types in a call of a command that takes several, such as `append`, which takes any list.
// vocabulary.ts describes the placeholders.

import type { Expression } from '../parse/syntax.ts';
import { didYouMean } from '../source.ts';
import { basicType, DECIMAL, INT, listOf, TEXT, UNKNOWN, type Type } from '../types.ts';
import { ANY_LIST, ENTRY, FIELD, LIST_OR_TEXT, NUMBER } from '../vocabulary.ts';
import { fieldsOf, findIn, nounOf, reportProblem, variablesOf, type Scope } from './scope.ts';
import { constantTerm, unknownTerm, type Term } from './terms.ts';

/** What one call's arguments have shown the placeholders to stand for. */
export interface Generics {
  /** The type of the list or text. */
  sequence?: Type;
  entry?: Type;
  number?: Type;
}

const PLACEHOLDERS = new Set<Type>([ANY_LIST, LIST_OR_TEXT, ENTRY, FIELD, NUMBER].map(basicType));
/** The type of the term that stands for a field's name. */
const FIELD_TYPE = basicType(FIELD);

export function isGeneric(type: Type): boolean {
  return PLACEHOLDERS.has(type);
}

/** Returns the type that a parameter or a result has in this call. */
export function resolveGeneric(generics: Generics, type: Type): Type {
  if (type.kind === 'list') {
    const element = resolveGeneric(generics, type.element);
    return element === UNKNOWN ? UNKNOWN : listOf(element);
  }
  if (!isGeneric(type) || type === FIELD_TYPE) return type;
  if (type.name === NUMBER) return generics.number ?? INT;
  return (type.name === ENTRY ? generics.entry : generics.sequence) ?? UNKNOWN;
}

function checkFieldName(scope: Scope, entry: Type | undefined, value: Expression, subject: string): Term {
  if (entry === UNKNOWN || value.kind === 'broken') return unknownTerm(value.at);
  if (entry?.kind !== 'record' && entry?.kind !== 'table') {
    reportProblem(
      scope,
      value.at,
      `${subject} names a field, so it must come after a list of records or rows.`,
    );
    return unknownTerm(value.at);
  }
  const fields = fieldsOf(scope, entry);
  const index = fields.findIndex(({ key }) => value.kind === 'name' && key === value.name.key);
  if (index >= 0)
    return constantTerm(FIELD_TYPE, [entry.kind === 'table' ? entry.index : -1, index], value.at);
  const names = fields.map(({ name }) => name);
  const suggestion =
    value.kind === 'name' && didYouMean(scope.compilation.findNearest, value.name.text, names);
  reportProblem(
    scope,
    value.at,
    `${subject} must be a field of "${entry.name}".${suggestion || ` It has: ${names.join(', ')}.`}`,
  );
  return unknownTerm(value.at);
}

/** Checks an argument whose parameter has a placeholder as its type, and notes what it shows in `generics`. */
export function checkGenericArgument(
  scope: Scope,
  generics: Generics,
  placeholder: Type,
  value: Expression,
  check: (expected?: Type) => Term,
  subject: string,
): Term {
  if (placeholder === FIELD_TYPE) return checkFieldName(scope, generics.entry, value, subject);
  if (placeholder.name === NUMBER) {
    // Where an int is expected, an object on the map would hide a decimal variable of the same name.
    const variable = value.kind === 'name' ? findIn(variablesOf(scope), value.name.key) : undefined;
    const term = check(variable?.type === DECIMAL ? DECIMAL : INT);
    if (term.type === DECIMAL) generics.number = DECIMAL;
    return term;
  }
  if (placeholder.name === ENTRY) {
    const term = check(generics.entry);
    generics.entry ??= term.type;
    return term;
  }
  const term = check();
  const { type } = term;
  const takesText = placeholder.name === LIST_OR_TEXT;
  const isValid = type.kind === 'list' || (takesText && type === TEXT);
  if (!isValid && type !== UNKNOWN)
    reportProblem(
      scope,
      term.at,
      `${subject} must be a list${takesText ? ' or text' : ''}, but this is ${nounOf(scope, type)}.`,
    );
  generics.sequence = isValid ? type : UNKNOWN;
  generics.entry = type.kind === 'list' ? type.element : generics.sequence;
  return isValid ? term : unknownTerm(term.at);
}
