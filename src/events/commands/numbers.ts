import { angle, cos, distance, sin } from '../../geometry/angles.ts';
import { createShape, shapesHit, sweepHits, type HitShape } from '../../geometry/shapes.ts';
import { LARGEST_INT } from '../../script/values.ts';
import { DRAWS_LOTS, type Command } from '../../script/vocabulary.ts';
import { clearSteps, offsetAt, stepsIn } from '../../world/line.ts';
import { randomBetween } from '../../world/random.ts';
import { toPixels } from '../../world/units.ts';
import { optional, query, required, WHO, within } from '../declare.ts';
import { turned } from '../directions.ts';
import { present } from '../story.ts';
import { FARTHEST_PX } from './probes.ts';

const DX = required('dx', 'int');
const DY = required('dy', 'int');
const A = required('a', 'int');
const B = required('b', 'int');
const ANGLE = required('angle', 'int');
const WIDTH = required('width', 'int');
const HEIGHT = required('height', 'int');
const RADIUS = required('radius', 'int');

function circle(radius: number): HitShape {
  return createShape('circle', within(radius, 0, FARTHEST_PX, 'The radius'), 0, 0);
}

function box(width: number, height: number): HitShape {
  return createShape(
    'box',
    0,
    within(width, 1, FARTHEST_PX, 'The width'),
    within(height, 1, FARTHEST_PX, 'The height'),
  );
}

export const SHAPE_QUERIES: readonly Command[] = [
  query(
    'overlaps',
    {
      help: "Whether its hit shape and the target's overlap.",
      takes: [required('target', 'actor'), WHO],
      returns: 'bool',
    },
    (story, target, who) => {
      const [a, b] = [present(story, who), present(story, target)];
      return (
        a !== undefined &&
        b !== undefined &&
        shapesHit(a.shape, b.shape, toPixels(b.x) - toPixels(a.x), toPixels(b.y) - toPixels(a.y), true)
      );
    },
  ),
  query(
    'shot_hits',
    {
      help: 'Whether a round bullet that moves from a pixel by `dx` and `dy` hits the target before any wall, as a real one would.',
      takes: [
        required('target', 'actor'),
        required('x', 'int'),
        required('y', 'int'),
        DX,
        DY,
        optional('radius', 'int', 2),
      ],
      returns: 'bool',
    },
    (story, target, x, y, dx, dy, radius) => {
      const actor = present(story, target);
      within(stepsIn(dx, dy), 0, FARTHEST_PX, 'The length of the move');
      const clear = clearSteps(story.battle.world.terrain, x, y, dx, dy);
      const [moveX, moveY] = [offsetAt(dx, clear, stepsIn(dx, dy)), offsetAt(dy, clear, stepsIn(dx, dy))];
      return (
        actor !== undefined &&
        sweepHits(
          circle(radius),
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
      help: 'Whether two boxes overlap, with their centres `dx` and `dy` apart.',
      takes: [DX, DY, WIDTH, HEIGHT, required('other_width', 'int'), required('other_height', 'int')],
      returns: 'bool',
    },
    (_, dx, dy, width, height, otherWidth, otherHeight) =>
      shapesHit(box(width, height), box(otherWidth, otherHeight), dx, dy, true),
  ),
  query(
    'circles_hit',
    {
      help: 'The same for two circles.',
      takes: [DX, DY, RADIUS, required('other_radius', 'int')],
      returns: 'bool',
    },
    (_, dx, dy, radius, other) => shapesHit(circle(radius), circle(other), dx, dy, true),
  ),
  query(
    'box_hits_circle',
    {
      help: 'The same for a box and a circle. A radius of 0 is a point, which is tested exactly.',
      takes: [DX, DY, WIDTH, HEIGHT, RADIUS],
      returns: 'bool',
    },
    (_, dx, dy, width, height, radius) => shapesHit(box(width, height), circle(radius), dx, dy, true),
  ),
];

export const NUMBER_QUERIES: readonly Command[] = [
  query(
    'cos',
    {
      help: 'The cosine times 1000. Angles are tenths of a degree: 0 is right and 900 is down.',
      takes: [ANGLE],
      returns: 'int',
    },
    (_, tenths) => cos(tenths),
  ),
  query('sin', { help: 'The sine times 1000.', takes: [ANGLE], returns: 'int' }, (_, tenths) => sin(tenths)),
  query(
    'angle',
    { help: 'The angle of an offset, from 0 to 3599.', takes: [DX, DY], returns: 'int' },
    (_, dx, dy) => angle(dx, dy),
  ),
  query(
    'distance',
    { help: 'The length of an offset, rounded down.', takes: [DX, DY], returns: 'int' },
    (_, dx, dy) => distance(dx, dy) | 0,
  ),
  query(
    'abs',
    { help: 'The number without its sign.', takes: [required('number', 'int')], returns: 'int' },
    (_, number) => Math.abs(number) | 0,
  ),
  query('min', { help: 'The smaller.', takes: [A, B], returns: 'int' }, (_, a, b) => Math.min(a, b)),
  query('max', { help: 'The larger.', takes: [A, B], returns: 'int' }, (_, a, b) => Math.max(a, b)),
  query(
    'random',
    {
      help: "A number from `low` to `high`, both included, from the game's seeded generator.",
      takes: [required('low', 'int'), required('high', 'int')],
      returns: 'int',
      effects: DRAWS_LOTS,
    },
    ({ battle }, low, high) =>
      randomBetween(battle.state.random, low, within(high, low, LARGEST_INT, 'The "high" of "random"')),
  ),
  query(
    'chance',
    {
      help: 'True that many times in a hundred.',
      takes: [required('percent', 'int')],
      returns: 'bool',
      effects: DRAWS_LOTS,
    },
    ({ battle }, percent) => randomBetween(battle.state.random, 0, 99) < percent,
  ),
  query(
    'turned',
    {
      help: 'The direction some quarter turns clockwise. 2 gives the opposite.',
      takes: [required('direction', 'direction'), optional('quarters', 'int', 1)],
      returns: 'direction',
    },
    (_, direction, quarters) => turned(direction, 2 * quarters),
  ),
];
