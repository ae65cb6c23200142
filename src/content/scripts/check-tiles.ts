// Checks that the layers, tiles and terrains that scripts name exist. A script file can run on any map, and some
// maps may not be loaded, so in a script file a missing one is only a warning.

import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import { suggest } from '../../diagnostics/suggestions.ts';
import { NO_TILE } from '../../events/tiles/commands.ts';
import { indexedGid, type IndexedTileset, type TileIndex } from '../maps/tile-index.ts';
import { diagnoseAt, LAYER_COMMANDS, type LayerUse, type ScriptReferences, type Site } from './references.ts';

interface TileScope {
  /** The maps that the scripts can run on. */
  readonly grounds: readonly TileIndex[];
  /** Whether the scripts are those of the script files. */
  readonly isShared: boolean;
  /** Whether the game reads its terrains at all. */
  readonly hasBrushes: boolean;
}

function isNamed(name: string): (tileset: IndexedTileset) => boolean {
  return (tileset) => name === '' || tileset.name === name;
}

function terrainsIn({ grounds }: TileScope, tileset: string): string[] {
  const tilesets = grounds.flatMap((ground) => ground.tilesets.filter(isNamed(tileset)));
  return [...new Set(tilesets.flatMap(({ terrains }) => terrains))];
}

function reportMissing({ isShared }: TileScope, site: Site, what: string): Diagnostic[] {
  return [
    isShared
      ? diagnoseAt(site, 'warning', `No map has a ${what}`)
      : diagnoseAt(site, 'error', `This map has no ${what}`),
  ];
}

function checkLayerUse(scope: TileScope, use: LayerUse): Diagnostic[] {
  const [layer, tile, tileset, terrain] = ['layer', 'tile', 'tileset', 'terrain'].map(
    (name) => use.args[LAYER_COMMANDS.get(use.command)!.indexOf(name)],
  );
  const { grounds } = scope;
  const needsTiles = !use.command.endsWith('layer');
  const layersOf = ({ layers }: TileIndex): string[] =>
    layers.flatMap(([name, isTileLayer]) => (isTileLayer || !needsTiles ? name : []));
  const report = (what: string): Diagnostic[] => reportMissing(scope, use.site, what);
  if (typeof layer === 'string' && !grounds.some((ground) => layersOf(ground).includes(layer))) {
    const advice = suggest(layer, [...new Set(grounds.flatMap(layersOf))]);
    return report(`${needsTiles ? 'tile ' : ''}layer named "${layer}". ${advice}`);
  }
  if (typeof tileset !== 'string') return [];
  const where = tileset === '' ? 'its first tileset' : `a tileset named "${tileset}"`;
  const hasTile = ({ tilesets }: TileIndex, id: number): boolean => {
    const found = tilesets.find(isNamed(tileset));
    return found !== undefined && indexedGid(found, id) !== undefined;
  };
  if (typeof tile === 'number' && tile !== NO_TILE && !grounds.some((ground) => hasTile(ground, tile)))
    return report(`tile ${tile} in ${where}. Select the tile in Tiled to see its ID.`);
  if (tileset === '') return [];
  if (!grounds.some(({ tilesets }) => tilesets.some(isNamed(tileset)))) {
    const names = new Set(grounds.flatMap(({ tilesets }) => tilesets.map(({ name }) => name)));
    return report(`tileset named "${tileset}". ${suggest(tileset, [...names])}`);
  }
  // A terrain that no tileset has is reported by `checkTiles`.
  const isIn = (name: string): boolean => terrainsIn(scope, name).some((found) => found === terrain);
  return typeof terrain === 'string' && isIn('') && !isIn(tileset)
    ? report(`terrain named "${terrain}" in ${where}.`)
    : [];
}

/** Checks each command that takes a layer, and each terrain that is written, whether it is painted, compared or stored. */
export function checkTiles({ layerUses, terrains }: ScriptReferences, scope: TileScope): Diagnostic[] {
  const checked = scope.hasBrushes && scope.grounds.length > 0 ? terrains : [];
  const known = checked.length > 0 ? terrainsIn(scope, '') : [];
  return [
    ...layerUses.flatMap((use) => checkLayerUse(scope, use)),
    ...checked.flatMap(({ name, site }) => {
      if (known.includes(name)) return [];
      const advice =
        suggest(name, known) || "Add it to a tileset's Terrain Sets in Tiled, and mark its tiles.";
      return reportMissing(scope, site, `terrain named "${name}". ${advice}`);
    }),
  ];
}
