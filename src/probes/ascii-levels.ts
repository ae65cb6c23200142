// Reads the pictures of a room's height levels, one character to a tile.

import { joinFloors } from '../content/maps/build-floors.ts';
import { DECK, MAX_ELEVATION, NO_FLOOR, RAMP, type FloorTerrain } from '../world/floors.ts';
import { createTerrain, LOW, WALL, type Terrain } from '../world/terrain.ts';

const TILES = new Map<string, readonly [floor: number, flags: number]>([
  ['-', [NO_FLOOR, 0]],
  ['.', [DECK, 0]],
  ['#', [DECK, WALL]],
  ['~', [DECK, LOW]],
  ['+', [RAMP, 0]],
]);

/** Returns the ground with a level above it for each picture. An error message starts with `subject`. */
export function addAsciiLevels(subject: string, ground: Terrain, pictures: readonly string[]): FloorTerrain {
  if (pictures.length > MAX_ELEVATION)
    throw new Error(`${subject}: it can have ${MAX_ELEVATION} levels at most.`);
  const { columns, rows } = ground;
  const upper = pictures.map((picture, index) => {
    const lines = picture.trim().split(/\s+/);
    if (2 * lines.length !== rows || lines.some((line) => 2 * line.length !== columns))
      throw new Error(
        `${subject}, level ${index + 1}: it must be ${columns / 2}×${rows / 2} tiles, as the ground is.`,
      );
    const level = { ...createTerrain(columns, rows), floor: new Uint8Array(columns * rows) };
    for (let cell = 0; cell < level.floor.length; cell++) {
      const symbol = lines[Math.floor(cell / columns) >> 1]!.charAt((cell % columns) >> 1);
      const tile = TILES.get(symbol);
      if (tile === undefined)
        throw new Error(`${subject}, level ${index + 1}: "${symbol}" means nothing. Use - . # ~ or +.`);
      [level.floor[cell], level.flags[cell]] = tile;
    }
    return level;
  });
  upper.forEach((level, index) => joinFloors(upper[index - 1] ?? ground, level));
  return { ...ground, upper };
}
