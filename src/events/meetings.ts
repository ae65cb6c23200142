// Detects contact between actors, and finds the event that the hero talks to. A contact fires its triggers
// once, when it begins, so standing on stairs does not fire them again.

import type { Entity } from '../combat/entity.ts';
import { AHEAD, facingToward, type Direction } from '../geometry/directions.ts';
import { eventsNear } from '../world/actor-grid.ts';
import { covers, HERO_ID, overlaps } from '../world/actor.ts';
import { boxesMeet, canShift } from '../world/pixels.ts';
import { anyEventIn, laneCount, laneX, laneY } from '../world/probes.ts';
import { canStep } from '../world/steps.ts';
import { COUNTER, flagsAt } from '../world/terrain.ts';
import { holdsHero, type EventState } from './state.ts';
import { eventOf, hasTrait, present, type Story } from './story.ts';
import { MEETS, MEETS_EVENTS } from './traits.ts';
import { occasionOf, raise, wouldAnswer } from './triggers.ts';

/** The widest counter, such as a shop's, that the hero can talk across. */
export const WIDEST_COUNTER_CELLS = 8;
/** The maximum number of overlapping actors that one event tracks. */
const MAX_MET = 16;
const STILL = { x: 0, y: 0 };

function meets({ battle }: Story, actor: Entity, dx: number, dy: number, other: Entity): boolean {
  if (battle.arena.side) return boxesMeet(actor, dx, dy, other);
  return overlaps(other, actor.cellX + dx, actor.cellY + dy, actor.widthCells, actor.heightCells);
}

/** Whether two actors overlap. If `leaving` is true, the cells that `actor` is stepping off count too. */
export function standsOn(story: Story, actor: Entity, other: Entity, leaving = false): boolean {
  return (
    meets(story, actor, 0, 0, other) ||
    (leaving && meets(story, actor, actor.fromX - actor.cellX, actor.fromY - actor.cellY, other))
  );
}

/**
 * Returns the IDs of the actors that `actor` would overlap if it were moved by (dx, dy), lowest first. The
 * offset is in cells, or in pixels in side view.
 */
export function actorsMet(story: Story, actor: Entity, dx: number, dy: number): number[] {
  const { world } = story.battle;
  const ids = new Set<number>();
  if (actor !== world.hero && meets(story, actor, dx, dy, world.hero)) ids.add(HERO_ID);
  anyEventIn(
    world,
    actor.cellX - 2,
    actor.cellY - 2,
    actor.widthCells + 4,
    actor.heightCells + 4,
    actor,
    ({ id }) => {
      if (id !== actor.id && meets(story, actor, dx, dy, present(story, id)!)) ids.add(id);
      return false;
    },
  );
  return [...ids].toSorted((a, b) => a - b);
}

/** Whether the hero is trying to move in a direction and is blocked, with the event directly ahead. */
export function heroPresses(story: Story, event: Entity, { x, y }: Direction): boolean {
  const { world, arena } = story.battle;
  const { hero } = world;
  const stopped = (dx: number, dy: number): boolean =>
    (dx !== 0 || dy !== 0) &&
    meets(story, hero, dx, dy, event) &&
    !(arena.side ? canShift : canStep)(world, hero, dx, dy);
  if (hero.stepLeft > 0 || standsOn(story, hero, event)) return false;
  // In side view, landing on an event and jumping up against it count as well.
  return (
    stopped(x, 0) || (arena.side ? stopped(0, 1) || (hero.y < hero.lastY && stopped(0, -1)) : stopped(0, y))
  );
}

