// Runs `check` and `build` on the large game, each with an empty cache and a small heap.

import { megabytes, printTable } from '../print.ts';
import { tryCommand } from './command.ts';
import { largeGame, tempFolder } from './games.ts';

const HEAP_MB = 512;

export async function firstCheck() {
  const game = await largeGame();
  const [rows, summary] = [[], []];
  for (const [command, ...options] of [['check'], ['build', '--out', tempFolder()]]) {
    const { succeeded, ms, processorMs, peakBytes, stdout, stderr } = await tryCommand(
      [command, game.folder, ...options],
      { cache: tempFolder(), nodeFlags: [`--max-old-space-size=${HEAP_MB}`] },
    );
    if (!succeeded && !stderr.includes('out of memory'))
      throw new Error(`halfstep ${command} failed:\n${stdout}${stderr}`);
    const seconds = (ms / 1000).toFixed(1);
    rows.push([command, seconds, (processorMs / 1000).toFixed(1), megabytes(peakBytes)]);
    summary.push([
      `A first \`${command}\` of 300 maps`,
      succeeded ? `${seconds} s` : 'out of memory',
      `in a ${HEAP_MB} MB heap`,
      succeeded ? 'met' : 'MISSED',
    ]);
  }
  printTable([`${game.label}, empty cache`, 's', 'processor s', 'peak MB'], rows);
  return summary;
}
