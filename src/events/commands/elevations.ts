// Height levels as scripts meet them. A spot has no level of its own, so a command that takes one works it out.

import { worldOf } from '../../combat/battle.ts';
import type { Entity } from '../../combat/entity.ts';
import { ScriptError } from '../../script/values.ts';
import { floorsOf, hasFloorAt, MAX_ELEVATION, type Floors } from '../../world/floors.ts';
import { blocksWalking } from '../../world/terrain.ts';
import type { World } from '../../world/world.ts';
import { checkArgument, optionalOrNull, ranged } from '../declare.ts';
import { spotOf, spotX, spotY } from '../spots.ts';
import type { Progress } from '../state.ts';
import { findAnyEntity, type Story, type StoryLevel } from '../story.ts';
import { terrainOnArrival } from '../tiles/lasting.ts';

export const ELEVATION = ranged(optionalOrNull('elevation', 'int'), 0, MAX_ELEVATION, 'The elevation');

/** Returns the level on which the hero arrives at a named object, or with '' at the map's `player`. */
export function arrivalElevation(level: StoryLevel, place: string): number {
  return (place === '' ? level.hero : level.objectLevels?.find(({ name }) => name === place))?.elevation ?? 0;
}

/** Returns the levels of a map as the hero would find them on arriving. */
export function floorsOnArrival(progress: Progress, map: string, level: StoryLevel): Floors {
  return floorsOf(level.terrain).map((floor, n) => terrainOnArrival(progress, map, level, floor, n));
}

/** Returns the actor whose script is running. An event that stayed on another map leaves it to the hero. */
export function askerOf(story: Story): Entity {
  return (story.event.map === story.map && findAnyEntity(story, story.event.id)) || story.battle.state.hero;
}

/** Returns the world that the running script's probes look at. */
export function probedWorld(story: Story): World<Entity> {
  const { battle } = story;
  return battle.world.levels ? worldOf(battle, askerOf(story)) : battle.world;
}

export function checkElevation({ battle, map }: Story, elevation: number): number {
  if (checkArgument(ELEVATION, elevation) < battle.worlds.length) return elevation;
  throw new ScriptError(
    `${map} has no level with the elevation ${elevation}. Its highest is ${battle.worlds.length - 1}.`,
  );
}

/**
 * Returns the level that a spot is meant to be on: that of the actor or the object that it was taken from. Any
 * other spot is on the level of `mover`, or of the asker, if that has a floor there. A mover who could not stand
 * there takes the highest level that they could.
 */
export function elevationOfSpot(story: Story, spot: number, mover?: Entity): number {
  const { world, state } = story.battle;
  if (world.levels === undefined) return 0;
  const asker = askerOf(story);
  const own = (mover ?? asker).elevation;
  const sources = [
    ...(story.level.objectLevels ?? []).filter((object) => !object.isActor && object.spot === spot),
    ...[asker, state.hero, ...state.events].filter((actor) => actor !== mover && spotOf(actor) === spot),
  ];
  if (sources.length > 0)
    return sources.some(({ elevation }) => elevation === own) ? own : sources[0]!.elevation;
  const [x, y] = [spotX(spot), spotY(spot)];
  const { floors } = world.levels;
  const canStand = floors.map((floor) => hasFloorAt(floor, x, y) && !blocksWalking(floor, x, y));
  if (mover && !canStand[own] && canStand.includes(true)) return canStand.lastIndexOf(true);
  return floors.findLastIndex((floor, level) => level === 0 || (level <= own && hasFloorAt(floor, x, y)));
}
