// From the buttons of one tick to whatever they are for: a dialog, a screen, a replay or the game.

import { has } from '../../game/buttons.ts';
import { hashState } from '../../game/hash.ts';
import { hasFuture } from '../../game/timeline.ts';
import { WORDS } from '../../i18n/interface-text.ts';
import type { Notify } from '../notice.ts';
import { advance, type Session } from '../session.ts';
import type { Devices } from './devices.ts';
import type { MashGuard } from './mash-guard.ts';
import { DIRECTIONS } from './stick.ts';

/** In a menu, a direction that is held counts again after so long, and then at this pace. */
const REPEAT = { afterTicks: 24, everyTicks: 7 };

/** Each takes the buttons that went down. */
export interface Takers {
  readonly dialog: (pressed: number) => void;
  /** Gives those that the game is to have, or nothing if no screen is up. */
  readonly screen: (pressed: number) => number | undefined;
  readonly message: (pressed: number) => void;
}

export interface Controls {
  /** Plays one tick: of the replay that is being watched, or else of the player's buttons. */
  readonly playTick: () => void;
  /** Takes the place of a tick while the game stands still. */
  readonly wait: () => void;
}

function accepts(pressed: number): boolean {
  return has(pressed, 'confirm') || has(pressed, 'attack');
}

export function createControls(
  session: Session,
  devices: Devices,
  flurry: MashGuard,
  takers: Takers,
  notify: Notify,
): Controls {
  const { stops } = session;
  let held = 0;
  let steadyTicks = 0;
  /** Buttons that went down for something else, and count again once they are let go. */
  let spent = 0;
  let meant = 0;

  const read = (): { pressed: number; repeated: number } => {
    const before = held;
    held = devices.read();
    spent &= held;
    steadyTicks = held === before ? steadyTicks + 1 : 0;
    const over = steadyTicks - REPEAT.afterTicks;
    return {
      pressed: held & ~before,
      repeated: over >= 0 && over % REPEAT.everyTicks === 0 ? held & DIRECTIONS : 0,
    };
  };
  const watch = ({ hash }: NonNullable<Session['watching']>, pressed: number): void => {
    const { timeline } = session;
    spent = held;
    if (accepts(pressed)) {
      session.watching = undefined;
    } else if (hasFuture(timeline)) {
      advance(session);
    } else {
      notify(
        hash !== undefined && hash !== hashState(timeline.game.state)
          ? WORDS.replayStrayed
          : WORDS.replayEnds,
      );
      // It stays as the replay left it until the player takes over.
      stops.add('ended');
    }
  };

  return {
    playTick() {
      const { pressed, repeated } = read();
      if (session.watching) return watch(session.watching, pressed);
      const { timeline } = session;
      const { tick } = timeline.game.state;
      const before = meant;
      meant = flurry.widen(held & ~spent, timeline.game);
      const passed = takers.screen((meant & ~before) | repeated);
      if (passed === undefined) {
        takers.message(pressed | repeated);
        return advance(session, meant);
      }
      spent |= held & ~DIRECTIONS;
      // An entry that was chosen may have played the tick itself, opened a dialog or begun another game.
      if (timeline === session.timeline && tick === timeline.game.state.tick && !stops.has('menu'))
        advance(session, passed);
    },
    wait() {
      // The debugger plays ticks one by one, and each takes the keys that were tapped before it.
      if (stops.has('debugger') && !stops.has('menu')) return;
      const { pressed, repeated } = read();
      spent = held;
      if (stops.has('menu')) takers.dialog(pressed | repeated);
      else if (accepts(pressed) && stops.delete('ended')) session.watching = undefined;
    },
  };
}
