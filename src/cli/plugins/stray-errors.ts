// Reports what a plugin throws outside any call, as in a timer or a promise. Node would print a stack trace and exit.

import type { Place } from '../../diagnostics/diagnostic.ts';
import { diagnosticLines } from '../terminal.ts';

interface RunningPlugin {
  readonly root: string;
  /** Returns undefined if the error is not this plugin's. */
  readonly describe: (thrown: unknown) => (Place & { readonly message: string }) | undefined;
}

/** The latest version of each plugin that has been run, by its folder and entry. */
export const runningPlugins = new Map<string, RunningPlugin>();

/** Only the command calls this. A test runner reports such errors itself. */
export function reportStrayErrors(): void {
  process.on('uncaughtException', (thrown) => {
    process.exitCode = 1;
    for (const { root, describe } of runningPlugins.values()) {
      const problem = describe(thrown);
      if (problem)
        return console.error(diagnosticLines(root, [{ ...problem, severity: 'error' }]).join('\n'));
    }
    console.error(thrown);
    process.exit();
  });
}
