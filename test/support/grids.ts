// Compares the grid of a map's file with that of its game.

import { readFileSync } from 'node:fs';
import { drawGrid, findActor, gridOnLevel, listEvents } from '../../src/probes/index.ts';
import { readMap } from '../../src/tiled/index.ts';

export async function mapAt(path) {
  return (await readMap(path, (file) => readFileSync(file))).map;
}

/** Returns a grid's actors, and a drawing of each of its levels. */
export function survey(grid, levels = 1) {
  return {
    hero: findActor(grid, 0),
    events: listEvents(grid),
    levels: Array.from({ length: levels }, (_, level) => drawGrid(gridOnLevel(grid, level))),
  };
}
