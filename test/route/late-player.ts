// A player who fights bosses with slow reflexes: everything that it knows of the fight is a quarter of a second old.
// It knows only its own hero's present position, since that follows from the buttons that it has pressed.

import { worldOf } from '../../src/combat/battle.ts';
import { bitOf } from '../../src/game/buttons.ts';
import { canStepFrom } from '../../src/world/steps.ts';
import { button, directionTo, equip, heroOf, middleOf } from './actions.ts';
import { dangerOf, look } from './forecast.ts';
import { actorNamed } from './queries.ts';
import { buttonsFor, STEP_DIRECTIONS } from './steer.ts';

export const REACTION_TICKS = 15;
/** How far ahead a move is judged. */
const HORIZON_TICKS = 40;
/** Avoiding a hit is worth a detour of this many cells. */
const HIT_COST = 200;
/** The lengths of the walks that are considered, in cells. */
const WALKS = [1, 2, 4, 7];
const ROLL = { cells: 5, ticks: 18, safeTicks: 11, cost: 30 };

const isFacing = (player, direction) => bitOf(heroOf(player).facing) === buttonsFor(direction);

/** Returns the hero's position on each tick of a straight move, or undefined if its first step is blocked. */
function pathOf(player, [dx, dy], cells, isRoll) {
  const hero = heroOf(player);
  const world = worldOf(player.game.battle, hero);
  const diagonal = Math.hypot(dx, dy) || 1;
  const wanted = isRoll ? Math.round(cells / diagonal) : cells;
  let free = 0;
  while (free < wanted && canStepFrom(world, hero, hero.cellX + dx * free, hero.cellY + dy * free, dx, dy))
    free++;
  if (free < wanted && (dx || dy)) return undefined;
  const speed = isRoll ? (8 * free) / ROLL.ticks : hero.speed / 1000 / diagonal;
  return Array.from({ length: HORIZON_TICKS }, (_, tick) => {
    const travelled = Math.min(8 * free, speed * (tick + 1));
    return {
      x: hero.x / 1000 + dx * travelled,
      y: hero.y / 1000 + dy * travelled,
      isSafe: isRoll && tick < ROLL.safeTicks,
    };
  });
}

/** Returns the buttons for the next step or roll: the one with the least danger, and then the least `cost`. */
function* dodge(player, danger, cost) {
  const hero = heroOf(player);
  let best = { score: danger(pathOf(player, [0, 0], 0)) * HIT_COST + cost(hero.cellX, hero.cellY) };
  const consider = (direction, cells, isRoll) => {
    const path = pathOf(player, direction, cells, isRoll);
    const next = cost(hero.cellX + direction[0], hero.cellY + direction[1]) + (isRoll ? ROLL.cost : 0.1);
    if (path === undefined || next >= best.score) return;
    const score = danger(path) * HIT_COST + next;
    if (score < best.score) best = { score, direction, isRoll };
  };
  for (const direction of STEP_DIRECTIONS.slice(1)) for (const cells of WALKS) consider(direction, cells);
  for (const direction of STEP_DIRECTIONS.slice(1)) consider(direction, ROLL.cells, true);
  if (best.direction === undefined) return yield 0;
  yield buttonsFor(best.direction) | (best.isRoll ? button(player, 'roll') : 0);
  while (hero.stepLeft > 0 || hero.stunTicks > 0 || hero.leap) yield 0;
}

/**
 * Fights the actor `name` for as long as it is there. `tactic(boss, view, player)` gets the boss and the rest of
 * the screen as they were REACTION_TICKS ago (see forecast.ts), and returns a plan:
 *
 * - `cost(cellX, cellY)` says where the hero would like to be. Lower is better.
 * - `zones` lists any circles to keep out of, such as the reach of a blow whose warning pose is showing.
 * - `act`, if there is one, is an iterable of buttons. It is played if the hero can stand still for `actTicks`.
 * - `toward` is the direction that `act` turns to, if it does. Turning takes a step, which must be safe too.
 */
export const duelLate = (name, tactic) =>
  function* (player) {
    const { id } = actorNamed(player, name) ?? {};
    const views = [];
    function* play() {
      for (;;) {
        const [view] = views;
        const boss = [...view.enemies, ...view.props].find((actor) => actor.id === id);
        if (boss === undefined) return;
        const { cost, zones, act, toward, actTicks = 24 } = tactic(boss, view, player);
        const walked = views.slice(1).flatMap(({ hero, isMoving }) => (isMoving ? hero : []));
        const danger = (path) => dangerOf(view, [...walked, ...path], walked.length, zones);
        const isSafe = (path) => path === undefined || danger(path.slice(0, actTicks)) === 0;
        const mustTurn = toward && !isFacing(player, toward);
        if (act && isSafe(pathOf(player, [0, 0], 0)) && (!mustTurn || isSafe(pathOf(player, toward, 1))))
          yield* act;
        else yield* dodge(player, danger, cost);
      }
    }
    const moves = play();
    for (;;) {
      views.push({ ...look(player), isMoving: player.game.state.moving });
      if (views.length > REACTION_TICKS + 1) views.shift();
      const { done, value } = views.length > REACTION_TICKS ? moves.next() : { value: 0 };
      if (done) return;
      yield value;
    }
  };

// The parts that tactics are made of.

export function* swingToward(player, direction) {
  yield buttonsFor(direction) | bitOf('attack');
  do yield 0;
  while (heroOf(player).attackTicks > 0 || heroOf(player).stepLeft > 0);
}

/** Turns to a direction and taps the item button, with this item on it. */
export function* useToward(player, item, direction, ticks = 10) {
  yield* equip(player, item);
  yield (isFacing(player, direction) ? 0 : buttonsFor(direction)) | bitOf('item');
  for (let n = 0; n < ticks || heroOf(player).stepLeft > 0; n++) yield 0;
}

/** A cost that is lowest this many cells to the right of and below the middle of a body. */
export function offsetFrom(body, right, down) {
  const [x, y] = middleOf(body);
  return (cellX, cellY) => Math.abs(cellX - x - right) + Math.abs(cellY - y - down);
}

/** The plan of walking up to a body, on whichever side is nearest, and swinging at it. */
export function closeIn(player, body) {
  const direction = directionTo(heroOf(player), body, 2);
  const [across, down] = [body.widthCells / 2 + 2, body.heightCells / 2 + 2];
  const sides = [offsetFrom(body, across, 0), offsetFrom(body, -across, 0), offsetFrom(body, 0, down)];
  return {
    cost: (x, y) => Math.min(...sides.map((side) => side(x, y))),
    act: direction && swingToward(player, direction),
  };
}

/** The plan of standing this many cells below a body, and using an item upward. */
export function useFromBelow(player, body, item, cells) {
  const { cellX, cellY } = heroOf(player);
  const [x, y] = middleOf(body);
  const isAimed = Math.abs(cellX - x) <= 1 && cellY > y + cells - 4;
  return {
    cost: offsetFrom(body, 0, cells),
    act: isAimed && useToward(player, item, [0, -1]),
    toward: [0, -1],
  };
}
