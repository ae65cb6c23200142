// Plays the five small maps in maps/examples, and the bullet storm.

import { join } from 'node:path';
import { expect, test } from 'vitest';
import { diskFiles, mapsIn } from '../../src/cli/disk.ts';
import { locateWithStartOptions } from '../../src/cli/locate.ts';
import { loadGame } from '../../src/content/load-game.ts';
import { bitOf } from '../../src/game/buttons.ts';
import { startGame } from '../../src/game/enter.ts';
import { parseInputText } from '../../src/game/input-text.ts';
import { playSteps, report } from '../../src/game/report.ts';
import { tick } from '../../src/game/tick.ts';
import { ROOT } from '../support/command.ts';

async function run(map, input) {
  const game = startGame((await loadGame(diskFiles(join(ROOT, 'maps/examples')), { map })).content.data, 1);
  const log = [];
  playSteps(game, parseInputText(input), log);
  return report(game, log);
}

const entriesOfType = ({ log }, type) => log.filter((entry) => entry.type === type);

test('the melee example: of two slimes at one step, the lower ID is hit', async () => {
  const result = await run('melee.tmx', 'right*20 attack wait*20');
  expect(entriesOfType(result, 'hit').map(({ target }) => target)).toEqual([2]);
});

test('the vision example: the road is watched', async () => {
  expect(entriesOfType(await run('vision.tmx', 'right*60'), 'seen')).toMatchObject([{ event: 4 }]);
});

test('the bullets example: one bolt pierces three slimes', async () => {
  expect((await run('bullets.tmx', 'item wait*60')).kills).toBe(3);
});

test('the survival example: standing still gains levels, and loses', async () => {
  const result = await run('survival.tmx', 'wait*59 confirm '.repeat(180));
  expect([
    entriesOfType(result, 'level').length > 1,
    entriesOfType(result, 'gameover').length > 0,
    entriesOfType(result, 'clear'),
  ]).toEqual([true, true, []]);
});

test('the side-view example can be crossed without a fall', async () => {
  const [leap, hop] = ['right+jump*38 right ', 'jump*12 right+jump*20 wait*8 '];
  const result = await run(
    'side.tmx',
    `${leap.repeat(8)}${hop.repeat(3)}${leap}${hop.repeat(2)}right*20 ${leap.repeat(4)}`,
  );
  expect([result.player.x > 930, entriesOfType(result, 'fell')]).toEqual([true, []]);
});

test('the storm keeps 20,000 bullets flying, or up to 160,000 after swings, and harms nobody', async () => {
  const { content, diagnostics } = await loadGame(diskFiles(join(ROOT, 'docs/storm')));
  const game = startGame(content.data, 1);
  /** Plays some ticks and returns the number of bullets, in thousands. */
  const bulletsAfter = (button, presses, ticks = 500) => {
    for (let n = 0; n < ticks; n++) tick(game, n < 30 * presses && n % 30 === 0 ? bitOf(button) : 0);
    return Math.round(game.state.battle.bullets.count / 1000);
  };
  expect([bulletsAfter('attack', 0), bulletsAfter('attack', 4), bulletsAfter('jump', 4, 900)]).toEqual([
    20, 160, 10,
  ]);
  expect([diagnostics, game.state.battle.hero.hp]).toEqual([[], 6]);
});

test('the examples are a game of their own, and no part of Mothlight', async () => {
  const { content, diagnostics } = await loadGame(diskFiles(join(ROOT, 'maps/examples')));
  expect([content.catalogue.settings.title, diagnostics]).toEqual(['Halfstep examples', []]);
  expect((await mapsIn(ROOT)).filter((path) => /examples|village/.test(path))).toEqual(['maps/village.tmx']);
});

test.each([
  ['melee', 'up', 'Melee'],
  ['vision', 'up', 'Vision'],
  ['bullets', 'up', 'Bullets'],
  ['survival', 'up', 'Survival'],
  ['side', 'left', 'Side view'],
])(
  "the %s example has a sign by the start, and is its own game from the repository's root",
  async (name, way, title) => {
    const { root, map, startOptions } = locateWithStartOptions(ROOT, { map: `maps/examples/${name}.tmx` });
    const { content } = await loadGame(diskFiles(root), { map, startOptions });
    expect([content.catalogue.settings.title, content.maps.get(map).title.text]).toEqual([
      'Halfstep examples',
      title,
    ]);
    expect((await run(map, `${way}*12 confirm wait`)).message.text).toMatch(new RegExp(`^${title}: `));
  },
);
