// The commands that a script may come to run.

import type { Use } from '../../script/compile/scope.ts';
import type { Scripts } from '../scripts/scripts.ts';

export type Deeds = (script: number | undefined) => readonly Use[];

export const WALKS = ['step', 'step_toward', 'step_away', 'step_random', 'move_to'];

/** Those of its handlers, and of every common event that they call. */
export function deedsOf({ program, compilation }: Scripts): Deeds {
  const byRoutine = new Map(program.routines.map((routine) => [routine, [] as Use[]]));
  for (const use of compilation.uses) byRoutine.get(use.routine)?.push(use);
  const known = new Map<number | undefined, Use[]>([[undefined, []]]);
  return (script) => {
    if (known.has(script)) return known.get(script)!;
    const routines = new Set(
      program.scripts[script!]!.handlers.map(({ routine }) => program.routines[routine]!),
    );
    for (const { steps } of routines)
      for (const { op, callee } of steps) if (op === 'call') routines.add(program.routines[callee]!);
    const uses = [...routines].flatMap((routine) => byRoutine.get(routine)!);
    known.set(script, uses);
    return uses;
  };
}

export function doesItself(uses: readonly Use[], commands: readonly string[]): boolean {
  return uses.some(({ command, onOther }) => !onOther && commands.includes(command));
}

export function doesToOthers(uses: readonly Use[], commands: readonly string[]): boolean {
  return uses.some(({ command, onOther }) => onOther && commands.includes(command));
}
