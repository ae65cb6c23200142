// The camera is state because the rules depend on it: bullets end at the screen's edges, and only enemies on it fire.

import type { Actor, Body } from './actor.ts';
import type { Terrain } from './terrain.ts';
import { CELL_PX, MILLI } from './units.ts';

export const NO_ROOM = -1;

/** No slower than the fastest walk, so it lags only when the hero changes room. */
const GLIDE = 16 * MILLI;
const CELL = CELL_PX * MILLI;

interface Point {
  readonly x: number;
  readonly y: number;
}

/** Positions are in thousandths of a pixel. */
export interface Camera {
  /** The top-left corner, now and a tick ago. */
  x: number;
  y: number;
  lastX: number;
  lastY: number;
  readonly widthPx: number;
  readonly heightPx: number;
  /** Where a script holds the top-left corner. Otherwise the camera follows the hero. */
  held: Point | undefined;
  /** An index into the map's rooms. */
  room: number;
  /** The screen that the rules mean: the whole room where there is one, and otherwise what the camera shows. */
  left: number;
  top: number;
  right: number;
  bottom: number;
}

function holds(room: Body, { x, y }: Point): boolean {
  const across = x - room.cellX * CELL;
  const down = y - room.cellY * CELL;
  return across >= 0 && down >= 0 && across < room.widthCells * CELL && down < room.heightCells * CELL;
}

/** The room that an actor is in. Where rooms overlap, the `present` one is kept. */
export function roomOf(rooms: readonly Body[], actor: Point, present: number): number {
  if (present !== NO_ROOM && holds(rooms[present]!, actor)) return present;
  for (let index = 0; index < rooms.length; index++) if (holds(rooms[index]!, actor)) return index;
  return NO_ROOM;
}

function frame(focus: number, screenPx: number, firstCell: number, lengthCells: number): number {
  const slack = lengthCells * CELL - screenPx * MILLI;
  if (slack <= 0) return firstCell * CELL + slack / 2;
  return firstCell * CELL + Math.max(0, Math.min(slack, focus - firstCell * CELL - (screenPx * MILLI) / 2));
}

/** The top-left corner of a view that has a point as near to its middle as the point's room allows. */
export function viewOf(camera: Camera, terrain: Terrain, rooms: readonly Body[], point: Point): Point {
  const room = rooms[roomOf(rooms, point, camera.room)];
  return {
    x: frame(point.x, camera.widthPx, room?.cellX ?? 0, room?.widthCells ?? terrain.columns),
    y: frame(point.y, camera.heightPx, room?.cellY ?? 0, room?.heightCells ?? terrain.rows),
  };
}

function aim(camera: Camera, terrain: Terrain, rooms: readonly Body[], hero: Actor, most: number): void {
  camera.room = roomOf(rooms, hero, camera.room);
  const room = rooms[camera.room];
  const { x, y } = camera.held ?? viewOf(camera, terrain, rooms, hero);
  camera.x += Math.max(-most, Math.min(most, x - camera.x));
  camera.y += Math.max(-most, Math.min(most, y - camera.y));
  camera.left = room ? room.cellX * CELL : camera.x;
  camera.top = room ? room.cellY * CELL : camera.y;
  camera.right = camera.left + (room ? room.widthCells * CELL : camera.widthPx * MILLI);
  camera.bottom = camera.top + (room ? room.heightCells * CELL : camera.heightPx * MILLI);
}

export function createCamera(
  terrain: Terrain,
  rooms: readonly Body[],
  hero: Actor,
  widthPx: number,
  heightPx: number,
): Camera {
  const camera = {
    x: 0,
    y: 0,
    lastX: 0,
    lastY: 0,
    widthPx,
    heightPx,
    held: undefined,
    room: NO_ROOM,
    left: 0,
    top: 0,
    right: 0,
    bottom: 0,
  };
  cutToHero(camera, terrain, rooms, hero);
  return camera;
}

export function followHero(camera: Camera, terrain: Terrain, rooms: readonly Body[], hero: Actor): void {
  camera.lastX = camera.x;
  camera.lastY = camera.y;
  aim(camera, terrain, rooms, hero, camera.held ? Infinity : GLIDE);
}

/** Goes to the hero at once, with no glide. */
export function cutToHero(camera: Camera, terrain: Terrain, rooms: readonly Body[], hero: Actor): void {
  aim(camera, terrain, rooms, hero, Infinity);
  camera.lastX = camera.x;
  camera.lastY = camera.y;
}

export function onScreen({ left, top, right, bottom }: Camera, x: number, y: number): boolean {
  return x >= left && y >= top && x < right && y < bottom;
}
