import { spend } from '../limits.ts';
import type { Element } from './element.ts';
import {
  addElement,
  addProperties,
  entriesOf,
  memberOf,
  objectIn,
  objectsIn,
  type Arranging,
} from './json-elements.ts';
import type { JsonNode } from './json.ts';

const TAG_OF_LAYER_TYPE = new Map<unknown, string>([
  ['tilelayer', 'layer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

/** The root element of any of Tiled's JSON files. Its tag says which kind the file is. */
export function arrangeJson(arranging: Arranging, node: JsonNode): Element {
  const tag = kindOf(node);
  if (tag === 'tileset') return addTileset(arranging, undefined, node);
  const root = addElement(arranging, undefined, tag, node);
  if (tag === 'map') {
    addProperties(arranging, root);
    for (const tileset of objectsIn(arranging, root, 'tilesets')) addTileset(arranging, root, tileset);
    addLayers(arranging, root);
  } else if (tag === 'template') {
    const [tileset, object] = ['tileset', 'object'].map((name) => objectIn(arranging, root, name));
    if (tileset) addTileset(arranging, root, tileset);
    if (object) addObject(arranging, root, object);
  } else if (tag === 'project') {
    for (const type of objectsIn(arranging, root, 'propertyTypes')) {
      addProperties(arranging, addElement(arranging, root, 'propertytype', type), memberOf(type, 'members'));
    }
  } else if (tag === 'objecttypes') {
    for (const type of objectsIn(arranging, root, 'object types', node)) {
      addProperties(arranging, addElement(arranging, root, 'objecttype', type));
    }
  } else if (tag === 'world') {
    for (const map of objectsIn(arranging, root, 'maps')) addElement(arranging, root, 'map', map);
    for (const pattern of objectsIn(arranging, root, 'patterns'))
      addElement(arranging, root, 'pattern', pattern);
  }
  return root;
}

/** Old files, projects and files from other tools do not state their type. */
function kindOf(node: JsonNode): string {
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

function addTileset(arranging: Arranging, parent: Element | undefined, node: JsonNode): Element {
  const tileset = addElement(arranging, parent, 'tileset', node);
  addProperties(arranging, tileset);
  addImage(arranging, tileset);
  for (const name of ['tileoffset', 'grid']) {
    const part = objectIn(arranging, tileset, name);
    if (part) addElement(arranging, tileset, name, part);
  }
  for (const set of ['wangsets', 'terrains'].flatMap((name) => objectsIn(arranging, tileset, name))) {
    const element = addElement(arranging, tileset, 'wangsets', set);
    for (const part of [set, ...objectsIn(arranging, element, 'colors')]) {
      addProperties(arranging, element, memberOf(part, 'properties'));
    }
  }

  // Up to Tiled 1.1, tiles and their properties are in separate objects whose keys are the IDs.
  const tiles = tileset.get('tiles');
  const oldProperties = objectIn(arranging, tileset, 'tileproperties');
  const oldTypes = tileset.get('tilepropertytypes');
  if (!(tiles?.value instanceof Map)) {
    for (const tile of objectsIn(arranging, tileset, 'tiles')) {
      fillTile(arranging, addElement(arranging, tileset, 'tile', tile));
    }
  }
  for (const [id, { line }] of new Map([...entriesOf(oldProperties), ...entriesOf(tiles)])) {
    const entry = memberOf(tiles, id) ?? { value: null, line };
    const tile = addElement(arranging, tileset, 'tile', entry, { id: { value: id, line } });
    fillTile(arranging, tile);
    const properties = memberOf(oldProperties, id);
    if (properties) addProperties(arranging, tile, properties, memberOf(oldTypes, id));
  }
  return tileset;
}

function fillTile(arranging: Arranging, tile: Element): void {
  addProperties(arranging, tile);
  addImage(arranging, tile);
  const shapes = objectIn(arranging, tile, 'objectgroup');
  if (shapes) addLayer(arranging, tile, 'objectgroup', shapes);
  const frames = tile.get('animation');
  if (!frames) return;
  const animation = addElement(arranging, tile, 'animation', frames);
  for (const frame of objectsIn(arranging, tile, 'animation'))
    addElement(arranging, animation, 'frame', frame);
}

function addImage(arranging: Arranging, holder: Element): void {
  const source = holder.get('image');
  if (source)
    addElement(arranging, holder, 'image', source, { source, trans: holder.get('transparentcolor') });
}

function addLayers(arranging: Arranging, holder: Element): void {
  for (const node of objectsIn(arranging, holder, 'layers')) {
    spend(arranging.budget, 'layers', 1, holder.at);
    addLayer(arranging, holder, TAG_OF_LAYER_TYPE.get(memberOf(node, 'type')?.value) ?? 'layer', node);
  }
}

function addLayer(arranging: Arranging, parent: Element, tag: string, node: JsonNode): void {
  const layer = addElement(arranging, parent, tag, node);
  addProperties(arranging, layer);
  if (tag === 'group') addLayers(arranging, layer);
  else if (tag === 'imagelayer') addImage(arranging, layer);
  else if (tag === 'objectgroup') {
    for (const object of objectsIn(arranging, layer, 'objects')) addObject(arranging, layer, object);
  } else {
    const data = addElement(arranging, layer, 'data', node);
    for (const chunk of objectsIn(arranging, layer, 'chunks')) addElement(arranging, data, 'chunk', chunk);
  }
}

function addObject(arranging: Arranging, parent: Element, node: JsonNode): void {
  const object = addElement(arranging, parent, 'object', node);
  addProperties(arranging, object);
  for (const kind of ['polygon', 'polyline']) {
    const points = object.get(kind);
    if (!points) continue;
    const shape = addElement(arranging, object, kind, points);
    for (const point of objectsIn(arranging, object, kind)) addElement(arranging, shape, 'vertex', point);
  }
  for (const kind of ['ellipse', 'capsule', 'point']) {
    const flag = object.get(kind);
    if (flag && flag.value !== false) addElement(arranging, object, kind, flag);
  }
  const text = objectIn(arranging, object, 'text');
  if (text) addElement(arranging, object, 'text', text);
}
