// Draws the tiles that stand for actors in Tiled. Placing one of them creates an object of its class.

import { BUILT_IN_SPRITES } from '../../src/content/built-in/sprites.ts';
import type { BuiltInImage } from '../../src/content/sprites/sprite.ts';
import { Picture } from './picture.ts';
import { TILE } from './tiles/tile.ts';

export interface Marker {
  readonly sprite: string;
  readonly className: string;
}

export const MARKER_HEIGHT = 24;
export const MARKER_COLUMNS = 8;

/** Maps refer to these by position, so a new one goes at the end. */
export const MARKERS: readonly Marker[] = [
  ...['slime', 'bat', 'guard', 'archer', 'knight', 'turret'].map((sprite) => `${sprite} enemy`),
  'villager event',
  'elder event',
  'chest_closed chest',
  'door_closed door',
  'sign sign',
  'pot pot',
  'key key',
  'coin pickup',
  'switch_off switch',
  'block push_block',
  'save_point save_point',
  'merchant shop',
  'torch_lit event',
].map((line) => ({ sprite: line.split(' ')[0]!, className: line.split(' ')[1]! }));

/** Crops each marker from the first idle frame of its sprite. */
export function drawMarkers(sheets: Readonly<Partial<Record<BuiltInImage, Picture>>>): Picture {
  const rows = Math.ceil(MARKERS.length / MARKER_COLUMNS);
  const atlas = new Picture(MARKER_COLUMNS * TILE, rows * MARKER_HEIGHT);
  MARKERS.forEach(({ sprite }, n) => {
    const { picture, feet, clips } = BUILT_IN_SPRITES.get(sprite)!;
    const { x, y } = clips.idle.down.frames[0]!;
    const marker = sheets[picture as BuiltInImage]!.cropped(
      x + feet.x - TILE / 2,
      y + feet.y - MARKER_HEIGHT,
      TILE,
      MARKER_HEIGHT,
    );
    atlas.stamp(marker, (n % MARKER_COLUMNS) * TILE, Math.floor(n / MARKER_COLUMNS) * MARKER_HEIGHT);
  });
  return atlas;
}
