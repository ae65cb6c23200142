import { randomUUID } from 'node:crypto';
import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { loadGame } from '../content/load-game.ts';
import { diskFiles, wayTo } from './disk.ts';
import { updateProjects } from './editor/project.ts';
import { packagePath, readPackageFolder } from './package-files.ts';
import { codeOf, refusal } from './records.ts';
import { diagnosticLines, plain, UserError } from './terminal.ts';

const PROJECT = 'game.tiled-project';
const FIRST_MAP = 'garden.tmx';

function json(value: unknown, indent: number): string {
  return `${JSON.stringify(value, undefined, indent)}\n`;
}

async function filesOf(root: string): Promise<Map<string, Uint8Array | string>> {
  const files = new Map<string, Uint8Array | string>(await readPackageFolder('starter'));
  const title = basename(root).normalize();
  const settings = {
    $schema: encodeURI(wayTo(root, packagePath('docs/game.schema.json'))),
    // Hosts share one origin among games, so the ID must be one that no other author would choose.
    id: `${title.toLowerCase().replaceAll(/[^\p{L}\p{N}]+/gu, '-')}-${randomUUID().slice(0, 8)}`,
    title,
    start: `maps/${FIRST_MAP}`,
    sprites: {},
  };
  // Tiled 1.8 opens a project from its command line only if there is a session beside it.
  const session = {
    project: PROJECT,
    activeFile: FIRST_MAP,
    openFiles: [FIRST_MAP],
    expandedProjectPaths: ['.', 'templates'],
  };
  return files
    .set('game.json', json(settings, 2))
    .set(`maps/${PROJECT}`, json({ folders: ['.', '../tilesets'] }, 4))
    .set(
      'maps/game.tiled-session',
      json({ ...session, 'map.tileWidth': 16, 'map.tileHeight': 16, 'map.width': 24, 'map.height': 14 }, 4),
    )
    .set('.gitignore', 'node_modules/\nsite/\nsite.zip\n*.tiled-session\n');
}

/** As a shell needs it. */
function typed(folder: string): string {
  if (/^[\p{L}\p{N}_./-]+$/u.test(folder)) return folder;
  return /["$`!]/.test(folder) ? `'${folder.replaceAll("'", "'\\''")}'` : `"${folder}"`;
}

export async function createGame(folder: string): Promise<void> {
  const root = resolve(folder);
  const present = await readdir(root).catch((thrown: unknown) => {
    if (codeOf(thrown) === 'ENOENT') return [];
    throw refusal(folder, thrown);
  });
  if (present.length > 0)
    throw new UserError(
      `${folder}:1: This folder is not empty: it holds "${present[0]}". Nothing was written. Name a new folder, as in: halfstep new my-game`,
    );
  for (const [name, contents] of await filesOf(root)) {
    const file = join(root, name);
    await mkdir(dirname(file), { recursive: true })
      .then(() => writeFile(file, contents, { flag: 'wx' }))
      .catch((thrown: unknown) => Promise.reject(refusal(folder, thrown)));
  }
  const { declared, diagnostics } = await loadGame(diskFiles(root));
  const unwritten = declared ? await updateProjects(root, declared) : [];
  for (const line of diagnosticLines(root, [...diagnostics, ...unwritten])) console.error(line);
  const lines = [
    `Made a game in ${folder}. Play it:`,
    ...(root === resolve() ? [] : [`  cd ${typed(folder)}`]),
    '  npx halfstep play',
    `Then open maps/${PROJECT} in Tiled.`,
  ];
  console.log(lines.map(plain).join('\n'));
}
