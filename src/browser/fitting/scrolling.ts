// Finds the boxes that scroll, and gives them a scroll bar that a phone does not hide.

/** Layout rounds sizes, so a box that overflows by no more than this does not count as scrolling. */
const TOLERANCE_PX = 1;
/** Text that is cut at the side cannot be read at all, so that counts this many times as much. */
const SIDEWAYS_WEIGHT = 100;
/** The scroll bar's thumb stays visible however long a list is. */
const MIN_THUMB_PERCENT = 8;

export function scrollersIn(screen: HTMLElement): HTMLElement[] {
  return [screen, ...screen.querySelectorAll<HTMLElement>('*')].filter(
    (box) => getComputedStyle(box).overflowY === 'auto',
  );
}

/** Returns how much of a box's contents is out of view. */
export function hiddenPx({ scrollWidth, clientWidth, scrollHeight, clientHeight }: Element): number {
  return (
    Math.max(0, scrollHeight - clientHeight - TOLERANCE_PX) +
    Math.max(0, scrollWidth - clientWidth - TOLERANCE_PX) * SIDEWAYS_WEIGHT
  );
}

/** Sets the class and the variables from which the style sheet draws a box's scroll bar. */
export function updateScrollBar(box: HTMLElement): void {
  if (!box.classList.toggle('scrolls', box.scrollHeight > box.clientHeight + TOLERANCE_PX)) return;
  const { scrollTop, scrollHeight, clientHeight } = box;
  box.style.setProperty('--in-view', `${Math.max(MIN_THUMB_PERCENT, (100 * clientHeight) / scrollHeight)}%`);
  box.style.setProperty('--scrolled', `${(100 * scrollTop) / (scrollHeight - clientHeight)}%`);
}
