// Type-checks list literals, and the parts of values: `list[0]`, `record.field`, `table.row` and `self.hp`.

import type { Expression, Name } from '../parse/syntax.ts';
import type { Native } from '../program.ts';
import { didYouMean, foldName } from '../source.ts';
import { formatValue } from '../text.ts';
import { ACTOR, DECIMAL, INT, listOf, TEXT, UNKNOWN, type TableType, type Type } from '../types.ts';
import type { Command } from '../vocabulary.ts';
import { checkCommand } from './check-call.ts';
import { checkQuotedName, checkTypeDepth } from './check-names.ts';
import type { ExpressionChecker } from './match-arguments.ts';
import {
  fieldsOf,
  findDeclaredType,
  findIn,
  nounOf,
  reportProblem,
  reportWarning,
  variablesOf,
  type Scope,
} from './scope.ts';
import { findStat, statTerm } from './stats.ts';
import { compositeTerm, unknownTerm, type Term } from './terms.ts';

type ExpressionOf<Kind> = Expression & { readonly kind: Kind };

export function checkList(
  scope: Scope,
  { entries, at }: ExpressionOf<'list'>,
  expected: Type | undefined,
  checker: ExpressionChecker,
): Term {
  let element = expected?.kind === 'list' ? expected.element : expected === UNKNOWN ? UNKNOWN : undefined;
  const isInferred = element === undefined;
  // The first entry gives the type, and whole numbers become decimals if any entry is one.
  const terms = entries.map((entry) => {
    const term = checker.value(scope, entry, element);
    if (element === undefined || (isInferred && element === INT && term.type === DECIMAL))
      element = term.type;
    return term;
  });
  if (element === undefined)
    reportProblem(scope, at, 'An empty list needs a type, as in: let scores: list of int = []');
  if (element === undefined || element === UNKNOWN) return unknownTerm(at);
  const type = listOf(element);
  if (checkTypeDepth(scope, type, at) === UNKNOWN) return unknownTerm(at);
  const converted = terms.map((term) =>
    checker.convert(scope, term, type.element, 'Each entry of this list'),
  );
  return compositeTerm(type, converted, at);
}

/** Returns the table that an expression names, unless a variable has the same name. */
function tableNamedBy(scope: Scope, expression: Expression): TableType | undefined {
  if (expression.kind !== 'name' || findIn(variablesOf(scope), expression.name.key)) return undefined;
  const type = findDeclaredType(scope, expression.name.key);
  return type?.kind === 'table' ? type : undefined;
}

/** `monster[name]` is the row that a text or another table's row names, or `none`. */
function rowNamedByText(scope: Scope, table: TableType, text: Term): Term {
  const keyOf = (written: string): string => (table.rows.has(foldName(written)) ? foldName(written) : '');
  if (text.kind === 'constant' && text.type === TEXT) {
    const written = formatValue(text.value);
    return checkQuotedName(scope, written, foldName(written), text.at, table)!;
  }
  const run: Native['run'] = ({ program }, value) => keyOf(program.readText(value));
  return { kind: 'native', type: table, at: text.at, native: { run }, args: [text] };
}

export function checkIndexing(
  scope: Scope,
  { of, index, at }: ExpressionOf<'index'>,
  checker: ExpressionChecker,
): Term {
  const table = tableNamedBy(scope, of);
  const list = checker.value(scope, of);
  const namesRow = index.kind === 'name' && table?.rows.has(index.name.key);
  const isVariable = index.kind === 'name' && findIn(variablesOf(scope), index.name.key) !== undefined;
  const position = checker.value(scope, index, isVariable ? undefined : namesRow ? table : INT);
  if (table && (position.type === TEXT || position.type.kind === 'table'))
    return rowNamedByText(scope, table, position);
  const namesake =
    position.kind === 'constant' && position.type === INT && table?.rows.get(formatValue(position.value));
  if (table && namesake && namesake.index !== position.value) {
    const message = `This is the row at position ${namesake.name}, counted from 0. For the row that is named ${namesake.name}, write ${table.name}["${namesake.name}"].`;
    reportWarning(scope, position.at, message);
  }
  if (list.type.kind === 'list') {
    const args = [list, checker.convert(scope, position, INT, 'An index')];
    return { kind: 'entry', type: list.type.element, at, args };
  }
  const advice = list.type === TEXT ? ' For one character of a text, write slice(text, index, 1).' : '';
  if (list.type !== UNKNOWN)
    reportProblem(
      scope,
      at,
      `Only a list takes an index in [ ], but this is ${nounOf(scope, list.type)}.${advice}`,
    );
  return unknownTerm(at);
}

