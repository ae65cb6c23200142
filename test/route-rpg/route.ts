// The walkthrough of The Bell of Harrowmere, as a list of goals. `npm run record:rpg` plays it.

import { reportStory } from '../../src/game/report-story.ts';
import { anyOf, carries, globalIs, objectFlag } from '../route/queries.ts';
import { castAt, combo, enter, go, guard, leaveFor, spin, talk, toLevel, useMenu } from './actions.ts';
import { duel } from './fighting.ts';

/** Until `done` holds, the player goes to `map` and repeats the actions. */
const goal = (name, map, done, ...actions) => ({ name, map, done, actions });

const chest = (map, name, ...preparation) =>
  goal(name, map, objectFlag(map, name, 'opened'), ...preparation, talk(name));

/** The condition that a cell of a saved table has at least this value. */
const cell =
  (table, row, column, value = true) =>
  ({ game }) =>
    reportStory(game).tables[table]?.[row]?.[column] >= value;

/** An errand that leaves no mark in the game, such as a rest. The player does it once. */
function errand(name, map, ...actions) {
  const markDone = function* (player) {
    (player.errands ??= new Set()).add(name);
    yield 0;
  };
  return goal(name, map, (player) => player.errands?.has(name), ...actions, markDone);
}

/** An action that runs `actions` only while an event is on the map. */
const ifPresent = (name, ...actions) =>
  function* (player) {
    const { eventSpecs, state } = player.game.battle;
    for (const action of actions)
      if (state.events.some(({ kind }) => eventSpecs.get(kind)?.name === name)) yield* action(player);
  };

const [downstairs, upstairs] = [toLevel(0), toLevel(1)];

/** For each map, the actions that lead to each of its neighbours. */
const CONNECTIONS = {
  town: {
    smithy: [enter('smithy door')],
    apothecary: [enter('apothecary door')],
    inn: [enter('inn door')],
    gorge: [leaveFor('gorge')],
  },
  smithy: { town: [leaveFor('town')] },
  apothecary: { town: [leaveFor('town')] },
  inn: { town: [leaveFor('town')] },
  gorge: {
    town: [downstairs, leaveFor('town')],
    cave: [upstairs, ifPresent('rock', spin('rock')), leaveFor('cave')],
  },
  cave: { gorge: [leaveFor('gorge')], deeps: [leaveFor('deeps')] },
  deeps: {
    cave: [leaveFor('cave')],
    lair: [talk('waystone'), ifPresent('ice', castAt('ice', 'fire')), leaveFor('lair')],
  },
  lair: { deeps: [leaveFor('deeps')] },
};

const GOALS = [
  errand('ask the way', 'town', talk('Reeve')),
  goal('meet Pim', 'town', cell('quest', 'locket', 'started'), talk('Pim')),
  goal('learn a spell', 'apothecary', cell('spell', 'fire', 'learnt'), talk('Apothecary')),
  goal('melt the ice', 'apothecary', globalIs('knows_fire'), castAt('ice', 'fire')),
  goal('meet the smith', 'smithy', globalIs('met_smith'), talk('Smith')),
  goal('combo', 'smithy', objectFlag('smithy', 'dummy', 'knows_combo'), combo('dummy')),
  goal('spin', 'smithy', globalIs('knows_spin'), spin('dummy')),
  goal('meet the beekeeper', 'town', cell('quest', 'wasps', 'started'), talk('Beekeeper')),
  goal('guard', 'gorge', globalIs('wren_joined'), guard('Wren')),
  goal('wasps', 'gorge', cell('quest', 'wasps', 'defeats', 3), go('hives'), go('meadow')),
  chest('gorge', 'meadow chest'),
  goal(
    'locket',
    'gorge',
    anyOf(carries('locket'), cell('quest', 'locket', 'done')),
    downstairs,
    go('locket'),
  ),
  goal('tell the beekeeper', 'town', cell('quest', 'wasps', 'done'), talk('Beekeeper')),
  goal('return the locket', 'town', cell('quest', 'locket', 'done'), talk('Pim')),
  errand('sleep', 'inn', talk('Innkeeper', ['Stay'], 2)),
  errand('ask the pedlar', 'inn', talk('Pedlar')),
  errand('buy a sword', 'smithy', talk('Smith', ['Steel sword'])),
  errand('buy a potion', 'apothecary', talk('Apothecary', ['Potion'])),
  errand('ask the fisher', 'town', talk('Fisher')),
  errand('read the quest log', 'town', useMenu('Quests')),
  chest('gorge', 'ruin chest', upstairs),
  errand('rest', 'gorge', upstairs, castAt('waystone', 'heal'), castAt('waystone', 'fire'), talk('waystone')),
  chest('cave', 'nook chest'),
  chest('deeps', 'nook chest'),
  goal('the drake', 'lair', globalIs('drake_beaten'), duel),
  goal('the bell', 'lair', () => false, talk('bell')),
];

export const ROUTE = { connections: CONNECTIONS, goals: GOALS };
