// Opens the game that a manifest lists, with its first maps. The other maps are downloaded as they are needed.

import type { LastDeclarations } from '../../content/cache/last-declarations.ts';
import type { Content } from '../../content/content.ts';
import type { Declarations } from '../../content/declarations.ts';
import { firstFilesOf, firstMapsOf } from '../../content/first-files.ts';
import { imagesOfMap } from '../../content/images.ts';
import type { GameManifest } from '../../content/manifest.ts';
import { problemOf } from '../../content/indexing/broken-maps.ts';
import { openIndexedGame, type IndexedFiles } from '../../content/open-indexed-game.ts';
import { formatDiagnostic, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import type { MapProblem } from '../../game/closed-exits.ts';
import { loadDecoders } from '../../tiled/read/decoders.ts';
import { decodeImage } from '../../view/decode.ts';
import { perPage, type Page } from '../page/page.ts';
import { createFileStore, type FileStore } from './file-store.ts';

export interface FetchedGame {
  readonly content: Content;
  readonly manifest: GameManifest;
  readonly files: FileStore;
}

/** In a built game, the index comes in one pack with the files that follow it. */
const INDEX_FRACTION = { packed: 0.95, alone: 0.1 };

const lastDeclarationsOf = perPage((): LastDeclarations<Declarations> => ({}));

/** Rejects with a `DownloadError` if a file does not arrive. There is no game if there are errors. */
export async function fetchGame(
  page: Page,
  manifest: GameManifest,
  onProgress: (fraction: number) => void,
): Promise<{ readonly game?: FetchedGame; readonly errors: readonly Diagnostic[] }> {
  const files = createFileStore(page, manifest);
  const share = INDEX_FRACTION[manifest.index[0]!.packed ? 'packed' : 'alone'];
  const index = await files.readIndex((fraction) => onProgress(share * fraction));
  const firstPaths = firstFilesOf(index, manifest.files).map(({ asked }) => asked);
  await Promise.all([
    files.fetch(firstPaths, (fraction) => onProgress(share + (1 - share) * fraction)),
    loadDecoders(index.maps.flatMap((map) => map.decoders)),
  ]);

  const startingMap = index.customStart?.position.map ?? index.start;
  const imageErrors: Diagnostic[] = [];
  const brokenMaps = new Map<string, MapProblem>(index.brokenMaps);
  let isOpen = false;
  const source: IndexedFiles = {
    read: files.read,
    brokenMaps,
    lastDeclarations: lastDeclarationsOf(page),
    fetch: (map) => files.fetch(map.files),
    // Only the browser can tell that an image is damaged inside.
    async prepare({ path }, loadedMap) {
      const errors: Diagnostic[] = [];
      await Promise.all([...imagesOfMap(loadedMap)].map((image) => decodeImage(image, errors)));
      if (errors.length === 0) return;
      if (manifest.options.skipBrokenMaps && path !== startingMap)
        brokenMaps.set(path, problemOf(path, errors)!);
      else if (isOpen) throw new Error(formatDiagnostic(errors[0]!));
      else imageErrors.push(...errors);
    },
    async loadPlugin(entry, _at, diagnostics) {
      const { fetchPlugin } = await import('../plugins/fetch-plugin.ts');
      return fetchPlugin(
        page.url,
        manifest.plugins!.find((plugin) => plugin.entry === entry)!,
        diagnostics,
      );
    },
  };
  const { content, errors } = await openIndexedGame(source, index);
  if (content === undefined) return { errors };
  for (const path of firstMapsOf(index, manifest.files)) await content.mapStore.load(path);
  isOpen = true;
  return imageErrors.length > 0 ? { errors: imageErrors } : { game: { content, manifest, files }, errors };
}
