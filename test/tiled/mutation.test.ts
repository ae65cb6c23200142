// Damages the fixtures at random. HALFSTEP_MUTATIONS sets the number of runs.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  flattenLayers,
  readMap,
  readWorld,
  tileAt,
  type Diagnostic,
  type ReadFile,
  type TiledMap,
} from '../../src/tiled/index.ts';
import { fixtures, folder, objects, tileLayers } from './folder.ts';

const RUNS = Number(process.env.HALFSTEP_MUTATIONS ?? 2000);
const ROOTS = [...fixtures.keys()].filter((path) => /\.(tmx|tmj|world)$|1\.0\.json$/.test(path));
const PROJECTS = [undefined, ...[...fixtures.keys()].filter((path) => path.endsWith('.tiled-project'))];
const ODD_VALUES = [
  '',
  '0',
  '-1',
  '1',
  '0.5',
  '1e999',
  '4294967295',
  '99999999',
  'x',
  'null',
  'true',
  '[]',
  '{}',
  '[[1]]',
  '__proto__',
  'constructor',
  'class',
  'list',
  'sheet.tsx',
  '../templates/chest.tx',
];

/** Each mutation takes two random numbers and the file as Latin-1 text, in which any byte can be changed. */
const MUTATIONS: ((text: string, a: number, b: number) => string)[] = [
  (text, a) => text.slice(0, a % (text.length + 1)),
  (text, a, b) => replaceOne(text, /[^]/g, a, () => String.fromCharCode(b % 256)),
  (text, a) => replaceOne(text, /.*\n/g, a, () => ''),
  (text, a) => replaceOne(text, /.*\n/g, a, (line) => line + line),
  (text, a) => replaceOne(text, / \w+="[^"]*"|"\w+": [^,[{}]+,/g, a, () => ''),
  (text, a, b) => replaceOne(text, /(?<==")[^"]*|(?<=: ")[^"]*/g, a, () => pick(ODD_VALUES, b)),
  (text, a, b) =>
    replaceOne(text, /(?<=: )("[^"]*"|[\w.]+|\[[^[\]]*\]|\{[^{}]*\})|\d+/g, a, () => pick(ODD_VALUES, b)),
  (text, a, b) => replaceOne(text, /<\w[^<>]*\/>/g, a, (tag) => tag + pick(text.match(/<\w[^<>]*\/>/g)!, b)),
  (text, a, b) =>
    replaceOne(text, /(?<=<)\w+(?=[^<>]*\/>)/g, a, () =>
      pick(['layer', 'tile', 'chunk', 'data', 'object', 'image', 'tileset', 'item', 'group'], b),
    ),
  (text, a, b) =>
    replaceOne(text, /[\w+/]{20,}=*/g, a, (packed) => {
      const bytes = Buffer.from(packed, 'base64');
      bytes[b % bytes.length] ^= 1 << ((b >> 8) % 8);
      return bytes.toString('base64');
    }),
];

function pick<T>(list: readonly T[], n: number) {
  return list[n % list.length];
}

function replaceOne(text: string, pattern: RegExp, n: number, change: (found: string) => string) {
  const match = pick([...text.matchAll(pattern)], n);
  return match
    ? text.slice(0, match.index) + change(match[0]) + text.slice(match.index + match[0].length)
    : text;
}

async function open(
  root: string,
  read: ReadFile,
  project?: string,
): Promise<{ map?: TiledMap; diagnostics: Diagnostic[] }> {
  return root.endsWith('.world')
    ? readWorld(root, read, ['field_1_2.tmx'])
    : readMap(root, read, { project });
}

function expectPlayable(map: TiledMap) {
  for (const { gids, bounds } of tileLayers(map)) {
    expect(gids.length).toBe(bounds.width * bounds.height);
    expect(gids.every((gid) => gid === 0 || tileAt(map, gid))).toBe(true);
  }
  for (const { shape, x, y, width, height } of objects(map)) {
    expect(Number.isFinite(x + y + width + height)).toBe(true);
    expect(shape.kind !== 'tile' || tileAt(map, shape.gid) !== undefined).toBe(true);
  }
  expect(new Set(objects(map).map(({ id }) => id)).size).toBe(objects(map).length);
  expect(flattenLayers(map).every(({ opacity }) => opacity >= 0 && opacity <= 1)).toBe(true);
}

test(
  'a mutated fixture ends in a playable map or in a message with a cause and a remedy',
  { timeout: 30_000 + RUNS * 5 },
  async () => {
    const random = fc.noBias(fc.nat());
    const steps = fc.array(fc.tuple(random, random, random), { minLength: 1, maxLength: 3 });
    let maps = 0;

    const property = fc.asyncProperty(
      random,
      random,
      random,
      steps,
      async (rootIndex, projectIndex, fileIndex, changes) => {
        const [root, project] = [pick(ROOTS, rootIndex), pick(PROJECTS, projectIndex)];
        const used = [root, root];
        await open(root, (path) => (used.push(path), fixtures.get(path)), project);
        const path = pick(
          used.filter((file) => fixtures.has(file)),
          fileIndex,
        );
        const text = changes.reduce(
          (current, [mutation, a, b]) => pick(MUTATIONS, mutation)(current, a, b),
          Buffer.from(fixtures.get(path)!).toString('latin1'),
        );

        const { map, diagnostics } = await open(
          root,
          folder({ [path]: Buffer.from(text, 'latin1') }),
          project,
        );
        for (const { file, line, message } of diagnostics) {
          expect(`${file}:${line}: ${message}`).toMatch(/^.+:[1-9]\d*: .{10,}[.,] .{5,}\.$/s);
          expect(message).not.toMatch(/undefined|NaN|\[object|Error\b|\n/);
        }
        if (root.endsWith('.world')) return;
        expect(map === undefined).toBe(diagnostics.some(({ severity }) => severity === 'error'));
        if (map) expectPlayable(map);
        if (map) maps++;
      },
    );
    await fc.assert(property, { seed: 20_260_101, numRuns: RUNS });
    expect(maps / RUNS).toBeGreaterThan(0.1);
    expect(maps / RUNS).toBeLessThan(0.9);
  },
);
