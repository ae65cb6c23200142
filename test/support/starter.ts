// Runs CLI commands in the test's own process, and creates the starter game with one.

import { join } from 'node:path';
import { vi } from 'vitest';
import { createGame } from '../../src/cli/new.ts';
import { tempFolder } from './command.ts';

/** Runs a command in this process, and returns what it printed. */
export async function captureOutput(command) {
  const lines = [];
  const spies = ['log', 'error'].map((name) =>
    vi.spyOn(console, name).mockImplementation((line) => lines.push(line)),
  );
  try {
    await command();
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
  return lines.join('\n');
}

/** Creates a game as `halfstep new` does, and returns its folder. It is removed when the test ends. */
export async function createStarter() {
  const folder = join(tempFolder(), '私の game');
  await captureOutput(() => createGame(folder));
  return folder;
}
