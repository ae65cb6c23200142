// Opens a copy of Mothlight in which every screen is a few presses away.

import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { nextTicks, open, skipDrawing, takeOverFrames } from '../support/browser.ts';
import { ROOT, tempFolder } from '../support/command.ts';
import { scriptedPoint } from '../support/scripts.ts';
import { serveInProcess } from '../support/serve.ts';
import { SMALL_GAME } from '../support/small-game.ts';

const numbered = (count, line) => Array.from({ length: count }, (_, n) => line(n + 1));

/** The hero starts in front of this event. Each talk with it sets up the next scene. */
const STAGE_SCRIPT = `var scene = 0
on talk
  scene += 1
  if scene == 1
    say "They fish with these, the brutes. I took some off them. There's a cracked cliff by the falls, if you're curious.", "Dabb", dabb_face
    give ember
    give bow
    give fort_key
    give heart_vessel
    give key
    give moonherb, 2
    give coin, 120
    give potion, 2
    give bomb, 3
    goal = "Carry the ember east, across the fields."
    save
    boss_bar "Vesper, the Winter Moth", who: player
  else if scene == 2
    boss_bar who: none
    choose "${'It goes on and on. '.repeat(40)}", "Dabb", dabb_face
    ${numbered(12, (n) => `option "Choice ${n}"`).join('\n')}
    end
    ${numbered(31, (n) => `give trinket${n}`).join('\n')}
  else if scene == 3
    log "{1 / (scene - 3)}"
  else
    damage player, 99
  end
end`;

/** Takes the shopkeeper's place, since the tour needs a question with a portrait and four choices. */
const TRADER_SCRIPT = `event trader(sprite: sprite = merchant)
  on talk
    repeat
      choose "End of the world sale! Everything costs what it did yesterday.", "Dabb", dabb_face
      option "Potion (15 coins)"
        choose "Potion, for 15 coins. Is it a deal?", "Dabb", dabb_face
        cancel "No, thanks"
        option "Deal"
          take coin, 15
          give potion
        end
      option "3 bombs (10 coins)"
      option "Heart Lamp (60 coins)"
      cancel "Just looking"
        return
      end
    end
  end
end`;
const TRADER_JAPANESE = {
  'Potion (15 coins)': '回復薬（15コイン）',
  '3 bombs (10 coins)': '爆弾3個（10コイン）',
  'Heart Lamp (60 coins)': 'いのちの灯（60コイン）',
  'Potion, for 15 coins. Is it a deal?': '回復薬、15コイン。それでいいかい？',
};

/** Returns a copy of Mothlight that starts in the shop, with the stage event, more items and a short arena. */
function stagedMothlight() {
  const settings = JSON.parse(readFileSync(join(ROOT, 'game.json'), 'utf8'));
  settings.start = 'maps/shop.tmx';
  // The tour is of the engine's own screens and buttons.
  delete settings.pauseMenu;
  delete settings.buttons;
  settings.modes.arena = { label: 'Arena', map: 'arena.tmx', at: 'gate' };
  settings.survival.firstLevel = 3;
  Object.assign(
    settings.items,
    Object.fromEntries(numbered(31, (n) => [`trinket${n}`, { label: `Trinket ${n}` }])),
  );
  const { 'arena.tmx': arena, 'tiles.png': tiles } = SMALL_GAME;
  const folder = tempFolder({
    'game.json': JSON.stringify(settings),
    'arena.tmx': arena,
    'tiles.png': tiles,
  });
  for (const name of ['maps', 'tilesets'])
    cpSync(join(ROOT, name), join(folder, name), {
      recursive: true,
      filter: (path) => !path.endsWith('examples'),
    });
  for (const file of ['scripts/moves.event', 'scripts/mirror.event', 'tables/lessons.csv'].map((name) =>
    join(folder, 'maps', name),
  ))
    writeFileSync(file, readFileSync(file, 'utf8').replaceAll(/(?<=pressed\(|,)(roll|swap)\b/g, 'reset'));
  const japanese = join(folder, 'maps/ja.json');
  writeFileSync(
    japanese,
    JSON.stringify({ ...JSON.parse(readFileSync(japanese, 'utf8')), ...TRADER_JAPANESE }),
  );
  writeFileSync(join(folder, 'maps/trader.event'), TRADER_SCRIPT);
  const shop = join(folder, 'maps/shop.tmx');
  // The hero faces the shopkeeper, and the stage event is to the right.
  writeFileSync(
    shop,
    readFileSync(shop, 'utf8')
      .replace('type="shopkeeper"', 'type="trader"')
      .replace(/(type="player") x="\d+" y="\d+"/, '$1 x="112" y="104"')
      .replace(
        /<objectgroup [^>]*name="events">/,
        (tag) => tag + scriptedPoint(99, 'event', 128, 104, STAGE_SCRIPT),
      ),
  );
  return folder;
}

/** Keeps a notice up until the test takes it down, however slow the machine is. It runs in the page. */
function holdNotices() {
  const setTimer = window.setTimeout;
  let expire;
  window.setTimeout = (action, ms, ...rest) => {
    if (!(ms > 2500 && ms < 30_000)) return setTimer(action, ms, ...rest);
    expire = action;
    return 0;
  };
  window.expireNotice = () => expire?.();
}

/** Opens the staged game, and returns the actions that the steps of the tour use. */
export async function openTour(options, language) {
  const url = `${(await serveInProcess(stagedMothlight())).url}?lang=${language}`;
  const { page, errors } = await open(url, {
    before: [takeOverFrames, holdNotices, skipDrawing].map((script) => `(${String(script)})();`).join(''),
    ...options,
  });
  const ticks = (count) => nextTicks(page, count);
  await ticks(2);
  /** Chooses entries of the frontmost screen by name. */
  const choose = async (...entries) => {
    for (const entry of entries) {
      await page.evaluate((name) => {
        const front = [...document.querySelectorAll('#banner, dialog[open]')].at(-1);
        const found = front.querySelector(`[data-entry="${name}"]`);
        if (!found) throw new Error(`#${front.id} has no entry "${name}".`);
        found.click();
      }, entry);
      await ticks(2);
    }
  };
  return {
    page,
    choose,
    /** Chooses an entry that asks for a file, and gives it one. */
    upload: async (entry, buffer) => {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), choose(entry)]);
      await chooser.setFiles({ name: 'file.json', mimeType: 'application/json', buffer });
    },
    errors,
    ticks,
    /** Presses keys, each after the pause that an accidental press would not have. */
    keys: async (...keys) => {
      for (const key of keys) await page.keyboard.press(key).then(() => ticks(14));
    },
    reload: async () => {
      await page.goto(url);
      await page.waitForSelector('body[data-ready]');
      await ticks(2);
    },
  };
}
