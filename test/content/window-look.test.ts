// The skin, colours and font that game.json gives the windows, and the recipe that uses them.

import { expect, test } from 'vitest';
import { fontFamilyOf } from '../../src/content/window-look.ts';
import { load, png } from '../support/maps.ts';
import { linesOfScript, startRecipeGame } from '../support/recipes.ts';
import { yardMap } from '../support/scripts.ts';

const loadWith = (window) =>
  load({
    'game.json': `{\n"start": "map.tmx",\n"window": ${JSON.stringify(window)}\n}`,
    'map.tmx': yardMap([]),
    'skin.png': png(24, 18),
    'font.woff2': 'wOF2 and the rest',
    'notes.ttf': 'This is not a font.',
  });

test("a skin's border is a third of its shorter side", async () => {
  const { content } = await loadWith({ skin: { image: 'skin.png' } });
  expect(content.windowLook.skin).toMatchObject({ border: 6, repeats: false, image: { width: 24 } });
});

test.each([
  [{}, ''],
  [{ fontFamily: 'serif' }, 'serif, '],
  [{ fontFamily: 'ヒラギノ明朝 ProN' }, '"ヒラギノ明朝 ProN", '],
  [{ font: 'font.woff2', fontFamily: 'inherit' }, 'HalfstepGameFont-DIGEST, "inherit", '],
])('the fonts of %j', async (window, expected) => {
  expect(fontFamilyOf((await loadWith(window)).content).replace(/(?<=Font-)\w+/, 'DIGEST')).toBe(
    `${expected}DotGothic16, system-ui, sans-serif`,
  );
});

test.each([
  [{ skin: { image: 'gone.png' } }, 'Cannot find the window\'s skin: there is no file "gone.png".'],
  [{ skin: { image: 'notes.ttf' } }, "Cannot use the window's skin"],
  [{ skin: { image: 'skin.png', border: 9 } }, 'is 24×18 px, so a "border" of 9 leaves it no middle.'],
  [{ colours: { text: '#fff; display: none' } }, 'must be a colour such as "#ff8800".'],
  [{ font: 'Georgia' }, 'use "fontFamily".'],
  [{ font: 'gone.ttf' }, "Cannot find the window's font"],
  [{ font: 'notes.ttf' }, '"notes.ttf" is not a font.'],
  [{ fontFamily: 'a"; color: red' }, 'must be the name of one font'],
  [{ fontFamily: 'a\\' }, 'must be the name of one font'],
])('%j is an error', async (window, expected) => {
  const { content, messages } = await loadWith(window);
  expect(messages).toEqual([expect.stringContaining(expected)]);
  expect(messages[0]).toContain('game.json:3: ');
  expect(content).toBeUndefined();
});

test.each([
  ['en', 'Mind the slime. It bites!'],
  ['ja', 'スライムに注意。かみつくぞ！'],
])('recipe 34 takes three lines, and one press dismisses its message in %s', async (language, expected) => {
  const session = (await startRecipeGame('34-coloured-text', language)).press();
  expect(session.texts()).toEqual([expected]);
  expect(session.press().game.state.story.message).toBeUndefined();
  expect(linesOfScript('34-coloured-text')).toBeLessThanOrEqual(3);
});
