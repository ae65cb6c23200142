// Tests a game's own panels in the page: what they update, where they go, and how the recipes are played.

import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  nextTicks,
  open,
  pixel,
  renderFrames,
  reportOf,
  takeOverFrames,
  decodePng,
} from '../support/browser.ts';
import { tempFolder } from '../support/command.ts';
import { plugGamepad } from '../support/gamepad.ts';
import { TILES } from '../support/maps.ts';
import { recipeFolder } from '../support/recipes.ts';
import { scriptedPoint, yardMap } from '../support/scripts.ts';
import { serveInProcess } from '../support/serve.ts';
import { touchScreen } from '../support/touch.ts';
import { layoutProblems } from './layout-problems.ts';

const TOUCH = { hasTouch: true, isMobile: true };
const SIZES = { desktop: [1152, 648], wide: [780, 280], upright: [375, 553] };
const SCREENSHOTS = process.env['HALFSTEP_SCREENS'];

const eventually = (read) => expect.poll(read, { timeout: 30_000 });

const SCRIPT = `global level = 1
global name = "<b>{colour orange}Ann{/colour}</b>"
panel status at top_left
  if level == 3
    label "Strong!", colour: yellow
  end
  label "Lv {level}"
  gauge player.hp, player.max_hp
end
panel who at top_left, shade: false
  label name
end
panel bag at top_right, frame: true
  row
    icon potion, count: 12
    icon key, dim: true
  end
end
panel help at bottom
  label "Use", button: item
end
panel map at bottom_left
  minimap 32, 20
end
panel purse at bottom_right
  gauge 3, 4, yellow, width: 24
end
panel tall at left when held(item)
  for n from 1 to 40
    label "{n}"
  end
end
on parallel
  if pressed(jump)
    level += 1
  end
end`;

const MIRA = `on talk
choose "Shall I put out the light for a moment?", "Mira"
option "Yes"
fade_out 1
wait 30
fade_in 1
option "No"
end
end`;

async function openGame(folder, { query = '', ...options } = {}) {
  const { url } = await serveInProcess(folder);
  const { page, errors } = await open(url + query, {
    before: takeOverFrames,
    viewport: { width: 480, height: 270 },
    ...options,
  });
  const ticks = (count) => nextTicks(page, count);
  const key = (name) => page.keyboard.press(name).then(() => ticks(3));
  await ticks(2);
  await key('Enter');
  await eventually(() => ticks(2).then(() => page.locator('.hud-panel:visible').count())).toBeGreaterThan(0);
  return { page, errors, ticks, key };
}

function openCrowdedGame(settings = {}, options = {}) {
  const folder = tempFolder({
    'game.json': JSON.stringify({ id: 'panels', start: 'map.tmx', hud: [{ item: 'coin' }], ...settings }),
    'game.event': SCRIPT,
    'map.tmx': yardMap([scriptedPoint(2, 'event', 56, 56, MIRA)]),
    'tiles.png': TILES,
  });
  return openGame(folder, options);
}

/** Runs in the page. Returns what each panel in view covers, or sticks out of. */
function coveredByPanels() {
  const isShown = (node) => node.checkVisibility({ visibilityProperty: true });
  const panels = [...document.querySelectorAll('.hud-panel')].filter(isShown);
  const others = '.hud-panel, #status > *, #controls, #touch :is(.stick, .key), #dialogue > *';
  return panels.flatMap((panel) => {
    const a = panel.getBoundingClientRect();
    const covered = [...document.querySelectorAll(others)].filter((other) => {
      const b = other.getBoundingClientRect();
      return (
        other !== panel &&
        isShown(other) &&
        a.left < b.right &&
        b.left < a.right &&
        a.top < b.bottom &&
        b.top < a.bottom
      );
    });
    const isInView = a.left >= 0 && a.top >= 0 && a.right <= innerWidth && a.bottom <= innerHeight;
    return [...covered.map((other) => other.id || other.className), ...(isInView ? [] : ['the edge'])].map(
      (what) => `${panel.dataset.panel} covers ${what}`,
    );
  });
}

const boxOf = (page, panel) => page.locator(`[data-panel=${panel}]`).boundingBox();

/** Resizes the window, and checks the layout once the page has settled. */
async function checkAt({ page, ticks }, size, name) {
  const [width, height] = SIZES[size];
  await page.setViewportSize({ width, height });
  await eventually(() =>
    ticks(1).then(() => page.evaluate(() => [innerWidth, document.fonts.status])),
  ).toEqual([width, 'loaded']);
  await ticks(1);
  if (SCREENSHOTS)
    await page.screenshot({ path: join(SCREENSHOTS, `panels-${name}-${size}.png`), animations: 'disabled' });
  await eventually(() => page.evaluate(coveredByPanels)).toEqual([]);
}

test('a panel does no work while its values stay the same, and otherwise changes only what differs', async () => {
  const { page, errors, ticks, key } = await openCrowdedGame();
  await checkAt({ page, ticks }, 'desktop', 'crowded');
  expect(await page.innerText('[data-panel=who]')).toBe('<b>Ann</b>');
  expect(await page.getByRole('meter', { name: 'Gauge' }).first().getAttribute('aria-valuenow')).toBe('6');
  expect(await page.getByRole('img', { name: 'Potion' }).count()).toBe(1);
  await page.setViewportSize({ width: 480, height: 270 });
  await eventually(() =>
    ticks(1).then(() => page.evaluate(() => document.querySelector('canvas').width)),
  ).toBeLessThan(481);
  // The first press of a key may teach the page that key's label, which builds everything again.
  await key('x');
  await page.evaluate(() => {
    window.changes = [];
    const describe = ({ type, target, addedNodes }) =>
      type === 'childList'
        ? `${target.className} gets ${addedNodes[0]?.textContent}`
        : `${target.className} moves`;
    new MutationObserver((records) => window.changes.push(...records.map(describe))).observe(
      document.querySelector('#panels'),
      { subtree: true, childList: true, attributes: true, characterData: true },
    );
    document.querySelector('.hud-minimap').getContext('2d').putImageData = () =>
      window.changes.push('a minimap is drawn');
  });
  const changes = () => page.evaluate(() => window.changes.splice(0));
  await ticks(120);
  expect(await changes()).toEqual([]);
  await key('x');
  expect((await changes()).filter((change) => change !== 'hud-panel moves')).toEqual([
    'hud-text gets Lv 3',
    'hud-body shaded gets Strong!',
  ]);
  expect(errors).toEqual([]);
});

