// Loads the maps, sprites and sounds that are near while the game plays, and frees those that no longer are.

import type { Sound } from '../../content/built-in/sounds.ts';
import type { Content } from '../../content/content.ts';
import { firstMapsOf } from '../../content/first-files.ts';
import { imagesOfMap, sharedImagesOf } from '../../content/images.ts';
import type { SheetImage } from '../../content/sprites/sprite.ts';
import { directionHeld } from '../../game/buttons.ts';
import type { Timeline } from '../../game/timeline.ts';
import { mapsUsedBy } from '../../game/unloaded-maps.ts';
import { decodedImage, decodeImage, forgetImage, isLateImage } from '../../view/decode.ts';
import { TICKS_PER_SECOND } from '../../world/units.ts';
import type { Page } from '../page/page.ts';
import type { Session } from '../session.ts';
import type { Audio } from '../sound/audio.ts';
import { DownloadError, pause } from './download.ts';
import type { FetchedGame } from './fetch-game.ts';
import { findNearMaps } from './near-maps.ts';

/** Besides those that are in use or near, this many of the maps that were loaded last are kept. */
const SPARE_MAPS = 4;
/** The late images that no map in memory names are freed once they have this many pixels. */
const MAX_SPARE_PIXELS = 4 << 20;
/** A sound of this size at most is fetched wherever the hero is, since it is most likely an effect. */
const MAX_EFFECT_BYTES = 64 << 10;
const RETRY_MS = 3000;

interface Prefetcher {
  readonly page: Page;
  readonly session: Session;
  readonly audio: Audio;
  /** Returns the game that the session is playing. */
  readonly current: () => FetchedGame;
  /** Makes the view let go of its textures. */
  readonly rebuildView: () => void;
  /** Without this, nothing is fetched ahead before the player's first step, so that looking at a game costs little. */
  readonly startsAtOnce: boolean;
}

function spriteImagesNamedOn({ mapStore, catalogue }: Content, maps: readonly string[]): SheetImage[] {
  return maps
    .flatMap((map) => mapStore.entries.get(map)!.sprites)
    .flatMap((name) => catalogue.sprites.get(name)?.picture ?? [])
    .filter((picture) => typeof picture !== 'string');
}

function soundsFor({ content, manifest }: FetchedGame, maps: readonly string[]): Sound[] {
  const { sounds } = content.catalogue;
  const small = new Set(
    manifest.files.flatMap(({ path, sound, size }) => (sound && size <= MAX_EFFECT_BYTES ? path : [])),
  );
  const named = maps
    .flatMap((map) => content.mapStore.entries.get(map)!.sounds)
    .flatMap((name) => sounds.get(name) ?? []);
  return [
    ...new Set([
      ...[...sounds.values()].filter((sound) => 'path' in sound && small.has(sound.path)),
      ...named,
    ]),
  ];
}

function freeFarMaps(
  { content, manifest, files }: FetchedGame,
  timeline: Timeline,
  near: readonly string[],
): void {
  const { data, mapStore, index } = content;
  const states = [timeline.game.state, timeline.start, timeline.undoPoint ?? []].flat();
  const kept = new Set([
    ...firstMapsOf(index, manifest.files),
    ...near,
    ...states.flatMap((state) => mapsUsedBy(data, state)),
  ]);
  const far = mapStore.loadedPaths().filter((map) => !kept.has(map));
  for (const map of far.slice(0, -SPARE_MAPS)) {
    mapStore.unload(map);
    // It may be on that map. It starts again when it is next needed.
    timeline.scout = undefined;
  }
  const mapFiles = [...mapStore.loadedPaths(), ...near].flatMap((map) => mapStore.entries.get(map)!.files);
  files.keepOnly([...index.sharedFiles, ...mapFiles]);
}

/** Returns whether any was freed. */
function freeFarImages(content: Content): boolean {
  const decoded = [...sharedImagesOf(content)].filter((image) => isLateImage(image) && decodedImage(image));
  if (decoded.length === 0) return false;
  const maps = content.mapStore.loadedPaths();
  const placed = maps.flatMap((map) => [...imagesOfMap(content.maps.get(map)!)]);
  const wanted = new Set([...placed, ...spriteImagesNamedOn(content, maps)].map(({ path }) => path));
  const spare = decoded.filter(({ path }) => !wanted.has(path));
  if (spare.reduce((pixels, { width, height }) => pixels + width * height, 0) <= MAX_SPARE_PIXELS)
    return false;
  spare.forEach(forgetImage);
  return true;
}

/** Returns a function to call once the session has other content. */
export function prefetchNearby({
  page,
  session,
  audio,
  current,
  rebuildView,
  startsAtOnce,
}: Prefetcher): () => void {
  let hasStepped = startsAtOnce;
  let isFetching = false;
  let lastMap: string | undefined;
  let lastSounds: readonly Sound[] = [];
  /** The maps and images that have been tried since the hero entered this map. */
  const tried = new Set<string | SheetImage>();

  const findNext = (): (() => Promise<unknown>) | undefined => {
    const { content, timeline } = session;
    const { state } = timeline.game;
    const maps = [state.map, ...findNearMaps(content, state)];
    const sounds = soundsFor(current(), maps);
    if (sounds.length !== lastSounds.length || sounds.some((sound) => !lastSounds.includes(sound)))
      audio.prepare((lastSounds = sounds));
    const loaded = content.mapStore.loadedPaths();
    const next = [
      ...maps.filter((map) => !loaded.includes(map)),
      ...spriteImagesNamedOn(content, maps).filter((image) => !decodedImage(image)),
    ].find((wanted) => !tried.has(wanted));
    if (next === undefined) return undefined;
    tried.add(next);
    return () =>
      (typeof next === 'string' ? content.mapStore.load(next) : decodeImage(next, [])).catch(
        async (thrown: unknown) => {
          // Any other failure is shown if the hero goes there.
          if (!(thrown instanceof DownloadError)) return;
          await pause(page, RETRY_MS);
          tried.delete(next);
        },
      );
  };
  const fetchAll = async (): Promise<void> => {
    if (isFetching || !hasStepped) return;
    isFetching = true;
    try {
      // Each waits for a task of its own, so that frames are drawn between them.
      for (let next; await pause(page, 0), (next = findNext());) await next();
    } finally {
      isFetching = false;
    }
  };
  const update = (): void =>
    void fetchAll().catch((thrown: unknown) => page.signal.aborted || console.error(thrown));

  session.tickListeners.push((_, { state }) => {
    const isNewMap = state.map !== lastMap;
    const { x, y } = directionHeld(state.held);
    const isFirstStep =
      !hasStepped && state.moving && (x !== 0 || y !== 0 || state.map !== session.content.data.start);
    hasStepped ||= isFirstStep;
    lastMap = state.map;
    if (isNewMap) {
      tried.clear();
      freeFarMaps(current(), session.timeline, findNearMaps(session.content, state));
      if (freeFarImages(session.content)) rebuildView();
    }
    if (isNewMap || isFirstStep || state.tick % TICKS_PER_SECOND === 0) update();
  });
  return () => {
    lastMap = undefined;
    tried.clear();
    freeFarMaps(current(), session.timeline, findNearMaps(session.content, session.timeline.game.state));
  };
}
