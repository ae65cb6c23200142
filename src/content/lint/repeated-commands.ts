// Finds the commands that a handler would run every time if it kept setting itself off, for the check of loops.

import type { CommandUse, CommonCall } from '../../script/compile/findings.ts';
import { subtermsOf, type Term } from '../../script/compile/terms.ts';
import {
  EVERY_PAGE,
  type EventScript,
  type Handler,
  type Routine,
  type Step,
  type Variable,
} from '../../script/program.ts';
import type { Source } from '../../script/source.ts';
import { USES_RANDOM, WAITS } from '../../script/vocabulary.ts';
import type { Scripts } from '../scripts/scripts.ts';

/** A command that can start a handler. Its `terms` have a common event's parameters replaced by their arguments. */
export interface RepeatedCommand {
  readonly use: CommandUse;
  readonly terms: readonly Term[];
}

/** Whether the condition on a line may end a loop. */
type IsGuard = (source: Source, line: number) => boolean;

const TRIGGERING_COMMANDS = ['damage', 'signal', 'spawn'];
/** A handler that uses one of these may end its own loop. */
const ENDING_COMMANDS = ['invincible', 'remove', 'transfer', 'end_game'];
/** Common events that each call the next one twice would double the list at every level. */
const MAX_COMMANDS = 1000;
/** The queries that can tell a script's own `damage` from the hit before it. */
const HIT_QUERY = /^(other|hit_.*|hp|is_invincible)$/;

export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

function nextSteps({ op, to, branches }: Step, pc: number): number[] {
  if (op === 'return') return [];
  if (op === 'jump' || op === 'yield') return [to.pc];
  if (op === 'together') return [to.pc, ...branches.map((branch) => branch.pc)];
  return op === 'unless' || op === 'past' ? [pc + 1, to.pc] : [pc + 1];
}

/** Whether a routine can get from its start to a step, whichever way each guard goes. */
function reaches(
  { steps, source }: Routine,
  goal: number,
  isGuard: IsGuard,
  blocks: (step: Step) => boolean,
): boolean {
  const reaching = new Set([goal]);
  const isReaching = (pc: number): boolean => reaching.has(pc);
  for (let known = 0; known < reaching.size;) {
    known = reaching.size;
    for (let pc = goal - 1; pc >= 0; pc--) {
      const step = steps[pc]!;
      const next = nextSteps(step, pc);
      const needsBoth = step.op === 'unless' && isGuard(source, step.line);
      if (!blocks(step) && (needsBoth ? next.every(isReaching) : next.some(isReaching))) reaching.add(pc);
    }
  }
  return reaching.has(0);
}

/** A handler that is still waiting is not started again, so a wait after the command ends the loop. */
function canEndAtOnce({ steps }: Routine, from: number, waits: (step: Step) => boolean): boolean {
  const reached = new Set([from]);
  for (const pc of reached) {
    if (steps[pc]!.op === 'return') return true;
    if (!waits(steps[pc]!)) for (const next of nextSteps(steps[pc]!, pc)) reached.add(next);
  }
  return false;
}

/** Whether a condition of an `on hit` handler may turn false once the handler has damaged its event. */
function mayEndHits(term: Term, changed: ReadonlySet<Variable>): boolean {
  if (term.kind === 'call') return true;
  if (term.kind === 'load') return term.variable ? changed.has(term.variable) : term.bank === 'locals';
  if (term.kind === 'command' && (HIT_QUERY.test(term.command.name) || term.command.effects & USES_RANDOM))
    return true;
  // A test such as `hp > 0` lets the loop take all the rest.
  const [left, right] = subtermsOf(term);
  const isAboveZero =
    term.kind === 'operator' && term.operator === '>' && right?.kind === 'constant' && right.value === 0;
  if (isAboveZero && left?.kind === 'command' && ['hp', 'hit_damage'].includes(left.command.name))
    return false;
  return subtermsOf(term).some((part) => mayEndHits(part, changed));
}

