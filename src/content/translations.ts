// A game is written in one language. A file for each other one gives the words for each of its texts.

import { error, warning, type Diagnostic, type Place } from '../diagnostics/diagnostic.ts';
import { nearestName } from '../diagnostics/suggestions.ts';
import { JAPANESE, WORDS } from '../i18n/interface-text.ts';
import { baseLanguage } from '../i18n/languages.ts';
import { foldName } from '../script/source.ts';
import { hasWords, holesIn, literalText, type Translate } from '../script/text.ts';
import { isText } from '../script/values.ts';
import type { ReadFile } from '../tiled/model.ts';
import { parseJson } from '../tiled/parse/json.ts';
import { resolvePath } from '../tiled/paths.ts';
import { openFile } from '../tiled/read/files.ts';
import type { Catalogue } from './catalogue.ts';
import type { LoadedMap } from './maps/loaded-map.ts';
import { allNamed, type Named } from './scripts/scripts.ts';
import { SETTINGS_FILE } from './settings/read-settings.ts';

interface Entry {
  readonly words: string;
  readonly at: Place;
}

/** A text that a player may read. The engine's own have no place in the game's files. */
type Wanted = Map<string, Named['tell'] | undefined>;

/** A class gives these of the engine's properties as text, but no player reads them. */
const KEYWORDS = new Set('facing shape move route vision onsight bullet faction sprite'.split(' '));

export function textsOf(
  { scripts, items, rules, settings, placeOf }: Catalogue,
  maps: ReadonlyMap<string, LoadedMap>,
): Wanted {
  const texts: Wanted = new Map(Object.values(WORDS).map((source) => [source, undefined]));
  const add = (source: string, tell: Named['tell'] | undefined): void => {
    if (hasWords(source) && texts.get(source) === undefined) texts.set(source, tell);
  };
  const inSettings = (source: string, own: boolean, ...path: PropertyKey[]): void =>
    add(
      source,
      own && !JAPANESE.has(source) ? (_, message) => warning(placeOf(...path), message) : undefined,
    );
  if (settings.title !== 'Halfstep') inSettings(literalText(settings.title).source, true, 'title');
  const written = (words: string | undefined, ...path: PropertyKey[]): void =>
    inSettings(literalText(words ?? '').source, true, ...path);
  written(settings.titleScreen.subtitle, 'titleScreen', 'subtitle');
  for (const [n, { label }] of settings.hud.entries()) written(label, 'hud', n, 'label');
  for (const [name, { label, globals }] of Object.entries(settings.modes)) {
    written(label, 'modes', name, 'label');
    for (const [global, value] of Object.entries(globals))
      if (scripts.program.globals.some(({ key, type }) => key === foldName(global) && type === 'text'))
        written(String(value), 'modes', name, 'globals', global);
  }
  for (const { title } of maps.values())
    if (title) add(literalText(title.words).source, (_, message) => warning(title.at, message));
  for (const { name, label, text } of items.values())
    for (const { source } of [label, text])
      inSettings(source, Object.hasOwn(settings.items, name), 'items', name);
  for (const { name, label, text } of Object.keys(settings.waves).length > 0 ? rules.survival.upgrades : [])
    for (const words of [label, text])
      inSettings(literalText(words).source, settings.upgrades !== undefined, 'upgrades', name);
  for (const { value, property, library, tell } of allNamed(scripts))
    if (isText(value) && !KEYWORDS.has(property ?? '')) add(value.source, library ? undefined : tell);
  return texts;
}

function checkHoles(source: string, { words, at }: Entry, diagnostics: Diagnostic[]): void {
  const [wanted, given] = [holesIn(source), holesIn(words)];
  const strange = given.find((hole) => !wanted.includes(hole));
  const lost = wanted.find((hole) => !given.includes(hole));
  const has =
    wanted.length === 0
      ? 'It has none. To show a brace, write it twice.'
      : `It has: ${wanted.map((hole) => `{${hole}}`).join(', ')}.`;
  if (strange !== undefined)
    diagnostics.push(error(at, `{${strange}} is not a value of ${JSON.stringify(source)}. ${has}`));
  else if (lost !== undefined)
    diagnostics.push(warning(at, `The translation of ${JSON.stringify(source)} leaves out {${lost}}.`));
}

