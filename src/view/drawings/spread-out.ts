// Places floating texts so that none covers another.

import type { Box } from '../../content/maps/transforms.ts';
import type { Region } from '../large-textures.ts';

function overlaps(a: Region, b: Region): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

function findFreePlace(wanted: Region, placed: readonly Region[], view: Box): Region {
  const x = Math.max(view.left, Math.min(view.right - wanted.width, wanted.x));
  const y = Math.max(view.top, Math.min(view.bottom - wanted.height, wanted.y));
  const above = { ...wanted, x, y };
  for (const other of placed.toSorted((a, b) => b.y + b.height - a.y - a.height))
    if (overlaps(above, other)) above.y = other.y - above.height;
  if (above.y >= view.top) return above;
  const below = { ...wanted, x, y };
  for (const other of placed.toSorted((a, b) => a.y - b.y))
    if (overlaps(below, other)) below.y = other.y + other.height;
  return below;
}

/**
 * Moves each region into the view, and then up until it is clear of the ones before it. If there is no room
 * above, it goes down instead.
 */
export function spreadOut(regions: readonly Region[], view: Box): Region[] {
  const placed: Region[] = [];
  for (const wanted of regions) placed.push(findFreePlace(wanted, placed, view));
  return placed;
}
