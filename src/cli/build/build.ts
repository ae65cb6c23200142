// The `build` command, which turns a game into a static site.

import { basename, join, resolve } from 'node:path';
import { foldDiagnostics } from '../../diagnostics/folding.ts';
import { openCache } from '../cache/cache-file.ts';
import { checkGame, formatTotals } from '../check.ts';
import { locateGame } from '../locate.ts';
import { createProgressLine } from '../progress-line.ts';
import { loadFolder } from '../server/loaded-folder.ts';
import { diagnosticLines, escapeControls, pluralise, UserError } from '../terminal.ts';
import { checkItchLimits, formatSize } from './limits.ts';
import { withOffline } from './offline.ts';
import { planFolder, planZip, withBuildList } from './output.ts';
import { createSite } from './site.ts';

export interface BuildOptions {
  readonly out: string;
  readonly zip?: true;
  readonly debug?: true;
  readonly offline?: true;
}

export async function build(path: string, { out, zip, debug, offline }: BuildOptions): Promise<void> {
  if (out.trim() === '') throw new UserError('--out needs the name of a folder, as in --out site.');
  const game = locateGame(path);
  const [cache, progress] = [await openCache(game.root), createProgressLine()];
  const checked = await checkGame(game, cache, progress);
  // The check covers every map. This second load records only the files that the game itself reaches.
  const loaded = checked.maps && (await loadFolder(game, cache));
  await cache.save();
  const { diagnostics } = loaded && !loaded.content ? loaded : checked;
  for (const line of diagnosticLines(game.root, diagnostics)) console.error(line);
  if (!loaded?.content) throw new UserError(`Nothing was built: ${formatTotals(diagnostics)}`);
  if (loaded.content.catalogue.settings.id === undefined)
    console.error(
      'game.json:1: warning: Give the game an "id", or its players lose their saves if its title or first map changes.',
    );

  progress.announce('Packing the files');
  const warnings = debug && foldDiagnostics(loaded.diagnostics);
  const onlineSite = await createSite({ ...loaded, content: loaded.content }, warnings).finally(
    progress.clear,
  );
  const site = withBuildList(offline ? await withOffline(onlineSite) : onlineSite);
  if (zip) checkItchLimits(site, loaded.manifest.files);
  const archive = join(out, '..', `${basename(resolve(out))}.zip`);
  const writes = [await planFolder(out, site), ...(zip ? [await planZip(archive, site)] : [])];
  for (const write of writes) await write();

  const omittedMaps = checked.maps!.filter((map) => !loaded.content!.maps.has(map));
  if (omittedMaps.length > 0)
    console.log(escapeControls(`Left out, since nothing leads there: ${omittedMaps.join(', ')}.`));
  const maps = pluralise(loaded.content.maps.size, 'map');
  console.log(
    escapeControls(`Built ${maps} into ${out}${zip ? ` and ${archive}` : ''}: ${formatSize(site)}.`),
  );
}
