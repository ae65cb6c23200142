// Objects by their names.

import type { Machine } from '../script/program.ts';
import { foldName } from '../script/source.ts';
import { ScriptError } from '../script/values.ts';
import { NO_EVENT } from '../world/actor.ts';
import { present, type Story } from './story.ts';

export function eventNamed(story: Story, name: string): number {
  const { state, eventSpecs } = story.battle;
  story.budget -= 10 * state.events.length;
  return (
    state.events.find(({ id, kind }) => foldName(eventSpecs.get(kind)!.name) === name && present(story, id))
      ?.id ?? NO_EVENT
  );
}

/** An object that a script of its map names. After a transfer the name means the one on the new map. */
export function objectFinder(
  name: string,
  type: 'actor' | 'spot',
  atHome: number,
): (machine: Machine) => number {
  return (machine) => {
    const story = machine as Story;
    if (story.event.map === story.map) return atHome;
    const found =
      type === 'actor' ? eventNamed(story, foldName(name)) : story.level.places.get(foldName(name));
    if (found !== undefined && found !== NO_EVENT) return found;
    throw new ScriptError(
      `"${name}" is on ${story.event.map}, but the hero has gone to ${story.map}, which has nothing of that name.`,
    );
  };
}
