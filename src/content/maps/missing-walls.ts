// Warns about a map that has no walls at all, although one of its names suggests that it should.

import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import { foldName } from '../../script/source.ts';
import type { Described } from '../../tiled/model.ts';
import type { Terrain } from '../../world/terrain.ts';
import { tileAt } from '../../tiled/index.ts';
import type { MapContents } from './classify.ts';
import { isLikelyWallName, isUsualLayerName, USUAL_PROPERTY, warnOfUnusedName } from './collision-names.ts';
import { saysWhetherSolid } from './collision-marks.ts';

export function warnOfMissingWalls(
  { map, layers }: MapContents,
  terrain: Terrain,
  diagnostics: Diagnostic[],
): void {
  if (terrain.flags.some((flags) => flags !== 0)) return;
  const seen = new Set([USUAL_PROPERTY]);
  const checkProperties = (owner: Described, label: string): void => {
    for (const property of saysWhetherSolid(owner) ? [] : owner.properties) {
      const { name, value } = property;
      if ((value !== true && value !== 'true') || !isLikelyWallName(name) || seen.has(foldName(name)))
        continue;
      seen.add(foldName(name));
      warnOfUnusedName(property, label, 'properties', diagnostics);
    }
  };
  for (const { layer, marks, objects } of layers) {
    const gids = new Set(layer.kind === 'tiles' ? layer.gids : []);
    gids.delete(0);
    if (marks.solid || gids.size + objects.length === 0) continue;
    const label = `Layer "${layer.name}"`;
    // The usual names are reported where marks are read, whether or not the map has other walls.
    if (isLikelyWallName(layer.name) && !isUsualLayerName(layer.name) && !saysWhetherSolid(layer))
      warnOfUnusedName(layer, label, 'layers', diagnostics);
    checkProperties(layer, label);
    for (const gid of gids) {
      const placed = tileAt(map, gid);
      if (placed) checkProperties(placed.tile, `Tile ${placed.tile.id} of "${placed.tileset.name}"`);
    }
  }
}
