// Tests music and jingles in a built site, by measuring the page's audio output.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { open, takeOverFrames } from '../support/browser.ts';
import { filesUnder, halfstep, tempFolder } from '../support/command.ts';
import { properties, TILES } from '../support/maps.ts';
import { scriptedPoint, yardMap } from '../support/scripts.ts';
import { hostInFrame } from '../support/static-host.ts';

/** Adds `window.decibelsAt` to the page, which measures what is going to the speakers. */
function installAnalyser() {
  const connect = Reflect.get(AudioNode.prototype, 'connect');
  let analyser;
  AudioNode.prototype.connect = function (to) {
    if (to instanceof AudioDestinationNode)
      connect.call(this, (analyser = new AnalyserNode(to.context, { smoothingTimeConstant: 0 })));
    return connect.call(this, to);
  };
  window.decibelsAt = (hertz) => {
    const bins = new Float32Array(1024).fill(-200);
    analyser?.getFloatFrequencyData(bins);
    return bins[Math.round((hertz * 2048) / (analyser?.context.sampleRate ?? 48_000))];
  };
}

test('a built site in a subfolder plays a tune after the first key, and lowers it under a jingle', async () => {
  const tone = (notes) => `#instrument a wave=sine sustain=1\n#voice a ${notes}`;
  const folder = tempFolder({
    'game.json':
      '{ "start": "map.tmx", "screen": [192, 108], "sounds": { "found": { "file": "found.mml" } } }',
    'map.tmx': yardMap(
      [scriptedPoint(2, 'event', 56, 56, 'on talk\nsound found\nend')],
      [properties({ music: 'tune.mml' })],
    ),
    'tiles.png': TILES,
    'tune.mml': tone('a1'),
    'found.mml': tone('o6 [a1]30'),
  });
  expect(halfstep(['build', '.', '--out', 'site'], folder).status).toBe(0);
  const { url, missing } = await hostInFrame(filesUnder(join(folder, 'site')));
  const { page, errors } = await open(url, {
    before: `(${String(takeOverFrames)})(); (${String(installAnalyser)})()`,
  });
  const game = page.frames()[1];
  await expect
    .poll(() => game.evaluate(() => 'ready' in document.body.dataset), { timeout: 30_000 })
    .toBe(true);
  const heardAfter = async (key) => {
    await page.keyboard.press(key);
    return game.evaluate(() => {
      window.showFrames(2, 15);
      return [440, 1760]
        .map(window.decibelsAt)
        .map((level) => (level > -45 ? 'loud' : level > -70 ? 'low' : 'silent'));
    });
  };
  await expect.poll(() => heardAfter('x'), { timeout: 20_000 }).toEqual(['loud', 'silent']);
  await heardAfter('Enter');
  await heardAfter('Enter');
  await expect.poll(() => heardAfter('x'), { timeout: 20_000 }).toEqual(['low', 'loud']);
  expect([errors, missing]).toEqual([[], []]);
});
