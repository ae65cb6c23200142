// Builds the terrain of each level of a map that has height levels. world/floors.ts says what the result means.

import type { Scenery } from '../../events/state.ts';
import { tileAt } from '../../tiled/index.ts';
import { DECK, NO_FLOOR, RAMP, type FloorTerrain } from '../../world/floors.ts';
import {
  createTerrain,
  EDGE_BELOW,
  EDGE_RIGHT,
  LOW,
  onMap,
  WALL,
  type Terrain,
} from '../../world/terrain.ts';
import { createTerrainPainter, paintObjects, type PaintCell } from './build-collision-grid.ts';
import type { ClassifiedLayer, MapContents } from './classify.ts';
import { isRamp, isRampObject } from './elevations.ts';
import type { Box } from './transforms.ts';

type Floor = Terrain & { readonly floor: Uint8Array };

/** Paints the tiles of a layer that reach into a box. With `only`, it leaves out those whose gid fails the test. */
export type PaintTiles = (
  classified: ClassifiedLayer,
  scenery: Scenery,
  box: Box,
  paint: PaintCell,
  only?: (gid: number) => boolean,
) => void;

/** Paints the levels that some layers make in a box. The box's top-left cell is (0, 0) in the result. */
export type PaintFloors = (layers: readonly ClassifiedLayer[], scenery: Scenery, box: Box) => Floor[];

const EDGES = EDGE_RIGHT | EDGE_BELOW;

/** Removes whatever blocks a cell or any of its four edges. */
function openCell({ flags, columns }: Terrain, x: number, y: number): void {
  const index = y * columns + x;
  flags[index]! &= ~(WALL | LOW | EDGES);
  if (x > 0) flags[index - 1]! &= ~EDGE_RIGHT;
  if (y > 0) flags[index - columns]! &= ~EDGE_BELOW;
}

/** Gives a level its rim and its view of the level below, and closes its ramps to those beneath its deck. */
export function joinFloors(lower: Terrain, upper: Floor): void {
  const { columns, floor, flags, tags } = upper;
  const joinEdge = (index: number, neighbour: number, edge: number): void => {
    const kinds = floor[index]! | floor[neighbour]!;
    if (kinds === (DECK | NO_FLOOR)) flags[index]! |= edge;
    else if (kinds === (DECK | RAMP)) lower.flags[index]! |= edge;
    else if (kinds !== DECK) {
      flags[index]! |= lower.flags[index]! & edge;
      if (kinds & RAMP) lower.flags[index]! |= flags[index]! & edge;
    }
  };
  for (let index = 0; index < floor.length; index++) {
    if (floor[index] === NO_FLOOR && lower.flags[index]! & (WALL | LOW)) flags[index]! |= LOW;
    if (floor[index] === RAMP) {
      // A ramp is one place, whichever level it is seen from.
      const shared = (flags[index]! | lower.flags[index]!) & ~EDGES;
      flags[index]! |= shared;
      lower.flags[index]! |= shared;
      tags[index] = lower.tags[index] = tags[index] || lower.tags[index]!;
    }
    if ((index + 1) % columns !== 0) joinEdge(index, index + 1, EDGE_RIGHT);
    if (index + columns < floor.length) joinEdge(index, index + columns, EDGE_BELOW);
  }
}

/** Splits an object layer into one for each level that its objects are on. */
function splitByElevation(classified: ClassifiedLayer): ClassifiedLayer[] {
  const { objects } = classified;
  return [...new Set([classified, ...objects].map(({ elevation }) => elevation))].map((level) => ({
    ...classified,
    elevation: level,
    objects: objects.filter(({ elevation }) => elevation === level),
  }));
}

export function createFloorPainter(contents: MapContents, paintTiles: PaintTiles): PaintFloors {
  const { map, topElevation } = contents;
  // A tag covers the whole of a tile or an object, so painting a tagged copy of a layer finds the cells that it fills.
  const parts = contents.layers
    .flatMap(splitByElevation)
    .toSorted((a, b) => a.elevation - b.elevation)
    .map((classified) => {
      const objects = classified.objects.filter(
        ({ object }) => isRamp(classified.layer) || isRampObject(map, object),
      );
      return { classified, copy: { ...classified, objects, marks: { ...classified.marks, tag: 1 } } };
    });
  const kindsByGid = new Map<number, number>();
  const kindOf = (gid: number): number => {
    if (!kindsByGid.has(gid)) {
      const placed = tileAt(map, gid);
      const isFloor = placed !== undefined && !contents.marksOf(placed).above;
      kindsByGid.set(gid, isFloor ? (isRamp(placed.tile) ? RAMP : DECK) : NO_FLOOR);
    }
    return kindsByGid.get(gid)!;
  };

  return (layers, scenery, box) => {
    const [columns, rows] = [box.right - box.left, box.bottom - box.top];
    const floors = Array.from({ length: topElevation + 1 }, () => ({
      ...createTerrain(columns, rows),
      floor: new Uint8Array(columns * rows).fill(NO_FLOOR),
    }));
    const forFilledCells =
      (visit: (x: number, y: number, index: number) => void): PaintCell =>
      (cellX, cellY, _flags, tag) => {
        const [x, y] = [cellX - box.left, cellY - box.top];
        if (tag !== 0 && onMap(floors[0]!, x, y)) visit(x, y, y * columns + x);
      };
    for (const { classified, copy } of parts) {
      const { layer, marks, elevation } = classified;
      if (!layers.some((shown) => shown.layer === layer)) continue;
      const own = floors[elevation]!;
      const [lower, upper] = [floors[Math.max(0, elevation - 1)]!, floors[Math.max(1, elevation)]!];
      const paintDeck = forFilledCells((_x, _y, index) => {
        if (own.floor[index] !== RAMP) own.floor[index] = DECK;
      });
      const paintRamp = forFilledCells((x, y, index) => {
        upper.floor[index] = RAMP;
        if (lower.floor[index] === NO_FLOOR) lower.floor[index] = DECK;
        // Stairs are often painted over a cliff. An object only marks a place, so it keeps its own level's walls.
        if (lower !== own) openCell(lower, x, y);
        if (layer.kind === 'tiles') openCell(own, x, y);
      });
      const paintOwn = createTerrainPainter(own);
      const paint: PaintCell = (x, y, ...rest) => paintOwn(x - box.left, y - box.top, ...rest);
      if (layer.kind === 'tiles') {
        const isAllRamp = isRamp(layer);
        if (elevation > 0 && !marks.above && !marks.collisionOnly)
          paintTiles(copy, scenery, box, paintDeck, (gid) => kindOf(gid) === DECK);
        paintTiles(copy, scenery, box, paintRamp, (gid) => isAllRamp || kindOf(gid) === RAMP);
        paintTiles(classified, scenery, box, paint);
      } else {
        paintObjects(contents, copy, paintRamp);
        paintObjects(contents, classified, paint);
      }
    }
    for (let level = 1; level <= topElevation; level++) joinFloors(floors[level - 1]!, floors[level]!);
    return floors;
  };
}

/** Copies the cells of `box` into a level's terrain, from a level that was painted in the larger box `painted`. */
export function copyFloor(from: Floor, painted: Box, to: FloorTerrain, box: Box): void {
  for (let y = box.top; y < box.bottom; y++) {
    for (let x = box.left; x < box.right; x++) {
      const [source, target] = [(y - painted.top) * from.columns + x - painted.left, y * to.columns + x];
      to.flags[target]! |= from.flags[source]!;
      to.tags[target] = from.tags[source]!;
      if (to.floor) to.floor[target] = from.floor[source]!;
    }
  }
}
