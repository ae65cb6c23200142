// Finds the commands that a script can run, for the lint checks.

import type { CommandUse } from '../../script/compile/findings.ts';
import type { Scripts } from '../scripts/scripts.ts';

/** Looks up the commands that a script uses, by the script's index. */
export type CommandsUsed = (script: number | undefined) => readonly CommandUse[];

export const WALK_COMMANDS = ['step', 'step_toward', 'step_away', 'step_random', 'move_to'];

/**
 * Returns a cached lookup. It covers a script's handlers and every common event that they call, directly or
 * not.
 */
export function createCommandsUsed({ program, compilation }: Scripts): CommandsUsed {
  const byRoutine = new Map(program.routines.map((routine) => [routine, [] as CommandUse[]]));
  for (const use of compilation.uses) byRoutine.get(use.routine)?.push(use);
  const cache = new Map<number | undefined, CommandUse[]>([[undefined, []]]);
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
export function usesOnSelf(uses: readonly CommandUse[], commands: readonly string[]): boolean {
  return uses.some(({ command, targetsOtherActor }) => !targetsOtherActor && commands.includes(command));
}

/** Returns whether the script may apply any of the commands to another actor. */
export function usesOnOthers(uses: readonly CommandUse[], commands: readonly string[]): boolean {
  return uses.some(({ command, targetsOtherActor }) => targetsOtherActor && commands.includes(command));
}
