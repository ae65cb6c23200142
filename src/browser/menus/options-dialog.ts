// The options dialog: volumes, language, reduced motion, full screen, keys and gamepads.

import { UI_TEXT } from '../../i18n/interface-text.ts';
import { element, elementWithClass, type Contents } from '../page/elements.ts';
import { listen, type Page } from '../page/page.ts';
import { VOLUME_STEPS, type Preferences } from '../storage/preferences.ts';
import type { Words } from '../words.ts';
import { ADJUST_EVENT, button, type Dialogs } from './dialogs.ts';

/** Returns a language's name in that language, so that a player who cannot read the current one can find it. */
function languageName(code: string): string {
  try {
    const name = new Intl.DisplayNames([code], { type: 'language' }).of(code) ?? code;
    return name.charAt(0).toLocaleUpperCase(code) + name.slice(1);
  } catch {
    return code;
  }
}

function makeAdjustable(row: HTMLElement, onAdjust: (step: number) => void): HTMLElement {
  row.dataset['adjusts'] = '';
  row.addEventListener(ADJUST_EVENT, (event) => onAdjust((event as CustomEvent<number>).detail));
  return row;
}

function toggleFullScreen({ root, html }: Page): void {
  const change = root.fullscreenElement ? document.exitFullscreen() : html.requestFullscreen();
  // The request can fail, because some browsers do not count a gamepad button as a user gesture.
  change.catch(() => undefined);
}

/** Returns a function that opens the dialog. */
export function createOptionsDialog(
  page: Page,
  dialogs: Dialogs,
  preferences: Preferences,
  words: Words,
  openKeys: () => void,
  openGamepad: () => void,
): () => void {
  const dialog = dialogs.create('options');
  const { uiText } = words;
  const labelAndValue = (label: string, ...value: Contents): Contents => [
    element('span', ...uiText(label)),
    elementWithClass('value', 'span', ...value),
  ];

  const volumeRow = (name: 'music' | 'effects'): HTMLElement => {
    const level = preferences.current()[name];
    const setLevel = (requested: number): void => {
      preferences.change({ [name]: Math.max(0, Math.min(VOLUME_STEPS, requested)) });
      show(name);
    };
    const createLevelButton = (className: string, newLevel: number): HTMLElement => {
      const node = elementWithClass(className, 'span');
      node.addEventListener('click', () => setLevel(newLevel));
      return node;
    };
    const bars = Array.from({ length: VOLUME_STEPS }, (_, n) =>
      createLevelButton(n < level ? 'bar lit' : 'bar', n + 1),
    );
    const row = element(
      'div',
      ...labelAndValue(
        UI_TEXT[name],
        createLevelButton('less', level - 1),
        ...bars,
        createLevelButton('more', level + 1),
      ),
    );
    row.dataset['entry'] = name;
    Object.assign(row, { role: 'slider', tabIndex: 0, ariaLabel: words.translate(UI_TEXT[name]) });
    Object.assign(row, {
      ariaValueMin: '0',
      ariaValueMax: String(VOLUME_STEPS),
      ariaValueNow: String(level),
    });
    return makeAdjustable(row, (step) => setLevel(level + step));
  };
  // 'calm' is the stored name of the reduced motion option.
  const toggleRow = (name: 'calm' | 'fullScreen', isOn: boolean, onToggle: () => void): HTMLElement => {
    const row = button(
      name,
      labelAndValue(
        UI_TEXT[name],
        ...uiText(isOn ? UI_TEXT.on : UI_TEXT.off),
        elementWithClass('lever', 'span'),
      ),
      onToggle,
    );
    return makeAdjustable(Object.assign(row, { role: 'switch', ariaChecked: String(isOn) }), onToggle);
  };
  const languageRow = (): HTMLElement => {
    const codes = words.languages();
    const cycle = (step: number): void => {
      preferences.change({ language: codes.at((codes.indexOf(words.language()) + step) % codes.length) });
      show('language');
    };
    const value = [
      elementWithClass('less', 'span'),
      languageName(words.language()),
      elementWithClass('more', 'span'),
    ];
    return makeAdjustable(
      button('language', labelAndValue(UI_TEXT.language, ...value), () => cycle(1)),
      cycle,
    );
  };
  const toggleReducedMotion = (): void => {
    preferences.change({ calm: !preferences.reducesMotion() });
    show('calm');
  };

  const show = (focus: string): void =>
    dialog.show(
      [
        element('h1', ...uiText(UI_TEXT.options)),
        elementWithClass(
          'rows',
          'div',
          volumeRow('music'),
          volumeRow('effects'),
          ...(words.languages().length > 1 ? [languageRow()] : []),
          toggleRow('calm', preferences.reducesMotion(), toggleReducedMotion),
          ...(document.fullscreenEnabled
            ? [toggleRow('fullScreen', page.root.fullscreenElement !== null, () => toggleFullScreen(page))]
            : []),
          button('keys', labelAndValue(UI_TEXT.keys, elementWithClass('more', 'span')), openKeys),
          button('gamepad', labelAndValue(UI_TEXT.gamepad, elementWithClass('more', 'span')), openGamepad),
        ),
        element('footer', button('close', uiText(UI_TEXT.close), dialog.close)),
      ],
      `[data-entry="${focus}"]`,
    );
  listen(page, 'fullscreenchange', () => {
    if (!dialog.element.open) return;
    // A full-screen element covers any dialog that was opened before it, so the dialog is reopened.
    dialog.element.close();
    show('fullScreen');
  });
  return () => show('music');
}
