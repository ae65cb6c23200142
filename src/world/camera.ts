// The camera is state because the rules depend on it: bullets end at its edges, and only enemies inside it fire.

import type { Actor } from './actor.ts';
import type { Terrain } from './terrain.ts';
import { CELL_PX, MILLI } from './units.ts';

export interface Camera {
  /** The top-left corner in thousandths of a pixel, now and a tick ago. */
  x: number;
  y: number;
  lastX: number;
  lastY: number;
  readonly widthPx: number;
  readonly heightPx: number;
}

function frame(focus: number, screenPx: number, mapCells: number): number {
  const slack = (mapCells * CELL_PX - screenPx) * MILLI;
  if (slack <= 0) return slack / 2;
  return Math.max(0, Math.min(slack, focus - (screenPx * MILLI) / 2));
}

export function createCamera(terrain: Terrain, hero: Actor, widthPx: number, heightPx: number): Camera {
  const x = frame(hero.x, widthPx, terrain.columns);
  const y = frame(hero.y, heightPx, terrain.rows);
  return { x, y, lastX: x, lastY: y, widthPx, heightPx };
}

export function followHero(camera: Camera, terrain: Terrain, hero: Actor): void {
  camera.lastX = camera.x;
  camera.lastY = camera.y;
  camera.x = frame(hero.x, camera.widthPx, terrain.columns);
  camera.y = frame(hero.y, camera.heightPx, terrain.rows);
}

/** Takes a position in thousandths of a pixel. */
export function onScreen(camera: Camera, x: number, y: number): boolean {
  return (
    x >= camera.x &&
    y >= camera.y &&
    x < camera.x + camera.widthPx * MILLI &&
    y < camera.y + camera.heightPx * MILLI
  );
}
