// The ways across Rushlight Downs and Heron Marsh open as they should, and stay open.

import { beforeAll, expect, test } from 'vitest';
import { loadSave, readSave, writeSave } from '../../src/saves/save-file.ts';
import { cellsBeside, distanceField, UNREACHABLE } from '../route/paths.ts';
import { createPlayer, playRoute } from '../route/player.ts';
import { goal } from '../route/goals.ts';
import { bodyNamed, mapPath } from '../route/queries.ts';
import { loadMothlight } from '../route/recording.ts';
import { routeOf } from '../route/route.ts';
import { ACT_TWO, startAt } from '../support/mothlight-game.ts';

let content;
beforeAll(async () => (content = await loadMothlight()));

const begin = (map, at, items = {}) =>
  startAt(content, map, { ...ACT_TWO, at, items: { ...ACT_TWO.items, ...items } });

/** Returns those of some objects that the hero could walk to. */
function withinWalk(game, ...names) {
  const player = createPlayer(content, game);
  const { cellX, cellY } = game.state.battle.hero;
  return names.filter(
    (name) => distanceField(player, cellsBeside(bodyNamed(player, name)))(cellX, cellY) !== UNREACHABLE,
  );
}

const reloaded = (game) =>
  loadSave(content, readSave(content, writeSave(content, game, { progressOnly: true })));

test('the downs can be crossed on foot, but not to the stack or the cliffs', () => {
  const names = ['from marsh', 'barrow chest', 'Biscuit', 'Duchess', 'from cliffs', 'rock chest'];
  expect(withinWalk(begin('downs').play('wait').game, ...names)).toEqual([
    'from marsh',
    'barrow chest',
    'Biscuit',
  ]);
});

test('an arrow lowers the bridge to the stack for good', () => {
  const { game } = begin('downs', 'bridgehead').play('left item wait*60');
  expect(withinWalk(reloaded(game), 'Duchess')).toEqual(['Duchess']);
});

test('the cliff gate opens only for the key, which the hero keeps', () => {
  const walkIn = (items) => begin('downs', 'from cliffs', items).play('up*40 wait*10 up*20 wait*60');
  expect(walkIn({}).texts()).toEqual(['It is locked. The keyhole is the shape of a lighthouse.']);
  const { state } = walkIn({ tower_key: 1 }).game;
  expect(state.map).toBe(mapPath('cliffs'));
  expect(state.story.progress.items).toContainEqual({ name: 'tower_key', count: 1 });
});

test('the lanterns by the mill answer a spin and not single blows, and the way home stays up', () => {
  const session = begin('marsh', 'home walk').play(
    'left+attack wait*30 up+attack wait*30 down+attack wait*30',
  );
  expect(withinWalk(session.game, 'from downs')).toEqual([]);
  const { game } = begin('marsh', 'home walk').play('attack*60 wait*40');
  expect(withinWalk(reloaded(game), 'from downs')).toEqual(['from downs']);
});

test('a hero who comes down from the cliffs can hook back to the shore', () => {
  const player = createPlayer(content, begin('downs', 'from cliffs', { hook: 1 }).game);
  playRoute(player, routeOf([goal('leave', 'quay', ({ game }) => game.state.map === mapPath('quay'))]));
  expect(player.game.state.map).toBe(mapPath('quay'));
});
