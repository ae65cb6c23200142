// The keys of a bullet in game.json. To add one, declare it here with a `field`, and read that field of `BulletSpec`.

import { SHAPES } from '../../geometry/shapes.ts';
import { MAX_PIERCE } from '../bullets/store.ts';
import type { PropertyTable } from './declaration.ts';
import { MAX_HP, MAX_RADIUS_PX, MAX_TICKS } from './limits.ts';

/** Each kind of shot, with its default `range` in pixels. A plain bullet has a `life` instead. */
export const DEFAULT_RANGE_PX = { bullet: 0, hitscan: 256, shockwave: 48, laser: 1000 };
export const DEFAULT_LIFE_TICKS = { bullet: 600, laser: 60 };
/** The highest speed of a shot, in pixels a tick. */
export const MAX_SHOT_SPEED = 1000;

export type BulletKind = keyof typeof DEFAULT_RANGE_PX;

/** The shared part of `hitWidth` and `hitHeight`. */
const BOX_SIDE = { type: 'int', min: 1, max: 2 * MAX_RADIUS_PX, defaultHelp: 'twice the radius' } as const;

/** The shared part of `accelerate` and `gravity`. */
const SPEED_CHANGE = { type: 'speed', min: -100, max: 100, default: 0 } as const;

export const BULLET_KEYS = {
  type: {
    type: 'choice',
    choices: Object.keys(DEFAULT_RANGE_PX) as BulletKind[],
    defaultHelp: '`bullet`',
    help: 'A bullet flies, a hitscan hits along a line at once, a shockwave is a ring that grows, and a [laser](bullets.md#lasers) is a beam that lasts.',
  },
  speed: {
    type: 'speed',
    min: 0,
    max: MAX_SHOT_SPEED,
    default: 3,
    field: 'speed',
    help: 'How fast a bullet flies or a shockwave grows, in pixels a tick.',
  },
  damage: {
    type: 'int',
    min: 0,
    max: MAX_HP,
    default: 1,
    field: 'damage',
    help: 'The HP that a hit removes.',
  },
  range: {
    type: 'int',
    min: 1,
    max: 1000,
    defaultHelp: `${DEFAULT_RANGE_PX.hitscan} for a hitscan, ${DEFAULT_RANGE_PX.shockwave} for a shockwave, ${DEFAULT_RANGE_PX.laser} for a laser`,
    help: 'How far a hitscan, a shockwave or a laser reaches, in pixels.',
  },
  shape: {
    type: 'choice',
    choices: SHAPES,
    default: 'circle',
    help: 'Its [hit shape](rules.md#hit-shapes). A box does not turn with the bullet.',
  },
  radius: {
    type: 'int',
    min: 0,
    max: MAX_RADIUS_PX,
    default: 2,
    help: 'The radius of any hit shape but a box, in pixels.',
  },
  hitWidth: { ...BOX_SIDE, help: 'The width of a hit box, in pixels.' },
  hitHeight: { ...BOX_SIDE, help: 'The height of a hit box, in pixels.' },
  edges: {
    type: 'choice',
    choices: ['exact', 'lenient'],
    defaultHelp: '`lenient` against the hero, and `exact` against others',
    field: 'edges',
    help: 'How a point is tested against a box.',
  },
  pierce: {
    type: 'int',
    min: 0,
    max: MAX_PIERCE,
    default: 0,
    field: 'pierce',
    help: `How many targets it passes through. With every upgrade added, the maximum is ${MAX_PIERCE}.`,
  },
  life: {
    type: 'int',
    min: 1,
    max: MAX_TICKS,
    defaultHelp: `${DEFAULT_LIFE_TICKS.bullet} for a bullet, ${DEFAULT_LIFE_TICKS.laser} for a laser`,
    help: 'How long a bullet flies or a laser burns, in ticks.',
  },
  turn: {
    type: 'int',
    min: -1800,
    max: 1800,
    default: 0,
    field: 'turn',
    help: 'How far a bullet or a laser turns clockwise in each tick, in tenths of a degree.',
  },
  homing: {
    type: 'int',
    min: 0,
    max: 1800,
    default: 0,
    field: 'homing',
    help: 'The most that a bullet or a laser turns toward [its target](bullets.md#homing) in a tick, in tenths of a degree.',
  },
  accelerate: {
    ...SPEED_CHANGE,
    field: 'acceleration',
    help: "What is added to a bullet's speed in each tick. A negative number slows it.",
  },
  finalSpeed: {
    type: 'speed',
    min: 0,
    max: MAX_SHOT_SPEED,
    defaultHelp: `${MAX_SHOT_SPEED}, or 0 for a bullet that slows`,
    help: 'The speed at which `accelerate` stops.',
  },
  gravity: {
    ...SPEED_CHANGE,
    field: 'gravity',
    help: "What is added to a bullet's speed down the screen in each tick. A negative number lifts it.",
  },
  bounce: {
    type: 'int',
    min: 0,
    max: 9999,
    default: 0,
    field: 'bounces',
    help: 'How many times a bullet bounces off walls.',
  },
  width: { type: 'int', min: 1, max: 128, default: 6, field: 'widthPx', help: "A laser's width, in pixels." },
  warn: {
    type: 'int',
    min: 0,
    max: MAX_TICKS,
    default: 0,
    field: 'warnTicks',
    help: 'How long a laser is a harmless line before it burns, in ticks.',
  },
  interval: {
    type: 'int',
    min: 1,
    max: MAX_TICKS,
    default: 20,
    field: 'intervalTicks',
    help: "Ticks between a laser's hits on one target.",
  },
  image: { type: 'file', defaultHelp: 'the built-in orb', help: 'Its picture, facing right.' },
  anchor: {
    type: 'choice',
    choices: ['middle', 'halfway', 'tip'],
    default: 'middle',
    help: 'Where on its picture the hit point is.',
  },
  scale: {
    type: 'float',
    min: 0.001,
    max: 100,
    default: 0.1,
    help: 'The size at which its picture is drawn. A picture that is made ten times too large turns without jagged edges.',
  },
} as const satisfies PropertyTable;
