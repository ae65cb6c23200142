// Tests gids, tilesets, colours and animations.

import { expect, test } from 'vitest';
import { readMap, tileAt, type TiledMap } from '../../src/tiled/index.ts';
import { edited, folder, load, messages, tileLayers } from './folder.ts';

const placedTiles = (map: TiledMap) => Array.from(tileLayers(map)[0].gids, (gid) => tileAt(map, gid));

test('all four top bits are cleared from a gid, and three of them flip', async () => {
  const map = await load('flips.tmx');
  expect(
    placedTiles(map).map(
      (cell) => cell && [cell.tile.id, cell.flipHorizontal, cell.flipVertical, cell.flipDiagonal],
    ),
  ).toEqual([
    [1, true, false, false],
    [1, false, true, false],
    [1, false, false, true],
    [1, true, true, true],
    [1, false, false, false],
    undefined,
  ]);
  expect(tileLayers(map)[0].gids[5]).toBe(0);
});

test('a tile has its collision shapes', async () => {
  const [first] = placedTiles(await load('flips.tmx'));
  expect(first!.tile.shapes).toMatchObject([
    { x: 2, y: 4, width: 12, height: 10.5, shape: { kind: 'rectangle' } },
    {
      shape: {
        kind: 'polygon',
        points: [
          { x: 0, y: 0 },
          { x: 16, y: 0 },
          { x: 0, y: 16 },
        ],
      },
    },
  ]);
});

test('a gid belongs to the tileset with the greatest firstgid not above it, and a collection has gaps in its IDs', async () => {
  const map = await load('tilesets.tmx');
  expect(
    placedTiles(map)
      .slice(0, 3)
      .map((cell) => `${cell!.tileset.name} ${cell!.tile.id}`),
  ).toEqual(['sheet 7', 'props 0', 'props 5']);
  expect(tileAt(map, 21)).toBeUndefined();
});

test('a tileset that has grown does not take the tiles of the next one', async () => {
  const files = edited('tilesets.tmx', /firstgid="20"([^]*)8,20,25/, 'firstgid="5"$14,5,10');
  expect(
    placedTiles(await load('tilesets.tmx', files))
      .slice(0, 2)
      .map((cell) => cell!.tileset.name),
  ).toEqual(['sheet', 'props']);
});

test('a tile in a collection may be part of its image, and may be scaled to the grid', async () => {
  const [first] = placedTiles(await load('sub-images.tmx'));
  expect(first!.tile).toMatchObject({ id: 3, x: 8, y: 16, width: 24, height: 8 });
  expect(first!.tileset).toMatchObject({ renderSize: 'grid', fillMode: 'preserve-aspect-fit' });
});

test('margin and spacing cut the real image, whatever size and count were recorded', async () => {
  const [{ tiles }] = (await load('margin-and-spacing.tmx')).tilesets;
  expect([...tiles.values()].map(({ x, y }) => `${x},${y}`)).toEqual([
    '3,3',
    '21,3',
    '39,3',
    '3,21',
    '21,21',
    '39,21',
  ]);
});

test('a stale number of columns is a warning, since tiles will have moved', async () => {
  expect(await messages('flips.tmx', edited('sheet.tsx', 'columns="4"', 'columns="3"'))).toEqual([
    expect.stringMatching(/^sheet.tsx:2: warning: .*3 columns.*now has 4/),
  ]);
});

test('a large tile keeps its size, with its offset and the render order', async () => {
  const map = await load('large-tiles.tmx');
  expect(map.renderOrder).toBe('left-up');
  expect(placedTiles(map)[3]).toMatchObject({
    tile: { width: 32, height: 48 },
    tileset: { tileOffset: { x: -8, y: 4 } },
  });
});

test('alpha comes first in a colour, and a colour key needs no #', async () => {
  const map = await load('colors.tmx');
  expect(map.layers[0].tint).toEqual({ a: 0x80, r: 0x10, g: 0x20, b: 0x30 });
  expect(map.backgroundColor).toEqual({ a: 255, r: 0x40, g: 0x50, b: 0x60 });
  expect(placedTiles(map)[0]!.tile.image.colorKey).toEqual({ a: 255, r: 255, g: 0, b: 255 });
});

test('any other colour without a # is ignored with a warning, since Tiled ignores it', async () => {
  const { map, diagnostics } = await readMap('colors.tmx', folder(edited('colors.tmx', '#80', '80')));
  expect(map!.layers[0].tint).toEqual({ r: 255, g: 255, b: 255, a: 255 });
  expect(diagnostics).toMatchObject([{ severity: 'warning', message: expect.stringContaining('has no #') }]);
});

test('animation frames are any tiles, each with its own duration', async () => {
  expect(placedTiles(await load('animation.tmx'))[0]!.tile.animation).toEqual([
    { tileId: 7, durationMs: 100 },
    { tileId: 0, durationMs: 250 },
  ]);
});
