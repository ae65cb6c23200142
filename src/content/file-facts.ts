// What the loader needs to know about a file when it does not need its contents, and the record of the files that
// a load has used.

import { digestOfBytes } from '../game/digest.ts';
import type { FoundFile } from '../tiled/model.ts';
import { createCachedReader, type FileFacts, type GameFiles } from './game-files.ts';

const CARRIAGE_RETURN = 13;
/** How much of the start of a file is searched for its XML root element. */
const HEADER_BYTES = 200;

/** What came of asking for a path: a file, the reason that it could not be read, or neither if there is no file. */
export interface FileUse {
  readonly asked: string;
  readonly facts?: FileFacts | undefined;
  readonly problem?: string;
}

export interface TrackedFiles extends GameFiles {
  /** Every path that has been read or recorded. */
  readonly uses: ReadonlyMap<string, FileUse>;
  /** Looks at a path without recording it. */
  readonly inspect: (asked: string) => Promise<FileUse>;
  readonly record: (use: FileUse) => void;
}

export function digestOfFile(bytes: Uint8Array): string {
  // Carriage returns are ignored, so that a checkout with Windows line endings has the same fingerprint.
  return digestOfBytes(bytes, CARRIAGE_RETURN);
}

/** `version` is a hash of the exact bytes, if the caller has one. */
export function describeFile({ path, bytes }: FoundFile, version?: string): FileFacts {
  const isEditorFile =
    /\.tiled-project$/i.test(path) ||
    String.fromCharCode(...bytes.subarray(0, HEADER_BYTES)).includes('<objecttypes');
  const fileDigest = digestOfFile(bytes);
  return { path, size: bytes.length, version: version ?? fileDigest, digest: fileDigest, isEditorFile };
}

/** Returns a text that is the same for two uses only if they give the loader the same. */
export function versionOf({ facts, problem = '' }: FileUse): string {
  return facts ? `${facts.version} ${facts.path}` : problem;
}

function failedUse(asked: string, thrown: unknown): FileUse {
  return { asked, problem: thrown instanceof Error ? thrown.message : String(thrown) };
}

/** Returns a view of the files that has a record of its own, and adds to the outer one too. */
export function trackApart(outer: Omit<TrackedFiles, 'uses'>): TrackedFiles {
  const uses = new Map<string, FileUse>();
  const record = (use: FileUse): void => {
    uses.set(use.asked, use);
    outer.record(use);
  };
  return {
    ...outer,
    uses,
    record,
    async read(asked) {
      try {
        const file = await outer.read(asked);
        record(await outer.inspect(asked));
        return file;
      } catch (thrown) {
        record(failedUse(asked, thrown));
        throw thrown;
      }
    },
  };
}

/** Starts the record of one load. */
export function trackFiles(source: GameFiles): TrackedFiles {
  const read = createCachedReader(source);
  const describe = source.describe ?? ((asked) => read(asked).then((file) => file && describeFile(file)));
  const inspections = new Map<string, Promise<FileUse>>();
  const listings = new Map<string, Promise<readonly string[]>>();
  return trackApart({
    read,
    loadPlugin: source.loadPlugin,
    record: () => undefined,
    list: (folder) => listings.get(folder) ?? listings.set(folder, source.list(folder)).get(folder)!,
    inspect(asked) {
      const use =
        inspections.get(asked) ??
        describe(asked).then(
          (facts) => ({ asked, facts }),
          (thrown: unknown) => failedUse(asked, thrown),
        );
      inspections.set(asked, use);
      return use;
    },
  });
}