test('panels cover nothing on a phone, make way for a message, and hide with the HUD', async () => {
  const game = await openCrowdedGame({}, TOUCH);
  const { page, ticks } = game;
  const touch = await touchScreen(page);
  await touch.tap('#room');
  for (const size of ['wide', 'upright']) {
    await checkAt(game, size, 'crowded');
    expect(await page.locator('.hud-panel:visible').count()).toBe(6);
    await touch.down('item');
    await checkAt(game, size, 'tall');
    expect(await page.locator('.hud-panel.cut:visible').count()).toBe(1);
    await touch.up('item');
  }
  const before = await boxOf(page, 'help');
  await touch.press('attack');
  await ticks(60);
  for (const size of ['wide', 'upright']) await checkAt(game, size, 'message');
  await touch.tap('#dialogue li >> nth=0');
  await ticks(5);
  expect(await page.locator('.hud-panel:visible').count()).toBe(0);
  await ticks(40);
  await eventually(() => boxOf(page, 'help')).toEqual(before);
  expect(game.errors).toEqual([]);
});

test.each([true, false])(
  'with "hearts": %s, panels stack from below the hearts or from the corner',
  async (hearts) => {
    const { page } = await openCrowdedGame({ hearts }, { viewport: { width: 768, height: 432 } });
    const picture = await renderFrames(page, 2);
    const isRed = ([red, green]) => red > 180 && green < 100;
    expect(isRed(pixel(picture, 20, 20))).toBe(hearts);
    const [first, second] = [await boxOf(page, 'status'), await boxOf(page, 'who')];
    // The hearts' backdrop ends 17 pixels down, a pixel is 2 px here, and panels keep 4 px from everything.
    expect(first).toMatchObject({ x: 4, y: hearts ? 38 : 4 });
    expect(second).toMatchObject({ x: 4, y: Math.round(first.y + first.height + 4) });
  },
);

test.each(['29-gauges', '30-skill-bar', '31-minimap'])('%s fits a phone, in Japanese', async (name) => {
  const game = await openGame(recipeFolder(name), { ...TOUCH, query: '?lang=ja' });
  await (await touchScreen(game.page)).tap('#screen > canvas');
  for (const size of ['wide', 'upright']) {
    await checkAt(game, size, name);
    expect(await game.page.evaluate(layoutProblems, { shows: ['.hud-panel'] })).toEqual([]);
  }
  expect(game.errors).toEqual([]);
});

test('the skill bar is worked by keys, gamepad and touch, and shows the button of the device in use', async () => {
  const { page, key } = await openGame(recipeFolder('30-skill-bar'), {
    ...TOUCH,
    viewport: { width: 780, height: 280 },
  });
  const isCoolingDown = (n) =>
    page
      .locator('.hud-face')
      .nth(n)
      .evaluate((face) => face.style.getPropertyValue('--cooldown') > 0);
  const caps = () =>
    page.locator('.hud-icon kbd:visible').evaluateAll((all) => all.map((cap) => cap.classList[0]));
  await key('1');
  expect(await page.locator('.hud-icon kbd:visible').allInnerTexts()).toEqual(['1', '2', '3']);
  expect([await isCoolingDown(0), await isCoolingDown(1)]).toEqual([true, false]);
  await (await plugGamepad(page)).press('y');
  expect(await caps()).toEqual(['gamepad', 'gamepad', 'gamepad']);
  expect([await isCoolingDown(1), await isCoolingDown(2)]).toEqual([true, false]);
  const touch = await touchScreen(page);
  await touch.tap('#screen > canvas');
  await touch.press('#touch [data-button=blast]');
  expect(await caps()).toEqual(['touch', 'touch', 'touch']);
  expect(await isCoolingDown(2)).toBe(true);
});

test('the minimap draws walls, floor, exits and the hero, and only where the hero has been', async () => {
  const { page, ticks } = await openGame(recipeFolder('31-minimap'));
  const minimap = async () =>
    decodePng(await page.locator('.hud-minimap').evaluate((canvas) => canvas.toDataURL()));
  const first = await minimap();
  // The hero starts near the top-left corner, where a tile's pixel is twice its column and row.
  expect(pixel(first, 1, 8)).toEqual([216, 182, 119]);
  expect(pixel(first, 4, 4)).toEqual([74, 79, 110]);
  expect(pixel(first, 10, 8)).toEqual([255, 249, 234]);
  expect(pixel(first, 52, 8)).toEqual([0, 0, 0]);
  await page.keyboard.down('ArrowRight');
  while ((await reportOf(page)).player.x < 21 * 16) await ticks(14);
  await page.keyboard.up('ArrowRight');
  const later = await minimap();
  const row = Array.from({ length: later.width }, (_, x) => pixel(later, x, 0).join());
  expect(row.filter((colour) => colour === '111,224,126')).toHaveLength(4);
});
