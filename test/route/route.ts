// The way through Mothlight. After a change to the game, `npm run record` plays this again.

import { climb, duel, enter, fight, go, leaveFor, push, sneak, survive, talk, use } from './actions.ts';
import { bodyNamed, carries, either, flag, noted } from './look.ts';

const goal = (name, map, done, ...actions) => ({ name, map, done, actions });

/** A goal that is done once an object's var is set. */
const deed = (map, object, variable, ...actions) =>
  goal(object, map, noted(map, object, variable), ...actions);

const chest = (map, name, ...first) => deed(map, name, 'opened', ...first, talk(name));
const herb = (name, ...first) => deed('fields', name, 'picked', ...first, enter(name));
const unlock = (name) => deed('undercroft', name, 'open', enter(name));

const unless = (holds, ...actions) =>
  function* (player) {
    if (!holds(player)) for (const action of actions) yield* action(player);
  };

/** Whether the hero has yet to come through the gap in the fort's wall. */
function outside(player) {
  const { hero } = player.game.state.battle;
  return hero.cellX < bodyNamed(player, 'hide 1').cellX || hero.cellY > bodyNamed(player, 'main gate').cellY;
}

const ways = {
  village: {
    fields: [leaveFor('fields')],
    keeper: [enter('keeper door')],
    shop: [enter('shop door')],
    herbalist: [enter('herbalist door')],
  },
  keeper: { village: [leaveFor('village')] },
  shop: { village: [leaveFor('village')] },
  herbalist: { village: [leaveFor('village')] },
  fields: { village: [leaveFor('village')], fort: [leaveFor('fort')], grotto: [enter('crack')] },
  grotto: { fields: [leaveFor('fields')] },
  fort: {
    fields: [unless(either(flag('fort_open'), outside), sneak('hide 1')), leaveFor('fields')],
    undercroft: [enter('keep door')],
  },
  undercroft: { fort: [leaveFor('fort')], stair: [leaveFor('stair')] },
  stair: { undercroft: [leaveFor('undercroft')], ring: [climb('top waystone'), leaveFor('ring')] },
  ring: { stair: [leaveFor('stair')], beacon: [leaveFor('beacon')] },
  beacon: { ring: [leaveFor('ring')] },
};

export const VILLAGE = [
  goal('the ember', 'village', flag('has_ember'), talk('great lamp')),
  goal('the cabbages', 'village', flag('garden_pests', 0), fight('garden')),
  deed('village', 'Tam', 'paid', talk('waystone'), talk('Tam')),
  chest('keeper', 'chest'),
  deed('herbalist', 'Mira', 'asked', talk('Mira')),
];

export const FIELDS = [
  herb('ruin herb', fight('meadow', 90), fight('ruins', 100)),
  goal('the crack', 'fields', flag('grotto_open'), talk('Wend'), go('bomb spot'), use('bomb', 'crack')),
  chest('grotto', 'grotto chest'),
  herb('falls herb'),
  chest('fields', 'camp chest', go('camp'), fight('camp', 130)),
  herb('camp herb'),
  deed('herbalist', 'Mira', 'rewarded', talk('Mira')),
  goal(
    'a potion',
    'shop',
    either(carries('potion', 2), flag('fort_open'), noted('fort', 'arrival', 'reached')),
    talk('Dabb', 'Potion', 'Potion'),
  ),
];

export const FORT = [
  deed(
    'fort',
    'key',
    'taken',
    unless((player) => !outside(player), go('hide 1')),
    sneak('key'),
    enter('key'),
  ),
  goal('the keep', 'fort', flag('fort_open'), sneak('keep door'), enter('keep door')),
];

export const WEST_KEY = [
  deed(
    'undercroft',
    'west puzzle',
    'solved',
    go('stone room'),
    push('stone 1', 'plate 1', 'entrance'),
    push('stone 2', 'plate 2', 'entrance'),
  ),
  chest('undercroft', 'west chest'),
];

export const EAST_KEY = [
  deed('undercroft', 'east ambush', 'cleared', go('east ambush'), fight('east ambush')),
  chest('undercroft', 'east chest'),
];

export const WEST_WING = [
  unlock('west lock'),
  deed('undercroft', 'armoury ambush', 'cleared', go('armoury ambush'), fight('armoury ambush')),
  chest('undercroft', 'bow chest'),
  deed('undercroft', 'armoury eye', 'struck', go('armoury mark'), use('bow', 'armoury eye')),
  deed('undercroft', 'hall eye', 'struck', talk('waystone'), go('hall mark'), use('bow', 'hall eye')),
];

export const EAST_WING = [
  unlock('east lock'),
  ...[1, 2, 3, 4].map((n) => deed('undercroft', `brazier ${n}`, 'lit', talk(`brazier ${n}`))),
  deed(
    'undercroft',
    'seal puzzle',
    'solved',
    go('seal room'),
    fight('seal room'),
    push('stone 3', 'plate 3', 'dark door'),
    push('stone 4', 'plate 4', 'dark door'),
  ),
];

export const WARDEN = [
  deed(
    'undercroft',
    'warden ambush',
    'cleared',
    talk('waystone'),
    go('warden ambush'),
    fight('warden ambush'),
  ),
  chest('undercroft', 'warden chest'),
];

export const MOUNTAIN = [
  goal('the watch', 'ring', flag('ring_held'), survive('altar')),
  goal('Vesper', 'beacon', () => false, unless(flag('duel'), talk('waystone'), go('gate')), duel('Vesper')),
];

export function routeOf(...parts) {
  return { ways, goals: parts.flat() };
}

export const ROUTE = routeOf(
  VILLAGE,
  FIELDS,
  FORT,
  WEST_KEY,
  WEST_WING,
  EAST_KEY,
  EAST_WING,
  WARDEN,
  MOUNTAIN,
);
