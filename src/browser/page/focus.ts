// The keyboard focus. A game in somebody else's page moves it only while it has it, and never scrolls that page.

import { listen, owned, type Page } from './page.ts';

/** The pages in shadow roots that have the focus. */
const focusedPages = new WeakSet<Page>();

/** Whether the gamepads and the focus are this game's. A game with the whole document has no rival for them. */
export function isActive(page: Page): boolean {
  return page.isWhole || focusedPages.has(page);
}

/** Scrolls the game's own boxes as little as will show a node. `scrollIntoView` would scroll the document too. */
export function scrollToShow(node: Element | null | undefined): void {
  for (let box = node?.parentElement; node && box && box.tagName !== 'BODY'; box = box.parentElement) {
    if (box.scrollHeight <= box.clientHeight || getComputedStyle(box).overflowY !== 'auto') continue;
    const { top, bottom } = node.getBoundingClientRect();
    const viewTop = box.getBoundingClientRect().top + box.clientTop;
    const [above, below] = [top - viewTop, bottom - viewTop - box.clientHeight];
    // If the two differ in sign, the node is in view or fills the view.
    if (above * below > 0) box.scrollTop += Math.abs(above) < Math.abs(below) ? above : below;
  }
}

export function focusOn(page: Page, node: HTMLElement | undefined): void {
  if (isActive(page)) node?.focus({ preventScroll: true });
  scrollToShow(node);
}

/** Takes the focus from a control, and leaves it with the game. */
export function releaseFocus(page: Page, node: HTMLElement): void {
  if (page.isWhole) node.blur();
  else if (page.root.activeElement === node) page.html.focus({ preventScroll: true });
}

export function takeFocus(page: Page): void {
  // Inside an iframe, key presses would otherwise go to the parent page.
  if (page.isWhole) window.focus();
  else if (!isActive(page)) page.html.focus({ preventScroll: true });
}

export function selectRow(page: Page, rows: readonly HTMLElement[], selectedIndex: number): void {
  for (const [index, row] of rows.entries()) row.ariaSelected = String(index === selectedIndex);
  // This is deferred because a row can be scrolled to only once it is in the document. Focus moves too, since
  // screen readers follow it.
  queueMicrotask(() =>
    document.hasFocus() ? focusOn(page, rows[selectedIndex]) : scrollToShow(rows[selectedIndex]),
  );
}

/** Makes a page in a shadow root take the focus as a window does, and sends it `focus` and `blur`. */
export function trackFocus(page: Page): void {
  const { root, html } = page;
  let lastFocus: { readonly node: Element } | undefined;
  const setActive = (isNowActive: boolean): void => {
    if (isNowActive === isActive(page)) return;
    if (isNowActive) focusedPages.add(page);
    else focusedPages.delete(page);
    root.dispatchEvent(new Event(isNowActive ? 'focus' : 'blur'));
  };
  // The browser gives the focus to the document when a menu closes, though the player has not left the game.
  const keepFocus = (): void => {
    const node = lastFocus?.node;
    const isGone = !node?.isConnected || node.closest('[hidden], [inert], dialog:not([open])') !== null;
    if (isGone && isActive(page)) html.focus({ preventScroll: true });
  };

  html.tabIndex = 0;
  listen(page, 'focusin', ({ target }) => {
    lastFocus = { node: target as Element };
    setActive(true);
  });
  listen(page, 'focusout', ({ relatedTarget }) => {
    if (relatedTarget instanceof Node && root.contains(relatedTarget)) return;
    const lostFocus = lastFocus;
    // The code that removes a node may be about to focus another.
    queueMicrotask(() => {
      if (relatedTarget === null) keepFocus();
      if (lastFocus === lostFocus) setActive(false);
    });
  });
  // Not every browser sends `focusout` for a node that is removed.
  owned(page, new MutationObserver(keepFocus)).observe(html, {
    subtree: true,
    childList: true,
    attributeFilter: ['hidden', 'inert', 'open'],
  });
  // A finger may only be scrolling the document, unless it is on a touch control.
  listen(
    page,
    'pointerdown',
    (event) => {
      if (event.pointerType === 'mouse' || (event.target as Element).closest('#touch')) takeFocus(page);
    },
    { capture: true },
  );
  listen(page, 'click', () => takeFocus(page), { capture: true });
}
