// Functions that read signatures, text and numbers from a file's bytes.

/** Returns whether the bytes at `offset` are the character codes of `signature`, such as `IEND` or `\x1f\x8b`. */
export function hasSignature(bytes: Uint8Array, offset: number, signature: string): boolean {
  return String.fromCharCode(...bytes.subarray(offset, offset + signature.length)) === signature;
}

/** Decodes a few bytes as UTF-8, which is enough to recognise a file's format. */
export function peekText(bytes: Uint8Array, offset: number, length: number): string {
  return new TextDecoder().decode(bytes.subarray(offset, offset + length));
}

export function dataViewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}
