import { WORDS } from '../../i18n/interface-text.ts';
import { classed, element, type Contents } from '../page.ts';
import { VOLUME_STEPS, type Preferences } from '../storage/preferences.ts';
import type { Words } from '../words.ts';
import { ADJUST, button, type Dialogs } from './dialogs.ts';

/** In its own words, so that a player who is lost in another language can find it. */
function languageName(code: string): string {
  try {
    const name = new Intl.DisplayNames([code], { type: 'language' }).of(code) ?? code;
    return name.charAt(0).toLocaleUpperCase(code) + name.slice(1);
  } catch {
    return code;
  }
}

function adjusts(row: HTMLElement, by: (step: number) => void): HTMLElement {
  row.dataset['adjusts'] = '';
  row.addEventListener(ADJUST, (event) => by((event as CustomEvent<number>).detail));
  return row;
}

function toggleFullScreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  // Some browsers do not count a gamepad's button as the player's consent.
  change.catch(() => undefined);
}

/** Gives a function that opens it. */
export function createOptionsDialog(
  dialogs: Dialogs,
  preferences: Preferences,
  words: Words,
  openKeys: () => void,
): () => void {
  const dialog = dialogs.create('options');
  const { fill } = words;
  const labelled = (source: string, ...value: Contents): Contents => [
    element('span', ...fill(source)),
    classed('value', 'span', ...value),
  ];

  const volume = (name: 'music' | 'effects'): HTMLElement => {
    const level = preferences.now()[name];
    const set = (wanted: number): void => {
      preferences.change({ [name]: Math.max(0, Math.min(VOLUME_STEPS, wanted)) });
      show(name);
    };
    const tappable = (className: string, to: number): HTMLElement => {
      const made = classed(className, 'span');
      made.addEventListener('click', () => set(to));
      return made;
    };
    const bars = Array.from({ length: VOLUME_STEPS }, (_, n) =>
      tappable(n < level ? 'bar lit' : 'bar', n + 1),
    );
    const row = element(
      'div',
      ...labelled(WORDS[name], tappable('less', level - 1), ...bars, tappable('more', level + 1)),
    );
    row.dataset['entry'] = name;
    Object.assign(row, { role: 'slider', tabIndex: 0, ariaLabel: words.translate(WORDS[name]) });
    Object.assign(row, {
      ariaValueMin: '0',
      ariaValueMax: String(VOLUME_STEPS),
      ariaValueNow: String(level),
    });
    return adjusts(row, (step) => set(level + step));
  };
  const toggle = (name: 'calm' | 'fullScreen', isOn: boolean, flip: () => void): HTMLElement => {
    const row = button(
      name,
      labelled(WORDS[name], ...fill(isOn ? WORDS.on : WORDS.off), classed('lever', 'span')),
      flip,
    );
    return adjusts(Object.assign(row, { role: 'switch', ariaChecked: String(isOn) }), flip);
  };
  const language = (): HTMLElement => {
    const codes = words.languages();
    const turn = (step: number): void => {
      preferences.change({ language: codes.at((codes.indexOf(words.language()) + step) % codes.length) });
      show('language');
    };
    const value = [classed('less', 'span'), languageName(words.language()), classed('more', 'span')];
    return adjusts(
      button('language', labelled(WORDS.language, ...value), () => turn(1)),
      turn,
    );
  };
  const flipCalm = (): void => {
    preferences.change({ calm: !preferences.isCalm() });
    show('calm');
  };

  const show = (focus: string): void =>
    dialog.show(
      [
        element('h1', ...fill(WORDS.options)),
        classed(
          'rows',
          'div',
          volume('music'),
          volume('effects'),
          ...(words.languages().length > 1 ? [language()] : []),
          toggle('calm', preferences.isCalm(), flipCalm),
          ...(document.fullscreenEnabled
            ? [toggle('fullScreen', document.fullscreenElement !== null, toggleFullScreen)]
            : []),
          button('keys', labelled(WORDS.keys, classed('more', 'span')), openKeys),
        ),
        element('footer', button('close', fill(WORDS.close), dialog.close)),
      ],
      `[data-entry="${focus}"]`,
    );
  document.addEventListener('fullscreenchange', () => {
    if (!dialog.element.open) return;
    // What has gone full screen lies over any dialog that was opened before it.
    dialog.element.close();
    show('fullScreen');
  });
  return () => show('music');
}
