// The walkthrough of Mothlight, as a list of goals. After a change to the game, `npm run record` replays it.

import * as actOne from './act-one.ts';
import * as bosses from './act-two/bosses.ts';
import * as cliffs from './act-two/cliffs.ts';
import * as country from './act-two/country.ts';
import * as mill from './act-two/mill.ts';
import * as tower from './act-two/tower.ts';
import * as town from './act-two/town.ts';

/** For each map, the actions that lead to each of its neighbours. */
const CONNECTIONS = Object.assign(
  {},
  ...[actOne, town, country, mill, bosses, cliffs, tower].map((part) => part.CONNECTIONS),
);

export function routeOf(...parts) {
  return { connections: CONNECTIONS, goals: parts.flat() };
}

export const ACT_ONE = [
  actOne.VILLAGE,
  actOne.FIELDS,
  actOne.FORT,
  actOne.WEST_KEY,
  actOne.WEST_WING,
  actOne.EAST_KEY,
  actOne.EAST_WING,
  actOne.WARDEN,
  actOne.MOUNTAIN,
].flat();

export const ACT_TWO = [
  town.ARRIVAL,
  country.DOWNS,
  country.MARSH,
  mill.MILL,
  bosses.LURE,
  country.COUNTRY_SECRETS,
  cliffs.CLIFFS,
  tower.TOWER,
  mill.HOOK_SECRETS,
  tower.MIRROR_SECRETS,
  town.LOCKET,
  town.BOTTLES,
  bosses.MERIDIAN,
  town.ENDING,
].flat();

export const ROUTE = routeOf(ACT_ONE, ACT_TWO);
