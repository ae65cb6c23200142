// Times the first and later starts of `run` and `play`, on both sizes of game.

import { fullOrShort } from '../length.ts';
import { atMost, megabytes, printTable } from '../print.ts';
import { median } from '../timing.ts';
import { runCommand, startServer } from './command.ts';
import { bothGames, tempFolder } from './games.ts';

const STARTS = {
  run: (folder, cache) => runCommand(['run', folder, '--input', 'wait*60'], { cache }),
  async play(folder, cache) {
    const server = await startServer(folder, { cache });
    await server.untilIdle();
    await server.stop();
    return server.figures;
  },
};

const medianOf = (starts, figure) => median(starts.map((figures) => figures[figure]));

const tableRow = (label, starts) => [
  label,
  medianOf(starts, 'ms').toFixed(0),
  medianOf(starts, 'processorMs').toFixed(0),
  megabytes(medianOf(starts, 'peakBytes')),
];

export async function start() {
  const games = await bothGames();
  const summary = [];
  for (const [command, startOnce] of Object.entries(STARTS)) {
    const sides = games.map((game) => ({ game, cache: tempFolder(), starts: [] }));
    for (let turn = 0; turn < fullOrShort(6, 2); turn++)
      for (const { game, cache, starts } of sides) starts.push(await startOnce(game.folder, cache));
    printTable(
      [`halfstep ${command}`, 'ms', 'processor ms', 'peak MB'],
      sides.flatMap(({ game, starts }) => [
        tableRow(`${game.label}, first start`, starts.slice(0, 1)),
        tableRow(`${game.label}, later starts`, starts.slice(1)),
      ]),
    );
    const [smallMs, largeMs] = sides.map(({ starts }) => medianOf(starts.slice(1), 'ms'));
    summary.push(atMost(`A second start of \`${command}\`, 300 maps over 30`, largeMs / smallMs, 2));
  }
  return summary;
}
