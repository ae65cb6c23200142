// The page's fixed parts, and how their contents are rebuilt.

import { element, type Contents } from './elements.ts';
import { elementById, perPage, type Page } from './page.ts';

/** The element of each kind of problem: script errors, an edit that cannot be played, and a lost server. */
export const PROBLEM_IDS = ['errors', 'problems', 'stopped'] as const;
const DIALOG_IDS = ['saves', 'options', 'keys', 'gamepad', 'graphics', 'updated', 'other-tab'];
const HIDDEN = { hidden: true };
const STATUS = { role: 'status', hidden: true };

/** The key that each part was last rendered with, by element ID. */
const renderedKeysOf = perPage(() => new Map<string, string>());

function part(tag: string, id: string, properties: Partial<HTMLElement>, ...contents: Contents): HTMLElement {
  return Object.assign(element(tag, ...contents), { id }, properties);
}

function createHud(): HTMLElement {
  return part(
    'div',
    'hud',
    HIDDEN,
    part('div', 'status', {}, ...['survival', 'counters', 'equipped'].map((id) => part('div', id, HIDDEN))),
    part('div', 'toasts', STATUS),
    part('div', 'place', STATUS),
    part('div', 'goal', { ...STATUS, className: 'goal' }),
    part('p', 'controls', HIDDEN),
    part('div', 'boss', HIDDEN),
  );
}

/** Returns the children of the page's body. All but the loading bar are empty or hidden. */
export function createParts({ isWhole }: Page): HTMLElement[] {
  return [
    part(
      'div',
      'problem-bar',
      HIDDEN,
      ...PROBLEM_IDS.map((id) => part('div', id, { ...HIDDEN, role: 'alert' })),
    ),
    part('div', 'room', {}),
    part(
      'div',
      'message',
      { role: 'alert' },
      part('div', 'loading', { className: 'gauge', role: 'progressbar', ariaLabel: 'Loading' }),
    ),
    part(
      isWhole ? 'main' : 'div',
      'screen',
      HIDDEN,
      createHud(),
      part('div', 'dialogue', { ...HIDDEN, ariaLive: 'polite' }),
      part('div', 'banner', STATUS),
      part('div', 'touch', {}),
      part('div', 'recording', STATUS),
    ),
    ...DIALOG_IDS.map((id) => part('dialog', id, { className: 'panel' })),
    // A popover is placed in the window, and not in the game's box.
    part('div', 'notice', { ...STATUS, className: 'panel', popover: isWhole ? 'manual' : null }),
  ];
}

/** Rebuilds an element's contents only when `key` has changed. An empty key hides the element. */
export function renderPart(page: Page, id: string, key: string, build: () => Contents): void {
  const renderedKeys = renderedKeysOf(page);
  if (renderedKeys.get(id) === key) return;
  renderedKeys.set(id, key);
  const target = elementById(page, id);
  target.hidden = key === '';
  target.replaceChildren(...(key === '' ? [] : build()));
}

/** Makes every part rebuild on its next render. Call it when the texts or icons may have changed. */
export function invalidateParts(page: Page): void {
  renderedKeysOf(page).clear();
}
