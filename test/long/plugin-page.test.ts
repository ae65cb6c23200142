// Plugins in the page and through the command.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { trustedFiles } from '../../src/cli/plugins/trusted-files.ts';
import { loadGame } from '../../src/content/load-game.ts';
import {
  nextTicks,
  open,
  pixel,
  renderFrames,
  reportOf,
  takeOverFrames,
  waitForReport,
} from '../support/browser.ts';
import { filesUnder, halfstep, play, ROOT, saveByRename, tempFolder } from '../support/command.ts';
import { FIREFOX, hashesInNode, playInChromium, playInFirefox } from '../support/engines.ts';
import { png } from '../support/maps.ts';
import { pluginFiles, pluginWith } from '../support/plugin-game.ts';
import { hostSite } from '../support/site-host.ts';

const WEATHER = join(ROOT, 'examples/weather');
const STORM = 'confirm wait*30 down wait down wait confirm wait*400';

describe.each([
  ['Chromium', playInChromium, 'Chrome'],
  ...(FIREFOX ? [['Firefox', playInFirefox, 'Firefox']] : []),
])('%s', (_, playIn, agent) => {
  test("gives Node's hash on every tick of a storm, and the same error for a call that fails", async () => {
    const failing = pluginWith(
      "commands: { act: { help: '', run(_, game) {",
      "throw new Error('No dice.');",
      '} } },',
    );
    for (const root of [WEATHER, tempFolder(pluginFiles(failing, 'on start\nact\nend'))]) {
      const file = join(tempFolder(), 'replay.json');
      const { log } = JSON.parse(
        halfstep(['run', root, '--input', STORM, '--record', file, '--check-plugins', '--json']).stdout,
      );
      const errors = log.filter(({ type }) => type === 'error').map(({ message }) => message);
      expect(errors).toEqual(root === WEATHER ? [] : ['"act" failed at plugins/dice.ts:5: No dice.']);
      const replay = readFileSync(file, 'utf8');
      const all = hashesInNode((await loadGame(trustedFiles(root))).content, replay);
      expect(await playIn(root, replay)).toEqual({
        all,
        agent: expect.stringContaining(agent),
        ...(errors.length > 0 && { errors }),
      });
    }
  }, 120_000);
});

/** Counts in steps of `step`, and has a page part if one is named. */
const counter = (step, page) =>
  pluginWith(
    'state: { count: 0, step: 0 },',
    `commands: { count: { help: '', run: (_, { state }) => { state.count += 1; state.step = ${step}; } } },`,
    page ? `page: () => import('./${page}'),` : '',
  );
const COUNTING = 'on parallel\ncount\nend';
/** Its `draw` is on line 5. */
const square = (colour, draw = '') => `import { Graphics } from 'pixi.js';
export default () => ({
  screen: new Graphics().rect(0, 0, 400, 400).fill('${colour}'),
  draw() {
    ${draw}
  },
});`;
const centreOf = (picture) => pixel(picture, picture.width >> 1, picture.height >> 1);

test('saving a plugin, its import or its page part shows at once, and keeps its state', async () => {
  const folder = tempFolder(
    pluginFiles(`import { step } from './step.ts';\n${counter('step')}`, COUNTING, {
      'plugins/step.ts': 'export const step = 1;',
    }),
  );
  const server = await play(join(folder, 'map.tmx'));
  const { page, errors } = await open(server.url, {
    before: takeOverFrames,
    viewport: { width: 384, height: 216 },
  });
  const save = (name, text) => saveByRename(join(folder, 'plugins', name), text);
  const poll = (read) =>
    expect.poll(async () => read(await renderFrames(page, 30), await reportOf(page)), { timeout: 30_000 });
  await nextTicks(page, 5000);

  save('step.ts', 'export const step = 2;');
  await poll((_, { plugins }) => plugins.dice.step).toBe(2);
  expect((await reportOf(page)).plugins.dice.count).toBeGreaterThan(4900);

  save('dice.ts', counter('3 3'));
  await poll(() => page.locator('body').innerText()).toContain(
    'plugins/dice.ts:5: The plugin does not compile',
  );
  expect(server.output()).toContain('plugins/dice.ts:5: The plugin does not compile');

  // The page part is named before it exists.
  save('dice.ts', counter(4, 'square.ts'));
  await poll(() => page.locator('body').innerText()).toContain('Could not resolve "./square.ts"');
  save('square.ts', square('#ff0000'));
  await poll(centreOf).toEqual([255, 0, 0]);
  save('square.ts', square('#0000ff'));
  await poll(centreOf).toEqual([0, 0, 255]);

  save('square.ts', square('#0000ff', "throw new Error('No ink.');"));
  await poll(() => page.locator('body').innerText()).toContain(
    'plugins/square.ts:5: The page part of the plugin "dice" has stopped: No ink.',
  );
  expect(centreOf(await renderFrames(page))).not.toEqual([0, 0, 255]);
  await page.keyboard.press('F2');
  await poll(() => page.locator('body').innerText()).toContain('dice.step = 4');
  expect(errors).toEqual([]);
}, 180_000);

