// The signatures of a game: all that a map or a script can learn about each name that is declared elsewhere. When
// they change, only what has the changed names among its words is checked again.

import { digest, digestOf } from '../../game/digest.ts';
import { encodeType } from '../../script/outlines/type-text.ts';
import type { CommonEvent } from '../../script/compile/scope.ts';
import type { EventScript } from '../../script/program.ts';
import { foldName } from '../../script/source.ts';
import type { Field } from '../../script/types.ts';
import { CHANGES_GAME, USES_RANDOM, WAITS } from '../../script/vocabulary.ts';
import type { Catalogue } from '../catalogue.ts';
import { indexVar } from '../maps/var-index.ts';
import { wordsIn } from './words.ts';

/** Each key is a kind, a colon and a name, as in `global:gold`. One that has no name affects everything. */
export type Signatures = ReadonlyMap<string, string>;

export interface ChangedName {
  readonly kind: string;
  readonly name: string;
  readonly words: readonly string[];
}

/** The effects that can make a call an error. The others matter only to the effects of the caller. */
const CHECKED_EFFECTS = CHANGES_GAME | USES_RANDOM | WAITS;
/** These keys of game.json have a signature for each name in them. */
const NAMED_SETTINGS = ['sprites', 'items', 'sounds', 'bullets'];
/** No map or script depends on these. */
const PAGE_SETTINGS = [
  'id',
  'title',
  'titleScreen',
  'hud',
  'goal',
  'translations',
  'modes',
  'renamed',
  'window',
  'pauseMenu',
];
const UNSHARED_SETTINGS = new Set([...NAMED_SETTINGS, ...PAGE_SETTINGS]);

function fieldsOf(fields: readonly Field[]): unknown[] {
  return fields.map(({ name, type, defaultValue }) => [
    name,
    encodeType(type),
    defaultValue,
    defaultValue === undefined,
  ]);
}

function sharedSignature({ settings, hasSettingsFile, rules, plugins, scripts }: Catalogue): string {
  const { game, hiddenKeywords, program } = scripts.compilation;
  return digestOf([
    hasSettingsFile,
    Object.entries(settings).filter(([key]) => !UNSHARED_SETTINGS.has(key)),
    rules.bullets.map(({ name, type }) => [name, type]),
    plugins.map((plugin) => plugin.digest),
    [...hiddenKeywords].toSorted(),
    program.stats.map(({ name, type }) => [name, encodeType(type)]),
    [...game.types.values()].map((type) => [
      type.kind,
      type.name,
      fieldsOf(type.fields),
      'isSaved' in type && type.isSaved,
    ]),
  ]);
}

function classSignature(script: EventScript): string {
  const { ancestors, base, properties, vars, temps, handlers } = script;
  return digest(
    JSON.stringify([
      [base, ancestors, fieldsOf(properties), vars.map(indexVar), temps.map(indexVar)],
      handlers.map(({ trigger, argument }) => [trigger, argument]),
    ]),
  );
}

export function commonSignature({ parameters, returns, isInferred }: CommonEvent, effects: number): string {
  return digest(
    JSON.stringify([fieldsOf(parameters()), encodeType(returns()!), isInferred, effects & CHECKED_EFFECTS]),
  );
}

/** Call this only if the script files have no errors. It leaves out the common events, whose outlines hold theirs. */
export function signaturesOf(catalogue: Catalogue): Signatures {
  const { sprites, items, sounds, scripts } = catalogue;
  const { game, program } = scripts.compilation;
  const signatures = new Map([['settings:', sharedSignature(catalogue)]]);
  for (const [name, { namedClips }] of sprites) {
    signatures.set(`sprite:${name}`, '');
    for (const clip of namedClips.keys()) signatures.set(`clip:${clip}`, '');
  }
  for (const name of items.keys()) signatures.set(`item:${name}`, '');
  for (const [name, sound] of sounds) {
    signatures.set(`sound:${name}`, '');
    // A map may name a sound by its file, from any folder.
    const key = 'path' in sound && `sound file:${foldName(sound.path.split('/').at(-1)!)}`;
    if (key) signatures.set(key, JSON.stringify([signatures.get(key), name, sound.path]));
  }
  for (const { name, rowKeys } of program.tables)
    for (const row of rowKeys) signatures.set(`row of ${encodeURIComponent(name)}:${row}`, '');
  for (const [name, { type }] of game.globals) signatures.set(`global:${name}`, encodeType(type));
  for (const name of game.classes.keys())
    signatures.set(`class:${name}`, classSignature(program.scripts[program.classes.get(name)!]!));
  return signatures;
}

export function findChangedNames(before: Signatures, after: Signatures): ChangedName[] {
  const keys: string[] = [];
  for (const [key, signature] of after) if (before.get(key) !== signature) keys.push(key);
  for (const key of before.keys()) if (!after.has(key)) keys.push(key);
  return keys.map((key) => {
    const [kind, name] = [key.slice(0, key.indexOf(':')), key.slice(key.indexOf(':') + 1)];
    return { kind, name, words: [...wordsIn(name)] };
  });
}

export function hasAnyName(words: Pick<ReadonlySet<string>, 'has'>, names: readonly ChangedName[]): boolean {
  return names.some((name) => name.words.every((word) => words.has(word)));
}
