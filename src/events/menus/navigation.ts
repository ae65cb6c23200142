// Moves the highlight of a choice or a menu. It depends only on the entries and the columns, never on the layout.

import type { Direction } from '../../geometry/directions.ts';
import type { Menu, Message } from './message.ts';

/** The rows that a jump covers: with up or down, and with left or right. */
export const JUMP_ROWS = { short: 10, long: 200 };

function switchTab(message: Message, menu: Menu, step: number): void {
  menu.tab = (menu.tab + step + menu.tabs.length) % menu.tabs.length;
  message.options = menu.tabs[menu.tab]!.options;
  message.marked = 0;
}

/** Returns the position one row up or down, which wraps round. The last row may be short. */
function nextRow(marked: number, count: number, columns: number, step: number): number {
  const rows = Math.ceil(count / columns);
  const row = (Math.floor(marked / columns) + step + rows) % rows;
  return Math.min(row * columns + (marked % columns), count - 1);
}

/** Up and down change the row. Left and right change the column, and past the edge they change the tab. */
export function moveHighlight(message: Message, { x, y }: Direction): void {
  const { menu, marked } = message;
  const count = message.options.length;
  if (y !== 0 && count > 0) message.marked = nextRow(marked, count, menu?.columns ?? 1, y);
  if (y !== 0 || x === 0 || menu === undefined) return;
  const column = (marked % menu.columns) + x;
  const isPastEdge = column < 0 || column >= menu.columns || marked + x >= count;
  if (isPastEdge && menu.tabs.length > 1) switchTab(message, menu, x);
  else if (menu.columns > 1 && count > 0) message.marked = (marked + x + count) % count;
}

/** Moves many rows at once, and stops at either end. */
export function jumpHighlight(message: Message, { columns }: Menu, { x, y }: Direction): void {
  const rows = y * JUMP_ROWS.short || x * JUMP_ROWS.long;
  message.marked = Math.max(0, Math.min(message.marked + rows * columns, message.options.length - 1));
}
