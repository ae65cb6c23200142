// The button that swings also talks and chooses, and the one that jumps also backs out. Yet a player who is
// hammering either when a message or a screen breaks in must not answer it unread.

import { holdsHero } from '../../events/state.ts';
import { bitOf, has } from '../../game/buttons.ts';
import type { Cue, Game } from '../../game/game.ts';

/** Presses that come closer together than this are one flurry. */
const FLURRY_TICKS = 30;
/** Nobody has meant to answer what has been on the screen for less than this. */
const GRACE_TICKS = 20;

const SECOND_MEANINGS = [
  [bitOf('attack'), bitOf('confirm')],
  [bitOf('jump'), bitOf('cancel')],
] as const;

export interface MashGuard {
  /** Adds the second meanings to a tick's buttons, where they are meant. */
  readonly widen: (buttons: number, game: Game) => number;
  readonly hear: (cues: readonly Cue[], game: Game) => void;
  /** Whether a press or a tap would now be taken as an accident. */
  readonly guards: () => boolean;
}

function asks({ state: { phase, story } }: Game): boolean {
  return phase === 'playing' ? story.message !== undefined : phase !== 'paused' && phase !== 'title';
}

export function createMashGuard(): MashGuard {
  let before = 0;
  let added = 0;
  let flurryTicks = 0;
  let graceTicks = 0;
  let wasFree = false;
  let wasPlaying = false;
  let asking = false;
  const guards = (): boolean => asking && flurryTicks + graceTicks > 0;
  return {
    guards,
    widen(buttons, game) {
      const pressed = buttons & ~before;
      before = buttons;
      asking = asks(game);
      for (const [first, second] of SECOND_MEANINGS) {
        if ((buttons & first) === 0) added &= ~second;
        if ((pressed & first) === 0) continue;
        if (!guards()) added |= second;
        if (flurryTicks > 0 || guards()) flurryTicks = FLURRY_TICKS;
      }
      return buttons | added;
    },
    hear(cues, game) {
      const { phase, story } = game.state;
      const fought = cues.some(({ type }) => type === 'swing' || type === 'jump');
      flurryTicks = phase === 'paused' ? 0 : fought ? FLURRY_TICKS : Math.max(0, flurryTicks - 1);
      graceTicks = Math.max(0, graceTicks - 1);
      asking = asks(game);
      const talked = phase === 'playing' && has(game.pressed, 'confirm');
      const broke = phase === 'playing' ? wasFree && !talked : wasPlaying;
      if (asking && broke) graceTicks = GRACE_TICKS;
      wasPlaying = phase === 'playing';
      wasFree = phase === 'playing' && !holdsHero(story);
    },
  };
}
