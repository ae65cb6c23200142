// The `new` command, which creates a game from the starter files.

import { randomUUID } from 'node:crypto';
import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { loadGame } from '../content/load-game.ts';
import { diskFiles, relativePath } from './disk.ts';
import { updateProjects } from './editor/project.ts';
import { packagePath, readPackageFolder } from './package-files.ts';
import { errorCodeOf, fileError } from './records.ts';
import { diagnosticLines, escapeControls, UserError } from './terminal.ts';

const PROJECT = 'game.tiled-project';
const FIRST_MAP = 'garden.tmx';

/** What file managers, editors and version control leave in a folder that its owner sees as empty. */
const LEFT_BY_TOOLS =
  /^(\.DS_Store|\._.*|\.localized|Icon\r|\.Spotlight-V100|\.Trashes|\.Trash-\d+|\.fseventsd|Thumbs\.db|ehthumbs\.db|desktop\.ini|\$RECYCLE\.BIN|System Volume Information|\.directory|lost\+found|\.git|\.gitattributes|\.gitkeep|\.hg|\.svn|\.idea|\.vscode)$/i;

function formatJson(value: unknown, indent: number): string {
  return `${JSON.stringify(value, undefined, indent)}\n`;
}

async function starterFiles(root: string): Promise<Map<string, Uint8Array | string>> {
  const files = new Map<string, Uint8Array | string>(await readPackageFolder('starter'));
  const title = basename(root).normalize();
  const settings = {
    $schema: encodeURI(relativePath(root, packagePath('docs/game.schema.json'))),
    // A host may serve many games from one origin, so the ID gets a random suffix to keep their saves apart.
    id: `${title.toLowerCase().replaceAll(/[^\p{L}\p{N}]+/gu, '-')}-${randomUUID().slice(0, 8)}`,
    title,
    start: `maps/${FIRST_MAP}`,
    sprites: {},
  };
  // Tiled 1.8 opens a project from its command line only if there is a session file next to it.
  const session = {
    project: PROJECT,
    activeFile: FIRST_MAP,
    openFiles: [FIRST_MAP],
    expandedProjectPaths: ['.', 'templates'],
  };
  return files
    .set('game.json', formatJson(settings, 2))
    .set(`maps/${PROJECT}`, formatJson({ folders: ['.', '../tilesets'] }, 4))
    .set(
      'maps/game.tiled-session',
      formatJson(
        { ...session, 'map.tileWidth': 16, 'map.tileHeight': 16, 'map.width': 24, 'map.height': 14 },
        4,
      ),
    )
    .set('.gitignore', 'node_modules/\nsite/\nsite.zip\n*.tiled-session\n');
}

/** Quotes a folder's name if a shell would need that. */
function shellQuote(folder: string): string {
  if (/^[\p{L}\p{N}_./-]+$/u.test(folder)) return folder;
  return /["$`!]/.test(folder) ? `'${folder.replaceAll("'", "'\\''")}'` : `"${folder}"`;
}

export async function createGame(folder: string): Promise<void> {
  const root = resolve(folder);
  const existing = await readdir(root).catch((thrown: unknown) => {
    if (errorCodeOf(thrown) === 'ENOENT') return [];
    throw fileError(folder, thrown);
  });
  const held = existing.find((name) => !LEFT_BY_TOOLS.test(name));
  if (held !== undefined)
    throw new UserError(
      `${folder}:1: This folder is not empty: it holds "${held}". Nothing was written. Name a new folder, as in: halfstep new my-game`,
    );
  for (const [name, contents] of await starterFiles(root)) {
    const file = join(root, name);
    await mkdir(dirname(file), { recursive: true })
      .then(() => writeFile(file, contents, { flag: 'wx' }))
      .catch((thrown: unknown) => Promise.reject(fileError(folder, thrown)));
  }
  const { catalogue, diagnostics } = await loadGame(diskFiles(root));
  const projectWarnings = catalogue ? await updateProjects(root, catalogue) : [];
  for (const line of diagnosticLines(root, [...diagnostics, ...projectWarnings])) console.error(line);
  const lines = [
    `Made a game in ${folder}. Play it:`,
    ...(root === resolve() ? [] : [`  cd ${shellQuote(folder)}`]),
    '  npx halfstep play',
    `Then open maps/${PROJECT} in Tiled.`,
  ];
  console.log(lines.map(escapeControls).join('\n'));
}
