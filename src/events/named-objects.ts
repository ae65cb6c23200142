// Finds map objects by name at run time.

import type { Machine } from '../script/program.ts';
import { foldName } from '../script/source.ts';
import { ScriptError } from '../script/values.ts';
import { NO_EVENT } from '../world/actor.ts';
import { findLiveEntity, type Story } from './story.ts';

/** What comparing one event's name takes from the thread's instruction budget. */
const NAME_COMPARISON_COST = 10;

/** Returns the lowest ID of an event on the map with this folded name, or NO_EVENT. */
export function findEventByName(story: Story, name: string): number {
  const { state, eventSpecs } = story.battle;
  story.budget -= NAME_COMPARISON_COST * state.events.length;
  return (
    state.events.find(
      ({ id, kind }) => foldName(eventSpecs.get(kind)!.name) === name && findLiveEntity(story, id),
    )?.id ?? NO_EVENT
  );
}

/**
 * Returns a function that finds an object that a script refers to by name. If the script has continued after
 * a transfer, the function looks for that name on the new map.
 */
export function createObjectFinder(
  name: string,
  type: 'actor' | 'spot',
  valueOnOwnMap: number,
): (machine: Machine) => number {
  return (machine) => {
    const story = machine as Story;
    if (story.event.map === story.map) return valueOnOwnMap;
    const found =
      type === 'actor' ? findEventByName(story, foldName(name)) : story.level.places.get(foldName(name));
    if (found !== undefined && found !== NO_EVENT) return found;
    throw new ScriptError(
      `"${name}" is on ${story.event.map}, but the hero has gone to ${story.map}, which has nothing of that name.`,
    );
  };
}
