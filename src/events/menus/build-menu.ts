// Turns the lines of a `choose` or a `menu` into the message that shows them.

import { MAX_LIST_LENGTH } from '../../script/lists.ts';
import { ScriptError, type ReadText, type Text } from '../../script/values.ts';
import type { LineValue } from '../../script/vocabulary.ts';
import { CHOOSE_LINES, MENU_LINES, nullIfEmpty, readLines, type Offer } from './lines.ts';
import type { Menu, Message, MessageContent, Option, Tab } from './message.ts';

const MAX_ENTRIES = 20_000;
const MAX_TABS = 16;
/** A `choose` with more options than this is shown as a menu, which draws only those that are in view. */
const MAX_PLAIN_CHOICES = 100;

function checkCount(count: number, max: number, noun: string): void {
  if (count > max)
    throw new ScriptError(
      `This has ${count.toLocaleString('en')} ${noun}, but the limit is ${max.toLocaleString('en')}.`,
    );
}

/** Tabs are told apart as the game's own language reads them, so that they are the same in every language. */
function groupByTab(entries: Offer['options'], listed: readonly Text[], read: ReadText): Tab[] {
  const tabs = new Map<string, { readonly label: Text; readonly options: Option[] }>();
  for (const label of [...listed, ...entries.flatMap(({ tab }) => tab ?? [])])
    if (!tabs.has(read(label))) tabs.set(read(label), { label, options: [] });
  checkCount(tabs.size, MAX_TABS, 'tabs');
  for (const { option, tab } of entries)
    for (const { options } of tab ? [tabs.get(read(tab))!] : tabs.values()) options.push(option);
  return [...tabs.values()];
}

export function buildChoice(
  prompt: Pick<Message, 'text' | 'speaker' | 'portrait'>,
  lines: readonly LineValue[],
): MessageContent {
  const { options: entries, cancel, cancelText, timeout } = readLines(CHOOSE_LINES, lines);
  checkCount(entries.length, MAX_ENTRIES, 'options');
  const options = [
    ...entries.map(({ option }) => option),
    ...(cancelText ? [{ text: cancelText, index: cancel }] : []),
  ].toSorted((a, b) => a.index - b.index);
  const menu: Menu = { note: null, columns: 1, cancelText, tabs: [], tab: 0 };
  return {
    ...prompt,
    options,
    cancel,
    ...(timeout && { timeout }),
    ...(options.length > MAX_PLAIN_CHOICES && { menu }),
  };
}

/**
 * Returns what the `menu` command hands to the compiled script, which passes it back if a loop reopens the menu:
 * the chosen line's index, plus a multiple of MAX_LIST_LENGTH for the tab. A menu that was cancelled or timed out
 * has no such multiple, and so starts afresh.
 */
export function resultOf({ options, marked, menu }: Message, answer: number): number {
  return options[marked]?.index === answer ? answer + (menu!.tab + 1) * MAX_LIST_LENGTH : answer;
}

interface MenuHeading extends Pick<Menu, 'note' | 'columns'> {
  readonly title: Text | null;
  readonly tabs: readonly Text[];
}

export function buildMenu(
  { title, note, columns, tabs: listedTabs }: MenuHeading,
  lines: readonly LineValue[],
  lastResult: number,
  read: ReadText,
): MessageContent {
  const { options: entries, cancel, cancelText, timeout } = readLines(MENU_LINES, lines);
  checkCount(entries.length, MAX_ENTRIES, 'options');
  const tabs = groupByTab(entries, listedTabs, read);
  const lastTab = Math.floor(lastResult / MAX_LIST_LENGTH) - 1;
  const tab = Math.max(0, Math.min(lastTab, tabs.length - 1));
  const options = tabs[tab]?.options ?? entries.map(({ option }) => option);
  // If the entry that was chosen has gone, the next one takes its place, or else the last.
  const next = lastTab < 0 ? 0 : options.findIndex(({ index }) => index >= lastResult % MAX_LIST_LENGTH);
  return {
    text: nullIfEmpty(title),
    speaker: null,
    portrait: '',
    options,
    marked: next < 0 ? Math.max(0, options.length - 1) : next,
    // A menu can always be closed. Without a `cancel` line, the answer is an index that no line has.
    cancel: cancel < 0 ? lines.length : cancel,
    ...(timeout && { timeout }),
    menu: { note: nullIfEmpty(note), columns, cancelText: nullIfEmpty(cancelText), tabs, tab },
  };
}
