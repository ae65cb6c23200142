// Opens every screen that a player can see. To add one, add a step to a tour.

import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { nextTicks, open, takeOverFrames } from '../support/browser.ts';
import { ROOT, tempFolder } from '../support/command.ts';
import { plugGamepad } from '../support/gamepad.ts';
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

/** Returns a copy of Mothlight that starts in the shop, with the stage event, more items and a short arena. */
function stagedMothlight() {
  const settings = JSON.parse(readFileSync(join(ROOT, 'game.json'), 'utf8'));
  settings.start = 'maps/shop.tmx';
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
  const shop = join(folder, 'maps/shop.tmx');
  // The hero faces the shopkeeper, and the stage event is to the right.
  writeFileSync(
    shop,
    readFileSync(shop, 'utf8')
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

/** Drawing without a GPU is slow, so the map is drawn only while `window.drawsMap` is set. It runs in the page. */
function skipDrawing() {
  const { prototype } = WebGL2RenderingContext;
  for (const name of ['clear', 'drawArrays', 'drawElements']) {
    const draw = prototype[name];
    prototype[name] = function (...values) {
      if (window.drawsMap) draw.apply(this, values);
    };
  }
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

async function fillSlots({ page }) {
  for (const slot of [1, 2, 3])
    await page.$eval(`[data-slot="${slot}"] [data-entry=save]`, (button) => button.click());
}

async function loadNewerSave({ page, upload }) {
  const save = await page.evaluate(() => localStorage.getItem('halfstep/mothlight/2/1'));
  await upload('loadFile', Buffer.from(save.replace(/"format":\s*1/, '"format":2')));
  await page.waitForSelector('#notice small');
}

/** Writes a save as another tab would. */
function saveInOtherTab({ page }) {
  return page.evaluate(() => {
    localStorage.setItem('halfstep/mothlight/3/50', `${localStorage.getItem('halfstep/mothlight/2/1')} `);
    window.dispatchEvent(new Event('storage'));
  });
}

async function playOwnRecording({ page, keys, choose, upload, ticks }) {
  await keys('m');
  const [download] = await Promise.all([page.waitForEvent('download'), choose('downloadRecording')]);
  await upload('playRecording', readFileSync(await download.path()));
  await page.waitForSelector('#saves', { state: 'hidden' });
  await ticks(10);
}

async function losePicture({ page, ticks }) {
  await page.$eval('#screen canvas', (canvas) => {
    const lost = new Promise((resolve) => canvas.addEventListener('webglcontextlost', () => resolve(true)));
    canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
    return lost;
  });
  await ticks(2);
}

function damageSave({ page }, slot) {
  return page.evaluate((key) => localStorage.setItem(key, '{"cut short'), `halfstep/mothlight/${slot}/99`);
}

/**
 * The steps, in order. `open` gets from the previous screen to this one, `shows` selects what must be visible
 * on it, and `mayScroll` selects the boxes that hold more than a phone has room for.
 */
export const TOUR = [
  { name: 'title', shows: ['[data-entry=mode-arena]'], open: () => undefined },
  { name: 'options', shows: ['#options [data-entry=language]'], open: ({ choose }) => choose('options') },
  { name: 'keys', shows: ['#keys [data-entry=attack-2]'], open: ({ choose }) => choose('keys') },
  { name: 'keys-waiting', shows: ['#keys .waits'], open: ({ choose }) => choose('attack-0') },
  {
    name: 'place',
    shows: ['#place', '#controls', '#counters'],
    open: ({ choose }) => choose('attack-0', 'close', 'close', 'new'),
  },
  { name: 'pause-empty', shows: ['.nothing'], open: ({ keys }) => keys('Escape') },
  {
    name: 'message',
    shows: ['#dialogue .portrait', '#counters'],
    open: ({ keys }) => keys('Escape', 'ArrowRight', 'Enter'),
  },
  {
    name: 'play',
    shows: ['#boss', '#toasts :nth-child(3)', '#controls', '#equipped', '[data-counter=moonherb]'],
    open: ({ keys }) => keys('Enter'),
  },
  { name: 'goal', shows: ['#goal', '#boss'], open: ({ ticks }) => ticks(170) },
  {
    name: 'shop',
    shows: ['#dialogue .portrait', '#dialogue li:nth-child(4)', '[data-counter=coin]'],
    open: ({ keys }) => keys('ArrowUp', 'Enter'),
  },
  {
    name: 'shop-deal',
    shows: ['#dialogue li:nth-child(2)', '[data-counter=coin]'],
    open: ({ keys }) => keys('Enter'),
  },
  {
    name: 'shop-bought',
    shows: ['#dialogue li:nth-child(4)', '#toasts div', '[data-counter=coin]'],
    open: ({ keys }) => keys('ArrowDown', 'Enter'),
  },
  {
    name: 'pause',
    shows: ['.items :nth-child(9)', '.paused .goal', '[data-entry=equip]', '[data-entry=title]'],
    open: ({ keys, choose }) => keys('ArrowUp', 'Enter', 'Escape').then(() => choose('item-bow')),
  },
  { name: 'saves', shows: ['#saves [data-entry=save]'], open: ({ choose }) => choose('saves') },
  { name: 'saves-used', shows: ['#notice', '[data-slot=auto] [data-entry=load]'], open: fillSlots },
  {
    name: 'saves-full',
    shows: ['#notice', '[data-slot="3"] + .older'],
    mayScroll: '.upright .rows',
    open: fillSlots,
  },
  {
    name: 'saves-damaged',
    shows: ['#saves [data-entry=delete]'],
    mayScroll: '.rows',
    open: (tour) => damageSave(tour, 1).then(() => tour.choose('close', 'saves')),
  },
  { name: 'saves-notice', shows: ['#notice small'], mayScroll: '.rows', open: loadNewerSave },
  {
    name: 'twelve-choices',
    shows: ['#dialogue li:nth-child(12)[aria-selected=true]', '[data-counter=coin]'],
    mayScroll: '#dialogue ul, .words',
    open: ({ choose, keys }) => choose('close', 'resume').then(() => keys('ArrowRight', 'Enter', 'ArrowUp')),
  },
  {
    name: 'forty-items',
    shows: ['.items :nth-child(40)[aria-selected=true]', '[data-entry=resume]'],
    mayScroll: '.items',
    open: ({ keys, choose }) => keys('Enter', 'Escape').then(() => choose('item-trinket31')),
  },
  {
    name: 'other-tab',
    shows: ['#other-tab [data-entry=thisTab]'],
    open: (tour) => tour.choose('resume').then(() => saveInOtherTab(tour)),
  },
  {
    name: 'script-error',
    shows: ['#errors', '#counters'],
    open: ({ choose, keys }) => choose('thisTab').then(() => keys('Enter')),
  },
  {
    name: 'title-continue',
    shows: ['[data-entry=continue]'],
    open: ({ choose, keys }) => keys('Escape', 'Escape').then(() => choose('title')),
  },
  { name: 'new-game-question', shows: ['#opening p'], open: ({ choose }) => choose('new') },
  {
    name: 'game-over',
    shows: ['.gameover [data-entry=again]'],
    open: ({ choose, keys, ticks }) =>
      choose('back', 'continue')
        .then(() => keys('Enter'))
        .then(() => ticks(120)),
  },
  {
    name: 'level-up',
    shows: ['.cards :nth-child(3)'],
    open: ({ choose, ticks }) => choose('title', 'mode-arena').then(() => ticks(150)),
  },
  { name: 'survival', shows: ['#survival'], open: ({ keys }) => keys('Enter') },
  { name: 'pause-survival', shows: ['[data-entry=restart]'], open: ({ keys }) => keys('Escape') },
  {
    name: 'clear',
    shows: ['.clear [data-entry=again]'],
    open: ({ keys, ticks }) => keys('Escape').then(() => ticks(620)),
  },
  {
    name: 'title-notice',
    shows: ['#notice small', '[data-entry=continue]'],
    open: (tour) => damageSave(tour, 'auto').then(tour.reload),
  },
  {
    name: 'recording',
    shows: ['#recording [data-entry=takeOver]', '#counters'],
    open: (tour) =>
      tour
        .choose('continue')
        .then(() => tour.ticks(60))
        .then(() => playOwnRecording(tour)),
  },
  { name: 'recording-ended', shows: ['#recording', '#notice'], open: ({ ticks }) => ticks(100) },
  {
    name: 'controller',
    shows: ['#gamepad .rows button'],
    open: ({ page, keys, choose }) =>
      keys('Enter', 'Escape')
        .then(() => plugGamepad(page))
        .then(() => choose('options', 'gamepad')),
  },
  { name: 'controller-waiting', shows: ['#gamepad .waits'], open: ({ choose }) => choose('attack') },
  {
    name: 'lost-picture',
    shows: ['#graphics button'],
    open: (tour) => tour.choose('close', 'close', 'resume').then(() => losePicture(tour)),
  },
];
