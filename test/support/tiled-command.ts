// Works out the process that Tiled starts for one of a project's commands.

import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** Splits a command line as Qt does. Quotation marks group words, and three of them are a literal one. */
function splitCommand(line) {
  const words = line.replaceAll('"""', '\0').match(/(?:"[^"]*"|[^\s"])+/g);
  return words.map((word) => word.replaceAll('"', '').replaceAll('\0', '"'));
}

export function tiledCommand(projectFile, shortcut, mapFile) {
  const entry = JSON.parse(readFileSync(projectFile, 'utf8')).commands.find(
    (one) => one.shortcut === shortcut,
  );
  const [program, ...args] = splitCommand(
    `"${entry.command}" ${entry.arguments}`.replace('%mapfile', () => `"${mapFile}"`),
  );
  return { program, args, cwd: entry.workingDirectory.replace('%projectpath', () => dirname(projectFile)) };
}
