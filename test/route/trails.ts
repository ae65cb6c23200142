// Leads the search across a large side-view map, one waypoint at a time. The waypoints are the points of the map's
// polylines whose names end in "trail" or "hoist". Lines join where they share a point.

import { isHeroHeld } from '../../src/events/state.ts';
import { heroOf } from './presses.ts';
import { bodyNamed } from './queries.ts';
import { feetOf, hasFooting, movesToward, rideTo, search } from './search.ts';

const LIMITS = { maxExpansions: 6, maxMoveTicks: 900 };

const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** Returns each stretch between two waypoints, once in each direction. */
function legsOf({ content, game }) {
  return content.maps.get(game.state.map).contents.objects.flatMap(({ object }) => {
    if (!/ (trail|hoist)$/.test(object.name)) return [];
    const points = object.shape.points.map(({ x, y }) => ({ x: object.x + x, y: object.y + y }));
    const isHoist = object.name.endsWith('hoist');
    return points.slice(1).flatMap((point, n) => [
      { from: points[n], to: point, isHoist },
      { from: point, to: points[n], isHoist },
    ]);
  });
}

/** Returns the legs that lead toward the waypoint nearest to `goal`, each with the `next` one after it. */
function legsToward(legs, goal) {
  const [{ to: end }] = legs.toSorted((a, b) => gap(a.to, goal) - gap(b.to, goal));
  const found = legs.filter(({ to }) => gap(to, end) === 0);
  for (const next of found)
    for (const leg of legs)
      if (gap(leg.to, next.from) === 0 && gap(leg.from, next.to) > 0) found.push({ ...leg, next });
  return found;
}

function distanceToLeg({ x, y }, { from, to }) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = Math.min(1, Math.max(0, ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy)));
  return gap({ x, y }, { x: from.x + along * dx, y: from.y + along * dy });
}

/** Returns how many cells the hero is from standing or hanging at a point. */
function cellsFrom(point, game) {
  const px = gap(feetOf(game.state.battle.hero), point);
  return px <= 4 && hasFooting(game) ? 0 : 1 + px / 8;
}

/** Follows the trails to the waypoint that is nearest to an object, from wherever the hero is. */
export const follow = (name) =>
  function* (player) {
    const { cellX, cellY, widthCells, heightCells } = bodyNamed(player, name);
    const legs = legsToward(legsOf(player), { x: 8 * cellX + 4 * widthCells, y: 8 * (cellY + heightCells) });
    const { map } = player.game.state;
    const exit = player.game.battle.arena.exits.find((one) => one.cellX === cellX && one.cellY === cellY);
    for (let leg; ;) {
      for (let n = 0; n < 120 && !hasFooting(player.game); n++) yield 0;
      const feet = feetOf(heroOf(player));
      leg ??= legs.toSorted((a, b) => distanceToLeg(feet, a) - distanceToLeg(feet, b))[0];
      const { to, isHoist, next } = leg;
      const moves = [...(isHoist ? [rideTo(to)] : []), ...movesToward(to)];
      const distance = (_x, _y, game) => (isHeroHeld(game.state.story) ? 0 : cellsFrom(to, game));
      yield* search(player, moves, distance, { ...LIMITS, goalMap: next ? undefined : exit?.to.map });
      const hasArrived = cellsFrom(to, player.game) === 0;
      if (player.game.state.map !== map || (hasArrived && !next)) return;
      leg = hasArrived ? next : undefined;
    }
  };
