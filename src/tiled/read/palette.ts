import { ID_MASK, ownerOf } from '../gids.ts';
import { childrenOf, type Element } from '../parse/element.ts';
import { quote } from '../report.ts';
import { readText, requireInteger } from './attributes.ts';
import { fail, type Reading } from './reading.ts';
import { readTileset, type LoadedTileset } from './tileset.ts';

/** A tileset as a map or a template lists it. */
export interface Listing {
  readonly firstGid: number;
  /** The tileset's definition, in its own file or not. */
  readonly definition: Element | undefined;
}

export interface PaletteEntry extends Listing {
  /** Absent after an error, so that its tiles are not reported as well. */
  readonly loaded: LoadedTileset | undefined;
}

/** The tilesets that a map's gids count in. */
export interface Palette {
  /** Those that the map lists, by `firstGid`. */
  readonly listed: readonly PaletteEntry[];
  /** Those that only templates name, which follow the others. */
  readonly borrowed: PaletteEntry[];
  readonly byFile: Map<string | Element, PaletteEntry>;
  /** The first gid that no tileset has. */
  nextGid: number;
}

export function readPalette(reading: Reading, map: Element): Palette {
  const listed = readListings(reading, map).map((listing) => load(reading, listing));
  const palette: Palette = { listed, borrowed: [], byFile: new Map(), nextGid: 1 };
  for (const entry of listed) register(palette, entry);
  return palette;
}

export function readListings(reading: Reading, holder: Element): Listing[] {
  const listings = childrenOf(holder, 'tileset').map((element): Listing => {
    const firstGid = requireInteger(reading, element, 'firstgid', 1);
    if (firstGid === undefined) return { firstGid: 1, definition: undefined };
    if (!element.get('source')?.value) return { firstGid, definition: element };
    const definition = reading.documents.get(element);
    if (!definition || readText(reading, definition, 'source') === '') return { firstGid, definition };
    fail(
      reading,
      definition,
      'the file only points to another tileset, or to itself. Give the map the file that holds the tiles.',
      'source',
    );
    return { firstGid, definition: undefined };
  });
  return listings.toSorted((a, b) => a.firstGid - b.firstGid);
}

/** The map's entry for a template's tileset, which is added if the map does not list it. */
export function borrow(reading: Reading, palette: Palette, definition: Element): PaletteEntry {
  const known = palette.byFile.get(identityOf(definition));
  if (known) return known;
  const entry = load(reading, { firstGid: palette.nextGid, definition });
  palette.borrowed.push(entry);
  register(palette, entry);
  return entry;
}

/** Why a gid shows nothing, as the end of a sentence with its remedy, or `undefined` when it is sound. */
export function faultOfGid(entries: readonly PaletteEntry[], gid: number): string | undefined {
  const entry = ownerOf(entries, gid);
  if (entry) return faultOfTile(entry, (gid & ID_MASK) - entry.firstGid);
  return 'is outside every tileset. Add the tileset that it came from, or replace the tile in Tiled.';
}

export function faultOfTile({ loaded }: PaletteEntry, id: number): string | undefined {
  if (!loaded || loaded.tileset.tiles.has(id)) return undefined;
  const { name, tiles } = loaded.tileset;
  const cause =
    tiles.size < loaded.statedCount && id < loaded.statedCount
      ? `which had ${loaded.statedCount} tiles and now has ${tiles.size}. Restore its image`
      : 'which has no such tile. Restore the tile';
  return `is outside every tileset: it would be tile ${id} of ${quote(name)}, ${cause}, or replace it in Tiled, which marks it in red.`;
}

function load(reading: Reading, { firstGid, definition }: Listing): PaletteEntry {
  return { firstGid, definition, loaded: definition && readTileset(reading, definition, firstGid) };
}

function register(palette: Palette, entry: PaletteEntry): void {
  if (entry.definition) palette.byFile.set(identityOf(entry.definition), entry);
  palette.nextGid = Math.max(palette.nextGid, entry.firstGid + 1);
  for (const id of entry.loaded?.tileset.tiles.keys() ?? []) {
    palette.nextGid = Math.max(palette.nextGid, entry.firstGid + id + 1);
  }
}

/** Two spellings of a path lead to two elements, but both know the file's true name. */
function identityOf(definition: Element): string | Element {
  return definition.parent ? definition : definition.at.file;
}
