import { loadGame } from '../content/load-game.ts';
import { diskFiles, mapsIn } from './disk.ts';
import { locate } from './locate.ts';
import { counted, diagnosticLines } from './terminal.ts';

export async function check(path: string): Promise<void> {
  const { root, map } = locate(path);
  const otherMaps = map === undefined ? await mapsIn(root) : [];
  const { content, diagnostics } = await loadGame(diskFiles(root), { map, otherMaps });
  for (const line of diagnosticLines(root, diagnostics)) console.log(line);
  const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
  const found = `${counted(errors, 'error')}, ${counted(diagnostics.length - errors, 'warning')}.`;
  console.log(content === undefined ? found : `${counted(content.stages.size, 'map')} checked: ${found}`);
  if (errors > 0) process.exitCode = 1;
}
