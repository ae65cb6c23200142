// Tests groups, image layers, and the layer features of old and new versions of Tiled.

import { expect, test } from 'vitest';
import { flattenLayers } from '../../src/tiled/index.ts';
import { comparable, edited, load, objects, tileLayers, values } from './folder.ts';

test('a group adds its offset, multiplies its other settings, hides its layers, and keeps its own properties', async () => {
  const map = await load('groups.tmx');
  const [deep, shallow, top] = flattenLayers(map);
  expect(deep).toMatchObject({
    name: 'same',
    visible: false,
    opacity: 0.25,
    offset: { x: 5.5, y: 8 },
    parallax: { x: 0.25, y: 2 },
    tint: { r: 128, g: 64, b: 0, a: 255 },
    properties: [],
    groups: [{ name: 'outer' }, { name: 'inner', opacity: 1 }],
  });
  expect(shallow).toMatchObject({ name: 'same', visible: true, opacity: 0.5, offset: { x: 4, y: -2 } });
  expect(top).toMatchObject({ name: 'top', opacity: 1, blendMode: 'normal', groups: [] });
  expect(map.parallaxOrigin).toEqual({ x: 8, y: 4.5 });
});

test('image layers can repeat or be empty, and object layers draw by Y unless told otherwise', async () => {
  expect((await load('image-layers.tmx')).layers).toMatchObject([
    { image: { path: 'art/tree.png' }, repeatX: true, repeatY: false, offset: { x: 3, y: 5 } },
    { kind: 'image', image: undefined },
    { drawOrder: 'topdown' },
    { drawOrder: 'index' },
  ]);
});

test('an old image layer has its offset in x and y', async () => {
  const map = await load('image-layers.tmx', edited('image-layers.tmx', /offset/g, ''));
  expect(map.layers[0].offset).toEqual({ x: 3, y: 5 });
});

test('JSON from Tiled 1.0 reads like its TMX', async () => {
  const map = await load('version-1.0.json');
  expect(comparable(map)).toEqual(comparable(await load('version-1.0.tmx')));
  expect(map.properties).toMatchObject([{ type: 'float', value: 2 }, { value: 'Old' }]);
  expect([1, 3].map((id) => values(map.tilesets[0].tiles.get(id)!))).toEqual([{ solid: true }, { tag: 4 }]);
  expect(tileLayers(map)[0].bounds).toEqual({ x: 1, y: -1, width: 3, height: 2 });
  expect([map.layers, objects(map)].map((list) => list.map(({ id }) => id))).toEqual([
    [1, 2],
    [1, 2],
  ]);
});

test("Tiled 1.12's blend modes, capsules and object opacity are read", async () => {
  expect((await load('version-1.12.tmx')).layers).toMatchObject([
    { blendMode: 'add', objects: [{ opacity: 0.25, shape: { kind: 'capsule' } }] },
  ]);
});
