// The screens that interrupt play: a level-up, a defeat and an ending.

import { newGame } from '../../content/start-options.ts';
import { bitOf } from '../../game/buttons.ts';
import { WORDS } from '../../i18n/interface-text.ts';
import { classed, element } from '../page.ts';
import { begin, pick, press } from '../session.ts';
import { clockText, command, type ScreenOf } from './screen.ts';

export const upgradeScreen: ScreenOf = ({ session, words, caps }, { state, data }) => ({
  passes: bitOf('reset'),
  build(createMenu) {
    const survival = state.battle.survival!;
    const cards = survival.offer.map((index, n) => {
      const { name, label, text, most } = data.rules.survival.upgrades[index]!;
      const taken = survival.taken[index]!;
      const pips = Array.from({ length: most > 1 && most < 9 ? most : 0 }, (_, pip) =>
        classed(pip < taken ? 'had' : pip === taken ? 'next' : '', 'span'),
      );
      return {
        name: `upgrade-${name}`,
        contents: [
          element('strong', words.plain(label)),
          element('p', words.plain(text)),
          classed('pips', 'div', ...pips),
        ],
        choose: () => pick(session, survival.marked, n, 'confirm'),
      };
    });
    return [
      element('h1', ...words.fill(WORDS.level, { level: survival.level })),
      Object.assign(createMenu(cards), { className: 'cards' }),
      classed('prompt', 'p', ...words.fill(WORDS.takesIt, { key: caps.of('attack') })),
    ];
  },
});

export const endScreen: ScreenOf = (context, { state }) => {
  const { session, words, toTitle } = context;
  const { survival, kills } = state.battle;
  const lost = state.phase === 'gameover';
  // After an ending, confirming would make the game restart itself. If there is a title screen, new games
  // start from there instead.
  const returnsToTitle = state.story.ending === 'won' && toTitle !== undefined;
  const { mode, content } = session;
  const restartMode =
    mode === undefined
      ? undefined
      : (): void => begin(session, newGame(content, state.seed, 'playing', mode), mode);
  const playAgain = returnsToTitle ? restartMode : (): void => press(session, 'confirm');
  const score =
    survival && (!survival.over || mode !== undefined)
      ? words.fill(WORDS.score, { time: clockText(survival.ticks), level: survival.level, kills })
      : words.fill(WORDS.playTime, { time: clockText(state.tick), kills });
  return {
    passes: returnsToTitle ? 0 : bitOf('reset'),
    build: (createMenu) => [
      element('h1', ...words.fill(lost ? WORDS.gameOver : WORDS.clear)),
      ...(survival || !lost ? [element('p', ...score)] : []),
      Object.assign(
        createMenu([
          ...command(context, 'again', lost ? WORDS.tryAgain : WORDS.playAgain, playAgain),
          ...command(context, 'title', WORDS.toTitle, toTitle),
        ]),
        { className: 'panel' },
      ),
    ],
  };
};
