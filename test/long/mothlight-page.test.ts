// Plays Mothlight in a browser with only a keyboard, only a gamepad, or only a touch screen.

import { beforeAll, expect, test } from 'vitest';
import { buttonBits } from '../../src/game/buttons.ts';
import { reportPlayer } from '../../src/game/report.ts';
import { loadMothlight, watchRecording } from '../route/recording.ts';
import { nextTicks, reportOf, skipDrawing } from '../support/browser.ts';
import { plugGamepad } from '../support/gamepad.ts';
import { playInputSteps } from '../support/input-steps.ts';
import { openMothlight } from '../support/mothlight.ts';
import { PHONES, touchScreen } from '../support/touch.ts';

const STICK_POSITIONS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const SMALL = { viewport: { width: 384, height: 216 } };

/** For each device, `act` presses attack, `hold` holds a direction (or releases it), and `pick` chooses a menu entry. */
const DEVICES = {
  keyboard: [
    SMALL,
    (page) => {
      let held;
      const key = (direction) => `Arrow${direction[0].toUpperCase()}${direction.slice(1)}`;
      const tap = (name) => page.keyboard.press(name).then(() => nextTicks(page));
      const hold = async (direction) => {
        if (held) await page.keyboard.up(key(held));
        if ((held = direction)) await page.keyboard.down(key(direction));
        await nextTicks(page);
      };
      return {
        act: () => tap('z'),
        hold,
        pick: (entry) => stepTo(page, entry, () => tap('ArrowDown')).then(() => tap('z')),
      };
    },
  ],
  gamepad: [
    SMALL,
    async (page) => {
      const pad = await plugGamepad(page);
      return {
        act: () => pad.press('a'),
        hold: (direction) => pad.stick(...(STICK_POSITIONS[direction] ?? [0, 0])),
        pick: (entry) => stepTo(page, entry, () => pad.press('down')).then(() => pad.press('a')),
      };
    },
  ],
  touch: [
    PHONES.small,
    async (page) => {
      const screen = await touchScreen(page);
      return {
        act: () => screen.press('attack'),
        hold: (direction) => screen.stick(...(STICK_POSITIONS[direction] ?? [])),
        pick: (entry) => screen.tap(`#banner [data-entry=${entry}]`),
      };
    },
  ],
};

async function stepTo(page, entry, down) {
  for (
    let n = 0;
    n < 6 && (await page.getAttribute(`#banner [data-entry=${entry}]`, 'aria-selected')) !== 'true';
    n++
  )
    await down();
}