test.each([
  [
    'throws as it loads',
    '\nthrow new Error("Early.");\nexport default 1;',
    'plugins/square.ts:2: The plugin failed as it was loaded: Early.',
  ],
  [
    'exports no function',
    'export default 3;',
    'plugins/dice.ts:6: The default export of the page part must be a function.',
  ],
  [
    'returns the wrong type',
    '\nexport default () => ({ screen: 3 });',
    'plugins/square.ts:2: The page part of the plugin "dice" has stopped: Its "screen" is 3',
  ],
  [
    'has a mistyped key',
    '\nexport default () => ({ drew() {} });',
    'plugins/square.ts:2: The page part of the plugin "dice" has stopped: It returned the unknown key "drew". Did you mean "draw"?',
  ],
  [
    'fails while it waits',
    'export default async () => {\nawait 1;\nthrow new Error("Late."); };',
    'plugins/square.ts:3: The page part of the plugin "dice" has stopped: Late.',
  ],
  [
    'throws in a timer',
    'export default () => {\nsetTimeout(() => null.x);\nreturn {}; };',
    'plugins/square.ts:2: The page part of the plugin "dice" has stopped: TypeError',
  ],
  [
    'throws in a promise',
    'export default () => {\nvoid Promise.resolve().then(() => null.x);\nreturn {}; };',
    'plugins/square.ts:2: The page part of the plugin "dice" has stopped: TypeError',
  ],
  [
    'changes the state',
    'export default () => ({\ndraw({ state }) { state.count = 1; } });',
    'plugins/square.ts:2: The page part of the plugin "dice" has stopped: TypeError',
  ],
])('a page part that %s gets a message with its line', async (_, source, message) => {
  const folder = tempFolder(pluginFiles(counter(1, 'square.ts'), COUNTING, { 'plugins/square.ts': source }));
  const { page, errors } = await open((await play(join(folder, 'map.tmx'))).url);
  await expect.poll(() => page.locator('body').innerText(), { timeout: 20_000 }).toContain(message);
  expect(errors).toEqual([]);
});

test('a filter whose shader does not compile is reported and taken away', async () => {
  const source = `import { defaultFilterVert, Filter, GlProgram } from 'pixi.js';
export default () => ({
  filters: [new Filter({ glProgram: GlProgram.from({ vertex: defaultFilterVert, fragment: 'void main() { oops; }' }) })],
});`;
  const folder = tempFolder(pluginFiles(counter(1, 'square.ts'), COUNTING, { 'plugins/square.ts': source }));
  const { page } = await open((await play(join(folder, 'map.tmx'))).url, {
    before: takeOverFrames,
    viewport: { width: 384, height: 216 },
  });
  await nextTicks(page, 90);
  expect(await page.locator('body').innerText()).toContain(
    `plugins/square.ts:3: The page part of the plugin "dice" has stopped: A filter's shader does not compile.`,
  );
  expect(centreOf(await renderFrames(page))).not.toEqual([0, 0, 0]);
});

