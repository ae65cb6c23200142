// Holds the text of a run's log until the report is printed. A long log goes to a temporary file, compressed, so
// that memory stays flat however long the run is.

import { randomUUID } from 'node:crypto';
import { appendFileSync, createReadStream, openSync, unlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { constants, createGunzip, gzipSync } from 'node:zlib';
import { fileError } from './records.ts';

const MAX_CHARACTERS_IN_MEMORY = 1 << 20;

export interface LogSpool {
  add(text: string): void;
  /** Prints all the text, between two others. */
  printBetween(before: string, after: string): Promise<void>;
}

export function createLogSpool(): LogSpool {
  const path = join(tmpdir(), `halfstep-log-${randomUUID()}`);
  let file: number | undefined;
  let newest = '';
  const moveToFile = (): void => {
    if (file === undefined) {
      file = openSync(path, 'wx+', 0o600);
      // The file lasts while it is open, so nothing is left behind however the run ends.
      unlinkSync(path);
    }
    appendFileSync(file, gzipSync(newest, { level: constants.Z_BEST_SPEED }));
    newest = '';
  };
  return {
    add(text) {
      newest += text;
      try {
        if (newest.length > MAX_CHARACTERS_IN_MEMORY) moveToFile();
      } catch (thrown) {
        throw fileError(
          tmpdir(),
          thrown,
          ' A long log is kept here until the run ends. Use --log to log less.',
        );
      }
    },
    async printBetween(before, after) {
      if (file === undefined) return console.log(before + newest + after);
      process.stdout.write(before);
      await pipeline(createReadStream(path, { fd: file, start: 0 }), createGunzip(), process.stdout, {
        end: false,
      });
      console.log(newest + after);
    },
  };
}
