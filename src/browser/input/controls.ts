// Routes each tick's buttons to whatever has the focus: a dialog, a screen, a replay or the game.

import { has } from '../../game/buttons.ts';
import { hashState } from '../../game/hash.ts';
import { hasRecordedInputLeft } from '../../game/timeline.ts';
import { UI_TEXT } from '../../i18n/interface-text.ts';
import type { Notify } from '../notice.ts';
import { advance, type Session } from '../session.ts';
import type { Devices } from './devices.ts';
import type { MashGuard } from './mash-guard.ts';
import { DIRECTION_BITS } from './stick.ts';

/** In a menu, a direction that is held repeats after this delay, and then at this interval. */
const REPEAT = { afterTicks: 24, everyTicks: 7 };

/** Each handler is called with the buttons that were pressed in this tick. */
export interface InputHandlers {
  readonly dialog: (pressed: number) => void;
  /** Returns the buttons to pass on to the game, or undefined if no screen is showing. */
  readonly screen: (pressed: number) => number | undefined;
  readonly message: (pressed: number) => void;
}

export interface Controls {
  /** Plays one tick: of the replay that is being watched, or else of the player's buttons. */
  readonly playTick: () => void;
  /** Handles input while the game is paused. It is called in place of `playTick`. */
  readonly handlePausedInput: () => void;
}

function isConfirm(pressed: number): boolean {
  return has(pressed, 'confirm') || has(pressed, 'attack');
}

/** Ends the replay that is being watched, and hands its game to the player. */
export function takeOver(session: Session): void {
  session.watchedReplay = undefined;
  session.pauseReasons.delete('ended');
}

/** Carries out a press that takes over a replay or leaves it, and returns whether there was one. */
function handleReplayPress(session: Session, pressed: number): boolean {
  if (isConfirm(pressed)) takeOver(session);
  else if (has(pressed, 'menu')) session.watchedReplay?.stop();
  return isConfirm(pressed) || has(pressed, 'menu');
}

export function createControls(
  session: Session,
  devices: Devices,
  mashGuard: MashGuard,
  handlers: InputHandlers,
  notify: Notify,
): Controls {
  const { pauseReasons } = session;
  let held = 0;
  /** How long the same buttons have been held, which times the auto-repeat. */
  let unchangedTicks = 0;
  /** Buttons that a menu or a replay has used. The game ignores them until they are released. */
  let consumed = 0;
  /** The buttons that the game was last offered. */
  let gameButtons = 0;

  const readButtons = (): { pressed: number; repeated: number } => {
    const previousButtons = held;
    held = devices.read();
    consumed &= held;
    unchangedTicks = held === previousButtons ? unchangedTicks + 1 : 0;
    const repeatTicks = unchangedTicks - REPEAT.afterTicks;
    return {
      pressed: held & ~previousButtons,
      repeated: repeatTicks >= 0 && repeatTicks % REPEAT.everyTicks === 0 ? held & DIRECTION_BITS : 0,
    };
  };
  const watchReplay = ({ hash }: NonNullable<Session['watchedReplay']>, pressed: number): void => {
    const { timeline } = session;
    consumed = held;
    if (handleReplayPress(session, pressed)) return;
    if (hasRecordedInputLeft(timeline)) {
      advance(session);
    } else {
      notify(
        hash !== undefined && hash !== hashState(timeline.game.state)
          ? UI_TEXT.replayDiverged
          : UI_TEXT.replayEnds,
      );
      // The game stays as the replay left it until the player takes over.
      pauseReasons.add('ended');
    }
  };

  return {
    playTick() {
      const { pressed, repeated } = readButtons();
      if (session.watchedReplay) return watchReplay(session.watchedReplay, pressed);
      const { timeline } = session;
      const { tick } = timeline.game.state;
      const previousButtons = gameButtons;
      gameButtons = mashGuard.addSecondMeanings(held & ~consumed, timeline.game);
      const forwarded = handlers.screen((gameButtons & ~previousButtons) | repeated);
      if (forwarded === undefined) {
        handlers.message(pressed | repeated);
        return advance(session, gameButtons);
      }
      consumed |= held & ~DIRECTION_BITS;
      // An entry that was chosen may have played the tick itself, opened a dialog or begun another game.
      if (timeline === session.timeline && tick === timeline.game.state.tick && !pauseReasons.has('menu'))
        advance(session, forwarded);
    },
    handlePausedInput() {
      // The debugger plays ticks one by one, and each takes the keys that were tapped before it. A key that is held
      // through a download must still be held after it.
      if ((pauseReasons.has('debugger') || pauseReasons.has('loading')) && !pauseReasons.has('menu')) return;
      const { pressed, repeated } = readButtons();
      consumed = held;
      if (pauseReasons.has('menu')) handlers.dialog(pressed | repeated);
      else if (pauseReasons.has('ended')) handleReplayPress(session, pressed);
    },
  };
}
