// Tallowquay: its shop, its side quests in any order, and the ending.

import { expect, test } from 'vitest';
import { hold, talk } from '../route/actions.ts';
import { ARRIVAL, BOTTLES, LOCKET } from '../route/act-two/town.ts';
import { goal } from '../route/goals.ts';
import { createPlayer, playRoute } from '../route/player.ts';
import { loadMothlight } from '../route/recording.ts';
import { routeOf } from '../route/route.ts';
import { ACT_TWO, startAt } from '../support/mothlight-game.ts';

const content = await loadMothlight();

const visit = (map, { globals, ...options } = {}) =>
  startAt(content, map, { ...ACT_TWO, globals: { ...ACT_TWO.globals, ...globals }, ...options });

/** Plays the goals, and returns everything that was said. */
function play(session, ...goals) {
  const { log } = playRoute(createPlayer(content, session.game), routeOf(...goals));
  return log.filter(({ type }) => type === 'say').map(({ text }) => text);
}

/** A goal that does its actions a single time. */
function once(map, ...actions) {
  let isDone = false;
  const finish = function* () {
    yield* hold(0, 2);
    isDone = true;
  };
  return goal('once', map, () => isDone, ...actions, finish);
}

test('the east road turns the hero back until Quill has been heard', () => {
  const walkEast = (globals) => visit('quay', { at: 'from inn', globals }).play('right*330').now;
  expect(walkEast({}).message.text).toMatch(/^Quill first/);
  expect(walkEast({ quay_briefed: true }).map).toBe('maps/downs.tmx');
});

test('a first visit clears the market, lights the lamps and finds a bottle', () => {
  const session = visit('quay', { at: 'from ferry' });
  play(session, ARRIVAL);
  expect(session.now.globals).toMatchObject({ market_cleared: true, quay_briefed: true, dark_lamps: 0 });
  expect(session.now.items.bottle).toBe(1);
});

test.each(['waystone', 'from ferry', 'from inn', 'from chandlery'])('no fogling comes to %s', (at) => {
  expect(visit('quay', { at }).play('wait*1200').entries('hit')).toEqual([]);
});

test.each([
  ['Cinder charm', { coin: 220, cinder_charm: 1 }],
  ['Heart Lamp', { coin: 180, heart_vessel: 1 }],
])('Nance sells only one %s', (name, items) => {
  const session = visit('chandlery', { items: { coin: 300 } });
  play(session, once('chandlery', talk('Nance', name, 'Deal', name, 'Deal')));
  expect(session.now.items).toEqual(items);
});

test('the inn heals', () => {
  const session = visit('inn', { at: 'bar' });
  const { hero } = session.game.state.battle;
  hero.hp = 3;
  session.play('up*20').press(3).play('wait*110');
  expect(hero.hp).toBe(10);
});

test('Granny Holt opens a locket that nobody has asked for', () => {
  const session = visit('village', { items: { locket: 1 } });
  play(session, LOCKET[0]);
  expect([session.now.items, session.now.globals.locket_opened]).toEqual([{}, true]);
});

test('each quest is rewarded once', () => {
  const globals = { quay_briefed: true, locket_opened: true };
  const session = visit('inn', { items: { bottle: 3 }, globals });
  play(session, LOCKET, once('inn', talk('Barnaby')), BOTTLES, once('quay', talk('Quill')));
  expect(session.now.items).toMatchObject({ moth_charm: 1, heart_vessel: 1 });
});

test('the ending has a word for each side quest that was done, and for no other', () => {
  const session = visit('inn', { globals: { far_light_lit: true, quay_briefed: true, locket_opened: true } });
  const said = play(
    session,
    LOCKET,
    goal('the ending', 'quay', () => false),
  );
  expect(session.game.state.phase).toBe('clear');
  expect(said.join(' ').match(/Mondays|Fridays|Sundays/g)).toEqual(['Fridays']);
});
