// Nothing that happens to a player makes the RPG template's chapter unwinnable.

import { expect, test } from 'vitest';
import { applyHit } from '../../src/combat/damage.ts';
import { newGame } from '../../src/content/start-options.ts';
import { formatValue } from '../../src/script/text.ts';
import { surveyCaves } from '../route-rpg/caves.ts';
import { playChapter } from '../route-rpg/player.ts';
import { loadChapter } from '../route-rpg/recording.ts';
import { createPlayer } from '../route/player.ts';
import { reloadProgress } from '../support/round-trip.ts';

const { content } = await loadChapter();

test('the chapter can be won with an edit by the author during every message', { timeout: 300_000 }, () => {
  const seen = new Set();
  const isNewMessage = ({ game }) => {
    const text = formatValue(game.state.story.message?.text ?? null);
    return !seen.has(text) && seen.add(text);
  };
  let player = createPlayer(content, newGame(content, 2, 'playing'));
  while (playChapter(player, isNewMessage).game.state.phase !== 'clear')
    player = { ...createPlayer(content, reloadProgress(content, player.game)), errands: player.errands };
  expect(seen.size).toBeGreaterThan(60);
});

test('the chapter can be won with a defeat during every goal', { timeout: 300_000 }, () => {
  const player = createPlayer(content, newGame(content, 3, 'playing'));
  const startTicks = new Map();
  const defeatedIn = new Set();
  playChapter(player, ({ game: { state, battle }, goal }) => {
    if (!startTicks.has(goal)) startTicks.set(goal, state.tick);
    const hasControl = state.phase === 'playing' && state.story.hold === 'none' && !state.story.message;
    if (hasControl && !defeatedIn.has(goal) && state.tick > startTicks.get(goal) + 240) {
      defeatedIn.add(goal);
      const { hero } = battle.state;
      hero.invincibleTicks = 0;
      applyHit(battle, { target: hero, source: 0, damage: hero.hp, angle: undefined, freezes: false });
    }
    return false;
  });
  expect(player.log.filter(({ type }) => type === 'restart').length).toBeGreaterThan(15);
  expect(player.game.state.phase).toBe('clear');
});

test.for(['cave', 'deeps'])('%s.tmx is connected for 100 seeds', { timeout: 300_000 }, async (map) => {
  expect(await surveyCaves(map, 100)).toEqual({ cutOff: [], shapes: 100 });
});
