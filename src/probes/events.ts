// Adds, moves and removes the events of a grid.

import type { Entity } from '../combat/entity.ts';
import { findById, setCell } from '../world/actor.ts';
import { addToWorld, removeFromWorld } from '../world/world.ts';
import { requireActor } from './actors.ts';
import { checkBoolean, checkChoice, checkInteger, checkObject, checkString } from './checks.ts';
import { checkBody, createActor, MAX_ID, type Placement } from './entities.ts';
import { stateOf, type GridState } from './grid.ts';
import { checkShape } from './shapes.ts';
import type { Grid, GridEvent, Move } from './types.ts';

export type EditableState = GridState & { readonly names: Map<number, string> };

const MOVE_KEYS = ['x', 'y', 'facing', 'elevation'] as const;
const EVENT_KEYS = ['id', 'name', 'kind', ...MOVE_KEYS, 'width', 'height', 'solid', 'through', 'shape'];
const EVENT_KINDS = ['enemy', 'ally', 'breakable', 'scenery'] as const;

function editableStateOf(caller: string, grid: Grid): EditableState {
  const state = stateOf(caller, grid);
  if (state.names) return { ...state, names: state.names };
  throw new Error(
    `${caller}: this grid shows a running game, so it is read-only. Change the game with a script, or a scene with its own \`move\`.`,
  );
}

/** Checks an event, and puts it in its level's world. The caller must add the result to the grid's `events`. */
export function placeEvent(label: string, state: EditableState, event: GridEvent): Entity {
  const { name = '', kind = 'enemy', solid = false, through = false } = checkObject(label, event, EVENT_KEYS);
  const id = checkInteger(`${label}.id`, event.id, 1, MAX_ID);
  if (state.names.has(id)) throw new Error(`${label}.id is ${id}, which another event already has.`);
  const entity = createActor(
    id,
    checkChoice(`${label}.kind`, kind, EVENT_KINDS),
    checkBody(label, state, event),
    event.shape === undefined ? undefined : checkShape(`${label}.shape`, event.shape),
  );
  entity.solid = checkBoolean(`${label}.solid`, solid);
  entity.through = checkBoolean(`${label}.through`, through) && !solid;
  state.names.set(id, checkString(`${label}.name`, name));
  addToWorld(state.worlds[0]!, entity);
  return entity;
}

/** Puts an event on a grid. Its ID must be free. */
export function addEvent(grid: Grid, event: GridEvent): void {
  const state = editableStateOf('addEvent', grid);
  const entity = placeEvent('addEvent: event', state, event);
  state.events.splice(state.events.findLastIndex(({ id }) => id < entity.id) + 1, 0, entity);
}

/** Returns where an actor is after a move. */
export function checkMove(label: string, state: GridState, actor: Entity, to: Move): Placement {
  const { x = actor.cellX, y = actor.cellY } = checkObject(label, to, MOVE_KEYS);
  return checkBody(label, state, { ...to, x, y }, actor);
}

/** Moves or turns an event or the hero at once, whatever is in the way. */
export function moveEvent(grid: Grid, idOrName: number | string, to: Move): void {
  const state = editableStateOf('moveEvent', grid);
  const actor = requireActor('moveEvent: idOrName', state, idOrName);
  const { cellX, cellY, facing, elevation } = checkMove('moveEvent: to', state, actor, to);
  removeFromWorld(state.worlds[0]!, actor);
  if (cellX !== actor.cellX || cellY !== actor.cellY) setCell(actor, cellX, cellY);
  Object.assign(actor, { facing, elevation });
  addToWorld(state.worlds[0]!, actor);
}

/** Takes an event off a grid. */
export function removeEvent(grid: Grid, idOrName: number | string): void {
  const state = editableStateOf('removeEvent', grid);
  const event = findById(state.events, requireActor('removeEvent: idOrName', state, idOrName).id);
  if (event === undefined) throw new Error('removeEvent: the hero is not an event, and cannot be removed.');
  removeFromWorld(state.worlds[0]!, event);
  state.events.splice(state.events.indexOf(event), 1);
  state.names.delete(event.id);
}
