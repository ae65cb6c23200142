// Queries about actors, and about the trigger that the current handler is responding to.

import type { Entity } from '../../combat/entity.ts';
import { isHostile } from '../../combat/factions.ts';
import { baseSpeedOf } from '../../combat/modifiers.ts';
import { angle, distance } from '../../geometry/angles.ts';
import { facingToward } from '../../geometry/directions.ts';
import type { Command } from '../../script/vocabulary.ts';
import { HERO_ID } from '../../world/actor.ts';
import { NO_ROOM, roomOf } from '../../world/camera.ts';
import { laneCount } from '../../world/probes.ts';
import { toPixels } from '../../world/units.ts';
import { isHeroPushing } from '../contacts.ts';
import { optional, query, required, WHO } from '../declare.ts';
import { eventOf, extendsClass, findAnyEntity, findLiveEntity, type Story } from '../story.ts';

const CLASS = required('class', 'class');
const TARGET = required('target', 'actor');

/** Declares a query for a number about an actor. The result is 0 if the actor no longer exists. */
function numberQuery(name: string, help: string, read: (actor: Entity, story: Story) => number): Command {
  return query(name, { help, takes: [WHO], returns: 'int' }, (story, actorId) => {
    const actor = findAnyEntity(story, actorId);
    return actor ? read(actor, story) : 0;
  });
}

/** Declares a true-or-false query about an actor. The result is false if the actor is absent or defeated. */
function booleanQuery(
  name: string,
  help: string,
  predicate: (actor: Entity, story: Story) => boolean,
): Command {
  return query(name, { help, takes: [WHO], returns: 'bool' }, (story, actorId) => {
    const actor = findLiveEntity(story, actorId);
    return actor !== undefined && predicate(actor, story);
  });
}

/**
 * Returns a query function that measures the offset in pixels from one actor's centre to another's. The
 * offset is (0, 0) if either actor no longer exists.
 */
function measureBetween<Result>(
  measure: (dx: number, dy: number, from: Entity | undefined) => Result,
): (story: Story, target: number, actorId: number) => Result {
  return (story, target, actorId) => {
    const from = findAnyEntity(story, actorId);
    const to = findAnyEntity(story, target);
    if (from === undefined || to === undefined) return measure(0, 0, from);
    return measure(toPixels(to.x) - toPixels(from.x), toPixels(to.y) - toPixels(from.y), from);
  };
}

function isOfClass(story: Story, actor: Entity, className: string): boolean {
  // The copy has 1 HP so that a defeated enemy still counts as an enemy.
  if (className === 'enemy') return isHostile({ ...actor, hp: 1 });
  if (className === 'event') return actor.role === 'prop';
  const event = eventOf(story, actor.id);
  return event !== undefined && extendsClass(story, event, className);
}

/**
 * Returns the events of a class. An event whose `defeated` handler is about to run still counts, because the
 * handler may spawn more.
 */
function findClassMembers(story: Story, className: string): Entity[] {
  const { events } = story.battle.state;
  story.budget -= events.length;
  const isLiveOrJustDefeated = ({ id }: Entity): boolean =>
    findLiveEntity(story, id) !== undefined ||
    (eventOf(story, id)?.pending.some(({ trigger }) => trigger === 'defeated') ?? false);
  return events.filter((entity) => isOfClass(story, entity, className) && isLiveOrJustDefeated(entity));
}

function roomOfActor({ battle: { arena, state } }: Story, actor: Entity): number {
  return roomOf(arena.rooms, actor, state.camera.room);
}

