// The walkthrough of Mothlight's first act, up to the Beacon.

import { bitOf } from '../../src/game/buttons.ts';
import {
  climb,
  enter,
  fight,
  go,
  hold,
  leaveFor,
  push,
  sail,
  sneak,
  spinAt,
  survive,
  talk,
  use,
} from './actions.ts';
import { duelVesper, duelWarden } from './duels.ts';
import { chest, goal, objectGoal, unless } from './goals.ts';
import { anyOf, bodyNamed, carries, globalIs, objectFlag } from './queries.ts';

const herb = (name, ...preparation) => objectGoal('fields', name, 'picked', ...preparation, enter(name));
const unlock = (name) => objectGoal('undercroft', name, 'open', enter(name));

/** Whether the hero has yet to come through the gap in the fort's wall. */
function isOutsideFort(player) {
  const { hero } = player.game.state.battle;
  return hero.cellX < bodyNamed(player, 'hide 1').cellX || hero.cellY > bodyNamed(player, 'main gate').cellY;
}

const slipIntoFort = unless((player) => !isOutsideFort(player), go('hide 1'));

/** For each map, the actions that lead to each of its neighbours. */
export const CONNECTIONS = {
  village: {
    fields: [leaveFor('fields')],
    quay: [sail('Tallowquay')],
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
    fields: [unless(anyOf(globalIs('fort_open'), isOutsideFort), sneak('hide 1')), leaveFor('fields')],
    undercroft: [enter('keep door')],
  },
  undercroft: { fort: [leaveFor('fort')], stair: [leaveFor('stair')] },
  stair: { undercroft: [leaveFor('undercroft')], ring: [climb('top waystone'), leaveFor('ring')] },
  ring: { stair: [leaveFor('stair')], beacon: [leaveFor('beacon')] },
  beacon: { ring: [leaveFor('ring')] },
};

export const VILLAGE = [
  goal('the ember', 'village', globalIs('has_ember'), talk('great lamp')),
  goal('the cabbages', 'village', globalIs('garden_pests', 0), fight('garden')),
  objectGoal('village', 'Tam', 'paid', talk('waystone'), talk('Tam')),
  chest('keeper', 'chest'),
  objectGoal('herbalist', 'Mira', 'asked', talk('Mira')),
];

export const FIELDS = [
  objectGoal('fields', 'chimes', 'rung', fight('meadow', 90), spinAt('chimes')),
  chest('fields', 'chime chest'),
  chest('fields', 'thistle chest'),
  herb('ruin herb', fight('meadow', 90), fight('ruins', 100)),
  goal('the crack', 'fields', globalIs('grotto_open'), talk('Wend'), go('bomb spot'), use('bomb', 'crack')),
  chest('grotto', 'grotto chest'),
  herb('falls herb'),
  chest('fields', 'camp chest', go('camp'), fight('camp', 130)),
  herb('camp herb'),
  chest('fields', 'feather chest'),
  objectGoal('herbalist', 'Mira', 'rewarded', talk('Mira')),
  goal(
    'a potion',
    'shop',
    anyOf(carries('potion', 2), globalIs('fort_open'), objectFlag('fort', 'arrival', 'reached')),
    talk('Dabb', 'Potion', 'Deal', 'Potion', 'Deal'),
  ),
];

export const FORT = [
  objectGoal('fort', 'key', 'taken', slipIntoFort, sneak('key'), enter('key')),
  goal('the keep', 'fort', globalIs('fort_open'), slipIntoFort, sneak('keep door'), enter('keep door')),
];

export const WEST_KEY = [
  objectGoal(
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
  objectGoal('undercroft', 'east ambush', 'cleared', go('east ambush'), fight('east ambush')),
  chest('undercroft', 'east chest'),
];

export const WEST_WING = [
  unlock('west lock'),
  objectGoal('undercroft', 'armoury ambush', 'cleared', go('armoury ambush'), fight('armoury ambush')),
  chest('undercroft', 'bow chest'),
  objectGoal('undercroft', 'armoury eye', 'struck', go('armoury mark'), use('bow', 'armoury eye')),
  objectGoal('undercroft', 'hall eye', 'struck', talk('waystone'), go('hall mark'), use('bow', 'hall eye')),
];

export const EAST_WING = [
  unlock('east lock'),
  ...[1, 2, 3, 4].map((n) => objectGoal('undercroft', `brazier ${n}`, 'lit', talk(`brazier ${n}`))),
  objectGoal(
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
  objectGoal(
    'undercroft',
    'warden ambush',
    'cleared',
    talk('waystone'),
    go('warden ambush'),
    duelWarden,
    fight('warden ambush'),
  ),
  chest('undercroft', 'warden chest'),
];

export const MOUNTAIN = [
  goal('the watch', 'ring', globalIs('ring_held'), survive('altar')),
  goal(
    'Vesper',
    'beacon',
    globalIs('beacon_lit'),
    unless(globalIs('duel'), talk('waystone'), go('gate'), () => hold(bitOf('up'), 24)),
    duelVesper,
  ),
];
