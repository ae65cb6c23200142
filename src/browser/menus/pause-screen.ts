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
    const on = (button: 'confirm' | 'item') => (): void => {
      if (usable) pick(session, Math.min(state.marked, items.length - 1), n, button);
    };
    const [choose, equip] = [on('confirm'), on('item')];
    const action = (id: string, source: string, control: 'attack' | 'item', act: () => void): HTMLElement => {
      const made = Object.assign(
        classed('action', 'span', ...words.fill(source, { key: caps.of(control) })),
        { role: 'button' },
      );
      made.dataset['entry'] = id;
      made.addEventListener('click', () => session.watching ?? act());
      return made;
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

export const pauseScreen: ScreenOf = (desk, game) => ({
  passes: bitOf('menu') | bitOf('cancel') | bitOf('reset'),
  build(list, detail) {
    const { session, words } = desk;
    const { state } = game;
    const items = itemEntries(desk, game);
    const goal = goalOf(session.content, words, state);
    const facts = [placeOf(session.content, words, state.map), clockText(state.tick)].filter(Boolean);
    const belongings =
      items.length > 0
        ? [Object.assign(list(items), { className: 'items' }), detail]
        : [classed('nothing', 'p', ...words.fill(WORDS.noItems))];
    const commands = list([
      ...command(desk, 'resume', WORDS.resume, () => press(session, 'menu')),
      ...command(
        desk,
        'restart',
        WORDS.startAgain,
        canReset(state) ? () => press(session, 'reset') : undefined,
      ),
      ...command(desk, 'options', WORDS.options, desk.openOptions),
      ...command(desk, 'saves', WORDS.saves, desk.openSaves),
      ...command(desk, 'title', WORDS.toTitle, desk.toTitle),
    ]);
    return [
      classed(
        'panel',
        'section',
        element('header', element('h1', ...words.fill(WORDS.paused)), element('small', facts.join(' · '))),
        ...(goal
          ? [classed('goal', 'p', element('em', ...words.fill(WORDS.goal)), element('span', goal))]
          : []),
        ...belongings,
        Object.assign(commands, { className: 'commands' }),
      ),
    ];
  },
});
