// Adds to a site what `--offline` needs: a service worker, the scripts that store the game, and a list of its files.

import { readFile } from 'node:fs/promises';
import { downloaderName, listName, VERSION_META, WORKER_FILE, type FileList } from '../../offline/version.ts';
import { packagePath } from '../package-files.ts';
import { hashOf } from '../cache/hash.ts';
import type { Site } from './site.ts';

const PAGE = 'index.html';

function readScript(name: string): Promise<Uint8Array> {
  return readFile(packagePath(`dist/offline-scripts/${name}.js`));
}

/** Returns the site with those files, and with its version in its page. */
export async function withOffline(site: Site): Promise<Site> {
  const [script, downloader] = [await readScript('page'), await readScript('downloader')];
  const scriptName = `assets/offline-${hashOf(Buffer.concat([script, downloader]))}.js`;
  const files = new Map(site).set(scriptName, script).set(downloaderName(scriptName), downloader);
  const page = new TextDecoder().decode(site.get(PAGE));
  const list: FileList = {
    page: hashOf(page),
    // The page reads none of the files beside it, which are the licences and those for embedding.
    files: [...files]
      .filter(([name]) => name.includes('/'))
      .map(([name, body]) => ({ name, hash: hashOf(body), bytes: body.length })),
  };
  const listText = JSON.stringify(list);
  const version = hashOf(listText);
  const meta = `<meta name="${VERSION_META}" content="${version}" data-script="${scriptName}" />`;
  return files
    .set(listName(version), Buffer.from(listText))
    .set(WORKER_FILE, await readScript('worker'))
    .set(PAGE, Buffer.from(page.replace('</head>', `  ${meta}\n  </head>`)));
}
