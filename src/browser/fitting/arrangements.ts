// Chooses how a menu, message or dialog is arranged. How much room it needs depends on the game's texts and on
// the language, so each arrangement is tried and measured. style/tight.css says what each one looks like.

import { elementById, type Page } from '../page/page.ts';
import { hiddenPx, scrollersIn } from './scrolling.ts';

interface Arrangement {
  /**
   * The value of `data-fit`. "tight" uses the whole window and has narrow margins, "full" also takes the
   * place of the touch controls, and "columns" splits a list into columns.
   */
  readonly fit: string;
  readonly columns: number;
}

const ROOMY = { fit: '', columns: 1 };
const TIGHT = { fit: 'tight', columns: 1 };
const FULL = { fit: 'tight full', columns: 1 };

function inColumns({ fit }: Arrangement, columns: number): Arrangement {
  return { fit: `${fit} columns`, columns };
}

/** Returns the arrangements that a screen may have on a touch screen, best first. */
function touchArrangementsOf(screen: HTMLElement): Arrangement[] {
  if (screen.matches('dialog')) return [ROOMY, TIGHT, inColumns(TIGHT, 2), inColumns(TIGHT, 3)];
  if (screen.matches('#banner, .fitted')) return [ROOMY, TIGHT, FULL];
  // A player goes through plain messages with a thumb on the sword button, so that button has to stay.
  if (screen.querySelector('ul') === null) return [ROOMY, TIGHT];
  return [ROOMY, TIGHT, inColumns(TIGHT, 2), FULL, inColumns(FULL, 2)];
}

/** Returns how far below the top of the picture the HUD's counters end. A message starts below them. */
function statusEndPx(page: Page): number {
  const { top } = elementById(page, 'screen').getBoundingClientRect();
  return Math.max(
    0,
    ...[...elementById(page, 'status').children].map((part) => part.getBoundingClientRect().bottom - top),
  );
}

/** Arranges a screen, and returns how many pixels of it are then out of view. */
function tryArrangement(page: Page, screen: HTMLElement, { fit, columns }: Arrangement): number {
  screen.dataset['fit'] = fit;
  screen.style.setProperty('--status-end', `${statusEndPx(page)}px`);
  for (const list of screen.querySelectorAll<HTMLElement>(':scope > :is(ul, .rows)'))
    list.style.setProperty('--rows', String(Math.ceil(list.childElementCount / columns)));
  return scrollersIn(screen).reduce((sum, box) => sum + hiddenPx(box), 0);
}

/**
 * Gives a screen the first arrangement that shows all of it. If none does, a touch screen gets the one that
 * hides least. With a mouse, scrolling is easy, so the screen stays roomy.
 */
export function arrange(page: Page, screen: HTMLElement): void {
  const isTouch = page.body.dataset['device'] === 'touch' || matchMedia('(pointer: coarse)').matches;
  let best = { arrangement: ROOMY, hidden: Infinity };
  for (const arrangement of isTouch ? touchArrangementsOf(screen) : [ROOMY, TIGHT]) {
    const hidden = tryArrangement(page, screen, arrangement);
    if (hidden === 0) return;
    if (isTouch && hidden < best.hidden) best = { arrangement, hidden };
  }
  tryArrangement(page, screen, best.arrangement);
}
