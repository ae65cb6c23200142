// The Gull Ladders.

import { bitOf } from '../../../src/game/buttons.ts';
import { hold, tap } from '../actions.ts';
import { hasControl, near, onMap } from '../conditions.ts';
import { goal, objectGoal } from '../goals.ts';
import { classOf, distancePx, globalIs } from '../queries.ts';
import { follow } from '../trails.ts';

const confirm = () => tap(bitOf('confirm'));
const faceLeft = () => hold(bitOf('left'), 4);

export const CONNECTIONS = {
  cliffs: { downs: [follow('to downs')], tower: [follow('top waystone'), confirm, follow('to tower')] },
};

export const CLIFFS = [
  objectGoal('cliffs', 'bottle', 'found', follow('bottle')),
  objectGoal('cliffs', 'charm chest', 'opened', follow('charm chest'), faceLeft, confirm),
  goal('the Gull Ladders', 'tower', globalIs('tower_reached')),
];

/** The condition that the hero is within `withinPx` of an actor of a class, and that `condition` is true of them. */
const meeting = (className, withinPx, condition) =>
  onMap(
    'cliffs',
    (view, state) =>
      hasControl(state) &&
      condition(state.battle.hero) &&
      state.battle.events.some(
        (actor) => distancePx(actor, state.battle.hero) < withinPx && classOf(view, actor) === className,
      ),
  );

export const MOMENTS = {
  strand: near('cliffs', 'waystone', 2),
  seacave: near('cliffs', 'bottle', 14),
  kegs: meeting('keg', 48, () => true),
  ladders: meeting('gull', 80, ({ climbing }) => climbing),
  clifftop: near('cliffs', 'from tower', 2),
};
