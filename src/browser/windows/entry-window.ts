import type { GameWindow, WindowContext } from './game-window.ts';

export function createEntryWindow(_context: WindowContext): GameWindow {
  return { show: () => undefined };
}
