// Shows a hint for each control when it is first needed. Hints appear one at a time, until the control is
// used or the hint times out.

import { PLAYER_FACTION } from '../../combat/factions.ts';
import { findTalkTarget } from '../../events/contacts.ts';
import { isHeroHeld } from '../../events/state.ts';
import { bitOf } from '../../game/buttons.ts';
import type { Game } from '../../game/game.ts';
import { UI_TEXT } from '../../i18n/interface-text.ts';
import { MILLI, TICKS_PER_SECOND } from '../../world/units.ts';
import type { ButtonPrompts } from '../input/button-prompts.ts';
import type { Glyph } from '../input/glyphs.ts';
import { DIRECTION_BITS } from '../input/stick.ts';
import { elementById, type Page } from '../page/page.ts';
import { renderPart } from '../page/parts.ts';
import type { Session } from '../session.ts';
import type { Words } from '../words.ts';

const HINT_TICKS = 6 * TICKS_PER_SECOND;
/** A hint stays this long after its control is used. Otherwise it could vanish before being read. */
const LINGER_TICKS = 40;
/** The attack hint appears when an enemy or a prop is this close. */
const NEAR_PX = { enemy: 72, prop: 28 };

interface Hint {
  /** The key of the hint's text in the interface's texts. */
  readonly name: 'walk' | 'talks' | 'swings' | 'jumps' | 'usesItem' | 'shoots' | 'inventory';
  readonly control: Glyph;
  /** A bit mask of the buttons that dismiss the hint. */
  readonly buttons: number;
  readonly isNeeded: (game: Game) => boolean;
}

function hasTarget({ state: { battle } }: Game): boolean {
  const { hero, events } = battle;
  return events.some(
    ({ role, hp, faction, x, y }) =>
      hp > 0 &&
      (role === 'prop' || (role === 'enemy' && faction !== PLAYER_FACTION)) &&
      Math.hypot(x - hero.x, y - hero.y) < NEAR_PX[role] * MILLI,
  );
}

/** The hints, in order of priority. `arena.side` is true on a side-view map, and `weapon` is -1 if the hero has none. */
const HINTS: readonly Hint[] = [
  {
    name: 'talks',
    control: 'attack',
    buttons: bitOf('confirm'),
    isNeeded: ({ story }) => findTalkTarget(story) !== undefined,
  },
  { name: 'walk', control: 'walk', buttons: DIRECTION_BITS, isNeeded: () => true },
  { name: 'jumps', control: 'jump', buttons: bitOf('jump'), isNeeded: ({ battle }) => battle.arena.side },
  { name: 'swings', control: 'attack', buttons: bitOf('attack'), isNeeded: hasTarget },
  {
    name: 'usesItem',
    control: 'item',
    buttons: bitOf('item'),
    isNeeded: ({ state }) => state.story.progress.equipped !== '',
  },
  {
    name: 'shoots',
    control: 'item',
    buttons: bitOf('item'),
    isNeeded: ({ battle, state }) =>
      battle.heroSpec.weapon >= 0 && !battle.arena.survival && state.story.progress.equipped === '',
  },
  {
    name: 'inventory',
    control: 'menu',
    buttons: bitOf('menu'),
    isNeeded: ({ state }) => state.story.progress.items.length > 0,
  },
];

function playerHasControl({ state: { phase, story } }: Game): boolean {
  return phase === 'playing' && !isHeroHeld(story) && story.fade.amount === 0;
}

/** Returns a function that updates the hint on the page. */
export function createHints(page: Page, session: Session, words: Words, prompts: ButtonPrompts): () => void {
  const ticksLeft = new Map(HINTS.map((hint) => [hint, HINT_TICKS]));
  let shownHint: Hint | undefined;

  session.beginListeners.push(() => (shownHint = undefined));
  session.tickListeners.push((_, game) => {
    const hasControl = playerHasControl(game) && !session.watchedReplay;
    if (shownHint) {
      // `state.held` holds the buttons that are down. Using the hinted control cuts the hint's time short.
      const maxTicksLeft = game.state.held & shownHint.buttons ? (hasControl ? LINGER_TICKS : 0) : HINT_TICKS;
      ticksLeft.set(shownHint, Math.min(maxTicksLeft, ticksLeft.get(shownHint)! - 1));
    }
    shownHint = hasControl
      ? HINTS.find((hint) => ticksLeft.get(hint)! > 0 && hint.isNeeded(game))
      : undefined;
  });

  return () => {
    const { game } = session.timeline;
    const hint = playerHasControl(game) ? shownHint : undefined;
    const itemLabel = words.format(game.data.items.get(game.state.story.progress.equipped)?.label ?? null);
    renderPart(page, 'controls', hint ? hint.name + itemLabel : '', () => {
      elementById(page, 'controls').dataset['hint'] = hint!.name;
      return words.uiText(UI_TEXT[hint!.name], { key: prompts.of(hint!.control), item: itemLabel });
    });
  };
}
