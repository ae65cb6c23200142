// `on bullet_end`, `reflect_bullets`, `clear_bullets` and shots from a spot.

import { expect, test } from 'vitest';
import { scene } from '../../src/testing/index.ts';
import { hitTargets, NO_FREEZE } from '../support/rooms.ts';
import { loggedTexts } from '../support/scripts.ts';

const BULLETS = { shot: { life: 20 }, zap: { type: 'laser', life: 2 }, seeker: { homing: 100 } };
const room = (picture, scripts, events = {}) =>
  scene(picture, { hp: 9, scripts, events, game: { ...NO_FREEZE, bullets: BULLETS } });
const logEnd = (bullet) =>
  `on bullet_end ${bullet}\nlog "{bullet_spot} {bullet_angle} {bullet_target == 1} {bullet_hit_wall} {other == player}"\nend`;

test.each([
  ['shot', '>..#...', '5, 1 0 false true true'],
  ['shot', '>......', '8, 1 0 false false true'],
  ['shot', '>..e...', '6, 1 0 true false true'],
  ['ray', '>..e...', '7, 1 0 true false true'],
  ['zap', '>..#...', '5, 1 0 false true true'],
  ['ring', '>......', '1, 1 0 false false true'],
])('the end of a %s in %s is told as "%s"', (bullet, picture, text) => {
  expect(loggedTexts(room(picture, logEnd(bullet)).shoot(bullet, 0).play('wait*30'))).toEqual([text]);
});

test("an event hears of each of its own shots, and a handler outside any event hears of everyone's", () => {
  const script = 'on start\nshoot shot, 0, count: 2, spread: 0\nend\non bullet_end shot\nlog "own"\nend';
  const field = room('<..E..', 'on bullet_end shot\nlog "any"\nend', { E: { script } }).shoot('shot', 1800);
  expect(loggedTexts(field.play('wait*30')).toSorted()).toEqual(['any', 'any', 'any', 'own', 'own']);
});

test('a shot can start where another ended', () => {
  const field = room(
    '>.......\n........\n......e.',
    'on bullet_end shot\nshoot orb, 450, at: bullet_spot\nend',
  );
  expect(hitTargets(field.shoot('shot', 0).play('wait*50'))).toEqual([1]);
});

test.each(['orb', 'seeker'])(
  'a reflected %s changes side and owner, and only those in the area are counted',
  (bullet) => {
    const field = room(
      '>......e',
      'on parallel\nif pressed(confirm)\nlog "{reflect_bullets(4, damage: 2)}"\nend\nend',
      {
        e: { hp: 9 },
      },
    );
    field.shoot(bullet, 1800, 'e').play('wait*28').shoot(bullet, 1800, 'e').play('confirm wait*60');
    const hits = field.log.filter(({ type }) => type === 'hit');
    expect(loggedTexts(field)).toEqual(['1']);
    expect(hits).toMatchObject([
      { target: 1, source: 0, damage: 2 },
      { target: 0, source: 1, damage: 1 },
    ]);
  },
);

test.each([
  ['clear_bullets()', '2', 1, 0],
  ['clear_bullets(friendly: true)', '1', 2, 1],
  ['clear_bullets(2, at: event_named(b))', '1', 2, 1],
  ['clear_bullets(2)', '0', 3, 1],
])('%s returns %s, and leaves %i bullets and %i lasers', (call, count, bullets, lasers) => {
  const field = room('>...a...b', `on start\nlog "{${call}}"\nend`);
  field.shoot('orb', 0).shoot('orb', 0, 'a').shoot('orb', 1800, 'b').shoot('zap', 0, 'a').play('wait');
  expect([loggedTexts(field), field.bullets.length, field.lasers.length]).toEqual([[count], bullets, lasers]);
});

test('a hookshot pulls the hero to the wall that it hits', () => {
  const script = 'on bullet_end bolt\nif other == player and bullet_hit_wall\njump_to bullet_spot\nend\nend';
  expect(room('>.~~..#', script).shoot('bolt', 0).play('wait*90').player.x).toBe(88);
});
