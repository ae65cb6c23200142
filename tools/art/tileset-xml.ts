// Writes Tiled's .tsx tileset files.

import { GENERATED_PREFIX } from '../../src/tiled/generated.ts';
import { MARKER_COLUMNS, MARKER_HEIGHT, MARKERS } from './markers.ts';
import { colourOf } from './palette.ts';
import type { Picture } from './picture.ts';
import type { Prop } from './props/collection.ts';
import type { Atlas, PlacedTile } from './tiles/atlas.ts';
import { TILE, type TerrainSet, type TileProperties } from './tiles/tile.ts';

const FRAME_MILLISECONDS = 180;

type Attributes = Readonly<Record<string, string | number | undefined>>;

/** Values are not escaped, because all of them are numbers or names from these sources. */
function element(name: string, attributes: Attributes, children: readonly string[] = []): string[] {
  const pairs = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : `${key}="${value}"`,
  );
  const tag = [name, ...pairs].join(' ');
  return children.length === 0
    ? [`<${tag}/>`]
    : [`<${tag}>`, ...children.map((line) => ` ${line}`), `</${name}>`];
}

function tileset(attributes: Attributes, children: readonly string[]): string {
  const root = element('tileset', { version: '1.8', tiledversion: '1.8.2', ...attributes }, children);
  return ['<?xml version="1.0" encoding="UTF-8"?>', ...root, ''].join('\n');
}

function properties({ flag, counter, tag }: TileProperties): string[] {
  const all = [
    ...[counter && 'counter', flag].flatMap((name) =>
      name ? element('property', { name, type: 'bool', value: 'true' }) : [],
    ),
    ...(tag === undefined ? [] : element('property', { name: 'tag', type: 'int', value: tag })),
  ];
  return all.length > 0 ? element('properties', {}, all) : [];
}

function collision({ shapes = [], slope }: TileProperties): string[] {
  const objects = shapes.flatMap(([x, y, width, height], index) =>
    element('object', { id: index + 1, x, y, width, height }),
  );
  if (slope) {
    const polygon = element('polygon', { points: slope.join(' ') });
    objects.push(...element('object', { id: shapes.length + 1, type: 'slope', x: 0, y: 0 }, polygon));
  }
  return objects.length > 0 ? element('objectgroup', { draworder: 'index' }, objects) : [];
}

function animation(frameIds: readonly number[]): string[] {
  const frames = frameIds.flatMap((tileid) => element('frame', { tileid, duration: FRAME_MILLISECONDS }));
  return frames.length > 1 ? element('animation', {}, frames) : [];
}

function tileElement(tile: PlacedTile): string[] {
  const children = [...properties(tile), ...collision(tile), ...animation(tile.frameIds)];
  const probability = tile.probability === 1 ? undefined : tile.probability;
  return children.length > 0 || probability ? element('tile', { id: tile.id, probability }, children) : [];
}

/** Returns the XML of a terrain set, which Tiled's format calls a Wang set. */
function wangSet(set: TerrainSet, tiles: readonly PlacedTile[]): string[] {
  const members = tiles.flatMap(({ id, terrain }) =>
    terrain?.set === set ? { id, corners: terrain.corners } : [],
  );
  const colours = set.colours.flatMap(([name, ink], index) => {
    const color = `#${Buffer.from(colourOf(ink).slice(0, 3)).toString('hex')}`;
    const icon = members.find(({ corners }) => corners.every((corner) => corner === index + 1));
    return element('wangcolor', { name, color, tile: icon?.id ?? -1, probability: 1 });
  });
  // Tiled lists edges and corners in turn, clockwise from the top edge.
  const wangTiles = members.flatMap(({ id, corners: [topLeft, topRight, bottomLeft, bottomRight] }) =>
    element('wangtile', {
      tileid: id,
      wangid: [0, topRight, 0, bottomRight, 0, bottomLeft, 0, topLeft].join(','),
    }),
  );
  return element('wangset', { name: set.name, type: 'corner', tile: -1 }, [...colours, ...wangTiles]);
}

/** Returns a tileset that is cut from a single image. */
export function atlasXml(name: string, { picture: { width, height }, tiles }: Atlas): string {
  const sets = new Set(tiles.flatMap((tile) => tile.terrain?.set ?? []));
  const wangSets = [...sets].flatMap((set) => wangSet(set, tiles));
  const columns = width / TILE;
  return tileset({ name, tilewidth: TILE, tileheight: TILE, tilecount: (columns * height) / TILE, columns }, [
    ...element('image', { source: `${name}.png`, width, height }),
    ...tiles.flatMap(tileElement),
    ...(sets.size > 0 ? element('wangsets', {}, wangSets) : []),
  ]);
}

export interface CollectionTile extends Prop {
  /** The tile IDs of its animation's frames, in order. */
  readonly frameIds?: readonly number[];
}

/** Returns a tileset in which each tile has its own image. */
export function collectionXml(name: string, props: readonly CollectionTile[]): string {
  const tilewidth = Math.max(...props.map(({ picture }) => picture.width));
  const tileheight = Math.max(...props.map(({ picture }) => picture.height));
  return tileset({ name, tilewidth, tileheight, tilecount: props.length, columns: 0 }, [
    ...element('grid', { orientation: 'orthogonal', width: 1, height: 1 }),
    ...props.flatMap((prop, id) => {
      const { width, height } = prop.picture;
      const image = element('image', { width, height, source: `${name}/${prop.name}.png` });
      return element('tile', { id }, [
        ...properties(prop),
        ...image,
        ...collision(prop),
        ...animation(prop.frameIds ?? []),
      ]);
    }),
  ]);
}

export function markersXml(name: string, { width, height }: Picture): string {
  const size = { tilewidth: TILE, tileheight: MARKER_HEIGHT };
  const tilecount = (MARKER_COLUMNS * height) / MARKER_HEIGHT;
  return tileset({ name, ...size, tilecount, columns: MARKER_COLUMNS }, [
    ...element('image', { source: `${name}.png`, width, height }),
    ...MARKERS.flatMap(({ sprite, className }, id) => {
      const property = element('property', {
        name: 'sprite',
        propertytype: `${GENERATED_PREFIX}sprite`,
        value: sprite,
      });
      return element('tile', { id, type: className }, element('properties', {}, property));
    }),
  ]);
}