export const ACTOR_QUERIES: readonly Command[] = [
  query(
    'self',
    {
      help: 'The event that this script belongs to. Outside any event, it is the hero.',
      returns: 'actor',
      bare: true,
    },
    ({ event }) => event.id,
  ),
  query('player', { help: 'The hero, whose ID is 0.', returns: 'actor', bare: true }, () => HERO_ID),
  query(
    'other',
    {
      help: 'The actor that triggered the handler, by talking, making contact, attacking or sending a signal.',
      returns: 'actor',
      bare: true,
    },
    ({ firing }) => firing.other,
  ),
  query(
    'id',
    {
      help: "The actor's ID. This is the object's ID in Tiled, or a higher number if it was spawned.",
      takes: [WHO],
      returns: 'int',
    },
    (_, actorId) => actorId,
  ),
  numberQuery(
    'x',
    "The distance from the map's left edge to the actor's centre, in pixels. A tile counts as 16 pixels.",
    ({ x }) => toPixels(x),
  ),
  numberQuery('y', "The distance from the map's top edge to the actor's centre, in pixels.", ({ y }) =>
    toPixels(y),
  ),
  numberQuery(
    'screen_x',
    "The distance from the screen's left edge to the actor's centre, in pixels.",
    ({ x }, { battle }) => toPixels(x - battle.state.camera.x),
  ),
  numberQuery(
    'screen_y',
    "The distance from the screen's top edge to the actor's feet, in pixels.",
    ({ y, heightPx }, { battle }) => toPixels(y - battle.state.camera.y) + (heightPx >> 1),
  ),
  numberQuery('hp', "The actor's HP.", ({ hp }) => hp),
  numberQuery('max_hp', "The actor's maximum HP.", ({ maxHp }) => maxHp),
  numberQuery('lanes', "The width of the actor's front edge, in cells.", laneCount),
  query(
    'speed',
    { help: "The actor's speed, in pixels per tick.", takes: [WHO], returns: 'decimal' },
    (story, actorId) => findAnyEntity(story, actorId)?.speed ?? 0,
  ),
  query(
    'base_speed',
    { help: "The actor's speed without its modifiers.", takes: [WHO], returns: 'decimal' },
    (story, actorId) => baseSpeedOf(findAnyEntity(story, actorId) ?? { speed: 0, speedBonus: 0 }),
  ),
  query(
    'facing',
    { help: 'The direction that the actor faces.', takes: [WHO], returns: 'direction' },
    (story, actorId) => findAnyEntity(story, actorId)?.facing ?? 'down',
  ),
  booleanQuery('exists', 'Whether the actor is on the map, and is neither absent nor defeated.', () => true),
  booleanQuery(
    'is_moving',
    'Whether the actor is in the middle of a step, or has just moved.',
    (entity) => entity.stepLeft > 0 || entity.motion === 'run',
  ),
  booleanQuery(
    'is_invincible',
    'Whether the actor is invincible.',
    ({ invincibleTicks }) => invincibleTicks > 0,
  ),
  booleanQuery(
    'is_attacking',
    'Whether the hero is swinging, or an enemy is winding up or striking.',
    ({ attackTicks }) => attackTicks > 0,
  ),
  booleanQuery(
    'is_stunned',
    'Whether the actor cannot act, after a hit or a `stun`.',
    ({ stunTicks }) => stunTicks > 0,
  ),
  booleanQuery(
    'is_alert',
    'Whether the actor is an enemy that has noticed its target and has not given up the chase.',
    ({ mind }) => mind?.mode === 'alert',
  ),
  booleanQuery('is_pushed', 'Whether the player is pushing the hero against the actor.', (actor, story) => {
    const readAxis = (negative: string, positive: string): number =>
      Number(story.button(positive, false)) - Number(story.button(negative, false));
    return isHeroPushing(story, actor, { x: readAxis('left', 'right'), y: readAxis('up', 'down') });
  }),
  booleanQuery(
    'in_room',
    'Whether the actor is in the same room as the hero.',
    (actor, story) => roomOfActor(story, actor) === story.battle.state.camera.room,
  ),
  query(
    'is_a',
    {
      help: 'Whether the actor belongs to the class, or to one that extends it.',
      takes: [required('who', 'actor'), CLASS],
      returns: 'bool',
    },
    (story, actorId, className) => {
      const actor = findAnyEntity(story, actorId);
      return actor !== undefined && isOfClass(story, actor, className);
    },
  ),
  query(
    'angle_to',
    {
      help: "The angle from the actor's centre to the target's centre.",
      takes: [TARGET, WHO],
      returns: 'int',
    },
    measureBetween(angle),
  ),
  query(
    'distance_to',
    {
      help: "The distance from the actor's centre to the target's centre, in pixels.",
      takes: [TARGET, WHO],
      returns: 'int',
    },
    measureBetween(distance),
  ),
  query(
    'direction_to',
    {
      help: 'Whichever of up, down, left and right points most directly from the actor to the target.',
      takes: [TARGET, WHO],
      returns: 'direction',
    },
    measureBetween((dx, dy, from) => facingToward(from?.facing ?? 'down', dx, dy)),
  ),
  query(
    'events_of',
    { help: 'The events of a class on the map, lowest ID first.', takes: [CLASS], returns: 'actors' },
    (story, className) => findClassMembers(story, className).map(({ id }) => id),
  ),
  query(
    'count',
    {
      help: 'How many events of a class are on the map, including spawned ones.',
      takes: [optional('class', 'class', 'enemy')],
      returns: 'int',
    },
    (story, className) => findClassMembers(story, className).length,
  ),
  query(
    'count_in_room',
    {
      help: 'How many events of a class are in the same room as the actor. Everywhere outside the rooms counts as one more room.',
      takes: [optional('class', 'class', 'enemy'), WHO],
      returns: 'int',
    },
    (story, className, actorId) => {
      const actor = findAnyEntity(story, actorId);
      const room = actor && roomOf(story.battle.arena.rooms, actor, NO_ROOM);
      return findClassMembers(story, className).filter(
        (entity) => roomOf(story.battle.arena.rooms, entity, room ?? NO_ROOM) === room,
      ).length;
    },
  ),
];
