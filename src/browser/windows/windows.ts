// Everything that is shown over the picture during play. It is imported on demand, which keeps it out of the
// title screen's download.

import { createHud } from '../hud/hud.ts';
import { addStyle } from '../page/page.ts';
import entryStyle from '../style/entry.css?inline';
import panelsStyle from '../style/hud-panels.css?inline';
import menuStyle from '../style/menu.css?inline';
import richTextStyle from '../style/rich-text.css?inline';
import { createDialogue } from './dialogue.ts';
import { createEntryWindow } from './entry-window.ts';
import type { GameWindow, WindowContext } from './game-window.ts';
import { createMenuWindow } from './menu-window.ts';
import { createPanels } from './panels.ts';

export function createWindows(context: WindowContext): Required<GameWindow> {
  const { page, session, words, prompts } = context;
  for (const style of [menuStyle, entryStyle, panelsStyle, richTextStyle]) addStyle(page, style);
  const dialogue = createDialogue(context);
  const windows: GameWindow[] = [
    { show: dialogue.show, press: dialogue.scroll },
    createMenuWindow(context),
    createEntryWindow(context),
    { show: createHud(page, session, words, prompts) },
    createPanels(context),
  ];
  return {
    show: () => windows.forEach(({ show }) => show()),
    press: (pressed) => windows.forEach(({ press }) => press?.(pressed)),
  };
}
