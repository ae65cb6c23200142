// Tests that no sample is lost, repeated or altered when long music changes over from its first part to the whole.

import { join } from 'node:path';
import { build } from 'vite';
import { beforeAll, expect, test } from 'vitest';
import { cutFirstPart } from '../../src/cli/build/first-part.ts';
import { open } from '../support/browser.ts';
import { ROOT } from '../support/command.ts';
import { risingTone } from '../support/wav.ts';

/** Its first part is 2.83 seconds long, of which 2.58 are played. */
const TRACK = risingTone(6);
/** A slip of one sample would make an error of 0.02 or more. */
const MAX_ERROR = 1e-4;

let script;
beforeAll(async () => {
  const lib = { entry: join(ROOT, 'test/support/change-over-page.js'), formats: ['es'] };
  script = (await build({ configFile: false, logLevel: 'warn', build: { write: false, lib } }))[0].output[0]
    .code;
});

async function render(options) {
  const { page } = await open('data:text/html,<body data-ready>', { hasTouch: false });
  const bodies = { '': '<body>', whole: TRACK, 'first-part': cutFirstPart('a.wav', TRACK) };
  await page.route('**', (route) =>
    route.fulfill({ body: bodies[new URL(route.request().url()).pathname.slice(1)] }),
  );
  await page.goto('http://127.0.0.1/');
  await page.addScriptTag({ content: script });
  return page.evaluate((values) => window.renderChangeOver(values), options);
}

// Each step takes effect a tenth of a second later.
const CASES = [
  ['in time', 'play 0, change 1.2345', [[0, 0.1]]],
  [
    'after a pause',
    'play 0, pause 0.5003, play 1.0007, change 2.01',
    [
      [0, 0.1],
      [0.6, 1.1],
    ],
  ],
  [
    'during a pause',
    'play 0, pause 0.5, change-paused 1, play 2',
    [
      [0, 0.1],
      [0.6, 1.1],
      [1.1, 2],
    ],
  ],
  ['before a note is played', 'change 1', [[0, 1.1]]],
  [
    'late',
    'play 0, change 4',
    [
      [0, 0.1],
      [2.68, 4.1],
    ],
  ],
  [
    'late and after a pause',
    'play 0, pause 3, play 3.5, change 4',
    [
      [0, 0.1],
      [2.68, 4.1],
    ],
  ],
  [
    'late for a loop that ends in the first part',
    'play 0, change 4',
    [
      [0, 0.1],
      [1.85, 4.1],
    ],
    2,
  ],
];

for (const rate of [44_100, 48_000])
  test.each(CASES.map(([name, steps, silences, loopTo]) => ({ name, steps, silences, loopTo })))(
    `at ${rate} Hz, every sample is heard once if the whole track comes $name`,
    async ({ steps, silences, loopTo }) => {
      const pairs = steps
        .split(', ')
        .map((step) => step.split(' '))
        .map(([step, second]) => [Number(second), step]);
      const heard = await render({ rate, steps: pairs, loopTo });
      expect(heard.silences).toEqual(silences);
      expect(heard.maxError).toBeLessThan(MAX_ERROR);
    },
  );

test('a small file and an m4a have no first part', () => {
  expect([cutFirstPart('a.wav', risingTone(5)), cutFirstPart('a.m4a', TRACK)]).toEqual([
    undefined,
    undefined,
  ]);
});
