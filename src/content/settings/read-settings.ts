// Reads game.json, checks it against the schema, and reports each problem with its line.

import * as z from 'zod/mini';
import { error, warning, type Diagnostic, type Place } from '../../diagnostics/diagnostic.ts';
import { suggest } from '../../diagnostics/suggestions.ts';
import type { FoundFile } from '../../tiled/model.ts';
import { parseJson } from '../../tiled/parse/json.ts';
import { settingsSchema, type Settings } from './schema.ts';

export const SETTINGS_FILE = 'game.json';

type KeyPath = readonly PropertyKey[];

/** The settings, with a way to find where each was written. */
export interface LoadedSettings {
  readonly settings: Settings;
  /** False for a map that is opened with no game.json, which may have been made for another engine. */
  readonly hasSettingsFile: boolean;
  /** Returns the file and line of a key, as in `placeOf('player', 'hp')`. */
  readonly placeOf: (...path: KeyPath) => Place;
}

export function defaultSettings(): LoadedSettings {
  return {
    settings: settingsSchema.parse({}),
    hasSettingsFile: false,
    placeOf: () => ({ file: SETTINGS_FILE, line: 1 }),
  };
}

function valueAt(root: unknown, path: KeyPath): unknown {
  return path.reduce<unknown>(
    (value, key) => (typeof value === 'object' && value !== null ? Reflect.get(value, key) : undefined),
    root,
  );
}

/** Returns the keys that the schema allows at a path, for suggesting one. */
function keysOf(schema: z.core.$ZodType, path: KeyPath): string[] {
  if (
    schema instanceof z.ZodMiniOptional ||
    schema instanceof z.ZodMiniDefault ||
    schema instanceof z.ZodMiniPrefault
  ) {
    return keysOf(schema.def.innerType, path);
  }
  if (schema instanceof z.ZodMiniArray) return keysOf(schema.def.element, path.slice(1));
  if (schema instanceof z.ZodMiniRecord) return keysOf(schema.def.valueType, path.slice(1));
  if (!(schema instanceof z.ZodMiniObject)) return [];
  const shape: z.core.$ZodShape = schema.shape;
  const inner = path.length > 0 ? shape[String(path[0])] : undefined;
  return inner ? keysOf(inner, path.slice(1)) : Object.keys(shape).filter((key) => key !== '$schema');
}

/** A wrong value is cut to this many characters in a message. */
const MAX_SHOWN_LENGTH = 40;

function wrongValueMessage(path: KeyPath, value: unknown, expected: string): string {
  const subject = path.length === 0 ? 'The file' : `"${path.map(String).join('.')}"`;
  if (value === undefined) return `${subject} is missing. It must be ${expected}.`;
  const shown = JSON.stringify(value);
  const isQuotedNumber =
    typeof value === 'string' && /^-?[\d.]+$/.test(value) && /^a (whole )?number/.test(expected);
  return `${subject} is ${shown.length > MAX_SHOWN_LENGTH ? `${shown.slice(0, MAX_SHOWN_LENGTH)}…` : shown}, but must be ${expected}.${isQuotedNumber ? ' Take away the quotes.' : ''}`;
}

/** zod drops a key named `__proto__`, but an author may use that as a name, so it is parsed under this alias. */
const PROTO_ALIAS = '\0__proto__';

function withKeyRenamed<Value>(value: Value, from: string, to: string): Value {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [
      key === from ? to : key,
      withKeyRenamed<unknown>(inner, from, to),
    ]),
  ) as Value;
}

/** Checks game.json. An unknown key is only a warning, so that a game can carry notes of its own. */
export function readSettings(file: FoundFile, diagnostics: Diagnostic[]): LoadedSettings | undefined {
  const json = parseJson(file, diagnostics);
  if (json === undefined) return undefined;
  const placeOf = (...path: KeyPath): Place => ({ file: file.path, line: json.lineOf(path) });
  const parse = (): ReturnType<typeof settingsSchema.safeParse> =>
    settingsSchema.safeParse(withKeyRenamed(json.value, '__proto__', PROTO_ALIAS));
  const originalKey = <Key>(key: Key): Key | string => (key === PROTO_ALIAS ? '__proto__' : key);
  for (const found of parse().error?.issues ?? []) {
    const issue = { ...found, path: found.path.map(originalKey) };
    const value = valueAt(json.value, issue.path);
    if (issue.code !== 'unrecognized_keys') {
      diagnostics.push(error(placeOf(...issue.path), wrongValueMessage(issue.path, value, issue.message)));
      continue;
    }
    for (const key of issue.keys.map(originalKey)) {
      const name = [...issue.path, key].map(String).join('.');
      const advice = suggest(key, keysOf(settingsSchema, issue.path));
      diagnostics.push(
        warning(placeOf(...issue.path, key), `"${name}" is not a setting, and is ignored. ${advice}`),
      );
      // The unknown key is removed, so that the second parse below can succeed.
      if (typeof value === 'object' && value !== null) Reflect.deleteProperty(value, key);
    }
  }
  const settings = withKeyRenamed(parse().data, PROTO_ALIAS, '__proto__');
  return settings && { settings, hasSettingsFile: true, placeOf };
}
