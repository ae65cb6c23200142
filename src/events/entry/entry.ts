// The state of a name or a number that the player is entering, and the rules for its value.

import { verbatimText } from '../../script/text.ts';
import type { Text } from '../../script/values.ts';

/** The `row` of the field itself, which is above the keys on the screen. */
export const FIELD_ROW = -1;

export interface Entry {
  /** What has been entered so far. */
  value: string;
  /** Lengths count code points. */
  readonly minLength: number;
  readonly maxLength: number;
  /** The limits of a number, or null for a text. `isPadded` means that it always has `maxLength` digits. */
  readonly range: { readonly min: number; readonly max: number; readonly isPadded: boolean } | null;
  /** An index into LETTER_PAGES. */
  page: number;
  /** The position of the highlighted key. */
  row: number;
  column: number;
  /** Whether the player has just tried to finish with a value that is not allowed. */
  isRefused: boolean;
}

/** Control characters, lone surrogates, line breaks, and marks that would reverse the text around a name. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

export function codePoints(text: string): string[] {
  return Array.from(text);
}

function cleanNumber(typed: string, { min, isPadded }: NonNullable<Entry['range']>): string {
  // Japanese input gives full-width digits, and a long-vowel mark for the minus key.
  const plain = typed.normalize('NFKC');
  const sign = min < 0 && /^\s*[-−ー]/.test(plain) ? '-' : '';
  const digits = plain.replaceAll(/\D/g, '');
  return sign + (isPadded ? digits : digits.replace(/^0+(?=\d)/, ''));
}

/** Returns as much of a typed text as the entry can hold. */
export function cleanValue({ range, maxLength }: Pick<Entry, 'range' | 'maxLength'>, typed: string): string {
  const allowed = range ? cleanNumber(typed, range) : typed.replaceAll(UNPRINTABLE, '');
  // A code point is at most two units, so the rest of a long paste is never split up.
  return codePoints(allowed.slice(0, 2 * maxLength))
    .slice(0, maxLength)
    .join('');
}

/** Returns the value for the allowed number that is nearest to `number`. */
export function numberValue(
  { range, maxLength }: Pick<Entry, 'range' | 'maxLength'>,
  number: number,
): string {
  const { min, max, isPadded } = range!;
  return String(Math.max(min, Math.min(max, number))).padStart(isPadded ? maxLength : 0, '0');
}

export function isLongEnough({ value, minLength, range }: Entry): boolean {
  return codePoints(range ? value.replace('-', '') : value.trim()).length >= minLength;
}

/** Returns the value as a text that is never translated or read as a code. */
export function enteredText({ value }: Entry): Text {
  return verbatimText(value);
}
