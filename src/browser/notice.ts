// Shows short notices, such as the result of saving.

import type { Text } from '../script/values.ts';
import type { ButtonPrompts } from './input/button-prompts.ts';
import { element, elementById } from './page.ts';
import type { Words } from './words.ts';

const BASE_DURATION_MS = 2500;
const MS_PER_LETTER = 60;

/**
 * Shows one of the engine's texts for a while, followed by an optional `reason`. With no text, it hides the
 * current notice.
 */
export type Notify = (text?: string, reason?: Text) => void;

export function createNotices({ uiText, format }: Words, prompts: ButtonPrompts): Notify {
  const target = elementById('notice');
  let timer: number | undefined;
  return (text, reason) => {
    target.hidden = text === undefined;
    if (text === undefined) return;
    target.replaceChildren(
      ...uiText(text, { key: prompts.of('confirm') }),
      ...(reason ? [element('small', format(reason))] : []),
    );
    // Reopening the popover puts it above any dialog that is already open.
    if ('showPopover' in HTMLElement.prototype) for (const open of [false, true]) target.togglePopover(open);
    clearTimeout(timer);
    timer = window.setTimeout(
      () => (target.hidden = true),
      BASE_DURATION_MS + MS_PER_LETTER * target.textContent.length,
    );
  };
}
