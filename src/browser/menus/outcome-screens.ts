// The screens that interrupt play: a level-up, a defeat and an ending.

import { newGame } from '../../content/start-options.ts';
import { bitOf } from '../../game/buttons.ts';
import { UI_TEXT } from '../../i18n/interface-text.ts';
import { element, elementWithClass } from '../page/elements.ts';
import { beginGame, pickMenuEntry, press } from '../session.ts';
import { commandEntry, formatTime, type ScreenFactory } from './screen.ts';

/** A card shows one dot for each time that its upgrade can be taken, unless there would be more than this. */
const MAX_PIPS = 8;

export const upgradeScreen: ScreenFactory = ({ session, words, prompts }, { state, data }) => ({
  forwardedButtons: bitOf('reset'),
  build(createMenu) {
    const survival = state.battle.survival!;
    const cards = survival.offer.map((upgradeIndex, cardIndex) => {
      const { name, label, text, maxTaken } = data.rules.survival.upgrades[upgradeIndex]!;
      const timesTaken = survival.taken[upgradeIndex]!;
      const pips = Array.from({ length: maxTaken > 1 && maxTaken <= MAX_PIPS ? maxTaken : 0 }, (_, pip) =>
        elementWithClass(pip < timesTaken ? 'had' : pip === timesTaken ? 'next' : '', 'span'),
      );
      return {
        name: `upgrade-${name}`,
        contents: [
          element('strong', words.translateLiteral(label)),
          element('p', words.translateLiteral(text)),
          elementWithClass('pips', 'div', ...pips),
        ],
        choose: () => pickMenuEntry(session, survival.marked, cardIndex, 'confirm'),
      };
    });
    return [
      element('h1', ...words.uiText(UI_TEXT.level, { level: survival.level })),
      Object.assign(createMenu(cards), { className: 'cards' }),
      elementWithClass('prompt', 'p', ...words.uiText(UI_TEXT.chooseHint, { key: prompts.of('attack') })),
    ];
  },
});

export const endScreen: ScreenFactory = (context, { state }) => {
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
      : (): void => beginGame(session, newGame(content, state.seed, 'playing', mode), mode);
  const playAgain = returnsToTitle ? restartMode : (): void => press(session, 'confirm');
  // A survival run shows its own score, unless its time ran out (`over`) and the main game carried on.
  const score =
    survival && (!survival.over || mode !== undefined)
      ? words.uiText(UI_TEXT.score, { time: formatTime(survival.ticks), level: survival.level, kills })
      : words.uiText(UI_TEXT.playTime, { time: formatTime(state.playTicks), kills });
  return {
    forwardedButtons: returnsToTitle ? 0 : bitOf('reset'),
    build: (createMenu) => [
      element('h1', ...words.uiText(lost ? UI_TEXT.gameOver : UI_TEXT.clear)),
      ...(survival || !lost ? [element('p', ...score)] : []),
      Object.assign(
        createMenu([
          ...commandEntry(context, 'again', lost ? UI_TEXT.tryAgain : UI_TEXT.playAgain, playAgain),
          ...commandEntry(context, 'title', UI_TEXT.toTitle, toTitle),
        ]),
        { className: 'panel' },
      ),
    ],
  };
};
