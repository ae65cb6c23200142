// Builds the panel of one menu: its heading, tabs, entries, help and buttons.

import { NO_OPTION, type Menu, type Message, type Option } from '../../events/menus/message.ts';
import { UI_TEXT } from '../../i18n/interface-text.ts';
import type { Text } from '../../script/values.ts';
import { updateScrollBar } from '../fitting/scrolling.ts';
import { element, elementWithClass, gauge, type Contents } from '../page/elements.ts';
import type { WindowContext } from './game-window.ts';
import { createMenuList, MAX_DRAWN_ENTRIES } from './menu-list.ts';

/** The help pane is made tall enough for this many of the longest texts, so that it keeps its size. */
const MEASURED_HELPS = 4;
/** When texts are compared for length, a line break counts as this many characters. */
const CHARACTERS_PER_LINE = 40;

export interface MenuPanel {
  readonly element: HTMLElement;
  /** The box in which the entries scroll. */
  readonly entries: HTMLElement;
  /** Shows the message's tab and highlight. Returns whether either has changed. */
  readonly update: () => boolean;
  /** Scrolls a long help text by one page, or from its end back to its start. */
  readonly scrollHelp: () => void;
}

function longestHelps(options: readonly Option[]): Text[] {
  return options
    .flatMap(({ help }) =>
      help ? [{ help, size: help.size + CHARACTERS_PER_LINE * help.source.split('\n').length }] : [],
    )
    .toSorted((a, b) => b.size - a.size)
    .slice(0, MEASURED_HELPS)
    .map(({ help }) => help);
}

/** `name` becomes the button's `data-entry`, by which the window knows what a tap means. */
function action(name: 'choose' | 'back', contents: Contents): HTMLElement {
  const node = Object.assign(elementWithClass('action', 'span', ...contents), { role: 'button' });
  node.dataset['entry'] = name;
  return node;
}

function buildHeader({ words }: WindowContext, message: Message, tabs: readonly HTMLElement[]): HTMLElement {
  const { speaker, text, portrait, menu } = message;
  const title = speaker ?? text;
  return element(
    'header',
    ...words.icon(portrait),
    ...(title ? [element('h1', ...words.rich(title))] : []),
    ...(speaker && text ? [element('p', ...words.rich(text))] : []),
    ...(tabs.length > 0 ? [Object.assign(element('nav', ...tabs), { role: 'tablist' })] : []),
    ...(menu?.note ? [elementWithClass('note', 'span', ...words.rich(menu.note))] : []),
  );
}

export function createMenuPanel(context: WindowContext, message: Message, menu: Menu): MenuPanel {
  const { page, words, prompts } = context;
  const lists = menu.tabs.length > 0 ? menu.tabs.map(({ options }) => options) : [message.options];
  const everyOption = lists.flat();
  const hasIcons = everyOption.some(({ icon }) => icon);
  const longestList = Math.max(...lists.map(({ length }) => length));
  const list = createMenuList(page, words, menu.columns, hasIcons);
  const tabs = menu.tabs.map(({ label }) =>
    Object.assign(element('span', element('span', ...words.rich(label))), { role: 'tab' }),
  );
  const helpText = element('p');
  const spacers = longestHelps(everyOption).map((help) => element('div', ...words.rich(help)));
  const choose = action('choose', words.uiText(UI_TEXT.chooseHint, { key: prompts.of('attack') }));
  const backCaption = menu.cancelText ? words.rich(menu.cancelText) : words.uiText(UI_TEXT.back);
  const back = action('back', [prompts.of('jump'), element('span', ...backCaption)]);
  const timeBar = Object.assign(gauge(1), {
    role: 'progressbar',
    ariaLabel: words.translate(UI_TEXT.timeLeft),
  });
  const panel = elementWithClass(
    'panel',
    'section',
    buildHeader(context, message, tabs),
    ...(message.timeout ? [timeBar] : []),
    elementWithClass(
      'body',
      'div',
      list.element,
      element(
        'footer',
        ...(spacers.length > 0 ? [elementWithClass('help', 'div', ...spacers, helpText)] : []),
        elementWithClass('actions', 'div', choose, ...(message.cancel === NO_OPTION ? [] : [back])),
      ),
    ),
  );
  const isWide = spacers.length + tabs.length > 0 || menu.columns > 1 || longestList > MAX_DRAWN_ENTRIES;
  panel.classList.toggle('wide', isWide);
  panel.classList.toggle('with-icons', hasIcons);
  panel.classList.toggle('split', menu.columns > 1);
  panel.classList.toggle('tiled', menu.columns > 2);
  panel.style.setProperty('--columns', String(menu.columns));
  // Every tab gets the room of the longest, so that the tabs do not move under a finger.
  panel.style.setProperty('--most-rows', String(Math.ceil(longestList / menu.columns)));
  let shown = { tab: -1, marked: -1 };

  return {
    element: panel,
    entries: list.element,
    update() {
      const { marked, options } = message;
      if (shown.tab === menu.tab && shown.marked === marked) return false;
      if (shown.tab !== menu.tab) list.setOptions(options);
      for (const [n, tab] of tabs.entries()) tab.ariaCurrent = String(n === menu.tab);
      shown = { tab: menu.tab, marked };
      list.mark(marked);
      choose.ariaDisabled = String(options[marked] === undefined || options[marked].isDisabled === true);
      helpText.replaceChildren(...words.rich(options[marked]?.help ?? null));
      helpText.scrollTop = 0;
      queueMicrotask(() => updateScrollBar(helpText));
      return true;
    },
    scrollHelp() {
      const { scrollTop, clientHeight, scrollHeight } = helpText;
      helpText.scrollTop = scrollTop + clientHeight + 1 < scrollHeight ? scrollTop + clientHeight / 2 : 0;
    },
  };
}
