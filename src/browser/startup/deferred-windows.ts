// Downloads the code of the messages, menus and HUD, which the title screen does not need.

import type { GameWindow, WindowContext } from '../windows/game-window.ts';

let create: ((context: WindowContext) => Required<GameWindow>) | undefined;

export async function fetchWindows(): Promise<void> {
  create = (await import('../windows/windows.ts')).createWindows;
}

/** Call it only once the deferred assets have loaded. */
export function createFetchedWindows(context: WindowContext): Required<GameWindow> {
  return create!(context);
}
