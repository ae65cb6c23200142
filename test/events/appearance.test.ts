// Tests tints, flashes, fades and loads, and the colour properties of enemies.

import { expect, test } from 'vitest';
import { opacityOf } from '../../src/combat/appearance.ts';
import { specOf } from '../../src/combat/battle.ts';
import { editorTypes } from '../../src/content/actors/editor-classes.ts';
import { load, point } from '../support/maps.ts';
import { expectSavesToKeepHashes, reloadProgress } from '../support/round-trip.ts';
import { createSession, yardMap } from '../support/scripts.ts';

async function start(script, mapObjects = [], files = {}) {
  const { content, messages } = await load({ 'map.tmx': yardMap(mapObjects), 'a.event': script, ...files });
  expect(messages).toEqual([]);
  const room = createSession(content);
  return { content, room, hero: () => room.game.state.battle.hero };
}
const onItem = (lines) => `on parallel\nif pressed(item)\n${lines}\nend\nend\n`;
const coloursOf = ({ game: { battle } }) =>
  battle.state.events
    .map((event) => specOf(battle, event).enemy)
    .map(({ tint, hitColour }) => [tint, hitColour]);

test('a timed tint counts ticks of combat, and a flash every tick', async () => {
  const { room, hero } = await start(
    onItem('tint_actor player, green, ticks: 20\nflash_actor player, red\nsay "Ugh."'),
  );
  room.play('item wait*60');
  expect(hero().appearance).toEqual({ tint: { colour: '#4fb85c', percent: 60, ticksLeft: 20 } });
  room.press().play('wait*21');
  expect(hero().appearance).toBeUndefined();
});

test('a tint with no time lasts until it is cleared', async () => {
  const { room, hero } = await start(onItem('tint_actor player, red\nwait 600\ntint_actor player'));
  room.play('item wait*599');
  expect(hero().appearance.tint.colour).toBe('#e8434f');
  room.play('wait');
  expect(hero().appearance).toBeUndefined();
});

test('a fade starts from the present opacity, and its script waits for it', async () => {
  const { room, hero } = await start(onItem('fade_actor player, 20, 10\nfade_actor player, 100, 10'));
  expect(
    ['item', 'wait*5', 'wait*5', 'wait*5', 'wait*5'].map(
      (input) => room.play(input) && opacityOf(hero().appearance),
    ),
  ).toEqual([100, 60, 20, 60, 100]);
  expect(hero().appearance).toBeUndefined();
});

const DRESS = 'tint_actor player, blue\nfade_actor player, 50\ncarry pot';

test("the hero's appearance goes to the next map, and into a save", async () => {
  const { content, room, hero } = await start(onItem(`${DRESS}\ntransfer "map.tmx"`));
  room.play('item wait*5');
  expect(room.entries('transfer')).toHaveLength(1);
  expect(Object.keys(hero().appearance)).toEqual(['tint', 'fade', 'carried']);
  expect(reloadProgress(content, room.game).state.battle.hero.appearance).toEqual(hero().appearance);
});

test('a game over leaves only a lasting tint', async () => {
  const { room, hero } = await start(onItem(`${DRESS}\ndamage player, 99`));
  room.play('item wait*200').press();
  expect([hero().hp, Object.keys(hero().appearance)]).toEqual([6, ['tint']]);
});

test('a save after every tick keeps the hashes', async () => {
  const { content } = await start(
    onItem(`${DRESS}\nflash_actor player\ntether bullet: arrow\njump 4\ndash 3\nfade_actor player, 100, 5`),
  );
  expect(expectSavesToKeepHashes(content, 'right*3 item down*50').state.battle.hero.cellX).toBeGreaterThan(8);
});

test("a save from the middle of a jump resumes at the jump's end", async () => {
  const { content, room } = await start(onItem('jump 8'));
  expect(reloadProgress(content, room.play('item wait*5').game).state.battle.hero.cellX).toBe(12);
});

test.each([
  ['guard, 1', 9],
  ['guard, 5', 9],
  ['guard, 5, restart: true', 0],
  ['run, 5', 0],
])('after ten ticks of "animate %s" the clip is at tick %i', async (rest, ticks) => {
  const { room, hero } = await start(`on parallel\nanimate ${rest}\nend`);
  room.play('wait*10');
  expect(hero().motionTicks).toBe(ticks);
});

test("an enemy's colours come from Tiled, its class, spawn or a table", async () => {
  const script = `enemy imp(tint: colour = red)
end
table kind(tint: colour = black) from "kinds.csv"
on start
  spawn imp, tile(5, 5), hitColour: yellow
  for each row in kind
    spawn imp, tile(8, 5), tint: row.tint
  end
end`;
  const tiled = point(2, 'enemy', 100, 20, { tint: '#ff102030', hitColour: 'Blue' }).replace(
    'type="string" value="#',
    'type="color" value="#',
  );
  const { room } = await start(script, [tiled], { 'kinds.csv': 'id,tint\nice,#80c0ff\nplain,\n' });
  expect(coloursOf(room.play('wait'))).toEqual([
    ['#102030', '#2f4fa8'],
    ['#e8434f', '#ffe36b'],
    ['#80c0ff', undefined],
    [undefined, undefined],
  ]);
});

test('a wrong colour is a warning that lists the names', async () => {
  const { messages } = await load({ 'map.tmx': yardMap([point(2, 'enemy', 100, 20, { tint: 'mauve' })]) });
  expect(messages).toEqual([expect.stringMatching(/"tint" is "mauve", but must be a colour.*purple/)]);
});

test('a class may use these names for values of its own', async () => {
  const { room } = await start('enemy imp(tint = 3, hitColour = "dark")\nend', [
    point(2, 'imp', 100, 20, { tint: 5 }),
  ]);
  expect(coloursOf(room)).toEqual([[undefined, undefined]]);
});

test("Tiled's classes have a colour picker for them", async () => {
  const { content } = await start('enemy imp(tint: colour = red)\nend');
  const { members } = editorTypes(content.catalogue).classes.find(({ name }) => name === 'imp');
  expect(members.filter(({ type }) => type === 'color')).toEqual([
    { name: 'tint', type: 'color', value: '#ffe8434f' },
    { name: 'hitColour', type: 'color', value: '' },
  ]);
});
