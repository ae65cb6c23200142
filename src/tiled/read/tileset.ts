// Reads a tileset, which is either one image cut into a grid (a sheet) or a collection of images.

import { spend } from '../limits.ts';
import type { Point, Property, Tile, Tileset } from '../model.ts';
import { childOf, childrenOf, descendantsOf, type Element } from '../parse/element.ts';
import { readChoice, readInteger, readText, requireInteger } from './attributes.ts';
import { reportError, reportWarning, warnAboutUnknownChildren, type ReadContext } from './context.ts';
import { imageElementOf, readImage } from './images.ts';
import { readDescribed } from './properties.ts';
import { readTileDetails, readTileImage, type TileImage } from './tiles.ts';

export interface LoadedTileset {
  readonly tileset: Tileset;
  /** Each tile's properties without its class's defaults, since an object that shows it may have another class. */
  readonly ownProperties: ReadonlyMap<number, readonly Property[]>;
  /** How many tiles it had when Tiled last saved it. */
  readonly savedTileCount: number;
}

const ALIGNMENTS = [
  'unspecified',
  'topleft',
  'top',
  'topright',
  'left',
  'center',
  'right',
  'bottomleft',
  'bottom',
  'bottomright',
] as const;
const CHILD_TAGS = ['image', 'tile', 'tileoffset', 'properties'];
/** These children matter only to the editor, and are accepted without a warning. */
const EDITOR_TAGS = ['grid', 'terraintypes', 'wangsets', 'transformations', 'editorsettings'];
/** Plain tiles share this list, since a tileset can have very many of them. */
const EMPTY_LIST: readonly never[] = [];

/** The element of each tileset that has terrains, from which terrain-sets.ts reads them on demand. */
export const TERRAIN_SOURCES = new WeakMap<Tileset, Element>();

/** Reads a tileset. Returns `undefined` if an image could not be loaded or sliced, since its tiles are then unknown. */
export function readTileset(
  context: ReadContext,
  element: Element,
  firstGid: number,
): LoadedTileset | undefined {
  spend(context.budget, 'tilesetTiles', element.children.length, element.at);
  warnAboutUnknownChildren(context, element, [...CHILD_TAGS, ...EDITOR_TAGS]);
  const offset = childOf(element, 'tileoffset');
  const [x = 0, y = 0] = ['x', 'y'].map((name) => offset && readInteger(context, offset, name));
  const tiles = new Map<number, Tile>();
  const tileset: Tileset = {
    ...readDescribed(context, element, 'tileset'),
    name: readText(context, element, 'name'),
    firstGid,
    tileWidth: readInteger(context, element, 'tilewidth', 0) ?? 0,
    tileHeight: readInteger(context, element, 'tileheight', 0) ?? 0,
    tileOffset: { x, y },
    objectAnchor: anchorOf(readChoice(context, element, 'objectalignment', ALIGNMENTS)),
    renderSize: readChoice(context, element, 'tilerendersize', ['tile', 'grid']),
    fillMode: readChoice(context, element, 'fillmode', ['stretch', 'preserve-aspect-fit']),
    tiles,
  };

  const sheet = imageElementOf(element);
  let allImagesLoaded = !sheet || sliceSheet(context, element, sheet, tiles);
  const entries = readEntries(context, element);
  for (const [id, entry] of entries) {
    const tileImage = readTileImage(context, entry);
    if (tileImage === 'failed') allImagesLoaded = false;
    else if (tileImage !== 'none') tiles.set(id, plainTile(id, entry, tileImage));
  }

  const ownProperties = new Map<number, readonly Property[]>();
  for (const [id, entry] of entries) {
    const { details, own } = readTileDetails(
      context,
      entry,
      (tileId) => !allImagesLoaded || tiles.has(tileId),
    );
    // If the image has shrunk, an entry may describe a tile that is gone. That matters only if the map uses the
    // tile.
    const tile = tiles.get(id);
    if (tile) tiles.set(id, { ...tile, ...details });
    ownProperties.set(id, own);
  }
  warnAboutEditorData(context, element);
  if (element.children.some(isTerrainList)) TERRAIN_SOURCES.set(tileset, element);
  const savedTileCount = readInteger(context, element, 'tilecount') ?? 0;
  return allImagesLoaded ? { tileset, ownProperties, savedTileCount } : undefined;
}

