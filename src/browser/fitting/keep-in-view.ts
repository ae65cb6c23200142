// Fits the page's screens into the window again whenever their contents, the window or the font change.

import { elementById } from '../page.ts';
import { arrange } from './arrangements.ts';
import { moveClear } from './floaters.ts';
import { scrollersIn, updateScrollBar } from './scrolling.ts';

const SCREENS = '#banner, #dialogue, dialog';

function shownScreens(): HTMLElement[] {
  return [
    ...document.querySelectorAll<HTMLElement>(':is(#banner, #dialogue, .fitted):not([hidden]), dialog[open]'),
  ];
}

function updateScrollBars(screen: HTMLElement): void {
  for (const box of scrollersIn(screen)) updateScrollBar(box);
  screen.querySelector('[aria-selected=true], :focus')?.scrollIntoView({ block: 'nearest' });
}

/** `noticePx` is the room to leave for a notice at the top of the window. */
function fitScreen(screen: HTMLElement, noticePx = 0): void {
  // Trying an arrangement can scroll a box, so each position is restored afterward.
  const positions = scrollersIn(screen).map((box) => ({ box, top: box.scrollTop }));
  for (const { box } of positions) box.classList.remove('scrolls');
  screen.style.setProperty('--notice', `${noticePx}px`);
  arrange(screen);
  for (const { box, top } of positions) box.scrollTop = top;
  updateScrollBars(screen);
}

function placeFloaters(): void {
  for (const id of ['recording', 'toasts']) moveClear(elementById(id));
  const notice = elementById('notice');
  if (moveClear(notice)) return;
  // The screens make way. They keep that place after the notice has gone, so that no button moves as it is tapped.
  const noticePx = notice.getBoundingClientRect().bottom - elementById('room').getBoundingClientRect().top;
  for (const screen of shownScreens()) fitScreen(screen, noticePx);
}

function fitAll(): void {
  for (const screen of shownScreens()) fitScreen(screen);
  placeFloaters();
}

/** Keeps a window that was created later in view too. It must have the class `fitted`. */
export function keepFitted(screen: HTMLElement): void {
  new MutationObserver(fitAll).observe(screen, { childList: true, attributeFilter: ['hidden'] });
}

export function keepInView(): void {
  const contents = new MutationObserver(fitAll);
  for (const screen of document.querySelectorAll(SCREENS))
    contents.observe(screen, { childList: true, attributeFilter: ['open'] });
  contents.observe(elementById('counters'), { childList: true });
  contents.observe(elementById('hud'), { attributeFilter: ['hidden'] });
  // layout.ts sets the picture's size in the body's style.
  contents.observe(document.body, { attributeFilter: ['style', 'data-device'] });
  window.addEventListener('resize', fitAll);
  // The class changes on the frame after the phone is turned, and the picture may keep its size.
  let wasUpright = false;
  new MutationObserver(() => {
    if (wasUpright === document.body.classList.contains('upright')) return;
    wasUpright = !wasUpright;
    fitAll();
  }).observe(document.body, { attributeFilter: ['class'] });
  document.fonts.addEventListener('loadingdone', fitAll);

  const floaters = new MutationObserver(placeFloaters);
  for (const id of ['hud', 'notice']) floaters.observe(elementById(id), { childList: true, subtree: true });
  floaters.observe(elementById('recording'), { childList: true });
  // A panel slides into place as it appears.
  document.addEventListener('animationend', placeFloaters);

  // An item's description can take room from the list of items.
  const banner = elementById('banner');
  new MutationObserver(() => updateScrollBars(banner)).observe(banner, { childList: true, subtree: true });
  document.addEventListener(
    'scroll',
    ({ target }) => target instanceof HTMLElement && target.matches('.scrolls') && updateScrollBar(target),
    true,
  );
}
