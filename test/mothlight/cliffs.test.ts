// The Gull Ladders: its kegs, its safe places, and the way back after a fall.

import { beforeAll, expect, test } from 'vitest';
import { createPlayer, press } from '../route/player.ts';
import { bodyNamed } from '../route/queries.ts';
import { loadMothlight } from '../route/recording.ts';
import { feetOf } from '../route/search.ts';
import { follow } from '../route/trails.ts';
import { ACT_TWO, startAt } from '../support/mothlight-game.ts';

let content;
beforeAll(async () => (content = await loadMothlight()));

const start = (at) => startAt(content, 'cliffs', { ...ACT_TWO, at });
const heroOf = ({ game }) => game.state.battle.hero;

test('a keg rolls down the scree, and takes half a heart from a hero who stands in its way', () => {
  const session = start('lower lookout');
  session.play('wait*280');
  expect(heroOf(session).hp).toBe(9);
});

test('a keg passes under a hero on a ladder', () => {
  const session = start('lower lookout');
  session.play('up*24 wait*256');
  expect(heroOf(session)).toMatchObject({ hp: 10, climbing: true });
});

test.each(['from downs', 'waystone', 'middle waystone', 'top waystone', 'from tower'])(
  'nothing comes for a hero at "%s"',
  (at) => {
    const session = start(at);
    session.play('wait*400');
    expect(heroOf(session).hp).toBe(10);
  },
);

test('a fall from the charm stack costs only height, and the trails lead on from where it ends', () => {
  const session = start('charm chest');
  const { y: top } = feetOf(heroOf(session));
  session.play('left*30 wait*150');
  expect(feetOf(heroOf(session)).y - top).toBeGreaterThan(300);
  const player = createPlayer(content, session.game);
  for (const buttons of follow('lower lookout')(player)) press(player, buttons);
  expect(heroOf(player).hp).toBe(10);
  expect(heroOf(player).cellY).toBe(bodyNamed(player, 'lower lookout').cellY);
});
