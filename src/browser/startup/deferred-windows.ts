// Downloads the code of the messages, menus and HUD, which the title screen does not need.

import type { Text } from '../../script/values.ts';
import type { Contents } from '../page.ts';
import type { GameWindow, WindowContext } from '../windows/game-window.ts';
import type { Words } from '../words.ts';

let create: ((context: WindowContext) => Required<GameWindow>) | undefined;
let richText: ((words: Words, text: Text | null) => Contents) | undefined;

export async function fetchWindows(): Promise<void> {
  [{ createWindows: create }, { richText }] = await Promise.all([
    import('../windows/windows.ts'),
    import('../windows/rich-text.ts'),
  ]);
}

/** Call it only once the deferred assets have loaded. */
export function createFetchedWindows(context: WindowContext): Required<GameWindow> {
  return create!(context);
}

/** Call it only once the deferred assets have loaded. */
export function createFetchedRichText(words: Words, text: Text | null): Contents {
  return richText!(words, text);
}
