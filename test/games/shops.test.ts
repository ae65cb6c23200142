// Nobody pays for what they do not get, or did not choose.

import { expect, test } from 'vitest';
import { createMashGuard } from '../../src/browser/input/mash-guard.ts';
import { startGame } from '../../src/game/enter.ts';
import { parseInputText } from '../../src/game/input-text.ts';
import { report } from '../../src/game/report.ts';
import { tick } from '../../src/game/tick.ts';
import { openGame } from '../../src/testing/index.ts';
import { sceneData } from '../../src/testing/scene-data.ts';
import { ROOT } from '../support/command.ts';

const atCounter = async (items) =>
  (await openGame(ROOT, { map: 'maps/shop.tmx', items: { coin: 50, ...items } })).play('wait*30 up*90');
const BUY_BOMBS = 'confirm wait confirm wait down confirm wait down confirm wait';

test.each([
  [6, { coin: 40, bomb: 9 }],
  [7, { coin: 50, bomb: 7 }],
  [8, { coin: 50, bomb: 8 }],
])("holding %i bombs, Mothlight's shop sells three or none", async (bomb, after) => {
  expect((await atCounter({ bomb })).play(BUY_BOMBS).items).toEqual(after);
});

test("pressing confirm again and again in Mothlight's shop buys nothing", async () => {
  const shop = (await atCounter({})).play('confirm wait*5 '.repeat(9));
  expect([shop.items, shop.message.speaker]).toEqual([{ coin: 50 }, 'Dabb']);
});

test.each([
  ['three quick presses buy nothing', 'attack wait*10 attack wait*10 attack wait*10', { coin: 50 }],
  ['a long run of quick presses buys nothing', 'attack wait*14 '.repeat(12), { coin: 50 }],
  [
    'a press after reading buys one, however it bounces',
    'attack wait*40 attack wait*3 attack',
    { coin: 40, potion: 1 },
  ],
  [
    'a quick press after moving the highlight buys',
    'attack wait*3 down wait attack wait',
    { coin: 40, key: 1 },
  ],
])("with the page's attack key at the library's shop, %s", (_, input, items) => {
  const events = { S: { class: 'shop', properties: { goods_2: 'key' } } };
  const game = startGame(sceneData('>S', { scripts: 'on start\ngive coin, 50\nend', events }), 1);
  const guard = createMashGuard();
  for (const { buttons, ticks } of parseInputText(`wait ${input}`))
    for (let n = 0; n < ticks; n++) guard.afterTick(tick(game, guard.addSecondMeanings(buttons, game)), game);
  expect(report(game, []).items).toEqual(items);
});
