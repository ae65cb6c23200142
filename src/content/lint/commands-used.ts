// Finds the commands that a script can run, for the lint checks.

import type { Use } from '../../script/compile/scope.ts';
import type { Scripts } from '../scripts/scripts.ts';

/** Looks up the commands that a script uses, by the script's index. */
export type Deeds = (script: number | undefined) => readonly Use[];

export const WALKS = ['step', 'step_toward', 'step_away', 'step_random', 'move_to'];

/**
 * Returns a cached lookup. It covers a script's handlers and every common event that they call, directly or
 * not.
 */
export function deedsOf({ program, compilation }: Scripts): Deeds {
  const byRoutine = new Map(program.routines.map((routine) => [routine, [] as Use[]]));
  for (const use of compilation.uses) byRoutine.get(use.routine)?.push(use);
  const cache = new Map<number | undefined, Use[]>([[undefined, []]]);
  return (script) => {
    if (cache.has(script)) return cache.get(script)!;
    const routines = new Set(
      program.scripts[script!]!.handlers.map(({ routine }) => program.routines[routine]!),
    );
    for (const { steps } of routines)
      for (const { op, callee } of steps) if (op === 'call') routines.add(program.routines[callee]!);
    const uses = [...routines].flatMap((routine) => byRoutine.get(routine)!);
    cache.set(script, uses);
    return uses;
  };
}

/** Returns whether the script applies any of the commands to its own actor. */
export function doesItself(uses: readonly Use[], commands: readonly string[]): boolean {
  return uses.some(({ command, onOther }) => !onOther && commands.includes(command));
}

/** Returns whether the script may apply any of the commands to another actor. */
export function doesToOthers(uses: readonly Use[], commands: readonly string[]): boolean {
  return uses.some(({ command, onOther }) => onOther && commands.includes(command));
}
