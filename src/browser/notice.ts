import type { Caps } from './input/caps.ts';
import { element, part } from './page.ts';
import type { Words } from './words.ts';

const BRIEF_MS = 2500;
const MS_PER_LETTER = 60;

/** Shows one of the engine's texts for a while, with a `reason` after it. With none, it takes the last away. */
export type Notify = (source?: string, reason?: string) => void;

export function createNotices({ fill }: Words, caps: Caps): Notify {
  const target = part('notice');
  let timer: number | undefined;
  return (source, reason) => {
    target.hidden = source === undefined;
    if (source === undefined) return;
    target.replaceChildren(
      ...fill(source, { key: caps.of('confirm') }),
      ...(reason ? [element('small', reason)] : []),
    );
    // A popover shows over the dialog of saves too, if it is opened after it.
    if ('showPopover' in HTMLElement.prototype) for (const open of [false, true]) target.togglePopover(open);
    clearTimeout(timer);
    timer = window.setTimeout(
      () => (target.hidden = true),
      BRIEF_MS + MS_PER_LETTER * target.textContent.length,
    );
  };
}
