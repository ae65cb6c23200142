// A small game that has a little of everything that the interface shows.

import { nextTicks, open, reportOf, takeOverFrames } from './browser.ts';
import { tempFolder } from './command.ts';
import { object, png, point, properties, TILES } from './maps.ts';
import { scriptedPoint, yardMap } from './scripts.ts';
import { serveInProcess } from './serve.ts';

const LONG_TEXT = 'It goes on and on. '.repeat(120);

const MIRA_SCRIPT = `on talk
say "${LONG_TEXT}", "Mira", face
choose "Well?", "Mira", face
option "Nothing"
option "Gifts"
give coin, 12
give potion, 2
give bomb
gold = 7
goal = "Find the cave"
option "Hurt me"
damage player, 99
option "End it"
end_game
end
end`;

const SETTINGS = {
  id: 'small',
  title: 'Small',
  start: 'yard.tmx',
  translations: { ja: 'ja.json' },
  titleScreen: { picture: 'cover', subtitle: 'A test' },
  modes: { arena: { label: 'Arena', map: 'arena.tmx', at: 'gate', globals: { gold: 3 } } },
  hud: [{ item: 'coin' }, { item: 'key', hideZero: true }, { global: 'gold', label: 'Gold' }],
  goal: 'goal',
  items: { bomb: { label: 'Bomb', text: 'It goes off.' } },
  sprites: {
    face: { image: 'face.png' },
    cover: { image: 'cover.png', frame: [384, 216], clips: { idle: { frames: [0, 1], ticks: 30 } } },
  },
};

const exit = (id, x, y, map) => object({ id, type: 'exit', x, y, width: 16, height: 16 }, { map });

/**
 * The game's files. Mira is in front of the hero, and the exit toward the cave is two tiles below. Defeating
 * the enemy in the arena earns a level-up.
 */
export const SMALL_GAME = {
  'game.json': JSON.stringify(SETTINGS),
  'game.event': 'global gold = 0\nglobal goal = ""\non use bomb\nlog "bang"\nend',
  'ja.json': JSON.stringify({ Small: '小', Arena: '闘技場', Yard: '庭', 'Find the cave': '洞窟を探す' }),
  'yard.tmx': yardMap(
    [scriptedPoint(2, 'event', 56, 56, MIRA_SCRIPT), exit(3, 32, 80, 'shed.tmx')],
    [properties({ title: 'Yard' })],
  ),
  'shed.tmx': yardMap([exit(3, 64, 48, 'cave.tmx')], [properties({ title: 'Yard' })]),
  'cave.tmx': yardMap([point(2, 'enemy', 168, 24)], [properties({ title: 'Cave' })]),
  'arena.tmx': yardMap(
    [
      point(2, '', 104, 56, {}, 'gate'),
      point(3, 'enemy', 120, 56, { hp: 1, experience: 3, damage: 0 }),
      scriptedPoint(4, 'event', 8, 8, 'on signal survived\nsave\nwait 2\nend_game\nend'),
    ],
    [properties({ timeLimit: 10 })],
  ),
  'tiles.png': TILES,
  'face.png': png(48, 48),
  'cover.png': png(768, 216, (x) => (x < 384 ? [0, 0, 200] : [200, 0, 0])),
};

/** Opens the game on its title screen, with its own storage and with frames that only the test triggers. */
export async function openSmallGame({ files = {}, query = '', ...options } = {}) {
  const folder = tempFolder({ ...SMALL_GAME, ...files });
  const { url } = await serveInProcess(folder);
  const { page, errors } = await open(url + query, {
    before: takeOverFrames,
    viewport: { width: 480, height: 270 },
    ...options,
  });
  const ticks = (count) => nextTicks(page, count);
  await ticks(2);
  return {
    page,
    errors,
    folder,
    ticks,
    now: () => reportOf(page),
    /** Returns the selected entry of the frontmost menu or dialog. */
    marked: () =>
      page.evaluate(
        () =>
          (document.querySelector('dialog[open] :focus') ?? document.querySelector('[aria-selected=true]'))
            ?.dataset.entry,
      ),
    keys: async (...keys) => {
      for (const key of keys) await page.keyboard.press(key).then(() => ticks(3));
    },
    click: async (selector) => {
      const { x, y, width, height } = await page.locator(selector).evaluate((target) => {
        target.scrollIntoView({ block: 'nearest' });
        return target.getBoundingClientRect().toJSON();
      });
      await page.mouse.click(x + width / 2, y + height / 2);
      await ticks(3);
    },
    reload: async () => {
      await page.goto(url);
      await page.waitForSelector('body[data-ready]');
      await ticks(2);
    },
  };
}
