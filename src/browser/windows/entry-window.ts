// Shows `ask_text` and `ask_number`: the question, the field, and keys on the screen.

import { codePoints, FIELD_ROW, type Entry } from '../../events/entry/entry.ts';
import { keysOf, LETTER_PAGES, markedKey, type EntryKey } from '../../events/entry/keys.ts';
import { bitOf, type Button } from '../../game/buttons.ts';
import { openEntry } from '../../game/entry-input.ts';
import { UI_TEXT } from '../../i18n/interface-text.ts';
import { updateScrollBar } from '../fitting/scrolling.ts';
import { DIRECTION_BITS } from '../input/stick.ts';
import { element, elementWithClass, type Contents } from '../page/elements.ts';
import { releaseFocus } from '../page/focus.ts';
import { elementById, owned } from '../page/page.ts';
import { renderPart } from '../page/parts.ts';
import { advance, type Session } from '../session.ts';
import type { Words } from '../words.ts';
import { createEntryField } from './entry-field.ts';
import type { GameWindow, WindowContext } from './game-window.ts';

/** Presses a button for the player. Whatever is held stays held, or it would count as pressed again afterward. */
function pressButton(session: Session, button: Button): void {
  const { held } = session.timeline.game.state;
  if (held & bitOf(button)) advance(session, held & ~bitOf(button));
  advance(session, held | bitOf(button));
}

/** Moves the highlight to a key and presses it, by the buttons that a player would use, so that it is recorded. */
function pickKey(session: Session, entry: Entry, key: EntryKey): void {
  const rows = keysOf(entry);
  const row = rows.findIndex((keys) => keys.includes(key));
  const column = rows[row]!.indexOf(key);
  const isOpen = (): boolean => openEntry(session.timeline.game.state) === entry;
  while (isOpen() && entry.row !== row) pressButton(session, entry.row < row ? 'down' : 'up');
  while (isOpen() && markedKey(entry) !== key) pressButton(session, entry.column < column ? 'right' : 'left');
  if (isOpen()) pressButton(session, 'confirm');
}

function statusOf({ range, value, minLength, maxLength, isRefused }: Entry, { uiText }: Words): Contents {
  if (range === null)
    return isRefused
      ? uiText(UI_TEXT.entryAtLeast, { count: minLength })
      : [`${codePoints(value).length}/${maxLength}`];
  const allowsAny = range.isPadded && range.min === 0 && String(range.max) === '9'.repeat(maxLength);
  return allowsAny || (range.isPadded && value.length < maxLength)
    ? uiText(UI_TEXT.entryDigits, { count: maxLength })
    : uiText(UI_TEXT.entryRange, { min: range.min, max: range.max });
}

function buildKey(
  { action, value }: EntryKey,
  { words: { translate }, prompts }: WindowContext,
): HTMLElement {
  const label = value || translate(action === 'done' ? UI_TEXT.entryDone : UI_TEXT.entryErase);
  const node = element('button', ...(action === 'delete' ? [prompts.of('jump')] : []), label);
  if (action === 'vary') node.ariaLabel = translate(UI_TEXT.entryVary);
  if (value === ' ') node.ariaLabel = translate(UI_TEXT.entrySpace);
  Object.assign(node.dataset, { action, key: value || action });
  return Object.assign(node, { tabIndex: -1 });
}

export function createEntryWindow(context: WindowContext): GameWindow {
  const { page, session, words, mashGuard, playClick } = context;
  const state = (): Session['timeline']['game']['state'] => session.timeline.game.state;
  const editable = (): Entry | undefined =>
    session.watchedReplay || [...session.pauseReasons].some((reason) => reason !== 'away')
      ? undefined
      : openEntry(state());
  const field = createEntryField(page, {
    editable,
    type: (value) => advance(session, state().held, value),
    press: (button) => pressButton(session, button),
  });
  const question = Object.assign(element('p'), { id: 'entry-question' });
  const status = Object.assign(element('small'), { id: 'entry-status', role: 'status' });
  const keyboard = Object.assign(element('div'), { id: 'entry-keys' });
  const panel = elementWithClass('panel', 'div', question, field.input, status, keyboard);
  const container = Object.assign(element('div', panel), { id: 'entry', hidden: true });
  // "full" hides the touch controls, which have to come after it.
  container.dataset['fit'] = 'full';
  field.input.setAttribute('aria-labelledby', question.id);
  elementById(page, 'touch').before(container);
  // A scroll bar changes the question's size, which an observer must not do, so it is updated on the next frame.
  let isResized = false;
  owned(page, new ResizeObserver(() => (isResized = true))).observe(question);
  // A click on anything but the field leaves the focus in the field.
  container.addEventListener('mousedown', (event) => event.target === field.input || event.preventDefault());

  const nodes = new Map<EntryKey, HTMLElement>();
  let shown: Entry | undefined;
  /** Counts the entries shown, so that each one gets new render keys. */
  let entryCount = 0;
  let shownLook = '';

  const tap = (key: EntryKey): void => {
    field.commit();
    const entry = editable();
    // The page of letters may have changed since the key was drawn.
    if (!entry || mashGuard.isGuarding() || !keysOf(entry).flat().includes(key)) return;
    pickKey(session, entry, key);
    field.show(entry);
  };
  const buildKeys = (entry: Entry): Contents => {
    const rows = keysOf(entry);
    nodes.clear();
    shownLook = '';
    const group = (className: string, keys: readonly EntryKey[]): HTMLElement => {
      for (const key of new Set(keys))
        nodes.set(key, Object.assign(buildKey(key, context), { onclick: () => tap(key) }));
      return elementWithClass(className, 'div', ...[...new Set(keys)].map((key) => nodes.get(key)!));
    };
    if (entry.range) return [group('keypad', rows.flat())];
    const groups = [group('letters', rows.slice(0, -1).flat()), group('actions', rows.at(-1)!)];
    for (const [{ action, value }, node] of nodes)
      if (action === 'page') node.ariaPressed = String(value === LETTER_PAGES[entry.page]!.name);
    return groups;
  };
  const showEntry = (entry: Entry): void => {
    const isNew = entry !== shown;
    if (isNew) entryCount += 1;
    renderPart(page, question.id, String(entryCount), () => words.rich(state().story.message!.text));
    renderPart(page, keyboard.id, `${entryCount} ${entry.page}`, () => buildKeys(entry));
    renderPart(page, status.id, `${entryCount} ${entry.isRefused} ${entry.value}`, () =>
      statusOf(entry, words),
    );
    if (isNew || isResized) updateScrollBar(question);
    isResized = false;
    if (isNew) field.open(entry);
    field.show(entry);
    const look = `${entry.row} ${entry.column} ${entry.isRefused} ${entry.value}`;
    if (look === shownLook) return;
    if (!isNew) playClick();
    shownLook = look;
    container.className = entry.range === null ? 'text' : entry.range.isPadded ? 'number lock' : 'number';
    container.classList.toggle('refused', entry.isRefused);
    field.input.classList.toggle('marked', entry.row === FIELD_ROW);
    for (const [key, node] of nodes) node.classList.toggle('marked', key === markedKey(entry));
  };

  return {
    press(pressed) {
      // The game sees only new presses, so a direction that repeats is let go for a tick.
      const repeating = pressed & DIRECTION_BITS & state().held;
      if (repeating !== 0 && editable()) advance(session, state().held & ~repeating);
    },
    show() {
      const entry = openEntry(state());
      if (container.hidden !== !entry) container.hidden = !entry;
      if (entry) showEntry(entry);
      else if (shown) releaseFocus(page, field.input);
      shown = entry;
    },
  };
}
