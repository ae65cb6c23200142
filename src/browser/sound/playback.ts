/** Controls a playing sound, whether it is a sample or a synthesised tune. */
export interface Playback {
  /** Pauses the sound, or resumes it from the same position. */
  readonly setPaused: (isPaused: boolean) => void;
  /** Sets the position that the sound loops back to. */
  readonly setLoopStart: (seconds: number) => void;
  /** Stops the sound at a time on the audio context's clock. */
  readonly stop: (atSeconds: number) => void;
  /** Resolves when nothing more of the sound will be heard. */
  readonly ended: Promise<void>;
}
