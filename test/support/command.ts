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

/** A folder that holds these files until the test ends. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'halfstep '));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, contents] of Object.entries<string | Uint8Array>(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

/** Runs a server until the test ends, and gives the URL that it prints. */
export async function serve(args, cwd = ROOT, env = process.env) {
  const child = spawn(process.execPath, args, { cwd, env: { ...env, NO_COLOR: '1' } });
  onTestFinished(() => void child.kill());
  let output = '';
  const url = await new Promise<string>((found, failed) => {
    const hear = (chunk) => {
      output += chunk;
      const match = /http:\/\/127\.0\.0\.1:\d+\//.exec(output);
      if (match) found(match[0]);
    };
    child.stdout.on('data', hear);
    child.stderr.on('data', hear);
    child.on('exit', () => failed(new Error(`The server stopped: ${output}`)));
  });
  return { url, output: () => output, stop: () => void child.kill() };
}

export function play(path, cwd = ROOT, options = []) {
  return serve([MAIN, 'play', path, '--port', '0', ...options], cwd);
}

/** As Tiled does: it writes another file, and renames that over the one that was there. */
export function saveByRename(file, contents) {
  writeFileSync(`${file}.saving`, contents);
  renameSync(`${file}.saving`, file);
}

/** The contents of every file under a folder, by its path there. */
export function filesUnder(folder) {
  const names = readdirSync(folder, { recursive: true }).map((name) => String(name).replaceAll('\\', '/'));
  return Object.fromEntries(
    names
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [name, readFileSync(join(folder, name))]),
  );
}
