// Reads a tileset's terrain sets, which Tiled's formats call Wang sets. Few games need them, so they are not part
// of the model, and are read on demand from the tileset's element.

import { warning, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import type { Tileset } from '../model.ts';
import { childOf, childrenOf, type Element, type ValueNode } from '../parse/element.ts';
import { memberOf } from '../parse/json-elements.ts';
import { quote } from '../report.ts';
import { toBoolean, toNumber, toText } from './attributes.ts';
import { TERRAIN_SOURCES } from './tileset.ts';

export interface TerrainSet {
  readonly terrains: readonly { readonly name: string; readonly probability: number }[];
  readonly tiles: readonly TerrainTile[];
  /** The ways in which the tileset lets a brush turn its tiles. */
  readonly transformations: Readonly<Record<(typeof TRANSFORMATIONS)[number], boolean>>;
}

interface TerrainTile {
  readonly id: number;
  readonly probability: number;
  /** The terrain of each edge and corner, clockwise from the top edge. Terrains count from 1, and 0 is none. */
  readonly marks: readonly number[];
}

/** An XML element or a JSON object. */
type Part = Pick<Element, 'get' | 'at'> & { readonly children?: readonly Element[] };

/** A set as its file has it, before its marks are checked. */
interface WrittenSet {
  readonly terrains: readonly Part[];
  readonly tiles: readonly { readonly part: Part; readonly id: number; readonly marks: number[] }[];
}

const TRANSFORMATIONS = ['hflip', 'vflip', 'rotate', 'preferuntransformed'] as const;

function partOf({ at }: Part, node: ValueNode): Part {
  return { get: (name) => memberOf(node, name), at: { file: at.file, line: node.line } };
}

function listIn(part: Part | undefined, xmlTag: string, jsonName: string): Part[] {
  const list = part?.get(jsonName)?.value;
  if (part && Array.isArray(list)) return list.map((node) => partOf(part, node));
  return part?.children?.filter(({ tag }) => tag === xmlTag) ?? [];
}

function numberIn(part: Part, name: string, defaultValue: number): number {
  const node = part.get(name);
  return (node && toNumber(node)) ?? defaultValue;
}

function flagIn(part: Part | undefined, name: string): boolean {
  const node = part?.get(name);
  return (node && toBoolean(node)) ?? false;
}

/** Reads a JSON list of numbers, or numbers with commas between them. An empty entry is −1. */
function numbersIn(part: Part, name: string): number[] {
  const node = part.get(name);
  if (!node) return [];
  if (Array.isArray(node.value)) return node.value.map((entry) => toNumber(entry) ?? NaN);
  return (toText(node) ?? '').split(',').map((text) => (text.trim() === '' ? -1 : Number(text)));
}

function readWangSet(set: Part): WrittenSet {
  // Before Tiled 1.5, edges and corners had a list of colours each, and XML had a hexadecimal digit for each mark.
  const edges = listIn(set, 'wangedgecolor', 'edgecolors');
  const corners = listIn(set, 'wangcornercolor', 'cornercolors');
  const tiles = listIn(set, 'wangtile', 'wangtiles')
    .filter((part) => !['hflip', 'vflip', 'dflip'].some((flip) => flagIn(part, flip)))
    .map((part) => {
      const numbers = numbersIn(part, 'wangid');
      const isPacked = numbers.length === 1 && numbers[0]! >= 0;
      const marks = isPacked ? Array.from({ length: 8 }, (_, n) => (numbers[0]! >>> (4 * n)) & 15) : numbers;
      return {
        part,
        id: numberIn(part, 'tileid', -1),
        marks: marks.map((mark, n) => (n % 2 === 1 && mark > 0 ? mark + edges.length : mark)),
      };
    });
  return { terrains: [...edges, ...corners, ...listIn(set, 'wangcolor', 'colors')], tiles };
}

/** Reads the terrains of Tiled 1.4 and earlier, where each tile lists its own corners and they count from 0. */
function readTerrainTypes(tileset: Element): WrittenSet {
  const tiles = childrenOf(tileset, 'tile')
    .filter((part) => part.get('terrain'))
    .map((part) => {
      const [topLeft, topRight, bottomLeft, bottomRight] = numbersIn(part, 'terrain');
      const marks = [topRight, bottomRight, bottomLeft, topLeft].flatMap((corner = NaN) => [0, corner + 1]);
      return { part, id: numberIn(part, 'id', -1), marks };
    });
  return { terrains: listIn(childOf(tileset, 'terraintypes') ?? tileset, 'terrain', 'terrains'), tiles };
}

/** A tile whose marks make no sense is left out, with a warning. */
export function readTerrainSets(tileset: Tileset, diagnostics: Diagnostic[]): TerrainSet[] {
  const element = TERRAIN_SOURCES.get(tileset);
  if (!element) return [];
  const probabilityOf = (part: Part): number => Math.max(0, numberIn(part, 'probability', 1));
  const probabilities = new Map(
    childrenOf(element, 'tile').map((tile) => [numberIn(tile, 'id', -1), probabilityOf(tile)]),
  );
  const inJson = element.get('transformations');
  const allowed = inJson ? partOf(element, inJson) : childOf(element, 'transformations');
  const [hflip, vflip, rotate, preferuntransformed] = TRANSFORMATIONS.map((name) => flagIn(allowed, name));
  const wangSets = listIn(
    element.syntax === 'xml' ? childOf(element, 'wangsets') : element,
    'wangset',
    'wangsets',
  );
  return [...wangSets.map(readWangSet), readTerrainTypes(element)].map(({ terrains, tiles }) => ({
    terrains: terrains.map((part) => {
      const name = part.get('name');
      return { name: (name && toText(name)) ?? '', probability: probabilityOf(part) };
    }),
    tiles: tiles.flatMap(({ part, id, marks }) => {
      if (marks.length === 8 && marks.every((mark) => mark === 0 || terrains[mark - 1]))
        return tileset.tiles.has(id) ? { id, marks, probability: probabilities.get(id) ?? 1 } : [];
      const message = `In tileset ${quote(tileset.name)}: the terrains of tile ${id} cannot be read, so it is never painted. Mark the tile again in Tiled's Terrain Sets.`;
      diagnostics.push(warning(part.at, message));
      return [];
    }),
    transformations: {
      hflip: hflip!,
      vflip: vflip!,
      rotate: rotate!,
      preferuntransformed: preferuntransformed!,
    },
  }));
}
