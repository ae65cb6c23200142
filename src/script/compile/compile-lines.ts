// Compiles menus and panels. Each of their lines, such as `option` or `label`, adds a `LineValue` to a list in a
// local. A `choose` or a `menu` passes that list to its command, and a panel's routine returns it.

import { checkLength, MAX_LIST_LENGTH } from '../lists.ts';
import type { Call, ChoiceOption, PanelSyntax, Statement } from '../parse/syntax.ts';
import type { Evaluate, Native } from '../program.ts';
import { checkArgument, rangeProblem } from '../ranges.ts';
import type { SourcePosition } from '../source.ts';
import { basicType, BOOL, INT, UNKNOWN, type Type } from '../types.ts';
import { ScriptError, type Value } from '../values.ts';
import {
  CHANGES_GAME,
  OPTIONS_TYPE,
  USES_RANDOM,
  WAITS,
  type LineKind,
  type Parameter,
} from '../vocabulary.ts';
import { checkCommand } from './check-call.ts';
import { checkCondition, EXPRESSION_CHECKER } from './check-expression.ts';
import { checkName } from './check-names.ts';
import { compileArms, compileEach, loopEntryReason, type CompileBlock } from './compile-flow.ts';
import { emit, emitStore, emitTemporary, emitWith, newLabel, placeLabel } from './emit.ts';
import { matchArguments, resolveParameters } from './match-arguments.ts';
import { innerScope, openRoutine, reportProblem, type Scope, type SourceContext } from './scope.ts';
import { constantTerm, ownCopyOf, subtermsOf, unknownTerm, type Term } from './terms.ts';

/** The type of the compiler's own lists, which no script can see. */
const LINES = basicType(OPTIONS_TYPE);
const FORBIDDEN_IN_PANEL = { effects: CHANGES_GAME | USES_RANDOM | WAITS, place: 'a panel' };
/** The most lines that a panel may show. */
const MAX_PANEL_LINES = 1000;

function listTerm(args: readonly Term[], at: SourcePosition): Term {
  return { kind: 'list', type: LINES, at, args };
}

function localTerm(slot: number, at: SourcePosition): Term {
  return { kind: 'load', type: LINES, at, bank: 'locals', slot };
}

function emitAppend(scope: Scope, slot: number, term: Term, check: (length: number) => void): void {
  emitWith(scope, 'do', term.at, term, {}, (evaluate) => (machine) => {
    const list = machine.locals[slot] as Value[];
    check(list.length + 1);
    return list.push(evaluate(machine));
  });
}

/** A literal is tested against its parameter's range at once, and any other number when its line runs. */
function checkRange(scope: Scope, parameter: Parameter, term: Term): Term {
  const { range } = parameter;
  const { type, at } = term;
  if (range === undefined) return term;
  if (term.kind === 'constant') {
    const problem = typeof term.value === 'number' && rangeProblem(parameter, term.value);
    if (problem) reportProblem(scope, at, problem);
    return term;
  }
  const withRange = { ...parameter, range };
  const run: Native['run'] = (_, value) => checkArgument(withRange, Number(value));
  return { kind: 'native', type, at, native: { run }, args: [term] };
}

/** Returns the term for a `LineValue`. In a panel, the value ends with a number that no other line of it has. */
function checkLine(scope: Scope, kind: LineKind, call: Call): Term {
  const { name } = call;
  const args = matchArguments(scope, call, resolveParameters(scope, kind.parameters), EXPRESSION_CHECKER);
  return listTerm(
    [
      constantTerm(LINES, kind.name, name),
      constantTerm(INT, scope.panel?.depth ?? 0, name),
      ...args.map((arg, n) => ownCopyOf(checkRange(scope, kind.parameters[n]!, arg))),
      ...(scope.panel ? [constantTerm(INT, scope.routine.steps.length, name)] : []),
    ],
    name,
  );
}

function checkPanelLength(length: number): void {
  if (length > MAX_PANEL_LINES + 1)
    throw new ScriptError(`This panel has more than ${MAX_PANEL_LINES} parts, which is the limit.`);
}

/** Compiles a call if it is a line of a panel, and returns whether it is. */
export function compilePanelLine(scope: Scope, call: Call): boolean {
  const { panel } = scope;
  const kind = scope.compilation.vocabulary.panelLines.get(call.name.key);
  if (panel === undefined || kind === undefined || kind.name === 'panel') return false;
  (scope.routine.lineKinds ??= new Set()).add(kind.name);
  emitAppend(scope, panel.slot, checkLine(scope, kind, call), checkPanelLength);
  return true;
}

