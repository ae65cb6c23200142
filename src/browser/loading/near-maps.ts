// Picks the maps that the hero may enter next.

import type { Content } from '../../content/content.ts';
import { levelOf, type GameState } from '../../game/game.ts';
import type { Body } from '../../world/actor.ts';

/** In a town with many doors, only the closest lead to maps that count as near. */
const MAX_NEAR_MAPS = 6;

function gapBetween(a: Body, b: Body): number {
  const across = Math.max(0, a.cellX - b.cellX - b.widthCells, b.cellX - a.cellX - a.widthCells);
  const along = Math.max(0, a.cellY - b.cellY - b.heightCells, b.cellY - a.cellY - a.heightCells);
  return across + along;
}

/** Those behind exits and edges come first, the closest to the hero first. Then come those that the map's objects name. */
export function findNearMaps({ data, mapStore }: Content, { map, battle }: GameState): string[] {
  const { exits, neighbours } = levelOf(data, map);
  const ways = [...exits.map((exit) => ({ ...exit, map: exit.to.map })), ...neighbours];
  const sorted = ways.toSorted((a, b) => gapBetween(a, battle.hero) - gapBetween(b, battle.hero));
  const maps = new Set([...sorted.map((way) => way.map), ...mapStore.entries.get(map)!.namedMaps]);
  return [...maps].filter((other) => other !== map && mapStore.entries.has(other)).slice(0, MAX_NEAR_MAPS);
}
