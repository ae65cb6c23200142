// The ways in which authors mark collision and behaviour on layers, tiles and objects.

import { warning, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { AHEAD, FACINGS, type Direction } from '../../geometry/directions.ts';
import { foldName } from '../../script/source.ts';
import type { Described, FlatLayer } from '../../tiled/model.ts';
import { warnOfLayerSlip, warnOfMarkSlips } from '../lint/typos.ts';
import { readProperties, type PropertyReader } from '../properties.ts';
import type { Settings } from '../settings/schema.ts';
import { MAX_TAG } from '../settings/setting-values.ts';

export interface Marks {
  readonly solid: boolean;
  readonly low: boolean;
  readonly bush: boolean;
  readonly counter: boolean;
  readonly oneWay: boolean;
  readonly above: boolean;
  readonly tag: number;
  /** The sides that feet cannot cross. */
  readonly edges: readonly Direction[];
}

export interface LayerMarks extends Marks {
  /** It is there to block, and is not drawn in play. */
  readonly collisionOnly: boolean;
}

type Names = Settings['collision'];

const SIDES = new Map<string, Direction>([
  ...FACINGS.map((facing): [string, Direction] => [facing, AHEAD[facing]]),
  ['top', AHEAD.up],
  ['bottom', AHEAD.down],
]);

function among(name: string, names: readonly string[]): boolean {
  return names.some((one) => foldName(one) === foldName(name));
}

function readEdges(reader: PropertyReader): Direction[] {
  const property = reader.find('blockedEdges');
  if (property === undefined) return [];
  const words =
    property.type === 'string'
      ? foldName(property.value)
          .split(/[\s,]+/)
          .filter(Boolean)
      : [''];
  const sides = words.flatMap((word) => SIDES.get(word) ?? []);
  if (sides.length === words.length) return sides;
  return reader.refuse(property, 'sides between commas, out of: up, down, left, right') ?? [];
}

export function readMarks(owner: Described, label: string, names: Names, diagnostics: Diagnostic[]): Marks {
  const reader = readProperties(owner.properties, label, [], diagnostics);
  warnOfMarkSlips(owner, label, names.properties, diagnostics);
  // Adding a property and leaving it blank is an old way to mark a tile.
  const marked = (name: string): boolean =>
    reader.flag(name) ??
    owner.properties.some((one) => among(one.name, [name]) && one.type === 'string' && one.value === '');
  const byProperty = ['solid', 'collides', 'collision', ...names.properties].map(marked).includes(true);
  return {
    solid: byProperty || among(owner.className, ['collision', 'solid', ...names.classes]),
    low: marked('low'),
    bush: marked('bush'),
    counter: marked('counter'),
    oneWay: marked('oneWay'),
    above: marked('above'),
    tag: reader.whole('tag', 0, MAX_TAG) ?? 0,
    edges: readEdges(reader),
  };
}

/** A group's name counts for the layers in it. Its properties do not, as in Tiled. */
export function readLayerMarks(layer: FlatLayer, names: Names, diagnostics: Diagnostic[]): LayerMarks {
  for (const group of layer.groups) {
    const label = `Group "${group.name}"`;
    const { solid, low, above } = readMarks(group, label, names, diagnostics);
    if (!solid && !low && !above) continue;
    const message = `${label}: the layers in a group do not inherit "solid", "low" or "above". Set it on each layer.`;
    diagnostics.push(warning(group.at, message));
  }
  const marks = readMarks(layer, `Layer "${layer.name}"`, names, diagnostics);
  warnOfLayerSlip(layer, names.layers, diagnostics);
  const titles = [layer, ...layer.groups].map(({ name }) => name);
  const collisionOnly = titles.some((name) => among(name, ['collision', 'collisions', ...names.layers]));
  return {
    ...marks,
    solid: marks.solid || collisionOnly,
    above: marks.above || titles.some((name) => foldName(name).startsWith('above')),
    collisionOnly,
  };
}

/** The marks of a tile or object together with those of its layer. */
export function withLayer(own: Marks, layer: Marks): Marks {
  return {
    solid: own.solid || layer.solid,
    low: own.low || layer.low,
    bush: own.bush || layer.bush,
    counter: own.counter || layer.counter,
    oneWay: own.oneWay || layer.oneWay,
    above: own.above || layer.above,
    tag: own.tag || layer.tag,
    edges: own.edges.length > 0 ? own.edges : layer.edges,
  };
}
