// Finding, compiling and checking a plugin.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { diskFiles } from '../../src/cli/disk.ts';
import { loadGame } from '../../src/content/load-game.ts';
import { tempFolder } from '../support/command.ts';
import {
  loadPluginGame,
  messagesOf,
  playPluginGame,
  pluginFiles,
  pluginWith,
} from '../support/plugin-game.ts';

const TRIPLE =
  "queries: { triple: { help: 'Três.', takes: { n: 'int' }, returns: 'int', run: ({ n }) => n * 3 } },";
const DICE = pluginWith(TRIPLE);
const SCRIPT = 'on start\nlog "{triple(4)}"\nend';
const inPackage = (name, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`node_modules/${name}/${path}`, text]));

test.each([
  ['a path with ./', './plugins/dice.ts', { 'plugins/dice.ts': DICE }],
  ['backslashes, spaces and another letter case', ' Plugins\\DICE.ts ', { 'plugins/dice.ts': DICE }],
  ['a path without its ending', 'plugins/dice', { 'plugins/dice.ts': DICE }],
  ['an awkward name', 'さい ころ#1.mts', { 'さい ころ#1.mts': DICE }],
  ['a byte order mark and CRLF', 'dice.ts', { 'dice.ts': `\ufeff${DICE.replaceAll('\n', '\r\n')}` }],
  ['UTF-16', 'dice.ts', { 'dice.ts': Buffer.from(`\ufeff${DICE}`, 'utf16le') }],
  ['a plain object in JavaScript', 'dice.js', { 'dice.js': `export default { name: 'dice', ${TRIPLE} };` }],
  ['CommonJS', 'dice.cjs', { 'dice.cjs': `module.exports = { name: 'dice', ${TRIPLE} };` }],
  [
    'a package, under its scope and through its exports',
    '@toys/dice',
    inPackage('@toys/dice', {
      'package.json': '{ "type": "module", "exports": "./lib/main.js" }',
      'lib/main.js': DICE,
    }),
  ],
  [
    'imports of a file, JSON and a package, with an enum',
    'dice.ts',
    {
      'dice.ts': `import { Factor } from './factor.js';\nimport one from './one.json';\nimport times from 'times';\n${DICE.replace('n * 3', 'times(n, Factor.Three) * one')}`,
      'factor.ts': 'export enum Factor { Three = 3 }',
      'one.json': '1',
      ...inPackage('times', { 'index.js': 'module.exports = (a, b) => a * b;' }),
    },
  ],
])('a plugin loads from %s', async (_, entry, files) => {
  const game = await playPluginGame(pluginFiles(undefined, SCRIPT, files, { plugins: [entry] }));
  expect(game.play('wait').texts('log')).toEqual(['12']);
});

test.each([
  ['plugins/dcie.ts', 'The plugin "plugins/dcie.ts" was not found. Did you mean "plugins/dice.ts"?'],
  ['nowhere/dice.ts', 'The plugin "nowhere/dice.ts" was not found.'],
  ['halfstep-dice', expect.stringContaining('"halfstep-dice" is neither a file nor an installed package')],
  ['plugins', expect.stringContaining('"plugins"')],
  ['map.tmx', expect.stringContaining('TypeScript or JavaScript')],
])(
  'a missing plugin %s is named at its line of game.json, and its uses are not reported',
  async (entry, message) => {
    const [only, ...others] = await messagesOf(DICE, SCRIPT, {}, { plugins: [entry] });
    expect([only.slice(0, 13), only.slice(13), others]).toEqual(['game.json:5: ', message, []]);
  },
);

const query = (...lines) => pluginWith('queries: {', 'triple: {', ...lines, '},', '},');
const WHOLE = ["help: '',", "returns: 'int',", 'run: () => 1,'];

