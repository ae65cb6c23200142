// Writes the parts of the manual that come from the code and from the cookbook's files.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { BULLET_KEYS } from '../../src/combat/properties/bullet.ts';
import { COMMON_PROPERTIES } from '../../src/combat/properties/common.ts';
import { ACTOR_CLASSES } from '../../src/content/actors/declared-properties.ts';
import { LIBRARY } from '../../src/content/built-in/library.ts';
import { createBaseCatalogue } from '../../src/content/catalogue.ts';
import { hexOf } from '../../src/content/properties.ts';
import { defaultSettings } from '../../src/content/settings/read-settings.ts';
import { PAGE_SETTINGS, TRIGGERS } from '../../src/events/triggers.ts';
import { COMMAND_GROUPS } from '../../src/events/vocabulary.ts';
import { CONTROL_TABLE, controlsWith } from '../../src/game/buttons.ts';
import { formatValue } from '../../src/script/text.ts';
import { MAX_INT } from '../../src/script/values.ts';
import { WAITS } from '../../src/script/vocabulary.ts';
import { flattenLayers, readMap } from '../../src/tiled/index.ts';
import { ROOT } from './command.ts';

const COOKBOOK = join(ROOT, 'docs/cookbook/maps');

function table(heads, rows) {
  return [heads, heads.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
}

const fenced = (text) => `\`\`\`\n${text.trimEnd()}\n\`\`\``;

export async function tidy(markdown) {
  return format(markdown, { ...(await resolveConfig(join(ROOT, 'README.md'))), parser: 'markdown' });
}

function parameterText({ name, type, defaultValue, defaultsToSelf }) {
  if (defaultValue === null) return `${name}?: ${type}`;
  const shown =
    type === 'actor' && defaultValue === 0
      ? 'player'
      : defaultValue === ''
        ? 'none'
        : type === 'colour'
          ? `"${defaultValue}"`
          : typeof defaultValue === 'object'
            ? JSON.stringify(formatValue(defaultValue))
            : defaultValue;
  return `${name}: ${type}${defaultsToSelf ? ' = self' : defaultValue === undefined ? '' : ` = ${shown}`}`;
}

function commandRow({ name, parameters, returns, effects, bare, help }) {
  const takes = parameters
    .filter(({ type }) => !type.startsWith('('))
    .map(parameterText)
    .join(', ');
  const form = bare ? name : effects & 1 || !returns ? `${name} ${takes}`.trim() : `${name}(${takes})`;
  const ranges = parameters.flatMap(({ name: parameter, range }) =>
    range
      ? `\`${parameter}\` is ${range.max === MAX_INT ? `at least ${range.min}` : `from ${range.min} to ${range.max}`}.`
      : [],
  );
  return [
    `\`${form}\`${effects & WAITS ? ' ⏱' : ''}`,
    returns && name !== 'choose' && name !== 'menu' ? returns : '',
    [help, ...ranges].join(' '),
  ];
}

export function commandReference() {
  const { types, optionLines, panelLines } = createBaseCatalogue(defaultSettings(), []).scripts.compilation
    .vocabulary;
  const sections = [
    '# Script reference',
    '<!-- Written by `npm run docs` from the declarations in src/events. -->',
    '[Scripts](scripts.md) explains the language. Arguments go in this order or by name, and one with `=` or `?` can be left out. A command with ⏱ can take time. Inside `route NAME`, a default of `self` means that actor. Times are ticks, and angles are tenths of a degree.',
    '## Triggers',
    table(
      ['Handler', 'Holds the hero', 'Outside any event', 'Runs when'],
      TRIGGERS.map(({ name, argument, holds, forHero, help }) => [
        `\`on ${name}${argument ? ` ${argument.toUpperCase()}` : ''}\``,
        holds ? 'yes' : '',
        forHero ? 'yes' : '',
        help,
      ]),
    ),
    '## Page settings',
    table(
      ['Setting', 'Means'],
      PAGE_SETTINGS.map(({ name, argument, conditional, help }) => [
        `\`${name}${argument ? ` ${argument.toUpperCase()}` : ''}\`${conditional ? `, \`${name} when …\`` : ''}`,
        help,
      ]),
    ),
    '## Types',
    table(
      ['Type', 'Can be `none`', 'Values'],
      [...types.values()].map(({ name, optional, help }) => [`\`${name}\``, optional ? 'yes' : '', help]),
    ),
    ...[...COMMAND_GROUPS].flatMap(([heading, commands]) => [
      `## ${heading}`,
      table(['Form', 'Gives', 'Does'], commands.map(commandRow)),
    ]),
    ...[...new Map(optionLines).set('panel', panelLines)].flatMap(([owner, lines]) => [
      `## Lines of a ${owner}`,
      table(
        ['Form', 'Does'],
        [...lines.values()].map(commandRow).map(([form, , help]) => [form, help]),
      ),
    ]),
  ];
  return sections.join('\n\n');
}

