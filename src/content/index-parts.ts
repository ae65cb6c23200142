// The page gets a game's index in parts: one for the maps, and one for each script file's outlines. After an edit,
// only the parts that have changed are written, sent and parsed again.

import type { Outline } from '../script/outlines/outline.ts';
import type { GameIndex } from './game-index.ts';

type MainPart = Omit<GameIndex, 'scriptFiles'> & { readonly scriptFiles: readonly string[] };

/** An unchanged script file's part is the same object from one load to the next. */
export function splitIndex({ scriptFiles, ...rest }: GameIndex): object[] {
  const main: MainPart = { ...rest, scriptFiles: scriptFiles.map(({ path }) => path) };
  return [main, ...scriptFiles.map(({ outlines }) => outlines)];
}

export function joinIndex([main, ...outlines]: readonly unknown[]): GameIndex {
  const { scriptFiles, ...rest } = main as MainPart;
  return {
    ...rest,
    scriptFiles: scriptFiles.map((path, n) => ({ path, outlines: outlines[n] as Outline[] })),
  };
}
