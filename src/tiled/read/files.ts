// Reads a file or an image through the caller's `ReadFile`, and reports one that is missing or unusable.

import { error, warning, type Diagnostic, type Place } from '../../diagnostics/diagnostic.ts';
import { formatMegabytes, LIMITS } from '../limits.ts';
import type { FoundFile, ReadFile, TiledImage } from '../model.ts';
import { peekText } from '../parse/bytes.ts';
import type { ImageInfo } from '../parse/image-check.ts';
import { isAbsolute } from '../paths.ts';
import { quotePath } from '../report.ts';

/**
 * Reads a file that is named at `from`. `what` is a noun phrase such as `the image of tileset "cave"`.
 * Resolve the paths inside the file against the path of the result, which is the true spelling.
 */
export async function openFile(
  read: ReadFile,
  path: string,
  from: Place,
  what: string,
  diagnostics: Diagnostic[],
): Promise<FoundFile | undefined> {
  let result;
  try {
    result = await read(path);
  } catch (thrown) {
    const reason = (thrown instanceof Error ? thrown.message : String(thrown)).replaceAll(/\s+/g, ' ');
    diagnostics.push(
      createUnusableFileError(
        from,
        what,
        path,
        `could not be read (${reason}). Check that it can be opened.`,
      ),
    );
    return undefined;
  }
  if (!result) {
    const remedy = isAbsolute(path)
      ? "Such a path does not travel with the game. Copy the file into the game's folder and choose it there."
      : 'Put the file there, or correct the path.';
    diagnostics.push(error(from, `Cannot find ${what}: there is no file ${quotePath(path)}. ${remedy}`));
    return undefined;
  }

  const file = ArrayBuffer.isView(result) ? { bytes: result, path } : result;
  const problem = problemWithFile(file.bytes);
  if (problem !== undefined) {
    diagnostics.push(createUnusableFileError(from, what, path, problem));
    return undefined;
  }
  // macOS and Windows store accents and kana marks differently, and an author cannot see which.
  const [requested, actual] = [path.normalize(), file.path.normalize()];
  if (requested !== actual && requested.toLowerCase() === actual.toLowerCase()) {
    diagnostics.push(
      warning(
        from,
        `The path of ${what} is written ${quotePath(path)}, but the file is named ${quotePath(file.path)}. The wrong letter case fails on a web host. Make the two the same.`,
      ),
    );
  }
  return file;
}

/** Returns whether there is no such file. One that cannot be read is not missing, and `openFile` reports why. */
export async function isMissing(read: ReadFile, path: string): Promise<boolean> {
  return Promise.resolve(path)
    .then(read)
    .then(
      (file) => !file,
      () => false,
    );
}

let imageCheck: Promise<typeof import('../parse/image-check.ts')> | undefined;

/** The code is imported on demand, because a built game's images have been measured already. */
export function loadImageCheck(): NonNullable<typeof imageCheck> {
  return (imageCheck ??= import('../parse/image-check.ts'));
}

export async function measureImage(bytes: Uint8Array): Promise<ImageInfo | string> {
  return (await loadImageCheck()).checkImage(bytes);
}

/** Reads and measures an image, and refuses one that a browser could not draw. */
export async function openImage(
  read: ReadFile,
  path: string,
  from: Place,
  what: string,
  diagnostics: Diagnostic[],
): Promise<TiledImage | undefined> {
  const file = await openFile(read, path, from, what, diagnostics);
  if (!file) return undefined;
  const info = file.image ?? (await measureImage(file.bytes));
  if (typeof info === 'string') {
    diagnostics.push(createUnusableFileError(from, what, file.path, info));
    return undefined;
  }
  return { path: file.path, bytes: file.bytes, ...info, colorKey: undefined, at: from };
}

function createUnusableFileError(from: Place, what: string, path: string, problem: string): Diagnostic {
  return error(from, `Cannot use ${what}: ${quotePath(path)} ${problem}`);
}

/** Returns the end of a sentence that says why these bytes cannot be the wanted file, or `undefined` if they can. */
function problemWithFile(bytes: Uint8Array): string | undefined {
  if (!ArrayBuffer.isView(bytes)) return 'did not arrive as bytes. The read function must give a Uint8Array.';
  if (bytes.length > LIMITS.fileBytes) {
    return `is larger than ${formatMegabytes(LIMITS.fileBytes)}, which is the limit. Make it smaller; for a map, choose a compressed Tile Layer Format.`;
  }
  const start = peekText(bytes, 0, 64);
  if (/^\s*<(!doctype html|(html|head|body|meta|script)\b)/i.test(start)) {
    return 'is a web page, which some servers send when a file is missing. Put the file there, or correct the path.';
  }
  if (start.startsWith('version https://git-lfs')) return 'is only a Git LFS pointer. Run "git lfs pull".';
  return undefined;
}
