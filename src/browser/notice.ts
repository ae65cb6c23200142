// Shows short notices, such as the result of saving.

import type { Text } from '../script/values.ts';
import type { ButtonPrompts } from './input/button-prompts.ts';
import { element } from './page/elements.ts';
import { elementById, onDestroy, type Page } from './page/page.ts';
import type { Words } from './words.ts';

const BASE_DURATION_MS = 2500;
const MS_PER_LETTER = 60;

/**
 * Shows one of the engine's texts for a while, followed by an optional `reason`. With no text, it hides the
 * current notice.
 */
export type Notify = (text?: string, reason?: Text) => void;

export function createNotices(page: Page, { uiText, format }: Words, prompts: ButtonPrompts): Notify {
  const target = elementById(page, 'notice');
  let timer: number | undefined;
  onDestroy(page, () => clearTimeout(timer));
  return (text, reason) => {
    // The save that is made as the game is destroyed may fail.
    if (page.signal.aborted) return;
    target.hidden = text === undefined;
    if (text === undefined) return;
    target.replaceChildren(
      ...uiText(text, { key: prompts.of('confirm') }),
      ...(reason ? [element('small', format(reason))] : []),
    );
    // Reopening the popover puts it above any dialog that is already open.
    if (page.isWhole && 'showPopover' in HTMLElement.prototype)
      for (const open of [false, true]) target.togglePopover(open);
    clearTimeout(timer);
    timer = window.setTimeout(
      () => (target.hidden = true),
      BASE_DURATION_MS + MS_PER_LETTER * target.textContent.length,
    );
  };
}