/** Returns the panel's routine. Its first line is the panel's own, and it has no lines while `when` is false. */
export function compilePanel(
  context: SourceContext,
  { name, call, when, body }: PanelSyntax,
  compile: CompileBlock,
): number {
  const { scope, index } = openRoutine(context, { forbidden: FORBIDDEN_IN_PANEL });
  const lines = emitTemporary(scope, listTerm([], name));
  const end = newLabel();
  if (when)
    emitWith(scope, 'unless', when.at, checkCondition(scope, when, "A panel's condition"), { to: end });
  const kind = context.compilation.vocabulary.panelLines.get('panel')!;
  emitAppend(scope, lines.slot, checkLine(scope, kind, call), checkPanelLength);
  compile(innerScope(scope, { panel: { slot: lines.slot, depth: 1 } }), body);
  placeLabel(scope, end);
  emitWith(scope, 'return', name, lines);
  return index;
}

/** The locals in which a `choose` collects its lines, and for each line its [arm, entry of the `for each`]. */
interface Collectors {
  readonly lines: number;
  readonly picks: number;
}

/** Emits the code that collects an option's lines. Returns the type of its `for each` variable, if it has one. */
function collectOption(
  scope: Scope,
  kind: LineKind,
  { call, each, when }: ChoiceOption,
  arm: number,
  { lines, picks }: Collectors,
): Type | undefined {
  const at = call.name;
  const collect = (inner: Scope, line: () => Term, entry: readonly Term[]): void => {
    const skip = newLabel();
    if (when)
      emitWith(inner, 'unless', when.at, checkCondition(inner, when, 'The condition of an option'), {
        to: skip,
      });
    emitAppend(inner, lines, line(), checkLength);
    emitAppend(inner, picks, listTerm([constantTerm(INT, arm, at), ...entry], at), checkLength);
    placeLabel(inner, skip);
  };
  if (each === undefined) {
    // A single option's text is computed before its condition, whether or not it is offered.
    const line = emitTemporary(scope, checkLine(scope, kind, call));
    collect(scope, () => line, []);
    return undefined;
  }
  let type: Type = UNKNOWN;
  compileEach(scope, { kind: 'each', at, ...each, body: [] }, (inner) => {
    const entry = each.name.key === '' ? unknownTerm(at) : checkName(inner, each.name, undefined);
    ({ type } = entry);
    collect(inner, () => checkLine(inner, kind, call), [entry]);
  });
  return type;
}

/**
 * The command receives [the index that it returned last time, the lines], and returns the index of the chosen
 * line or −1. The last index is null unless a loop has come back to this same statement. It may add a multiple of
 * MAX_LIST_LENGTH to the index, in which a menu remembers its tab.
 */
export function compileChoose(
  scope: Scope,
  { at, call, options }: Statement & { readonly kind: 'choose' },
  compile: CompileBlock,
): void {
  const { commands, optionLines } = scope.compilation.vocabulary;
  const [lines, picks, chosen] = [0, 1, 2].map(() => scope.routine.localCount++) as [number, number, number];
  // The list moves to the command, so that a save does not hold it twice.
  const takeLines: Native['run'] = ({ locals }) => locals.splice(lines, 1, null)[0]!;
  const optionsTerm = listTerm(
    [localTerm(chosen, at), { kind: 'native', type: LINES, at, native: { run: takeLines }, args: [] }],
    at,
  );
  const command = checkCommand(scope, commands.get(call.name.key)!, call, EXPRESSION_CHECKER, optionsTerm);
  // The arguments on the first line are computed before the options.
  const args = subtermsOf(command).map((arg) =>
    arg === optionsTerm || arg.kind === 'constant' ? arg : emitTemporary(scope, arg),
  );
  for (const slot of [lines, picks]) emitStore(scope, at, 'locals', slot, listTerm([], at));
  const kinds = optionLines.get(call.name.key)!;
  const entryTypes = options.map((option, arm) =>
    collectOption(scope, kinds.get(option.call.name.key)!, option, arm, { lines, picks }),
  );
  emitStore(scope, at, 'locals', chosen, 'args' in command ? { ...command, args } : command);
  const [armSlot, entrySlot] = [scope.routine.localCount++, scope.routine.localCount++];
  const takePick: Evaluate = ({ locals }) => {
    const [arm = -1, entry = null] =
      (locals[picks] as readonly Value[][])[Number(locals[chosen]) % MAX_LIST_LENGTH] ?? [];
    locals[picks] = null;
    locals[entrySlot] = entry;
    return arm;
  };
  emit(scope, 'set', at, { slot: armSlot, value: takePick });
  const arms = options.map(({ body, each }, arm) => {
    const type = entryTypes[arm];
    const variable = each &&
      type && {
        name: each.name.text,
        type,
        bank: 'locals' as const,
        slot: entrySlot,
        readOnlyReason: loopEntryReason(type),
      };
    return {
      body,
      locals: new Map(variable ? [[each.name.key, variable]] : []),
      test: (): Term => ({
        kind: 'operator',
        type: BOOL,
        at,
        operator: '==',
        args: [localTerm(armSlot, at), constantTerm(INT, arm, at)],
      }),
    };
  });
  compileArms(scope, at, arms, compile);
}
