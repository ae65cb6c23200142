// Runs the built `halfstep` command, and makes temporary folders for it to work on.

import { spawn, spawnSync } from 'node:child_process';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

export const ROOT = resolve(import.meta.dirname, '../..');
const MAIN = join(ROOT, 'dist/cli/main.js');

export function halfstep(args, cwd = ROOT) {
  return spawnSync(process.execPath, [MAIN, ...args], {
    cwd,
    encoding: 'utf8',
    maxBuffer: 1 << 26,
    timeout: 50_000,
  });
}

/** Creates a temporary folder with these files. It is removed when the test ends. */
export function tempFolder(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'halfstep '));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, contents] of Object.entries<string | Uint8Array>(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

/** Runs a server in a child process until the test ends. Resolves once the server has printed its URL. */
export async function serve(args, cwd = ROOT, env = process.env) {
  const child = spawn(process.execPath, args, { cwd, env: { ...env, NO_COLOR: '1' } });
  onTestFinished(() => void child.kill());
  let output = '';
  const url = await new Promise<string>((onUrl, reject) => {
    const onOutput = (chunk) => {
      output += chunk;
      const match = /http:\/\/127\.0\.0\.1:\d+\//.exec(output);
      if (match) onUrl(match[0]);
    };
    child.stdout.on('data', onOutput);
    child.stderr.on('data', onOutput);
    child.on('exit', () => reject(new Error(`The server stopped: ${output}`)));
  });
  return { url, output: () => output, stop: () => void child.kill() };
}

export function play(path, cwd = ROOT, options = []) {
  return serve([MAIN, 'play', path, '--port', '0', ...options], cwd);
}

/** Saves as Tiled does: writes a temporary file, then renames it over the original. */
export function saveByRename(file, contents) {
  writeFileSync(`${file}.saving`, contents);
  renameSync(`${file}.saving`, file);
}

/** Returns the contents of every file under a folder, by relative path. */
export function filesUnder(folder) {
  const names = readdirSync(folder, { recursive: true }).map((name) => String(name).replaceAll('\\', '/'));
  return Object.fromEntries(
    names
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [name, readFileSync(join(folder, name))]),
  );
}
