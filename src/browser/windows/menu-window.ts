import type { GameWindow, WindowContext } from './game-window.ts';

export function createMenuWindow(_context: WindowContext): GameWindow {
  return { show: () => undefined };
}
