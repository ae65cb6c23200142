// Conditions whose outcome is known before the game is played.

import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import type { Condition } from '../../script/compile/scope.ts';
import { partsOf, type Term } from '../../script/compile/terms.ts';
import { operateOn } from '../../script/operators.ts';
import type { Variable } from '../../script/program.ts';
import { showValue } from '../../script/text.ts';
import type { Value } from '../../script/values.ts';
import { tellerAt, type Scripts } from '../scripts/scripts.ts';

/** For each variable of which all is known: whether anything sets it, and its values if they are all spelled out. */
type Values = ReadonlyMap<Variable, { readonly isSet: boolean; readonly all: readonly Value[] | undefined }>;

/** A part of a condition that is not looked into, such as a variable or a query, and what it is compared with. */
interface Unknown {
  readonly term: Term;
  readonly against: readonly Value[];
}

const LOGIC = ['not', 'and', 'or'];
const COMPARISONS = ['==', '!=', '<', '<=', '>', '>='];
/** A later page that would take the search past this is left out, which can only hide a mistake. */
const MAX_CASES = 4096;

export function valuesOf({ compilation: { stores }, program }: Scripts, withGlobals: boolean): Values {
  const values = new Map<Variable, { isSet: boolean; all: Value[] | undefined }>();
  for (const { variable, value, first } of stores) {
    const { isSet = false, all } = values.get(variable) ?? { all: [] };
    const more = all && value !== undefined ? [...new Set([...all, value])] : undefined;
    values.set(variable, { isSet: isSet || !first, all: more });
  }
  if (!withGlobals) for (const variable of program.globals) values.delete(variable);
  return values;
}

function isPlain(term: Term): term is Term & { kind: 'constant' } {
  return term.kind === 'constant' && typeof term.value !== 'object';
}

function isOpen(term: Term): term is Term & { kind: 'operator' } {
  if (term.kind !== 'operator') return false;
  return LOGIC.includes(term.operator) || (COMPARISONS.includes(term.operator) && term.args.some(isPlain));
}

function unknownsIn(term: Term, against: readonly Value[] = []): Unknown[] {
  if (isPlain(term)) return [];
  if (!isOpen(term)) return [{ term, against }];
  const constants = term.args.filter(isPlain).map(({ value }) => value);
  return term.args.flatMap((part) => unknownsIn(part, constants));
}

/** A variable that is compared with another may be a figure for tuning, so only a test against a constant counts. */
export function findUnsetVariables({ compilation }: Scripts, values: Values): Diagnostic[] {
  return compilation.conditions.flatMap((condition) =>
    unknownsIn(condition.term!).flatMap(({ term }) => {
      const variable = term.kind === 'load' ? term.variable : undefined;
      const known = variable && values.get(variable);
      if (known?.all === undefined || known.isSet) return [];
      const message = `"${variable!.name}" is tested here, but nothing ever sets it, so it is always ${JSON.stringify(showValue(known.all[0]!)).replace(/^"(true|false|-?\d+)"$/, '$1')}. Set it somewhere, or take the test away.`;
      return [tellerAt({ ...condition, ...term.at })('warning', message)];
    }),
  );
}

/** Equal for terms that are written alike. A page's condition changes nothing, so those have equal values. */
function keyOf(term: Term, natives: unknown[]): string {
  const { at: _at, type: _type, ...rest } = term;
  const head =
    rest.kind === 'command'
      ? rest.command.name
      : rest.kind === 'native'
        ? natives.indexOf(rest.native.run) + 1 || natives.push(rest.native.run)
        : JSON.stringify({ ...rest, args: undefined });
  return `${head}(${partsOf(term)
    .map((part) => keyOf(part, natives))
    .join()})`;
}

function knownValues({ term }: Unknown, values: Values): readonly Value[] | undefined {
  const known = term.kind === 'load' && term.variable ? values.get(term.variable) : undefined;
  // One that is never set has had its own warning.
  return known?.isSet ? known.all : undefined;
}

/** Enough values to make each comparison come out both ways. */
function casesOf(unknown: Unknown, values: Values): readonly Value[] {
  if (unknown.term.type === 'bool') return knownValues(unknown, values) ?? [false, true];
  const near = unknown.against.flatMap((one): Value[] =>
    typeof one === 'number' ? [one - 1, one, one + 1] : [one, null],
  );
  return knownValues(unknown, values) ?? (near.length > 0 ? near : [null]);
}

/** Whether the first condition can hold while none of the others does. */
function canHoldAlone([own, ...later]: readonly Condition[], values: Values): boolean {
  const natives: unknown[] = [];
  const keys = new Map<Term, string>();
  let cases = new Map<string, Set<Value>>();
  const admit = ({ term }: Condition): boolean => {
    const more = new Map(cases);
    for (const unknown of term ? unknownsIn(term) : []) {
      const key = keyOf(unknown.term, natives);
      keys.set(unknown.term, key);
      more.set(key, new Set([...(more.get(key) ?? []), ...casesOf(unknown, values)]));
    }
    const fits = [...more.values()].reduce((count, { size }) => count * size, 1) <= MAX_CASES;
    if (fits) cases = more;
    return fits;
  };
  if (!admit(own!)) return !later.some(({ term }) => term === undefined);
  const rivals = later.filter(admit);
  const chosen = new Map<string, Value>();
  const valueOf = (term: Term | undefined): Value => {
    if (term === undefined) return true;
    if (isPlain(term)) return term.value;
    if (!isOpen(term)) return chosen.get(keys.get(term)!)!;
    const [a, b] = term.args.map(valueOf);
    return operateOn(term.operator, a!, b ?? null);
  };
  const search = ([next, ...rest]: readonly [string, Set<Value>][]): boolean =>
    next === undefined
      ? valueOf(own!.term) === true && rivals.every(({ term }) => valueOf(term) !== true)
      : [...next[1]].some((value) => chosen.set(next[0], value) && search(rest));
  return search([...cases]);
}

function whyDead(pages: readonly Condition[], values: Values): string {
  const [page] = pages;
  if (canHoldAlone([page!], values))
    return "the last page whose condition holds is the live one, and a later page always hides this one. Put it after that page, or narrow that page's condition.";
  const limits = unknownsIn(page!.term!).flatMap((unknown) => {
    const all = knownValues(unknown, values)?.map((value) => showValue(value));
    return all && unknown.term.kind === 'load'
      ? [` "${unknown.term.variable!.name}" is only ever ${all.join(' or ')}.`]
      : [];
  });
  return `its condition can never hold.${[...new Set(limits)].join('')}`;
}

export function findDeadPages({ compilation }: Scripts, values: Values): Diagnostic[] {
  return compilation.pageLists.flatMap((pages) =>
    pages.flatMap((page, n) =>
      canHoldAlone(pages.slice(n), values)
        ? []
        : [tellerAt(page)('warning', `This page can never be live: ${whyDead(pages.slice(n), values)}`)],
    ),
  );
}
