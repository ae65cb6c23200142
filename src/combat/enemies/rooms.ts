// How rooms hold enemies. An enemy sleeps outside the hero's room, and scripts count a room's enemies to see
// whether it is clear. So an enemy must not leave its room by accident.

import { middleOf } from '../../world/actor.ts';
import { NO_ROOM, roomAt } from '../../world/camera.ts';
import { CELL_PX, MILLI } from '../../world/units.ts';
import type { Battle } from '../battle.ts';
import type { Entity } from '../entity.ts';

/**
 * Whether a move, in thousandths of a pixel, would take an enemy out of its room. An enemy that is on its way
 * somewhere (`hasGoal`) may cross ground that is in no room, since it stays awake there.
 */
export function leavesRoom(
  { arena: { rooms, side }, state: { camera } }: Battle,
  entity: Entity,
  dx: number,
  dy: number,
  hasGoal = false,
): boolean {
  if (rooms.length === 0 || entity.role !== 'enemy') return false;
  const x = side ? entity.x : middleOf(entity.cellX, entity.widthCells);
  const y = side ? entity.y : middleOf(entity.cellY, entity.heightCells);
  const room = roomAt(rooms, x, y, camera.room);
  const nextRoom = roomAt(rooms, x + dx, y + dy, room);
  if (nextRoom === room) return false;
  // The ground outside the rooms counts as one more room, which an enemy may leave on purpose or for the hero's.
  if (room === NO_ROOM) return !hasGoal && nextRoom !== camera.room;
  return !hasGoal || nextRoom !== NO_ROOM;
}

/** Like `leavesRoom`, for a step of one cell. */
export function stepLeavesRoom(
  battle: Battle,
  entity: Entity,
  dx: number,
  dy: number,
  hasGoal = false,
): boolean {
  return leavesRoom(battle, entity, dx * CELL_PX * MILLI, dy * CELL_PX * MILLI, hasGoal);
}
