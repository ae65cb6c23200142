// Lint checks for conditions whose result is known in advance: variables that are never set, and pages that
// can never be active.

import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import type { Condition } from '../../script/compile/findings.ts';
import { subtermsOf, type Term } from '../../script/compile/terms.ts';
import { evaluateOperator } from '../../script/operators.ts';
import type { Variable } from '../../script/program.ts';
import { formatValue } from '../../script/text.ts';
import { BOOL } from '../../script/types.ts';
import type { Value } from '../../script/values.ts';
import { diagnoserAt, type Scripts } from '../scripts/scripts.ts';

/**
 * For each variable whose assignments are all visible: whether anything sets it after its initial value, and
 * all its possible values if every assignment is a constant.
 */
type VariableValues = ReadonlyMap<
  Variable,
  { readonly isSet: boolean; readonly possible: readonly Value[] | undefined }
>;

/**
 * A part of a condition that is treated as opaque, such as a variable or a query, and the constants that it
 * is compared with.
 */
interface Unknown {
  readonly term: Term;
  readonly comparedWith: readonly Value[];
}

/** The fields of a term that do not tell it from another. */
const IGNORED_IN_KEY = new Set(['at', 'type', 'args', 'variable', 'declared', 'table']);
const LOGIC = ['not', 'and', 'or'];
const COMPARISONS = ['==', '!=', '<', '<=', '>', '>='];
/**
 * Limits the combinations of values tried. A later page that would exceed it is ignored, which can hide a
 * warning but never cause a false one.
 */
const MAX_CASES = 4096;

export function collectVariableValues(
  { compilation, program }: Scripts,
  withGlobals: boolean,
): VariableValues {
  const values = new Map<Variable, { isSet: boolean; possible: Value[] | undefined }>();
  for (const { variable, value, isInitial } of compilation.variableWrites) {
    const { isSet = false, possible } = values.get(variable) ?? { possible: [] };
    const extended = possible && value !== undefined ? [...new Set([...possible, value])] : undefined;
    values.set(variable, { isSet: isSet || !isInitial, possible: extended });
  }
  if (!withGlobals) for (const variable of program.globals) values.delete(variable);
  return values;
}

function isSimpleConstant(term: Term): term is Term & { kind: 'constant' } {
  return term.kind === 'constant' && typeof term.value !== 'object';
}

/**
 * Returns whether the search evaluates this term itself: a logical operator, or a comparison with a constant.
 */
function isEvaluable(term: Term): term is Term & { kind: 'operator' } {
  if (term.kind !== 'operator') return false;
  return (
    LOGIC.includes(term.operator) || (COMPARISONS.includes(term.operator) && term.args.some(isSimpleConstant))
  );
}

function unknownsIn(term: Term, comparedWith: readonly Value[] = []): Unknown[] {
  if (isSimpleConstant(term)) return [];
  if (!isEvaluable(term)) return [{ term, comparedWith }];
  const constants = term.args.filter(isSimpleConstant).map(({ value }) => value);
  return term.args.flatMap((part) => unknownsIn(part, constants));
}

/**
 * Warns about variables that are tested but never set. Only a test against a constant counts, since a
 * variable that is compared with another variable may be a tuning value.
 */
export function findUnsetVariables({ compilation }: Scripts, values: VariableValues): Diagnostic[] {
  return compilation.conditions.flatMap((condition) =>
    unknownsIn(condition.term!).flatMap(({ term }) => {
      const variable = term.kind === 'load' ? term.variable : undefined;
      const known = variable && values.get(variable);
      if (known?.possible === undefined || known.isSet) return [];
      const message = `"${variable!.name}" is tested here, but nothing ever sets it, so it is always ${JSON.stringify(formatValue(known.possible[0]!)).replace(/^"(true|false|-?\d+)"$/, '$1')}. Set it somewhere, or take the test away.`;
      return [diagnoserAt({ ...condition, ...term.at })('warning', message)];
    }),
  );
}

/**
 * Returns a key that is equal for identically written terms. Page conditions have no side effects, so such
 * terms have equal values.
 */
