// A large game keeps only some of its maps in memory. Whatever needs another one throws, and is done again once that
// map has been loaded, so that the time of its arrival never changes what happens.

import type { Progress } from '../events/state.ts';
import type { GameData, GameState } from './game.ts';

export class MapNotLoaded extends Error {
  readonly map: string;
  readonly load: () => Promise<void>;

  constructor(map: string, load: () => Promise<void>) {
    super(`The map "${map}" is not in memory.`);
    this.map = map;
    this.load = load;
  }
}

/** Runs an action, again after each map that it turns out to need. It must be safe to stop it wherever it needs one. */
export async function withMaps<Result>(action: () => Result): Promise<Result> {
  for (;;) {
    try {
      return action();
    } catch (thrown) {
      if (!(thrown instanceof MapNotLoaded)) throw thrown;
      await thrown.load();
    }
  }
}

function mapsOfParty({ party = [] }: Progress): string[] {
  return party.flatMap(({ origin }) => ('map' in origin ? origin.map : []));
}

/** Returns the maps that must stay in memory for a state to be played or saved. Some may be named twice. */
export function mapsUsedBy(
  { start, levels }: GameData,
  { map, checkpoint, story }: Omit<GameState, 'battle'>,
): string[] {
  const runs = [story.hero, ...story.events].flatMap((event) => event.runs);
  const progresses = [story.progress, checkpoint.progress, ...runs.map(({ before }) => before?.progress)];
  return [
    start,
    map,
    ...new Set(story.events.map((event) => event.map)),
    ...(story.scenery.variants ?? []).flatMap((variant) => ('map' in variant ? variant.map : [])),
    ...progresses.flatMap((progress) => (progress ? mapsOfParty(progress) : [])),
  ].filter((path) => levels.has(path));
}
