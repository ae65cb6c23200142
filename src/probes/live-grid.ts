// Shows a running game to the probes, for scenes and plugins.

import { findEntity, specOf, type Battle } from '../combat/battle.ts';
import { HERO_ID, type Actor } from '../world/actor.ts';
import { wrapGrid } from './grid.ts';
import type { ActorBody, Grid } from './types.ts';

/**
 * Returns a read-only grid that always shows a game or a story as it is now. It looks at the height level of the
 * actor with this ID, or at the hero's while that actor is not on the map.
 */
export function liveGrid(game: { readonly battle: Battle }, actorId = HERO_ID): Grid {
  return wrapGrid(() => {
    const { battle } = game;
    const { hero, events } = battle.state;
    return {
      worlds: battle.worlds,
      hero,
      events,
      elevation: (findEntity(battle.state, actorId) ?? hero).elevation,
      isSideView: battle.arena.side,
      nameOf: (actor) => specOf(battle, actor).name,
      names: undefined,
    };
  });
}

export function bodyOf({ id, cellX, cellY, widthCells, heightCells, facing }: Actor): ActorBody {
  return { id, x: cellX, y: cellY, width: widthCells, height: heightCells, facing };
}
