import type { Entity } from '../../combat/entity.ts';
import { isHostile } from '../../combat/factions.ts';
import { angle, cos, distance } from '../../geometry/angles.ts';
import { FACING_ANGLE, facingToward } from '../../geometry/directions.ts';
import type { Command } from '../../script/vocabulary.ts';
import { HERO_ID } from '../../world/actor.ts';
import { NO_ROOM, roomOf } from '../../world/camera.ts';
import { laneCount } from '../../world/probes.ts';
import { toPixels } from '../../world/units.ts';
import { optional, query, required, WHO } from '../declare.ts';
import { heroPresses } from '../meetings.ts';
import { bodyOf, eventOf, present, scriptOf, type Story } from '../story.ts';

const CLASS = required('class', 'class');
const TARGET = required('target', 'actor');
/** The cosine of 60 degrees: a hit from the side, or from a corner behind, is not from the front. */
const FRONT = 500;

/** Of an actor that is gone, every figure is 0. */
function figure(name: string, help: string, read: (actor: Entity, story: Story) => number): Command {
  return query(name, { help, takes: [WHO], returns: 'int' }, (story, who) => {
    const actor = bodyOf(story, who);
    return actor ? read(actor, story) : 0;
  });
}

function test(name: string, help: string, holds: (actor: Entity, story: Story) => boolean): Command {
  return query(name, { help, takes: [WHO], returns: 'bool' }, (story, who) => {
    const actor = present(story, who);
    return actor !== undefined && holds(actor, story);
  });
}

/** A measure of the offset from one actor's centre to another's, which is none if either is gone. */
function across<Answer>(
  measure: (dx: number, dy: number, from: Entity | undefined) => Answer,
): (story: Story, target: number, who: number) => Answer {
  return (story, target, who) => {
    const from = bodyOf(story, who);
    const to = bodyOf(story, target);
    if (from === undefined || to === undefined) return measure(0, 0, from);
    return measure(toPixels(to.x) - toPixels(from.x), toPixels(to.y) - toPixels(from.y), from);
  };
}

function isOfClass(story: Story, actor: Entity, className: string): boolean {
  if (className === 'enemy') return isHostile({ ...actor, hp: 1 });
  if (className === 'event') return actor.role === 'prop';
  const event = eventOf(story, actor.id);
  return event !== undefined && className !== '' && scriptOf(story, event).className === className;
}

/** One whose `defeated` handler is about to run still counts, since that may spawn more. */
function membersOf(story: Story, className: string): Entity[] {
  const { events } = story.battle.state;
  story.budget -= events.length;
  const counts = ({ id }: Entity): boolean =>
    present(story, id) !== undefined ||
    (eventOf(story, id)?.pending.some(({ trigger }) => trigger === 'defeated') ?? false);
  return events.filter((one) => isOfClass(story, one, className) && counts(one));
}

function roomAround({ battle: { arena, state } }: Story, actor: Entity): number {
  return roomOf(arena.rooms, actor, state.camera.room);
}

