// Measures a save that is made after walking through every map.

import { statSync } from 'node:fs';
import { join } from 'node:path';
import { printTable } from '../print.ts';
import { runCommand } from './command.ts';
import { bothGames, tempFolder } from './games.ts';

/** A little more than it takes to cross one map. */
const TICKS_PER_MAP = 20;

export async function saveSize() {
  const rows = [];
  for (const { folder, maps, label } of await bothGames()) {
    const file = join(tempFolder(), 'save.json');
    const input = `right*${TICKS_PER_MAP * maps.length}`;
    const { stdout } = await runCommand(
      ['run', folder, '--input', input, '--save', file, '--log', 'none', '--json'],
      { cache: tempFolder() },
    );
    const { map } = JSON.parse(stdout);
    if (map !== maps.at(-1)) throw new Error(`The hero walked only as far as ${map}.`);
    rows.push([label, (statSync(file).size / 1000).toFixed(1)]);
  }
  printTable(['A save after every map', 'kB'], rows);
  return [['A save after visiting 300 maps, kB', rows.at(-1)[1], 'none', '']];
}
