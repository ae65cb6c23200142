// Writes the launcher through which Tiled's commands start Halfstep. A project is shared between machines, and
// a Tiled that macOS's Finder has started has no `node` on its PATH. So the commands are the same everywhere, and
// each machine's paths are in a folder that git ignores.

import { access, chmod, constants, mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { packagePath } from '../package-files.ts';

/** The launcher's folder, which is beside the project. */
const FOLDER = '.halfstep';

export const LAUNCHER = {
  /**
   * One text must start Node on every system, with no shell. On macOS and Linux, this path leads from the working
   * directory to the script `node` below. Windows looks for it under each folder of the PATH, where
   * `local\..\node` is node.exe.
   */
  command: 'local/../node',
  workingDirectory: `%projectpath/${FOLDER}/bin`,
  /** The first argument. */
  script: '"../main.js"',
};

const NOTE = 'Halfstep writes this file, for the commands of the Tiled project.';

const NODE_SCRIPT = `#!/bin/sh
# ${NOTE}
# It starts the Node that last ran "halfstep play" on this machine, or else one in a usual place.
node=
[ -f local/node-path ] && IFS= read -r node < local/node-path
[ -x "$node" ] || node=node
PATH="$PATH:/opt/homebrew/bin:/usr/local/bin:/opt/local/bin:$HOME/.volta/bin"
command -v "$node" >/dev/null && exec "$node" "$@"
echo 'Node was not found. Run "npx halfstep play" in the game once, from a terminal.' >&2
exit 127
`;

/** The nearest package.json decides whether this is a module, so it uses only what works either way. */
const MAIN_SCRIPT = `// ${NOTE}
// It runs the Halfstep that last played the game on this machine, or else the one that npm has installed.
async function launch() {
  const { existsSync, readFileSync } = await import('node:fs');
  const { createRequire } = await import('node:module');
  const path = await import('node:path');
  const { pathToFileURL } = await import('node:url');
  const script = process.argv[1];
  const record = path.join(path.dirname(script), 'bin/local/engine-path');
  let engine = existsSync(record) ? readFileSync(record, 'utf8') : '';
  if (!existsSync(engine))
    engine = path.join(createRequire(script).resolve('halfstep/package.json'), '../dist/cli/main.js');
  // Paths in a command are relative to the project.
  process.chdir(path.dirname(path.dirname(script)));
  await import(pathToFileURL(engine).href);
}

launch().catch((error) => {
  console.error(error.message.split('\\n')[0]);
  console.error('Halfstep did not start. Run "npx halfstep play" in the game once, from a terminal.');
  process.exitCode = 1;
});
`;

/** Brings the launcher beside a project up to date. A file that is already right is not touched. */
export async function writeLauncher(projectFolder: string): Promise<void> {
  const files = {
    // A shell cannot run a script that was checked out with Windows line endings.
    '.gitattributes': '* text eol=lf\n',
    'main.js': MAIN_SCRIPT,
    'bin/node': NODE_SCRIPT,
    // This file is kept, so that the folder in `LAUNCHER.command` exists in a fresh clone.
    'bin/local/.gitignore': '*\n!.gitignore\n',
    'bin/local/node-path': process.execPath,
    'bin/local/engine-path': packagePath('dist/cli/main.js'),
  };
  for (const [name, text] of Object.entries(files)) {
    const file = join(projectFolder, FOLDER, name);
    if ((await readFile(file, 'utf8').catch(() => undefined)) === text) continue;
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, text);
  }
  // A zip, or a commit made on Windows, loses this permission.
  const script = join(projectFolder, FOLDER, 'bin/node');
  await access(script, constants.X_OK).catch(() => chmod(script, 0o755));
}
