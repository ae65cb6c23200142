// Generates a game of any size, for the benchmarks and tests of loading. The same options give the same files.
//
// The maps form a chain. Holding `right` crosses one in about 15 ticks, and the last has no way on. Above each map's
// start is a portal, whose script transfers the hero to the map in the global `far_map`.

import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createRandom } from '../../src/world/random.ts';
import { mapPath, mapText, picturePath, TILESET } from './large-game/maps.ts';
import { noisePicture, tilesetPicture, titlePicture } from './large-game/pictures.ts';
import { scriptFiles } from './large-game/scripts.ts';
import { trackFormat, writeTracks } from './large-game/tracks.ts';

export { mapPath };

const DEFAULTS = {
  seed: 1,
  maps: 30,
  /** The width and height of each map. The minimum is 12. */
  mapTiles: 100,
  /** Scripted events on each map, including the portal. */
  events: 50,
  /** Lines in the ten .event files together. */
  scriptLines: 5000,
  pictureBytes: 400_000,
  tracks: 3,
  trackSeconds: 180,
  trackBytes: 2_200_000,
};

export type LargeGameOptions = Partial<typeof DEFAULTS>;

export const GAME_OF_30_MAPS: LargeGameOptions = { maps: 30, scriptLines: 5000, tracks: 3 };
export const GAME_OF_300_MAPS: LargeGameOptions = { maps: 300, scriptLines: 50_000, tracks: 30 };
export const TINY_GAME: LargeGameOptions = {
  maps: 8,
  mapTiles: 24,
  events: 6,
  scriptLines: 300,
  pictureBytes: 4000,
  tracks: 2,
  trackSeconds: 2,
  trackBytes: 24_000,
};

/** Returns the paths in the game, relative to its folder. `pictures` and `music` have an entry for each map. */
export function writeLargeGame(folder: string, options: LargeGameOptions = {}) {
  const { seed, maps, mapTiles, events, scriptLines, pictureBytes, tracks, trackSeconds, trackBytes } = {
    ...DEFAULTS,
    ...options,
  };
  const write = (name: string, contents: string | Uint8Array) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
    return name;
  };
  const random = createRandom(seed);
  const indexes = Array.from({ length: maps }, (_, index) => index);
  const farMap = mapPath(Math.floor(maps * 0.75));

  const settings = {
    id: `large-${maps}`,
    title: `${maps} maps`,
    start: mapPath(0),
    titleScreen: { picture: 'title_picture' },
    sprites: { title_picture: { image: write('pictures/title.png', titlePicture()) } },
  };
  write('game.json', `${JSON.stringify(settings, undefined, 2)}\n`);
  write('tilesets/tiles.tsx', TILESET);
  write('tilesets/tiles.png', tilesetPicture());

  const { files, names } = scriptFiles(random, scriptLines, farMap);
  const scripts = files.map((text, n) => write(`maps/scripts/part-${n}.event`, text));

  const format = trackFormat();
  const trackPaths = Array.from({ length: tracks }, (_, n) => `music/track-${n}.${format}`);
  writeTracks(
    trackPaths.map((path) => join(folder, path)),
    trackSeconds,
    trackBytes,
  );
  // Rounding puts the first change of track half-way through its share of maps, so ten maps play two tracks.
  const music = indexes.map((index) => trackPaths[Math.round((index * tracks) / maps) % tracks]);

  for (const index of indexes) {
    write(picturePath(index), noisePicture(random, pictureBytes));
    write(mapPath(index), mapText(random, { index, maps, mapTiles, events, names, music: music[index] }));
  }
  return {
    maps: indexes.map(mapPath),
    pictures: indexes.map(picturePath),
    music,
    scripts,
    farMap,
    trackFormat: format,
  };
}
