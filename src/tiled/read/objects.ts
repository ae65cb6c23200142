// Reads an object in a map, and finds the tile that it shows.

import { findTileset, ID_MASK } from '../gids.ts';
import type { MapObject } from '../model.ts';
import type { Element } from '../parse/element.ts';
import { reportError, type ReadContext } from './context.ts';
import { classDefaultsOf, withInherited } from './properties.ts';
import { readTemplatedObject } from './templates.ts';
import {
  findOrAddTileset,
  problemWithGid,
  problemWithTile,
  readTilesetReferences,
  type TileReference,
  type TilesetReference,
  type TilesetTable,
} from './tileset-table.ts';

/** Reads an object with everything that it inherits: from its template, then its tile, then its class. */
export function readObject(context: ReadContext, table: TilesetTable, element: Element): MapObject {
  const { object, gidFrom } = readTemplatedObject(context, element);
  const { at, shape } = object;
  if (shape.kind !== 'tile') {
    const defaults = classDefaultsOf(context, object.className, 'object', at);
    return { ...object, properties: withInherited(context, at, object.properties, defaults) };
  }

  const { templateTiles } = table;
  if (gidFrom && !templateTiles.has(gidFrom))
    templateTiles.set(gidFrom, findTemplateTile(context, table, gidFrom, shape.gid));
  const tileReference = gidFrom
    ? templateTiles.get(gidFrom)
    : findMapTile(context, table, element, shape.gid);
  const tile = tileReference?.entry.loaded?.tileset.tiles.get(tileReference.tileId);
  if (!tileReference || !tile) return object;

  const className = object.className || tile.className;
  const fromTile = tileReference.entry.loaded?.ownProperties.get(tile.id) ?? [];
  const fromClass = classDefaultsOf(context, className, 'object', at);
  // A class that is meant only for tiles still applies to an object that inherits the class from its tile.
  const defaults = fromClass.length === 0 && className === tile.className ? tile.properties : fromClass;
  return {
    ...object,
    className,
    properties: withInherited(context, at, withInherited(context, at, object.properties, fromTile), defaults),
    width: object.width || tile.width,
    height: object.height || tile.height,
    // The gid keeps its flip bits, and is renumbered for the map's tilesets.
    shape: { kind: 'tile', gid: ((shape.gid & ~ID_MASK) | (tileReference.entry.firstGid + tile.id)) >>> 0 },
  };
}

function findMapTile(
  context: ReadContext,
  { listed }: TilesetTable,
  element: Element,
  gid: number,
): TileReference | undefined {
  const problem = problemWithGid(listed, gid);
  if (problem !== undefined)
    reportError(context, element, `its tile (gid ${gid & ID_MASK}) ${problem}`, 'gid');
  const entry = findTileset(listed, gid);
  return entry && { entry, tileId: (gid & ID_MASK) - entry.firstGid };
}

function findTemplateTile(
  context: ReadContext,
  table: TilesetTable,
  element: Element,
  gid: number,
): TileReference | undefined {
  const reference: TilesetReference | undefined = findTileset(
    readTilesetReferences(context, element.parent ?? element),
    gid,
  );
  // The tileset could not be read, and that has been reported already.
  if (reference && !reference.definition) return undefined;
  const tileReference = reference?.definition && {
    entry: findOrAddTileset(context, table, reference.definition),
    tileId: (gid & ID_MASK) - reference.firstGid,
  };
  let problem = tileReference
    ? problemWithTile(tileReference.entry, tileReference.tileId)
    : problemWithGid([], gid);
  if (tileReference && problem === undefined) {
    const mapGid = tileReference.entry.firstGid + tileReference.tileId;
    const owner = findTileset(table.fromTemplates, mapGid) ?? findTileset(table.listed, mapGid);
    // A tileset that grew after the map was saved overlaps the gids of the next one.
    if (mapGid > ID_MASK || owner !== tileReference.entry) {
      problem =
        'has no number of its own in the map, since its tileset has grown. Open the map in Tiled and save it again.';
    }
  }
  if (problem !== undefined)
    reportError(context, element, `the template's tile (gid ${gid & ID_MASK}) ${problem}`, 'gid');
  return tileReference;
}
