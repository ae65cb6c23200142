// Measures the debugger's jumps in the recording of Mothlight.

import { readFileSync } from 'node:fs';
import { createTimeline, seek } from '../../src/game/timeline.ts';
import { readReplay } from '../../src/saves/replay-file.ts';
import { createRandom, randomBetween } from '../../src/world/random.ts';
import { loadMothlight, RECORDING } from '../route/recording.ts';
import { fullOrShort } from './length.ts';
import { atMost, printTable } from './print.ts';
import { median } from './timing.ts';

function processorMs(action) {
  const before = process.cpuUsage();
  action();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export async function rewind() {
  const { game, steps } = readReplay(await loadMothlight(), readFileSync(RECORDING, 'utf8'));
  const timeline = createTimeline(game, true, steps);
  const end = fullOrShort(timeline.end, 300);
  const timeSeek = (tick) => processorMs(() => seek(timeline, tick));
  const times = {
    [`The first pass, of ${end} ticks`]: [timeSeek(end)],
    'A jump': [],
    'A tick back from there': [],
  };
  const [, jumps, stepsBack] = Object.values(times);
  const random = createRandom(1);
  for (let n = 0; n < fullOrShort(60, 2); n++) {
    const tick = randomBetween(random, 1, end);
    jumps.push(timeSeek(tick));
    stepsBack.push(timeSeek(tick - 1));
  }
  printTable(
    ['Processor time', 'median ms', 'most ms'],
    Object.entries(times).map(([name, ms]) => [name, median(ms).toFixed(0), Math.max(...ms).toFixed(0)]),
  );
  return [atMost("A jump in Mothlight's recording, median ms", median(jumps), 100)];
}
