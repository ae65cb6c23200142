// The properties that the classes `player`, `enemy` and `event` all have.

import { FACINGS } from '../../geometry/directions.ts';
import { SHAPES } from '../../geometry/shapes.ts';
import { MAX_ELEVATION } from '../../world/floors.ts';
import type { PropertyTable } from './declaration.ts';
import { MAX_RADIUS_PX } from './limits.ts';

/** The shared part of `hitWidth` and `hitHeight`. */
const BOX_SIDE = {
  type: 'int',
  min: 1,
  max: 2 * MAX_RADIUS_PX,
  defaultHelp: "the body's",
  editorDefault: 16,
} as const;

export const COMMON_PROPERTIES = {
  facing: {
    type: 'choice',
    choices: FACINGS,
    default: 'down',
    critical: true,
    help: 'The direction that it faces at first.',
  },
  scale: { type: 'float', min: 0.05, max: 16, default: 1, help: 'The size at which its picture is drawn.' },
  shape: {
    type: 'choice',
    choices: SHAPES,
    default: 'circle',
    help: 'Its [hit shape](rules.md#hit-shapes).',
  },
  radius: {
    type: 'int',
    min: 0,
    max: MAX_RADIUS_PX,
    defaultHelp: '2 less than half the body',
    editorDefault: 6,
    critical: true,
    help: 'The radius of any hit shape but a box, in pixels.',
  },
  hitWidth: {
    ...BOX_SIDE,
    help: "The width of a hit box, in pixels. On a map's object, setting it makes the shape a box.",
  },
  hitHeight: {
    ...BOX_SIDE,
    help: "The height of a hit box, in pixels. On a map's object, setting it makes the shape a box.",
  },
  elevation: {
    type: 'int',
    min: 0,
    max: MAX_ELEVATION,
    defaultHelp: "its layer's",
    editorDefault: 0,
    help: 'The [height level](heights.md) that it starts on.',
  },
} as const satisfies PropertyTable;

/** The shared part of the `sprite` property. Each class adds its own default and help. */
export const SPRITE = { type: 'name', list: 'sprite', critical: true } as const;

/** Enemies and events have these, and the hero does not. */
export const EVENT_AND_ENEMY_PROPERTIES = {
  respawn: {
    type: 'bool',
    default: true,
    critical: true,
    help: 'After it is defeated, it comes back when the hero enters the map again.',
  },
  script: { type: 'script', help: 'The text of its [script](scripts.md).' },
} as const satisfies PropertyTable;
