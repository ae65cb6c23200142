// Downloads the code that restyles the windows, if the game has a skin, colours or a font of its own.

import type { Content } from '../../content/content.ts';
import type { Diagnostic } from '../../diagnostics/diagnostic.ts';

/** It stays true, so that an edit that removes the settings also removes their effect. */
let isNeeded = false;

export async function loadWindowStyle(content: Content, errors: Diagnostic[]): Promise<void> {
  const { colours, ...rest } = content.catalogue.settings.window;
  isNeeded ||= Object.keys({ ...colours, ...rest }).length > 0;
  if (isNeeded) await (await import('../windows/window-look.ts')).applyWindowLook(content, errors);
}