function keyOf(term: Term, natives: unknown[]): string {
  // A native function has no name, so it is numbered from 1 in the order that it is first seen.
  const head =
    term.kind === 'command'
      ? term.command.name
      : term.kind === 'native'
        ? natives.indexOf(term.native.run) + 1 || natives.push(term.native.run)
        : JSON.stringify(term, (key, value: unknown) => (IGNORED_IN_KEY.has(key) ? undefined : value)) +
          (term.kind === 'cell' ? term.table.name : '');
  return `${head}(${subtermsOf(term)
    .map((part) => keyOf(part, natives))
    .join()})`;
}

function knownValues({ term }: Unknown, values: VariableValues): readonly Value[] | undefined {
  const known = term.kind === 'load' && term.variable ? values.get(term.variable) : undefined;
  // A variable that is never set gets its own warning, so here it is treated as unknown.
  return known?.isSet ? known.possible : undefined;
}

/** Returns enough sample values to make each comparison both true and false. */
function sampleValues(unknown: Unknown, values: VariableValues): readonly Value[] {
  if (unknown.term.type === BOOL) return knownValues(unknown, values) ?? [false, true];
  const samples = unknown.comparedWith.flatMap((constant): Value[] =>
    typeof constant === 'number' ? [constant - 1, constant, constant + 1] : [constant, null],
  );
  return knownValues(unknown, values) ?? (samples.length > 0 ? samples : [null]);
}

/**
 * Returns whether the first condition can be true while all the others are false, by trying every combination
 * of sample values.
 */
function canBeTrueAlone([condition, ...later]: readonly Condition[], values: VariableValues): boolean {
  const natives: unknown[] = [];
  const keys = new Map<Term, string>();
  let cases = new Map<string, Set<Value>>();
  const tryAddCondition = ({ term }: Condition): boolean => {
    const extended = new Map(cases);
    for (const unknown of term ? unknownsIn(term) : []) {
      const key = keyOf(unknown.term, natives);
      keys.set(unknown.term, key);
      extended.set(key, new Set([...(extended.get(key) ?? []), ...sampleValues(unknown, values)]));
    }
    const fits = [...extended.values()].reduce((count, { size }) => count * size, 1) <= MAX_CASES;
    if (fits) cases = extended;
    return fits;
  };
  // With too many cases to try, the page counts as hidden only if a later page has no condition.
  if (!tryAddCondition(condition!)) return !later.some(({ term }) => term === undefined);
  const laterConditions = later.filter(tryAddCondition);
  const chosen = new Map<string, Value>();
  const valueOf = (term: Term | undefined): Value => {
    if (term === undefined) return true;
    if (isSimpleConstant(term)) return term.value;
    if (!isEvaluable(term)) return chosen.get(keys.get(term)!)!;
    const [a, b] = term.args.map(valueOf);
    return evaluateOperator(term.operator, a!, b ?? null);
  };
  const search = ([next, ...rest]: readonly [string, Set<Value>][]): boolean =>
    next === undefined
      ? valueOf(condition!.term) === true && laterConditions.every(({ term }) => valueOf(term) !== true)
      : [...next[1]].some((value) => chosen.set(next[0], value) && search(rest));
  return search([...cases]);
}

function explainDeadPage(pages: readonly Condition[], values: VariableValues): string {
  const [page] = pages;
  if (canBeTrueAlone([page!], values))
    return "the last page whose condition holds is the live one, and a later page always hides this one. Put it after that page, or narrow that page's condition.";
  const limits = unknownsIn(page!.term!).flatMap((unknown) => {
    const possible = knownValues(unknown, values)?.map((value) => formatValue(value));
    return possible && unknown.term.kind === 'load'
      ? [` "${unknown.term.variable!.name}" is only ever ${possible.join(' or ')}.`]
      : [];
  });
  return `its condition can never hold.${[...new Set(limits)].join('')}`;
}

/** Warns about pages whose condition is never true, or that a later page always hides. */
export function findDeadPages({ compilation }: Scripts, values: VariableValues): Diagnostic[] {
  return compilation.pageLists.flatMap((pages) =>
    pages.flatMap((page, index) =>
      canBeTrueAlone(pages.slice(index), values)
        ? []
        : [
            diagnoserAt(page)(
              'warning',
              `This page can never be live: ${explainDeadPage(pages.slice(index), values)}`,
            ),
          ],
    ),
  );
}
