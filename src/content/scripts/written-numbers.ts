// Reads numbers as people and spreadsheets write them, with a decimal point or a decimal comma.

export type DecimalMark = '.' | ',';

/** Digits that could be a number with three decimal places, or one with a mark between its thousands. */
const AMBIGUOUS = /^[-+]?[1-9]\d{0,2}([.,])\d{3}$/;
const PLAIN = /^[-+]?(?:\d+|(?=[.,]\d))(?:([.,])\d*)?(?:e[-+]?\d+)?$/;
const GROUPED = /^[-+]?[1-9]\d{0,2}([., '’])\d{3}(?:\1\d{3})*(?:(?!\1)([.,])\d+)?$/;

/** If a number such as `1,234` can be read in two ways, returns the mark in it. */
export function ambiguousMarkOf(digits: string): string | undefined {
  return AMBIGUOUS.exec(digits)?.[1];
}

/** Returns the decimal mark of a number that leaves no doubt about it, such as `1,5`. */
export function decimalMarkOf(digits: string): string | undefined {
  return AMBIGUOUS.test(digits) ? undefined : (PLAIN.exec(digits)?.[1] ?? GROUPED.exec(digits)?.[2]);
}

/** Returns NaN if this is no number. The mark in an ambiguous number is read as a decimal mark. */
export function parseNumber(digits: string): number {
  if (PLAIN.test(digits)) return Number(digits.replace(',', '.'));
  const separator = GROUPED.exec(digits)?.[1];
  return separator ? Number(digits.replaceAll(separator, '').replace(',', '.')) : Number.NaN;
}
