// Lint checks for ladders and slopes on side-view maps.

import { warning, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { tileAt } from '../../tiled/index.ts';
import type { Described, PlacedTile } from '../../tiled/model.ts';
import { anyPixelIn, LADDER, SOLID } from '../../world/fine-cells.ts';
import { solidAt } from '../../world/pixels.ts';
import { LOW, makeTerrainWritable, WALL, type Terrain } from '../../world/terrain.ts';
import { CELL_PX } from '../../world/units.ts';
import type { Content } from '../content.ts';
import type { MapContents } from '../maps/classify.ts';
import { hasSideMark } from '../maps/collision-marks.ts';
import { objectLabel } from '../maps/object-label.ts';
import { createPropertyReader } from '../properties.ts';
import { warnOfClassTypo, warnOfMarkTypos } from './typos.ts';

/**
 * Returns the terrain with every cell opened that a slope only partly fills. Bodies move by pixels, so they get
 * through places where whole cells would not.
 */
export function withSlopesOpen(loaded: Terrain): Terrain {
  if (loaded.fineCells === undefined) return loaded;
  const terrain = { ...loaded, borrowed: true };
  makeTerrainWritable(terrain);
  for (const [index, pixels] of loaded.fineCells)
    if (pixels.some((pixel) => (pixel & SOLID) === 0)) terrain.flags[index]! &= ~(WALL | LOW);
  return terrain;
}

function tilesUsed({ map, layers, objects }: MapContents): PlacedTile[] {
  const gids = new Set<number>();
  for (const { layer } of layers) if (layer.kind === 'tiles') for (const gid of layer.gids) gids.add(gid);
  const placed = [
    ...[...gids].map((gid) => tileAt(map, gid)),
    ...objects.map(({ tile, marks }) => marks && tile),
  ].filter((tile) => tile !== undefined);
  return [...new Map(placed.map((each) => [each.tile, each])).values()];
}

function checkMarks(contents: MapContents, diagnostics: Diagnostic[]): void {
  // The loader looks for other typos, but not on collision shapes, and "slope" is too near to other words for every map.
  const checkValues = (owner: Described, label: string, typosOf = ['slope']): void => {
    const reader = createPropertyReader(owner.properties, label, [], diagnostics);
    reader.flag('ladder');
    reader.flag('slope');
    const typos: Diagnostic[] = [];
    warnOfMarkTypos(owner, label, typosOf, typos);
    warnOfClassTypo({ ...owner, name: '' }, label, typosOf, typos);
    diagnostics.push(
      ...typos.filter(({ message }) => typosOf.some((name) => message.endsWith(`"${name}"?`))),
    );
  };
  for (const { layer } of contents.layers) checkValues(layer, `Layer "${layer.name}"`);
  for (const { tile, tileset } of tilesUsed(contents)) {
    const label = `Tile ${tile.id} of "${tileset.name}"`;
    checkValues(tile, label);
    if (hasSideMark(tile, 'slope') && tile.shapes.length === 0) {
      const message = `${label}: it is marked "slope", but has no collision shape. Draw the ground as a polygon in Tiled's collision editor.`;
      diagnostics.push(warning(tile.at, message));
    }
    for (const shape of tile.shapes)
      checkValues(shape, `A collision shape of tile ${tile.id} of "${tileset.name}"`, ['slope', 'ladder']);
  }
  for (const { object, marks, tile } of contents.objects) {
    if (marks === undefined || tile !== undefined) continue;
    checkValues(object, objectLabel(object));
    if (object.shape.kind !== 'point' || !(marks.ladder || marks.slope)) continue;
    const advice = marks.ladder ? 'a ladder. Draw a rectangle' : 'a slope. Draw a polygon';
    diagnostics.push(warning(object.at, `${objectLabel(object)}: a point cannot be ${advice} instead.`));
  }
}

/** Warns of each ladder that runs up into a floor, which the author probably meant it to lead through. */
function findBlockedLadders({ map }: MapContents, terrain: Terrain): Diagnostic[] {
  const isLadder = (x: number, y: number): boolean =>
    anyPixelIn(terrain, x * CELL_PX, y * CELL_PX, CELL_PX, CELL_PX, LADDER);
  const isBlocked = (x: number, y: number): boolean => solidAt(terrain, x * CELL_PX + 4, y * CELL_PX + 4);
  const isStop = (x: number, y: number): boolean =>
    isLadder(x, y + 1) &&
    !isBlocked(x, y + 1) &&
    [y, y - 1].every((row) => isLadder(x, row) && isBlocked(x, row));
  return [...(terrain.fineCells?.keys() ?? [])].flatMap((index) => {
    const [x, y] = [index % terrain.columns, Math.floor(index / terrain.columns)];
    if (!isStop(x, y) || isStop(x - 1, y)) return [];
    const tile = `${map.bounds.x + (x >> 1)}, ${map.bounds.y + (y >> 1)}`;
    const message = `A ladder runs into a wall at tile ${tile}, so the hero cannot climb past it. Erase the wall there, or make it "oneWay".`;
    return [warning(map.at, message)];
  });
}

export function findSideMarkMistakes({ maps }: Content): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  for (const { arena, contents, terrain } of maps.values()) {
    if (!arena.side) continue;
    checkMarks(contents, diagnostics);
    diagnostics.push(...findBlockedLadders(contents, terrain));
  }
  // Maps share tilesets, so a tile's mistake is found once for each map.
  return [...new Map(diagnostics.map((found) => [JSON.stringify(found), found])).values()];
}
