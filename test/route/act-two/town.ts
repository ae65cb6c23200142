// Tallowquay, and the two side quests that begin there.

import { enter, fight, go, hold, leaveFor, sail, talk } from '../actions.ts';
import { near, nearEnemy, onMap, saying } from '../conditions.ts';
import { goal, objectGoal, openWhen } from '../goals.ts';
import { anyOf, carries, globalIs, objectFlag } from '../queries.ts';

export const CONNECTIONS = {
  quay: {
    chandlery: [enter('to chandlery')],
    inn: [enter('to inn')],
    downs: [leaveFor('downs')],
    village: [sail('Wickmere')],
    tower: openWhen(globalIs('tower_reached'), [sail('The Far Light')]),
  },
  chandlery: { quay: [leaveFor('quay')] },
  inn: { quay: [leaveFor('quay')] },
};

const cannotShop = (player) => !carries('coin', 15)(player);

const lamp = (name) => objectGoal('quay', name, 'lit', talk(name), () => hold(0, 56), fight(name, 120));

export const ARRIVAL = [
  goal(
    'the fish market',
    'quay',
    anyOf(globalIs('market_cleared'), globalIs('quay_briefed')),
    fight('market'),
    go('market'),
    () => hold(0, 4),
  ),
  goal('Quill', 'quay', globalIs('quay_briefed'), talk('Quill')),
  lamp('west lamp'),
  objectGoal('chandlery', 'browsing', 'said', go('browsing')),
  goal(
    'Nance',
    'chandlery',
    anyOf(cannotShop, carries('potion', 5), objectFlag('inn', 'Barnaby', 'asked')),
    talk('Nance', 'Potion', 'Deal', 'Potion', 'Deal'),
  ),
  objectGoal('inn', 'Barnaby', 'asked', talk('Barnaby')),
  lamp('east lamp'),
  objectGoal('quay', 'quay bottle', 'found', enter('quay bottle')),
  lamp('beach lamp'),
  lamp('mole lamp'),
  objectGoal('quay', 'Lookout', 'paid', talk('Lookout')),
];

export const LOCKET = [
  goal('Granny Holt', 'village', globalIs('locket_opened'), talk('Granny')),
  goal("Barnaby's answer", 'inn', carries('moth_charm'), talk('Barnaby')),
];

export const BOTTLES = [objectGoal('quay', 'Quill', 'has_bottles', talk('Quill'))];

/** The last scene plays by itself, and ends the game. */
export const ENDING = [goal('the Petrel', 'quay', () => false)];

export const MOMENTS = {
  market: nearEnemy('quay', 'fogling', 36),
  street: near('quay', 'from inn', 3),
  chandlery: onMap('chandlery', (_, { story }) => Boolean(story.message?.menu)),
  inn: saying('Wickmere, is it?'),
  beach: near('quay', 'quay bottle', 8),
  reunion: saying('I saw it come on'),
};
