// The commands that spawn and remove events, and change how an actor looks or how fast it walks.

import { createEntity } from '../../combat/entity.ts';
import { restartMotion } from '../../combat/motion.ts';
import { MAX_HP, MAX_WALK_SPEED } from '../../combat/properties/limits.ts';
import type { EntitySpec } from '../../combat/specs.ts';
import { FACINGS } from '../../geometry/directions.ts';
import type { EventScript } from '../../script/program.ts';
import { INT } from '../../script/types.ts';
import { DECIMAL_SCALE, ScriptError, type Value } from '../../script/values.ts';
import { CHANGES_PROGRESS, PROPERTIES_TYPE, type Command } from '../../script/vocabulary.ts';
import { HERO_ID, NO_EVENT } from '../../world/actor.ts';
import { findNearestOpenGround } from '../../world/open-ground.ts';
import { checkArgument, command, optional, optionalOrSelf, ranged, required, WHO } from '../declare.ts';
import { removeEvent, startSpawnedEvent } from '../lifecycle.ts';
import { addEntityToMap } from '../pages.ts';
import { bodyOnMap } from '../spots.ts';
import { findAnyEntity, type Story } from '../story.ts';

const MAX_EVENTS = 10_000;
/** How much of a thread's budget for the tick one `spawn` uses. */
const SPAWN_COST = 100;

/** The engine's properties that `spawn` can override for one event. */
export const SPAWN_PROPERTIES: readonly string[] = ['hp', 'speed', 'facing'];

export const WALK_SPEED = ranged(required('speed', 'decimal'), 0, MAX_WALK_SPEED);
export const ENEMY_HP = ranged(required('hp', 'int'), 1, MAX_HP, 'The HP');
export const EVENT_HP = ranged(ENEMY_HP, 0, MAX_HP, 'The HP');

function withOverrides(
  template: EntitySpec,
  { properties }: EventScript,
  values: readonly Value[],
): EntitySpec {
  const [hp, speed, facing] = SPAWN_PROPERTIES.map(
    (key) => values[properties.findIndex((candidate) => candidate.key === key)],
  );
  const scale = properties.find(({ key }) => key === 'speed')?.type === INT ? DECIMAL_SCALE : 1;
  return {
    ...template,
    hp:
      typeof hp === 'number'
        ? checkArgument(template.role === 'enemy' ? ENEMY_HP : EVENT_HP, hp)
        : template.hp,
    speed: typeof speed === 'number' ? checkArgument(WALK_SPEED, speed * scale) : template.speed,
    facing: FACINGS.find((candidate) => candidate === facing) ?? template.facing,
  };
}

function defaultProperties({ className, properties }: EventScript): Value[] {
  return properties.map(({ name, defaultValue }) => {
    if (defaultValue !== undefined) return defaultValue;
    throw new ScriptError(
      `A "${className}" cannot be spawned here, since its property "${name}" has no default. Give it one.`,
    );
  });
}

function spawn(story: Story, className: string, spot: number, givenValues: readonly Value[] | null): number {
  const { battle, program, data } = story;
  if (className === '') return NO_EVENT;
  const index = program.classes.get(className);
  if (index === undefined)
    throw new ScriptError(`"${className}" cannot be spawned. Name a class from an .event file.`);
  if (Math.max(battle.state.events.length, story.state.events.length) >= MAX_EVENTS)
    throw new ScriptError(
      `The map has ${MAX_EVENTS} events already, which is the limit. Use "remove" on those that are done with.`,
    );
  const script = program.scripts[index]!;
  const values = givenValues ?? defaultProperties(script);
  const spec = withOverrides(data.spawnTemplates.get(className)!, script, values);
  const requestedBody = bodyOnMap(battle.world.terrain, spot, spec);
  const body =
    spec.role === 'prop' ? requestedBody : findNearestOpenGround(battle.world.terrain, requestedBody);
  if (body === undefined) return NO_EVENT;
  // In side view, an enemy can face only left or right.
  const facing = battle.arena.side && spec.role !== 'prop' && spec.facing !== 'left' ? 'right' : spec.facing;
  const entity = createEntity({ ...spec, ...body, facing }, battle.state.nextId++);
  story.budget -= SPAWN_COST;
  addEntityToMap(story, entity);
  battle.cue({ type: 'spawn', event: entity.id });
  startSpawnedEvent(story, entity, index, values);
  return entity.id;
}

export const ACTOR_COMMANDS: readonly Command[] = [
  command(
    'spawn',
    {
      help: 'Creates an event of a class, with a body of one tile, and returns it. The properties of the class follow by name, as in `spawn slime, size: 1`.',
      takes: [
        required('class', 'class'),
        optionalOrSelf('at', 'spot'),
        required('properties', PROPERTIES_TYPE),
      ],
      returns: 'actor',
    },
    spawn,
  ),
  command(
    'remove',
    {
      effects: CHANGES_PROGRESS,
      help: 'Takes an event off the map until the hero comes back, or `forever`.',
      takes: [WHO, optional('forever', 'bool', false)],
    },
    (story, actorId, forever) => {
      if (actorId === HERO_ID) throw new ScriptError('The hero cannot be removed.');
      const { gone } = story.state.progress;
      const actor = findAnyEntity(story, actorId);
      if (actor === undefined) return;
      // The running event may have come from another map. `kind` is the ID of its object on that map.
      const origin = actorId === story.event.id ? story.event : { map: story.map, kind: actor.kind };
      // A spawned event has no object on a map, so there is nothing to remember.
      const isMapObject = origin.kind === actorId || origin.map !== story.map;
      if (forever && isMapObject && !gone.some(({ map, id }) => map === origin.map && id === origin.kind))
        gone.push({ map: origin.map, id: origin.kind });
      removeEvent(story, actorId);
      story.cue({ type: 'remove', event: actorId });
    },
  ),
  command(
    'look',
    {
      effects: CHANGES_PROGRESS,
      help: "Changes an actor's sprite. For an event this lasts until its page changes, and for the hero it is permanent. `none` restores the original.",
      takes: [required('sprite', 'sprite'), WHO],
    },
    (story, sprite, actorId) => {
      const actor = findAnyEntity(story, actorId);
      if (actor) actor.look = sprite;
      if (actorId === HERO_ID) story.state.progress.look = sprite;
    },
  ),
  command(
    'animate',
    {
      help: "Shows one of the sprite's clips for a while. It does not wait.",
      takes: [required('motion', 'motion'), optional('ticks', 'int', 32), WHO],
    },
    (story, motion, ticks, actorId) => {
      const actor = findAnyEntity(story, actorId);
      if (actor === undefined || actor.motion === 'defeated') return;
      actor.pose = motion;
      actor.poseTicks = Math.max(0, ticks);
      restartMotion(actor);
    },
  ),
  command(
    'set_speed',
    {
      effects: CHANGES_PROGRESS,
      help: "The same as `who.speed = …`. A change to the hero's speed lasts the whole game.",
      takes: [required('who', 'actor'), WALK_SPEED],
    },
    (story, actorId, speed) => {
      const actor = findAnyEntity(story, actorId);
      if (actor === undefined) return;
      if (actorId === HERO_ID)
        story.state.progress.extraSpeed += checkArgument(WALK_SPEED, speed) - actor.speed;
      actor.speed = checkArgument(WALK_SPEED, speed);
    },
  ),
];
