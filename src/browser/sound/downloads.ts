// Downloads sound files ahead of their use, and keeps their compressed bytes for as long as they are near.

import type { Sound } from '../../content/built-in/sounds.ts';
import type { SoundFile } from '../../content/sounds.ts';
import { filesToTry } from './sound-files.ts';

/** Prepared sounds are downloaded in order until they reach this size. A file's size is not known beforehand. */
export const MAX_PREPARED_BYTES = 16_000_000;
/**
 * Prepared sounds download one at a time, which leaves the other connections free for maps and images. Music
 * that is due may start beside one other download, because a download cannot be cancelled.
 */
const MAX_DOWNLOADS_WITH_MUSIC = 2;
/** A download stops holding up the others after this long, since it may never end. */
export const STALLED_MS = 15_000;

export interface SoundDownloads {
  /** Sets the music that is due, which is downloaded ahead of the prepared sounds. */
  readonly setMusic: (sound: Sound | undefined) => void;
  /** Sets the sounds to download ahead of their use, in order. */
  readonly prepare: (sounds: readonly Sound[]) => void;
  /** Resolves at the first `prepare`. Until then, long music downloads no more than it needs. */
  readonly firstPrepare: Promise<void>;
  /** Returns the first part to start this music with, unless there is none or the whole file is here. */
  readonly firstPartOf: (sound: Sound) => SoundFile | undefined;
  /** Returns a file's bytes. If they are neither kept nor on their way, their download starts at once. */
  readonly get: (file: SoundFile) => Promise<Uint8Array>;
  /** Waits until this file can be downloaded as music. A quick walk then skips the music of the maps between. */
  readonly waitForTurn: (file: SoundFile) => Promise<void>;
  /** Drops bytes that could not be decoded. */
  readonly discard: (file: SoundFile) => void;
}

/** A file's `bytes` is empty in the page, but is the same object for as long as the file is unchanged. */
type FileId = SoundFile['bytes'];

/** Returns the files that a sound can be downloaded from, best first. Tunes and ZzFX sounds have none. */
function remoteFilesOf(sound: Sound | undefined): SoundFile[] {
  return sound && 'bytes' in sound ? filesToTry(sound).filter(({ remote }) => remote) : [];
}

export function createSoundDownloads(signal: AbortSignal): SoundDownloads {
  let kept = new Map<FileId, Uint8Array>();
  const pending = new Map<FileId, Promise<Uint8Array>>();
  /** A promise for each download that holds up others. It resolves when the download ends or stalls. */
  const turns = new Set<Promise<void>>();
  /** These are not downloaded ahead again until the next `prepare`. The failure is reported on playing. */
  const failed = new Set<FileId>();
  let music: SoundFile[] = [];
  /** This is kept for going back, which may be by a way that is not known to be near, such as a battle's end. */
  let previousMusic: SoundFile[] = [];
  let prepared: SoundFile[][] = [];
  let resolveFirstPrepare: () => void;
  const firstPrepare = new Promise<void>((resolve) => (resolveFirstPrepare = resolve));

  const isKeptOrPending = ({ bytes }: SoundFile): boolean => kept.has(bytes) || pending.has(bytes);

  const firstPartAmong = (files: readonly SoundFile[]): SoundFile | undefined =>
    files.some(({ bytes }) => kept.has(bytes)) ? undefined : files[0]?.firstPart;

  const preparedWithinBudget = (): SoundFile[][] => {
    let total = 0;
    return prepared.filter((files) => {
      const fits = total < MAX_PREPARED_BYTES;
      for (const { bytes } of files) total += kept.get(bytes)?.length ?? 0;
      return fits;
    });
  };

  /** Frees what is no longer wanted, and starts the next download if it is its turn. */
  const refresh = (): void => {
    const [firstPart, previousFirstPart] = [music, previousMusic].map(firstPartAmong);
    // Whatever plays a first part asks for the whole file when it needs it.
    const due = firstPart ? [firstPart] : music;
    const wanted = [due, ...preparedWithinBudget()];
    const wantedIds = new Set(
      [previousMusic, previousFirstPart ?? [], ...wanted].flat().map(({ bytes }) => bytes),
    );
    kept = new Map([...kept].filter(([id]) => wantedIds.has(id)));
    const next = wanted.find(
      (files) => files[0] && !failed.has(files[0].bytes) && !files.some(isKeptOrPending),
    );
    if (next && !signal.aborted && turns.size < (next === due ? MAX_DOWNLOADS_WITH_MUSIC : 1))
      get(next[0]!).catch(() => undefined);
  };

  const takeTurn = (download: Promise<unknown>): void => {
    let timer: ReturnType<typeof setTimeout>;
    const stalled = new Promise((resolve) => (timer = setTimeout(resolve, STALLED_MS)));
    const turn = Promise.race([download, stalled]).then(() => {
      clearTimeout(timer);
      turns.delete(turn);
      refresh();
    });
    turns.add(turn);
  };

  const get = ({ bytes: id, remote }: SoundFile): Promise<Uint8Array> => {
    if (remote === undefined) return Promise.resolve(id);
    const known = kept.get(id) ?? pending.get(id);
    if (known) return Promise.resolve(known);
    const download = remote.download();
    pending.set(id, download);
    takeTurn(
      download
        .then(
          (body) => kept.set(id, body),
          () => failed.add(id),
        )
        .then(() => {
          pending.delete(id);
          refresh();
        }),
    );
    return download;
  };

  return {
    setMusic(sound) {
      const files = remoteFilesOf(sound);
      if (files[0]?.bytes === music[0]?.bytes) return;
      if (music.length > 0) previousMusic = music;
      music = files;
      refresh();
    },
    prepare(sounds) {
      prepared = [...new Set(sounds)].map(remoteFilesOf);
      failed.clear();
      refresh();
      resolveFirstPrepare();
    },
    firstPrepare,
    firstPartOf: (sound) => firstPartAmong(remoteFilesOf(sound)),
    get,
    async waitForTurn(file) {
      while (turns.size >= MAX_DOWNLOADS_WITH_MUSIC && !isKeptOrPending(file)) await Promise.race(turns);
    },
    discard({ bytes }) {
      kept.delete(bytes);
      failed.add(bytes);
    },
  };
}
