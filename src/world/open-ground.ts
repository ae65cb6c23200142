// Finds somewhere to stand for a body that the author put in a wall, or did not place at all.

import { FOUR_WAYS } from '../geometry/directions.ts';
import type { Body } from './actor.ts';
import { groundAllows } from './steps.ts';
import { isWalkable, type Terrain } from './terrain.ts';

/** Ground with this many places to stand is roomy enough to start on. */
const ROOMY = 4096;

/** Every place where the body fits, in rings round where it is, nearest first within each ring. */
function* placesFor(terrain: Terrain, body: Body): Generator<Body> {
  const { widthCells, heightCells } = body;
  const lastX = terrain.columns - widthCells;
  const lastY = terrain.rows - heightCells;
  if (lastX < 0 || lastY < 0) return;
  const x = Math.max(0, Math.min(lastX, body.cellX));
  const y = Math.max(0, Math.min(lastY, body.cellY));
  const rings = Math.max(x, y, lastX - x, lastY - y);
  for (let ring = 0; ring <= rings; ring++) {
    for (let aside = 0; aside <= ring; aside++) {
      for (let corner = 0; corner < 8; corner++) {
        const cellX = x + (corner & 4 ? ring : aside) * (corner & 1 ? -1 : 1);
        const cellY = y + (corner & 4 ? aside : ring) * (corner & 2 ? -1 : 1);
        if (isWalkable(terrain, cellX, cellY, widthCells, heightCells))
          yield { cellX, cellY, widthCells, heightCells };
      }
    }
  }
}

/** The body itself if it fits where it is, else the nearest place where it does. */
export function nearestOpen(terrain: Terrain, body: Body): Body | undefined {
  for (const place of placesFor(terrain, body)) return place;
  return undefined;
}

function roomAround(terrain: Terrain, body: Body, seen: Uint8Array): number {
  const queue = [body.cellY * terrain.columns + body.cellX];
  seen[queue[0]!] = 1;
  for (const index of queue) {
    if (queue.length >= ROOMY) return ROOMY;
    for (const way of FOUR_WAYS) {
      const next = index + way.y * terrain.columns + way.x;
      const x = index % terrain.columns;
      if (seen[next] || !groundAllows(terrain, body, x, (index - x) / terrain.columns, way.x, way.y))
        continue;
      seen[next] = 1;
      queue.push(next);
    }
  }
  return queue.length;
}

/** The nearest place with room to walk about, so not a sealed yard; on a small map, in its largest open part. */
export function roomyGround(terrain: Terrain, body: Body): Body | undefined {
  const seen = new Uint8Array(terrain.flags.length);
  let best: Body | undefined;
  let most = 0;
  for (const place of placesFor(terrain, body)) {
    if (seen[place.cellY * terrain.columns + place.cellX]) continue;
    const room = roomAround(terrain, place, seen);
    if (room >= ROOMY) return place;
    if (room > most) [best, most] = [place, room];
  }
  return best;
}
