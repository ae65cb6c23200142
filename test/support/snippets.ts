// Turns a page's code blocks into the files of a project.
//
// Each `ts` block is a whole module, which is compiled and run. A line that ends in `// => VALUE` is asserted.
// After the language, `browser` marks a block that needs a page, and `file=PATH` names a block's file. The page's
// folder starts with a new game in my-game/, and a game.json is merged into the one that is there.

import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from './command.ts';

const importsOf = (code) => Array.from(code.matchAll(/from '([^.'][^']*)'/g), ([, name]) => name);

/** Returns the least that a module needs to compile, as `typeCheck` names it. */
export function surroundingsOf(code, isForBrowser) {
  const imports = importsOf(code);
  if (imports.some((name) => !name.startsWith('halfstep'))) return 'other packages';
  return isForBrowser || imports.includes('halfstep/testing') ? 'the DOM' : 'nothing';
}

function mergedSettings(file, text) {
  const settings = JSON.parse(readFileSync(file, 'utf8'));
  for (const [key, value] of Object.entries(JSON.parse(text)))
    settings[key] = Array.isArray(value) ? [...new Set([...(settings[key] ?? []), ...value])] : value;
  return JSON.stringify(settings);
}

/** Returns a test file that runs a block. One that has no test of its own is run as the file loads. */
function asTest(code) {
  const asserting = code.replaceAll(
    /^(\s*)((?:const|let) \w+ = )?(.+);\s*\/\/ => (.+)$/gm,
    (_, indent, declaration = '', expression, value) =>
      `${indent}${declaration}assertValue(${expression}, ${value});`,
  );
  return `${asserting}
import * as runner from 'vitest';
function assertValue(actual, expected) {
  runner.expect(actual).toEqual(expected);
  return actual;
}
${importsOf(code).includes('vitest') ? '' : "runner.test('it ran', () => {});"}`;
}

/** Writes a page's blocks into a folder, with a test for each that runs in Node, and returns the TypeScript ones. */
export function writeSnippets(page, folder, newGame) {
  const markdown = readFileSync(join(ROOT, 'docs', page), 'utf8');
  cpSync(newGame, join(folder, 'my-game'), { recursive: true });
  return [...markdown.matchAll(/^```(\w+)(.*)\n([^]*?)^```/gm)].flatMap((block) => {
    const [, language, words, code] = block;
    const name = /file=(\S+)/.exec(words)?.[1];
    if (name === undefined && language !== 'ts') return [];
    const line = markdown.slice(0, block.index).split('\n').length;
    const file = join(folder, name ?? `line-${line}.ts`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, file.endsWith('game.json') && existsSync(file) ? mergedSettings(file, code) : code);
    if (language !== 'ts') return [];
    const isForBrowser = /\bbrowser\b/.test(words.replace(/file=\S+/, ''));
    if (!isForBrowser && name === undefined)
      writeFileSync(join(folder, `line-${line}.test.ts`), asTest(code));
    return { page, file, isForBrowser, surroundings: surroundingsOf(code, isForBrowser) };
  });
}
