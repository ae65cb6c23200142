// Converts each kind of Tiled JSON file, from every version since 1.0, into the elements of its XML equivalent.

import { spend } from '../limits.ts';
import type { Element, ValueNode } from './element.ts';
import {
  addElement,
  addProperties,
  memberOf,
  membersOf,
  objectIn,
  objectsIn,
  type JsonContext,
} from './json-elements.ts';

const TAG_OF_LAYER_TYPE = new Map<unknown, string>([
  ['tilelayer', 'layer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

/** Returns the root element of any of Tiled's JSON files. Its tag says which kind of file it is. */
export function convertJson(context: JsonContext, node: ValueNode): Element {
  const tag = kindOf(node);
  if (tag === 'tileset') return addTileset(context, undefined, node);
  const root = addElement(context, undefined, tag, node);
  if (tag === 'map') {
    addProperties(context, root);
    for (const tileset of objectsIn(context, root, 'tilesets')) addTileset(context, root, tileset);
    addLayers(context, root);
  } else if (tag === 'template') {
    const [tileset, object] = ['tileset', 'object'].map((name) => objectIn(context, root, name));
    if (tileset) addTileset(context, root, tileset);
    if (object) addObject(context, root, object);
  } else if (tag === 'project') {
    for (const type of objectsIn(context, root, 'propertyTypes')) {
      addProperties(context, addElement(context, root, 'propertytype', type), memberOf(type, 'members'));
    }
  } else if (tag === 'objecttypes') {
    for (const type of objectsIn(context, root, 'object types', node)) {
      addProperties(context, addElement(context, root, 'objecttype', type));
    }
  } else if (tag === 'world') {
    for (const map of objectsIn(context, root, 'maps')) addElement(context, root, 'map', map);
    for (const pattern of objectsIn(context, root, 'patterns')) addElement(context, root, 'pattern', pattern);
  }
  return root;
}

/** Works out the kind of file. Old files, projects and files from other tools do not state their type. */
function kindOf(node: ValueNode): string {
  const has = (...names: string[]): boolean => names.some((name) => memberOf(node, name));
  const type = memberOf(node, 'type')?.value;
  if (type === 'map' || type === 'tileset' || type === 'template' || type === 'world') return type;
  if (Array.isArray(node.value)) return 'objecttypes';
  if (has('layers') && has('orientation', 'tilesets', 'tilewidth')) return 'map';
  if (has('tilewidth', 'source')) return 'tileset';
  if (has('object')) return 'template';
  if (has('maps', 'patterns')) return 'world';
  if (has('propertyTypes', 'objectTypesFile', 'folders', 'extensionsPath')) return 'project';
  return 'unknown';
}

function addTileset(context: JsonContext, parent: Element | undefined, node: ValueNode): Element {
  const tileset = addElement(context, parent, 'tileset', node);
  addProperties(context, tileset);
  addImage(context, tileset);
  for (const name of ['tileoffset', 'grid']) {
    const part = objectIn(context, tileset, name);
    if (part) addElement(context, tileset, name, part);
  }
  // Terrains are converted only as far as tileset.ts needs. terrain-sets.ts reads the rest from the JSON.
  for (const terrainSet of ['wangsets', 'terrains'].flatMap((name) => objectsIn(context, tileset, name))) {
    const element = addElement(context, tileset, 'wangsets', terrainSet);
    for (const part of [terrainSet, ...objectsIn(context, element, 'colors')]) {
      addProperties(context, element, memberOf(part, 'properties'));
    }
  }

  // Up to Tiled 1.1, tiles and their properties are in separate objects whose keys are the IDs.
  const tiles = tileset.get('tiles');
  const oldProperties = objectIn(context, tileset, 'tileproperties');
  const oldTypes = tileset.get('tilepropertytypes');
  if (!(tiles?.value instanceof Map)) {
    for (const tile of objectsIn(context, tileset, 'tiles')) {
      addTileContents(context, addElement(context, tileset, 'tile', tile));
    }
  }
  for (const [id, { line }] of new Map([...membersOf(oldProperties), ...membersOf(tiles)])) {
    const entry = memberOf(tiles, id) ?? { value: null, line };
    const tile = addElement(context, tileset, 'tile', entry, { id: { value: id, line } });
    addTileContents(context, tile);
    const properties = memberOf(oldProperties, id);
    if (properties) addProperties(context, tile, properties, memberOf(oldTypes, id));
  }
  return tileset;
}

function addTileContents(context: JsonContext, tile: Element): void {
  addProperties(context, tile);
  addImage(context, tile);
  const shapes = objectIn(context, tile, 'objectgroup');
  if (shapes) addLayer(context, tile, 'objectgroup', shapes);
  const frames = tile.get('animation');
  if (!frames) return;
  const animation = addElement(context, tile, 'animation', frames);
  for (const frame of objectsIn(context, tile, 'animation')) addElement(context, animation, 'frame', frame);
}

function addImage(context: JsonContext, owner: Element): void {
  const source = owner.get('image');
  if (source) addElement(context, owner, 'image', source, { source, trans: owner.get('transparentcolor') });
}

function addLayers(context: JsonContext, owner: Element): void {
  for (const node of objectsIn(context, owner, 'layers')) {
    spend(context.budget, 'layers', 1, owner.at);
    addLayer(context, owner, TAG_OF_LAYER_TYPE.get(memberOf(node, 'type')?.value) ?? 'layer', node);
  }
}

function addLayer(context: JsonContext, parent: Element, tag: string, node: ValueNode): void {
  const layer = addElement(context, parent, tag, node);
  addProperties(context, layer);
  if (tag === 'group') addLayers(context, layer);
  else if (tag === 'imagelayer') addImage(context, layer);
  else if (tag === 'objectgroup') {
    for (const object of objectsIn(context, layer, 'objects')) addObject(context, layer, object);
  } else {
    const data = addElement(context, layer, 'data', node);
    for (const chunk of objectsIn(context, layer, 'chunks')) addElement(context, data, 'chunk', chunk);
  }
}

function addObject(context: JsonContext, parent: Element, node: ValueNode): void {
  const object = addElement(context, parent, 'object', node);
  addProperties(context, object);
  for (const kind of ['polygon', 'polyline']) {
    const points = object.get(kind);
    if (!points) continue;
    const shape = addElement(context, object, kind, points);
    for (const point of objectsIn(context, object, kind)) addElement(context, shape, 'vertex', point);
  }
  for (const kind of ['ellipse', 'capsule', 'point']) {
    const flag = object.get(kind);
    if (flag && flag.value !== false) addElement(context, object, kind, flag);
  }
  const text = objectIn(context, object, 'text');
  if (text) addElement(context, object, 'text', text);
}
