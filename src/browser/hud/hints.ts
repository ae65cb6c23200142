// Each control is shown when it is first needed, one at a time, until it has been used or has had its time.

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
/** It stays this long once it has been obeyed, or it would be gone before it was read. */
const LINGER_TICKS = 40;
const NEAR_PX = { enemy: 72, prop: 28 };

interface Hint {
  readonly name: 'walk' | 'talks' | 'swings' | 'jumps' | 'usesItem' | 'shoots' | 'inventory';
  readonly control: Glyph;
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

/** The most pressing first. */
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

function isFree({ state: { phase, story } }: Game): boolean {
  return phase === 'playing' && !holdsHero(story) && story.fade.amount === 0;
}

/** Gives a function that brings the hint up to date. */
export function createHints(session: Session, words: Words, caps: Caps): () => void {
  const left = new Map(HINTS.map((hint) => [hint, HINT_TICKS]));
  let shown: Hint | undefined;

  session.beginnings.push(() => (shown = undefined));
  session.listeners.push((_, game) => {
    const free = isFree(game) && !session.watching;
    if (shown) {
      const most = game.state.held & shown.buttons ? (free ? LINGER_TICKS : 0) : HINT_TICKS;
      left.set(shown, Math.min(most, left.get(shown)! - 1));
    }
    shown = free ? HINTS.find((hint) => left.get(hint)! > 0 && hint.isNeeded(game)) : undefined;
  });

  return () => {
    const { game } = session.timeline;
    const hint = isFree(game) ? shown : undefined;
    const item = words.say(game.data.items.get(game.state.story.progress.equipped)?.label ?? null);
    keep('controls', hint ? hint.name + item : '', () => {
      part('controls').dataset['hint'] = hint!.name;
      return words.fill(WORDS[hint!.name], { key: caps.of(hint!.control), item });
    });
  };
}
