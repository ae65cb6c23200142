/** A sound that is playing, whatever it is made from. */
export interface Playback {
  /** Keeps its place, or goes on from there. */
  readonly hold: (isHeld: boolean) => void;
  /** Moves the second that a loop goes back to. */
  readonly loopFrom: (seconds: number) => void;
  /** At a time on the context's clock. */
  readonly stop: (atSeconds: number) => void;
}
