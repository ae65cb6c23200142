// The pause screen: the place, the goal, the inventory and the menu of commands.

import { isUsable } from '../../events/inventory.ts';
import { holdsHero } from '../../events/state.ts';
import { bitOf } from '../../game/buttons.ts';
import type { Game } from '../../game/game.ts';
import { canReset } from '../../game/tick.ts';
import { WORDS } from '../../i18n/interface-text.ts';
import { goalOf, placeOf } from '../hud/whereabouts.ts';
import { classed, element } from '../page.ts';
import { pick, press } from '../session.ts';
import { clockText, command, type Desk, type Entry, type ScreenOf } from './screen.ts';

function itemEntries({ session, words, caps }: Desk, { data, state, story }: Game): Entry[] {
  const { items, equipped } = state.story.progress;
  return items.map(({ name, count }, n) => {
    const { sprite, label, text, most } = data.items.get(name)!;
    const usable = isUsable(story, name) && !holdsHero(state.story);
    const pressOnItem = (button: 'confirm' | 'item') => (): void => {
      if (usable) pick(session, Math.min(state.marked, items.length - 1), n, button);
    };
    const [choose, equip] = [pressOnItem('confirm'), pressOnItem('item')];
    const action = (
      id: string,
      source: string,
      control: 'attack' | 'item',
      onClick: () => void,
    ): HTMLElement => {
      const node = Object.assign(
        classed('action', 'span', ...words.fill(source, { key: caps.of(control) })),
        { role: 'button' },
      );
      node.dataset['entry'] = id;
      node.addEventListener('click', () => session.watching ?? onClick());
      return node;
    };
    return {
      name: `item-${name}`,
      contents: [
        classed('slot', 'span', ...words.icon(sprite)),
        classed('label', 'span', words.say(label)),
        ...(name === equipped ? [caps.of('item')] : []),
        element('b', most > 1 ? `×${count}` : ''),
      ],
      choose,
      equip,
      detail: () => [
        element('p', words.say(text) || words.say(label)),
        ...(usable
          ? [
              element(
                'div',
                action('use', WORDS.usesIt, 'attack', choose),
                action('equip', name === equipped ? WORDS.putsAway : WORDS.holdsIt, 'item', equip),
              ),
            ]
          : []),
      ],
    };
  });
}

export const pauseScreen: ScreenOf = (context, game) => ({
  passes: bitOf('menu') | bitOf('cancel') | bitOf('reset'),
  build(createMenu, detail) {
    const { session, words } = context;
    const { state } = game;
    const items = itemEntries(context, game);
    const goal = goalOf(session.content, words, state);
    const subtitleParts = [placeOf(session.content, words, state.map), clockText(state.tick)].filter(Boolean);
    const inventory =
      items.length > 0
        ? [Object.assign(createMenu(items), { className: 'items' }), detail]
        : [classed('nothing', 'p', ...words.fill(WORDS.noItems))];
    const commands = createMenu([
      ...command(context, 'resume', WORDS.resume, () => press(session, 'menu')),
      ...command(
        context,
        'restart',
        WORDS.startAgain,
        canReset(state) ? () => press(session, 'reset') : undefined,
      ),
      ...command(context, 'options', WORDS.options, context.openOptions),
      ...command(context, 'saves', WORDS.saves, context.openSaves),
      ...command(context, 'title', WORDS.toTitle, context.toTitle),
    ]);
    return [
      classed(
        'panel',
        'section',
        element(
          'header',
          element('h1', ...words.fill(WORDS.paused)),
          element('small', subtitleParts.join(' · ')),
        ),
        ...(goal
          ? [classed('goal', 'p', element('em', ...words.fill(WORDS.goal)), element('span', goal))]
          : []),
        ...inventory,
        Object.assign(commands, { className: 'commands' }),
      ),
    ];
  },
});
