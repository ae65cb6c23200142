// Loads a game again after each edit, in a way that lets whoever is playing it go on.

import { pickStartOptions } from '../../content/start-options.ts';
import type { GameCache } from '../cache/cache-file.ts';
import type { GameLocation } from '../locate.ts';
import { loadFolder, type LoadedFolder } from './loaded-folder.ts';

export function createLiveLoader(game: GameLocation, cache: GameCache): () => Promise<LoadedFolder> {
  /** The maps of the last version that could be played. */
  let lastMaps: readonly string[] | undefined;

  /** The hero may be on a map that only a broken one leads to, so such maps stay in the game. */
  const loadWithLastMaps = async (location: GameLocation): Promise<LoadedFolder> => {
    const loaded = await loadFolder(location, cache, { skipBrokenMaps: true });
    const { content } = loaded;
    const broken = new Map(content?.index.brokenMaps);
    if (content === undefined || broken.size === 0) return loaded;
    const unlinkedMaps = lastMaps?.filter((map) => !content.maps.has(map) && !broken.has(map));
    return unlinkedMaps?.length
      ? loadFolder(location, cache, { skipBrokenMaps: true, unlinkedMaps })
      : loaded;
  };

  return async () => {
    const { map, at, globals, items } = game.startOptions ?? {};
    let loaded = await loadWithLastMaps(game);
    // An edit may remove the object, global or item that the start options name. That is not an error in the edit.
    if (!loaded.content && lastMaps && pickStartOptions({ at, globals, items }))
      loaded = await loadWithLastMaps({ ...game, startOptions: { map } });
    if (loaded.content) lastMaps = [...loaded.content.maps.keys()];
    return loaded;
  };
}
