// Loads a game's translations. A game is written in one language, and has a JSON file for each other language
// that maps each source text to its translation.

import { error, warning, type Diagnostic, type Place } from '../diagnostics/diagnostic.ts';
import { nearestName } from '../diagnostics/suggestions.ts';
import { JAPANESE, UI_TEXT } from '../i18n/interface-text.ts';
import { baseLanguage } from '../i18n/languages.ts';
import { foldName } from '../script/source.ts';
import { createTextReader, hasWords, literalText, type Translate } from '../script/text.ts';
import { TEXT } from '../script/types.ts';
import { isText } from '../script/values.ts';
import type { Vocabulary } from '../script/vocabulary.ts';
import type { ReadFile } from '../tiled/model.ts';
import { parseJson } from '../tiled/parse/json.ts';
import { resolvePath } from '../tiled/paths.ts';
import { openFile } from '../tiled/read/files.ts';
import { actorPropertyNames } from './actors/declared-properties.ts';
import type { Catalogue } from './catalogue.ts';
import type { Content } from './content.ts';
import { oncePerFile } from './game-files.ts';
import type { GameIndex } from './game-index.ts';
import { allLiterals, type ScriptLiteral } from './scripts/scripts.ts';
import { SETTINGS_FILE } from './settings/read-settings.ts';
import { checkTranslation } from './translation-codes.ts';

interface Translation {
  /** The translated text, or '' if it has not been translated yet. */
  readonly text: string;
  readonly at: Place;
}

/** Each source text, with a function that reports a problem where it is written. The engine's own texts have none. */
type SourceTexts = Map<string, ScriptLiteral['diagnose'] | undefined>;

/** A class may declare these engine properties as text. Their values are keywords, which need no translation. */
const KEYWORD_PROPERTIES = new Set(
  actorPropertyNames(({ type }) => ['choice', 'name', 'object'].includes(type)).map(foldName),
);

/** Collects every text that a player may read. */
export function textsOf(
  { scripts, items, rules, settings, placeOf }: Catalogue,
  { maps }: Pick<GameIndex, 'maps'>,
): SourceTexts {
  const texts: SourceTexts = new Map(Object.values(UI_TEXT).map((source) => [source, undefined]));
  const add = (source: string, diagnose: ScriptLiteral['diagnose'] | undefined): void => {
    if (hasWords(source) && texts.get(source) === undefined) texts.set(source, diagnose);
  };
  const addFromSettings = (source: string, byAuthor: boolean, ...path: PropertyKey[]): void =>
    add(
      source,
      byAuthor && !JAPANESE.has(source) ? (_, message) => warning(placeOf(...path), message) : undefined,
    );
  // "Halfstep" is the default title, which the author did not write.
  if (settings.title !== 'Halfstep') addFromSettings(literalText(settings.title).source, true, 'title');
  const addSetting = (text: string | undefined, ...path: PropertyKey[]): void =>
    addFromSettings(literalText(text ?? '').source, true, ...path);
  addSetting(settings.titleScreen.subtitle, 'titleScreen', 'subtitle');
  for (const [index, { label }] of settings.hud.entries()) addSetting(label, 'hud', index, 'label');
  for (const [name, { label }] of Object.entries(settings.buttons))
    addSetting(label || name, 'buttons', name);
  for (const [name, { label, globals }] of Object.entries(settings.modes)) {
    addSetting(label, 'modes', name, 'label');
    for (const [global, value] of Object.entries(globals))
      if (scripts.program.globals.some(({ key, type }) => key === foldName(global) && type === TEXT))
        addSetting(String(value), 'modes', name, 'globals', global);
  }
  for (const { title } of maps)
    if (title) add(literalText(title.text).source, (_, message) => warning(title.at, message));
  for (const { name, label, text } of items.values())
    for (const { source } of [label, text])
      addFromSettings(source, Object.hasOwn(settings.items, name), 'items', name);
  // Upgrades are shown only in survival, so they count only in a game that has waves.
  for (const { name, label, text } of Object.keys(settings.waves).length > 0 ? rules.survival.upgrades : [])
    for (const shown of [label, text])
      addFromSettings(literalText(shown).source, settings.upgrades !== undefined, 'upgrades', name);
  for (const { value, property, library, diagnose } of allLiterals(scripts))
    if (isText(value) && !KEYWORD_PROPERTIES.has(property ?? ''))
      add(value.source, library ? undefined : diagnose);
  return texts;
}

const parseJsonOnce = oncePerFile(parseJson);