/** Updates an event's lists of contacts and, unless `silently` is true, fires the triggers for what changed. */
function meet(story: Story, event: EventState, heading: Direction, silently: boolean): void {
  const self = present(story, event.id);
  const { hero } = story.battle.state;
  // Most events only handle the hero. Testing just the hero avoids testing every pair in a crowd.
  const handlesEvents = hasTrait(story, event, MEETS_EVENTS);
  const heroOverlap = self && standsOn(story, hero, self) ? [HERO_ID] : [];
  const overlapping = self && handlesEvents ? actorsMet(story, self, 0, 0).slice(0, MAX_MET) : heroOverlap;
  if (
    overlapping.length + event.touching.length + story.presses.length === 0 &&
    !(self && heroPresses(story, self, heading))
  )
    return;
  const pushed = self !== undefined && heroPresses(story, self, heading);
  const pressing = story.presses.flatMap(([walker, blocker]) =>
    walker === event.id ? [blocker] : blocker === event.id ? [walker] : [],
  );
  const touching = [...new Set([...overlapping, ...pressing, ...(pushed ? [HERO_ID] : [])])].toSorted(
    (a, b) => a - b,
  );
  const fire = (trigger: string, other: number): void => {
    // While a script holds the hero, the hero does not trigger the events along the way.
    if (!silently && self && (other !== HERO_ID || !holdsHero(story.state)))
      raise(story, event, occasionOf(trigger, other));
  };
  for (const other of touching) {
    // Walking onto a door that has just opened is a new contact, even if the hero was pushing it before.
    if ((overlapping.includes(other) ? event.over : event.touching).includes(other)) continue;
    if (other !== HERO_ID || pushed) fire('bump', other);
    if (other !== HERO_ID) continue;
    if (pushed || (overlapping.includes(other) && (hero.x !== hero.lastX || hero.y !== hero.lastY)))
      fire('touch', other);
    fire('contact', other);
  }
  for (const other of event.over)
    if (!overlapping.includes(other) && !silently && self) raise(story, event, occasionOf('leave', other));
  event.over = overlapping;
  event.touching = touching;
}

/**
 * `heading` is the direction in which the player is steering. Without it, contacts are recorded but no
 * trigger fires, as when the hero arrives on a map.
 */
export function findMeetings(story: Story, heading?: Direction): void {
  for (const event of story.state.events) {
    if (!event.gone && hasTrait(story, event, MEETS))
      meet(story, event, heading ?? STILL, heading === undefined);
  }
}

/** Returns the nearest event ahead of the hero that has a `talk` handler, or else one that they stand on. */
export function findListener(story: Story): Entity | undefined {
  const { grid, terrain, hero } = story.battle.world;
  const canTalk = (id: number): boolean => {
    const event = eventOf(story, id);
    return event !== undefined && wouldAnswer(story, event, 'talk');
  };
  let lanes = Array.from({ length: laneCount(hero) }, (_, lane) => lane);
  for (let step = 1; step <= WIDEST_COUNTER_CELLS + 1 && lanes.length > 0; step++) {
    const cells = lanes.map((lane) => [laneX(hero, lane, step), laneY(hero, lane, step)] as const);
    const found = cells.flatMap(([x, y]) =>
      eventsNear(grid, x, y).filter((actor) => covers(actor, x, y) && canTalk(actor.id)),
    );
    if (found.length > 0) return found.toSorted((a, b) => a.id - b.id)[0];
    lanes = lanes.filter((_, n) => flagsAt(terrain, ...cells[n]!) & COUNTER);
  }
  const { x, y } = AHEAD[hero.facing];
  const near = [...actorsMet(story, hero, 0, 0), ...actorsMet(story, hero, x, y)].find(canTalk);
  return near === undefined ? undefined : present(story, near);
}

/** Starts a conversation. Returns whether there was an event to talk to. */
export function talk(story: Story): boolean {
  const { hero } = story.battle.state;
  const target = findListener(story);
  if (target === undefined) return false;
  if (!target.solid)
    target.facing = facingToward(
      target.facing,
      hero.x - target.x,
      story.battle.arena.side ? 0 : hero.y - target.y,
    );
  raise(story, eventOf(story, target.id)!, occasionOf('talk', HERO_ID));
  return true;
}
