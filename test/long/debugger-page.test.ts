// Tests the debugger in a browser: getting to a past tick by each device, and what it shows there.
import { expect, test } from 'vitest';
import { point } from '../support/maps.ts';
import { scriptedPoint, yardMap } from '../support/scripts.ts';
import { openSmallGame } from '../support/small-game.ts';

const DESKTOP = { viewport: { width: 1152, height: 648 } };
const GUNNER = 'on parallel\nshoot orb, 0, count: 12, friendly: true\nend';

/** Opens the debugger two and a half seconds after a swing, and returns the tick on which the swing hit. */
async function afterSwing(options, script = '') {
  const objects = [
    point(2, 'enemy', 56, 56, { hp: 9, damage: 0 }),
    scriptedPoint(3, 'event', 200, 24, script),
  ];
  const game = await openSmallGame({ files: { 'yard.tmx': yardMap(objects) }, ...options });
  await game.keys('Enter');
  await game.ticks(40);
  await game.keys('z');
  await game.ticks(6);
  const hitTick = (await game.now()).log.find(({ type }) => type === 'hit').tick;
  await game.ticks(150);
  await game.keys('F2');
  await game.page.waitForSelector('#debugger');
  await game.keys('/');
  const tick = async () => (await game.now()).tick;
  const slideTo = async (end) => {
    await game.page.locator('#timeline input').fill(await game.page.getAttribute('#timeline input', end));
    await game.ticks(1);
  };
  return { ...game, hitTick, tick, slideTo };
}

test('the panel and the overlay are the same after the slider has gone back and forward', async () => {
  const { page, errors, now, keys, slideTo, tick } = await afterSwing(DESKTOP);
  const shown = async () => [
    await now(),
    await page.innerHTML('#debugger'),
    await page.locator('#overlay').evaluate((canvas) => canvas.toDataURL()),
  ];
  const before = await shown();
  await slideTo('min');
  expect([await tick(), await page.innerText('#log')]).toEqual([0, 'Log']);
  await slideTo('max');
  expect(await shown()).toEqual(before);
  await keys('Home', 'End');
  expect([await shown(), errors]).toEqual([before, []]);
});

test('a mouse or the keys reach a past swing in one go, also under heavy fire', async () => {
  const { page, errors, keys, click, hitTick, tick } = await afterSwing(DESKTOP, GUNNER);
  const ways = {
    mark: () => click('#marks .swing'),
    line: () => click('#log .swing'),
    key: () => keys('['),
    focus: () => page.focus('#log .swing').then(() => keys('Enter')),
  };
  for (const [name, go] of Object.entries(ways)) {
    await go();
    expect([name, await tick()]).toEqual([name, hitTick]);
    expect(await page.innerText('#details')).toMatch(/^Melee\s+#0 "hero"/);
    await keys(']');
    expect(await tick()).toBeGreaterThan(hitTick + 150);
  }
  expect(errors).toEqual([]);
});

test.each([
  [390, 844],
  [802, 293],
])('a finger reaches it at %i×%i, and closes the debugger', async (width, height) => {
  const phone = { viewport: { width, height }, hasTouch: true, isMobile: true };
  const { page, ticks, hitTick, tick } = await afterSwing(phone);
  const tap = async (selector) => {
    await page.locator(selector).evaluate((target) => target.scrollIntoView({ block: 'nearest' }));
    const box = await page.locator(selector).boundingBox();
    await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  };
  for (const target of ['#marks .swing', '#log .swing', '[title^="Back to the previous mark"]']) {
    await tap(target);
    await expect.poll(tick, { timeout: 20_000 }).toBe(hitTick);
    await tap('[title^="On to the next mark"]');
    await expect.poll(tick, { timeout: 20_000 }).toBeGreaterThan(hitTick);
    await ticks(1);
  }
  await tap('[title^="Close the debugger"]');
  await page.locator('#debugger').waitFor({ state: 'hidden' });
});

test('after two minutes at Game over, a second back is the fight', async () => {
  const small = { viewport: { width: 384, height: 216 } };
  const { page, now, keys, ticks } = await afterSwing(small, 'on start\nwait 260\ndamage player, 99\nend');
  await keys('/', 'F2');
  await ticks(7200);
  await keys('F2', '/');
  expect((await now()).state).toBe('gameover');
  expect(Number(await page.getAttribute('#timeline input', 'max'))).toBeLessThan(400);
  await keys('Shift+Comma');
  expect((await now()).state).toBe('playing');
});

/** Notes the box of each label that is drawn, in CSS pixels of its canvas. */
function recordLabels() {
  const fillText = Reflect.get(CanvasRenderingContext2D.prototype, 'fillText');
  window.labels = [];
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
    const { a: scale } = this.getTransform();
    const [width, height] = [this.measureText(text).width, parseFloat(/[\d.]+px/.exec(this.font)[0])];
    const [left, top] = [x - width / 2, y - height / 2];
    const box = [left, top, left + width, top + height].map((side) => side * scale);
    window.labels.push({ canvas: this.canvas.id || 'close-up', text, box });
    fillText.call(this, text, x, y);
  };
}

test.each([
  [800, 500, 'close-up'],
  [480, 320, 'close-up'],
  [1280, 720, 'overlay'],
])("at %i×%i the scan's labels are whole and apart, in the %s", async (width, height, where) => {
  const { page, keys, ticks } = await afterSwing({ viewport: { width, height } });
  await keys('[');
  await page.evaluate(recordLabels);
  await ticks(1);
  const labels = await page.evaluate(() => window.labels);
  const overlaps = (a, b) =>
    a !== b &&
    a.canvas === b.canvas &&
    [0, 1].every((n) => a.box[n] < b.box[n + 2] && b.box[n] < a.box[n + 2]);
  expect(labels.filter((a) => labels.some((b) => overlaps(a, b)))).toEqual([]);
  expect(Math.min(...labels.map(({ box }) => box[3] - box[1]))).toBeGreaterThan(11.9);
  expect(labels.filter(({ canvas }) => canvas === where).map(({ text }) => text)).toContain('#2');
  expect(await page.isVisible('#close-up')).toBe(where === 'close-up');
});
