// Checks that a script may change a variable, or a part of one, and records the effects of the change.

import type { SourcePosition } from '../source.ts';
import { UNKNOWN } from '../types.ts';
import { CHANGES_GAME, CHANGES_PROGRESS } from '../vocabulary.ts';
import { locationOf, recordWrite, reportProblem, type Scope } from './scope.ts';
import type { Term, VariableSlot } from './terms.ts';

export function addEffects(scope: Scope, at: SourcePosition, effects: number): void {
  scope.routine.effects |= effects;
  if (scope.forbidden && effects & scope.forbidden.effects)
    reportProblem(
      scope,
      at,
      `This changes the game, so it cannot be in ${scope.forbidden.place}. Put it in a handler.`,
    );
}

export function checkVariableChange(
  scope: Scope,
  variable: VariableSlot,
  at: SourcePosition,
  name = variable.name,
): void {
  const { bank, slot } = variable;
  const isOuterLocal = bank === 'locals' && slot < (scope.outerLocals ?? 0);
  const reason =
    variable.readOnlyReason ??
    (isOuterLocal ? 'each line of "together" has its own copy. Make it a "temp"' : undefined);
  if (reason) reportProblem(scope, at, `"${name}" cannot be changed here, since ${reason}.`);
  if (bank !== 'locals')
    addEffects(scope, at, bank === 'temps' ? CHANGES_GAME : CHANGES_GAME | CHANGES_PROGRESS);
}

export function checkCellChange(scope: Scope, { table, at }: Term & { kind: 'cell' }): void {
  if (table.isSaved) addEffects(scope, at, CHANGES_GAME | CHANGES_PROGRESS);
  else
    reportProblem(
      scope,
      at,
      `The table "${table.name}" is read-only. To change its cells in play, declare it with "saved table".`,
    );
}

/** Checks a list or a record that is to be changed in place. Returns a term for the stored value itself. */
export function checkChangeInPlace(scope: Scope, term: Term): Term {
  if (term.kind === 'entry' || term.kind === 'field')
    return { ...term, args: term.args.with(0, checkChangeInPlace(scope, term.args[0]!)) };
  if (term.kind === 'cell') {
    checkCellChange(scope, term);
    return { ...term, isOpened: true };
  }
  if (term.kind === 'load' && term.declared) {
    checkVariableChange(scope, term.declared, term.at);
    const variable = term.declared;
    variable.changeCount = (variable.changeCount ?? 0) + 1;
    if (variable.bank === 'locals' && variable.changeCount === 1)
      scope.compilation.changedLocals.push({ ...locationOf(scope, term.at), variable });
    recordWrite(scope, term.variable, term, false);
  } else if (term.type !== UNKNOWN) {
    reportProblem(
      scope,
      term.at,
      'This is not kept anywhere, so it cannot be changed. Copy it into a variable first, with "let".',
    );
  }
  return term;
}
