// Runs the measures that are named, or all of them. docs/performance.md explains each.

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { printTable } from './print.ts';

const MEASURES = ['phaser', 'tenfold', 'chase', 'allocation', 'heap', 'drawing', 'maps', 'download'];
const OUT = join(import.meta.dirname, '../output');

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !MEASURES.includes(name));
if (unknown !== undefined) {
  console.error(`There is no measure "${unknown}". There are: ${MEASURES.join(', ')}.`);
  process.exit(1);
}

// The engine is bundled, as it is for players. A loader of TypeScript would slow every typed array in its process.
await build({
  configFile: false,
  logLevel: 'warn',
  build: {
    ssr: join(import.meta.dirname, 'measure.ts'),
    outDir: OUT,
    emptyOutDir: false,
    rolldownOptions: { output: { topLevelVar: false, chunkFileNames: 'measure-[name].js' } },
  },
});

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`);
const verdicts = [];
for (const name of asked.length > 0 ? asked : MEASURES) {
  const child = fork(join(OUT, 'measure.js'), [name], { execArgv: [] });
  child.on('message', (rows) => verdicts.push(rows));
  const [code] = await once(child, 'close');
  if (code !== 0) process.exit(1);
}
printTable(['', 'measured', 'target', ''], verdicts.flat());