test('a filter changes the colours of the picture, and moves nothing in it', async () => {
  const inverting = `import { ColorMatrixFilter } from 'pixi.js';
export default () => {
  const filter = new ColorMatrixFilter();
  filter.negative(false);
  return { filters: [filter], draw: () => (filter.enabled = window.isInverted === true) };
};`;
  const files = {
    ...filesUnder(join(ROOT, 'starter')),
    'plugins/dice.ts': counter(1, 'invert.ts'),
    'plugins/invert.ts': inverting,
  };
  // The screen is smaller than the map, so that the map is scrolled.
  files['game.json'] = JSON.stringify({
    start: 'maps/garden.tmx',
    screen: [160, 96],
    hearts: false,
    plugins: ['plugins/dice.ts'],
  });
  const { url } = await play(join(tempFolder(files), 'maps/garden.tmx'));
  const { page, errors } = await open(url, { before: takeOverFrames, viewport: { width: 320, height: 192 } });
  await nextTicks(page, 90);
  const pictureWith = async (isInverted) => {
    await page.evaluate((value) => (window.isInverted = value), isInverted);
    return (await renderFrames(page, 2, 1e9)).data;
  };
  const [plain, inverted, again] = [
    await pictureWith(false),
    await pictureWith(true),
    await pictureWith(false),
  ];
  expect(plain.filter((value, n) => n % 4 < 3 && Math.abs(255 - value - inverted[n]) > 1).length).toBe(0);
  expect([again.equals(plain), errors]).toEqual([true, []]);
});

test('a built game plays its plugin and draws its page part, and one without gets none of their code', async () => {
  const site = join(tempFolder(), 'site');
  const part = `import { Assets, Sprite } from 'pixi.js';
import url from './red.png';
export default async () => ({ screen: new Sprite({ texture: await Assets.load(url), scale: 200 }) });`;
  const files = { 'plugins/square.ts': part, 'plugins/red.png': png(2, 2, () => [255, 0, 0]) };
  const folder = tempFolder(pluginFiles(counter(1, 'square.ts'), COUNTING, files));
  expect(halfstep(['build', folder, '--out', site]).status).toBe(0);
  const { page, errors } = await open((await hostSite(site)).url, {
    before: takeOverFrames,
    viewport: { width: 384, height: 216 },
  });
  await nextTicks(page, 2);
  await page.keyboard.press('Enter');
  await nextTicks(page, 120);
  await waitForReport(page, ({ plugins }) => plugins.dice.count > 100);
  await expect.poll(async () => centreOf(await renderFrames(page)), { timeout: 20_000 }).toEqual([255, 0, 0]);
  expect(errors).toEqual([]);
  const texts = Object.values(filesUnder(join(site, 'game'))).join();
  expect(texts).not.toContain(folder);

  expect(halfstep(['build', 'starter', '--out', site]).status).toBe(0);
  expect(
    Object.keys(filesUnder(site)).filter((name) => /plugins|fetch-plugin|page-parts/.test(name)),
  ).toEqual([]);
}, 120_000);

test('each command reports a broken plugin in a line, and what a plugin logs stays out of the report', () => {
  const broken = tempFolder(pluginFiles(`\nnull.x;\n${counter(1)}`, COUNTING));
  for (const args of [['check'], ['run'], ['build', '--out', 'site']]) {
    const { status, stdout, stderr } = halfstep(args, broken);
    expect([status, stdout + stderr]).toEqual([
      1,
      expect.stringMatching(/^plugins\/dice.ts:2: The plugin failed as it was loaded: TypeError/),
    ]);
    expect(stdout + stderr).not.toMatch(/^\s+at /m);
  }
  const late = tempFolder(pluginFiles(`\nvoid (async () => null.x)();\n${counter(1)}`, COUNTING));
  expect(halfstep(['check'], late)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(
      /^plugins\/dice.ts:2: The plugin failed outside any call: TypeError[^\n]+\n$/,
    ),
  });
  const noisy = tempFolder(
    pluginFiles(counter("(console.log('noise'), Math.floor(Math.random()))"), COUNTING),
  );
  const { stdout, stderr } = halfstep(['run', '--input', 'wait', '--json'], noisy);
  expect([JSON.parse(stdout).plugins, stderr]).toEqual([{ dice: { count: 1, step: 0 } }, 'noise\n']);
  expect(halfstep(['run', '--input', 'wait', '--check-plugins'], noisy)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(
      'game.event:2: "count" failed at plugins/dice.ts:5: It is not deterministic: Math.random',
    ),
  });
});
