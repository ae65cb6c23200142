// Reads the marks on layers, tiles and objects: the properties, classes and layer names that say what is
// solid, low, a bush and so on. build-collision-grid.ts turns the marks into cell flags.

import { warning, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { AHEAD, FACINGS, type Direction } from '../../geometry/directions.ts';
import { foldName } from '../../script/source.ts';
import type { Described, FlatLayer } from '../../tiled/model.ts';
import { warnOfLayerTypo, warnOfMarkTypos } from '../lint/typos.ts';
import { createPropertyReader, type PropertyReader } from '../properties.ts';
import { MAX_TAG } from '../settings/setting-values.ts';
import {
  isUsualLayerName,
  matchesAny,
  USUAL_PROPERTY,
  warnOfUnusedName,
  type CollisionNames,
} from './collision-names.ts';

export interface Marks {
  /** A wall, which stops walking, bullets, melee and sight. */
  readonly solid: boolean;
  /** Stops walking only, as water or a fence does. */
  readonly low: boolean;
  /** Hides the feet of an actor that stands in it. */
  readonly bush: boolean;
  /** The hero can talk across it, as across a shop counter. */
  readonly counter: boolean;
  /** In side view, a platform that can be jumped through from below. */
  readonly oneWay: boolean;
  /** In side view, it can be climbed. */
  readonly ladder: boolean;
  /** In side view, its shapes are exact to the pixel, and can be walked up and down. */
  readonly slope: boolean;
  /** Drawn over the actors. */
  readonly above: boolean;
  /** A number that scripts can read from a cell. 0 means no tag. */
  readonly tag: number;
  /** The sides that cannot be walked across. */
  readonly edges: readonly Direction[];
}

export interface LayerMarks extends Marks {
  /** The layer exists only for collision, and is not drawn in play. */
  readonly collisionOnly: boolean;
}

const SOLID_PROPERTIES = ['solid', 'collides', 'collision'];

const SIDES = new Map<string, Direction>([
  ...FACINGS.map((facing): [string, Direction] => [facing, AHEAD[facing]]),
  ['top', AHEAD.up],
  ['bottom', AHEAD.down],
]);

/** Returns whether the author has said if something blocks, so that its other names are not guessed at. */
export function saysWhetherSolid({ properties }: Described): boolean {
  return properties.some(({ name }) => matchesAny(name, [...SOLID_PROPERTIES, 'low', 'oneWay']));
}

/** Returns the names in a list that are not patterns, for finding typos. */
export function exactNames(patterns: readonly string[]): string[] {
  return patterns.filter((pattern) => !pattern.includes('*'));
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
  return reader.reportWrongValue(property, 'sides between commas, out of: up, down, left, right') ?? [];
}

/**
 * Returns whether a property or the class gives something a mark for side view. A wrong value is reported by the
 * lint, and only on side-view maps, since other maps may use these names for something else.
 */
export function hasSideMark(
  { properties, className }: Described,
  name: 'ladder' | 'slope' | 'oneWay',
): boolean {
  const property = properties.find((candidate) => matchesAny(candidate.name, [name]));
  if (property === undefined) return matchesAny(className, [name]);
  return createPropertyReader([property], '', [], []).flag(name) ?? property.value === '';
}

/** Reads the marks of a layer, tile or object. `label` names it in messages. */
export function readMarks(
  owner: Described,
  label: string,
  names: CollisionNames,
  diagnostics: Diagnostic[],
): Marks {
  const reader = createPropertyReader(owner.properties, label, [], diagnostics);
  const solidNames = owner.properties
    .map(({ name }) => name)
    .filter((name) => matchesAny(name, [...SOLID_PROPERTIES, ...names.properties]));
  warnOfMarkTypos(owner, label, [...exactNames(names.properties), ...solidNames], diagnostics);
  // A string property with an empty value counts as true, since older maps mark tiles that way.
  const isMarked = (name: string): boolean =>
    reader.flag(name) ??
    owner.properties.some(
      (property) =>
        foldName(property.name) === foldName(name) && property.type === 'string' && property.value === '',
    );
  const solid =
    solidNames.map(isMarked).includes(true) ||
    matchesAny(owner.className, ['collision', 'solid', ...names.classes]);
  const usual = !solid && !saysWhetherSolid(owner) && isMarked(USUAL_PROPERTY) && reader.find(USUAL_PROPERTY);
  if (usual && !names.acceptsUsual) warnOfUnusedName(usual, label, 'properties', diagnostics);
  return {
    solid: solid || (Boolean(usual) && names.acceptsUsual),
    low: isMarked('low'),
    bush: isMarked('bush'),
    counter: isMarked('counter'),
    oneWay: isMarked('oneWay'),
    ladder: hasSideMark(owner, 'ladder'),
    slope: hasSideMark(owner, 'slope'),
    above: isMarked('above'),
    tag: reader.integer('tag', 0, MAX_TAG) ?? 0,
    edges: readEdges(reader),
  };
}

/** A layer with no empty cell would leave no room to walk, so it is the ground, whatever its name. */
function isFilled(layer: FlatLayer): boolean {
  return layer.kind === 'tiles' && layer.gids.length > 0 && !layer.gids.includes(0);
}

/**
 * Reads a layer's marks. A group's name applies to the layers in it, but its properties do not, as in Tiled.
 */
export function readLayerMarks(
  layer: FlatLayer,
  names: CollisionNames,
  diagnostics: Diagnostic[],
): LayerMarks {
  for (const group of layer.groups) {
    const label = `Group "${group.name}"`;
    const { solid, low, above } = readMarks(group, label, names, diagnostics);
    if (!solid && !low && !above) continue;
    const message = `${label}: the layers in a group do not inherit "solid", "low" or "above". Set it on each layer.`;
    diagnostics.push(warning(group.at, message));
  }
  const marks = readMarks(layer, `Layer "${layer.name}"`, names, diagnostics);
  const layerNames = [layer, ...layer.groups].map(({ name }) => name);
  const collisionOnly = layerNames.some((name) =>
    matchesAny(name, ['collision', 'collisions', ...names.layers]),
  );
  const isUndecided = !collisionOnly && !marks.solid && !saysWhetherSolid(layer) && layer.kind !== 'image';
  // The nearest name that mentions collision decides, so "no collision" can be in a group named "collision tiles".
  const named = [layer, ...layer.groups.toReversed()].find(({ name }) =>
    foldName(name).includes('collision'),
  );
  const usual = isUndecided && named !== undefined && isUsualLayerName(named.name) && !isFilled(layer);
  if (usual && !names.acceptsUsual)
    warnOfUnusedName(named, `${named === layer ? 'Layer' : 'Group'} "${named.name}"`, 'layers', diagnostics);
  if (!usual && !collisionOnly) warnOfLayerTypo(layer, exactNames(names.layers), diagnostics);
  return {
    ...marks,
    // A layer that blocks by a usual name is still drawn, since it may hold the walls' pictures.
    solid: marks.solid || collisionOnly || (usual && names.acceptsUsual),
    above: marks.above || layerNames.some((name) => foldName(name).startsWith('above')),
    collisionOnly,
  };
}

/** Combines the marks of a tile or object with those of its layer. */
export function combineMarks(own: Marks, layer: Marks): Marks {
  return {
    solid: own.solid || layer.solid,
    low: own.low || layer.low,
    bush: own.bush || layer.bush,
    counter: own.counter || layer.counter,
    oneWay: own.oneWay || layer.oneWay,
    ladder: own.ladder || layer.ladder,
    slope: own.slope || layer.slope,
    above: own.above || layer.above,
    tag: own.tag || layer.tag,
    edges: own.edges.length > 0 ? own.edges : layer.edges,
  };
}