test.each([
  [
    'a syntax error',
    pluginWith('queries: {', 'triple: 1 2', '}'),
    5,
    'does not compile: Expected "}" but found "2".',
  ],
  [
    'a missing import',
    `\nimport './gone.ts';\n${DICE}`,
    2,
    'Could not resolve "./gone.ts". Correct its name',
  ],
  ["Node's modules", `\nimport 'node:fs';\n${DICE}`, 2, 'the browser, which has no "node:fs"'],
  ['PixiJS outside the page part', `\nimport 'pixi.js';\n${DICE}`, 2, 'page part can import PixiJS'],
  ['the test kit', `\nimport 'halfstep/testing';\n${DICE}`, 2, 'only halfstep and halfstep/probes'],
  [
    'a mistyped import',
    `\nimport { scanMele } from 'halfstep/probes';\nscanMele();\n${DICE}`,
    2,
    'Did you mean "scanMelee"?',
  ],
  [
    'an import from the wrong place',
    `\nimport { angle } from 'halfstep';\nangle();\n${DICE}`,
    2,
    'Import it from "halfstep/probes".',
  ],
  ["Node's modules by their short names", `\nimport 'fs';\n${DICE}`, 2, 'the browser, which has no "fs"'],
  ['top-level await', `\nawait 1;\n${DICE}`, 2, 'cannot use "await" outside a function'],
  [
    'Shift JIS',
    Buffer.concat([Buffer.from('\n// '), Buffer.from([0x82, 0xa0]), Buffer.from(`\n${DICE}`)]),
    2,
    'UTF-8',
  ],
  ['a throw as it loads', `\n\nthrow new Error('Broken.');\n${DICE}`, 3, 'failed as it was loaded: Broken.'],
  ['a missing page part', pluginWith("page: () => import('./gone.ts'),"), 4, 'Could not resolve "./gone.ts"'],
  ['a page part named as a string', pluginWith("page: './rain.ts',"), 4, "page: () => import('./rain.ts')"],
  [
    'no default export',
    DICE.replace('export default', 'export const dice ='),
    1,
    'export default definePlugin',
  ],
  ['nothing in it', '', 1, 'This is not a plugin.'],
  ['no name', 'export default { commands: {} };', 1, '"name" is undefined'],
  ['a mistyped key', pluginWith('', 'querys: {},'), 5, 'There is no key "querys". Did you mean "queries"?'],
  [
    'a mistyped type',
    query(...WHOLE, 'takes: {', "n: 'itn' },"),
    10,
    'There is no type "itn". Did you mean "int"?',
  ],
  ["TypeScript's name for a type", query(...WHOLE, "takes: { n: 'number' },"), 9, 'Use one of: int, decimal'],
  ['a query without a result', query("help: '',", 'run() {},'), 5, 'A query needs "returns"'],
  ['no run', query("help: '',", "returns: 'int',"), 5, 'It needs a function named "run".'],
  [
    'a wrong default',
    query(...WHOLE, "takes: { n: { type: 'int', default: 'six' } },"),
    9,
    'The default of "n" is "six"',
  ],
  [
    'a default out of range',
    query(...WHOLE, "takes: { n: { type: 'int', default: 0, min: 1 } },"),
    9,
    'out of range',
  ],
  [
    'a name that no script can write',
    query(...WHOLE).replace('triple', "'roll-die'"),
    5,
    'cannot write "roll-die"',
  ],
  ['a word of the language', query(...WHOLE).replace('triple', 'repeat'), 5, 'a word of the language'],
  ['a fraction in its state', pluginWith('state: { wind: [1, 0.5] },'), 4, 'state.wind[1] is 0.5'],
  ['a Map in its state', pluginWith('state: { seen: new Map() },'), 4, 'state.seen is a Map'],
  ['a number as its state', pluginWith('state: 3,'), 4, 'It is 3, but must be an object.'],
])('a plugin with %s gets one message with its line', async (_, source, line, cause) => {
  const messages = await messagesOf(source, SCRIPT);
  expect(messages).toEqual([expect.stringContaining(cause)]);
  expect(messages[0]).toMatch(new RegExp(`^plugins/dice.ts:${line}: [^\\n]+$`));
});

test('an error in an imported file or a page part is reported in that file', async () => {
  const broken = { 'plugins/other.ts': '\nlet = = 1;' };
  for (const plugin of [`import './other.ts';\n${DICE}`, pluginWith("page: () => import('./other.ts'),")])
    expect(await messagesOf(plugin, '', broken)).toEqual([expect.stringMatching(/^plugins\/other.ts:2: /)]);
});

test.each(['さい ころ#1.ts', '100% dice?.ts', 'a%20b/dice.ts'])(
  'an error in %s names that file as it is',
  async (file) => {
    const files = { [file]: '\nthrow new Error("No.");' };
    expect(await messagesOf(undefined, '', files, { plugins: [file] })).toEqual([
      `${file}:2: The plugin failed as it was loaded: No.`,
    ]);
  },
);

test('a page part needs a default export, and the dynamic import of a library does not', async () => {
  const library = inPackage('lazy', {
    'index.js': "exports.later = () => import('./more.js');",
    'more.js': 'export const more = 1;',
  });
  const plugin = `import 'lazy';\n${pluginWith("page: () => import('./rain.ts'),")}`;
  expect(await messagesOf(plugin, '', { ...library, 'plugins/rain.ts': 'export const rain = 1;' })).toEqual([
    'plugins/rain.ts:1: The plugin does not compile: A page part must be the default export of its file.',
  ]);
});

