// Tests live reloading in `halfstep play`, and games that use the author's own art and music.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { open, pixel, renderFrames, reportOf, takeOverFrames } from '../support/browser.ts';
import { halfstep, play, ROOT, saveByRename, tempFolder } from '../support/command.ts';
import { layer, objects, png, point, tile, tileset, tmx } from '../support/maps.ts';
import { serveInProcess } from '../support/serve.ts';
import { asepriteJson, colourOf, gridSheet } from '../support/sprite-sheets.ts';
import { createStarter } from '../support/starter.ts';

const hall = (things) =>
  tmx(24, 14, [
    '<tileset firstgid="1" source="tiles.tsx"/>',
    layer('ground', Array(14).fill('1'.repeat(24))),
    objects([point(1, 'player', 24, 104, { facing: 'right' }), point(2, 'chest', 40, 104), ...things]),
  ]);
const tsx = (tiles = []) => tileset(tiles).replace(' firstgid="1"', '');

test('each kind of file shows when it is saved, the hero keeps place and progress, and a broken one shows over the game', async () => {
  const folder = tempFolder({
    'game.json': '{ "start": "map.tmx", "title": "One" }',
    'map.tmx': hall([]),
    'tiles.tsx': tsx(),
    'tiles.png': png(32, 16, (x) => (x < 16 ? [0, 200, 0] : [0, 0, 200])),
  });
  const { page, errors } = await open((await serveInProcess(folder)).url, { before: takeOverFrames });
  const press = async (key, count = 2) => {
    await page.keyboard.press(key);
    await renderFrames(page, count, 6);
  };
  const eventually = (read) => expect.poll(read, { timeout: 20_000, interval: 20 });
  // The picture shrinks to make room for the bar of problems, so the place is found by its width.
  const ground = async () => {
    const picture = await renderFrames(page);
    return pixel(picture, ...[300, 60].map((px) => Math.round((px * picture.width) / 384)));
  };
  const save = (name, contents) => saveByRename(join(folder, name), contents);
  for (const key of ['Enter', 'Enter', 'Enter', 'ArrowDown']) await press(key);
  await page.evaluate(() => (window.samePage = true));
  const { player, items } = await reportOf(page);
  expect([player.y, items, await ground()]).toEqual([112, { coin: 1 }, [0, 200, 0]]);

  save('map.tmx', hall([point(3, 'enemy', 200, 40, {}, 'newcomer')]));
  await eventually(async () => (await reportOf(page)).events.map(({ name }) => name)).toEqual([
    '',
    'newcomer',
  ]);
  save(
    'tiles.png',
    png(32, 16, (x) => (x < 16 ? [200, 0, 0] : [0, 0, 200])),
  );
  await eventually(ground).toEqual([200, 0, 0]);
  save(
    'tiles.tsx',
    tsx([tile(0).replace('</tile>', '<animation><frame tileid="1" duration="100"/></animation></tile>')]),
  );
  await eventually(ground).toEqual([0, 0, 200]);
  mkdirSync(join(folder, 'maps'));
  save('maps/new.event', 'global fresh = 4');
  await eventually(async () => (await reportOf(page)).globals).toEqual({ fresh: 4 });
  save('game.json', '{ "start": "map.tmx", "title": "Two" }');
  await eventually(() => page.title()).toBe('Two');

  save('map.tmx', hall([point(3, 'enemy', 200, 40, { hp: '&lt;b&gt;' })]));
  await eventually(() => page.innerText('#problems')).toMatch(
    /map.tmx:\d+: Object 3 \(enemy\): the property "hp" is "<b>"/,
  );
  await press('ArrowDown');
  expect([(await reportOf(page)).player.y, await ground()]).toEqual([120, [0, 0, 200]]);
  save('map.tmx', hall([]));
  await page.waitForSelector('#problems', { state: 'hidden' });
  expect([await reportOf(page), await page.evaluate(() => window.samePage), errors]).toMatchObject([
    { state: 'playing', player: { x: player.x, y: 120 }, items, events: [{ variables: { opened: true } }] },
    true,
    [],
  ]);
});

test('play takes the start options that run takes', async () => {
  const folder = await createStarter();
  const options = [
    '--map',
    'maps/cottage.tmx',
    '--at',
    'chest',
    '--global',
    'slimes_beaten=2',
    '--item',
    'key',
    '--item',
    'coin=5',
    '--seed',
    '9',
  ];
  const { page } = await open((await play('.', folder, options)).url, { before: takeOverFrames });
  const { hash, items, globals } = JSON.parse(halfstep(['run', '--json', ...options], folder).stdout);
  expect([(await reportOf(page)).hash, items, globals]).toEqual([
    hash,
    { key: 1, coin: 5 },
    { slimes_beaten: 2 },
  ]);
});

