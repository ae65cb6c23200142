export const LINE_FEED = 10;
export const CARRIAGE_RETURN = 13;

export function isSpace(byte: number | undefined): boolean {
  return byte === 32 || byte === LINE_FEED || byte === CARRIAGE_RETURN || byte === 9;
}

export function skipSpace(bytes: Uint8Array, from: number): number {
  let i = from;
  while (i < bytes.length && isSpace(bytes[i])) i++;
  return i;
}

export function hasAscii(bytes: Uint8Array, at: number, text: string): boolean {
  for (let i = 0; i < text.length; i++) if (bytes[at + i] !== text.charCodeAt(i)) return false;
  return true;
}

/** The offset just past the next `text`, or the end when there is none. */
export function skipPast(bytes: Uint8Array, from: number, text: string): number {
  const first = text.charCodeAt(0);
  for (let i = from; i < bytes.length; i++) {
    if (bytes[i] === first && hasAscii(bytes, i, text)) return i + text.length;
  }
  return bytes.length;
}

/** LF, CRLF and a lone CR each count once. */
export function countLineBreaks(bytes: Uint8Array): number {
  let count = 0;
  for (let i = 0; i < bytes.length; i++) {
    const byte = bytes[i] ?? 0;
    if (byte > CARRIAGE_RETURN) continue;
    if (byte === LINE_FEED || (byte === CARRIAGE_RETURN && bytes[i + 1] !== LINE_FEED)) count++;
  }
  return count;
}

/** A few bytes as text, for recognising a format or quoting a fault. */
export function peekText(bytes: Uint8Array, from: number, length: number): string {
  return new TextDecoder().decode(bytes.subarray(from, from + length));
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}
