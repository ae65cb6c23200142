// Who has walked into whom. A meeting counts once, when it begins, so standing on stairs does not fire them again.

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

export const WIDEST_COUNTER_CELLS = 8;
/** An event keeps track of no more of those that are on it at once. */
const MAX_MET = 16;
const STILL = { x: 0, y: 0 };

function meets({ battle }: Story, one: Entity, dx: number, dy: number, other: Entity): boolean {
  if (battle.arena.side) return boxesMeet(one, dx, dy, other);
  return overlaps(other, one.cellX + dx, one.cellY + dy, one.widthCells, one.heightCells);
}

/** With `leaving`, the cells that `one` is stepping off count too. */
export function standsOn(story: Story, one: Entity, other: Entity, leaving = false): boolean {
  return (
    meets(story, one, 0, 0, other) ||
    (leaving && meets(story, one, one.fromX - one.cellX, one.fromY - one.cellY, other))
  );
}

/** The IDs of those whom an actor would be on if it were moved by a cell, or in side view a pixel. Lowest first. */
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

/** Whether the hero, trying to go one way, is stopped with the event in front of them. */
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

function meet(story: Story, event: EventState, heading: Direction, silently: boolean): void {
  const self = present(story, event.id);
  const { hero } = story.battle.state;
  // Most events mind only the hero, and a heap of them must not cost a test of every pair.
  const mindsEvents = hasTrait(story, event, MEETS_EVENTS);
  const under = self && standsOn(story, hero, self) ? [HERO_ID] : [];
  const over = self && mindsEvents ? actorsMet(story, self, 0, 0).slice(0, MAX_MET) : under;
  if (
    over.length + event.touching.length + story.presses.length === 0 &&
    !(self && heroPresses(story, self, heading))
  )
    return;
  const pushed = self !== undefined && heroPresses(story, self, heading);
  const pressing = story.presses.flatMap(([walker, met]) =>
    walker === event.id ? [met] : met === event.id ? [walker] : [],
  );
  const touching = [...new Set([...over, ...pressing, ...(pushed ? [HERO_ID] : [])])].toSorted(
    (a, b) => a - b,
  );
  const tell = (trigger: string, other: number): void => {
    // Where a script takes the hero, it does not set off what lies on the way.
    if (!silently && self && (other !== HERO_ID || !holdsHero(story.state)))
      raise(story, event, occasionOf(trigger, other));
  };
  for (const other of touching) {
    // Walking onto a door that has just opened is a new meeting, though the hero was against it before.
    if ((over.includes(other) ? event.over : event.touching).includes(other)) continue;
    if (other !== HERO_ID || pushed) tell('bump', other);
    if (other !== HERO_ID) continue;
    if (pushed || (over.includes(other) && (hero.x !== hero.lastX || hero.y !== hero.lastY)))
      tell('touch', other);
    tell('contact', other);
  }
  for (const other of event.over)
    if (!over.includes(other) && !silently && self) raise(story, event, occasionOf('leave', other));
  event.over = over;
  event.touching = touching;
}

/** With no `heading`, it only notes who stands where, as when the hero arrives. */
export function findMeetings(story: Story, heading?: Direction): void {
  for (const event of story.state.events) {
    if (!event.gone && hasTrait(story, event, MEETS))
      meet(story, event, heading ?? STILL, heading === undefined);
  }
}

/** The nearest event ahead of the hero that has something to say, or else one that they stand on. */
export function findListener(story: Story): Entity | undefined {
  const { grid, terrain, hero } = story.battle.world;
  const listens = (id: number): boolean => {
    const event = eventOf(story, id);
    return event !== undefined && wouldAnswer(story, event, 'talk');
  };
  let lanes = Array.from({ length: laneCount(hero) }, (_, lane) => lane);
  for (let step = 1; step <= WIDEST_COUNTER_CELLS + 1 && lanes.length > 0; step++) {
    const cells = lanes.map((lane) => [laneX(hero, lane, step), laneY(hero, lane, step)] as const);
    const found = cells.flatMap(([x, y]) =>
      eventsNear(grid, x, y).filter((one) => covers(one, x, y) && listens(one.id)),
    );
    if (found.length > 0) return found.toSorted((a, b) => a.id - b.id)[0];
    lanes = lanes.filter((_, n) => flagsAt(terrain, ...cells[n]!) & COUNTER);
  }
  const { x, y } = AHEAD[hero.facing];
  const near = [...actorsMet(story, hero, 0, 0), ...actorsMet(story, hero, x, y)].find(listens);
  return near === undefined ? undefined : present(story, near);
}

/** Says whether there was anyone to talk to. */
export function talk(story: Story): boolean {
  const { hero } = story.battle.state;
  const listener = findListener(story);
  if (listener === undefined) return false;
  if (!listener.solid)
    listener.facing = facingToward(
      listener.facing,
      hero.x - listener.x,
      story.battle.arena.side ? 0 : hero.y - listener.y,
    );
  raise(story, eventOf(story, listener.id)!, occasionOf('talk', HERO_ID));
  return true;
}
