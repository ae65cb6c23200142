// The pause screen: the place, the goal, the inventory and the menu of commands.

import { isUsable } from '../../events/inventory.ts';
import { isHeroHeld } from '../../events/state.ts';
import { bitOf } from '../../game/buttons.ts';
import type { Game } from '../../game/game.ts';
import { canReset } from '../../game/tick.ts';
import { UI_TEXT } from '../../i18n/interface-text.ts';
import { goalText, placeName } from '../hud/place-and-goal.ts';
import { element, elementWithClass } from '../page/elements.ts';
import { pickMenuEntry, press } from '../session.ts';
import {
  commandEntry,
  formatTime,
  type MenuEntry,
  type ScreenContext,
  type ScreenFactory,
} from './screen.ts';

function itemEntries({ session, words, prompts }: ScreenContext, { data, state, story }: Game): MenuEntry[] {
  const { items, equipped } = state.story.progress;
  return items.map(({ name, count }, itemIndex) => {
    const { sprite, label, text, maxCount } = data.items.get(name)!;
    const usable = isUsable(story, name) && !isHeroHeld(state.story);
    const pressOnItem = (button: 'confirm' | 'item') => (): void => {
      // `state.marked` is the item that the game itself has selected.
      if (usable) pickMenuEntry(session, Math.min(state.marked, items.length - 1), itemIndex, button);
    };
    const [choose, equip] = [pressOnItem('confirm'), pressOnItem('item')];
    const createActionButton = (
      id: string,
      caption: string,
      control: 'attack' | 'item',
      onClick: () => void,
    ): HTMLElement => {
      const node = Object.assign(
        elementWithClass('action', 'span', ...words.uiText(caption, { key: prompts.of(control) })),
        { role: 'button' },
      );
      node.dataset['entry'] = id;
      node.addEventListener('click', () => {
        if (!session.watchedReplay) onClick();
      });
      return node;
    };
    return {
      name: `item-${name}`,
      contents: [
        elementWithClass('slot', 'span', ...words.icon(sprite)),
        elementWithClass('label', 'span', words.format(label)),
        ...(name === equipped ? [prompts.of('item')] : []),
        element('b', maxCount > 1 ? `×${count}` : ''),
      ],
      choose,
      equip,
      detail: () => [
        element('p', words.format(text) || words.format(label)),
        ...(usable
          ? [
              element(
                'div',
                createActionButton('use', UI_TEXT.useHint, 'attack', choose),
                createActionButton(
                  'equip',
                  name === equipped ? UI_TEXT.unequipHint : UI_TEXT.equipHint,
                  'item',
                  equip,
                ),
              ),
            ]
          : []),
      ],
    };
  });
}

export const pauseScreen: ScreenFactory = (context, game) => ({
  forwardedButtons: bitOf('menu') | bitOf('cancel') | bitOf('reset'),
  build(createMenu, detail) {
    const { session, words } = context;
    const { state } = game;
    const items = itemEntries(context, game);
    const goal = goalText(session.content, words, state);
    const subtitleParts = [placeName(session.content, words, state.map), formatTime(state.playTicks)].filter(
      Boolean,
    );
    const inventory =
      items.length > 0
        ? [Object.assign(createMenu(items), { className: 'items' }), detail]
        : [elementWithClass('nothing', 'p', ...words.uiText(UI_TEXT.noItems))];
    const commands = createMenu([
      ...commandEntry(context, 'resume', UI_TEXT.resume, () => press(session, 'menu')),
      ...commandEntry(
        context,
        'restart',
        UI_TEXT.startAgain,
        canReset(state) ? () => press(session, 'reset') : undefined,
      ),
      ...commandEntry(context, 'options', UI_TEXT.options, context.openOptions),
      ...commandEntry(context, 'saves', UI_TEXT.saves, context.openSaves),
      ...commandEntry(context, 'title', UI_TEXT.toTitle, context.toTitle),
    ]);
    return [
      elementWithClass(
        'panel',
        'section',
        element(
          'header',
          element('h1', ...words.uiText(UI_TEXT.paused)),
          element('small', subtitleParts.join(' · ')),
        ),
        ...(goal
          ? [
              elementWithClass(
                'goal',
                'p',
                element('em', ...words.uiText(UI_TEXT.goal)),
                element('span', goal),
              ),
            ]
          : []),
        ...inventory,
        Object.assign(commands, { className: 'commands' }),
      ),
    ];
  },
});
