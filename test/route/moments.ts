// Moments of the recorded game, found by what is happening, so that they outlast a new recording.

import { writeSave } from '../../src/saves/saves.ts';
import { showValue } from '../../src/script/text.ts';
import { actorNamed, bodyNamed, classOf, enemies, flag, gap, pathOf } from './look.ts';
import { watchRecording } from './recording.ts';

const on = (map, holds) => (view) => view.game.state.map === pathOf(map) && holds(view, view.game.state);
const free = ({ phase, story }) =>
  phase === 'playing' && story.hold === 'none' && !story.message && story.fade.amount === 0;

const near = (map, name, cells = 5) =>
  on(map, (view, state) => {
    const [{ cellX, cellY }, { hero }] = [bodyNamed(view, name), state.battle];
    return free(state) && Math.hypot(cellX - hero.cellX, cellY - hero.cellY) <= cells;
  });

const saying =
  (start) =>
  ({ game }) =>
    showValue(game.state.story.message?.text ?? null).startsWith(start);

const facing = (map, kind, px) =>
  on(
    map,
    (view, state) =>
      free(state) &&
      enemies(view).some((one) => classOf(view, one) === kind && gap(one, state.battle.hero) < px),
  );

const storm = (hp, bullets) =>
  on(
    'beacon',
    (view, state) =>
      free(state) && actorNamed(view, 'Vesper').hp <= hp && state.battle.bullets.count >= bullets,
  );

export const MOMENTS = {
  prologue: saying('For three hundred'),
  dialogue: saying('Ren! The great lamp'),
  village: on('village', (view, state) => free(state) && flag('woken')(view)),
  treasure: saying('You got the Last Ember'),
  cabbages: facing('village', 'pest', 30),
  keeper: near('keeper', 'door'),
  herbalist: saying('Half the village'),
  shop: saying('End of the world'),
  meadow: facing('fields', 'slime', 50),
  ruins: near('fields', 'ruins'),
  falls: near('fields', 'falls herb'),
  grotto: near('grotto', 'grotto chest', 8),
  river: on('fields', (_, { battle }) => battle.bullets.count > 1 && battle.bullets.lifeTicks[0] < 570),
  fort: near('fort', 'west'),
  gap: near('fort', 'hide 1'),
  garden: facing('fort', 'watchman', 56),
  yard: near('fort', 'hide 3', 18),
  camp: near('fort', 'Brann', 10),
  captain: saying('I sent six'),
  entrance: near('undercroft', 'entrance'),
  stones: near('undercroft', 'plate 2', 8),
  hall: near('undercroft', 'hall', 2),
  turrets: on('undercroft', (_, { battle }) => battle.bullets.count > 7),
  knight: facing('undercroft', 'knight', 40),
  ambush: near('undercroft', 'east ambush', 8),
  dark: near('undercroft', 'brazier 3', 10),
  seal: near('undercroft', 'plate 3', 8),
  warden: on('undercroft', (_, { battle }) => battle.shockwaves[0]?.radius > 36_000),
  stair: near('stair', 'foot'),
  ledges: on('stair', (_, { battle }) => battle.hero.cellX > 176),
  lift: on('stair', (_, { battle }) => battle.hero.cellX > 228),
  ring: saying('The gate above'),
  upgrade: ({ game }) => game.state.phase === 'upgrade',
  waves: on(
    'ring',
    (view, state) =>
      state.phase === 'playing' &&
      state.battle.survival.ticks > 9720 &&
      state.battle.shockwaves[0]?.radius > 30_000,
  ),
  approach: near('beacon', 'waystone'),
  vesper: saying('Cold. So cold'),
  rings: storm(120, 36),
  spiral: storm(79, 36),
  blossom: storm(39, 50),
  beacon: saying('Oh. Oh'),
  homecoming: saying('A Beacon with its own'),
  ending: saying('It has not gone out'),
  clear: ({ game }) => game.state.phase === 'clear',
};

/** A save of the first tick of each of those moments, by its name. */
export function savesAt(content, names = Object.keys(MOMENTS)) {
  const saves = {};
  for (const view of watchRecording(content)) {
    for (const name of names) saves[name] ??= MOMENTS[name](view) ? writeSave(content, view.game) : undefined;
    if (names.every((name) => saves[name])) return saves;
  }
  throw new Error(`The recording never comes to: ${names.filter((name) => !saves[name]).join(', ')}.`);
}
