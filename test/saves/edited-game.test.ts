// Tests saves in a game whose variables have changed type, or whose maps, globals and items have other names.
import { expect, test } from 'vitest';
import { checkRenamed } from '../../src/content/settings/renamed.ts';
import { formatDiagnostic } from '../../src/diagnostics/diagnostic.ts';
import { findUnclaimed } from '../../src/saves/restore-progress.ts';
import { loadSave, readSave, writeSave } from '../../src/saves/save-file.ts';
import { load, point, TILES } from '../support/maps.ts';
import { createSession, scriptedPoint, yardMap } from '../support/scripts.ts';
import { createStorage, openTab } from '../support/tabs.ts';

async function gameOf(files, settings = {}) {
  const json = JSON.stringify({ id: 'a', start: 'a.tmx', ...settings }, null, 1);
  const { content, messages } = await load({ 'game.json': json, 'a.tmx': yardMap([]), ...files });
  if (content === undefined) throw new Error(messages.join('\n'));
  return content;
}

const begin = (content) => Object.assign(createSession(content), { content });
const saveOf = ({ content, game }) => writeSave(content, game, { progressOnly: true });

/** Saves a session, and loads the save in another version of its game. */
function carry(session, content) {
  const save = readSave(content, saveOf(session));
  const unclaimed = findUnclaimed(content, save.progress);
  return Object.assign(createSession(content, 'en', loadSave(content, save)), { content, unclaimed });
}

/** Returns a game with one global, which talking sets to `value`. */
const withGlobal = (declaration, value, settings) =>
  gameOf(
    {
      'a.event': `global ${declaration}`,
      'a.tmx': yardMap(
        value
          ? [scriptedPoint(2, 'event', 56, 56, `on talk\n${/\w+/.exec(declaration)[0]} = ${value}\nend`)]
          : [],
      ),
    },
    settings,
  );

test.each([
  ['x = 0', '500', 'x: decimal = 0', 500],
  ['x = 0.0', '-12.0', 'x = 0', -12],
  ['x = false', 'true', 'x = 0', 1],
  ['x = 0', '1', 'x = false', true],
  ['x = 0.0', '1.25', 'x = ""', '1.25'],
  ['x = ""', '"4{1 + 1}"', 'x = 0', 42],
  ['x = ""', '"Potion"', 'x: item = none', 'potion'],
  ['x: item = none', 'key', 'x = ""', 'key'],
  ['x: sprite = none', 'slime', 'x: picture = none', 'slime'],
])('the global %s, set to %s, is converted when it becomes %s', async (before, value, after, expected) => {
  const game = carry(begin(await withGlobal(before, value)).press(), await withGlobal(after));
  expect([game.now.globals.x, game.unclaimed.globals]).toEqual([expected, []]);
});

test.each([
  ['x = 0', '500', 'x = false', false, 500],
  ['x = 0', '3000000', 'x = 0.0', 0, 3_000_000],
  ['x = 0.0', '1.75', 'x = 0', 2, 1.75],
  ['x = ""', '"many"', 'x = 7', 7, 'many'],
  ['x: spot = none', 'player', 'x = 0', 0, [5, 7]],
  ['x = 100', '100', 'x = false', false, 100],
  ['x: item = none', 'key', 'x: direction = up', 'up', 'key'],
])('the global %s, set to %s, is carried along while it is %s', async (before, value, after, shown, kept) => {
  const [old, edited] = [await withGlobal(before, value), await withGlobal(after)];
  const later = carry(carry(begin(old).press(), edited), edited);
  expect([later.now.globals.x, later.unclaimed.globals.length]).toEqual([shown, 1]);
  expect(JSON.parse(saveOf(later)).progress.globals).toHaveLength(2);
  expect(carry(later, old).now.globals.x).toEqual(kept);
});

test('a rounded decimal does not come back once play has changed the int', async () => {
  const old = await withGlobal('x = 0.0', '1.75');
  const later = carry(begin(old).press(), await withGlobal('x = 0', '900')).press();
  expect(carry(later, old).now.globals.x).toBe(900);
});

test("an event's vars are converted and carried along too", async () => {
  const version = (script) => gameOf({ 'a.tmx': yardMap([scriptedPoint(2, 'event', 56, 56, script)]) });
  const old = await version('var a = false\nvar b = 0\non talk\na = true\nb = 9\nend');
  const later = carry(begin(old).press(), await version('var a = 0\nvar b = false'));
  expect(later.now.events[0].variables).toEqual({ a: 1, b: false });
  expect(carry(later, old).now.events[0].variables).toEqual({ a: true, b: 9 });
});

const CAVE = (gold, gem) =>
  yardMap([
    scriptedPoint(
      2,
      'event',
      56,
      56,
      `var opened = false\non talk\nif not opened\nopened = true\n${gold} += 500\ngive ${gem}, 3\nprize = ${gem}\nend\nend`,
    ),
    scriptedPoint(3, 'event', 8, 8, 'on start\nwait 2\nremove self, forever: true\nend'),
    scriptedPoint(4, 'event', 8, 24, 'on parallel\nif pressed(jump)\ncheckpoint\nend\nend'),
  ]);

/** Returns a game that leads straight to a cave with a chest. `at_home` tells whether `home` names the cave. */
const caveGame = ({ cave = 'maps/cave.tmx', gold = 'gold', gem = 'gem', renamed = {} } = {}) =>
  gameOf(
    {
      'a.event': `global ${gold} = 0\nglobal prize: item = none\nglobal home: map = none\nglobal at_home = false
on use ${gem}\nat_home = home == "${cave}"\nend`,
      'a.tmx': yardMap([scriptedPoint(2, 'event', 56, 56, `on talk\nhome = "${cave}"\ntransfer home\nend`)]),
      [cave]: CAVE(gold, gem),
      [cave.replace(/[^/]*$/, 'tiles.png')]: TILES,
    },
    { items: { [gem]: {} }, renamed },
  );

