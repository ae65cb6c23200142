// Everything that is shown over the picture during play. It is imported on demand, which keeps it out of the
// title screen's download.

import { createHud } from '../hud/hud.ts';
import { createDialogue } from './dialogue.ts';
import { createEntryWindow } from './entry-window.ts';
import type { GameWindow, WindowContext } from './game-window.ts';
import { createMenuWindow } from './menu-window.ts';
import { createPanels } from './panels.ts';

export function createWindows(context: WindowContext): Required<GameWindow> {
  const { session, words, prompts, mashGuard, playClick } = context;
  const dialogue = createDialogue(session, words, mashGuard, playClick);
  const windows: GameWindow[] = [
    { show: dialogue.show, press: dialogue.scroll },
    createMenuWindow(context),
    createEntryWindow(context),
    { show: createHud(session, words, prompts) },
    createPanels(context),
  ];
  return {
    show: () => windows.forEach(({ show }) => show()),
    press: (pressed) => windows.forEach(({ press }) => press?.(pressed)),
  };
}
