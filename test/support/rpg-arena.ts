// The RPG kit on a small arena, with tables of its own, so that the chapter's numbers can change freely.

import { parse } from 'jsonc-parser';
import { expect, onTestFinished } from 'vitest';
import { readPackageFolder } from '../../src/cli/package-files.ts';
import { carryOver } from '../../src/saves/carry-over.ts';
import { layer, load, objects, point, tileset, tmx } from './maps.ts';
import { createSession } from './scripts.ts';

const template = await readPackageFolder('templates/rpg');
const textOf = (name) => new TextDecoder().decode(template.get(name));
const pathOf = (table) => `maps/tables/${table}.csv`;

const dummy = { behaviour: 'turret', hp: 500, attack: 9, speed: 0, experience: 0 };

export const TABLES = {
  areas: [{ name: 'yard' }, { name: 'elsewhere' }],
  behaviours: [
    { name: 'turret', on_sight: 'none', knockback: 0 },
    { name: 'chaser', move: 'chase' },
    { name: 'fighter', sight: 6, reach: 2, warn: 24, reload: 200 },
    { name: 'shooter', sight: 8, on_sight: 'shoot', reload: 200 },
  ],
  monsters: [
    { ...dummy, name: 'dummy', label: 'Dummy', weakness: 'fire', resists: 'ice' },
    { ...dummy, name: 'mite', label: 'Mite', hp: 1, experience: 10, coins: 7, drop: 'ether' },
    { ...dummy, name: 'brute', label: 'Brute', behaviour: 'fighter' },
    { ...dummy, name: 'spitter', label: 'Spitter', behaviour: 'shooter', bullet: 'orb', inflicts: 'poison' },
  ],
  levels: [
    { level: 1, experience: 0, hp: 30, mp: 10, attack: 4, defence: 0, magic: 5 },
    { level: 2, experience: 10, hp: 40, mp: 14, attack: 8, defence: 1, magic: 7 },
  ],
  slots: [
    { name: 'weapon', label: 'Weapon', worn: 'stick' },
    { name: 'charm', label: 'Charm' },
  ],
  gear: [
    { name: 'stick', label: 'Stick', attack: 2, price: 10 },
    { name: 'blade', label: 'Blade', attack: 6, price: 50, sold_at: 'stall' },
  ],
  spells: [
    { name: 'fire', label: 'Fire', level: 1, cost: 3, power: 5, element: 'fire', bullet: 'fire' },
    {
      name: 'ice',
      label: 'Ice',
      level: 1,
      cost: 4,
      power: 5,
      element: 'ice',
      bullet: 'ice',
      inflicts: 'slow',
    },
    { name: 'mend', label: 'Mend', level: 2, cost: 5, heals: 10 },
  ],
  supplies: [
    { name: 'potion', hp: 20, price: 10, sold_at: 'stall' },
    { name: 'ether', mp: 5 },
    { name: 'antidote', cures: true },
    { name: 'elixir', hp: 999 },
  ],
  stores: [{ name: 'stall', label: 'Stall' }],
  companions: [{ name: 'wren', label: 'Wren', sprite: 'wren', growth: 50, bullet: 'arrow' }],
  quests: [
    {
      name: 'mites',
      title: 'Mites',
      hint: 'Squash one.',
      monster: 'mite',
      needed: 1,
      coins: 30,
      offer: 'Help!',
      thanks: 'Thanks!',
    },
  ],
};

/** Returns a line of CSV that has the row's cells under the given header's columns. */
export function csvLine(header, row) {
  const columns = header.trim().split(',');
  expect(columns).toEqual(expect.arrayContaining(Object.keys(row)));
  return `${columns.map((column) => row[column] ?? '').join(',')}\n`;
}

function csvOf(table, rows) {
  const [header] = textOf(pathOf(table)).split('\n');
  return `${header}\n${rows.map((row) => csvLine(header, row)).join('')}`;
}

const mapValues = (table, change) =>
  Object.fromEntries(Object.entries(table).map(([name, value]) => [name, change(value)]));

/** Returns the template's game.json without its art and music, which would take most of the time to load. */
function arenaSettings() {
  const settings = parse(textOf('game.json'));
  return {
    ...settings,
    start: 'map.tmx',
    translations: undefined,
    titleScreen: undefined,
    window: undefined,
    sprites: mapValues(settings.sprites, () => ({ image: 'tiles.png' })),
    sounds: mapValues(settings.sounds, () => ({ zzfx: [1] })),
    bullets: mapValues(settings.bullets, (bullet) => ({ ...bullet, image: undefined })),
  };
}

/** Returns the files of a game in which the hero stands at pixel 40, 56 and faces right. */
export function arenaFiles({ things = [], tables = {}, script = '' }) {
  const isKit = ([name]) => /^maps\/(kit|tables)\//.test(name);
  const placed = things.map(([type, x, values], n) => point(n + 2, type, x, 56, values));
  const ground = layer('ground', Array(7).fill('1'.repeat(20)));
  return {
    ...Object.fromEntries([...template].filter(isKit)),
    ...Object.fromEntries(
      Object.entries({ ...TABLES, ...tables }).map(([table, rows]) => [pathOf(table), csvOf(table, rows)]),
    ),
    'game.json': JSON.stringify(arenaSettings()),
    'test.event': script,
    'map.tmx': tmx(20, 7, [
      tileset(),
      ground,
      objects([point(1, 'player', 40, 56, { facing: 'right' }), ...placed]),
    ]),
  };
}

async function contentOf(options) {
  const { content, messages } = await load(arenaFiles(options));
  expect(messages).toEqual([]);
  return content;
}

function sessionOf(content, options, game) {
  const session = createSession(content, 'en', game).play('wait*2');
  onTestFinished(() => expect(session.entries('error')).toEqual([]));
  return Object.assign(session, {
    /** The damage of each hit so far. */
    hits: () => session.entries('hit').map(({ damage }) => damage),
    /** Adds or replaces tables, and returns the session that a live reload leaves. */
    async reload(tables) {
      const edited = { ...options, tables: { ...options.tables, ...tables } };
      const after = await contentOf(edited);
      return sessionOf(after, edited, carryOver(content, after, session.game));
    },
  });
}

/** Starts a session. Each of `things` is a class, an x in pixels and its properties. */
export async function startArena(options = {}) {
  return sessionOf(await contentOf(options), options);
}
