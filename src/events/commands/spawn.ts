// The commands that spawn and remove events.

import { createEntity } from '../../combat/entity.ts';
import type { PropertyDeclaration, PropertyTable } from '../../combat/properties/declaration.ts';
import { ENEMY_PROPERTIES } from '../../combat/properties/enemy.ts';
import { EVENT_PROPERTIES } from '../../combat/properties/event.ts';
import { MAX_HP } from '../../combat/properties/limits.ts';
import type { EntitySpec } from '../../combat/specs.ts';
import { FACINGS } from '../../geometry/directions.ts';
import type { EventScript } from '../../script/program.ts';
import { foldName } from '../../script/source.ts';
import { formatValue } from '../../script/text.ts';
import { DECIMAL, INT } from '../../script/types.ts';
import { DECIMAL_SCALE, ScriptError, type Value } from '../../script/values.ts';
import {
  CHANGES_PROGRESS,
  PROPERTIES_TYPE,
  REARRANGES,
  type Command,
  type GivenProperties,
  type Parameter,
} from '../../script/vocabulary.ts';
import { HERO_ID, NO_EVENT } from '../../world/actor.ts';
import { restingElevation } from '../../world/floors.ts';
import { findNearestOpenGround } from '../../world/open-ground.ts';
import { topOf } from '../../world/pixels.ts';
import { MILLI, TILE_PX } from '../../world/units.ts';
import { specOfVariant } from '../combat/variants.ts';
import type { Variant } from '../combat/variant.ts';
import { checkArgument, command, optional, optionalOrSelf, ranged, required, WHO } from '../declare.ts';
import { removeEvent, startSpawnedEvent } from '../lifecycle.ts';
import { addEntityToMap } from '../pages.ts';
import { dismiss } from '../party/members.ts';
import { bodyOnMap, spotOf } from '../spots.ts';
import { findAnyEntity, type Story } from '../story.ts';
import { WALK_SPEED } from './actors.ts';
import { checkElevation, elevationOfSpot } from './elevations.ts';

const MAX_EVENTS = 10_000;
/** How much of a thread's budget for the tick one `spawn` uses. */
const SPAWN_COST = 100;

export const ENEMY_HP = ranged(required('hp', 'int'), 1, MAX_HP, 'The HP');
export const EVENT_HP = ranged(ENEMY_HP, 0, MAX_HP, 'The HP');

/** The properties whose values are names of a script type of their own. */
const NAMED_TYPES: Readonly<Record<string, string>> = {
  facing: 'direction',
  vision: 'vision',
  move: 'movement',
  onSight: 'reaction',
  faction: 'faction',
};

/** Returns the script type in which `spawn` takes a property, or undefined if only Tiled can set it. */
function scriptTypeOf(name: string, declaration: PropertyDeclaration): string | undefined {
  if (declaration.type === 'bool' || declaration.type === 'int') return declaration.type;
  if ('min' in declaration) return 'decimal';
  if (declaration.type === 'choice') return NAMED_TYPES[name] ?? 'text';
  if (declaration.type === 'name') return NAMED_TYPES[name] ?? declaration.list ?? 'text';
  return declaration.type === 'file' || declaration.type === 'script' || declaration.type === 'object'
    ? undefined
    : declaration.type;
}

function parametersOf(table: PropertyTable): Parameter[] {
  return Object.entries(table).flatMap(([name, declaration]) => {
    const type = scriptTypeOf(name, declaration);
    return type === undefined ? [] : { name, type, defaultValue: null };
  });
}

/** The engine's properties that `spawn` can set. */
export const SPAWN_PARAMETERS = {
  enemy: parametersOf(ENEMY_PROPERTIES),
  event: parametersOf(EVENT_PROPERTIES),
};

/** A property or a stat that a `spawn` sets. `type` is the name of its type. */
export interface GivenValue {
  readonly key: string;
  readonly type: string;
  readonly value: Value;
}

/** These are part of an entity's state, so another value needs no spec of its own. */
const STATE_PROPERTIES = ['hp', 'speed', 'facing', 'elevation'];

/** Returns the variant that the given properties call for, or undefined if the class's own spec will do. */
export function variantOf(
  { className, base }: EventScript,
  given: readonly GivenValue[],
): Variant | undefined {
  const entries = SPAWN_PARAMETERS[base].flatMap(({ name, type }) => {
    const match = STATE_PROPERTIES.includes(name)
      ? undefined
      : given.find(({ key }) => key === foldName(name));
    // A class may have a number of its own that is called `tint` or `falls`.
    if (match === undefined || ((type === 'colour' || name === 'falls') && typeof match.value === 'number'))
      return [];
    const written =
      match.type === DECIMAL.name ? String(Number(match.value) / DECIMAL_SCALE) : formatValue(match.value);
    return [[name, written === '' && name === 'sprite' ? 'none' : written] as const];
  });
  return entries.length > 0 ? { className, properties: Object.fromEntries(entries) } : undefined;
}

function specOf(story: Story, script: EventScript, given: readonly GivenValue[]): EntitySpec {
  const variant = variantOf(script, given);
  const spec = variant ? specOfVariant(story, variant) : story.data.spawnTemplates.get(script.className)!;
  const find = (wanted: string): GivenValue | undefined => given.find(({ key }) => key === wanted);
  const [hp, speed, facing] = STATE_PROPERTIES.map(find);
  const { stats } = story.program;
  return {
    ...spec,
    hp:
      hp?.type === INT.name
        ? checkArgument(spec.role === 'enemy' ? ENEMY_HP : EVENT_HP, Number(hp.value))
        : spec.hp,
    speed:
      typeof speed?.value === 'number'
        ? checkArgument(WALK_SPEED, speed.value * (speed.type === INT.name ? DECIMAL_SCALE : 1))
        : spec.speed,
    facing: FACINGS.find((candidate) => facing && candidate === formatValue(facing.value)) ?? spec.facing,
    stats: stats.some(({ key }) => find(key))
      ? stats.map(({ key, type }, index) =>
          find(key)?.type === type.name ? find(key)!.value : (spec.stats?.[index] ?? null),
        )
      : spec.stats,
  };
}

