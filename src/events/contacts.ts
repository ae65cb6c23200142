// Detects contact between actors, and finds the event that the hero talks to. A contact fires its triggers
// once, when it begins, so standing on stairs does not fire them again.
// `arena.side` is true on a side-view map.

import { worldOf } from '../combat/battle.ts';
import type { Entity } from '../combat/entity.ts';
import { isJumping } from '../combat/leap-state.ts';
import { AHEAD, facingToward, type Direction } from '../geometry/directions.ts';
import { eventsNear } from '../world/actor-grid.ts';
import { bodiesOverlap, covers, HERO_ID } from '../world/actor.ts';
import { boxesOverlap, canMoveOnePixel } from '../world/pixels.ts';
import { anyEventIn, laneCount, laneX, laneY } from '../world/probes.ts';
import { canStep } from '../world/steps.ts';
import { COUNTER, flagsAt } from '../world/terrain.ts';
import { isTooBusyToTalk } from './party/queries.ts';
import { isHeroHeld, type EventState } from './state.ts';
import { eventOf, findLiveEntity, hasTrait, type Story } from './story.ts';
import { HANDLES_CONTACT, HANDLES_EVENT_CONTACT } from './traits.ts';
import { createFiring, fireTrigger, hasActiveHandler } from './triggers.ts';

/** The widest counter, such as a shop's, that the hero can talk across. */
export const MAX_COUNTER_CELLS = 8;
/** The maximum number of overlapping actors that one event tracks. */
const MAX_OVERLAPS = 16;
/** How far around an actor to look for the events that it might overlap. */
const SEARCH_MARGIN_CELLS = 2;
const NO_HEADING = { x: 0, y: 0 };

function overlapsAtOffset({ battle }: Story, actor: Entity, dx: number, dy: number, other: Entity): boolean {
  if (battle.arena.side) return boxesOverlap(actor, dx, dy, other);
  if (isJumping(actor) || isJumping(other)) return false;
  return actor.elevation === other.elevation && bodiesOverlap(actor, other, dx, dy);
}

/** Whether two actors overlap. If `leaving` is true, the cells that `actor` is stepping off count too. */
export function standsOn(story: Story, actor: Entity, other: Entity, leaving = false): boolean {
  return (
    overlapsAtOffset(story, actor, 0, 0, other) ||
    (leaving && overlapsAtOffset(story, actor, actor.fromX - actor.cellX, actor.fromY - actor.cellY, other))
  );
}

/**
 * Returns the IDs of the actors that `actor` would overlap if it were moved by (dx, dy), lowest first. The
 * offset is in cells, or in pixels in side view.
 */
export function findOverlappingActors(story: Story, actor: Entity, dx: number, dy: number): number[] {
  const world = worldOf(story.battle, actor);
  const ids = new Set<number>();
  if (actor !== world.hero && overlapsAtOffset(story, actor, dx, dy, world.hero)) ids.add(HERO_ID);
  anyEventIn(
    world,
    actor.cellX - SEARCH_MARGIN_CELLS,
    actor.cellY - SEARCH_MARGIN_CELLS,
    actor.widthCells + 2 * SEARCH_MARGIN_CELLS,
    actor.heightCells + 2 * SEARCH_MARGIN_CELLS,
    actor,
    ({ id }) => {
      if (id !== actor.id && overlapsAtOffset(story, actor, dx, dy, findLiveEntity(story, id)!)) ids.add(id);
      return false;
    },
  );
  return [...ids].toSorted((a, b) => a - b);
}

/** Whether the hero is trying to move in a direction and is blocked, with the event directly ahead. */
export function isHeroPushing(story: Story, event: Entity, { x, y }: Direction): boolean {
  const { world, arena } = story.battle;
  const { hero } = world;
  const isBlockedByEvent = (dx: number, dy: number): boolean =>
    (dx !== 0 || dy !== 0) &&
    overlapsAtOffset(story, hero, dx, dy, event) &&
    !(arena.side ? canMoveOnePixel : canStep)(world, hero, dx, dy);
  if (hero.stepLeft > 0 || standsOn(story, hero, event)) return false;
  // In side view, landing on an event and jumping up against it count as well.
  return (
    isBlockedByEvent(x, 0) ||
    (arena.side
      ? isBlockedByEvent(0, 1) || (hero.y < hero.lastY && isBlockedByEvent(0, -1))
      : isBlockedByEvent(0, y))
  );
}

