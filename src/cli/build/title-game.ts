// Makes the small game that stands in for a built one until that has downloaded. It has only what the title screen and
// its dialogs show, so its size hardly depends on the game's. Its maps are empty, and only give the saves their places.

import type { Content } from '../../content/content.ts';
import { describeFile } from '../../content/file-facts.ts';
import type { IndexedMap } from '../../content/game-index.ts';
import { titleImageOf } from '../../content/images.ts';
import { loadGame } from '../../content/load-game.ts';
import { type ManifestFile, type TitleManifest } from '../../content/manifest.ts';
import { BUTTON_SETTINGS } from '../../content/settings/button-settings.ts';
import { SETTINGS_FILE } from '../../content/settings/read-settings.ts';
import { WINDOW_SETTINGS } from '../../content/settings/window-settings.ts';
import { newGame } from '../../content/start-options.ts';
import { textsOf } from '../../content/translations.ts';
import { report } from '../../game/report.ts';
import { foldName } from '../../script/source.ts';
import type { FoundFile } from '../../tiled/model.ts';
import { parseJson } from '../../tiled/parse/json.ts';
import { resolvePath } from '../../tiled/paths.ts';
import { hashOf } from '../cache/hash.ts';
import { addIndex, manifestEntry, pathsIn, type PlayableFolder } from '../server/loaded-folder.ts';

interface TitleGame {
  readonly manifest: TitleManifest;
  /** The contents of each of its files, by URL. */
  readonly bodies: ReadonlyMap<string, Uint8Array>;
}

/** game.json as the author wrote it. */
interface WrittenSettings {
  readonly titleScreen?: object;
  readonly sprites?: Readonly<Record<string, object>>;
  readonly sounds?: Readonly<Record<string, object>>;
}

/** The seed of every built game. */
export const SITE_SEED = 1;
/** The keys of game.json that the stand-in takes as they are. */
const SHARED_KEYS = [
  'id',
  'title',
  'start',
  'language',
  'screen',
  'renamed',
  ...Object.keys({ ...WINDOW_SETTINGS, ...BUTTON_SETTINGS }),
];

const translationPath = (code: string): string => `title-translation-${hashOf(code)}.json`;

function jsonFile(path: string, value: unknown): FoundFile {
  return { path, bytes: new TextEncoder().encode(JSON.stringify(value)) };
}

function pickKeys<Value>(
  table: Readonly<Record<string, Value>> | undefined,
  keys: readonly (string | undefined)[],
): Record<string, Value> {
  const wanted = keys.map((key) => key && foldName(key));
  return Object.fromEntries(Object.entries(table ?? {}).filter(([key]) => wanted.includes(foldName(key))));
}

/** Returns the settings for the title's music, which is the first map's if the title has none of its own. */
function musicSettings(
  written: WrittenSettings,
  { presentation, maps, data }: Content,
): { music?: string; sounds?: object } {
  const { titleMusic } = presentation;
  const { key, loopFrom } = titleMusic ? { key: titleMusic } : (maps.get(data.start)!.music ?? {});
  if (key === undefined) return {};
  // A key that game.json does not declare is a file's path, or a built-in sound.
  const [sound = key.includes('.') && { file: key }] = Object.values(pickKeys(written.sounds, [key]));
  if (!sound) return { music: key };
  return {
    music: 'title_music',
    sounds: { title_music: { ...sound, ...(loopFrom !== undefined && { loopFrom }) } },
  };
}

function titleSettings(written: WrittenSettings, content: Content): object {
  const { titleScreen, modes, start, translations } = content.catalogue.settings;
  const { music, sounds } = musicSettings(written, content);
  return {
    ...pickKeys<unknown>({ ...written }, SHARED_KEYS),
    titleScreen: { ...written.titleScreen, music },
    modes: Object.fromEntries(
      Object.entries(modes).map(([name, { label }]) => [name, { label, map: start }]),
    ),
    translations: Object.fromEntries(Object.keys(translations).map((code) => [code, translationPath(code)])),
    sprites: pickKeys(written.sprites, [titleScreen.picture]),
    sounds: { ...pickKeys(written.sounds, ['menu']), ...sounds },
  };
}

