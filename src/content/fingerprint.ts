import { digest, digestOf } from '../game/digest.ts';
import type { GameFiles } from './game-files.ts';
import { LIBRARY } from './library.ts';
import { AUDIO_FILE } from './sounds.ts';

const CARRIAGE_RETURN = 13;

/** The same files, and a function that gives a hash of all that have been read so far, with the script library. */
export function fingerprinting(files: GameFiles): [GameFiles, (start: string) => string] {
  const read = new Map<string, Uint8Array>();
  const watched: GameFiles = {
    list: files.list,
    async read(path) {
      const file = await files.read(path);
      // Sounds can change without changing what happens.
      if (file && !AUDIO_FILE.test(file.path)) read.set(file.path, file.bytes);
      return file;
    },
  };
  const fingerprint = (start: string): string => {
    const parts = [...read].map(([path, bytes]) => {
      // A checkout on Windows has other line endings, and is still the same game.
      const plain = bytes.includes(CARRIAGE_RETURN)
        ? bytes.filter((byte) => byte !== CARRIAGE_RETURN)
        : bytes;
      return `${path.normalize()} ${digest(plain.length, (i) => plain[i]!)}`;
    });
    return digestOf([start, LIBRARY, parts.toSorted()]);
  };
  return [watched, fingerprint];
}
