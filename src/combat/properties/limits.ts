// The largest values that an author may set for a property, a setting or a command, and the defaults that the
// probes share with the properties.

export const MAX_HP = 999_999;
/** This is one hour. */
export const MAX_TICKS = 216_000;
export const MAX_REACH_CELLS = 64;
export const MAX_RADIUS_PX = 512;
export const MAX_SIGHT_TILES = 128;
/** The unit is pixels a tick. */
export const MAX_WALK_SPEED = 16;
export const MAX_KNOCKBACK_CELLS = 32;
/** The maximum number of shots that are fired at once, in a fan. */
export const MAX_SHOTS = 360;
/** The maximum number of targets of one swing. */
export const MAX_TARGETS = 999;

export const DEFAULT_REACH_CELLS = 2;
export const DEFAULT_HERO_RADIUS_PX = 4;
