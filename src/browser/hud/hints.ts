// Shows a hint for each control when it is first needed. Hints appear one at a time, until the control is
// used or the hint times out.

import { PLAYER_FACTION } from '../../combat/factions.ts';
import { findListener } from '../../events/meetings.ts';
import { holdsHero } from '../../events/state.ts';
import { bitOf } from '../../game/buttons.ts';
import type { Game } from '../../game/game.ts';
import { WORDS } from '../../i18n/interface-text.ts';
import { MILLI, TICKS_PER_SECOND } from '../../world/units.ts';
import type { Caps } from '../input/caps.ts';
import type { Glyph } from '../input/glyphs.ts';
import { DIRECTIONS } from '../input/stick.ts';
import { keep, part } from '../page.ts';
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

/** The hints, in order of priority. */
const HINTS: readonly Hint[] = [
  {
    name: 'talks',
    control: 'attack',
    buttons: bitOf('confirm'),
    isNeeded: ({ story }) => findListener(story) !== undefined,
  },
  { name: 'walk', control: 'walk', buttons: DIRECTIONS, isNeeded: () => true },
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
  return phase === 'playing' && !holdsHero(story) && story.fade.amount === 0;
}

/** Returns a function that updates the hint on the page. */
export function createHints(session: Session, words: Words, caps: Caps): () => void {
  const ticksLeft = new Map(HINTS.map((hint) => [hint, HINT_TICKS]));
  let shown: Hint | undefined;

  session.beginnings.push(() => (shown = undefined));
  session.listeners.push((_, game) => {
    const hasControl = playerHasControl(game) && !session.watching;
    if (shown) {
      const maxTicksLeft = game.state.held & shown.buttons ? (hasControl ? LINGER_TICKS : 0) : HINT_TICKS;
      ticksLeft.set(shown, Math.min(maxTicksLeft, ticksLeft.get(shown)! - 1));
    }
    shown = hasControl ? HINTS.find((hint) => ticksLeft.get(hint)! > 0 && hint.isNeeded(game)) : undefined;
  });

  return () => {
    const { game } = session.timeline;
    const hint = playerHasControl(game) ? shown : undefined;
    const item = words.say(game.data.items.get(game.state.story.progress.equipped)?.label ?? null);
    keep('controls', hint ? hint.name + item : '', () => {
      part('controls').dataset['hint'] = hint!.name;
      return words.fill(WORDS[hint!.name], { key: caps.of(hint!.control), item });
    });
  };
}