async function mapListing(name, folder = COOKBOOK) {
  const { map } = await readMap(join(folder, name), (path) => readFileSync(path));
  const objects = flattenLayers(map).flatMap((layer) => layer.objects ?? []);
  const lines = objects.flatMap(({ name: title, className, properties }) => {
    const values = properties
      .filter((property) => property.name !== 'script')
      .map(
        ({ name: key, type, value }) =>
          `\`${key}\` = ${type === 'file' ? basename(value) : type === 'color' ? hexOf(value) : value}`,
      );
    const script = properties.find((property) => property.name === 'script');
    const head = `- \`${className}\` "${title}"${values.length > 0 ? `: ${values.join(', ')}` : ''}`;
    return ['', 'player', 'exit'].includes(className)
      ? []
      : [script ? `${head}\n\n${fenced(script.value).replaceAll(/^/gm, '  ')}\n` : head];
  });
  return `[${name}](${relative(join(ROOT, 'docs'), join(folder, name)).replaceAll('\\', '/')}):\n\n${[...new Set(lines)].join('\n')}`;
}

/** Lists a recipe that is a game of its own: its tables, its scripts, and its maps' objects. */
async function folderListing(recipe) {
  const folder = join(COOKBOOK, '..', recipe);
  const names = readdirSync(folder).toSorted();
  const texts = ['.csv', '.event']
    .flatMap((extension) => names.filter((name) => name.endsWith(extension)))
    .flatMap((name) => [`${name}:`, fenced(readFileSync(join(folder, name), 'utf8'))]);
  const maps = names.filter((name) => name.endsWith('.tmx')).map((name) => mapListing(name, folder));
  return [...texts, ...(await Promise.all(maps))].join('\n\n');
}

const code = (value) => `\`${value}\``;

function valuesText({ type, min, max, choices }) {
  if (choices) return choices.map(code).join(', ');
  if (min !== undefined) return `${type === 'int' ? 'integer' : 'number'}, ${min} to ${max}`;
  return {
    bool: 'true, false',
    name: 'a name',
    file: 'a path',
    script: 'text',
    object: 'an object',
    colour: 'a colour',
  }[type];
}

function propertyTable(heading, entries) {
  const rows = entries.map(([name, declaration]) => {
    const { default: value = 'none', defaultHelp, settingsGroup, help } = declaration;
    const shown = defaultHelp ?? (value !== 'none' && typeof value === 'string' ? code(value) : value);
    const setting = settingsGroup ? ` (${code(`${settingsGroup}.${name}`)})` : '';
    return [code(name), valuesText(declaration), `${shown}${setting}`, help];
  });
  return table([heading, 'Values', 'Default', 'Meaning'], rows);
}

function actorProperties(className) {
  if (className === 'actor') return propertyTable('Property', Object.entries(COMMON_PROPERTIES));
  const own = Object.entries(ACTOR_CLASSES[className]).filter(
    ([name, declaration]) => declaration !== COMMON_PROPERTIES[name],
  );
  return propertyTable('Property', own);
}

/** The buttons of the browser's standard gamepad, as an Xbox pad labels them. */
const PAD_BUTTONS = 'A,B,X,Y,LB,RB,LT,RT,Back,Start,LS,RS'.split(',');

function controlsTable() {
  const keyName = (key) =>
    key
      .replace(/^(Key|Arrow)/, '')
      .replace('Escape', 'Esc')
      .replace('Numpad', 'keypad ');
  const rows = controlsWith('keys').map((name) => {
    const { help, keys, gamepad = [], touch } = CONTROL_TABLE[name];
    const isDirection = gamepad[0] >= 12;
    return [
      help,
      keys.map(keyName).join(', '),
      isDirection ? 'D-pad, left stick' : gamepad.map((n) => PAD_BUTTONS[n]).join(', '),
      isDirection ? 'Stick' : (touch?.name ?? ''),
    ];
  });
  return table(['Action', 'Keys', 'Gamepad', 'Touch'], rows);
}

async function listing(name) {
  if (name === 'controls') return controlsTable();
  if (name === 'bullet-keys') return propertyTable('Key', Object.entries(BULLET_KEYS));
  if (name.endsWith('-properties')) return actorProperties(name.replace('-properties', ''));
  if (name === 'library') return fenced(LIBRARY);
  if (existsSync(join(COOKBOOK, '..', name, 'game.json'))) return folderListing(name);
  const file = join(COOKBOOK, `${name}.event`);
  const maps = readdirSync(COOKBOOK).filter((one) => one.startsWith(name) && one.endsWith('.tmx'));
  const parts = await Promise.all(maps.toSorted((a, b) => a.length - b.length).map((map) => mapListing(map)));
  return [...(existsSync(file) ? [`${name}.event:`, fenced(readFileSync(file, 'utf8'))] : []), ...parts].join(
    '\n\n',
  );
}

/** The page with each `<!-- from NAME -->` … `<!-- to here -->` filled in again. */
export async function withListings(page) {
  const pieces = page.split(/<!-- from (\S+) -->[^]*?<!-- to here -->/);
  const filled = pieces.map(async (piece, n) =>
    n % 2 === 0 ? piece : `<!-- from ${piece} -->\n\n${await listing(piece)}\n\n<!-- to here -->`,
  );
  return (await Promise.all(filled)).join('');
}
