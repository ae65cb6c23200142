// One measure, in a process of its own. It sends back its rows of the closing table.

import { atMost, printTable } from './print.ts';
import { againstPhaser, allocation, chase, tenfold } from './simulation.ts';

async function download() {
  const { measureDownload } = await import('./download.ts');
  const { bytes, files, wholeBytes } = await measureDownload();
  printTable(['', 'gzipped bytes'], [...files, ['Before the title', bytes], ['Until play', wholeBytes]]);
  return [atMost('Download before the title, kB', bytes / 1000, 400)];
}

const inPages = (name) => async () => (await import('./pages.ts'))[name]();

const MEASURES = {
  phaser: againstPhaser,
  tenfold,
  chase,
  allocation,
  heap: inPages('heap'),
  drawing: inPages('drawing'),
  maps: inPages('mapSizes'),
  download,
};

void Promise.resolve(MEASURES[process.argv[2]]()).then((rows) => process.send(rows, () => process.exit()));
