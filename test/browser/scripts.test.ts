// Tests what scripts do in a browser: messages, errors, screen effects and sounds.
import { expect, test } from 'vitest';
import { open, pixel, renderFrames, reportOf, takeOverFrames } from '../support/browser.ts';
import { halfstep, tempFolder } from '../support/command.ts';
import { png, properties } from '../support/maps.ts';
import { scriptedPoint, yardMap } from '../support/scripts.ts';
import { serveInProcess } from '../support/serve.ts';

/** Tile 0 is green, and tile 1 is blue. */
const TILES = png(64, 64, (x) => (x < 16 ? [0, 200, 0] : [0, 0, 200]));

function gameWith(script, files = {}, settings = {}) {
  const map = yardMap([scriptedPoint(2, 'event', 56, 56, script, {}, 'Mira')]);
  return tempFolder({
    'map.tmx': map,
    'tiles.png': TILES,
    'game.json': JSON.stringify({ screen: [192, 108], ...settings }),
    ...files,
  });
}

async function openPage(folder, query = '', before = takeOverFrames) {
  const { page, errors } = await open((await serveInProcess('map.tmx', folder)).url + query, { before });
  await renderFrames(page, 2);
  const press = async (key) => {
    await page.keyboard.press(key);
    return renderFrames(page, 1, 15).then(() => renderFrames(page, 1, 15));
  };
  return { page, errors, press };
}

test('markup in a message appears as typed, and the keys talk, choose and use an item in the chosen language', async () => {
  const markup = '<img src=x onerror=alert(1)><b>Hi</b> &amp;';
  const script = `on talk\nsay "${markup}", "<i>M</i>"\nchoose\noption "<u>a</u>"\noption "Gift"\ngive potion, 2\nplayer.hp = 1\nend\nend`;
  const folder = gameWith(script, { 'ja.json': '{ "Gift": "贈り物" }' }, { translations: { ja: 'ja.json' } });
  const { page, errors, press } = await openPage(folder, '?lang=ja');
  await press('z');
  expect([
    await page.innerText('#dialogue .words'),
    await page.locator('#dialogue :is(img, b, i)').count(),
  ]).toEqual([`<i>M</i>\n\n${markup}`, 0]);
  await press('z');
  await press('ArrowDown');
  expect([
    await page.locator('#dialogue li').allInnerTexts(),
    await page.innerText('[aria-selected=true]'),
  ]).toEqual([['<u>a</u>', '贈り物'], '贈り物']);
  await press('Enter');
  await press('Escape');
  expect(await page.innerText('#banner')).toMatch(/一時停止[^]*回復薬[^]*×2/);
  await press('z');
  const { player, items, log } = await reportOf(page);
  expect([
    player.hp,
    items,
    log.some(({ type }) => type === 'swing'),
    await page.isVisible('#dialogue'),
    errors,
  ]).toEqual([5, { potion: 1 }, false, false, []]);
});

test('a script that goes wrong is shown with its line and the page plays on, while `run` exits with 1', async () => {
  const folder = gameWith('on start\n  while true\n  end\nend');
  const { page, errors, press } = await openPage(folder);
  const { status, stdout, stderr } = halfstep(['run', 'map.tmx', '--input', 'wait*5', '--json'], folder);
  expect([status, JSON.parse(stdout).tick]).toEqual([1, 5]);
  expect(stderr).toMatch(/^map.tmx:\d+: Object 2 "Mira" \(event\), script line 2: This loop goes on and on/);
  expect(await page.innerText('#errors p')).toBe(stderr.trim());
  await press('ArrowDown');
  await renderFrames(page, 1, 15);
  expect([(await reportOf(page)).player.y, errors]).toEqual([64, []]);
});

test('tiles, layers, darkness, fades and pictures are drawn', async () => {
  const steps = [
    'set_tile ground, tile(8, 1), 1',
    'hide_layer ground',
    'show_layer ground\ndarkness 100\nlight 24, who: player',
    'darkness 0\nfade_out 0, white\nshow_picture 1, square, 136, 24, scale: 200',
  ];
  const script = `on auto\n${steps.map((lines) => `${lines}\nwait 1\nwait until pressed(confirm)`).join('\n')}\nend`;
  const folder = gameWith(
    script,
    { 'red.png': png(4, 4, () => [200, 0, 0]) },
    { sprites: { square: { image: 'red.png' } } },
  );
  const { page, errors, press } = await openPage(folder);
  const seen = [await renderFrames(page), await press('Enter'), await press('Enter'), await press('Enter')];
  expect([
    seen.map((picture) => [pixel(picture, 276, 48), pixel(picture, 60, 124)].join(' ')),
    errors,
  ]).toEqual([['0,0,200 0,200,0', '0,0,0 0,0,0', '8,6,20 0,200,0', '200,0,0 255,255,255'], []]);
});

test("sounds start after the first key, and a map's music loops until a script changes it", async () => {
  const wave = Buffer.alloc(44 + 8000, 128);
  wave.write(
    'RIFF\x64\x1f\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data\x40\x1f\0\0',
    'latin1',
  );
  const map = yardMap(
    [scriptedPoint(2, 'event', 56, 56, 'on talk\nsound door\nmusic none\nend')],
    [properties({ music: 'tune.wav' })],
  );
  const { page, errors, press } = await openPage(gameWith('', { 'map.tmx': map, 'tune.wav': wave }));
  await page.evaluate(() => {
    window.heard = [];
    for (const name of ['start', 'stop']) {
      const real = AudioBufferSourceNode.prototype[name];
      AudioBufferSourceNode.prototype[name] = function () {
        const loudest = this.buffer.getChannelData(0).reduce((max, sample) => Math.max(max, sample), 0);
        window.heard.push(
          `${name} ${this.loop ? `loop of ${this.buffer.duration} s` : loudest > 0.1 && 'sound'}`,
        );
        real.call(this);
      };
    }
  });
  await press('Shift');
  await expect
    .poll(() => renderFrames(page).then(() => page.evaluate(() => window.heard)), { timeout: 20_000 })
    .toEqual(['start loop of 1 s']);
  await press('z');
  expect([(await page.evaluate(() => window.heard)).slice(1).toSorted(), errors]).toEqual([
    ['start sound', 'stop loop of 1 s'],
    [],
  ]);
});
