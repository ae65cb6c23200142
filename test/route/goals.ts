// What a route is made of.

import { talk } from './actions.ts';
import { objectFlag } from './queries.ts';

/**
 * `done` is the condition that ends the goal. Until it holds, the player goes to `map` and repeats the
 * actions.
 */
export const goal = (name, map, done, ...actions) => ({ name, map, done, actions });

/** A goal that is done once a variable of an object is true. */
export const objectGoal = (map, object, variable, ...actions) =>
  goal(object, map, objectFlag(map, object, variable), ...actions);

export const chest = (map, name, ...preparation) =>
  objectGoal(map, name, 'opened', ...preparation, talk(name));

/** An action that runs `actions` only if the condition is false. */
export const unless = (condition, ...actions) =>
  function* (player) {
    if (!condition(player)) for (const action of actions) yield* action(player);
  };

/** Marks the actions of a connection as usable only while a condition holds. */
export const openWhen = (isOpen, actions) => Object.assign(actions, { isOpen });
