// The scrolling list of a menu's entries. A long one draws only the rows that are near the view.

import type { Option } from '../../events/menus/message.ts';
import { UI_TEXT } from '../../i18n/interface-text.ts';
import { updateScrollBar } from '../fitting/scrolling.ts';
import { element, elementWithClass } from '../page/elements.ts';
import { selectRow } from '../page/focus.ts';
import type { Page } from '../page/page.ts';
import type { Words } from '../words.ts';

/** A list with more entries than this is long. Its rows all have one height, and so need not be drawn to be placed. */
export const MAX_DRAWN_ENTRIES = 100;
/** The rows that a long list draws above and below the view. */
const SPARE_ROWS = 12;

export interface MenuList {
  readonly element: HTMLElement;
  readonly setOptions: (options: readonly Option[]) => void;
  /** Highlights an entry, and scrolls to it. The list must be in the page. */
  readonly mark: (position: number) => void;
}

/** Returns the position in the list of the entry that an event happened on. */
export function entryAt({ target }: Event): number | undefined {
  const row = target instanceof Element ? target.closest('[role=option]') : null;
  return row ? Number(row.ariaPosInSet) - 1 : undefined;
}

export function createMenuList(page: Page, words: Words, columns: number, hasIcons: boolean): MenuList {
  const list = Object.assign(element('ul'), { role: 'listbox' });
  const box = elementWithClass('entries', 'div');
  let options: readonly Option[] = [];
  let marked = 0;
  /** The rows that are in the page, by position. */
  let rows = new Map<number, HTMLElement>();
  const isLong = (): boolean => options.length > MAX_DRAWN_ENTRIES;
  const rowCount = (): number => Math.ceil(options.length / columns);

  const buildRow = (position: number): HTMLElement => {
    const { text, icon = '', detail, isDisabled = false } = options[position]!;
    const row = element(
      'li',
      ...(hasIcons ? [elementWithClass('slot', 'span', ...words.icon(icon))] : []),
      elementWithClass('label', 'span', ...words.rich(text)),
      ...(detail ? [element('b', ...words.rich(detail))] : []),
    );
    row.style.setProperty('--down', String(Math.floor(position / columns)));
    row.style.setProperty('--across', String(position % columns));
    return Object.assign(row, {
      role: 'option',
      tabIndex: -1,
      ariaDisabled: String(isDisabled),
      ariaPosInSet: String(position + 1),
      ariaSetSize: String(options.length),
    });
  };
  const positionsNearView = (): number[] => {
    const rowPx = list.offsetHeight / rowCount() || Infinity;
    const first = Math.max(0, Math.floor(box.scrollTop / rowPx) - SPARE_ROWS) * columns;
    const last = (Math.ceil((box.scrollTop + box.clientHeight) / rowPx) + SPARE_ROWS) * columns;
    const near = Array.from({ length: Math.min(last, options.length) - first }, (_, n) => first + n);
    // The highlighted row stays in the page wherever it is, because it has the focus.
    return [...new Set([marked, ...near])].toSorted((a, b) => a - b);
  };
  const draw = (): void => {
    const positions = isLong() ? positionsNearView() : [...options.keys()];
    const previous = rows;
    rows = new Map(positions.map((position) => [position, previous.get(position) ?? buildRow(position)]));
    for (const [position, row] of previous) if (!rows.has(position)) row.remove();
    for (const [n, row] of [...rows.values()].entries())
      if (list.children[n] !== row) list.insertBefore(row, list.children[n] ?? null);
  };
  box.addEventListener('scroll', draw);
  // Leaving the page changes the box's size too.
  new ResizeObserver((_, observer) => (box.isConnected ? draw() : observer.disconnect())).observe(box);

  return {
    element: box,
    setOptions(shown) {
      options = shown;
      rows.clear();
      list.replaceChildren();
      list.classList.toggle('long', isLong());
      list.style.setProperty('--count', String(rowCount()));
      box.replaceChildren(
        shown.length > 0 ? list : elementWithClass('nothing', 'p', ...words.uiText(UI_TEXT.emptyMenu)),
      );
    },
    mark(position) {
      marked = position;
      draw();
      selectRow(page, [...rows.values()], [...rows.keys()].indexOf(marked));
      // This follows the scroll that `selectRow` has queued, so that the first frame has the rows around it.
      queueMicrotask(() => {
        draw();
        updateScrollBar(box);
      });
    },
  };
}
