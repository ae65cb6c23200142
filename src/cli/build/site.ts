// Collects the files of a static site: the player, and exactly those files that playing the game reads.

import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { firstFilesOf } from '../../content/first-files.ts';
import {
  hasTitleScreen,
  MANIFEST_URL,
  PLUGINS_URL,
  type Manifest,
  type ManifestFile,
} from '../../content/manifest.ts';
import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import { groupBy } from '../../saves/claim.ts';
import { escapeMarkup } from '../editor/object-types.ts';
import { packagePath, readPlayer } from '../package-files.ts';
import type { PlayableFolder } from '../server/loaded-folder.ts';
import { withoutEditorData } from './editor-data.ts';
import { addGroup, groupLaterFiles, type Locations } from './packs.ts';
import { createTitleGame, SITE_SEED } from './title-game.ts';

/** The contents of each file, by path. */
export type Site = Map<string, Uint8Array>;

/** The chunks of the player that only a game with plugins imports. Those with capitals are parts of PixiJS. */
const PLUGIN_CHUNKS = [
  'fetch-plugin',
  'plugin-state',
  'page-parts',
  'BitmapFont',
  'CanvasRenderer',
  'WebGLRenderer',
  'WebGPURenderer',
];

const encode = (text: string): Uint8Array => new TextEncoder().encode(text);
const decode = (bytes: Uint8Array | undefined): string => new TextDecoder().decode(bytes);

/** Adds the game's files to the site, with those of the title's stand-in if it has one. */
async function addGameFiles(
  site: Site,
  game: PlayableFolder,
): Promise<Pick<Manifest, 'title' | 'files' | 'index'>> {
  const { manifest, content } = game;
  const title = hasTitleScreen(manifest) ? await createTitleGame(game) : undefined;
  const ofTitle = title ? [...title.manifest.files, ...title.manifest.index] : [];
  const first = new Set([...firstFilesOf(content.index, manifest.files), ...manifest.index]);
  const sounds = [...ofTitle, ...manifest.files].filter(({ sound }) => sound);
  // The title screen waits only for its own files, and a browser fetches only the formats of sound that it plays.
  const groups = [
    ofTitle.filter(({ sound }) => !sound),
    [...first],
    ...groupBy(sounds, ({ path }) => extname(path).toLowerCase()),
    ...groupLaterFiles(
      manifest.files.filter((file) => !first.has(file) && !file.sound),
      content.index,
    ),
  ];
  const locations: Locations = new Map();
  for (const group of groups)
    await addGroup(site, locations, group, async (url) => title?.bodies.get(url) ?? game.readBody(url));
  const locate = (file: ManifestFile): ManifestFile => ({ ...file, ...locations.get(file.url) });
  return {
    files: manifest.files.map(locate),
    index: manifest.index.map(locate),
    ...(title && {
      title: {
        ...title.manifest,
        files: title.manifest.files.map(locate),
        index: title.manifest.index.map(locate),
      },
    }),
  };
}

/** With `warnings`, the site has the debugger, and shows them in the console. */
export async function createSite(
  game: PlayableFolder,
  warnings: readonly Diagnostic[] | undefined,
): Promise<Site> {
  const loaded = await withoutEditorData(game);
  const debug = warnings !== undefined;
  const hasPlugins = loaded.manifest.plugins !== undefined;
  const unused = [...(debug ? [] : ['debugger']), ...(hasPlugins ? [] : PLUGIN_CHUNKS)];
  const site: Site = new Map(
    [...(await readPlayer())].filter(
      ([name]) => !unused.some((chunk) => name.startsWith(`assets/${chunk}-`)),
    ),
  );
  for (const url of loaded.urls) if (url.startsWith(PLUGINS_URL)) site.set(url, await loaded.readBody(url));
  const { title, language } = game.content.catalogue.settings;
  const page = decode(site.get('index.html'))
    .replace(/<html lang="\w+">/, () => `<html lang="${escapeMarkup(language)}">`)
    .replace(/<title>.*<\/title>/, () => `<title>${escapeMarkup(title)}</title>`);
  const licences = `# Halfstep\n\n${await readFile(packagePath('LICENSE'), 'utf8')}\n${decode(site.get('LICENSES.md'))}`;
  const manifest: Manifest = {
    ...loaded.manifest,
    seed: SITE_SEED,
    debug,
    ...(warnings && { diagnostics: warnings }),
    ...(await addGameFiles(site, loaded)),
  };
  return site
    .set('LICENSES.md', encode(licences))
    .set(MANIFEST_URL, encode(JSON.stringify(manifest)))
    .set('index.html', encode(page));
}
