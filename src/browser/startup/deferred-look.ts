// Downloads the code that restyles the windows, if the game has a skin, colours or a font of its own.

import type { Content } from '../../content/content.ts';
import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import type { Page } from '../page/page.ts';

/** A page stays in here, so that an edit that removes the settings also removes their effect. */
const restyledPages = new WeakSet<Page>();

export async function loadWindowStyle(page: Page, content: Content, errors: Diagnostic[]): Promise<void> {
  const { colours, ...rest } = content.catalogue.settings.window;
  if (Object.keys({ ...colours, ...rest }).length > 0) restyledPages.add(page);
  if (restyledPages.has(page))
    await (await import('../windows/window-look.ts')).applyWindowLook(page, content, errors);
}
