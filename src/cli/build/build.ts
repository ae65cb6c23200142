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

/** What itch.io takes. No single file can reach its limit, and the names are short and of our own making. */
const ITCH = { files: 1000, bytes: 500e6 };

function bytesIn(site: Site): number {
  return [...site.values()].reduce((sum, { length }) => sum + length, 0);
}

function sizeOf(site: Site): string {
  return `${counted(site.size, 'file')}, ${(bytesIn(site) / 1e6).toFixed(1)} MB`;
}

export async function build(path: string, { out, zip, debug }: BuildOptions): Promise<void> {
  if (out.trim() === '') throw new UserError('--out needs the name of a folder, as in --out site.');
  const game = locate(path);
  const checked = await inspect(game);
  const snapshot = checked.content && (await loadFolder(game));
  const { diagnostics } = snapshot && !snapshot.content ? snapshot : checked;
  for (const line of diagnosticLines(game.root, diagnostics)) console.error(line);
  if (!snapshot?.content) throw new UserError(`Nothing was built: ${tally(diagnostics)}`);
  if (snapshot.content.catalogue.settings.id === undefined)
    console.error(
      'game.json:1: warning: Give the game an "id", or its players lose their saves if its title or first map changes.',
    );

  const site = withList(await siteOf(snapshot, snapshot.content, debug ?? false));
  if (zip && (site.size > ITCH.files || bytesIn(site) > ITCH.bytes))
    throw new UserError(
      `Nothing was built: the site would be ${sizeOf(site)}, and itch.io takes ${ITCH.files} files and ${ITCH.bytes / 1e6} MB. Use less music, or leave out --zip.`,
    );
  const archive = join(out, '..', `${basename(resolve(out))}.zip`);
  const writes = [await planFolder(out, site), ...(zip ? [await planZip(archive, site)] : [])];
  for (const write of writes) await write();

  const left = [...checked.content!.maps.keys()].filter((map) => !snapshot.content!.maps.has(map));
  if (left.length > 0) console.log(plain(`Left out, since nothing leads there: ${left.join(', ')}.`));
  const maps = counted(snapshot.content.maps.size, 'map');
  console.log(plain(`Built ${maps} into ${out}${zip ? ` and ${archive}` : ''}: ${sizeOf(site)}.`));
}