export const ACTOR_QUERIES: readonly Command[] = [
  query(
    'self',
    { help: 'The event whose script this is. Outside any event, the hero.', returns: 'actor', bare: true },
    ({ event }) => event.id,
  ),
  query('player', { help: 'The hero, whose ID is 0.', returns: 'actor', bare: true }, () => HERO_ID),
  query(
    'other',
    {
      help: 'Who set the handler off: by talking, meeting, attacking or signalling.',
      returns: 'actor',
      bare: true,
    },
    ({ occasion }) => occasion.other,
  ),
  query(
    'hit_damage',
    { help: 'The damage of the hit that is being answered.', returns: 'int', bare: true },
    ({ occasion }) => occasion.hit?.damage ?? 0,
  ),
  query(
    'hit_angle',
    { help: 'The way that it travelled, or −1.', returns: 'int', bare: true },
    ({ occasion }) => occasion.hit?.angle ?? -1,
  ),
  query(
    'hit_bullet',
    { help: 'Its bullet, or `none` for a swing or a touch.', returns: 'bullet', bare: true },
    ({ occasion }) => occasion.hit?.bullet ?? '',
  ),
  query(
    'hit_from_front',
    {
      help: 'Whether it came from within 60 degrees of the way that `self` faces.',
      returns: 'bool',
      bare: true,
    },
    (story) => {
      const travelled = story.occasion.hit?.angle ?? -1;
      return travelled >= 0 && cos(travelled - FACING_ANGLE[bodyOf(story, story.event.id)!.facing]) <= -FRONT;
    },
  ),
  query(
    'id',
    {
      help: "Its event ID: the object's ID in Tiled, or a higher one if it was spawned.",
      takes: [WHO],
      returns: 'int',
    },
    (_, who) => who,
  ),
  figure('x', 'Its centre, in pixels at 16 to a tile.', ({ x }) => toPixels(x)),
  figure('y', 'The same, downward.', ({ y }) => toPixels(y)),
  figure('screen_x', "Its middle, in pixels from the screen's left edge.", ({ x }, { battle }) =>
    toPixels(x - battle.state.camera.x),
  ),
  figure(
    'screen_y',
    "Its feet, in pixels from the screen's top edge.",
    ({ y, heightPx }, { battle }) => toPixels(y - battle.state.camera.y) + (heightPx >> 1),
  ),
  figure('hp', 'Its HP.', ({ hp }) => hp),
  figure('max_hp', 'Its maximum HP.', ({ maxHp }) => maxHp),
  figure('lanes', 'How many cells wide its front edge is.', laneCount),
  query(
    'speed',
    { help: 'Its speed, in pixels a tick.', takes: [WHO], returns: 'decimal' },
    (story, who) => bodyOf(story, who)?.speed ?? 0,
  ),
  query(
    'facing',
    { help: 'The way that it faces.', takes: [WHO], returns: 'direction' },
    (story, who) => bodyOf(story, who)?.facing ?? 'down',
  ),
  test('exists', 'Whether it is on the map, and neither absent nor defeated.', () => true),
  test(
    'is_moving',
    'Whether it is in the middle of a step, or has just moved.',
    (one) => one.stepLeft > 0 || one.motion === 'run',
  ),
  test('is_invincible', 'Whether it is invincible.', ({ invincibleTicks }) => invincibleTicks > 0),
  test(
    'is_alert',
    'Whether it is an enemy that has found its foe and not given up.',
    ({ mind }) => mind?.mode === 'alert',
  ),
  test('is_pushed', 'Whether the player is pressing the hero against it.', (actor, story) => {
    const along = (less: string, more: string): number =>
      Number(story.button(more, false)) - Number(story.button(less, false));
    return heroPresses(story, actor, { x: along('left', 'right'), y: along('up', 'down') });
  }),
  test(
    'in_room',
    'Whether it is in the same room as the hero.',
    (actor, story) => roomAround(story, actor) === story.battle.state.camera.room,
  ),
  query(
    'is_a',
    { help: 'Whether it is of that class.', takes: [required('who', 'actor'), CLASS], returns: 'bool' },
    (story, who, className) => {
      const actor = bodyOf(story, who);
      return actor !== undefined && isOfClass(story, actor, className);
    },
  ),
  query(
    'angle_to',
    { help: "The angle from its centre to the target's.", takes: [TARGET, WHO], returns: 'int' },
    across(angle),
  ),
  query(
    'distance_to',
    { help: "The pixels from its centre to the target's.", takes: [TARGET, WHO], returns: 'int' },
    across(distance),
  ),
  query(
    'direction_to',
    {
      help: 'Up, down, left or right: whichever points best at the target.',
      takes: [TARGET, WHO],
      returns: 'direction',
    },
    across((dx, dy, from) => facingToward(from?.facing ?? 'down', dx, dy)),
  ),
  query(
    'events_of',
    { help: 'The events of a class on the map, lowest ID first.', takes: [CLASS], returns: 'actors' },
    (story, className) => membersOf(story, className).map(({ id }) => id),
  ),
  query(
    'count',
    {
      help: 'How many of a class are on the map, spawned ones too.',
      takes: [optional('class', 'class', 'enemy')],
      returns: 'int',
    },
    (story, className) => membersOf(story, className).length,
  ),
  query(
    'count_in_room',
    {
      help: 'How many of a class are in the same room as the actor. All that is in no room counts as one.',
      takes: [optional('class', 'class', 'enemy'), WHO],
      returns: 'int',
    },
    (story, className, who) => {
      const actor = bodyOf(story, who);
      const room = actor && roomOf(story.battle.arena.rooms, actor, NO_ROOM);
      return membersOf(story, className).filter(
        (one) => roomOf(story.battle.arena.rooms, one, room ?? NO_ROOM) === room,
      ).length;
    },
  ),
];
