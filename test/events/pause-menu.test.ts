import { expect, test } from 'vitest';
import { advance, createSession as createPageSession, seekToTick } from '../../src/browser/session.ts';
import { listenForScreens } from '../../src/browser/windows/engine-screens.ts';
import { bitOf } from '../../src/game/buttons.ts';
import { startGame } from '../../src/game/enter.ts';
import { hashState } from '../../src/game/hash.ts';
import { loadSave, readSave, writeSave } from '../../src/saves/save-file.ts';
import { scene } from '../../src/testing/index.ts';
import { load, TILES } from '../support/maps.ts';
import { createSession, loggedTexts, yardMap } from '../support/scripts.ts';

const PAUSE = `global ticks = 0
global picks = 0
on parallel
  ticks += 1
end
common pause(title = "Paused")
  show_text 1, "Behind", 10, 10
  repeat
    menu title
    option "Count", tab: "A"
      picks += 1
    option "Key", tab: "A"
      use_item key
    option "Break", tab: "A"
      log "{1 / (picks - picks)}"
    option "Saves", tab: "B"
      open_saves
    timeout 600
    end
  end
end`;

const game = { pauseMenu: 'pause' };
const paused = (scripts = '') => scene('>..', { game, scripts: `${PAUSE}\n${scripts}` }).play('wait menu');
const files = (script, settings = game) => ({
  'game.json': JSON.stringify({ id: 'paused', start: 'yard.tmx', ...settings }, null, 2),
  'yard.tmx': yardMap([]),
  'tiles.png': TILES,
  'game.event': script,
});

test('the menu button opens the common event, and closes it together with its pictures', () => {
  const room = paused();
  expect([room.state, room.message.text, room.pictures.length]).toEqual(['playing', 'Paused', 1]);
  room.play('wait menu');
  expect([room.state, room.held, room.texts]).toEqual(['playing', false, []]);
});

test('scripts, enemies and a jump stand still under it, and then go on as if it had not been opened', () => {
  const start = () =>
    scene('......\n......\n>....e\n######', {
      game,
      map: { view: 'side' },
      events: { e: { move: 'chase' } },
      scripts: `${PAUSE}\non start\nsignal later\nend\non signal later\nwait 20\npicks = 9\nend`,
    }).play('jump*5');
  const state = ({ player, events, globals }) => ({ player, events, globals });
  const room = start().play('menu wait*100');
  expect(state(room)).toEqual(state(start()));
  expect(state(room.play('menu wait*30'))).toEqual(state(start().play('wait*30')));
  expect(room.globals.picks).toBe(9);
});

test("during a message, the menu button opens the engine's screen", () => {
  expect(paused('on start\nsay "Hello"\nend').state).toBe('paused');
});

test("an item's scene plays in it and is not cut short, and its timed effect waits", () => {
  const room = paused(
    'on start\ngive key\nend\non use key\nhold\nstep right, 2\nsay "There"\nrelease\nwait 10\nlog "over"\nend',
  );
  const { x } = room.player;
  room.play('down confirm wait*60');
  expect([room.player.x - x, room.message.text]).toEqual([16, 'There']);
  expect(room.play('menu').state).toBe('paused');
  room.play('wait menu confirm wait*60');
  expect([room.message.text, room.message.marked, loggedTexts(room)]).toEqual(['Paused', 1, []]);
  expect(loggedTexts(room.play('menu wait*12'))).toEqual(['over']);
});

test('one that shows no message may stay open for longer than a scene may', () => {
  const scripts = 'common pause\nwait until pressed(cancel)\nend';
  const room = scene('>.', { game, scripts }).play('menu wait*11000');
  expect(room.held).toBe(true);
  expect(room.play('cancel').held).toBe(false);
});

test("an error in it opens the engine's screen", async () => {
  const session = createSession((await load(files(PAUSE))).content).play('menu up confirm');
  expect(session.entries('error')).toMatchObject([{ file: 'game.event', line: 15 }]);
  expect(session.now).toMatchObject({ state: 'paused', held: false, pictures: [] });
});

test('it takes no play time, and what it changes is in a save that is loaded after an edit', async () => {
  const { content } = await load(files(PAUSE));
  const session = createSession(content).play('wait*3 menu confirm wait confirm right confirm');
  expect(session.entries('open')).toMatchObject([{ screen: 'saves' }]);
  expect(session.game.state.playTicks).toBe(3);
  const { content: edited } = await load(files(`# Edited\n${PAUSE}`));
  const loaded = loadSave(edited, readSave(edited, writeSave(content, session.game)));
  expect(createSession(edited, 'en', loaded).now).toMatchObject({ globals: { picks: 2 }, held: false });
});

test('saving and loading after every tick keeps the hashes', async () => {
  const { content } = await load(files(`${PAUSE}\non start\ngive key\nend\non use key\nsay "Click"\nend`));
  const straight = createSession(content);
  let resumed = createSession(content);
  const input = 'wait menu confirm down confirm wait confirm wait wait right confirm left wait menu wait';
  for (const buttons of input.split(' ')) {
    const save = readSave(content, writeSave(content, resumed.play(buttons).game));
    resumed = createSession(content, 'en', loadSave(content, save));
    expect(hashState(resumed.game.state)).toBe(hashState(straight.play(buttons).game.state));
  }
  expect(straight.texts('chose')).toEqual(['Count', 'Key', 'Saves']);
});

test('the page opens a screen in live play, but not for a recording or the debugger', async () => {
  const { content } = await load(files('common pause\nopen_options\nend'));
  const session = createPageSession(content, startGame(content.data, 1), (text) => text, true);
  const openedAt = [];
  listenForScreens({ session, openOptions: () => openedAt.push(session.timeline.game.state.tick) });
  advance(session, bitOf('menu'));
  for (const reason of ['replay', 'debugger']) {
    seekToTick(session, 0);
    session.watchedReplay = reason === 'replay' ? {} : undefined;
    if (reason === 'debugger') session.pauseReasons.add(reason);
    advance(session);
    expect(session.log).toMatchObject([{ type: 'open', screen: 'options' }]);
  }
  expect(openedAt).toEqual([1]);
});

test.each([
  ['common pauses\nend', /game\.json:4.*there is no common event "pause"\. Did you mean "pauses"/],
  ['common pause(page: int)\nend', /game\.json:4.*needs the argument "page"/],
])('game.json must name a common event that needs no arguments (%#)', async (script, expected) => {
  expect((await load(files(script))).messages).toEqual([expect.stringMatching(expected)]);
});
