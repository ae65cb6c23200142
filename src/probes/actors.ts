// Finds the actors of a grid, and reads the argument by which a probe names one.

import { isDefeated, type Entity } from '../combat/entity.ts';
import { suggest } from '../diagnostics/suggestions.ts';
import { findById, HERO_ID, setCell } from '../world/actor.ts';
import { checkInteger, checkObject, refuse } from './checks.ts';
import { checkBody, createActor, kindOf, MAX_ID } from './entities.ts';
import { stateOf, type GridState } from './grid.ts';
import { bodyOf } from './live-grid.ts';
import type { ActorRef, Grid, GridActor } from './types.ts';

/** The name by which scripts know the hero. */
export const HERO_NAME = 'player';

export function presentEvents({ events }: GridState): Entity[] {
  return events.filter((event) => !isDefeated(event));
}

function nameOf(state: GridState, actor: Entity): string {
  return actor.role === 'hero' ? HERO_NAME : state.nameOf(actor);
}

function lookUp(label: string, state: GridState, who: unknown): Entity | undefined {
  if (who === HERO_ID) return state.hero;
  if (typeof who === 'number') {
    const event = findById(state.events, checkInteger(label, who, -MAX_ID, MAX_ID));
    return event && !isDefeated(event) ? event : undefined;
  }
  if (typeof who !== 'string') refuse(label, who, "an actor's ID or name");
  const named = presentEvents(state).filter((event) => state.nameOf(event) === who);
  if (named.length > 1)
    throw new Error(
      `${label}: ${named.length} events are named "${who}". Use an ID: ${named.map(({ id }) => id).join(', ')}.`,
    );
  return named[0] ?? (who === HERO_NAME ? state.hero : undefined);
}

/** Returns the actor with an ID or a name, and throws if it is not on the grid. */
export function requireActor(label: string, state: GridState, who: number | string): Entity {
  const actor = lookUp(label, state, who);
  if (actor) return actor;
  const present = [state.hero ?? [], presentEvents(state)].flat();
  const known = present.map((other) => (typeof who === 'string' ? nameOf(state, other) : String(other.id)));
  const advice = suggest(typeof who === 'string' ? who : '', [...new Set(known)].filter(Boolean));
  throw new Error(`${label}: there is no actor ${JSON.stringify(who)} on the map. ${advice}`.trim());
}

/** Returns the entity that a probe acts for. If a body is not where its actor is, the result is a copy. */
export function resolveActor(label: string, state: GridState, who: ActorRef): Entity {
  if (typeof who === 'number' || typeof who === 'string') return requireActor(label, state, who);
  if (typeof who !== 'object' || who === null) refuse(label, who, "a body, or an actor's ID or name");
  const { id } = checkObject(label, who);
  // A scene's `player` and `event()` have their positions in pixels, so they stand only for their actors.
  if ('motion' in who) return requireActor(label, state, id ?? HERO_ID);
  const actor =
    id === undefined ? undefined : lookUp(label, state, checkInteger(`${label}.id`, id, 0, MAX_ID));
  const body = checkBody(label, state, who, actor);
  if (actor === undefined) return createActor(id ?? HERO_ID, 'hero', body);
  const copy = { ...actor, ...body };
  const isSameSize = body.widthCells === actor.widthCells && body.heightCells === actor.heightCells;
  // A body that has not been moved keeps its actor's exact position, which may be between two cells.
  if (isSameSize && body.cellX === actor.cellX && body.cellY === actor.cellY) return copy;
  setCell(copy, body.cellX, body.cellY);
  return isSameSize ? copy : { ...copy, parts: undefined };
}

function describe(state: GridState, actor: Entity): GridActor {
  const { elevation, solid, through } = actor;
  return { ...bodyOf(actor), name: nameOf(state, actor), kind: kindOf(actor), elevation, solid, through };
}

/** Returns the actor with an ID or a name, or undefined if there is none. The hero is 0 or `player`. */
export function findActor(grid: Grid, idOrName: number | string): GridActor | undefined {
  const state = stateOf('findActor', grid);
  const actor = lookUp('findActor: idOrName', state, idOrName);
  return actor && describe(state, actor);
}

/** Returns the events on every height level, lowest ID first. The hero is not an event. */
export function listEvents(grid: Grid): GridActor[] {
  const state = stateOf('listEvents', grid);
  return presentEvents(state).map((event) => describe(state, event));
}
