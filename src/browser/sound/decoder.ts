// Turns sound files into samples. A sound that fails is left out, and the console says why.

import type { SoundFile } from '../../content/sounds.ts';
import type { SoundDownloads } from './downloads.ts';
import { filesToTry, isSupported } from './sound-files.ts';

/** A file's length in seconds is not known before it is decoded. At 128 kbit/s, this size is ten seconds. */
const MAX_SHORT_FILE_BYTES = 160_000;

/** Why a sound has no samples. Only one that is `unreachable` is likely to do better on another try. */
export type NoSamples = 'unreachable' | 'unplayable' | 'unwanted';

export interface DecodeRequest {
  readonly isMusic: boolean;
  /** A first part that fails is not reported, since the whole file is played in its place. */
  readonly isFirstPart?: boolean;
  /** This is asked after each wait, so that nothing is downloaded or decoded for a map that has been left. */
  readonly isWanted: () => boolean;
}

export type DecodeSound = (sound: SoundFile, request: DecodeRequest) => Promise<AudioBuffer | NoSamples>;

export function createDecoder(context: AudioContext, downloads: SoundDownloads): DecodeSound {
  let lastLongDecode: Promise<unknown> = Promise.resolve();
  /** The last warning about each file, so that retries do not fill the console. */
  const warnings = new WeakMap<SoundFile['bytes'], string>();

  const warn = ({ path, bytes }: SoundFile, reason: string): void => {
    if (context.state === 'closed' || warnings.get(bytes) === reason) return;
    warnings.set(bytes, reason);
    console.warn(`The game plays without "${path}": ${reason}.`);
  };

  const decodeBytes = async (
    file: SoundFile,
    bytes: Uint8Array,
    report: (reason: string) => void,
  ): Promise<AudioBuffer | 'unplayable'> => {
    try {
      // Decoding takes the buffer away from its owner, so it gets a copy.
      return await context.decodeAudioData(new Uint8Array(bytes).buffer);
    } catch {
      downloads.discard(file);
      report(
        isSupported(file)
          ? 'it is damaged, or the host sent something else in its place'
          : 'this browser cannot play its format. Give the sound an mp3 as its "fallbackFile" in game.json',
      );
      return 'unplayable';
    }
  };

  const decodeFile: DecodeSound = async (file, { isMusic, isFirstPart, isWanted }) => {
    const report = (reason: string): void => (isFirstPart ? undefined : warn(file, reason));
    if (isMusic) await downloads.waitForTurn(file);
    if (!isWanted() || context.state === 'closed') return 'unwanted';
    const bytes = await downloads
      .get(file)
      .catch((thrown: unknown) => report(thrown instanceof Error ? thrown.message : String(thrown)));
    if (!bytes) return 'unreachable';
    if (!isMusic && bytes.length <= MAX_SHORT_FILE_BYTES) return decodeBytes(file, bytes, report);
    // A long decode needs several times the memory of its result, and cannot be cancelled, so they take turns.
    const decoding = lastLongDecode.then(async () =>
      isWanted() ? decodeBytes(file, bytes, report) : 'unwanted',
    );
    // The queue must not hold on to the samples.
    lastLongDecode = decoding.then(() => undefined);
    return decoding;
  };

  return async (sound, request) => {
    let failure: NoSamples = 'unplayable';
    for (const file of filesToTry(sound)) {
      const result = await decodeFile(file, request);
      if (result === 'unreachable') failure = result;
      else if (result !== 'unplayable') return result;
    }
    return failure;
  };
}
