// Checks that the layers, tiles and terrains that scripts name exist. A script file can run on any map, and some
// maps may not be loaded, so in a script file a missing one is only a warning.

import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import { suggest } from '../../diagnostics/suggestions.ts';
import { NO_TILE, TILE_COMMANDS } from '../../events/tiles/commands.ts';
import type { TileLayers } from '../../events/tiles/layers.ts';
import type { GameData } from '../../game/game.ts';
import type { CommandUse } from '../../script/compile/findings.ts';
import { allLiterals, diagnoserAt, type Scripts } from './scripts.ts';

/** The names of the parameters of each command that takes a layer. */
export const LAYER_COMMANDS: ReadonlyMap<string, readonly string[]> = new Map(
  TILE_COMMANDS.flatMap(({ name, parameters }) =>
    parameters.length > 0 ? [[name, parameters.map((parameter) => parameter.name)]] : [],
  ),
);

function groundsOf({ levels }: GameData, ownerMap: string | undefined): TileLayers[] {
  return [...levels].flatMap(([path, { ground }]) =>
    ownerMap === undefined || path === ownerMap ? ground : [],
  );
}

function terrainsIn(grounds: readonly TileLayers[], tileset: string): string[] {
  return [...new Set(grounds.flatMap(({ brush }) => brush?.namesIn(tileset) ?? []))];
}

function reportMissing(
  diagnose: ReturnType<typeof diagnoserAt>,
  ownerMap: string | undefined,
  what: string,
): Diagnostic[] {
  return [
    ownerMap === undefined
      ? diagnose('warning', `No map has a ${what}`)
      : diagnose('error', `This map has no ${what}`),
  ];
}

export function checkLayerUse(data: GameData, use: CommandUse, ownerMap: string | undefined): Diagnostic[] {
  const [layer, tile, tileset, terrain] = ['layer', 'tile', 'tileset', 'terrain'].map(
    (name) => use.args[LAYER_COMMANDS.get(use.command)!.indexOf(name)],
  );
  const grounds = groundsOf(data, ownerMap);
  const needsTiles = !use.command.endsWith('layer');
  const known = grounds.flatMap(({ layers }) =>
    [...layers].flatMap(([name, isTileLayer]) => (isTileLayer || !needsTiles ? [name] : [])),
  );
  const report = (what: string): Diagnostic[] => reportMissing(diagnoserAt(use), ownerMap, what);
  if (typeof layer === 'string' && !known.includes(layer))
    return report(
      `${needsTiles ? 'tile ' : ''}layer named "${layer}". ${suggest(layer, [...new Set(known)])}`,
    );
  if (typeof tileset !== 'string') return [];
  const where = tileset === '' ? 'its first tileset' : `a tileset named "${tileset}"`;
  if (typeof tile === 'number' && tile !== NO_TILE && grounds.every(({ gidOf }) => !gidOf(tileset, tile)))
    return report(`tile ${tile} in ${where}. Select the tile in Tiled to see its ID.`);
  if (tileset === '') return [];
  const tilesets = [...new Set(grounds.flatMap((ground) => ground.tilesets))];
  if (!tilesets.includes(tileset)) return report(`tileset named "${tileset}". ${suggest(tileset, tilesets)}`);
  // A terrain that no tileset has is reported by `checkTerrainNames`.
  const isIn = (name: string): boolean => terrainsIn(grounds, name).some((found) => found === terrain);
  return typeof terrain === 'string' && isIn('') && !isIn(tileset)
    ? report(`terrain named "${terrain}" in ${where}.`)
    : [];
}

/** Checks each terrain that is written, whether it is painted, compared or stored. */
export function checkTerrainNames(scripts: Scripts, data: GameData): Diagnostic[] {
  return allLiterals(scripts).flatMap(({ type, value, ownerMap, diagnose }) => {
    if (type !== 'terrain' || typeof value !== 'string' || value === '') return [];
    const grounds = groundsOf(data, ownerMap);
    const known = terrainsIn(grounds, '');
    if (known.includes(value) || !grounds.some(({ brush }) => brush)) return [];
    const advice =
      suggest(value, known) || "Add it to a tileset's Terrain Sets in Tiled, and mark its tiles.";
    return reportMissing(diagnose, ownerMap, `terrain named "${value}". ${advice}`);
  });
}
