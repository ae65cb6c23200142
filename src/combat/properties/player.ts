// The properties of the class `player`, which marks where the hero starts.

import { COMMON_PROPERTIES, SPRITE } from './common.ts';
import type { PropertyTable } from './declaration.ts';
import {
  DEFAULT_HERO_RADIUS_PX,
  DEFAULT_REACH_CELLS,
  MAX_HP,
  MAX_RADIUS_PX,
  MAX_REACH_CELLS,
} from './limits.ts';

const { shape, radius, hitWidth, hitHeight } = COMMON_PROPERTIES;

export const PLAYER_PROPERTIES = {
  ...COMMON_PROPERTIES,
  sprite: { ...SPRITE, default: 'hero', settingsGroup: 'player', help: "The hero's sprite." },
  hp: {
    type: 'int',
    min: 1,
    max: MAX_HP,
    default: 6,
    settingsGroup: 'player',
    critical: true,
    help: 'Hit points. One heart is 2.',
  },
  reach: {
    type: 'int',
    min: 1,
    max: MAX_REACH_CELLS,
    default: DEFAULT_REACH_CELLS,
    settingsGroup: 'melee',
    critical: true,
    help: 'How far the sword reaches, in cells (half tiles).',
  },
  weapon: {
    type: 'name',
    list: 'weapon',
    settingsGroup: 'player',
    help: 'The weapon that the item button fires, in the direction that the hero walks or faces.',
  },
  shape: { ...shape, settingsGroup: 'player' },
  radius: {
    type: 'int',
    min: 0,
    max: MAX_RADIUS_PX,
    default: DEFAULT_HERO_RADIUS_PX,
    settingsGroup: 'player',
    critical: true,
    help: radius.help,
  },
  hitWidth: { ...hitWidth, settingsGroup: 'player' },
  hitHeight: { ...hitHeight, settingsGroup: 'player' },
} as const satisfies PropertyTable;