test('an edit may remove the object that play began at, and the page says when the server is gone', async () => {
  const folder = tempFolder({ 'map.tmx': tmx(4, 4, [objects([point(1, 'chest', 24, 24, {}, 'old')])]) });
  const { url, stop } = await play('map.tmx', folder, ['--at', 'old']);
  const { page } = await open(url, { before: takeOverFrames });
  saveByRename(join(folder, 'map.tmx'), tmx(4, 4, [objects([point(1, 'chest', 24, 24, {}, 'new')])]));
  await expect
    .poll(() => reportOf(page), { timeout: 20_000 })
    .toMatchObject({ player: { x: 24, y: 40 }, events: [{ name: 'new' }] });
  expect(await page.isVisible('#stopped')).toBe(false);
  stop();
  await expect.poll(() => page.innerText('#stopped'), { timeout: 20_000 }).toMatch(/server has stopped/);
});

function recordMusic() {
  const [start, stop] = ['start', 'stop'].map((name) => Reflect.get(AudioBufferSourceNode.prototype, name));
  window.tunes = [];
  AudioBufferSourceNode.prototype.start = function () {
    if (this.loop) window.tunes.push(this);
    start.call(this);
  };
  AudioBufferSourceNode.prototype.stop = function () {
    this.stopped = true;
    stop.call(this);
  };
}

test('a new game plays with an Aseprite hero, a walking sheet, its own bullet and an ogg file', async () => {
  const folder = await createStarter();
  const write = (name, contents) => writeFileSync(join(folder, name), contents);
  const edit = (name, from, to) => write(name, readFileSync(join(folder, name), 'utf8').replace(from, to));
  write('tilesets/hero.png', gridSheet(4, 1, 24, 32));
  write(
    'tilesets/hero.json',
    asepriteJson(4, [
      ['walk_down', 0, 0],
      ['walk_side', 1, 1],
      ['walk_up', 2, 2],
      ['attack', 3, 3],
    ]),
  );
  write('tilesets/wren.png', gridSheet(3, 4, 16, 24));
  write(
    'tilesets/spark.png',
    png(80, 80, () => [255, 0, 255]),
  );
  write('tune.ogg', readFileSync(join(ROOT, 'test/fixtures/audio/loop.ogg')));
  edit(
    'game.json',
    '"sprites": {}',
    `"sprites": { "hero": { "aseprite": "tilesets/hero.json" }, "villager": { "image": "tilesets/wren.png", "sheet": "rpgmaker" } },
     "bullets": { "bolt": { "image": "tilesets/spark.png", "speed": 2 } }, "player": { "weapon": "bolt" }`,
  );
  for (const map of ['maps/garden.tmx', 'maps/cottage.tmx'])
    edit(
      map,
      ' <tileset',
      '<properties><property name="music" type="file" value="../tune.ogg"/></properties><tileset',
    );
  const before = `(${String(takeOverFrames)})(); (${String(recordMusic)})()`;
  const { page, errors } = await open((await serveInProcess(folder)).url, { before });
  const hold = async (key, ticks) => {
    await page.keyboard.down(key);
    await renderFrames(page, ticks / 10, 6);
    await page.keyboard.up(key);
    return renderFrames(page, 2, 12);
  };
  await renderFrames(page, 1, 6);
  const picture = await hold('Enter', 10);
  // The camera is 8 px down. The hero's feet are at 184, 160 and Wren's at 152, 112.
  const countPixels = (colour, positionAt) =>
    Array.from({ length: 64 }, (_, n) => pixel(picture, ...positionAt(n))).filter(
      (found) => found.join() === colour.join(),
    ).length;
  expect([
    countPixels(colourOf(0, 0), (n) => [160 + n, 140]),
    countPixels(colourOf(0, 0), (n) => [184, 100 + n]),
  ]).toEqual([24, 32]);
  expect([pixel(picture, 184, 151), pixel(picture, 152, 95)]).toEqual([colourOf(0, 0), colourOf(1, 0)]);

  await hold('ArrowUp', 10);
  const fired = await hold('KeyC', 10);
  const [bullet] = (await reportOf(page)).bullets;
  expect(pixel(fired, bullet.x, bullet.y - 8)).toEqual([255, 0, 255]);

  const tunes = () =>
    page.evaluate(
      () => (
        window.showFrames(1, 60),
        window.tunes.map(({ loopStart, loopEnd, stopped = false }) => [loopStart, loopEnd, stopped])
      ),
    );
  await expect.poll(tunes, { timeout: 20_000 }).toEqual([[0.5, 1.5, false]]);
  // A frame's length is set by the previous frame's rate, so this frame sets the rate for the next.
  await renderFrames(page, 1, 6);
  await hold('ArrowLeft', 50);
  await hold('ArrowUp', 40);
  expect([(await reportOf(page)).map, await tunes(), errors]).toEqual([
    'maps/cottage.tmx',
    [[0.5, 1.5, false]],
    [],
  ]);
});
