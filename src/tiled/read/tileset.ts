import { spend } from '../limits.ts';
import type { Point, Property, Tile, Tileset } from '../model.ts';
import { childOf, childrenOf, descendantsOf, type Element } from '../parse/element.ts';
import { readChoice, readInteger, readText, requireInteger } from './attributes.ts';
import { imageElementOf, readImage } from './images.ts';
import { describe } from './properties.ts';
import { fail, warn, warnOfUnknownChildren, type Reading } from './reading.ts';
import { readTileDetails, readTileImage, type TileImage } from './tiles.ts';

export interface LoadedTileset {
  readonly tileset: Tileset;
  /** Each tile's properties without its class's defaults, since an object on it may have another class. */
  readonly ownProperties: ReadonlyMap<number, readonly Property[]>;
  /** How many tiles it had when Tiled last saved it. */
  readonly statedCount: number;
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
const PARTS = ['image', 'tile', 'tileoffset', 'properties'];
const EDITOR_PARTS = ['grid', 'terraintypes', 'wangsets', 'transformations', 'editorsettings'];
const NONE: readonly never[] = [];

/** Gives `undefined` when an error has left it unknown which tiles there are. */
export function readTileset(reading: Reading, element: Element, firstGid: number): LoadedTileset | undefined {
  spend(reading.budget, 'tilesetTiles', element.children.length, element.at);
  warnOfUnknownChildren(reading, element, [...PARTS, ...EDITOR_PARTS]);
  const offset = childOf(element, 'tileoffset');
  const [x = 0, y = 0] = ['x', 'y'].map((name) => offset && readInteger(reading, offset, name));
  const tiles = new Map<number, Tile>();
  const tileset: Tileset = {
    ...describe(reading, element, 'tileset'),
    name: readText(reading, element, 'name'),
    firstGid,
    tileWidth: readInteger(reading, element, 'tilewidth', 0) ?? 0,
    tileHeight: readInteger(reading, element, 'tileheight', 0) ?? 0,
    tileOffset: { x, y },
    objectAnchor: anchorOf(readChoice(reading, element, 'objectalignment', ALIGNMENTS)),
    renderSize: readChoice(reading, element, 'tilerendersize', ['tile', 'grid']),
    fillMode: readChoice(reading, element, 'fillmode', ['stretch', 'preserve-aspect-fit']),
    tiles,
  };

  const sheet = imageElementOf(element);
  let isWhole = !sheet || cutSheet(reading, element, sheet, tiles);
  const entries = readEntries(reading, element);
  for (const [id, entry] of entries) {
    const picture = readTileImage(reading, entry);
    if (picture === 'failed') isWhole = false;
    else if (picture !== 'none') tiles.set(id, plainTile(id, entry, picture));
  }

  const ownProperties = new Map<number, readonly Property[]>();
  for (const [id, entry] of entries) {
    const { details, own } = readTileDetails(reading, entry, (tileId) => !isWhole || tiles.has(tileId));
    // An entry outlives its tile when the image shrinks. That matters only if the map uses the tile.
    const tile = tiles.get(id);
    if (tile) tiles.set(id, { ...tile, ...details });
    ownProperties.set(id, own);
  }
  warnOfEditorData(reading, element);
  const statedCount = readInteger(reading, element, 'tilecount') ?? 0;
  return isWhole ? { tileset, ownProperties, statedCount } : undefined;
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
    properties: NONE,
    id,
    image,
    x,
    y,
    width,
    height,
    shapes: NONE,
    animation: NONE,
  };
}

/** Like Tiled, this counts the tiles in the image as it is now, whatever the tileset recorded. */
function cutSheet(reading: Reading, element: Element, sheet: Element, tiles: Map<number, Tile>): boolean {
  const image = readImage(reading, sheet);
  const width = requireInteger(reading, element, 'tilewidth', 1);
  const height = requireInteger(reading, element, 'tileheight', 1);
  const margin = readInteger(reading, element, 'margin', 0) ?? 0;
  const spacing = readInteger(reading, element, 'spacing', 0) ?? 0;
  if (!image || width === undefined || height === undefined) return false;

  const columns = Math.max(0, Math.floor((image.width - margin + spacing) / (width + spacing)));
  const rows = Math.max(0, Math.floor((image.height - margin + spacing) / (height + spacing)));
  spend(reading.budget, 'tilesetTiles', columns * rows, element.at);
  const stated = readInteger(reading, element, 'columns') ?? 0;
  if (stated > 0 && stated !== columns) {
    const message = `it was saved with ${stated} columns, but its image now has ${columns}, so tiles may have moved. Open the map in Tiled, check it, and save the tileset.`;
    warn(reading, element, message, 'columns');
  }
  for (let id = 0; id < columns * rows; id++) {
    const x = margin + (id % columns) * (width + spacing);
    const y = margin + Math.floor(id / columns) * (height + spacing);
    tiles.set(id, plainTile(id, element, { image, x, y, width, height }));
  }
  return true;
}

/** In order of ID, since the editor saves a collection in the order that it shows. */
function readEntries(reading: Reading, tileset: Element): [number, Element][] {
  const entries = new Map<number, Element>();
  for (const entry of childrenOf(tileset, 'tile')) {
    const id = requireInteger(reading, entry, 'id', 0);
    if (id === undefined) continue;
    const earlier = entries.get(id);
    if (earlier)
      fail(
        reading,
        entry,
        `this tile is also described on line ${earlier.at.line}. Join the two entries in a text editor.`,
      );
    entries.set(id, entry);
  }
  return [...entries].toSorted(([a], [b]) => a - b);
}

/** Terrains and the grid only help with painting, unless an author has hung something on them. */
function warnOfEditorData(reading: Reading, element: Element): void {
  const terrains = element.children.filter(({ tag }) => tag === 'wangsets' || tag === 'terraintypes');
  const [property] = terrains.flatMap((set) =>
    descendantsOf(set, ({ parent }) => parent?.tag === 'properties'),
  );
  if (property) warn(reading, property, 'properties of terrains are not read. Put it on the tiles instead.');

  const grid = childOf(element, 'grid');
  if (
    grid?.get('orientation')?.value === 'isometric' &&
    element.children.some((tile) => childOf(tile, 'objectgroup'))
  ) {
    warn(
      reading,
      grid,
      "its collision shapes were drawn on an isometric grid, but are read as on a square one. Set the tileset's Orientation to Orthogonal and check them.",
    );
  }
}
