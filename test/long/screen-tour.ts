// Goes through every screen that a player can see. To check another, add a step to TOUR. Each step gets the
// actions that `openTour` in staged-game.ts returns.

import { readFileSync } from 'node:fs';
import { plugGamepad } from '../support/gamepad.ts';
import { storedItems } from '../support/stored.ts';

async function fillSlots({ page }) {
  for (const slot of [1, 2, 3])
    await page.$eval(`[data-slot="${slot}"] [data-entry=save]`, (button) => button.click());
}

const storedSave = async (page) => (await storedItems(page))['halfstep/mothlight/2/1'];

async function loadNewerSave({ page, upload }) {
  const save = await storedSave(page);
  await upload('loadFile', Buffer.from(save.replace(/"format":\s*\d+/, '"format":3')));
  await page.waitForSelector('#notice small');
}

/** Writes a save as another tab would. */
async function saveInOtherTab({ page }) {
  await page.evaluate(
    (save) => {
      localStorage.setItem('halfstep/mothlight/3/50', `${save} `);
      window.dispatchEvent(new Event('storage'));
    },
    await storedSave(page),
  );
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

async function enterArena({ page, choose, ticks }) {
  await choose('title', 'mode-arena');
  // The page fetches a mode's map when the mode is chosen.
  await page.waitForFunction("halfstep.report().map === 'arena.tmx'", undefined, { polling: 20 });
  await ticks(150);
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
    open: enterArena,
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
