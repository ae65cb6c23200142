// Makes a game's content from its declarations and its index. Its maps are loaded as they are needed.

import { hasError, type Diagnostic, type Place } from '../diagnostics/diagnostic.ts';
import type { ResumePoint } from '../events/state.ts';
import { setHeroStats } from './actors/stats.ts';
import type { Content } from './content.ts';
import type { Declarations } from './declarations.ts';
import { createGameData } from './game-data.ts';
import type { GameIndex } from './game-index.ts';
import type { LoadedMap } from './maps/loaded-map.ts';
import { openMapStore, type MapSource } from './maps/map-store.ts';
import { resolveStartOptions } from './start-options.ts';

/** The parts of the content that need no map. */
export type SharedContent = Omit<Content, 'data' | 'maps' | 'mapStore' | 'index' | 'fingerprint'>;

/** The problems of the modes go in `ofModes`, and a mode that has an error is left out. */
export function resolveStarts(
  { catalogue }: Declarations,
  { customStart, modes, heroStats }: Pick<GameIndex, 'customStart' | 'modes' | 'heroStats'>,
  diagnostics: Diagnostic[],
  ofModes: Diagnostic[],
): Pick<Content, 'customStart' | 'modes'> {
  const { settings, placeOf, scripts } = catalogue;
  setHeroStats(scripts.program, heroStats);
  return {
    customStart: customStart && {
      options: customStart.options,
      resumePoint: resolveStartOptions(catalogue, customStart.options, customStart.position, diagnostics),
    },
    modes: new Map(
      modes.flatMap(([name, position]): [string, ResumePoint][] => {
        const found: Diagnostic[] = [];
        const locateKey = (...key: readonly string[]): Place => placeOf('modes', name, ...key);
        const start = resolveStartOptions(catalogue, settings.modes[name]!, position, found, locateKey);
        ofModes.push(...found);
        return hasError(found) ? [] : [[name, start]];
      }),
    ),
  };
}

export async function buildContent(
  shared: SharedContent,
  index: GameIndex,
  source: MapSource,
  preloaded: ReadonlyMap<string, LoadedMap> = new Map(),
): Promise<Content> {
  const mapStore = await openMapStore(source, shared.catalogue, index, preloaded);
  const { maps, levels, hasUnloadedMaps } = mapStore;
  const data = createGameData(shared, {
    start: index.start,
    levels,
    hasUnloadedMaps,
    mapPaths: new Map(index.mapPaths),
    brokenMaps: source.brokenMaps ?? new Map(index.brokenMaps),
  });
  if (index.customStart) await mapStore.load(index.customStart.position.map);
  return { ...shared, data, maps, mapStore, index, fingerprint: index.fingerprint };
}
