// The `build` command, which turns a game into a static site.

import { basename, join, resolve } from 'node:path';
import { inspect, tally } from '../check.ts';
import { locate } from '../locate.ts';
import { loadFolder } from '../server/loaded-folder.ts';
import { counted, diagnosticLines, plain, UserError } from '../terminal.ts';
import { planFolder, planZip, withList } from './output.ts';
import { siteOf, type Site } from './site.ts';

export interface BuildOptions {
  readonly out: string;
  readonly zip?: true;
  readonly debug?: true;
}

/**
 * The upload limits of itch.io. Its other limits cannot be reached: no single file is large enough, and the
 * build chooses short names.
 */
const ITCH_LIMITS = { files: 1000, bytes: 500e6 };

function totalBytes(site: Site): number {
  return [...site.values()].reduce((sum, { length }) => sum + length, 0);
}

function formatSize(site: Site): string {
  return `${counted(site.size, 'file')}, ${(totalBytes(site) / 1e6).toFixed(1)} MB`;
}

export async function build(path: string, { out, zip, debug }: BuildOptions): Promise<void> {
  if (out.trim() === '') throw new UserError('--out needs the name of a folder, as in --out site.');
  const game = locate(path);
  const checked = await inspect(game);
  const loaded = checked.content && (await loadFolder(game));
  const { diagnostics } = loaded && !loaded.content ? loaded : checked;
  for (const line of diagnosticLines(game.root, diagnostics)) console.error(line);
  if (!loaded?.content) throw new UserError(`Nothing was built: ${tally(diagnostics)}`);
  if (loaded.content.catalogue.settings.id === undefined)
    console.error(
      'game.json:1: warning: Give the game an "id", or its players lose their saves if its title or first map changes.',
    );

  const site = withList(await siteOf(loaded, loaded.content, debug ?? false));
  if (zip && (site.size > ITCH_LIMITS.files || totalBytes(site) > ITCH_LIMITS.bytes))
    throw new UserError(
      `Nothing was built: the site would be ${formatSize(site)}, and itch.io takes ${ITCH_LIMITS.files} files and ${ITCH_LIMITS.bytes / 1e6} MB. Use less music, or leave out --zip.`,
    );
  const archive = join(out, '..', `${basename(resolve(out))}.zip`);
  const writes = [await planFolder(out, site), ...(zip ? [await planZip(archive, site)] : [])];
  for (const write of writes) await write();

  const omittedMaps = [...checked.content!.maps.keys()].filter((map) => !loaded.content!.maps.has(map));
  if (omittedMaps.length > 0)
    console.log(plain(`Left out, since nothing leads there: ${omittedMaps.join(', ')}.`));
  const maps = counted(loaded.content.maps.size, 'map');
  console.log(plain(`Built ${maps} into ${out}${zip ? ` and ${archive}` : ''}: ${formatSize(site)}.`));
}