/** Returns a map in Tiled's JSON format with only the hero, and the real map's title and tile size. */
function emptyMap({ path, title, scale: { tileWidth, tileHeight } }: IndexedMap): FoundFile {
  const hero = { id: 1, type: 'player', point: true, x: tileWidth / 2, y: tileHeight / 2 };
  return jsonFile(path, {
    type: 'map',
    orientation: 'orthogonal',
    width: 1,
    height: 1,
    tilewidth: tileWidth,
    tileheight: tileHeight,
    properties: title ? [{ name: 'title', type: 'string', value: title.text }] : [],
    tilesets: [],
    layers: [{ id: 1, type: 'objectgroup', objects: [hero] }],
  });
}

/** Returns each of the game's translations with only the texts that `standIn`, which has no translations yet, can show. */
function titleTranslations(content: Content, standIn: Content | undefined): FoundFile[] {
  const sources = standIn ? [...textsOf(standIn.catalogue, standIn.index).keys()] : [];
  return Object.keys(content.catalogue.settings.translations).map((code) => {
    const [translate, builtIn] = [content, standIn].map((game) => game?.languages.get(foldName(code)));
    const own = sources.filter((source) => translate!(source) !== builtIn!(source));
    return jsonFile(
      translationPath(code),
      Object.fromEntries(own.map((source) => [source, translate!(source)])),
    );
  });
}

/** Returns undefined if the title has no image of its own, and so needs the whole game. */
export async function createTitleGame({
  manifest: real,
  content,
  readBody,
}: PlayableFolder): Promise<TitleGame | undefined> {
  if (titleImageOf(content) === undefined) return undefined;
  const realFiles = new Map(real.files.map((file) => [file.asked, file]));
  const readReal = async (asked: string): Promise<FoundFile | undefined> => {
    const file = realFiles.get(asked);
    return file && { path: file.path, bytes: await readBody(file.url) };
  };
  const written = parseJson((await readReal(SETTINGS_FILE))!, [])!.value as WrittenSettings;
  const options = { unlinkedMaps: [...content.maps.keys()] };
  const ownFiles = new Map(content.index.maps.map((map) => [map.path, emptyMap(map)]));
  ownFiles.set(SETTINGS_FILE, jsonFile(SETTINGS_FILE, titleSettings(written, content)));
  // game.json may spell the first map's path in other letter case.
  ownFiles.set(
    resolvePath(SETTINGS_FILE, content.catalogue.settings.start!),
    ownFiles.get(content.data.start)!,
  );

  const load = async (translations: readonly FoundFile[]): Promise<Content | undefined> => {
    for (const file of translations) ownFiles.set(file.path, file);
    const files = {
      read: async (asked: string) => ownFiles.get(asked) ?? readReal(asked),
      list: (folder: string) => Promise.resolve(folder === '' ? [SETTINGS_FILE] : []),
    };
    return (await loadGame(files, options)).content;
  };
  // The first load finds which texts need translating.
  const untranslated = await load(titleTranslations(content, undefined));
  const standIn = untranslated && (await load(titleTranslations(content, untranslated)));
  if (standIn === undefined) return undefined;

  const bodies = new Map<string, Uint8Array>();
  const describe = (asked: string): ManifestFile => {
    const file = ownFiles.get(asked);
    if (file === undefined) return realFiles.get(asked)!;
    const entry = manifestEntry(asked, describeFile(file, hashOf(file.bytes)));
    bodies.set(entry.url, file.bytes);
    return entry;
  };
  // The page opens only the first map. The index has the titles of the others.
  const opened = pathsIn({ ...standIn.index, maps: [standIn.mapStore.entries.get(standIn.data.start)!] });
  const files = opened.map(describe);
  const index = addIndex(bodies, standIn.index);
  return {
    manifest: { options, files, index, report: report(newGame(content, SITE_SEED, 'title'), []) },
    bodies,
  };
}
