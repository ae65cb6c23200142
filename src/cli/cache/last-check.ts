// The result of the last full check of a game, which stands for as long as nothing that it used has changed.

import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import { trackFiles, versionOf } from '../../content/file-facts.ts';
import type { LoadResult } from '../../content/load-game.ts';
import type { LoadOptions } from '../../content/load-options.ts';
import type { CachedFiles } from './cached-files.ts';

export interface CheckResult {
  readonly diagnostics: readonly Diagnostic[];
  /** The maps that were checked. It is undefined if there is an error. */
  readonly maps: readonly string[] | undefined;
}

export interface LastCheck extends CheckResult {
  readonly options: string;
  /** Each path that it asked for, with the result of `versionOf`. */
  readonly files: readonly (readonly [string, string])[];
  readonly listings: readonly (readonly [string, readonly string[]])[];
}

export function recordCheck(
  { listings }: CachedFiles,
  options: LoadOptions,
  { content, diagnostics, uses }: LoadResult,
): LastCheck {
  return {
    diagnostics,
    maps: content && [...content.maps.keys()],
    options: JSON.stringify(options),
    files: [...uses.values()].map((use) => [use.asked, versionOf(use)]),
    listings: [...listings],
  };
}

export async function isCurrent(
  check: LastCheck,
  files: CachedFiles,
  options: LoadOptions,
): Promise<boolean> {
  if (check.options !== JSON.stringify(options)) return false;
  for (const [folder, names] of check.listings)
    if ((await files.list(folder)).join('/') !== names.join('/')) return false;
  const { inspect } = trackFiles(files);
  for (const [asked, version] of check.files) if (versionOf(await inspect(asked)) !== version) return false;
  return true;
}
