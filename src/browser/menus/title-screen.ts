// The title screen. Its menu belongs to the page and not to the game, so a recording holds only the press
// that starts play.

import { newGame } from '../../content/start-options.ts';
import { WORDS } from '../../i18n/interface-text.ts';
import type { Save } from '../../saves/saves.ts';
import { classed, element, type Contents } from '../page.ts';
import { begin, press } from '../session.ts';
import { whenLoaded, type DeferredAssets } from '../startup/deferred-assets.ts';
import { AUTOSAVE } from '../storage/save-store.ts';
import { command, type Desk, type ScreenOf } from './screen.ts';

/** Returns a text's width in Latin letters. East Asian characters count as two. */
function widthInLetters(text: string): number {
  return text.length + (text.match(/[\u2e80-\uffef]/g)?.length ?? 0);
}

/**
 * The font is thin and monospaced. To make a logo of it, each character without a combining mark is drawn
 * twice, and narrow ones are moved closer together.
 */
function createLogo(title: string): HTMLElement {
  const pieces = title.split(/([!-~\u00c0-\u024f\u3041-\u9fff](?!\p{M}))/u).flatMap((piece, n) => {
    const span = classed(/^[iIl.,:;'!]$/.test(piece) ? 'narrow' : '', 'span', piece);
    if (n % 2 === 1) span.dataset['letter'] = piece;
    return piece === '' ? [] : span;
  });
  const logo = Object.assign(element('h1', ...pieces), { ariaLabel: title });
  logo.style.setProperty('--letters', String(widthInLetters(title)));
  return logo;
}

function titleLayout({ session: { content }, words }: Desk, ...menu: Contents): Contents {
  const { subtitle } = content.catalogue.settings.titleScreen;
  const hasPicture = content.presentation.titlePicture !== undefined;
  return [
    classed(
      hasPicture ? 'pictured' : 'plain',
      'section',
      element(
        'header',
        createLogo(words.title()),
        ...(subtitle ? [element('p', words.plain(subtitle))] : []),
      ),
      Object.assign(classed(hasPicture ? '' : 'panel', 'nav', ...menu), { id: 'opening' }),
    ),
  ];
}

function startNew({ arrival: assets, session }: Desk): void {
  whenLoaded(assets, () => press(session, 'confirm'));
}

/** Warns that a new game's autosaves will replace those of the old game. */
const newGameWarning: ScreenOf = (context) => ({
  passes: 0,
  build: (createMenu, _detail, showSubScreen) =>
    titleLayout(
      context,
      element('p', ...context.words.fill(WORDS.replacesAutosave)),
      createMenu([
        ...command(context, 'back', WORDS.back, () => showSubScreen()),
        ...command(context, 'new', WORDS.newGame, () => startNew(context)),
      ]),
    ),
});

const loadingScreen: ScreenOf = (context) => ({
  passes: 0,
  build() {
    const label = element('p', ...context.words.fill(WORDS.loading));
    const bar = Object.assign(classed('gauge', 'div'), { role: 'progressbar', ariaLabel: label.textContent });
    return titleLayout(context, classed('wait', 'div', label, bar));
  },
});

/** A browser caches a failed module import, so retrying has to reload the page. */
const failedScreen: ScreenOf = (context) => ({
  passes: 0,
  build: (createMenu) =>
    titleLayout(
      context,
      Object.assign(classed('wait', 'p', ...context.words.fill(WORDS.downloadFailed)), { role: 'alert' }),
      createMenu(command(context, 'reload', WORDS.tryAgain, () => location.reload())),
    ),
});

/**
 * Returns the screen that replaces the title's menu while the player waits for the download, or after it has
 * failed.
 */
export function waitScreen({ state, choice: pendingAction }: DeferredAssets): ScreenOf | undefined {
  return state === 'failed' ? failedScreen : pendingAction && loadingScreen;
}

export const titleScreen: ScreenOf = (context, { state }) => ({
  passes: 0,
  build(createMenu, _detail, showSubScreen) {
    const { session, words, saving, arrival: assets } = context;
    const { content } = session;
    const { modes } = content.catalogue.settings;
    const { save } = saving.latest();
    const resume = (newest: Save): void => {
      saving.load(newest);
      // The save may have been made on leaving the page, while paused or after a defeat.
      const { phase } = session.timeline.game.state;
      if (phase === 'paused' || phase === 'gameover') press(session, phase === 'paused' ? 'menu' : 'confirm');
    };
    const entries = [
      ...command(
        context,
        'continue',
        WORDS.continue,
        save && (() => whenLoaded(assets, () => resume(saving.latest().save ?? save))),
      ),
      ...command(context, 'new', WORDS.newGame, () =>
        saving.store.list(AUTOSAVE).some((stored) => stored.save)
          ? showSubScreen(newGameWarning)
          : startNew(context),
      ),
      ...[...content.modes.keys()].map((name) => ({
        name: `mode-${name}`,
        contents: [words.plain(modes[name]!.label)],
        choose: () =>
          whenLoaded(assets, () => begin(session, newGame(content, state.seed, 'playing', name), name)),
      })),
      ...command(context, 'saves', WORDS.saves, context.openSaves),
      ...command(context, 'options', WORDS.options, context.openOptions),
    ];
    return titleLayout(context, createMenu(entries));
  },
});
