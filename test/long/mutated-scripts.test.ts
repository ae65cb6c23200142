// Fuzzes the script compiler and interpreter with mutated scripts and random commands.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LIBRARY } from '../../src/content/built-in/library.ts';
import { COMMAND_GROUPS } from '../../src/events/vocabulary.ts';
import { resumeGame } from '../../src/game/enter.ts';
import { hashState } from '../../src/game/hash.ts';
import { tick } from '../../src/game/tick.ts';
import { loadSave, readSave, writeSave } from '../../src/saves/save-file.ts';
import { createRandom, randomBetween } from '../../src/world/random.ts';
import { ROOT } from '../support/command.ts';
import { load } from '../support/maps.ts';
import { SCREEN_SCRIPTS, WARES } from '../support/screen-scripts.ts';
import { createSession, scriptedPoint, yardMap } from '../support/scripts.ts';

const RUNS = Number(process.env.HALFSTEP_MUTATIONS ?? 400);
const FOLDER = join(ROOT, 'docs/cookbook/maps');
const SEED_SCRIPTS = [
  ...readdirSync(FOLDER).flatMap((name) =>
    name.endsWith('.event') ? readFileSync(join(FOLDER, name), 'utf8') : [],
  ),
  ...LIBRARY.split(/\n(?=# [A-Z].*\n(?:#.*\n)?event)/),
];
const SETTINGS = JSON.stringify({
  ...JSON.parse(readFileSync(join(FOLDER, '../game.json'), 'utf8')),
  start: 'map.tmx',
});
const COMMANDS = [...COMMAND_GROUPS.values()].flat();
const ODD_TOKENS =
  '( ) , : . = == - / % " { } \\ # 0 -1 2147483647 -2147483648 1.5 9s end if else while repeat together page on none self player true __proto__ 「 ＝ \ud83d \0'.split(
    ' ',
  );
const REPEATED_TOKENS = ['(', '-', 'not ', '1+', 'if true\n', 'a.'];
const SCREEN_TOKENS = [
  ...ODD_TOKENS,
  ...'[ ] [] [[0]] [0] [-1] [200000] list of record table saved from panel at when row column menu option cancel timeout each in by {/colour} {pause} ; \n'.split(
    ' ',
  ),
];
const SCREEN_REPEATED_TOKENS = [
  ...REPEATED_TOKENS,
  '[',
  '[0]',
  'list of ',
  'row\n',
  '{shake}',
  'menu\noption "a"\n',
];
const NUMBERS = ['0', '1', '-1', '3', '40', '2147483647', '-2147483648'];
const SAMPLES = {
  int: NUMBERS,
  decimal: ['0', '0.001', '3', '16', '-1'],
  bool: ['true', 'false'],
  text: ['"a"', '""', '"{self}"'],
  actor: ['self', 'player', 'other', 'none', '3', '4', '99'],
  spot: ['self', 'player', 'none', 'ahead(3)', 'cell(0, 0)', 'tile(11, 6)', 'cell(2147483647, -5)'],
  item: ['potion', 'none'],
  direction: ['up', 'left', 'down_right'],
  class: ['push_block', 'pot', 'enemy', 'none'],
  bullet: ['arrow', 'ray', 'ring', 'none'],
  sprite: ['pot', 'none'],
  picture: ['orb', 'none'],
  sound: ['door', 'none'],
  button: ['up'],
  motion: ['attack', 'defeated'],
  vision: ['cone', 'circle'],
  colour: ['red'],
  signal: ['go', 'none'],
  map: ['"map.tmx"', 'none'],
  place: ['e', 'none'],
  layer: ['ground'],
  tileset: ['tiles'],
  anchor: ['top_left', 'centre'],
  shape: ['circle', 'line'],
  icon: ['potion', 'none'],
  number: [...NUMBERS, '1.5'],
  list: ['numbers', 'no_numbers'],
  'list or text': ['numbers', 'no_numbers'],
  'list of text': ['["a", ""]'],
  entry: NUMBERS,
};

function createPicker(seed) {
  const random = createRandom(seed);
  const below = (count) => randomBetween(random, 0, count - 1);
  return { below, pick: (list) => list[below(list.length)] };
}

function mutated(text, { below, pick }, oddTokens = ODD_TOKENS, repeated = REPEATED_TOKENS) {
  let pieces = text.split(/(?<=\W)|(?=\W)/);
  for (let n = 1 + below(3); n > 0; n--) {
    const at = below(pieces.length);
    const lines = () => pieces.join('').split(/(?<=\n)/);
    pieces = pick([
      () => pieces.toSpliced(at, 1 + below(4)),
      () => pieces.with(at, pick(oddTokens)),
      () => pieces.with(at, pick(pieces)),
      () => pieces.toSpliced(at, 0, ` ${pick(oddTokens)} `),
      () => pieces.map((piece) => (/^\d+$/.test(piece) && below(3) === 0 ? pick(NUMBERS) : piece)),
      () => lines().toSpliced(below(lines().length), 1),
      () => lines().toSpliced(below(lines().length), 0, pick(lines())),
      () => pieces.toSpliced(at, 0, pick(repeated).repeat(3000)),
    ])();
    if (pieces.length === 0) break;
  }
  return pieces.join('');
}

function isUnclear(message) {
  return !/^[\w./]+:[1-9]\d*: \S/.test(message) || /undefined|\(unknown\)|\[object/.test(message);
}

/** Plays with random buttons. A copy that is rebuilt from the state on the way must stay the same. */
function expectPlays(content, { below }, ticks) {
  const { game } = createSession(content);
  let copy = resumeGame(content.data, structuredClone(game.state));
  for (let n = 0, buttons = 0; n < ticks; n++) {
    if (n % 6 === 0) buttons = below(512);
    if (n % 10 === 0) copy = resumeGame(content.data, structuredClone(copy.state));
    const [cues] = [tick(game, buttons), tick(copy, buttons)];
    expect(cues.filter(({ type, line }) => type === 'error' && !(line > 0))).toEqual([]);
  }
  expect(hashState(copy.state)).toBe(hashState(game.state));
  const fractions = [];
  JSON.stringify(game.state.story, (_, value) =>
    typeof value === 'number' && !Number.isInteger(value) ? fractions.push(value) : value,
  );
  expect([fractions, Number.isInteger(game.state.battle.hero.x + game.state.battle.camera.x)]).toEqual([
    [],
    true,
  ]);
  return game;
}

test(
  'a mutated script always ends in a program that plays, or in messages with a line',
  { timeout: 600_000 },
  async () => {
    let played = 0;
    for (let seed = 0; seed < RUNS; seed++) {
      const picker = createPicker(seed);
      const original = picker.pick(SEED_SCRIPTS);
      const [, kind, inside] = /^(?:event|enemy) (\w+)[^)\n]*\)?\n([^]*?)^end/m.exec(original) ?? [];
      const inObject = inside !== undefined && seed % 4 === 0;
      const files = {
        'game.json': SETTINGS,
        'maps/a.event': inObject ? original : mutated(original, picker),
        'map.tmx': yardMap([
          scriptedPoint(
            2,
            kind ?? 'event',
            56,
            56,
            inObject ? mutated(inside, picker).replaceAll(/[\0\ud83d]/g, '') : '',
          ),
        ]),
      };
      const { content, messages } = await load(files);
      expect(messages.filter(isUnclear), `seed ${seed}`).toEqual([]);
      expect(content !== undefined || messages.length > 0).toBe(true);
      if (content) expectPlays(content, picker, 40);
      played += Number(content !== undefined);
    }
    expect([played > RUNS / 10, played < RUNS / 2]).toEqual([true, true]);
  },
);

const loadScreens = (script, csv) => load({ 'map.tmx': yardMap([]), 'a.event': script, 'wares.csv': csv });

test.each(SCREEN_SCRIPTS)(
  'script %# of lists, tables and screens plays before it is mutated',
  async (script) => {
    const { content, messages } = await loadScreens(script, WARES);
    expect(messages).toEqual([]);
    expect(createSession(content).play('wait*5').press(10).entries('error')).toEqual([]);
  },
);

test(
  'a mutated table, or script of lists, records, tables, panels, menus and codes, plays and saves or gives a line',
  { timeout: 600_000 },
  async () => {
    let played = 0;
    for (let seed = 0; seed < RUNS; seed++) {
      const picker = createPicker(seed);
      const original = picker.pick(SCREEN_SCRIPTS);
      const mutate = (text) => mutated(text, picker, SCREEN_TOKENS, SCREEN_REPEATED_TOKENS);
      const inTable = original.includes('wares.csv') && seed % 3 === 0;
      const { content, messages } = await loadScreens(
        inTable ? original : mutate(original),
        inTable ? mutate(WARES) : WARES,
      );
      expect(messages.filter(isUnclear), `seed ${seed}`).toEqual([]);
      expect(content !== undefined || messages.length > 0).toBe(true);
      if (content === undefined) continue;
      played += 1;
      const game = expectPlays(content, picker, 40);
      const progressOf = (from) => readSave(content, writeSave(content, from, { progressOnly: true }));
      const save = progressOf(game);
      const { globals, cells } = progressOf(loadSave(content, save)).progress;
      expect([globals, cells], `seed ${seed}`).toEqual([save.progress.globals, save.progress.cells]);
    }
    expect(played).toBeGreaterThan(RUNS / 20);
  },
);

test(
  'any command, with any arguments and at any moment, does its work or stops with a line',
  { timeout: 600_000 },
  async () => {
    let played = 0;
    for (let seed = 0; seed < RUNS / 4; seed++) {
      const picker = createPicker(seed);
      const { pick, below } = picker;
      const line = (n) => {
        const { name, parameters, returns } = pick(
          COMMANDS.filter((entry) => !['choose', 'menu'].includes(entry.name)),
        );
        const given = parameters.filter(
          ({ type, defaultValue, defaultsToSelf }) =>
            SAMPLES[type] && ((defaultValue === undefined && !defaultsToSelf) || below(2)),
        );
        return `${returns ? `let a${n} = ` : ''}${name}(${given.map((entry) => `${entry.name}: ${pick(SAMPLES[entry.type])}`).join(', ')})`;
      };
      const handler = () =>
        `on ${pick(['start', 'auto', 'parallel', 'parallel', 'contact', 'hit', 'defeated', 'talk', 'signal go'])}\n${[1, 2, 3].map(line).join('\n')}\nend`;
      const script = () =>
        [
          handler(),
          'page',
          pick(['solid', 'through', '']),
          handler(),
          'page when player.x > 44',
          pick(['solid', 'absent', 'block']),
          handler(),
        ].join('\n');
      const things = [
        scriptedPoint(2, 'event', 56, 56, script(), {}, 'e'),
        scriptedPoint(3, 'enemy', 40, 40, script(), { hp: 1 }),
        scriptedPoint(4, 'enemy', 88, 56, script(), { sight: 4 }),
      ];
      const view = seed % 4 === 0 ? ['<properties><property name="view" value="side"/></properties>'] : [];
      const { content } = await load({
        'map.tmx': yardMap(things, view),
        'a.event': 'global numbers = [3, 1, 2]\nglobal no_numbers: list of int',
      });
      if (content) expectPlays(content, picker, 120);
      played += Number(content !== undefined);
    }
    expect(played).toBeGreaterThan(RUNS / 12);
  },
);
