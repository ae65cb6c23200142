/** Ends the reading of one part of a tune, since what follows a mistake would only add false alarms. */
export class Mistake extends Error {
  readonly line: number;

  constructor(line: number, message: string) {
    super(message);
    this.line = line;
  }
}

/** A number as a tune writes it, which must be within a range. */
export function numberIn(text: string, least: number, most: number, what: string, line: number): number {
  const value = /^[+-]?(\d+(\.\d+)?|\.\d+)$/.test(text) ? Number(text) : NaN;
  if (value >= least && value <= most) return value;
  const found = text === '' ? '' : `, not "${text}"`;
  throw new Mistake(line, `${what} needs a number from ${least} to ${most}${found}.`);
}
