// Queries that test shapes for overlap, and queries for arithmetic, angles and random numbers.

import { worldOf } from '../../combat/battle.ts';
import { angle, cos, distance, sin } from '../../geometry/angles.ts';
import { createShape, shapesHit, sweepHits, type HitShape } from '../../geometry/shapes.ts';
import { MAX_INT } from '../../script/values.ts';
import { USES_RANDOM, type Command } from '../../script/vocabulary.ts';
import { clearSteps, offsetAt, stepsIn } from '../../world/line.ts';
import { randomBetween } from '../../world/random.ts';
import { toPixels } from '../../world/units.ts';
import { checkArgument, optional, query, ranged, required, WHO } from '../declare.ts';
import { rotateDirection } from '../directions.ts';
import { findLiveEntity } from '../story.ts';
import { ARITHMETIC_QUERIES } from './arithmetic.ts';
import { probedWorld } from './elevations.ts';
import { MAX_PROBE_PX, MOVE_X, MOVE_Y } from './probes.ts';

const DX = required('dx', 'int');
const DY = required('dy', 'int');
const ANGLE = required('angle', 'int');
const WIDTH = ranged(required('width', 'int'), 1, MAX_PROBE_PX);
const HEIGHT = ranged(required('height', 'int'), 1, MAX_PROBE_PX);
const RADIUS = ranged(required('radius', 'int'), 0, MAX_PROBE_PX);
const HIGH = { ...required('high', 'int'), atLeast: 'low' };

function createCircle(radius: number): HitShape {
  return createShape('circle', checkArgument(RADIUS, radius), 0, 0);
}

function createBox(width: number, height: number): HitShape {
  return createShape('box', 0, checkArgument(WIDTH, width), checkArgument(HEIGHT, height));
}

// The last argument of `shapesHit` and `sweepHits` asks for an exact test of a point against a box.
export const SHAPE_QUERIES: readonly Command[] = [
  query(
    'overlaps',
    {
      help: 'Whether the hit shapes of the actor and the target overlap.',
      takes: [required('target', 'actor'), WHO],
      returns: 'bool',
    },
    (story, target, actorId) => {
      const [a, b] = [findLiveEntity(story, actorId), findLiveEntity(story, target)];
      return (
        a !== undefined &&
        b?.elevation === a.elevation &&
        shapesHit(a.shape, b.shape, toPixels(b.x) - toPixels(a.x), toPixels(b.y) - toPixels(a.y), true)
      );
    },
  ),
  query(
    'shot_hits',
    {
      help: 'Whether a round bullet would hit the target before any wall, if it started at the pixel `x`, `y` and moved by `dx`, `dy`. Real bullets use the same test.',
      takes: [
        required('target', 'actor'),
        required('x', 'int'),
        required('y', 'int'),
        MOVE_X,
        MOVE_Y,
        { ...RADIUS, defaultValue: 2 },
      ],
      returns: 'bool',
    },
    (story, target, x, y, dx, dy, radius) => {
      const actor = findLiveEntity(story, target);
      checkArgument(MOVE_X, dx);
      checkArgument(MOVE_Y, dy);
      const world = probedWorld(story);
      const stepsBeforeWall = clearSteps(world.terrain, x, y, dx, dy);
      const [moveX, moveY] = [
        offsetAt(dx, stepsBeforeWall, stepsIn(dx, dy)),
        offsetAt(dy, stepsBeforeWall, stepsIn(dx, dy)),
      ];
      return (
        actor !== undefined &&
        worldOf(story.battle, actor) === world &&
        sweepHits(
          createCircle(radius),
          moveX,
          moveY,
          actor.shape,
          toPixels(actor.x) - x,
          toPixels(actor.y) - y,
          actor.role !== 'hero',
        )
      );
    },
  ),
  query(
    'boxes_hit',
    {
      help: 'Whether two boxes overlap when their centres are `dx` and `dy` apart.',
      takes: [DX, DY, WIDTH, HEIGHT, { ...WIDTH, name: 'other_width' }, { ...HEIGHT, name: 'other_height' }],
      returns: 'bool',
    },
    (_, dx, dy, width, height, otherWidth, otherHeight) =>
      shapesHit(createBox(width, height), createBox(otherWidth, otherHeight), dx, dy, true),
  ),
  query(
    'circles_hit',
    {
      help: 'Whether two circles overlap when their centres are `dx` and `dy` apart.',
      takes: [DX, DY, RADIUS, { ...RADIUS, name: 'other_radius' }],
      returns: 'bool',
    },
    (_, dx, dy, radius, otherRadius) =>
      shapesHit(createCircle(radius), createCircle(otherRadius), dx, dy, true),
  ),
  query(
    'box_hits_circle',
    {
      help: 'Whether a box and a circle overlap when their centres are `dx` and `dy` apart. A radius of 0 is a point, which is tested exactly.',
      takes: [DX, DY, WIDTH, HEIGHT, RADIUS],
      returns: 'bool',
    },
    (_, dx, dy, width, height, radius) =>
      shapesHit(createBox(width, height), createCircle(radius), dx, dy, true),
  ),
];

export const NUMBER_QUERIES: readonly Command[] = [
  query(
    'cos',
    {
      help: 'The cosine of the angle, times 1000. Angles are in tenths of a degree: 0 is right and 900 is down.',
      takes: [ANGLE],
      returns: 'int',
    },
    (_, tenths) => cos(tenths),
  ),
  query('sin', { help: 'The sine of the angle, times 1000.', takes: [ANGLE], returns: 'int' }, (_, tenths) =>
    sin(tenths),
  ),
  query(
    'angle',
    {
      help: 'The angle of a line that goes `dx` to the right and `dy` down, from 0 to 3599.',
      takes: [DX, DY],
      returns: 'int',
    },
    (_, dx, dy) => angle(dx, dy),
  ),
  query(
    'distance',
    {
      help: 'The length of a line that goes `dx` to the right and `dy` down, rounded down.',
      takes: [DX, DY],
      returns: 'int',
    },
    (_, dx, dy) => distance(dx, dy) | 0,
  ),
  ...ARITHMETIC_QUERIES,
  query(
    'random',
    {
      help: 'A random number from `low` to `high`, including both. The same seed and the same play give the same numbers.',
      takes: [required('low', 'int'), HIGH],
      returns: 'int',
      effects: USES_RANDOM,
    },
    ({ battle }, low, high) => {
      if (high < low) checkArgument(ranged(HIGH, low, MAX_INT, 'The "high" of "random"'), high);
      return randomBetween(battle.state.random, low, high);
    },
  ),
  query(
    'chance',
    {
      help: 'True or false at random. On average it is true `percent` times out of 100.',
      takes: [required('percent', 'int')],
      returns: 'bool',
      effects: USES_RANDOM,
    },
    ({ battle }, percent) => randomBetween(battle.state.random, 0, 99) < percent,
  ),
  query(
    'turned',
    {
      help: 'The direction after a number of quarter turns clockwise. 2 turns give the opposite direction.',
      takes: [required('direction', 'direction'), optional('quarters', 'int', 1)],
      returns: 'direction',
    },
    (_, direction, quarters) => rotateDirection(direction, 2 * quarters),
  ),
];
