import { formatMegabytes, LIMITS } from '../limits.ts';
import type { FoundFile } from '../model.ts';
import { FatalReadError, quote } from '../report.ts';
import { hasAscii, peekText } from './bytes.ts';

/** The file's text as UTF-8 without a byte order mark, so that it can be scanned as bytes. */
export function toUtf8({ bytes, path }: FoundFile): Uint8Array {
  if (hasAscii(bytes, 0, '\xef\xbb\xbf')) return bytes.subarray(3);
  const at = { file: path, line: 1 };
  const label = encodingOf(bytes);
  const remedy = 'Save the file as UTF-8.';

  let decoder;
  try {
    decoder = new TextDecoder(label, { fatal: true });
  } catch {
    throw new FatalReadError(at, `The text encoding ${quote(label)} is not supported. ${remedy}`);
  }
  if (decoder.encoding === 'utf-8') return bytes;
  if (bytes.length > LIMITS.nonUtf8Bytes) {
    const limit = formatMegabytes(LIMITS.nonUtf8Bytes);
    throw new FatalReadError(
      at,
      `The file is larger than ${limit}, which is the limit for ${label} text. ${remedy}`,
    );
  }
  try {
    // Node 20 takes windows-1252 for Latin-1 unless it decodes a stream.
    return new TextEncoder().encode(decoder.decode(bytes, { stream: true }) + decoder.decode());
  } catch {
    throw new FatalReadError(at, `The file says that it is ${label} text, but it is not. ${remedy}`);
  }
}

function encodingOf(bytes: Uint8Array): string {
  const [first, second, third, fourth] = bytes;
  if (hasAscii(bytes, 0, '\xff\xfe\0\0') || hasAscii(bytes, 0, '\0\0\xfe\xff')) return 'UTF-32';
  if (hasAscii(bytes, 0, '\xff\xfe') || (first && second === 0 && third && fourth === 0)) return 'UTF-16LE';
  if (hasAscii(bytes, 0, '\xfe\xff') || (first === 0 && second && third === 0 && fourth)) return 'UTF-16BE';
  const declared = /^\s*<\?xml[^>]*\sencoding\s*=\s*["']([^"']+)/.exec(peekText(bytes, 0, 200))?.[1];
  // A declaration that can be read one byte a letter is not in UTF-16, whatever it says.
  if (declared === undefined || /^utf-?16/i.test(declared)) return 'UTF-8';
  return /^cp932$/i.test(declared) ? 'Shift_JIS' : declared;
}
