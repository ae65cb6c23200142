// Who is in the party, and how companions join it, leave it and are carried from map to map.

import { appearanceAfterDefeat } from '../../combat/appearance.ts';
import { findEntity, specOf } from '../../combat/battle.ts';
import { createEntity, isDefeated, type Entity } from '../../combat/entity.ts';
import { PLAYER_FACTION } from '../../combat/factions.ts';
import { baseSpeedOf, UNTIL_REMOVED, updateSpeed } from '../../combat/modifiers.ts';
import type { EntitySpec } from '../../combat/specs.ts';
import { copyValue } from '../../script/lists.ts';
import { ACTOR } from '../../script/types.ts';
import { ScriptError } from '../../script/values.ts';
import { HERO_ID, NO_EVENT } from '../../world/actor.ts';
import type { Variant } from '../combat/variant.ts';
import { firstVariantKind, specOfVariant } from '../combat/variants.ts';
import { updateContacts } from '../contacts.ts';
import { startSpawnedEvent } from '../lifecycle.ts';
import { addEntityToMap } from '../pages.ts';
import type { Progress } from '../state.ts';
import { eventOf, findAnyEntity, type Story } from '../story.ts';
import { placeOnFootprint } from './follow.ts';
import { findCompanion } from './queries.ts';
import type { Companion, Condition } from './state.ts';

export const MAX_COMPANIONS = 16;

function conditionOf({ battle }: Story, entity: Entity): Condition {
  const { hp, maxHp, look, appearance, stats, modifiers } = entity;
  const spec = specOf(battle, entity);
  const [extraHp, extraSpeed] = [maxHp - spec.hp, baseSpeedOf(entity) - spec.speed];
  return { hp, extraHp, extraSpeed, look, appearance, ...structuredClone({ stats, modifiers }) };
}

/** Returns a condition with full HP, and without the modifiers that would wear off. */
function restored(condition: Condition): Condition {
  const lasting = condition.modifiers?.filter(({ ticks }) => ticks === UNTIL_REMOVED);
  return {
    ...condition,
    hp: 0,
    appearance: appearanceAfterDefeat(condition.appearance),
    modifiers: lasting?.length ? lasting : undefined,
  };
}

function applyCondition(entity: Entity, spec: EntitySpec, condition: Condition): void {
  const { hp, extraHp, extraSpeed, ...rest } = structuredClone(condition);
  Object.assign(entity, rest);
  entity.maxHp = Math.max(Number(spec.role === 'enemy'), spec.hp + extraHp);
  entity.hp = hp === 0 ? entity.maxHp : Math.min(hp, entity.maxHp);
  updateSpeed(entity, entity.modifiers, Math.max(0, spec.speed + extraSpeed));
}

function originOf({ state, data, map }: Story, { kind }: Entity): Variant {
  if (kind > 0) return { map, id: kind };
  const variant = state.scenery.variants?.[firstVariantKind(data) - kind];
  const [className] = [...data.spawnTemplates].find(([, { id }]) => id === kind) ?? [];
  return structuredClone(variant) ?? { className: className!, properties: {} };
}

function takeSide({ battle }: Story, entity: Entity): void {
  if (entity.mind === undefined) return;
  entity.faction = PLAYER_FACTION;
  entity.mind.mode = 'calm';
  entity.attackTicks = 0;
  battle.hasRivals = true;
}

export function join(story: Story, entity: Entity): void {
  const { progress } = story.state;
  if (findCompanion(story, entity.id)) return;
  if (entity.id === HERO_ID)
    throw new ScriptError('The hero cannot join the party. Say who joins, as in: join_party other');
  if (progress.party?.length === MAX_COMPANIONS)
    throw new ScriptError(`The party has ${MAX_COMPANIONS} companions already, which is the limit.`);
  const [origin, event] = [originOf(story, entity), eventOf(story, entity.id)];
  (progress.party ??= []).push({
    origin,
    // A companion from another map that was dismissed here is still the object that it was there.
    isPlaced: 'map' in origin && (entity.id === entity.kind || entity.kind < 0),
    id: entity.id,
    properties: 'map' in origin ? [] : event!.properties.map(copyValue),
    condition: conditionOf(story, entity),
    vars: event?.vars.map(copyValue) ?? [],
  });
  takeSide(story, entity);
}

