import type { GameWindow, WindowContext } from './game-window.ts';

export function createPanels(_context: WindowContext): GameWindow {
  return { show: () => undefined };
}
