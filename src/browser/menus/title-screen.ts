// The title's menu stands in front of the game's own title, so a recording sees only the press that starts.

import { WORDS } from '../../content/interface-text.ts';
import { newGame } from '../../content/opening.ts';
import type { Save } from '../../content/saves.ts';
import { classed, element } from '../page.ts';
import { begin, press } from '../session.ts';
import { command, type ScreenOf } from './screen.ts';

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

export const titleScreen: ScreenOf = (desk, { state }) => ({
  passes: 0,
  build(list) {
    const { session, words, saving } = desk;
    const { content } = session;
    const { modes, titleScreen: own } = content.catalogue.settings;
    const { save } = saving.latest();
    const resume = (newest: Save): void => {
      saving.load(newest);
      // It may have been saved on the way out, from the pause screen or after a defeat.
      const { phase } = session.timeline.game.state;
      if (phase === 'paused' || phase === 'gameover') press(session, phase === 'paused' ? 'menu' : 'confirm');
    };
    const entries = [
      ...command(desk, 'continue', WORDS.continue, save && (() => resume(saving.latest().save ?? save))),
      ...command(desk, 'new', WORDS.newGame, () => press(session, 'confirm')),
      ...[...content.modes.keys()].map((name) => ({
        name: `mode-${name}`,
        contents: [words.plain(modes[name]!.label)],
        choose: () => begin(session, newGame(content, state.seed, 'playing', name), name),
      })),
      ...command(desk, 'saves', WORDS.saves, desk.openSaves),
      ...command(desk, 'options', WORDS.options, desk.openOptions),
    ];
    const isPictured = content.presentation.titlePicture !== undefined;
    return [
      classed(
        isPictured ? 'pictured' : 'plain',
        'section',
        element(
          'header',
          logoOf(words.title()),
          ...(own.subtitle ? [element('p', words.plain(own.subtitle))] : []),
        ),
        Object.assign(classed(isPictured ? '' : 'panel', 'nav', list(entries)), { id: 'opening' }),
      ),
    ];
  },
});
