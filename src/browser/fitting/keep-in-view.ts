// Fits the page's screens into the window again whenever their contents, the window or the font change.

import { scrollToShow } from '../page/focus.ts';
import { elementById, listen, owned, type Page } from '../page/page.ts';
import { arrange } from './arrangements.ts';
import { moveClear } from './floaters.ts';
import { scrollersIn, updateScrollBar } from './scrolling.ts';

const SCREENS = '#banner, #dialogue, dialog';

function shownScreens(page: Page): HTMLElement[] {
  return [
    ...page.root.querySelectorAll<HTMLElement>(
      ':is(#banner, #dialogue, .fitted):not([hidden]), dialog[open]',
    ),
  ];
}

function updateScrollBars(screen: HTMLElement): void {
  for (const box of scrollersIn(screen)) updateScrollBar(box);
  scrollToShow(screen.querySelector('[aria-selected=true], :focus'));
}

/** `noticePx` is the room to leave for a notice at the top of the window. */
function fitScreen(page: Page, screen: HTMLElement, noticePx = 0): void {
  // Trying an arrangement can scroll a box, so each position is restored afterward.
  const positions = scrollersIn(screen).map((box) => ({ box, top: box.scrollTop }));
  for (const { box } of positions) box.classList.remove('scrolls');
  screen.style.setProperty('--notice', `${noticePx}px`);
  arrange(page, screen);
  for (const { box, top } of positions) box.scrollTop = top;
  updateScrollBars(screen);
}

function placeFloaters(page: Page): void {
  for (const id of ['recording', 'toasts']) moveClear(page, elementById(page, id));
  const notice = elementById(page, 'notice');
  if (moveClear(page, notice)) return;
  // The screens make way. They keep that place after the notice has gone, so that no button moves as it is tapped.
  const noticePx =
    notice.getBoundingClientRect().bottom - elementById(page, 'room').getBoundingClientRect().top;
  for (const screen of shownScreens(page)) fitScreen(page, screen, noticePx);
}

function fitAll(page: Page): void {
  for (const screen of shownScreens(page)) fitScreen(page, screen);
  placeFloaters(page);
}

/** Keeps a window that was created later in view too. It must have the class `fitted`. */
export function keepFitted(page: Page, screen: HTMLElement): void {
  owned(page, new MutationObserver(() => fitAll(page))).observe(screen, {
    childList: true,
    attributeFilter: ['hidden'],
  });
}

export function keepInView(page: Page): void {
  const refit = (): void => fitAll(page);
  const contents = owned(page, new MutationObserver(refit));
  for (const screen of page.root.querySelectorAll(SCREENS))
    contents.observe(screen, { childList: true, attributeFilter: ['open'] });
  contents.observe(elementById(page, 'counters'), { childList: true });
  contents.observe(elementById(page, 'hud'), { attributeFilter: ['hidden'] });
  // layout.ts sets the picture's size in the body's style.
  contents.observe(page.body, { attributeFilter: ['style', 'data-device'] });
  listen(page, 'resize', refit);
  // The class changes on the frame after the phone is turned, and the picture may keep its size.
  let wasUpright = false;
  owned(
    page,
    new MutationObserver(() => {
      if (wasUpright === page.body.classList.contains('upright')) return;
      wasUpright = !wasUpright;
      fitAll(page);
    }),
  ).observe(page.body, { attributeFilter: ['class'] });
  document.fonts.addEventListener('loadingdone', refit, { signal: page.signal });

  const floaters = owned(page, new MutationObserver(() => placeFloaters(page)));
  for (const id of ['hud', 'notice'])
    floaters.observe(elementById(page, id), { childList: true, subtree: true });
  floaters.observe(elementById(page, 'recording'), { childList: true });
  // A panel slides into place as it appears.
  listen(page, 'animationend', () => placeFloaters(page));

  // An item's description can take room from the list of items.
  const banner = elementById(page, 'banner');
  owned(page, new MutationObserver(() => updateScrollBars(banner))).observe(banner, {
    childList: true,
    subtree: true,
  });
  listen(
    page,
    'scroll',
    ({ target }) => target instanceof HTMLElement && target.matches('.scrolls') && updateScrollBar(target),
    { capture: true },
  );
}
