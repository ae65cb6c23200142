// The title screen. Its menu belongs to the page and not to the game, so a recording holds only the press
// that starts play.

import { newGame } from '../../content/start-options.ts';
import { UI_TEXT } from '../../i18n/interface-text.ts';
import { element, elementWithClass, type Contents } from '../page/elements.ts';
import { beginGame } from '../session.ts';
import { whenLoaded, type DeferredAssets } from '../startup/deferred-assets.ts';
import { AUTOSAVE } from '../storage/save-store.ts';
import { commandEntry, type ScreenContext, type ScreenFactory } from './screen.ts';

/** Returns a text's width in Latin letters. East Asian characters count as two. */
function widthInLetters(text: string): number {
  return text.length + (text.match(/[\u2e80-\uffef]/g)?.length ?? 0);
}

/**
 * The font is thin and monospaced. To make a logo of it, each character without a combining mark is drawn
 * twice, and narrow ones are moved closer together.
 */
function createLogo(title: string): HTMLElement {
  const pieces = title.split(/([!-~\u00c0-\u024f\u3041-\u9fff](?!\p{M}))/u).flatMap((piece, index) => {
    const span = elementWithClass(/^[iIl.,:;'!]$/.test(piece) ? 'narrow' : '', 'span', piece);
    // `split` puts the captured characters at the odd indices. The style sheet draws `data-letter` a second time.
    if (index % 2 === 1) span.dataset['letter'] = piece;
    return piece === '' ? [] : span;
  });
  const logo = Object.assign(element('h1', ...pieces), { ariaLabel: title });
  logo.style.setProperty('--letters', String(widthInLetters(title)));
  return logo;
}

function titleLayout({ session: { content }, words }: ScreenContext, ...menu: Contents): Contents {
  const { subtitle } = content.catalogue.settings.titleScreen;
  const hasPicture = content.presentation.titlePicture !== undefined;
  return [
    elementWithClass(
      hasPicture ? 'pictured' : 'plain',
      'section',
      element(
        'header',
        createLogo(words.title()),
        ...(subtitle ? [element('p', words.translateLiteral(subtitle))] : []),
      ),
      Object.assign(elementWithClass(hasPicture ? '' : 'panel', 'nav', ...menu), { id: 'opening' }),
    ),
  ];
}

/** Warns that a new game's autosaves will replace those of the old game. */
const newGameWarning: ScreenFactory = (context) => ({
  forwardedButtons: 0,
  build: (createMenu, _detail, showSubScreen) =>
    titleLayout(
      context,
      element('p', ...context.words.uiText(UI_TEXT.replacesAutosave)),
      createMenu([
        ...commandEntry(context, 'back', UI_TEXT.back, () => showSubScreen()),
        ...commandEntry(context, 'new', UI_TEXT.newGame, context.saving.startNewGame),
      ]),
    ),
});

const loadingScreen: ScreenFactory = (context) => ({
  forwardedButtons: 0,
  build() {
    const label = element('p', ...context.words.uiText(UI_TEXT.loading));
    const bar = Object.assign(elementWithClass('gauge', 'div'), {
      role: 'progressbar',
      ariaLabel: label.textContent,
    });
    return titleLayout(context, elementWithClass('wait', 'div', label, bar));
  },
});

/** A browser caches a failed module import, so retrying has to reload the page. */
const failedScreen: ScreenFactory = (context) => ({
  forwardedButtons: 0,
  build: (createMenu) =>
    titleLayout(
      context,
      Object.assign(elementWithClass('wait', 'p', ...context.words.uiText(UI_TEXT.downloadFailed)), {
        role: 'alert',
      }),
      createMenu(commandEntry(context, 'reload', UI_TEXT.tryAgain, context.page.reload)),
    ),
});

/**
 * Returns the screen that replaces the title's menu while the player waits for the download, or after it has
 * failed.
 */
export function waitScreen({ state, pendingAction }: DeferredAssets): ScreenFactory | undefined {
  return state === 'failed' ? failedScreen : pendingAction && loadingScreen;
}

export const titleScreen: ScreenFactory = (context, { state }) => ({
  forwardedButtons: 0,
  build(createMenu, _detail, showSubScreen) {
    const { session, words, saving, assets } = context;
    const { content } = session;
    const { modes } = content.catalogue.settings;
    const { save } = saving.latest();
    const entries = [
      ...commandEntry(context, 'continue', UI_TEXT.continue, save && saving.continueGame),
      ...commandEntry(context, 'new', UI_TEXT.newGame, () =>
        saving.store.list(AUTOSAVE).some((stored) => stored.save)
          ? showSubScreen(newGameWarning)
          : saving.startNewGame(),
      ),
      ...[...content.modes.keys()].map((name) => ({
        name: `mode-${name}`,
        contents: [words.translateLiteral(modes[name]!.label)],
        choose: () =>
          whenLoaded(assets, () =>
            beginGame(session, newGame(session.content, state.seed, 'playing', name), name),
          ),
      })),
      ...commandEntry(context, 'saves', UI_TEXT.saves, context.openSaves),
      ...commandEntry(context, 'options', UI_TEXT.options, context.openOptions),
    ];
    return titleLayout(context, createMenu(entries));
  },
});
