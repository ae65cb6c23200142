// The attack button also confirms, so quick presses of it must not pick a choice that nobody has read.

import { expect, test } from 'vitest';
import { createMashGuard } from '../../src/browser/input/mash-guard.ts';
import { startGame } from '../../src/game/enter.ts';
import { parseInputText } from '../../src/game/input-text.ts';
import { tick } from '../../src/game/tick.ts';
import { load } from '../support/maps.ts';
import { scriptedPoint, yardMap } from '../support/scripts.ts';

const SHOP = 'on talk\nsay "Welcome."\nchoose\noption "A"\nlog "a"\noption "B"\nlog "b"\nend\nend';
const { content } = await load({ 'map.tmx': yardMap([scriptedPoint(2, 'event', 56, 56, SHOP)]) });

function choicesMade(input) {
  const game = startGame(content.data, 1);
  const guard = createMashGuard();
  const made = [];
  for (const { buttons, ticks } of parseInputText(input)) {
    for (let n = 0; n < ticks; n++) {
      const cues = tick(game, guard.addSecondMeanings(buttons, game));
      guard.afterTick(cues, game);
      made.push(...cues.filter(({ type }) => type === 'log').map(({ text }) => text));
    }
  }
  return made;
}

const OPEN_CHOICES = 'wait attack wait*8 attack wait*8';

test.each([
  ['quick presses pick nothing', 'attack wait*8 '.repeat(12), []],
  ['a press after a pause picks', 'wait*20 attack wait', ['a']],
  ['a press after moving the highlight picks', 'down wait attack wait', ['b']],
  ['the confirm button always picks', 'confirm wait', ['a']],
])('in a list of choices that has just opened, %s', (_, input, expected) => {
  expect(choicesMade(`${OPEN_CHOICES} ${input}`)).toEqual(expected);
});
