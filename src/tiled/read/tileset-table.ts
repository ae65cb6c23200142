// Keeps track of a map's tilesets and their ranges of gids, and explains a gid that has no tile.

import { findTileset, ID_MASK } from '../gids.ts';
import { childrenOf, type Element } from '../parse/element.ts';
import { quote } from '../report.ts';
import { readText, requireInteger } from './attributes.ts';
import { reportError, type ReadContext } from './context.ts';
import { readTileset, type LoadedTileset } from './tileset.ts';

/** A tileset as a map or a template lists it. */
export interface TilesetReference {
  readonly firstGid: number;
  /** The element that defines the tileset, whether embedded or in its own file. It is `undefined` after an error. */
  readonly definition: Element | undefined;
}

export interface TilesetEntry extends TilesetReference {
  /** This is `undefined` if the tileset had an error, so that each use of its tiles is not reported as well. */
  readonly loaded: LoadedTileset | undefined;
}

export interface TileReference {
  readonly entry: TilesetEntry;
  readonly tileId: number;
}

/** The tilesets that a map's gids refer to. */
export interface TilesetTable {
  /** The tilesets that the map lists, sorted by `firstGid`. */
  readonly listed: readonly TilesetEntry[];
  /** The tilesets that only templates name. Their gids follow those of the listed ones. */
  readonly fromTemplates: TilesetEntry[];
  /** Every entry, by its file's path or, for an embedded tileset, by its element. */
  readonly byFile: Map<string | Element, TilesetEntry>;
  /** Each template's tile by the template's object element, so that its tileset is looked up once. */
  readonly templateTiles: Map<Element, TileReference | undefined>;
  /** The first gid that no tileset has. */
  nextGid: number;
}

export function readTilesetTable(context: ReadContext, map: Element): TilesetTable {
  const listed = readTilesetReferences(context, map).map((reference) => loadEntry(context, reference));
  const table: TilesetTable = {
    listed,
    fromTemplates: [],
    byFile: new Map(),
    templateTiles: new Map(),
    nextGid: 1,
  };
  for (const entry of listed) registerEntry(table, entry);
  return table;
}

export function readTilesetReferences(context: ReadContext, parent: Element): TilesetReference[] {
  const references = childrenOf(parent, 'tileset').map((element): TilesetReference => {
    const firstGid = requireInteger(context, element, 'firstgid', 1);
    if (firstGid === undefined) return { firstGid: 1, definition: undefined };
    if (!element.get('source')?.value) return { firstGid, definition: element };
    const definition = context.documents.get(element);
    if (!definition || readText(context, definition, 'source') === '') return { firstGid, definition };
    reportError(
      context,
      definition,
      'the file only points to another tileset, or to itself. Give the map the file that holds the tiles.',
      'source',
    );
    return { firstGid, definition: undefined };
  });
  return references.toSorted((a, b) => a.firstGid - b.firstGid);
}

/** Returns the map's entry for a template's tileset, and adds one if the map does not list that tileset. */
export function findOrAddTileset(
  context: ReadContext,
  table: TilesetTable,
  definition: Element,
): TilesetEntry {
  const known = table.byFile.get(identityOf(definition));
  if (known) return known;
  const entry = loadEntry(context, { firstGid: table.nextGid, definition });
  table.fromTemplates.push(entry);
  registerEntry(table, entry);
  return entry;
}

/** Returns the end of a sentence that says why a gid has no tile and what to do, or `undefined` if the gid is valid. */
export function problemWithGid(entries: readonly TilesetEntry[], gid: number): string | undefined {
  const entry = findTileset(entries, gid);
  if (entry) return problemWithTile(entry, (gid & ID_MASK) - entry.firstGid);
  return 'is outside every tileset. Add the tileset that it came from, or replace the tile in Tiled.';
}

export function problemWithTile({ loaded }: TilesetEntry, id: number): string | undefined {
  if (!loaded || loaded.tileset.tiles.has(id)) return undefined;
  const { name, tiles } = loaded.tileset;
  const cause =
    tiles.size < loaded.savedTileCount && id < loaded.savedTileCount
      ? `which had ${loaded.savedTileCount} tiles and now has ${tiles.size}. Restore its image`
      : 'which has no such tile. Restore the tile';
  return `is outside every tileset: it would be tile ${id} of ${quote(name)}, ${cause}, or replace it in Tiled, which marks it in red.`;
}

function loadEntry(context: ReadContext, { firstGid, definition }: TilesetReference): TilesetEntry {
  return { firstGid, definition, loaded: definition && readTileset(context, definition, firstGid) };
}

function registerEntry(table: TilesetTable, entry: TilesetEntry): void {
  if (entry.definition) table.byFile.set(identityOf(entry.definition), entry);
  table.nextGid = Math.max(table.nextGid, entry.firstGid + 1);
  for (const id of entry.loaded?.tileset.tiles.keys() ?? []) {
    table.nextGid = Math.max(table.nextGid, entry.firstGid + id + 1);
  }
}

/** Returns the key for `byFile`. Two spellings of a path produce two elements, but both hold the file's real path. */
function identityOf(definition: Element): string | Element {
  return definition.parent ? definition : definition.at.file;
}
