// The parts of the reader that few maps need, and that are imported on demand.

import type { TiledMap } from '../model.ts';
import { loadZstd } from '../parse/zstd.ts';
import type { ReadContext } from './context.ts';
import { loadImageCheck } from './files.ts';

const LOADERS = { zstd: loadZstd, embeddedImages: loadImageCheck };

export type Decoder = keyof typeof LOADERS;

const USED = new WeakMap<TiledMap, readonly Decoder[]>();

export function recordDecoders({ zstd, embeddedImages }: ReadContext, map: TiledMap): void {
  const used: (Decoder | false)[] = [
    zstd !== undefined && 'zstd',
    embeddedImages.size > 0 && 'embeddedImages',
  ];
  USED.set(
    map,
    used.filter((decoder) => decoder !== false),
  );
}

export function decodersUsedBy(map: TiledMap): readonly Decoder[] {
  return USED.get(map) ?? [];
}

/** A browser may never repeat an import that has failed, so a page calls this before play, for all of its maps. */
export async function loadDecoders(decoders: readonly Decoder[]): Promise<void> {
  await Promise.all([...new Set(decoders)].map((decoder) => LOADERS[decoder]()));
}
