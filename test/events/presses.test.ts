// A script sees each press exactly once, whatever else happens in that tick.

import { expect, test } from 'vitest';
import { bitOf } from '../../src/game/buttons.ts';
import { startGame } from '../../src/game/enter.ts';
import { resumeSnapshot, takeSnapshot } from '../../src/game/snapshot.ts';
import { tick } from '../../src/game/tick.ts';
import { formatValue } from '../../src/script/text.ts';
import { scene } from '../../src/testing/index.ts';
import { createRandom, randomBetween } from '../../src/world/random.ts';
import { load } from '../support/maps.ts';
import { loggedTexts, scriptedPoint, yardMap } from '../support/scripts.ts';

const ROLL = 'on parallel\nif pressed(jump)\nlog "roll"\nend\nend';

test('a press during a hit freeze reaches the script when the freeze ends', () => {
  const room = scene('>e.', { scripts: ROLL, events: { e: { hp: 50 } } });
  expect(loggedTexts(room.play('attack wait*4 jump*10 wait*30'))).toEqual(['roll']);
});

test('two presses during one freeze arrive in their order', () => {
  const scripts = 'on parallel\nif pressed(item)\nlog "item"\nelse if pressed(jump)\nlog "jump"\nend\nend';
  const room = scene('>e.', { scripts, game: { hits: { freeze: 20 } }, events: { e: { hp: 50 } } });
  expect(loggedTexts(room.play('attack wait*5 jump item jump wait*30'))).toEqual(['jump', 'item', 'jump']);
});

test('a loop that waits for a press goes round once for each', () => {
  const scripts = 'on start\nrepeat\nwait until pressed(jump)\nlog "roll"\nwait 1\nend\nend';
  const room = scene('>e.', { scripts, events: { e: { hp: 50 } } });
  expect(loggedTexts(room.play('attack wait*3 jump wait jump wait*30'))).toEqual(['roll', 'roll']);
});

// The hero hits an enemy, defeats it, reads its last words, and is taken to the other map, over and over.
const mapLeadingTo = (map) =>
  yardMap([
    scriptedPoint(2, 'enemy', 56, 56, `on defeated\nsay "Ouch."\ntransfer "${map}"\nend`, {
      hp: 2,
      knockback: 0,
    }),
    scriptedPoint(
      3,
      'event',
      152,
      24,
      'on start\nrepeat\nif pressed(jump)\nlog "map"\nend\nwait 1\nend\nend',
    ),
  ]);
const { content, messages } = await load({
  'game.json': JSON.stringify({ start: 'a.tmx', player: { hp: 999, knockback: 0 } }),
  'a.tmx': mapLeadingTo('b.tmx'),
  'b.tmx': mapLeadingTo('a.tmx'),
  'game.event': ROLL,
});
const TICKS = 150;

/** Plays the fight with jump pressed on some ticks, saving and loading once, and counts what the scripts saw. */
function play(isJumpTick, reloadTick) {
  let game = startGame(content.data, 1);
  const seen = { roll: 0, map: 0 };
  const happened = new Set();
  for (let n = 0; n < TICKS + 20; n++) {
    if (n === reloadTick) game = resumeSnapshot(content.data, takeSnapshot(game.state));
    const fight = n < TICKS && n % 20 === 0 ? bitOf('attack') | bitOf('confirm') : 0;
    for (const cue of tick(game, fight | (n < TICKS && isJumpTick(n) ? bitOf('jump') : 0))) {
      happened.add(cue.type);
      if (cue.type === 'log') seen[formatValue(cue.text)] += 1;
    }
  }
  expect([...happened]).toEqual(expect.arrayContaining(['hit', 'defeated', 'say', 'transfer']));
  return seen;
}

test('one press, on each tick in turn around hits, defeats, messages and transfers, is seen once', () => {
  expect(messages).toEqual([]);
  for (let at = 0; at < TICKS; at++)
    expect({ at, ...play((n) => n === at, at + 1) }).toEqual({ at, roll: 1, map: 1 });
});

test('seeded runs of presses, as fast as they can come, are each seen once', () => {
  for (let seed = 1; seed <= 60; seed++) {
    const random = createRandom(seed);
    const ticks = new Set();
    for (let n = seed % 2; n < TICKS; n += randomBetween(random, 2, 2 + (seed % 5))) ticks.add(n);
    const seen = play((n) => ticks.has(n), randomBetween(random, 0, TICKS));
    expect({ seed, ...seen }).toEqual({ seed, roll: ticks.size, map: ticks.size });
  }
});
