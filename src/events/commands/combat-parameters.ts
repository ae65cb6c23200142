// The parameters of the combat commands that are shared or have a range.

import { MAX_HP, MAX_KNOCKBACK_CELLS, MAX_REACH_CELLS, MAX_SHOTS } from '../../combat/properties/limits.ts';
import { optional, optionalOrNull, ranged, required } from '../declare.ts';

export const ANGLE = optionalOrNull('angle', 'int');
export const FRIENDLY = optional('friendly', 'bool', false);
export const DAMAGE = ranged(optionalOrNull('damage', 'int'), 0, MAX_HP);
export const SHOT_SPEED = ranged(optionalOrNull('speed', 'decimal'), 0, 1000);
export const SHOT_COUNT = ranged(optional('count', 'int', 1), 0, MAX_SHOTS);
export const REACH = ranged(optional('reach', 'int', 2), 0, MAX_REACH_CELLS);
export const STRIKE_DAMAGE = ranged(optional('damage', 'int', 1), 0, MAX_HP);
export const DAMAGE_AMOUNT = ranged(optional('amount', 'int', 1), 0, MAX_HP, 'The damage');
export const HEAL_AMOUNT = ranged(optionalOrNull('amount', 'int'), 0, MAX_HP);
export const NEW_MAX_HP = ranged(required('hp', 'int'), 1, MAX_HP, 'The maximum HP');
export const KNOCK_CELLS = ranged(optional('cells', 'int', 2), 0, MAX_KNOCKBACK_CELLS, 'The count of cells');