async function readTable(
  read: ReadFile,
  path: string,
  from: Place,
  vocabulary: Vocabulary,
  diagnostics: Diagnostic[],
): Promise<Map<string, Translation> | undefined> {
  const file = await openFile(read, path, from, 'the translation', diagnostics);
  const json = file && parseJsonOnce(file, diagnostics);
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
  const table = new Map<string, Translation>();
  for (const [source, text] of Object.entries<unknown>(value as Record<string, unknown>)) {
    const at = { file: file!.path, line: json.lineOf([source]) };
    if (typeof text !== 'string')
      diagnostics.push(
        error(at, `The translation of ${JSON.stringify(source)} must be text in "quotes", ${example}.`),
      );
    else table.set(source, { text: text && checkTranslation(source, text, at, vocabulary, diagnostics), at });
  }
  return table;
}

function findMissingAndUnused(
  catalogue: Catalogue,
  texts: SourceTexts,
  code: string,
  path: string,
  table: ReadonlyMap<string, Translation>,
  wholeGame: boolean,
): Diagnostic[] {
  const engineHasLanguage = ['en', 'ja'].includes(baseLanguage(code));
  const isOriginal = foldName(code) === foldName(catalogue.settings.language);
  // An author's text (which has a `diagnose`) needs no translation into the game's own language, and the
  // engine's texts need none into a language that the engine has.
  const missing = [...texts].filter(
    ([source, diagnose]) => !table.get(source)?.text && !(diagnose ? isOriginal : engineHasLanguage),
  );
  // A plugin's code has its strings in double quotes, unless that would need more backslashes.
  const isInPlugin = (source: string): boolean =>
    catalogue.plugins.some(({ code }) =>
      [JSON.stringify(source), `'${source}'`, `\`${source}\``].some((quoted) => code?.includes(quoted)),
    );
  const unused = [...table].filter(
    ([source]) =>
      wholeGame &&
      !texts.has(source) &&
      !JAPANESE.has(source) &&
      source !== catalogue.settings.title &&
      !isInPlugin(source),
  );
  return [
    ...missing.map(([source, diagnose]) => {
      const message = `${path} has no translation of ${diagnose ? '' : "the engine's text "}${JSON.stringify(source)}.`;
      return diagnose ? diagnose('warning', message) : warning({ file: path, line: 1 }, message);
    }),
    ...unused.map(([source, { at }]) => {
      const nearest = nearestName(
        source,
        missing.map(([text]) => text),
      );
      const advice =
        nearest === undefined
          ? 'Take it away, or change it to the new wording.'
          : `Has it become ${JSON.stringify(nearest)}?`;
      return warning(at, `The game no longer has the text ${JSON.stringify(source)}. ${advice}`);
    }),
  ];
}

/**
 * Returns a translator for each language, and makes scripts compare texts in the game's own. With a `checkScope` it
 * warns of missing texts, and for `game` of unused ones too.
 */
export async function loadLanguages(
  read: ReadFile,
  catalogue: Catalogue,
  index: Pick<GameIndex, 'maps' | 'letters'>,
  checkScope: 'game' | 'map' | undefined,
  diagnostics: Diagnostic[],
): Promise<Pick<Content, 'languages' | 'lettersOf'>> {
  const { settings, placeOf } = catalogue;
  const { vocabulary } = catalogue.scripts.compilation;
  const translator = (code: string, table?: ReadonlyMap<string, Translation>): Translate => {
    const builtIn = baseLanguage(code) === 'ja' ? JAPANESE : undefined;
    return (source) => table?.get(source)?.text || (builtIn?.get(source) ?? source);
  };
  const languages = new Map([[foldName(settings.language), translator(settings.language)]]);
  const tables = new Map<string, ReadonlyMap<string, Translation> | undefined>();
  for (const [code, file] of Object.entries(settings.translations)) {
    const path = resolvePath(SETTINGS_FILE, file);
    const table = await readTable(read, path, placeOf('translations', code), vocabulary, diagnostics);
    languages.set(foldName(code), translator(code, table));
    tables.set(foldName(code), table);
    if (table && checkScope)
      for (const diagnostic of findMissingAndUnused(
        catalogue,
        textsOf(catalogue, index),
        code,
        path,
        table,
        checkScope === 'game',
      ))
        diagnostics.push(diagnostic);
  }
  catalogue.scripts.program.readText = createTextReader(languages.get(foldName(settings.language)));
  const lettersOf = (language: string): string =>
    [...(tables.get(language)?.values() ?? [])].map(({ text }) => text).join('') +
    (language === foldName(settings.language) ? index.letters : '');
  return { languages, lettersOf };
}
