// Builds the last engine that loaded the whole game after each edit, for the benchmarks to compare with.

import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../browser.ts';
import { tempFolder, writeOnce } from './games.ts';

export const BASELINE_COMMIT = 'a56e30c';

/** Returns a folder with that commit's `dist` and its Mothlight, or undefined if git does not have the commit. */
export async function baselineEngine(): Promise<string | undefined> {
  if (spawnSync('git', ['cat-file', '-e', `${BASELINE_COMMIT}^{commit}`], { cwd: ROOT }).status !== 0)
    return undefined;
  const built = await writeOnce(`engine-${BASELINE_COMMIT}`, BASELINE_COMMIT, (folder) => {
    const archive = join(tempFolder(), 'engine.tar');
    // Vitest would find the old tests, and run them with the current ones.
    const paths = ['.', ':!test', ':!examples'];
    execFileSync('git', ['archive', '--output', archive, BASELINE_COMMIT, '--', ...paths], { cwd: ROOT });
    mkdirSync(folder, { recursive: true });
    execFileSync('tar', ['-xf', archive], { cwd: folder });
    symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
    execSync('npm run --silent build', { cwd: folder, stdio: 'inherit' });
  });
  return built.folder;
}
