// The error that the tune parser throws, and the range check that its parts share.

/**
 * Stops the parsing of one directive or voice, since continuing after an error would only report false ones.
 */
export class TuneError extends Error {
  readonly line: number;

  constructor(line: number, message: string) {
    super(message);
    this.line = line;
  }
}

/** Parses a number and checks its range. `label` names it in the error message. */
export function parseNumberInRange(
  text: string,
  min: number,
  max: number,
  label: string,
  line: number,
): number {
  const value = /^[+-]?(\d+(\.\d+)?|\.\d+)$/.test(text) ? Number(text) : NaN;
  if (value >= min && value <= max) return value;
  const found = text === '' ? '' : `, not "${text}"`;
  throw new TuneError(line, `${label} needs a number from ${min} to ${max}${found}.`);
}