async function readTable(
  read: ReadFile,
  path: string,
  from: Place,
  diagnostics: Diagnostic[],
): Promise<Map<string, Entry> | undefined> {
  const file = await openFile(read, path, from, 'the translation', diagnostics);
  const json = file && parseJson(file, diagnostics);
  if (json === undefined) return undefined;
  const { value } = json;
  const example = 'as in { "Hello.": "Bonjour." }';
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    diagnostics.push(
      error(
        { file: file!.path, line: 1 },
        `A translation is a table of texts in { curly brackets }, ${example}.`,
      ),
    );
    return undefined;
  }
  const table = new Map<string, Entry>();
  for (const [source, words] of Object.entries<unknown>(value as Record<string, unknown>)) {
    const at = { file: file!.path, line: json.lineOf([source]) };
    if (typeof words !== 'string')
      diagnostics.push(
        error(at, `The translation of ${JSON.stringify(source)} must be text in "quotes", ${example}.`),
      );
    else table.set(source, { words, at });
    if (typeof words === 'string' && words !== '') checkHoles(source, { words, at }, diagnostics);
  }
  return table;
}

function findGaps(
  catalogue: Catalogue,
  texts: Wanted,
  code: string,
  path: string,
  table: ReadonlyMap<string, Entry>,
  wholeGame: boolean,
): Diagnostic[] {
  const builtIn = ['en', 'ja'].includes(baseLanguage(code));
  const isOriginal = foldName(code) === foldName(catalogue.settings.language);
  const missing = [...texts].filter(
    ([source, tell]) => !table.get(source)?.words && !(tell ? isOriginal : builtIn),
  );
  const stale = [...table].filter(
    ([source]) =>
      wholeGame && !texts.has(source) && !JAPANESE.has(source) && source !== catalogue.settings.title,
  );
  return [
    ...missing.map(([source, tell]) => {
      const message = `${path} has no translation of ${tell ? '' : "the engine's text "}${JSON.stringify(source)}.`;
      return tell ? tell('warning', message) : warning({ file: path, line: 1 }, message);
    }),
    ...stale.map(([source, { at }]) => {
      const near = nearestName(
        source,
        missing.map(([text]) => text),
      );
      const advice =
        near === undefined
          ? 'Take it away, or change it to the new wording.'
          : `Has it become ${JSON.stringify(near)}?`;
      return warning(at, `The game no longer has the text ${JSON.stringify(source)}. ${advice}`);
    }),
  ];
}

/** With `gaps`, it lists the texts that each file lacks, and for the whole `game` also those that are no longer used. */
export async function loadLanguages(
  read: ReadFile,
  catalogue: Catalogue,
  maps: ReadonlyMap<string, LoadedMap>,
  gaps: 'game' | 'map' | undefined,
  diagnostics: Diagnostic[],
): Promise<Map<string, Translate>> {
  const { settings, placeOf } = catalogue;
  const translator = (code: string, table?: ReadonlyMap<string, Entry>): Translate => {
    const builtIn = baseLanguage(code) === 'ja' ? JAPANESE : undefined;
    return (source) => table?.get(source)?.words || (builtIn?.get(source) ?? source);
  };
  const languages = new Map([[foldName(settings.language), translator(settings.language)]]);
  for (const [code, file] of Object.entries(settings.translations)) {
    const path = resolvePath(SETTINGS_FILE, file);
    const table = await readTable(read, path, placeOf('translations', code), diagnostics);
    languages.set(foldName(code), translator(code, table));
    if (table && gaps)
      for (const gap of findGaps(catalogue, textsOf(catalogue, maps), code, path, table, gaps === 'game'))
        diagnostics.push(gap);
  }
  return languages;
}
