// Serves the Tiled fixtures from memory, and has the shorthands that the reader's tests share.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { expect } from 'vitest';
import {
  flattenLayers,
  formatDiagnostic,
  readMap,
  type Described,
  type ReadFile,
  type TiledMap,
} from '../../src/tiled/index.ts';

export const FIXTURES = resolve(import.meta.dirname, '../fixtures/tiled');

export type Files = Record<string, string | Uint8Array>;

export const fixtures = new Map(
  readdirSync(FIXTURES, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .toSorted()
    .map((path) => [relative(FIXTURES, path).replaceAll('\\', '/').normalize(), readFileSync(path)]),
);

export const fixtureText = (path: string) => new TextDecoder().decode(fixtures.get(path));

/** Returns a `ReadFile` for the fixtures with some files added or replaced. It ignores letter case, as Windows does. */
export function folder(files: Files = {}): ReadFile {
  const all = [...Object.entries(files), ...fixtures];
  return (asked) => {
    const found = all.find(([path]) => path.toLowerCase() === asked.toLowerCase());
    return (
      found && { path: found[0], bytes: typeof found[1] === 'string' ? Buffer.from(found[1]) : found[1] }
    );
  };
}

export function disk(root: string): ReadFile {
  return (path) => (existsSync(resolve(root, path)) ? readFileSync(resolve(root, path)) : undefined);
}

/** Reads a map, and asserts that it has no diagnostics. */
export async function load(path: string, files?: Files, project?: string) {
  const { map, diagnostics } = await readMap(path, folder(files), { project });
  expect(diagnostics.map(formatDiagnostic)).toEqual([]);
  return map!;
}

/** Reads a map and returns its formatted diagnostics. */
export async function messages(path: string, files?: Files, project?: string) {
  const { map, diagnostics } = await readMap(path, folder(files), { project });
  expect(map === undefined).toBe(diagnostics.some(({ severity }) => severity === 'error'));
  return diagnostics.map(formatDiagnostic);
}

/** Returns a fixture with one piece of its text replaced. */
export function edited(path: string, from: string | RegExp, to: string): Files {
  const text = fixtureText(path).replace(from, to);
  expect(text).not.toBe(fixtureText(path));
  return { [path]: text };
}

export const tileLayers = (map: TiledMap) => flattenLayers(map).filter((layer) => layer.kind === 'tiles');

export const objects = (map: TiledMap) =>
  flattenLayers(map).flatMap((layer) => (layer.kind === 'objects' ? layer.objects : []));

/** Returns the properties as an object of their values, by name. */
export const values = ({ properties }: Pick<Described, 'properties'>) =>
  Object.fromEntries(properties.map(({ name, value }) => [name, value]));

/** Returns the model without `at`, and with typed arrays as text, which is far quicker to compare. */
export function comparable(value: any): any {
  if (ArrayBuffer.isView(value))
    return Buffer.from(value.buffer, value.byteOffset, value.byteLength).toString('base64');
  if (value instanceof Map || Array.isArray(value)) return [...value].map(comparable);
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).filter(([key]) => key !== 'at');
  return Object.fromEntries(
    entries.map(([key, part]: [string, any]) => [key, key === 'bytes' ? part.length : comparable(part)]),
  );
}
