// Named moments of the recorded game. Each is a condition on the state and not a tick number, so it still
// works after the game is recorded again.

import { writeSave } from '../../src/saves/save-file.ts';
import { bulletsOf } from '../support/rooms.ts';
import * as bosses from './act-two/bosses.ts';
import * as cliffs from './act-two/cliffs.ts';
import * as country from './act-two/country.ts';
import * as mill from './act-two/mill.ts';
import * as tower from './act-two/tower.ts';
import * as town from './act-two/town.ts';
import { hasControl, near, nearEnemy, onMap, saying } from './conditions.ts';
import { actorNamed, carries, globalIs } from './queries.ts';
import { watchRecording } from './recording.ts';

/** The condition that Vesper has at most `hp` left and at least `bullets` bullets are in flight. */
const bossFight = (hp, bullets) =>
  onMap(
    'beacon',
    (view, state) =>
      hasControl(state) && actorNamed(view, 'Vesper').hp <= hp && state.battle.bullets.count >= bullets,
  );

export const MOMENTS = {
  prologue: saying('For three hundred'),
  dialogue: saying('Ren! The great lamp'),
  village: onMap('village', (view, state) => hasControl(state) && globalIs('woken')(view)),
  treasure: saying('You got the Last Ember'),
  cabbages: nearEnemy('village', 'pest', 30),
  keeper: near('keeper', 'door'),
  herbalist: saying('Half the village'),
  shop: saying('End of the world'),
  meadow: nearEnemy('fields', 'slime', 50),
  ruins: near('fields', 'ruins'),
  falls: near('fields', 'falls herb'),
  grotto: near('grotto', 'grotto chest', 8),
  river: onMap('fields', (_, { battle }) => battle.bullets.count > 1 && bulletsOf(battle)[0].lifeTicks < 570),
  fort: near('fort', 'west'),
  gap: near('fort', 'hide 1'),
  garden: nearEnemy('fort', 'watchman', 56),
  yard: near('fort', 'hide 3', 18),
  camp: near('fort', 'Brann', 10),
  captain: saying('I sent six'),
  entrance: near('undercroft', 'entrance'),
  stones: near('undercroft', 'plate 2', 8),
  hall: near('undercroft', 'hall', 2),
  turrets: onMap('undercroft', (_, { battle }) => battle.bullets.count > 7),
  knight: nearEnemy('undercroft', 'knight', 40),
  ambush: near('undercroft', 'east ambush', 8),
  dark: near('undercroft', 'brazier 3', 10),
  seal: near('undercroft', 'plate 3', 8),
  warden: onMap('undercroft', (_, { battle }) => battle.shockwaves[0]?.radius > 36_000),
  stair: near('stair', 'foot'),
  ledges: onMap('stair', (_, { battle }) => battle.hero.cellX > 176),
  lift: onMap('stair', (_, { battle }) => battle.hero.cellX > 228),
  ring: saying('The gate above'),
  upgrade: ({ game }) => game.state.phase === 'upgrade',
  waves: onMap(
    'ring',
    (view, state) =>
      state.phase === 'playing' &&
      state.battle.survival.ticks > 9720 &&
      state.battle.shockwaves[0]?.radius > 30_000,
  ),
  approach: near('beacon', 'waystone'),
  vesper: saying('Cold. So cold'),
  rings: bossFight(120, 36),
  spiral: bossFight(79, 36),
  blossom: bossFight(39, 50),
  beacon: saying('Oh. Oh'),
  homecoming: saying('A Beacon with its own'),
  ending: saying('It has not gone out'),
  fog: saying('But for three hundred'),
  tansy: saying('Which of you lit'),
  ...town.MOMENTS,
  ...country.MOMENTS,
  ...mill.MOMENTS,
  ...cliffs.MOMENTS,
  ...tower.MOMENTS,
  ...bosses.MOMENTS,
  laden: onMap('fields', (view, state) => hasControl(state) && carries('burr_charm')(view)),
  clear: ({ game }) => game.state.phase === 'clear',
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
