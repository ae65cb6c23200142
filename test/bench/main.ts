// Runs the benchmarks named on the command line, or all of them. docs/performance.md explains each one.

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { fullOrShort, IS_SHORT } from './length.ts';
import { printTable } from './print.ts';

/** `sizes` stands for all of these, which measure how costs grow with the size of a game. */
const SIZES = ['start', 'reload', 'reload-mothlight', 'first-step', 'memory', 'first-check', 'save-size'];
const BENCHMARKS = [
  'phaser',
  'phaser-run',
  'homing',
  'tenfold',
  'chase',
  'allocation',
  'heap',
  'drawing',
  'maps',
  'download',
  'rewind',
  'sizes',
  ...SIZES,
];
const OUTPUT_FOLDER = join(import.meta.dirname, '../output');

const requested = process.argv.slice(2).filter((argument) => argument !== '--short');
const unknown = requested.find((name) => !BENCHMARKS.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". There are: ${BENCHMARKS.join(', ')}.`);
  process.exit(1);
}

// The engine is bundled, as it is for players. A TypeScript loader would slow every typed array in the process.
await build({
  configFile: false,
  logLevel: 'warn',
  build: {
    ssr: join(import.meta.dirname, 'measure.ts'),
    outDir: OUTPUT_FOLDER,
    emptyOutDir: false,
    rolldownOptions: {
      output: { topLevelVar: false, chunkFileNames: 'measure-[name].js' },
      checks: { ineffectiveDynamicImport: false },
    },
  },
});

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`);
const summaryRows = [];
const names = requested.length > 0 ? requested : BENCHMARKS;
for (const name of new Set(names.flatMap((chosen) => (chosen === 'sizes' ? SIZES : chosen)))) {
  const child = fork(join(OUTPUT_FOLDER, 'measure.js'), [name, ...fullOrShort([], ['--short'])], {
    execArgv: [],
  });
  child.on('message', (rows) => summaryRows.push(rows));
  const [code] = await once(child, 'close');
  if (code !== 0) process.exit(1);
}
if (IS_SHORT)
  console.log(`\nThese ran: ${names.join(', ')}.\nA short run is too small to compare with the targets.`);
else printTable(['', 'measured', 'target', ''], summaryRows.flat());