export function createRepeatedCommands({
  program,
  compilation,
}: Scripts): (script: EventScript, handler: Handler) => RepeatedCommand[] {
  const usesIn = groupBy(compilation.uses, ({ routine }) => routine);
  const callsIn = groupBy(compilation.commonCalls, ({ routine }) => routine);
  const conditionsIn = groupBy(compilation.conditions, ({ source }) => source);
  const withCallees = (handlers: readonly Handler[]): Set<Routine> => {
    const routines = new Set(handlers.map(({ routine }) => program.routines[routine]!));
    for (const routine of routines)
      for (const { callee } of callsIn.get(routine) ?? []) routines.add(program.routines[callee]!);
    return routines;
  };
  const reacting = withCallees(
    program.scripts.flatMap(({ handlers }) =>
      handlers.filter(({ trigger }) => trigger === 'hit' || trigger === 'signal'),
    ),
  );
  const changed = new Set(
    compilation.variableWrites.flatMap(({ variable, routine }) =>
      routine && reacting.has(routine) ? [variable] : [],
    ),
  );
  const isHitGuard: IsGuard = (source, line) =>
    conditionsIn
      .get(source)
      ?.some((condition) => condition.line === line && mayEndHits(condition.term!, changed)) ?? false;
  const waits = ({ op, callee }: Step): boolean =>
    op === 'call'
      ? (program.routines[callee]!.effects & WAITS) !== 0
      : ['await', 'yield', 'together'].includes(op);

  const find = (script: EventScript, handler: Handler): RepeatedCommand[] => {
    const isHit = handler.trigger === 'hit';
    const isGuard: IsGuard = isHit ? isHitGuard : () => true;
    const pageMayChange = script.pages.some(
      ({ when }) =>
        when !== undefined &&
        program.routines[when]!.steps.some(({ line }) => isGuard(program.routines[when]!.source, line)),
    );
    const mayEnd = [...withCallees([handler])].some((routine) =>
      usesIn.get(routine)?.some(({ command }) => ENDING_COMMANDS.includes(command)),
    );
    if (mayEnd || (pageMayChange && handler.page !== EVERY_PAGE)) return [];
    // Signals that wait between rounds are a timer. Damage that does so still takes all of an enemy's HP.
    const repeats = (routine: Routine, pc: number, after: number): boolean =>
      reaches(routine, pc, isGuard, (step) => !isHit && waits(step)) &&
      (handler.trigger === 'start' || canEndAtOnce(routine, after, waits));
    const found = new Map<Routine, RepeatedCommand[]>();
    const throughCall = ({ routine, pc, callee, terms: args }: CommonCall): RepeatedCommand[] => {
      const inner = commandsOf(program.routines[callee]!);
      const callPc = routine.steps.findIndex((step, n) => n >= pc && step.callee === callee);
      // A common event's parameters are its first locals.
      const argumentFor = (term: Term): Term =>
        term.kind === 'load' && term.bank === 'locals' ? (args[term.slot] ?? { ...term, slot: -1 }) : term;
      return inner.length > 0 && repeats(routine, pc, callPc + 1)
        ? inner.map(({ use, terms }) => ({ use, terms: terms.map(argumentFor) }))
        : [];
    };
    const commandsOf = (routine: Routine): RepeatedCommand[] => {
      if (found.has(routine)) return found.get(routine)!;
      // This empty entry ends the search in a common event that calls itself.
      found.set(routine, []);
      const direct = (usesIn.get(routine) ?? []).filter(
        ({ command, pc }) => TRIGGERING_COMMANDS.includes(command) && repeats(routine, pc, pc),
      );
      const all = [
        ...direct.map((use) => ({ use, terms: use.terms })),
        ...(callsIn.get(routine) ?? []).flatMap(throughCall),
      ];
      return found.set(routine, all.slice(0, MAX_COMMANDS)).get(routine)!;
    };
    return commandsOf(program.routines[handler.routine]!);
  };

  const cache = new Map<Handler, RepeatedCommand[]>();
  return (script, handler) => cache.get(handler) ?? cache.set(handler, find(script, handler)).get(handler)!;
}