/** With `forGood`, an object that was placed on a map does not go back there. */
export function dismiss(story: Story, id: number, forGood = false): void {
  const { progress } = story.state;
  const companion = findCompanion(story, id);
  if (companion === undefined) return;
  const others = progress.party!.filter((other) => other !== companion);
  progress.party = others.length > 0 ? others : undefined;
  const { origin, isPlaced } = companion;
  if (
    forGood &&
    isPlaced &&
    'map' in origin &&
    !progress.gone.some(({ map, id }) => map === origin.map && id === origin.id)
  )
    progress.gone.push({ ...origin });
}

/** Copies each companion's state into the progress, where a save or the next map finds it. */
export function recordParty(story: Story): void {
  for (const companion of story.state.progress.party ?? []) {
    const entity = findAnyEntity(story, companion.id);
    if (entity === undefined) continue;
    const condition = conditionOf(story, entity);
    companion.condition = isDefeated(entity) ? restored(condition) : condition;
    companion.vars = eventOf(story, entity.id)?.vars.map(copyValue) ?? [];
    if (isDefeated(entity) && !specOf(story.battle, entity).respawn) dismiss(story, entity.id, true);
  }
}

/** Gives every companion full HP, as a game over does. */
export function restoreParty({ party = [] }: Progress): void {
  for (const companion of party) companion.condition = restored(companion.condition);
}

/** Puts the companions that belong on a newly built map beside the hero. Call this before its scripts start. */
export function gatherParty(story: Story): void {
  for (const companion of story.state.progress.party ?? []) {
    const { origin, isPlaced, condition } = companion;
    const isAtHome = isPlaced && 'map' in origin && origin.map === story.map;
    const entity = isAtHome ? findEntity(story.battle.state, origin.id) : undefined;
    companion.id = entity?.id ?? NO_EVENT;
    if (entity === undefined) continue;
    applyCondition(entity, specOf(story.battle, entity), condition);
    takeSide(story, entity);
    placeOnFootprint(story, entity, story.battle.state.hero);
  }
}

function spawnCompanion(story: Story, companion: Companion): void {
  const { battle, data, program } = story;
  const { origin, isPlaced, condition, vars } = companion;
  const spec = specOfVariant(story, structuredClone(origin));
  const { hero } = battle.state;
  const entity = createEntity(
    { ...spec, cellX: hero.cellX, cellY: hero.cellY, facing: hero.facing, elevation: hero.elevation },
    battle.state.nextId++,
  );
  companion.id = entity.id;
  applyCondition(entity, spec, condition);
  takeSide(story, entity);
  addEntityToMap(story, entity);
  placeOnFootprint(story, entity, hero);
  const scripted =
    'map' in origin
      ? data.levels.get(origin.map)!.scripted.get(origin.id)
      : { script: program.classes.get(origin.className)!, properties: companion.properties };
  if (scripted === undefined) return;
  // A property that refers to an actor on another map would mean some other actor here.
  const declared = program.scripts[scripted.script]!.properties;
  const properties = scripted.properties.map((value, n) =>
    declared[n]!.type === ACTOR && value !== HERO_ID ? NO_EVENT : copyValue(value),
  );
  startSpawnedEvent(story, entity, scripted.script, properties, {
    map: 'map' in origin ? origin.map : story.map,
    objectId: isPlaced && 'map' in origin ? origin.id : undefined,
    vars: vars.map(copyValue),
  });
}

/** Adds the other companions to a newly built map. Call this after its scripts have started. */
export function spawnParty(story: Story): void {
  const { party } = story.state.progress;
  if (party === undefined) return;
  for (const companion of party) {
    const { origin, isPlaced, condition } = companion;
    if (!isPlaced || !('map' in origin) || origin.map !== story.map) spawnCompanion(story, companion);
    // Starting its script has set the sprite of its page, which a `look` command had replaced.
    const entity = findAnyEntity(story, companion.id);
    if (entity) entity.look ||= condition.look;
  }
  updateContacts(story);
}