function isUsableAsField({ parameters, returns, effects }: Command): boolean {
  const [first, ...rest] = parameters;
  const restAreOptional = rest.every(
    ({ defaultValue, defaultsToSelf }) => defaultValue !== undefined || defaultsToSelf,
  );
  return returns !== undefined && effects === 0 && first !== undefined && restAreOptional;
}

/** Whether what comes before a dot could be a record or a row. */
export function mayBeRecordOrRow(scope: Scope, owner: Expression): boolean {
  if (owner.kind !== 'name') return owner.kind !== 'text';
  const kind = findIn(variablesOf(scope), owner.name.key)?.type.kind;
  return kind === 'record' || kind === 'table';
}

/**
 * Checks what comes before a dot, if it may be a record or a row. Any other name or text is left unchecked,
 * because what it means depends on the type that the query after the dot expects.
 */
export function checkOwner(scope: Scope, owner: Expression, checker: ExpressionChecker): Term | undefined {
  return mayBeRecordOrRow(scope, owner) ? checker.value(scope, owner) : undefined;
}

/** Checks a field of a record or a row. Returns undefined if the owner is neither. */
export function checkDeclaredField(scope: Scope, owner: Term | undefined, name: Name): Term | undefined {
  if (owner?.type.kind !== 'record' && owner?.type.kind !== 'table') return undefined;
  const { type, at } = owner;
  const fields = fieldsOf(scope, type);
  const field = fields.findIndex(({ key }) => key === name.key);
  if (field >= 0) {
    const part = { type: fields[field]!.type, at, field, args: [owner] };
    return type.kind === 'table' ? { ...part, kind: 'cell', table: type } : { ...part, kind: 'field' };
  }
  const names = fields.map((candidate) => candidate.name);
  const advice =
    didYouMean(scope.compilation.findNearest, name.text, names) || ` It has: ${names.join(', ') || 'none'}.`;
  if (name.key !== '') reportProblem(scope, name, `"${type.name}" has no field "${name.text}".${advice}`);
  return unknownTerm(name);
}

/** After a dot comes a table's row, a field, a stat or a query: `self.hp` is another way to write `hp(self)`. */
export function checkField(scope: Scope, owner: Expression, name: Name, checker: ExpressionChecker): Term {
  const { vocabulary, findNearest, program } = scope.compilation;
  const command = vocabulary.commands.get(name.key);
  const isQuery = command !== undefined && isUsableAsField(command);
  const table = tableNamedBy(scope, owner);
  if (table && (table.rows.has(name.key) || !isQuery))
    return checkQuotedName(scope, name.text, name.key, name, table)!;
  let term = checkOwner(scope, owner, checker);
  const field = checkDeclaredField(scope, term, name);
  if (field) return field;
  if (term?.type === UNKNOWN) return term;
  const stat = findStat(scope, name.key);
  if (stat) term ??= checker.value(scope, owner, ACTOR);
  if (stat && (term!.type === ACTOR || !isQuery)) {
    const actor = checker.convert(scope, term!, ACTOR, 'What comes before the dot');
    return statTerm(scope, vocabulary.stats.read, stat, owner.at, actor);
  }
  if (isQuery)
    return checkCommand(
      scope,
      command,
      { name, args: [{ label: undefined, value: owner, term }], broken: false },
      checker,
    );
  const { type } = term ?? checker.value(scope, owner);
  const known = [...program.stats, ...[...vocabulary.commands.values()].filter(isUsableAsField)].map(
    (candidate) => candidate.name,
  );
  const advice =
    (type.kind === 'list' &&
      type.element.kind !== 'basic' &&
      ' This is a list. Pick one of its entries first, as in [0].') ||
    (!findIn(variablesOf(scope), name.key) && didYouMean(findNearest, name.text, known)) ||
    ` An event's own variables and properties are written without a dot, and only in its own script. For one that every script can read, declare it in an .event file, as in: stat ${name.text} = 0`;
  if (type !== UNKNOWN) reportProblem(scope, name, `"${name.text}" cannot follow a dot.${advice}`);
  return unknownTerm(name);
}
