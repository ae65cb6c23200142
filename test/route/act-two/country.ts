// The walkthrough of Rushlight Downs and Heron Marsh.

import { bitOf } from '../../../src/game/buttons.ts';
import { advance, enter, fight, go, leaveFor, middleOf, spinAt, talk } from '../actions.ts';
import { near, nearEnemy, onMap } from '../conditions.ts';
import { chest, goal, objectGoal, unless } from '../goals.ts';
import { hookToward } from '../hook.ts';
import { cellsOn, distanceField } from '../paths.ts';
import { directionTo, equip, FACINGS, heroOf, hold } from '../presses.ts';
import { bodyNamed, carries, distancePx, objectFlag } from '../queries.ts';
import { buttonsFor, enemiesOnLevel } from '../steer.ts';

/** A stone's next wave comes sooner than this. */
const WAVE_GAP_TICKS = 60;

/** Walks to the object `mark`, and shoots an arrow from there at another that is in line with it. */
const shootFrom = (mark, name) =>
  function* (player) {
    yield* go(mark)(player);
    yield* equip(player, 'bow');
    const direction = directionTo(heroOf(player), bodyNamed(player, name), 24);
    if (direction && heroOf(player).facing !== FACINGS[direction]) yield buttonsFor(direction);
    yield bitOf('item');
    yield* hold(0, 30);
  };

/** Beats the enemies round an object, climbing to their level first. */
const clear = (name, withinPx = 88) =>
  function* (player) {
    const [x, y] = middleOf(bodyNamed(player, name));
    const middle = { x: (x + 1) * 8000, y: (y + 1) * 8000 };
    for (;;) {
      const field = distanceField(player, cellsOn(bodyNamed(player, name), 1));
      const hero = heroOf(player);
      if (
        field(hero.cellX, hero.cellY) < 6 ||
        enemiesOnLevel(player).some((one) => distancePx(one, middle) < 40)
      )
        break;
      yield* advance(player, field);
    }
    yield* fight(name, withinPx)(player);
  };

/** Knocks on a stone, and fights whatever comes until it has no more to call. */
const quell = (map, name, ...preparation) => {
  const isQuelled = objectFlag(map, name, 'quelled');
  return goal(
    name,
    map,
    isQuelled,
    ...preparation,
    clear(name, 110),
    talk(name, 'Knock'),
    function* (player) {
      for (let idleTicks = 0; idleTicks < WAVE_GAP_TICKS && !isQuelled(player); idleTicks++) {
        const { tick } = player.game.state;
        yield* fight(name, 150)(player);
        if (player.game.state.tick > tick) idleTicks = 0;
        yield 0;
      }
    },
  );
};

const isGateOpen = objectFlag('downs', 'field gate', 'open');
const isRaised = (walk) => objectFlag('marsh', `${walk} walk`, 'raised');

/** The actions that raise each of the marsh's boardwalks. */
const RAISING = {
  first: [talk('first lantern')],
  second: [
    clear('midge isle', 64),
    clear('west bank', 48),
    clear('lurker isle', 64),
    clear('second bank', 64),
    shootFrom('north mark', 'north lantern'),
    shootFrom('south mark', 'south lantern'),
    talk('near lantern'),
  ],
  third: [clear('lantern isle', 110), ...[1, 2, 3, 4].map((n) => talk(`damp lantern ${n}`))],
  home: [spinAt('home walk')],
};

/** Is true on the mill's side of the marsh, where the way out is by the last boardwalk. */
const isByMill = (player) => heroOf(player).cellX > 68 && heroOf(player).cellY < 40;

const raise = (walk) =>
  function* (player) {
    while (!isRaised(walk)(player) && !isRaised('home')(player)) {
      for (const action of RAISING[walk]) yield* action(player);
      yield 0;
    }
  };

/** Does nothing if the hero can already walk to the mill. */
const crossMarsh = unless(isByMill, raise('first'), raise('second'), raise('third'));
const leaveDowns = (map) => [hookToward(`to ${map}`), leaveFor(map)];

export const CONNECTIONS = {
  downs: {
    quay: leaveDowns('quay'),
    marsh: leaveDowns('marsh'),
    cliffs: [hookToward('from cliffs'), enter('to cliffs')],
  },
  marsh: {
    downs: [
      unless((player) => !carries('hook')(player), hookToward('from mill')),
      unless((player) => !isByMill(player), raise('home')),
      leaveFor('downs'),
    ],
    mill: [crossMarsh, enter('to mill')],
  },
};

const ewe = (name, ...preparation) => objectGoal('downs', name, 'home', ...preparation, talk(name));
const hasMetHob = objectFlag('downs', 'Hob', 'met');

export const DOWNS = [
  goal('Hob', 'downs', hasMetHob, talk('Hob')),
  ewe('Dumpling', clear('lane'), clear('long down', 80)),
  chest('downs', 'barrow chest', clear('barrow')),
  objectGoal(
    'downs',
    'winch',
    'freed',
    clear('chalk heron', 64),
    clear('whaleback', 64),
    shootFrom('bridgehead', 'winch'),
  ),
  ewe('Duchess'),
  objectGoal('downs', 'cairn', 'toppled', clear('chalk heron', 64), shootFrom('beak', 'cairn')),
  chest('downs', 'heron chest'),
  ewe('Biscuit', clear('viaduct', 80), clear('stones', 110)),
  quell('downs', 'knocking stone'),
  chest('downs', 'stones chest'),
  chest('downs', 'undercliff chest', clear('combe', 100), clear('undercliff')),
  goal('field gate', 'downs', isGateOpen, clear('arches', 64), go('behind the gate'), enter('field gate')),
  goal(
    'gale charm',
    'downs',
    carries('gale_charm'),
    clear('warren'),
    clear('broken bridge'),
    go('broken bridge'),
    talk('Hob'),
  ),
];

export const MARSH = [
  ...['first', 'second', 'third'].map((walk) =>
    goal(`${walk} walk`, 'marsh', isRaised(walk), ...RAISING[walk]),
  ),
  objectGoal('marsh', 'bottle', 'found', clear('strand'), go('bottle')),
  quell('marsh', 'eel trap', clear('causeway', 48)),
  chest('marsh', 'trap chest'),
  chest('marsh', 'heron chest', clear('heron isle', 48)),
  goal('home walk', 'marsh', isRaised('home'), ...RAISING.home),
];

/** The chests that need the hook. */
export const COUNTRY_SECRETS = [
  ['marsh', 'islet chest'],
  ['downs', 'rock chest'],
  ['downs', 'islet chest'],
].map(([map, name]) => chest(map, name, hookToward(name)));

export const MOMENTS = {
  fold: near('downs', 'Hob', 4),
  lane: nearEnemy('downs', 'toad', 50),
  hillFigure: near('downs', 'beak', 3),
  viaduct: near('downs', 'viaduct', 3),
  arches: onMap(
    'downs',
    (view, { battle }) => battle.hero.elevation === 0 && near('downs', 'arches', 2)(view),
  ),
  midges: nearEnemy('marsh', 'midge', 34),
  lanterns: near('marsh', 'damp lantern 4', 3),
  tidemill: near('marsh', 'from mill', 3),
};
