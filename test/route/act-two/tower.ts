// The route through the Far Light, and to the secret that the mirror opens at the fort.

import { saveProgress } from '../../../src/saves/progress.ts';
import { fight, go, leaveFor, push, sail, talk, useMenu } from '../actions.ts';
import { hasControl, near, nearEnemy, onMap } from '../conditions.ts';
import { chest, goal, objectGoal, unless } from '../goals.ts';
import { hookToward } from '../hook.ts';
import { mindingBeams, setSwivel, shine, watch } from '../mirror.ts';
import { classOf, globalIs } from '../queries.ts';

const isFree = (player) =>
  !player.game.state.battle.events.some((entity) => classOf(player, entity) === 'shutter' && entity.solid);

/** Wins any fight that has shut the hero in, and then hooks over whatever lies before an object. */
const reach = (name) =>
  function* (player) {
    yield* unless(isFree, fight(name, Infinity))(player);
    yield* hookToward(name)(player);
  };

const travel = (name, action) => [reach(name), mindingBeams(action)];

export const CONNECTIONS = {
  tower: {
    cliffs: travel('from cliffs', leaveFor('cliffs')),
    gallery: travel('from gallery', leaveFor('gallery')),
    quay: travel('from ferry', sail('Tallowquay')),
    village: travel('from ferry', sail('Wickmere')),
  },
  gallery: {
    tower: travel('from tower', leaveFor('tower')),
    lantern: travel('from lantern', leaveFor('lantern')),
  },
};

/** Walks into the room of an object, and beats everything in it. */
const clear = (name) =>
  function* (player) {
    yield* reach(name)(player);
    yield* go(name)(player);
    yield* fight(name, Infinity)(player);
  };

const light = (map, crystal, ...actions) => objectGoal(map, crystal, 'lit', ...actions, watch(crystal, 240));
const ambush = (map, name) => objectGoal(map, name, 'cleared', clear(name));
const unlock = (map, name, stone) => objectGoal(map, name, 'open', reach(stone), talk(stone), talk(name));

const GROUND_FLOOR = [
  objectGoal('tower', 'logbook', 'read', reach('logbook'), talk('logbook')),
  chest('tower', 'sea chest', reach('sea chest')),
  unlock('tower', 'hall lock', 'waystone'),
  light(
    'tower',
    'store crystal',
    clear('oil store'),
    ...[1, 2, 3].map((n) => push(`store block ${n}`, `store bay ${n}`, 'store door')),
  ),
  ambush('tower', 'workshop ambush'),
  chest('tower', 'mirror chest'),
  light('tower', 'workshop crystal', shine('workshop mark', 'up')),
  ambush('tower', 'prism ambush'),
  light('tower', 'hall crystal', talk('waystone'), shine('hall mark', 'down')),
  light(
    'tower',
    'boathouse crystal',
    reach('boathouse mark'),
    setSwivel('boathouse swivel', true),
    shine('boathouse mark', 'up'),
  ),
];

const GALLERY = [
  light(
    'gallery',
    'landing crystal',
    ...[1, 2, 3].map((n) => setSwivel(`swivel ${n}`, true)),
    shine('landing mark', 'left'),
  ),
  light(
    'gallery',
    'weight crystal',
    clear('weight room'),
    push('weight block', 'weight bay', 'weight door'),
    shine('weight mark', 'down'),
  ),
  light(
    'gallery',
    'clock crystal 2',
    clear('clock room'),
    clear('clock mark 1'),
    shine('clock mark 1', 'up'),
    shine('clock mark 2', 'up'),
  ),
  chest('gallery', 'clock chest'),
  unlock('gallery', 'landing lock', 'landing stone'),
  light('gallery', 'beam crystal', mindingBeams(shine('beam mark', 'right'))),
  light(
    'gallery',
    'gear crystal',
    reach('gear bank'),
    go('gear bank'),
    fight('gear bank', 64),
    clear('gear mark'),
    ...[1, 2].map((n) => setSwivel(`gear swivel ${n}`, true, `gear aim ${n}`)),
    push('gear block', 'gear bay', 'gear door'),
    shine('gear mark', 'right'),
  ),
  objectGoal('gallery', 'lens ambush', 'cleared', clear('lens ambush')),
  objectGoal(
    'gallery',
    'lens crystal 2',
    'lit',
    reach('lens mark'),
    ...[
      push('lens block', 'lens bay', 'lens door'),
      setSwivel('lens swivel', false, 'lens mark'),
      shine('lens mark', 'down'),
      watch('lens crystal 1', 90),
      setSwivel('lens swivel', true, 'lens mark'),
      shine('lens mark', 'down'),
      watch('lens crystal 2', 90),
    ].map(mindingBeams),
  ),
  chest('gallery', 'watch chest', reach('waystone'), talk('watch chair'), talk('waystone')),
];

export const TOWER = [...GROUND_FLOOR, ...GALLERY];

const isGlassOff = ({ content, game }) =>
  !JSON.stringify(saveProgress(content, game).globals.find(({ name }) => name === 'worn')).includes(
    'glass_charm',
  );

export const MIRROR_SECRETS = [
  light('fort', 'fort crystal', shine('fort mark', 'up')),
  chest('fort', 'glass chest'),
  goal('take off the glass charm', 'fort', isGlassOff, useMenu('Charms', 'Glass charm')),
];

const reflecting = (map, mark) => (view) => near(map, mark, 1)(view) && globalIs('mirror_raised')(view);

export const MOMENTS = {
  farLight: near('tower', 'from cliffs', 2),
  boathouse: near('tower', 'east post', 3),
  keepersRoom: near('tower', 'sea chest', 8),
  prisms: onMap(
    'tower',
    (view, state) => hasControl(state) && state.battle.bullets.count > 1 && globalIs('mirror_raised')(view),
  ),
  swivels: reflecting('gallery', 'landing mark'),
  clockRoom: nearEnemy('gallery', 'gull', 60),
  lensRoom: reflecting('gallery', 'lens mark'),
  watchRoom: near('gallery', 'watch chair', 5),
};