const playedCave = async () =>
  begin(await caveGame())
    .press()
    .play('wait*9')
    .press()
    .play('down*22 wait*9 jump wait right*22 wait*9');

test.each([
  ['a change of case', { cave: 'Maps/Cave.tmx', gold: 'Gold', gem: 'Gem' }],
  ['a moved map', { cave: 'maps/d/cave.tmx', renamed: { 'maps/cave.tmx': 'maps/d/cave.tmx' } }],
  ['a global and an item', { gold: 'coins', gem: 'ruby', renamed: { Gold: 'coins', gem: 'Ruby' } }],
  [
    'chains',
    {
      cave: 'c.tmx',
      gem: 'opal',
      renamed: { './maps/cave.tmx': 'b.tmx', 'B.tmx': 'c.tmx', ruby: 'opal', gem: 'ruby' },
    },
  ],
  ['a name that was changed back', { renamed: { ruby: 'gem' } }],
])('after %s, nothing is lost and the chest does not pay again', async (_, edit) => {
  const { cave = 'maps/cave.tmx', gold = 'gold', gem = 'gem' } = edit;
  const [before, content] = [await playedCave(), await caveGame(edit)];
  const game = carry(before, content).play('item wait');
  expect(game.now).toMatchObject({
    map: cave,
    player: { x: before.now.player.x, y: before.now.player.y },
    globals: { [gold]: 500, prize: gem.toLowerCase(), at_home: true },
    items: { [gem]: 3 },
    equipped: gem,
    events: [{ id: 2, variables: { opened: true } }, { id: 4 }],
  });
  expect(game.game.state.checkpoint).toEqual({ ...before.game.state.checkpoint, map: cave });
  expect([game.unclaimed, checkRenamed(content)]).toEqual([
    { maps: [], globals: [], vars: [], cells: [], fields: [], items: [], party: [], plugins: [] },
    [],
  ]);
});

const MOVED = { cave: 'd/cave.tmx', gold: 'coins', gem: 'ruby' };

test('if `renamed` is added only in a later version, what was carried along is found then', async () => {
  const lost = carry(await playedCave(), await caveGame(MOVED));
  expect([lost.now.map, lost.now.items, lost.unclaimed.maps]).toEqual(['a.tmx', {}, ['maps/cave.tmx']]);
  const renamed = { 'maps/cave.tmx': 'd/cave.tmx', gold: 'coins', gem: 'ruby' };
  const found = carry(carry(lost, lost.content), await caveGame({ ...MOVED, renamed }));
  expect(found.press().play('wait').press().now).toMatchObject({
    map: 'd/cave.tmx',
    globals: { coins: 500, prize: 'ruby' },
    items: { ruby: 3 },
    equipped: 'ruby',
    events: [{ id: 2 }, { id: 4 }],
  });
  expect(found.game.state.story.progress.unclaimed).toBeUndefined();
});

test('the page names what it cannot use', async () => {
  const tab = openTab(await caveGame(MOVED), createStorage());
  tab.saving.importSave(saveOf(await playedCave()));
  expect(tab.notices).toEqual([
    expect.stringMatching(/cannot use all of this save.* later version: maps\/cave.tmx, gold, prize, …$/),
  ]);
});

test('a game with no id keeps its stored saves when its first map is renamed', async () => {
  const files = { 'a.event': 'global x = 0\non parallel\nif pressed(jump)\nx = 5\nend\nend' };
  const storage = createStorage();
  openTab(await gameOf(files, { id: undefined }), storage)
    .newGame()
    .play('jump wait')
    .close();
  const settings = { id: undefined, start: 'b.tmx' };
  const moved = { ...files, 'b.tmx': yardMap([]) };
  const tab = openTab(await gameOf(moved, { ...settings, renamed: { 'a.tmx': 'b.tmx' } }), storage).resume();
  expect(tab.session.timeline.game.state.story.progress.globals).toEqual([5]);
  expect(openTab(await gameOf(moved, settings), storage).saving.latest().save).toBeUndefined();
});

test.each([
  [
    { 'old.tmx': 'maps/cav.tmx' },
    /^game.json:8: warning: .*"old.tmx" to "maps\/cav.tmx", but the game has no map, global or item .* Did you mean "maps\/cave.tmx"\?$/,
  ],
  [{ a: 'b', b: 'a' }, /"a" to "b" to "a", but the game has no map/],
  [{ gold: 'prize' }, /still has the global "gold"/],
])('an entry of `renamed` that has no effect gets a warning: %j', async (renamed, message) => {
  expect(checkRenamed(await caveGame({ renamed })).map(formatDiagnostic)[0]).toMatch(message);
});

test('a map that has an error keeps its progress, and a save that is on it is refused', async () => {
  const { content } = await load(
    {
      'game.json': '{ "id": "a", "start": "a.tmx" }',
      'a.tmx': yardMap([point(2, 'exit', 8, 8, { map: 'maps/cave.tmx' })]),
      'maps/cave.tmx': '<map',
    },
    { skipBrokenMaps: true },
  );
  const inCave = await playedCave();
  expect(() => carry(inCave, content)).toThrow(/on a map that has an error. maps\/cave.tmx:1:/);
  const outside = carry(inCave, await caveGame(MOVED));
  const { vars, gone } = JSON.parse(saveOf(carry(outside, content))).progress;
  expect([vars, gone]).toMatchObject([[{ name: 'opened', value: true }], [{ map: 'maps/cave.tmx', id: 3 }]]);
});
