// Routes each tick's buttons to whatever has the focus: a dialog, a screen, a replay or the game.

import { has } from '../../game/buttons.ts';
import { hashState } from '../../game/hash.ts';
import { hasFuture } from '../../game/timeline.ts';
import { WORDS } from '../../i18n/interface-text.ts';
import type { Notify } from '../notice.ts';
import { advance, type Session } from '../session.ts';
import type { Devices } from './devices.ts';
import type { MashGuard } from './mash-guard.ts';
import { DIRECTIONS } from './stick.ts';

/** In a menu, a direction that is held repeats after this delay, and then at this interval. */
const REPEAT = { afterTicks: 24, everyTicks: 7 };

/** Each handler is called with the buttons that were pressed in this tick. */
export interface Takers {
  readonly dialog: (pressed: number) => void;
  /** Returns the buttons to pass on to the game, or undefined if no screen is showing. */
  readonly screen: (pressed: number) => number | undefined;
  readonly message: (pressed: number) => void;
}

export interface Controls {
  /** Plays one tick: of the replay that is being watched, or else of the player's buttons. */
  readonly playTick: () => void;
  /** Called in place of `playTick` while the game is stopped. */
  readonly wait: () => void;
}

function isConfirm(pressed: number): boolean {
  return has(pressed, 'confirm') || has(pressed, 'attack');
}

export function createControls(
  session: Session,
  devices: Devices,
  mashGuard: MashGuard,
  handlers: Takers,
  notify: Notify,
): Controls {
  const { stops } = session;
  let held = 0;
  let steadyTicks = 0;
  /** Buttons that a menu or a replay has used. The game ignores them until they are released. */
  let consumed = 0;
  let gameButtons = 0;

  const read = (): { pressed: number; repeated: number } => {
    const before = held;
    held = devices.read();
    consumed &= held;
    steadyTicks = held === before ? steadyTicks + 1 : 0;
    const repeatTicks = steadyTicks - REPEAT.afterTicks;
    return {
      pressed: held & ~before,
      repeated: repeatTicks >= 0 && repeatTicks % REPEAT.everyTicks === 0 ? held & DIRECTIONS : 0,
    };
  };
  const watchReplay = ({ hash }: NonNullable<Session['watching']>, pressed: number): void => {
    const { timeline } = session;
    consumed = held;
    if (isConfirm(pressed)) {
      session.watching = undefined;
    } else if (hasFuture(timeline)) {
      advance(session);
    } else {
      notify(
        hash !== undefined && hash !== hashState(timeline.game.state)
          ? WORDS.replayStrayed
          : WORDS.replayEnds,
      );
      // The game stays as the replay left it until the player takes over.
      stops.add('ended');
    }
  };

  return {
    playTick() {
      const { pressed, repeated } = read();
      if (session.watching) return watchReplay(session.watching, pressed);
      const { timeline } = session;
      const { tick } = timeline.game.state;
      const before = gameButtons;
      gameButtons = mashGuard.widen(held & ~consumed, timeline.game);
      const passed = handlers.screen((gameButtons & ~before) | repeated);
      if (passed === undefined) {
        handlers.message(pressed | repeated);
        return advance(session, gameButtons);
      }
      consumed |= held & ~DIRECTIONS;
      // An entry that was chosen may have played the tick itself, opened a dialog or begun another game.
      if (timeline === session.timeline && tick === timeline.game.state.tick && !stops.has('menu'))
        advance(session, passed);
    },
    wait() {
      // The debugger plays ticks one by one, and each takes the keys that were tapped before it.
      if (stops.has('debugger') && !stops.has('menu')) return;
      const { pressed, repeated } = read();
      consumed = held;
      if (stops.has('menu')) handlers.dialog(pressed | repeated);
      else if (isConfirm(pressed) && stops.delete('ended')) session.watching = undefined;
    },
  };
}
