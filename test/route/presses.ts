// The smallest things that the route's player does, which actions and tactics are both made of.

import { buttonBits } from '../../src/game/buttons.ts';
import { overlaps } from '../../src/world/actor.ts';
import { buttonsFor, STEP_DIRECTIONS } from './steer.ts';

export const STRAIGHT_DIRECTIONS = STEP_DIRECTIONS.slice(1, 5);
export const FACINGS = { '0,-1': 'up', '0,1': 'down', '-1,0': 'left', '1,0': 'right' };

export const heroOf = ({ game }) => game.state.battle.hero;

/** Returns the bit of a button, which may be one of the game's own. */
export const button = ({ content }, name) => buttonBits(content.data.ownButtons).get(name);

export function* hold(buttons, ticks) {
  for (let n = 0; n < ticks; n++) yield buttons;
}

export function* roll(player, direction) {
  yield* hold(buttonsFor(direction) | button(player, 'roll'), 2);
  yield* hold(0, 17);
}

export function* tap(buttons) {
  yield buttons;
  yield 0;
}

/**
 * Returns the direction in which `body` lies within `cells` cells of the hero, or undefined if it does not.
 */
export function directionTo({ cellX, cellY }, body, cells) {
  return STRAIGHT_DIRECTIONS.find(([dx, dy]) =>
    overlaps(
      body,
      cellX + (dx > 0 ? 2 : dx * cells),
      cellY + (dy > 0 ? 2 : dy * cells),
      dx ? cells : 2,
      dy ? cells : 2,
    ),
  );
}

/** Presses the swap button until an item is on the item button. */
export function* equip(player, item) {
  const { progress } = player.game.state.story;
  for (let n = 0; n < progress.items.length && progress.equipped !== item; n++)
    yield* tap(button(player, 'swap'));
}