test('Node never runs a page part', async () => {
  const files = {
    'plugins/rain.ts': "import 'pixi.js';\nthrow new Error('It ran.');\nexport default () => ({});",
  };
  expect(await messagesOf(pluginWith(TRIPLE, "page: () => import('./rain.ts'),"), SCRIPT, files)).toEqual([]);
});

test('two plugins cannot share a name or a command', async () => {
  const both = (other) =>
    messagesOf(DICE, '', { 'other.ts': other }, { plugins: ['plugins/dice.ts', 'other.ts'] });
  expect(await both(pluginWith())).toEqual(['game.json:6: Two plugins are named "dice".']);
  expect(await both(DICE.replace('dice', 'cards').replace('triple', 'Triple'))).toEqual([
    'game.json:6: The plugins "dice" and "cards" both declare "triple".',
  ]);
});

test('reading a folder without trusting it runs no plugin', async () => {
  const folder = tempFolder(
    pluginFiles(`process.getBuiltinModule('fs').writeFileSync(process.env.MARK, '');\n${DICE}`),
  );
  process.env.MARK = join(folder, 'ran');
  const { diagnostics } = await loadGame(diskFiles(folder));
  expect(diagnostics.map(({ message }) => message)).toEqual([
    'The plugin "plugins/dice.ts" is code, which is not run here.',
  ]);
  expect(existsSync(process.env.MARK)).toBe(false);
});

test("the fingerprint follows a plugin's code, but not its folder, its line endings or its page part", async () => {
  const source = `import './more.ts';\n${pluginWith("page: () => import('./rain.ts'),")}`;
  const fingerprintOf = async (plugin, more, rain) =>
    (
      await loadPluginGame(
        pluginFiles(plugin, '', { 'plugins/more.ts': more, 'plugins/rain.ts': `export default ${rain}` }),
      )
    ).content.fingerprint;
  const first = await fingerprintOf(source, '1', '1');
  expect(await fingerprintOf(source.replaceAll('\n', '\r\n'), '1', '2')).toBe(first);
  expect(await fingerprintOf(source, '2', '1')).not.toBe(first);
});

test('calls of a plugin are checked as those of the built-in commands are', async () => {
  const plugin = pluginWith(
    TRIPLE,
    "commands: { forecast: { help: '', takes: { sky: ['rain', 'snow'], days: { type: 'int', default: 1, min: 1, max: 7 } }, run() {} },",
    "roll: { help: '', returns: 'int', run: () => 1 } },",
  );
  const lines = [
    'log "{tripel(1)}"',
    'log "{triple(true)}"',
    'triple 1',
    'forecast rian',
    'forecast rain, dais: 2',
    'forecast',
  ];
  const script = `on start\n${lines.join('\n')}\nend\nevent gate\npage when roll() > 1\nend`;
  expect(await messagesOf(plugin, script)).toEqual([
    expect.stringMatching(/^game.event:2: .*Did you mean "triple"/),
    expect.stringMatching(/^game.event:3: .*The "n" of "triple" .*a whole number/),
    expect.stringMatching(/^game.event:4: .*"triple" only gives an answer/),
    expect.stringMatching(/^game.event:5: .*Did you mean "rain"/),
    expect.stringMatching(/^game.event:6: .*Did you mean "days"/),
    expect.stringMatching(/^game.event:7: .*"forecast" needs its "sky", which is one of rain, snow/),
    expect.stringMatching(/^game.event:10: .*"roll" changes the game/),
  ]);
  expect(await messagesOf(plugin, 'on start\nforecast snow, 8\nend')).toEqual([
    expect.stringMatching(/^game.event:2: .*The "days" is 8, but must be from 1 to 7/),
  ]);
});

test("a plugin's command hides the engine's in the game's scripts, but not in the library", async () => {
  const plugin = pluginWith(
    "commands: { give: { help: '', takes: { n: 'int' }, run: ({ n }, game) => game.cue('mine', n) },",
    "try_door: { help: '', run: (_, game) => game.cue('door') }, own: { help: '', run: (_, game) => game.cue('hidden') } },",
  );
  const script =
    'on start\ngive 3\ntry_door\nown\nspawn pickup, player, item: coin\nend\ncommon own\nlog "common"\nend';
  const game = (await playPluginGame(pluginFiles(plugin, script))).play('wait*5 down*5 up*10');
  expect(game.entries('plugin').map(({ name, data }) => [name, data])).toEqual([
    ['mine', 3],
    ['door', null],
  ]);
  expect([game.texts('log'), game.now.items]).toEqual([['common'], { coin: 1 }]);
});
