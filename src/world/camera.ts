// The camera. It is part of the game's state because the rules depend on it: bullets end at the screen's
// edges, and only enemies on the screen fire.

import type { Point } from '../geometry/outline.ts';
import { covers, type Actor, type Body } from './actor.ts';
import type { Terrain } from './terrain.ts';
import { CELL_PX, MILLI } from './units.ts';

export const NO_ROOM = -1;

/**
 * The camera's maximum move in a tick. No walk is faster, so the camera lags only when the hero changes room.
 */
const MAX_SCROLL_SPEED = 16 * MILLI;
/** A cell's size, in thousandths of a pixel. */
const CELL_MILLI = CELL_PX * MILLI;

/** Positions are in thousandths of a pixel. */
export interface Camera {
  /** The top-left corner, now and a tick ago. */
  x: number;
  y: number;
  lastX: number;
  lastY: number;
  readonly widthPx: number;
  readonly heightPx: number;
  /** Where a script has fixed the top-left corner. When this is undefined, the camera follows the hero. */
  held: Point | undefined;
  /** The index of the hero's room among the map's rooms, or NO_ROOM. */
  room: number;
  /**
   * The area that the rules treat as the screen: the hero's whole room if there is one, and otherwise what
   * the camera shows.
   */
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The area that the rules treat as the screen. */
export type ScreenArea = Pick<Camera, 'left' | 'top' | 'right' | 'bottom'>;

/** Returns the index of the room that holds a position, or NO_ROOM. Where rooms overlap, `current` is preferred. */
export function roomAt(rooms: readonly Body[], x: number, y: number, current: number): number {
  if (rooms.length === 0) return NO_ROOM;
  const cellX = Math.floor(x / CELL_MILLI);
  const cellY = Math.floor(y / CELL_MILLI);
  if (current !== NO_ROOM && covers(rooms[current]!, cellX, cellY)) return current;
  for (let index = 0; index < rooms.length; index++) if (covers(rooms[index]!, cellX, cellY)) return index;
  return NO_ROOM;
}

/** Returns the index of the room that an actor's centre is in, or NO_ROOM. */
export function roomOf(rooms: readonly Body[], { x, y }: Point, current: number): number {
  return roomAt(rooms, x, y, current);
}

/**
 * Returns where the view starts on one axis, so that it is centred on `focus` but stays within a range of
 * cells. A range that is smaller than the screen is centred instead.
 */
function viewStart(focus: number, screenPx: number, firstCell: number, lengthCells: number): number {
  const scrollRange = lengthCells * CELL_MILLI - screenPx * MILLI;
  if (scrollRange <= 0) return firstCell * CELL_MILLI + scrollRange / 2;
  return (
    firstCell * CELL_MILLI +
    Math.max(0, Math.min(scrollRange, focus - firstCell * CELL_MILLI - (screenPx * MILLI) / 2))
  );
}

/** Returns the top-left corner of the view that is as nearly centred on a point as the point's room allows. */
export function viewCornerFor(camera: Camera, terrain: Terrain, rooms: readonly Body[], point: Point): Point {
  const room = rooms[roomOf(rooms, point, camera.room)];
  return {
    x: viewStart(point.x, camera.widthPx, room?.cellX ?? 0, room?.widthCells ?? terrain.columns),
    y: viewStart(point.y, camera.heightPx, room?.cellY ?? 0, room?.heightCells ?? terrain.rows),
  };
}

/**
 * Moves the camera toward its target by at most `maxMove` on each axis, and updates its room and screen area.
 */
function moveCamera(
  camera: Camera,
  terrain: Terrain,
  rooms: readonly Body[],
  hero: Actor,
  maxMove: number,
): void {
  camera.room = roomOf(rooms, hero, camera.room);
  const room = rooms[camera.room];
  const { x, y } = camera.held ?? viewCornerFor(camera, terrain, rooms, hero);
  camera.x += Math.max(-maxMove, Math.min(maxMove, x - camera.x));
  camera.y += Math.max(-maxMove, Math.min(maxMove, y - camera.y));
  camera.left = room ? room.cellX * CELL_MILLI : camera.x;
  camera.top = room ? room.cellY * CELL_MILLI : camera.y;
  camera.right = camera.left + (room ? room.widthCells * CELL_MILLI : camera.widthPx * MILLI);
  camera.bottom = camera.top + (room ? room.heightCells * CELL_MILLI : camera.heightPx * MILLI);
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

/** Scrolls the camera for one tick. While a script fixes its position (`held`), it goes straight there. */
export function followHero(camera: Camera, terrain: Terrain, rooms: readonly Body[], hero: Actor): void {
  camera.lastX = camera.x;
  camera.lastY = camera.y;
  moveCamera(camera, terrain, rooms, hero, camera.held ? Infinity : MAX_SCROLL_SPEED);
}

/** Moves the camera straight to its target, without scrolling. */
export function cutToHero(camera: Camera, terrain: Terrain, rooms: readonly Body[], hero: Actor): void {
  moveCamera(camera, terrain, rooms, hero, Infinity);
  camera.lastX = camera.x;
  camera.lastY = camera.y;
}

/** Whether a position, in thousandths of a pixel, is in the area that the rules treat as the screen. */
export function isOnScreen({ left, top, right, bottom }: ScreenArea, x: number, y: number): boolean {
  return x >= left && y >= top && x < right && y < bottom;
}
