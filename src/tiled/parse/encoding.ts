// Turns a file's bytes into text. Besides UTF-8, it accepts UTF-16 and any encoding that an XML declaration names.

import { formatMegabytes, LIMITS } from '../limits.ts';
import type { FoundFile } from '../model.ts';
import { FatalReadError, quote } from '../report.ts';
import { hasSignature, peekText } from './bytes.ts';
import { countLineBreaks, type SourceText } from './markup.ts';

/** Decodes the result of `toUtf8`. Throws a `FatalReadError` at the first line that is not valid UTF-8. */
export function decodeSource(file: string, bytes: Uint8Array): SourceText {
  try {
    return { file, text: decode(new TextDecoder('utf-8', { fatal: true }), bytes), byteLength: bytes.length };
  } catch {
    const text = new TextDecoder().decode(bytes, { stream: true });
    throw new FatalReadError(
      { file, line: 1 + countLineBreaks(text.slice(0, text.search(/\ufffd|$/))) },
      'This line has letters that are not in UTF-8, so they would come out wrong. Save the file as UTF-8.',
    );
  }
}

/**
 * Decodes the bytes as a stream, for two reasons in Node 20. It then keeps a very large text outside the heap,
 * and it does not mistake windows-1252 for Latin-1.
 */
export function decode(decoder: TextDecoder, bytes: Uint8Array): string {
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/** Returns the file's text as UTF-8 without a byte order mark. */
export function toUtf8({ bytes, path }: FoundFile): Uint8Array {
  if (hasSignature(bytes, 0, '\xef\xbb\xbf')) return bytes.subarray(3);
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
    return new TextEncoder().encode(decode(decoder, bytes));
  } catch {
    throw new FatalReadError(at, `The file says that it is ${label} text, but it is not. ${remedy}`);
  }
}

function encodingOf(bytes: Uint8Array): string {
  // UTF-16 is recognised by its byte order mark, or by the zero byte that each ASCII character has in it.
  const [first, second, third, fourth] = bytes;
  if (hasSignature(bytes, 0, '\xff\xfe\0\0') || hasSignature(bytes, 0, '\0\0\xfe\xff')) return 'UTF-32';
  if (hasSignature(bytes, 0, '\xff\xfe') || (first && second === 0 && third && fourth === 0))
    return 'UTF-16LE';
  if (hasSignature(bytes, 0, '\xfe\xff') || (first === 0 && second && third === 0 && fourth))
    return 'UTF-16BE';
  const declared = /^\s*<\?xml[^>]*\sencoding\s*=\s*["']([^"']+)/.exec(peekText(bytes, 0, 200))?.[1];
  // A declaration that is readable at one byte per character is not in UTF-16, whatever it says.
  if (declared === undefined || /^utf-?16/i.test(declared)) return 'UTF-8';
  // `TextDecoder` knows the Windows code page 932 only as Shift_JIS.
  return /^cp932$/i.test(declared) ? 'Shift_JIS' : declared;
}
