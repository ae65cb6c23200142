// Named moments of the recorded chapter. Each is a condition on the state and not a tick number, so it still
// works after the chapter is recorded again.

import { isWarning } from '../../src/combat/bullets/lasers.ts';
import { writeSave } from '../../src/saves/save-file.ts';
import { formatValue } from '../../src/script/text.ts';
import { actorNamed, awakeEnemies, bodyNamed, distancePx, mapPath } from '../route/queries.ts';
import { watchRecording } from './recording.ts';

const saying =
  (prefix) =>
  ({ game }) =>
    formatValue(game.state.story.message?.text ?? null).startsWith(prefix);

/** The condition that the player has control on a map, and that something is true of the battle. */
const playing = (map, condition) => (view) => {
  const { story, battle } = view.game.state;
  const hasControl = story.hold === 'none' && !story.message && story.fade.amount === 0;
  return view.game.state.map === mapPath(map) && hasControl && condition(battle, view);
};

const near = (map, name, cells) =>
  playing(map, ({ hero }, view) => {
    const { cellX, cellY } = bodyNamed(view, name);
    return Math.hypot(cellX - hero.cellX, cellY - hero.cellY) <= cells;
  });

const fighting = (map, enemies) =>
  playing(
    map,
    ({ hero }, view) =>
      hero.attackTicks > 0 &&
      awakeEnemies(view).filter((foe) => distancePx(hero, foe) < 90).length >= enemies,
  );

const atBridge = (level) =>
  playing(
    'gorge',
    ({ hero }) => hero.elevation === level && Math.abs(hero.cellX - 60) < 4 && Math.abs(hero.cellY - 40) < 3,
  );

const drakeShows = (clip, ticks = 0) =>
  playing('lair', (_, view) => {
    view.clipTicks ??= {};
    if (actorNamed(view, 'Drake')?.motion === clip) view.clipTicks[clip] = (view.clipTicks[clip] ?? 0) + 1;
    return view.clipTicks[clip] > ticks;
  });

export const MOMENTS = {
  prologue: saying('For two hundred'),
  reeve: saying('Gone!'),
  pier: saying('I did not drop'),
  town: near('town', 'from apothecary', 4),
  apothecary: saying('Your thief'),
  spell: playing('apothecary', ({ bullets }) => bullets.count > 0),
  smith: saying('Off to fetch'),
  combo: playing('smithy', ({ hero }) => hero.motion === 'thrust'),
  boar: playing('gorge', ({ events }) => events.some(({ motion }) => motion === 'charge')),
  wren: saying('Stop there'),
  guard: playing('gorge', ({ hero, bullets }) => hero.motion === 'guard' && bullets.count > 0),
  meadow: near('gorge', 'meadow chest', 8),
  'under-bridge': atBridge(0),
  inn: saying('A bed is'),
  shop: saying('Smithy'),
  quests: saying('Quests'),
  stairs: near('gorge', 'stairs', 2),
  ruins: near('gorge', 'ruin chest', 4),
  'on-bridge': atBridge(1),
  rock: near('gorge', 'rock', 3),
  cave: near('cave', 'digger', 3),
  'cave-fight': fighting('cave', 2),
  'cave-stairs': near('cave', 'from below', 3),
  deeps: fighting('deeps', 2),
  ice: near('deeps', 'waystone', 3),
  drake: saying('Every hour'),
  whirl: playing('lair', ({ bullets }) => bullets.count > 12),
  pounce: drakeShows('fly', 25),
  dazed: drakeShows('dazed', 20),
  'laser-warning': playing('lair', ({ lasers }, { game }) =>
    lasers.some((laser) => isWarning(game.battle, laser) && laser.ticks > 30),
  ),
  laser: playing('lair', ({ lasers }, { game }) =>
    lasers.some((laser) => !isWarning(game.battle, laser) && laser.ticks > 80),
  ),
  truce: saying('Enough.'),
  homecoming: saying('You brought it back'),
  ending: saying('The bell of Harrowmere rang out'),
  clear: ({ game }) => game.state.phase === 'clear',
  // This is last, because the field takes every key, and no other save can be loaded over it.
  name: saying('What is your name'),
};

/** Plays the recording, and returns a save from the first tick of each named moment, by name. */
export function savesAt(content, names = Object.keys(MOMENTS)) {
  const saves = {};
  for (const view of watchRecording(content)) {
    for (const name of names) saves[name] ??= MOMENTS[name](view) ? writeSave(content, view.game) : undefined;
    if (names.every((name) => saves[name])) return saves;
  }
  throw new Error(`The recording never comes to: ${names.filter((name) => !saves[name]).join(', ')}.`);
}
