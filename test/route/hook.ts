// The actions that use the hook.

import { bitOf } from '../../src/game/buttons.ts';
import { overlaps } from '../../src/world/actor.ts';
import { isWalkable, isWall } from '../../src/world/terrain.ts';
import { equip, heroOf, hold, walkTo } from './actions.ts';
import { cellsOn, distanceField, openCells, UNREACHABLE } from './paths.ts';
import { bodyNamed, carries, classOf } from './queries.ts';
import { buttonsFor } from './steer.ts';

/** How far the hook reaches, from the hero's centre to its target's. */
const REACH_CELLS = 14;
/** After this many throws the action gives up, so that its goal can try something else. */
const MAX_THROWS = 20;
/** Clockwise, as `turned` counts them. */
const AIMS = [
  { facing: 'right', dx: 1, dy: 0 },
  { facing: 'down', dx: 0, dy: 1 },
  { facing: 'left', dx: -1, dy: 0 },
  { facing: 'up', dx: 0, dy: -1 },
];

const postsOf = (player) =>
  player.game.state.battle.events.filter((entity) => classOf(player, entity)?.endsWith('hook_post'));

/** Returns the cells from which a throw reaches a target, nearest first. */
function cellsFacing(player, target, { dx, dy }) {
  const { world, state } = player.game.battle;
  const others = state.events.filter((entity) => entity !== target && entity.role === 'prop' && entity.feels);
  const cells = [];
  for (let away = 2; away <= REACH_CELLS; away++) {
    const [x, y] = [target.cellX - dx * away, target.cellY - dy * away];
    if (isWall(world.terrain, x + 1, y + 1) || others.some((entity) => overlaps(entity, x, y, 2, 2))) break;
    cells.push([x, y]);
  }
  return cells;
}

/** Returns where a post sets the hero down, as `landing_by` in hook.event does. */
function landingBy({ game }, post, aim) {
  return [2, 1, 3, 0]
    .map((quarters) => AIMS[(AIMS.indexOf(aim) + quarters) % 4])
    .map(({ dx, dy }) => [post.cellX + 2 * dx, post.cellY + 2 * dy])
    .find(([x, y]) => isWalkable(game.battle.world.terrain, x, y, 2, 2));
}

/**
 * Yields each stretch of ground that can be reached from a cell, nearest first. Each has a `cell` on it, the `plan`
 * of throws that leads there, and `stepsToAny(cells)`.
 */
export function* banksFrom(player, start) {
  const open = openCells(player);
  const posts = carries('hook')(player) ? postsOf(player) : [];
  const throws = posts.flatMap((post) =>
    AIMS.map((aim) => ({ aim, from: cellsFacing(player, post, aim), to: landingBy(player, post, aim) })),
  );
  const banks = [];
  const queue = [{ cell: start, plan: [] }];
  for (const { cell, plan } of queue) {
    if (banks.some((stepsTo) => stepsTo(...cell) !== UNREACHABLE)) continue;
    const stepsTo = distanceField(player, [cell], { open, whole: true });
    const stepsToAny = (cells) => Math.min(UNREACHABLE, ...cells.map((one) => stepsTo(...one)));
    yield { cell, plan, stepsToAny };
    banks.push(stepsTo);
    const possible = throws.filter(({ from, to }) => to && stepsToAny(from) !== UNREACHABLE);
    for (const next of possible.toSorted((a, b) => stepsToAny(a.from) - stepsToAny(b.from)))
      queue.push({ cell: next.to, plan: [...plan, next] });
  }
}

/** Returns the fewest throws after which the hero can walk to `goals`, or undefined if none lead there. */
export function planThrows(player, goals, start = [heroOf(player).cellX, heroOf(player).cellY]) {
  for (const { plan, stepsToAny } of banksFrom(player, start))
    if (stepsToAny(goals) !== UNREACHABLE) return plan;
  return undefined;
}

/** Walks to one of the cells `from`, throws the hook, and waits until it is back. */
function* throwFrom(player, from, { facing, dx, dy }) {
  yield* equip(player, 'hook');
  yield* walkTo(player, () => from);
  const hero = heroOf(player);
  yield (hero.facing === facing ? 0 : buttonsFor([dx, dy])) | bitOf('item');
  yield* hold(0, 2);
  while (hero.tether || hero.leap) yield 0;
}

/** Hooks from post to post, until the hero can walk to one of the cells that `goals` returns. */
export function* hookTo(player, goals) {
  if (player.game.battle.arena.side) return;
  for (let n = 0; n < MAX_THROWS; n++) {
    const next = planThrows(player, goals())?.[0];
    if (next === undefined) return;
    yield* throwFrom(player, next.from, next.aim);
  }
}

/** Hooks from post to post, until the hero can walk to an object. */
export const hookToward = (name) => (player) => hookTo(player, () => cellsOn(bodyNamed(player, name), 1));

/** Throws the hook at an object, such as a lever, from wherever that can be done, or else from the object `mark`. */
export const hookAt = (name, mark) =>
  function* (player) {
    const target = bodyNamed(player, name);
    const spot = mark && bodyNamed(player, mark);
    const isAllowed = ([x, y]) => !spot || (x === spot.cellX && y === spot.cellY);
    const throws = AIMS.map((aim) => ({ aim, from: cellsFacing(player, target, aim).filter(isAllowed) }));
    yield* hookTo(player, () => throws.flatMap(({ from }) => from));
    const { cellX, cellY } = heroOf(player);
    const stepsTo = ({ from }) => distanceField(player, from)(cellX, cellY);
    const [best] = throws.toSorted((a, b) => stepsTo(a) - stepsTo(b));
    yield* throwFrom(player, best.from, best.aim);
  };

/** The condition that the hero can get to an object, on foot or by posts that stand still. */
export const canReach = (name) => (player) =>
  planThrows(player, cellsOn(bodyNamed(player, name), 1)) !== undefined;

/** Stands on the object `mark`, and hooks a moving post as it comes level. */
export const catchRover = (name, mark) =>
  function* (player) {
    yield* hookToward(mark)(player);
    yield* equip(player, 'hook');
    const [hero, rover, spot] = [heroOf(player), bodyNamed(player, name), bodyNamed(player, mark)];
    const from = [[spot.cellX, spot.cellY]];
    const aim = () =>
      AIMS.find((one) => cellsFacing(player, rover, one).some((cell) => cell.join() === from[0].join()));
    do {
      yield* walkTo(player, () => from);
      yield 0;
    } while (aim() === undefined && hero.hp > 0);
    if (aim()) yield* throwFrom(player, from, aim());
  };
