// The properties of the class `event`: a sign, a pot, a villager or anything else that does not fight.

import { COMMON_PROPERTIES, EVENT_AND_ENEMY_PROPERTIES, SPRITE } from './common.ts';
import type { PropertyTable } from './declaration.ts';
import { MAX_HP, MAX_WALK_SPEED } from './limits.ts';

export const EVENT_PROPERTIES = {
  ...COMMON_PROPERTIES,
  sprite: {
    ...SPRITE,
    help: 'With no sprite and no tile, it is invisible. `none` removes the sprite of its class.',
  },
  through: { type: 'bool', default: false, critical: true, help: 'Other actors can walk over it.' },
  breakable: { type: 'bool', default: false, help: 'One hit breaks it.' },
  hp: {
    type: 'int',
    min: 0,
    max: MAX_HP,
    default: 0,
    defaultHelp: '0, or 1 with `breakable`',
    critical: true,
    help: 'How much damage breaks it. With 0 it cannot be broken.',
  },
  speed: {
    type: 'speed',
    min: 0,
    max: MAX_WALK_SPEED,
    default: 0.75,
    help: 'How fast a script or a route moves it, in pixels a tick.',
  },
  falls: {
    type: 'bool',
    default: false,
    help: 'In side view, it [falls](side-view.md#events-that-fall) until it lands, and rides on moving platforms.',
  },
  route: {
    type: 'object',
    help: 'In side view, a polyline or polygon that makes it a moving platform. Its centre follows the route, and rests half a second at each point.',
  },
  ...EVENT_AND_ENEMY_PROPERTIES,
} as const satisfies PropertyTable;
