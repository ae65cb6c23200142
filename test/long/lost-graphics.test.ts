// Takes the WebGL context away from a game that is being played.

import { expect, test } from 'vitest';
import { plugGamepad } from '../support/gamepad.ts';
import { point } from '../support/maps.ts';
import { scriptedPoint, yardMap } from '../support/scripts.ts';
import { openSmallGame } from '../support/small-game.ts';

/** Tiles, sprites, a bullet, a light and a tint: one of each thing that the GPU holds. */
const SCENE = yardMap([
  scriptedPoint(
    2,
    'event',
    72,
    40,
    'on parallel\ntint blue, 40\ndarkness 50\nlight 40, player\nshoot orb, speed: 0.25\nwait 9999\nend',
  ),
  point(3, 'enemy', 168, 24),
]);

async function openScene() {
  const game = await openSmallGame({ files: { 'yard.tmx': SCENE } });
  const { page, keys, ticks } = game;
  await keys('Enter');
  await ticks(60);
  const change = async (method, type) => {
    await page.evaluate(
      ([name, eventType]) => {
        const canvas = document.querySelector('#screen canvas');
        window.loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context') ?? window.loser;
        window.loser[name]();
        return new Promise((resolve) => canvas.addEventListener(eventType, () => setTimeout(resolve)));
      },
      [method, type],
    );
    await ticks(2);
  };
  return {
    ...game,
    lose: () => change('loseContext', 'webglcontextlost'),
    restore: () => change('restoreContext', 'webglcontextrestored'),
    picture: () => page.evaluate(() => window.showFrames(1, 60)),
    heading: () => page.innerText('dialog[open] h1'),
  };
}

/** Returns the picture of the current tick, as it is drawn in a pause. */
async function stillPicture({ keys, picture }) {
  await keys('m');
  return picture();
}

test('the game pauses and says so, is drawn as before when the context is back, and waits for the player', async () => {
  const game = await openScene();
  const { page, errors, now, keys, ticks, lose, restore, picture, heading } = game;
  for (let round = 0; round < 2; round++) {
    const before = await stillPicture(game);
    await lose();
    expect(await page.innerText('#notice')).toBe('The picture is lost');
    const { hash } = await now();
    await keys('Escape', 'Escape', 'ArrowLeft');
    await ticks(60);
    expect(await heading()).toBe('The picture is lost');
    await restore();
    await ticks(60);
    expect([await heading(), (await now()).hash]).toEqual(['Paused', hash]);
    expect(await picture()).toBe(before);
    await keys('Enter');
    expect((await now()).hash).not.toBe(hash);
  }
  expect(errors).toEqual([]);
});

test.each([
  ['as it is restored', 'createShader'],
  ['in the first frame after that', 'createProgram'],
])('the game survives losing the context again %s', async (_, call) => {
  const game = await openScene();
  const { page, errors, keys, ticks, lose, restore, picture, heading } = game;
  const before = await stillPicture(game);
  await lose();
  await keys('Escape');
  await page.evaluate((method) => {
    const gl = document.querySelector('#screen canvas').getContext('webgl2');
    window.lostAgain = new Promise((resolve) =>
      gl.canvas.addEventListener('webglcontextlost', () => setTimeout(resolve)),
    );
    gl[method] = () => {
      delete gl[method];
      window.loser.loseContext();
      return null;
    };
  }, call);
  await restore();
  await page.evaluate(() => window.lostAgain);
  await ticks(2);
  expect(await heading()).toBe('The picture is lost');
  await restore();
  expect(await picture()).toBe(before);
  expect([await heading(), errors]).toEqual(['Paused', []]);
});

test('if the context never comes back, a new one draws the same game', async () => {
  const game = await openScene();
  const { page, errors, now, ticks, lose, picture, heading, click } = game;
  const before = await stillPicture(game);
  const { hash } = await now();
  await lose();
  await click('#saves [data-entry=close]');
  const pad = await plugGamepad(page);
  await pad.press('a');
  await expect.poll(() => ticks(1).then(heading), { timeout: 30_000 }).toBe('Paused');
  expect(await picture()).toBe(before);
  expect((await now()).hash).toBe(hash);
  await pad.press('a');
  await lose();
  expect([await heading(), errors]).toEqual(['The picture is lost', []]);
});

test('if the browser gives no new context, the game has been saved and can be saved again', async () => {
  const { page, errors, now, keys, ticks, lose, click, reload } = await openScene();
  await page.keyboard.down('ArrowUp');
  await ticks(10);
  await lose();
  const { tick, player } = await now();
  expect(await page.evaluate(() => Object.keys(localStorage).join())).toMatch(/auto/);
  await page.evaluate(() => void (HTMLCanvasElement.prototype.getContext = () => null));
  await click('#graphics [data-entry=restart]');
  expect(await page.innerText('#graphics p')).toMatch(/still do not work/);
  await click('#graphics [data-entry=saves]');
  expect([await page.isVisible('#saves'), (await now()).tick]).toEqual([true, tick]);
  await page.keyboard.up('ArrowUp');
  await reload();
  await keys('Enter');
  expect([(await now()).player.x, errors]).toEqual([player.x, []]);
  expect((await now()).player.y).toBeLessThan(56);
});
