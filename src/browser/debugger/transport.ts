// The debugger's ways of moving through time: pausing, stepping and jumping.

import { positionOf, tickAt } from '../../game/rewind/idle-time.ts';
import { hasRecordedInputLeft, surveyAhead } from '../../game/timeline.ts';
import { MapNotLoaded } from '../../game/unloaded-maps.ts';
import { TICKS_PER_SECOND } from '../../world/units.ts';
import { advance, seekToTick, type Session } from '../session.ts';

/** A jump that takes longer than this goes on in the next frame, so that the page never hangs. */
const SEEK_MS = 100;
/** The time in each frame for surveying a recording ahead. A running game gets most of the frame. */
const SURVEY_MS = { paused: 12, running: 4 };

type Direction = 1 | -1;

export interface Transport {
  /** Returns the current tick, or the tick that an unfinished jump is heading for. */
  readonly tick: () => number;
  readonly pause: () => void;
  readonly togglePause: () => void;
  readonly goTo: (tick: number) => void;
  readonly stepTick: (direction: Direction) => void;
  /** Moves by a second of play, and skips any wait on a screen where nothing happens. */
  readonly stepSecond: (direction: Direction) => void;
  readonly stepMark: (direction: Direction) => void;
  /** Does the work that is spread over frames. Call it once in each. */
  readonly work: () => void;
}

function deadline(ms: number): () => boolean {
  const endMs = performance.now() + ms;
  return () => performance.now() > endMs;
}

/** `playTick` plays one tick with the player's current input. */
export function createTransport(session: Session, playTick: () => void): Transport {
  const { pauseReasons } = session;
  let jump: { readonly timeline: Session['timeline']; readonly tick: number } | undefined;
  let isSurveyWaiting = false;

  const currentTick = (): number => session.timeline.game.state.tick;
  const tick = (): number => jump?.tick ?? currentTick();
  const pause = (): void => void pauseReasons.add('debugger');
  const goTo = (wantedTick: number): void => {
    const { timeline } = session;
    const goal = Math.max(timeline.start.tick, Math.min(timeline.end, wantedTick));
    pause();
    seekToTick(session, goal, deadline(SEEK_MS));
    jump = currentTick() === goal ? undefined : { timeline, tick: goal };
  };
  const moveTo = (goal: number): void => {
    const ticks = goal - currentTick();
    if (jump || ticks < 0 || ticks > TICKS_PER_SECOND) return goTo(goal);
    pause();
    // A short way forward is played with its sounds, and may go past the end of the recording.
    for (let n = 0; n < ticks; n++) {
      if (hasRecordedInputLeft(session.timeline)) advance(session);
      else playTick();
    }
  };

  return {
    tick,
    pause,
    goTo,
    togglePause() {
      if (!pauseReasons.delete('debugger')) pause();
      pauseReasons.delete('ended');
    },
    stepTick: (direction) => moveTo(tick() + direction),
    stepSecond(direction) {
      const { idleSpans } = session.timeline.survey;
      moveTo(tickAt(idleSpans, positionOf(idleSpans, tick()) + direction * TICKS_PER_SECOND));
    },
    stepMark(direction) {
      const { survey, start, end } = session.timeline;
      const from = tick();
      if (direction < 0) goTo((survey.marks.findLast((mark) => mark.tick < from) ?? start).tick);
      else goTo(survey.marks.find((mark) => mark.tick > from)?.tick ?? end);
    },
    work() {
      if (jump?.timeline === session.timeline && pauseReasons.has('debugger')) return goTo(jump.tick);
      jump = undefined;
      const isOutOfTime = deadline(pauseReasons.size > 0 ? SURVEY_MS.paused : SURVEY_MS.running);
      try {
        while (!isSurveyWaiting && surveyAhead(session.timeline)) if (isOutOfTime()) break;
      } catch (thrown) {
        if (!(thrown instanceof MapNotLoaded)) throw thrown;
        // The survey does not hold up the game. A map that cannot be loaded is reported when play gets there.
        isSurveyWaiting = true;
        void thrown
          .load()
          .catch(() => undefined)
          .then(() => (isSurveyWaiting = false));
      }
    },
  };
}