/** For a class that is known only in play, returns each property's given value or else its default. */
function propertyValues({ className, properties }: EventScript, given: readonly GivenValue[]): Value[] {
  return properties.map(({ name, key, type, defaultValue }) => {
    const value = given.find((entry) => entry.key === key && entry.type === type.name)?.value ?? defaultValue;
    if (value !== undefined) return value;
    throw new ScriptError(
      `A "${className}" cannot be spawned here, since its property "${name}" has no default. Give it one.`,
    );
  });
}

/**
 * Returns the box of an event that is spawned at an actor's spot. The nearest cells could reach into the ledge or the platform
 * that the actor stands on, and the event would then fall through that.
 */
function boxWithinActor(story: Story, spot: number): EntitySpec['box'] {
  const { hero, events } = story.battle.state;
  const actor = [findAnyEntity(story, story.event.id), hero, ...events].find(
    (other) => other && spotOf(other) === spot,
  );
  if (actor === undefined) return undefined;
  const y = Math.min(actor.y / MILLI, topOf(actor) + actor.heightPx - TILE_PX / 2);
  return { x: actor.x / MILLI, y, width: TILE_PX, height: TILE_PX };
}

function spawn(story: Story, className: string, spot: number, [values, ...entries]: GivenProperties): number {
  const { battle, program } = story;
  if (className === '') return NO_EVENT;
  const index = program.classes.get(className);
  if (index === undefined)
    throw new ScriptError(`"${className}" cannot be spawned. Name a class from an .event file.`);
  if (Math.max(battle.state.events.length, story.state.events.length) >= MAX_EVENTS)
    throw new ScriptError(
      `The map has ${MAX_EVENTS} events already, which is the limit. Use "remove" on those that are done with.`,
    );
  const script = program.scripts[index]!;
  const given = entries.map(([key, type, value]) =>
    type === ''
      ? { key, type: script.properties[Number(value)]!.type.name, value: values![Number(value)]! }
      : { key, type, value },
  );
  const properties = values ?? propertyValues(script, given);
  const spec = specOf(story, script, given);
  const { levels } = battle.world;
  // On a flat map, a property of this name can only be the class's own.
  const level = levels && given.find(({ key, type }) => key === 'elevation' && type === INT.name);
  const wanted = level ? checkElevation(story, Number(level.value)) : elevationOfSpot(story, spot);
  const { terrain } = battle.worlds[wanted]!;
  const requestedBody = bodyOnMap(terrain, spot, spec);
  const body = spec.role === 'prop' ? requestedBody : findNearestOpenGround(terrain, requestedBody);
  if (body === undefined) return NO_EVENT;
  // In side view, an enemy can face only left or right.
  const facing = battle.arena.side && spec.role !== 'prop' && spec.facing !== 'left' ? 'right' : spec.facing;
  const elevation =
    levels && spec.role !== 'prop'
      ? restingElevation(levels.floors, wanted, body, body.cellX, body.cellY)
      : wanted;
  const box = battle.arena.side && spec.falls ? boxWithinActor(story, spot) : spec.box;
  const entity = createEntity({ ...spec, ...body, box, facing, elevation }, battle.state.nextId++);
  story.budget -= SPAWN_COST;
  addEntityToMap(story, entity);
  battle.cue({ type: 'spawn', event: entity.id });
  startSpawnedEvent(story, entity, index, properties);
  return entity.id;
}

export const SPAWN_COMMANDS: readonly Command[] = [
  command(
    'spawn',
    {
      help: 'Creates an event of a class, with a body of one tile, and returns it. Any of its properties and stats can follow by name, as in `spawn wasp, hp: 9, move: "chase"`.',
      takes: [
        required('class', 'class'),
        optionalOrSelf('at', 'spot'),
        required('properties', PROPERTIES_TYPE),
      ],
      returns: 'actor',
      effects: REARRANGES,
    },
    spawn,
  ),
  command(
    'remove',
    {
      effects: CHANGES_PROGRESS | REARRANGES,
      help: 'Takes an event off the map until the hero comes back, or `forever`.',
      takes: [WHO, optional('forever', 'bool', false)],
    },
    (story, actorId, forever) => {
      if (actorId === HERO_ID) throw new ScriptError('The hero cannot be removed.');
      const { gone } = story.state.progress;
      const actor = findAnyEntity(story, actorId);
      if (actor === undefined) return;
      if (forever) dismiss(story, actorId, true);
      // The running event may have come from another map. `kind` is the ID of its object on that map.
      const origin = actorId === story.event.id ? story.event : { map: story.map, kind: actor.kind };
      // A spawned event has no object on a map, so there is nothing to remember.
      const isMapObject = origin.kind > 0 && (origin.kind === actorId || origin.map !== story.map);
      if (forever && isMapObject && !gone.some(({ map, id }) => map === origin.map && id === origin.kind))
        gone.push({ map: origin.map, id: origin.kind });
      removeEvent(story, actorId);
      story.cue({ type: 'remove', event: actorId });
    },
  ),
];