/** Updates an event's lists of contacts and, unless `silently` is true, fires the triggers for what changed. */
function updateEventContacts(story: Story, event: EventState, heading: Direction, silently: boolean): void {
  const entity = findLiveEntity(story, event.id);
  const { hero } = story.battle.state;
  // Most events only handle the hero. Testing just the hero avoids testing every pair in a crowd.
  const handlesEvents = hasTrait(story, event, HANDLES_EVENT_CONTACT);
  const heroOverlap = entity && standsOn(story, hero, entity) ? [HERO_ID] : [];
  const overlapping =
    entity && handlesEvents ? findOverlappingActors(story, entity, 0, 0).slice(0, MAX_OVERLAPS) : heroOverlap;
  if (
    overlapping.length + event.touching.length + story.blockedSteps.length === 0 &&
    !(entity && isHeroPushing(story, entity, heading))
  )
    return;
  const isPushedByHero = entity !== undefined && isHeroPushing(story, entity, heading);
  const blockedActors = story.blockedSteps.flatMap(([walker, blocker]) =>
    walker === event.id ? [blocker] : blocker === event.id ? [walker] : [],
  );
  const touching = [
    ...new Set([...overlapping, ...blockedActors, ...(isPushedByHero ? [HERO_ID] : [])]),
  ].toSorted((a, b) => a - b);
  const fire = (trigger: string, other: number): void => {
    // While a script holds the hero, the hero does not trigger the events along the way.
    if (!silently && entity && (other !== HERO_ID || !isHeroHeld(story.state)))
      fireTrigger(story, event, createFiring(trigger, other));
  };
  for (const other of touching) {
    // Walking onto a door that has just opened is a new contact, even if the hero was pushing it before.
    // `over` lists the actors that overlapped it at the last update, and `touching` adds those that pushed it.
    if ((overlapping.includes(other) ? event.over : event.touching).includes(other)) continue;
    if (other !== HERO_ID || isPushedByHero) fire('bump', other);
    if (other !== HERO_ID) continue;
    if (isPushedByHero || (overlapping.includes(other) && (hero.x !== hero.lastX || hero.y !== hero.lastY)))
      fire('touch', other);
    fire('contact', other);
  }
  for (const other of event.over)
    if (!overlapping.includes(other) && !silently && entity)
      fireTrigger(story, event, createFiring('leave', other));
  event.over = overlapping;
  event.touching = touching;
}

/**
 * `heading` is the direction in which the player is steering. Without it, contacts are recorded but no
 * trigger fires, as when the hero arrives on a map.
 */
export function updateContacts(story: Story, heading?: Direction): void {
  for (const event of story.state.events) {
    if (!event.gone && hasTrait(story, event, HANDLES_CONTACT))
      updateEventContacts(story, event, heading ?? NO_HEADING, heading === undefined);
  }
}

/** Returns the nearest event ahead of the hero that has a `talk` handler, or else one that they stand on. */
export function findTalkTarget(story: Story): Entity | undefined {
  const { grid, terrain, hero } = worldOf(story.battle, story.battle.state.hero);
  const canTalk = (id: number): boolean => {
    const event = eventOf(story, id);
    return event !== undefined && hasActiveHandler(story, event, 'talk') && !isTooBusyToTalk(story, id);
  };
  let lanes = Array.from({ length: laneCount(hero) }, (_, lane) => lane);
  for (let step = 1; step <= MAX_COUNTER_CELLS + 1 && lanes.length > 0; step++) {
    const cells = lanes.map((lane) => [laneX(hero, lane, step), laneY(hero, lane, step)] as const);
    const found = cells.flatMap(([x, y]) =>
      eventsNear(grid, x, y).filter((actor) => covers(actor, x, y) && canTalk(actor.id)),
    );
    if (found.length > 0) return found.toSorted((a, b) => a.id - b.id)[0];
    // The search continues only along the lanes that cross a counter.
    lanes = lanes.filter((_, n) => flagsAt(terrain, ...cells[n]!) & COUNTER);
  }
  const { x, y } = AHEAD[hero.facing];
  const adjacentId = [
    ...findOverlappingActors(story, hero, 0, 0),
    ...findOverlappingActors(story, hero, x, y),
  ].find(canTalk);
  return adjacentId === undefined ? undefined : findLiveEntity(story, adjacentId);
}

/** Starts a conversation. Returns whether there was an event to talk to. */
export function tryTalk(story: Story): boolean {
  const { hero } = story.battle.state;
  const target = findTalkTarget(story);
  if (target === undefined) return false;
  if (!target.solid)
    target.facing = facingToward(
      target.facing,
      hero.x - target.x,
      story.battle.arena.side ? 0 : hero.y - target.y,
    );
  fireTrigger(story, eventOf(story, target.id)!, createFiring('talk', HERO_ID));
  return true;
}
