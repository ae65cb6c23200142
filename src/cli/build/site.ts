// Collects the files of a static site: the player, and exactly those files that loading the game reads.

import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import type { Content } from '../../content/content.ts';
import {
  hasTitleScreen,
  MANIFEST_URL,
  PLUGINS_URL,
  type Manifest,
  type ManifestFile,
} from '../../content/manifest.ts';
import { AUDIO_FILE } from '../../content/sounds.ts';
import { escapeMarkup } from '../editor/object-types.ts';
import { packagePath, readPlayer } from '../package-files.ts';
import { hashOf, type LoadedFolder } from '../server/loaded-folder.ts';
import { withoutEditorData } from './editor-data.ts';
import { createTitleGame, SITE_SEED } from './title-game.ts';

/** The contents of each file, by path. */
export type Site = Map<string, Uint8Array>;
type Locations = Map<string, Pick<ManifestFile, 'url' | 'packed'>>;

/**
 * Files up to this size are packed together. That saves requests, and keeps a game with many images within a
 * host's limit on files.
 */
const MAX_PACKED_FILE_BYTES = 1 << 20;
/** Larger audio files are not packed, because compressing them again gains nothing. */
const MAX_PACKED_AUDIO_BYTES = MAX_PACKED_FILE_BYTES / 16;
/** A new pack is started once the current one holds this much. */
const PACK_BYTES = 16 << 20;
/** A low `memLevel` makes short blocks, each with its own codes, which suits a mix of tile data, text and images. */
const PACK_COMPRESSION = { level: 9, memLevel: 5 };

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

/** Files of the same type compress better when they are next to each other. */
function byExtension(a: ManifestFile, b: ManifestFile): number {
  const [first, second] = [extname(a.path), extname(b.path)];
  return Number(first > second) - Number(first < second);
}

/** Adds the files to the site, packing the small ones, and returns where each is, by its old URL. */
function addFiles(site: Site, files: readonly ManifestFile[], bodies: LoadedFolder['bodies']): Locations {
  const locations: Locations = new Map();
  const packs: { size: number; readonly parts: Map<string, Uint8Array> }[] = [];
  for (const [url, { path }] of new Map(files.toSorted(byExtension).map((file) => [file.url, file]))) {
    const bytes = bodies.get(url)!;
    if (
      bytes.length > MAX_PACKED_FILE_BYTES ||
      (AUDIO_FILE.test(path) && bytes.length > MAX_PACKED_AUDIO_BYTES)
    ) {
      const name = url + (AUDIO_FILE.test(path) ? extname(path).toLowerCase() : '.bin');
      site.set(name, bytes);
      locations.set(url, { url: name });
      continue;
    }
    if ((packs.at(-1)?.size ?? PACK_BYTES) >= PACK_BYTES) packs.push({ size: 0, parts: new Map() });
    packs.at(-1)!.parts.set(url, bytes);
    packs.at(-1)!.size += bytes.length;
  }
  for (const { parts } of packs) {
    const pack = deflateRawSync(Buffer.concat([...parts.values()]), PACK_COMPRESSION);
    const name = `game/files/${hashOf(pack)}.bin`;
    let end = 0;
    site.set(name, pack);
    for (const [url, { length }] of parts) locations.set(url, { url: name, packed: [end, (end += length)] });
  }
  return locations;
}

/** Adds the game's files to the site, with those of the title's stand-in if it has one. */
async function addGameFiles(
  site: Site,
  loaded: LoadedFolder,
  content: Content,
): Promise<Pick<Manifest, 'title' | 'files'>> {
  const title = hasTitleScreen(loaded.manifest) ? await createTitleGame(loaded, content) : undefined;
  const titleUrls = new Set(title?.manifest.files.map(({ url }) => url));
  const bodies = new Map([...loaded.bodies, ...(title?.bodies ?? [])]);
  const files = [...loaded.manifest.files, ...(title?.manifest.files ?? [])];
  // The title's files and each format of sound are packed apart from the rest. The title screen then waits only for
  // its own, and a browser fetches only the formats that it plays.
  const groupOf = ({ path, url, sound }: ManifestFile): string =>
    sound ? extname(path).toLowerCase() : titleUrls.has(url) ? 'title' : 'game';
  const locations = new Map(
    [...new Set(files.map(groupOf))].flatMap((group) => [
      ...addFiles(
        site,
        files.filter((file) => groupOf(file) === group),
        bodies,
      ),
    ]),
  );
  const locate = (file: ManifestFile): ManifestFile => ({ ...file, ...locations.get(file.url) });
  return {
    files: loaded.manifest.files.map(locate),
    ...(title && { title: { ...title.manifest, files: title.manifest.files.map(locate) } }),
  };
}

/** Removes unused files from the folder listings, so that not even their names are published. */
function usedFolders({ folders, files }: LoadedFolder['manifest']): Manifest['folders'] {
  const isUsed = (path: string): boolean =>
    files.some((file) => (path.endsWith('/') ? file.path.startsWith(path) : file.path === path));
  return folders
    .map(({ folder, names }) => ({
      folder,
      names: names.filter((name) => isUsed(folder ? `${folder}/${name}` : name)),
    }))
    .filter(({ names }) => names.length > 0);
}

export async function createSite(folder: LoadedFolder, content: Content, debug: boolean): Promise<Site> {
  const loaded = { ...folder, bodies: withoutEditorData(folder) };
  const hasPlugins = loaded.manifest.plugins !== undefined;
  const unused = [...(debug ? [] : ['debugger']), ...(hasPlugins ? [] : PLUGIN_CHUNKS)];
  const site: Site = new Map(
    [...(await readPlayer())].filter(
      ([name]) => !unused.some((chunk) => name.startsWith(`assets/${chunk}-`)),
    ),
  );
  for (const [url, bytes] of loaded.bodies) if (url.startsWith(PLUGINS_URL)) site.set(url, bytes);
  const { title, language } = content.catalogue.settings;
  const page = decode(site.get('index.html'))
    .replace(/<html lang="\w+">/, () => `<html lang="${escapeMarkup(language)}">`)
    .replace(/<title>.*<\/title>/, () => `<title>${escapeMarkup(title)}</title>`);
  const licences = `# Halfstep\n\n${await readFile(packagePath('LICENSE'), 'utf8')}\n${decode(site.get('LICENSES.md'))}`;
  const manifest: Manifest = {
    ...loaded.manifest,
    seed: SITE_SEED,
    debug,
    ...(await addGameFiles(site, loaded, content)),
    folders: usedFolders(loaded.manifest),
  };
  return site
    .set('LICENSES.md', encode(licences))
    .set(MANIFEST_URL, encode(JSON.stringify(manifest)))
    .set('index.html', encode(page));
}
