// The title's menu stands in front of the game's own title, so a recording sees only the press that starts.

import { newGame } from '../../content/start-options.ts';
import { WORDS } from '../../i18n/interface-text.ts';
import type { Save } from '../../saves/saves.ts';
import { classed, element, type Contents } from '../page.ts';
import { begin, press } from '../session.ts';
import { whenLoaded, type DeferredAssets } from '../startup/deferred-assets.ts';
import { AUTOSAVE } from '../storage/save-store.ts';
import { command, type Desk, type ScreenOf } from './screen.ts';

/** In letters of the Latin alphabet. Those of East Asia are twice as wide. */
function widthOf(text: string): number {
  return text.length + (text.match(/[\u2e80-\uffef]/g)?.length ?? 0);
}

/** The font is thin and of one width. So each letter that stands alone is drawn twice, and narrow ones are closed up. */
function logoOf(title: string): HTMLElement {
  const pieces = title.split(/([!-~\u00c0-\u024f\u3041-\u9fff](?!\p{M}))/u).flatMap((piece, n) => {
    const span = classed(/^[iIl.,:;'!]$/.test(piece) ? 'narrow' : '', 'span', piece);
    if (n % 2 === 1) span.dataset['letter'] = piece;
    return piece === '' ? [] : span;
  });
  const logo = Object.assign(element('h1', ...pieces), { ariaLabel: title });
  logo.style.setProperty('--letters', String(widthOf(title)));
  return logo;
}

function framed({ session: { content }, words }: Desk, ...menu: Contents): Contents {
  const { subtitle } = content.catalogue.settings.titleScreen;
  const isPictured = content.presentation.titlePicture !== undefined;
  return [
    classed(
      isPictured ? 'pictured' : 'plain',
      'section',
      element('header', logoOf(words.title()), ...(subtitle ? [element('p', words.plain(subtitle))] : [])),
      Object.assign(classed(isPictured ? '' : 'panel', 'nav', ...menu), { id: 'opening' }),
    ),
  ];
}

function startNew({ arrival, session }: Desk): void {
  whenLoaded(arrival, () => press(session, 'confirm'));
}

/** A new game's autosaves take the place of the old one's. */
const newGameWarning: ScreenOf = (desk) => ({
  passes: 0,
  build: (list, _detail, turn) =>
    framed(
      desk,
      element('p', ...desk.words.fill(WORDS.replacesAutosave)),
      list([
        ...command(desk, 'back', WORDS.back, () => turn()),
        ...command(desk, 'new', WORDS.newGame, () => startNew(desk)),
      ]),
    ),
});

const loadingScreen: ScreenOf = (desk) => ({
  passes: 0,
  build() {
    const label = element('p', ...desk.words.fill(WORDS.loading));
    const bar = Object.assign(classed('gauge', 'div'), { role: 'progressbar', ariaLabel: label.textContent });
    return framed(desk, classed('wait', 'div', label, bar));
  },
});

/** A browser remembers that a script failed to come, so only a new page can try again. */
const failedScreen: ScreenOf = (desk) => ({
  passes: 0,
  build: (list) =>
    framed(
      desk,
      Object.assign(classed('wait', 'p', ...desk.words.fill(WORDS.downloadFailed)), { role: 'alert' }),
      list(command(desk, 'reload', WORDS.tryAgain, () => location.reload())),
    ),
});

/** What takes the place of the title's menu while the game cannot begin. */
export function waitScreen({ state, choice }: DeferredAssets): ScreenOf | undefined {
  return state === 'failed' ? failedScreen : choice && loadingScreen;
}

export const titleScreen: ScreenOf = (desk, { state }) => ({
  passes: 0,
  build(list, _detail, turn) {
    const { session, words, saving, arrival } = desk;
    const { content } = session;
    const { modes } = content.catalogue.settings;
    const { save } = saving.latest();
    const resume = (newest: Save): void => {
      saving.load(newest);
      // It may have been saved on the way out, from the pause screen or after a defeat.
      const { phase } = session.timeline.game.state;
      if (phase === 'paused' || phase === 'gameover') press(session, phase === 'paused' ? 'menu' : 'confirm');
    };
    const entries = [
      ...command(
        desk,
        'continue',
        WORDS.continue,
        save && (() => whenLoaded(arrival, () => resume(saving.latest().save ?? save))),
      ),
      ...command(desk, 'new', WORDS.newGame, () =>
        saving.store.list(AUTOSAVE).some((one) => one.save) ? turn(newGameWarning) : startNew(desk),
      ),
      ...[...content.modes.keys()].map((name) => ({
        name: `mode-${name}`,
        contents: [words.plain(modes[name]!.label)],
        choose: () =>
          whenLoaded(arrival, () => begin(session, newGame(content, state.seed, 'playing', name), name)),
      })),
      ...command(desk, 'saves', WORDS.saves, desk.openSaves),
      ...command(desk, 'options', WORDS.options, desk.openOptions),
    ];
    return framed(desk, list(entries));
  },
});