function isTerrainList({ tag }: Element): boolean {
  return tag === 'wangsets' || tag === 'terraintypes';
}

function anchorOf(alignment: (typeof ALIGNMENTS)[number]): Point {
  if (alignment === 'unspecified') return { x: 0, y: 1 };
  return {
    x: alignment.endsWith('left') ? 0 : alignment.endsWith('right') ? 1 : 0.5,
    y: alignment.startsWith('top') ? 0 : alignment.startsWith('bottom') ? 1 : 0.5,
  };
}

function plainTile(id: number, { at }: Element, { image, x, y, width, height }: TileImage): Tile {
  return {
    at,
    className: '',
    properties: EMPTY_LIST,
    id,
    image,
    x,
    y,
    width,
    height,
    shapes: EMPTY_LIST,
    animation: EMPTY_LIST,
  };
}

/**
 * Adds a sheet's tiles to `tiles`, and returns false after an error. Like Tiled, it counts the tiles in the
 * image as it is now, whatever the tileset recorded.
 */
function sliceSheet(
  context: ReadContext,
  element: Element,
  sheet: Element,
  tiles: Map<number, Tile>,
): boolean {
  const image = readImage(context, sheet);
  const width = requireInteger(context, element, 'tilewidth', 1);
  const height = requireInteger(context, element, 'tileheight', 1);
  const margin = readInteger(context, element, 'margin', 0) ?? 0;
  const spacing = readInteger(context, element, 'spacing', 0) ?? 0;
  if (!image || width === undefined || height === undefined) return false;

  const columns = Math.max(0, Math.floor((image.width - margin + spacing) / (width + spacing)));
  const rows = Math.max(0, Math.floor((image.height - margin + spacing) / (height + spacing)));
  spend(context.budget, 'tilesetTiles', columns * rows, element.at);
  const savedColumns = readInteger(context, element, 'columns') ?? 0;
  if (savedColumns > 0 && savedColumns !== columns) {
    const message = `it was saved with ${savedColumns} columns, but its image now has ${columns}, so tiles may have moved. Open the map in Tiled, check it, and save the tileset.`;
    reportWarning(context, element, message, 'columns');
  }
  for (let id = 0; id < columns * rows; id++) {
    const x = margin + (id % columns) * (width + spacing);
    const y = margin + Math.floor(id / columns) * (height + spacing);
    tiles.set(id, plainTile(id, element, { image, x, y, width, height }));
  }
  return true;
}

/** Returns the `tile` elements sorted by ID, because Tiled saves a collection in the order in which it displays it. */
function readEntries(context: ReadContext, tileset: Element): [number, Element][] {
  const entries = new Map<number, Element>();
  for (const entry of childrenOf(tileset, 'tile')) {
    const id = requireInteger(context, entry, 'id', 0);
    if (id === undefined) continue;
    const earlier = entries.get(id);
    if (earlier)
      reportError(
        context,
        entry,
        `this tile is also described on line ${earlier.at.line}. Join the two entries in a text editor.`,
      );
    entries.set(id, entry);
  }
  return [...entries].toSorted(([a], [b]) => a - b);
}

/**
 * Warns about properties on a terrain, and about collision shapes drawn on an isometric grid. The model has
 * neither terrains nor the grid, and in these two cases information is lost.
 */
function warnAboutEditorData(context: ReadContext, element: Element): void {
  const terrains = element.children.filter(isTerrainList);
  const [property] = terrains.flatMap((set) =>
    descendantsOf(set, ({ parent }) => parent?.tag === 'properties'),
  );
  if (property)
    reportWarning(context, property, 'properties of terrains are not read. Put it on the tiles instead.');

  const grid = childOf(element, 'grid');
  if (
    grid?.get('orientation')?.value === 'isometric' &&
    element.children.some((tile) => childOf(tile, 'objectgroup'))
  ) {
    reportWarning(
      context,
      grid,
      "its collision shapes were drawn on an isometric grid, but are read as on a square one. Set the tileset's Orientation to Orthogonal and check them.",
    );
  }
}
