// Walking distances to a goal, round walls and props. A field depends on nothing but the terrain,
// the props, the goal and the walker's size, so every enemy that chases the hero shares one.

import { overlaps, type Actor, type Body } from './actor.ts';
import { bar, createFlood, isSpent, levelAt, pourInto, rise, type Flood } from './flood.ts';
import { createFooting, type Footing } from './footing.ts';
import { anyEventIn } from './probes.ts';
import { isWalkable } from './terrain.ts';
import type { DistanceField, World } from './world.ts';

/** A goal that is more steps away than this counts as out of reach, which bounds a search on a huge map. */
export const LONGEST_PATH_CELLS = 256;
export const OUT_OF_REACH = LONGEST_PATH_CELLS + 1;

const MAX_FIELDS = 512;
const FIRST_RANGE_CELLS = 32;

function standsInTheWay(event: Actor, walker: Body): boolean {
  return event.role === 'prop' && !event.through && event !== walker;
}

function isSize(one: Pick<Body, 'widthCells' | 'heightCells'>, other: Body): boolean {
  return one.widthCells === other.widthCells && one.heightCells === other.heightCells;
}

function footingOf({ footings, terrain }: World, walker: Body): Footing {
  if (!footings.some((one) => isSize(one, walker))) footings.push(createFooting(terrain, walker));
  return footings.find((one) => isSize(one, walker))!;
}

/** Every place from which the walker would overlap a prop is barred. */
function floodRound(
  world: World,
  walker: Body,
  x: number,
  y: number,
  radius: number,
  spare: Flood | undefined,
): Flood {
  const flood = createFlood(footingOf(world, walker), x, y, radius, spare);
  const { widthCells, heightCells } = walker;
  for (const prop of world.props) {
    const near = overlaps(prop, x - radius, y - radius, 2 * radius + widthCells, 2 * radius + heightCells);
    if (!near || !standsInTheWay(prop, walker)) continue;
    for (let top = prop.cellY - heightCells + 1; top < prop.cellY + prop.heightCells; top++)
      for (let left = prop.cellX - widthCells + 1; left < prop.cellX + prop.widthCells; left++)
        bar(flood, left, top);
  }
  return flood;
}

/** Where the walker cannot stand on the goal, any place that touches it will do. */
function endsOf(
  world: World,
  walker: Body,
  goal: Body,
  centreX: number,
  centreY: number,
): DistanceField['ends'] {
  const { widthCells, heightCells } = walker;
  const fits = (x: number, y: number): boolean =>
    isWalkable(world.terrain, x, y, widthCells, heightCells) &&
    !anyEventIn(world, x, y, widthCells, heightCells, walker, standsInTheWay);
  if (fits(centreX, centreY)) return [[centreX, centreY]];
  const ends: [number, number][] = [];
  for (let y = goal.cellY - heightCells; y <= goal.cellY + goal.heightCells; y++)
    for (let x = goal.cellX - widthCells; x <= goal.cellX + goal.widthCells; x++)
      if (fits(x, y)) ends.push([x, y]);
  return ends;
}

/** A goal that has moved is likely to be asked about from as far as before, so it takes over from its `stale` field. */
function startField(world: World, walker: Body, goal: Body, stale: DistanceField | undefined): DistanceField {
  const { cellX, cellY, widthCells, heightCells } = goal;
  const x = cellX + ((widthCells - walker.widthCells) >> 1);
  const y = cellY + ((heightCells - walker.heightCells) >> 1);
  const ends = endsOf(world, walker, goal, x, y);
  const slack = ends.reduce((most, end) => Math.max(most, Math.abs(end[0] - x) + Math.abs(end[1] - y)), 0);
  const rangeCells = Math.min(
    LONGEST_PATH_CELLS,
    Math.max(FIRST_RANGE_CELLS, 2 * (stale?.farthestCells ?? 0)),
  );
  const flood = floodRound(world, walker, x, y, rangeCells + slack, stale?.flood);
  return {
    walker,
    goal: { cellX, cellY, widthCells, heightCells },
    ends,
    slack,
    rangeCells,
    farthestCells: 0,
    flood,
  };
}

function keyOf(walker: Body & Partial<Actor>, goal: Body & Partial<Actor>): number {
  const who = walker.role === 'prop' ? -walker.id! : walker.widthCells * 37 + walker.heightCells;
  return (Math.imul(who, 0x9e3779b1) + (goal.id ?? ~(goal.cellY * 32_771 + goal.cellX))) & 0x3fff_ffff;
}

function serves(
  { walker: own, goal: place }: DistanceField,
  walker: Body & Partial<Actor>,
  goal: Body,
): boolean {
  const shares = walker.role !== 'prop' && (own as Partial<Actor>).role !== 'prop' && isSize(own, walker);
  return (
    (own === walker || shares) &&
    place.cellX === goal.cellX &&
    place.cellY === goal.cellY &&
    isSize(place, goal)
  );
}

/** An actor has one field, wherever it goes. Two goals that happen to have one key only take turns. */
export function fieldToward(world: World, walker: Body & Partial<Actor>, goal: Body): DistanceField {
  const key = keyOf(walker, goal);
  const known = world.fields.get(key);
  if (known && serves(known, walker, goal)) return known;
  if (!known && world.fields.size >= MAX_FIELDS) world.fields.delete(world.fields.keys().next().value!);
  const field = startField(world, walker, goal, known);
  world.fields.set(key, field);
  return field;
}

function widen(world: World, field: DistanceField, leastCells: number): void {
  const { centreX, centreY } = field.flood;
  field.rangeCells = Math.min(LONGEST_PATH_CELLS, 2 * leastCells);
  field.flood = floodRound(
    world,
    field.walker,
    centreX,
    centreY,
    field.rangeCells + field.slack,
    field.flood,
  );
}

/** An end is at distance 0, so the nearer it is to the centre, the later its level. */
function raise({ flood, ends, slack }: DistanceField): void {
  if (flood.level < slack)
    for (const [x, y] of ends)
      if (slack - Math.abs(x - flood.centreX) - Math.abs(y - flood.centreY) === flood.level + 1)
        pourInto(flood, x, y);
  rise(flood);
}

/** How many steps a top-left cell is from the goal, if that is no more than `most`, and otherwise OUT_OF_REACH. */
export function distanceAt(
  world: World,
  field: DistanceField,
  x: number,
  y: number,
  most = LONGEST_PATH_CELLS,
): number {
  const least = Math.abs(x - field.flood.centreX) + Math.abs(y - field.flood.centreY) - field.slack;
  if (least > most) return OUT_OF_REACH;
  field.farthestCells = Math.max(field.farthestCells, least);
  for (;;) {
    const { flood, rangeCells } = field;
    const level = levelAt(flood, x, y);
    // Every walk shorter than this has been tried, as far as the window goes.
    const tried =
      level >= 0
        ? least + level
        : flood.level >= field.slack && isSpent(flood)
          ? OUT_OF_REACH
          : least + flood.level + 1;
    if (Math.min(tried, most) > rangeCells) widen(world, field, Math.max(rangeCells + 1, least));
    else if (tried > most) return OUT_OF_REACH;
    else if (level >= 0) return tried;
    else raise(field);
  }
}
