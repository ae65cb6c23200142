// The `new` command, which creates a game from the starter files or from a template.

import { randomUUID } from 'node:crypto';
import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { applyEdits, modify, parse } from 'jsonc-parser';
import * as z from 'zod';
import { loadGame } from '../content/load-game.ts';
import { diskFiles, relativePath } from './disk.ts';
import { updateProjects } from './editor/project.ts';
import { packagePath, readPackageFolder } from './package-files.ts';
import { errorCodeOf, fileError } from './records.ts';
import { diagnosticLines, escapeControls, UserError } from './terminal.ts';

const PROJECT = 'game.tiled-project';
const STARTER_MAP = 'maps/garden.tmx';
/** The starter's files that every template gets too, so that the package holds them only once. */
const SHARED_WITH_TEMPLATES = /^(tilesets|maps\/templates)\//;
const TEMPLATE_SETTINGS = z.object({ start: z.string(), translations: z.record(z.string(), z.string()) });

/** What file managers, editors and version control leave in a folder that its owner sees as empty. */
const LEFT_BY_TOOLS =
  /^(\.DS_Store|\._.*|\.localized|Icon\r|\.Spotlight-V100|\.Trashes|\.Trash-\d+|\.fseventsd|Thumbs\.db|ehthumbs\.db|desktop\.ini|\$RECYCLE\.BIN|System Volume Information|\.directory|lost\+found|\.git|\.gitattributes|\.gitkeep|\.hg|\.svn|\.idea|\.vscode)$/i;

function formatJson(value: unknown, indent: number): string {
  return `${JSON.stringify(value, undefined, indent)}\n`;
}

type Files = Map<string, Uint8Array | string>;

function textOf(files: Files, name: string): string {
  const contents = files.get(name);
  return typeof contents === 'string' ? contents : new TextDecoder().decode(contents);
}

/** Sets keys in the text of a JSON file, and keeps its layout and comments. A new key goes first. */
function setKeys(files: Files, name: string, values: Record<string, string>): void {
  const options = { getInsertionIndex: () => 0, formattingOptions: { insertSpaces: true, tabSize: 2 } };
  for (const [key, value] of Object.entries(values)) {
    const text = textOf(files, name);
    files.set(name, applyEdits(text, modify(text, [key], value, options)));
  }
}

/** Returns the settings that belong to one game alone. */
function identityOf(root: string): Record<'$schema' | 'id' | 'title', string> {
  const title = basename(root).normalize();
  return {
    $schema: encodeURI(relativePath(root, packagePath('docs/game.schema.json'))),
    // A host may serve many games from one origin, so the ID gets a random suffix to keep their saves apart.
    id: `${title.toLowerCase().replaceAll(/[^\p{L}\p{N}]+/gu, '-')}-${randomUUID().slice(0, 8)}`,
    title,
  };
}

async function starterFiles(root: string): Promise<Files> {
  const files: Files = await readPackageFolder('starter');
  files.set('game.json', formatJson({ ...identityOf(root), start: STARTER_MAP, sprites: {} }, 2));
  return withProject(files, STARTER_MAP);
}

async function templateFiles(root: string, template: string): Promise<Files> {
  const names = await readdir(packagePath('templates'));
  if (!names.includes(template))
    throw new UserError(
      `There is no template named "${template}". Nothing was written. The templates are: ${names.join(', ')}.`,
    );
  const shared = [...(await readPackageFolder('starter'))].filter(([name]) =>
    SHARED_WITH_TEMPLATES.test(name),
  );
  const files: Files = new Map([...shared, ...(await readPackageFolder(`templates/${template}`))]);
  const identity = identityOf(root);
  const { start, translations } = TEMPLATE_SETTINGS.parse(parse(textOf(files, 'game.json')));
  setKeys(files, 'game.json', identity);
  // `halfstep check` would otherwise warn that the new title has no translation.
  for (const file of Object.values(translations)) setKeys(files, file, { [identity.title]: identity.title });
  return withProject(files, start);
}

/** Adds a Tiled project that opens on the first map, and a list of the files that Git should ignore. */
function withProject(files: Files, firstMap: string): Files {
  // Tiled 1.8 opens a project from its command line only if there is a session file next to it.
  const session = {
    project: PROJECT,
    activeFile: basename(firstMap),
    openFiles: [basename(firstMap)],
    expandedProjectPaths: ['.', 'templates'],
  };
  return files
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

export async function createGame(folder: string, template?: string): Promise<void> {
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
  const files = await (template === undefined ? starterFiles(root) : templateFiles(root, template));
  for (const [name, contents] of files) {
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
