// Runs the measures that are named, or all of them. docs/performance.md explains each.

import { cpus } from 'node:os';
import { measureDownload } from './download.ts';
import { drawing, heap, mapSizes } from './pages.ts';
import { atMost, printTable } from './print.ts';
import { againstPhaser, allocation, chase, tenfold } from './simulation.ts';

async function download() {
  const { bytes, files, wholeBytes } = await measureDownload();
  printTable(['', 'gzipped bytes'], [...files, ['Before the title', bytes], ['Until play', wholeBytes]]);
  return [atMost('Download before the title, kB', bytes / 1000, 400)];
}

// Phaser comes last, since its pretended browser and its heap stay for as long as the process.
const MEASURES = {
  chase,
  allocation,
  tenfold,
  drawing,
  maps: mapSizes,
  heap,
  download,
  phaser: againstPhaser,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(MEASURES, name));
if (unknown !== undefined) {
  console.error(`There is no measure "${unknown}". There are: ${Object.keys(MEASURES).join(', ')}.`);
  process.exit(1);
}
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`);
const verdicts = [];
for (const [name, measure] of Object.entries(MEASURES))
  if (asked.length === 0 || asked.includes(name)) verdicts.push(...(await measure()));
printTable(['', 'measured', 'target', ''], verdicts);
