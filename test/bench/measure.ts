// Runs one benchmark in its own process, and sends its rows of the summary table to the parent process.

import { atMost, printTable } from './print.ts';
import { againstPhaser, allocation, chase, homing, tenfold } from './simulation.ts';

async function download() {
  const { measureDownload } = await import('./download.ts');
  const { bytes, files, wholeBytes } = await measureDownload();
  printTable(['', 'gzipped bytes'], [...files, ['Before the title', bytes], ['Until play', wholeBytes]]);
  return [atMost('Download before the title, kB', bytes / 1000, 400)];
}

const browserBenchmark = (name) => async () => (await import('./pages.ts'))[name]();

const BENCHMARKS = {
  phaser: againstPhaser,
  'phaser-run': async () => (await import('./run-command.ts')).runAgainstPhaser(),
  homing,
  tenfold,
  chase,
  allocation,
  heap: browserBenchmark('heap'),
  drawing: browserBenchmark('drawing'),
  maps: browserBenchmark('mapSizes'),
  download,
  rewind: async () => (await import('./rewind.ts')).rewind(),
  start: async () => (await import('./sizes/start.ts')).start(),
  reload: async () => (await import('./sizes/reload.ts')).reload(),
  'reload-mothlight': async () => (await import('./sizes/reload.ts')).reloadMothlight(),
  'first-step': async () => (await import('./sizes/first-step.ts')).firstStep(),
  memory: async () => (await import('./sizes/memory.ts')).memory(),
  'first-check': async () => (await import('./sizes/first-check.ts')).firstCheck(),
  'save-size': async () => (await import('./sizes/save-size.ts')).saveSize(),
};

void Promise.resolve(BENCHMARKS[process.argv[2]]()).then((rows) => process.send(rows, () => process.exit()));
