// Shares each sound's samples among its playbacks, and frees them afterwards unless the sound is short. Three
// minutes of stereo take over 60 MB.

import type { NoSamples } from './decoder.ts';
import type { SoundSource } from './source.ts';

export const MAX_SHORT_SECONDS = 10;
/** Short sounds that are not playing are kept up to this size, which is about a minute of stereo. */
export const MAX_IDLE_BYTES = 24_000_000;

type Loading = Promise<AudioBuffer | NoSamples>;

export interface BufferLease {
  readonly loading: Loading;
  /** Call this once, when the samples are no longer needed. */
  readonly release: () => void;
}

/** `load` is called only if the samples are neither cached nor loading. */
export type LeaseBuffer = (source: SoundSource, load: (isWanted: () => boolean) => Loading) => BufferLease;

interface Entry {
  leases: number;
  loading?: Loading;
  buffer?: AudioBuffer;
}

/**
 * Chromium collects a dropped buffer much sooner once a script has asked for its samples. Otherwise up to four
 * dropped tracks pile up.
 */
function hastenCollection(buffer: AudioBuffer): void {
  for (let channel = 0; channel < buffer.numberOfChannels; channel++) buffer.getChannelData(channel);
}

export function createBufferCache(): LeaseBuffer {
  /** The most recently used is last. */
  const entries = new Map<SoundSource, Entry>();

  const evict = (): void => {
    let idleBytes = 0;
    for (const [source, { leases, buffer }] of [...entries].toReversed()) {
      if (leases > 0 || buffer === undefined) continue;
      const isShort = buffer.duration <= MAX_SHORT_SECONDS;
      if (isShort) idleBytes += buffer.length * buffer.numberOfChannels * Float32Array.BYTES_PER_ELEMENT;
      else hastenCollection(buffer);
      if (!isShort || idleBytes > MAX_IDLE_BYTES) entries.delete(source);
    }
  };

  return (source, load) => {
    const entry = entries.get(source) ?? { leases: 0 };
    entries.delete(source);
    entries.set(source, entry);
    entry.leases++;
    entry.loading ??= load(() => entry.leases > 0).then((result) => {
      if (typeof result === 'string') entries.delete(source);
      else entry.buffer = result;
      evict();
      return result;
    });
    return {
      loading: entry.loading,
      release() {
        entry.leases--;
        evict();
      },
    };
  };
}
