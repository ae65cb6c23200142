import { ID_MASK, ownerOf } from '../gids.ts';
import type { MapObject } from '../model.ts';
import type { Element } from '../parse/element.ts';
import {
  borrow,
  faultOfGid,
  faultOfTile,
  readListings,
  type Listing,
  type Palette,
  type PaletteEntry,
} from './palette.ts';
import { classDefaults, inherit } from './properties.ts';
import { fail, type Reading } from './reading.ts';
import { draftObject } from './templates.ts';

interface TileChoice {
  readonly entry: PaletteEntry;
  readonly tileId: number;
}

/** By the template's own object, so that its tileset is looked up once. */
const templateTiles = new WeakMap<Element, TileChoice | undefined>();

/** An object with all that it inherits: from its template, then its tile, then its class. */
export function readObject(reading: Reading, palette: Palette, element: Element): MapObject {
  const { object, gidFrom } = draftObject(reading, element);
  const { at, shape } = object;
  if (shape.kind !== 'tile') {
    const defaults = classDefaults(reading, object.className, 'object', at);
    return { ...object, properties: inherit(reading, at, object.properties, defaults) };
  }

  if (gidFrom && !templateTiles.has(gidFrom))
    templateTiles.set(gidFrom, findTemplateTile(reading, palette, gidFrom, shape.gid));
  const choice = gidFrom ? templateTiles.get(gidFrom) : findMapTile(reading, palette, element, shape.gid);
  const tile = choice?.entry.loaded?.tileset.tiles.get(choice.tileId);
  if (!choice || !tile) return object;

  const className = object.className || tile.className;
  const fromTile = choice.entry.loaded?.ownProperties.get(tile.id) ?? [];
  const fromClass = classDefaults(reading, className, 'object', at);
  // A class that is meant for tiles alone still reaches the objects that take it from their tile.
  const defaults = fromClass.length === 0 && className === tile.className ? tile.properties : fromClass;
  return {
    ...object,
    className,
    properties: inherit(reading, at, inherit(reading, at, object.properties, fromTile), defaults),
    width: object.width || tile.width,
    height: object.height || tile.height,
    shape: { kind: 'tile', gid: ((shape.gid & ~ID_MASK) | (choice.entry.firstGid + tile.id)) >>> 0 },
  };
}

function findMapTile(
  reading: Reading,
  { listed }: Palette,
  element: Element,
  gid: number,
): TileChoice | undefined {
  const fault = faultOfGid(listed, gid);
  if (fault !== undefined) fail(reading, element, `its tile (gid ${gid & ID_MASK}) ${fault}`, 'gid');
  const entry = ownerOf(listed, gid);
  return entry && { entry, tileId: (gid & ID_MASK) - entry.firstGid };
}

function findTemplateTile(
  reading: Reading,
  palette: Palette,
  element: Element,
  gid: number,
): TileChoice | undefined {
  const listing: Listing | undefined = ownerOf(readListings(reading, element.parent ?? element), gid);
  if (listing && !listing.definition) return undefined;
  const choice = listing?.definition && {
    entry: borrow(reading, palette, listing.definition),
    tileId: (gid & ID_MASK) - listing.firstGid,
  };
  let fault = choice ? faultOfTile(choice.entry, choice.tileId) : faultOfGid([], gid);
  if (choice && fault === undefined) {
    const mapGid = choice.entry.firstGid + choice.tileId;
    const owner = ownerOf(palette.borrowed, mapGid) ?? ownerOf(palette.listed, mapGid);
    // A tileset that grew after the map was saved runs into the numbers of the next one.
    if (mapGid > ID_MASK || owner !== choice.entry) {
      fault =
        'has no number of its own in the map, since its tileset has grown. Open the map in Tiled and save it again.';
    }
  }
  if (fault !== undefined)
    fail(reading, element, `the template's tile (gid ${gid & ID_MASK}) ${fault}`, 'gid');
  return choice;
}