test.each(Object.keys(DEVICES))(
  '%s: the title, dialogue, a fight, game over and Continue',
  { timeout: 240_000 },
  async (name) => {
    const [options, connect] = DEVICES[name];
    const { page, errors } = await openMothlight(options);
    const { act, hold, pick } = await connect(page);
    const entries = () => page.locator('#banner li').allInnerTexts();
    /** Repeats `step` until the game's report meets the condition. */
    const until = async (condition, step) => {
      for (let n = 0; n < 400; n++) {
        const now = await reportOf(page);
        if (condition(now)) return now;
        await step(now);
      }
      throw new Error(`It never came to ${String(condition)}`);
    };
    const readMessages = () =>
      until(
        ({ held }) => !held,
        ({ message }) => nextTicks(page, 40).then(() => message && act()),
      );
    const walk = async (direction, condition) => {
      await hold(direction);
      await until(condition, () => nextTicks(page, 4));
      await hold();
    };

    expect([await page.getAttribute('#banner h1', 'aria-label'), await entries()]).toEqual([
      'Mothlight',
      ['New game', 'Arena', 'Saves', 'Options'],
    ]);
    await pick('new');
    await until(
      ({ message }) => message?.speaker === 'Keeper Osk',
      ({ message }) =>
        nextTicks(page, 40)
          .then(() => message && !message.speaker && act())
          .then(() => nextTicks(page, 80)),
    );
    expect([await page.innerText('#dialogue'), await page.locator('#dialogue .portrait').count()]).toEqual([
      expect.stringMatching(/Keeper Osk\s+Ren! The great lamp/),
      1,
    ]);
    await readMessages();
    await walk('up', ({ player }) => player.y <= 272);
    await act();
    expect((await readMessages()).items).toEqual({ ember: 1 });

    // Follow the road to the gap in Tam's fence, and then attack a slime.
    await walk('right', ({ player }) => player.x >= 512);
    await walk('down', ({ player }) => player.y >= 290);
    await walk('left', ({ player }) => player.x <= 480);
    // A slime may throw the hero back out of the gap.
    await until(
      ({ player }) => player.x >= 540,
      ({ player }) => hold(player.y < 344 ? 'down' : 'right'),
    );
    await hold();
    const pestOf = ({ events }) => events.find(({ maxHp }) => maxHp === 2);
    const approach = async (now) => {
      const [dx, dy] = [pestOf(now).x - now.player.x, pestOf(now).y - now.player.y];
      await hold(Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? 'right' : 'left') : dy > 0 ? 'down' : 'up');
      await hold();
      return Math.hypot(dx, dy);
    };
    const won = await until(
      ({ kills }) => kills > 0,
      async (now) => (await approach(now)) < 30 && act().then(() => nextTicks(page, 16)),
    );
    expect(won.globals.garden_pests).toBe(2);

    await until(
      ({ state }) => state === 'gameover',
      async (now) => (now.player.hp > 0 && (await approach(now)) > 8) || nextTicks(page, 28),
    );
    await nextTicks(page, 60);
    expect([await page.innerText('#banner h1'), await entries()]).toEqual([
      'Game over',
      ['Try again', 'Title screen'],
    ]);
    await pick('title');
    await page.reload();
    await page.waitForSelector('body[data-ready]');
    await nextTicks(page, 30);
    expect((await entries())[0]).toBe('Continue');
    const again = await connect(page);
    await again.pick('new');
    expect([await page.innerText('#opening p'), await entries()]).toEqual([
      'A new game will replace the autosave.',
      ['Back', 'New game'],
    ]);
    await again.pick('back');
    await again.pick('continue');
    expect([await reportOf(page), await page.getAttribute('body', 'data-device'), errors]).toMatchObject([
      { state: 'playing', items: { ember: 1 }, globals: { garden_pests: 2 }, player: { hp: 6 } },
      name,
      [],
    ]);
  },
);

/** On a gamepad and a touch screen, one button both confirms and attacks, and another both cancels and jumps. */
const SHARED_BUTTONS = { confirm: 'attack', cancel: 'jump' };

/** The recording as steps that a device can play. */
const inputSteps = [];
let ending;
beforeAll(async () => {
  const content = await loadMothlight();
  const bits = [...buttonBits(content.data.ownButtons)];
  let last;
  for (const { game } of watchRecording(content)) {
    const names = bits.flatMap(([name, bit]) =>
      game.state.held & bit ? (SHARED_BUTTONS[name] ?? name) : [],
    );
    if (inputSteps.at(-1)?.names.join() === names.join()) inputSteps.at(-1).ticks += 1;
    else inputSteps.push({ names, ticks: 1 });
    inputSteps.at(-1).after = { map: game.state.map, player: reportPlayer(game) };
    last = game;
  }
  ending = { state: 'clear', kills: last.state.battle.kills, globals: { far_light_lit: true } };
});

test.each(['gamepad', 'touch'])(
  '%s alone plays the whole game to its ending',
  { timeout: 1_800_000 },
  async (name) => {
    const { page, errors } = await openMothlight(DEVICES[name][0]);
    await page.evaluate(skipDrawing);
    if (name === 'gamepad') await plugGamepad(page);
    for (let n = 0; n < inputSteps.length; n += 50) {
      const steps = inputSteps.slice(n, n + 50);
      await page.evaluate(playInputSteps, [name, steps]);
      expect(await reportOf(page)).toMatchObject(steps.at(-1).after);
    }
    expect([await reportOf(page), errors]).toMatchObject([ending, []]);
  },
);
