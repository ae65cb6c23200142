// Plays the first part of a long track, and counts its samples so that the whole track can take over without a seam.

/** Every start and stop is scheduled this far ahead, because one in the past happens at an unknown sample. */
const LEAD_SECONDS = 0.1;
/** The end is not played, because a decoder and a resampler give other samples just before a cut. */
const TRIMMED_SECONDS = 0.25;

export interface FirstPartOptions {
  readonly buffer: AudioBuffer;
  /** The end of the track's loop, which may be inside the first part. */
  readonly loopTo: number | undefined;
  readonly output: AudioNode;
  readonly onHalfPlayed: () => void;
}

export interface FirstPart {
  /** It starts paused. */
  readonly setPaused: (isPaused: boolean) => void;
  /** Stops, and starts the whole track's source at the next sample. Resolves when the first part is silent. */
  readonly changeOver: (whole: AudioBufferSourceNode) => Promise<void>;
  /** Stops for good at a time on the context's clock. Resolves when the first part is silent. */
  readonly stop: (atSeconds: number) => Promise<void>;
  /** Stops for good at once, even if the context is suspended. */
  readonly disconnect: () => void;
}

export function createFirstPart({
  buffer: samples,
  loopTo,
  output,
  onHalfPlayed,
}: FirstPartOptions): FirstPart {
  const { context } = output;
  const rate = context.sampleRate;
  const length = Math.max(
    0,
    Math.floor((Math.min(samples.duration, loopTo ?? Infinity) - TRIMMED_SECONDS) * rate),
  );
  /** Each source that may still be heard, with a promise of its end. */
  const sources = new Map<AudioBufferSourceNode, Promise<void>>();
  /** `from` and `to` are samples on the context's clock. */
  let playing:
    { readonly source: AudioBufferSourceNode; readonly from: number; readonly to: number } | undefined;
  /** The sample of the track at which `playing` started, or at which the next source will. */
  let position = 0;
  /** This is dropped on stopping, since a suspended context keeps its sources' listeners, and all that they can reach. */
  let buffer: AudioBuffer | undefined = samples;
  let halfTimer: ReturnType<typeof setTimeout> | undefined;

  const nextSample = (): number => Math.ceil((context.currentTime + LEAD_SECONDS) * rate);
  const free = (source: AudioBufferSourceNode): void => {
    source.disconnect();
    // A browser may hold on to a node for longer than the page does.
    source.buffer = null;
    sources.delete(source);
  };
  const play = (): void => {
    if (playing || buffer === undefined) return;
    const source = new AudioBufferSourceNode(context, { buffer });
    const ended = new Promise((resolve) => source.addEventListener('ended', resolve));
    sources.set(
      source,
      ended.then(() => free(source)),
    );
    source.connect(output);
    const from = nextSample();
    playing = { source, from, to: from + length - position };
    source.start(from / rate, position / rate);
    source.stop(playing.to / rate);
    halfTimer = setTimeout(onHalfPlayed, (1000 * (length / 2 - position)) / rate);
  };
  // A playback rate of 0 would not do, since the page cannot tell at which sample that takes effect.
  const pause = (atSample: number): void => {
    if (playing === undefined) return;
    const { source, from, to } = playing;
    if (atSample < to) source.stop(atSample / rate);
    position += Math.min(atSample, to) - from;
    playing = undefined;
    clearTimeout(halfTimer);
  };
  const stop = async (atSample: number): Promise<void> => {
    buffer = undefined;
    pause(atSample);
    await Promise.all(sources.values());
  };

  return {
    setPaused(isPaused) {
      if (isPaused) pause(nextSample());
      else play();
    },
    changeOver(whole) {
      const atSample = nextSample();
      const silent = stop(atSample);
      whole.start(atSample / rate, position / rate);
      return silent;
    },
    stop: (atSeconds) => stop(Math.ceil(atSeconds * rate)),
    disconnect() {
      void stop(nextSample());
      for (const source of sources.keys()) free(source);
    },
  };
}
