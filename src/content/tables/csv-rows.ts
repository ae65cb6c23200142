// Splits the text of a CSV file into its header and its rows, in the forms that spreadsheets save.

// This build of the library needs no Node module, so Node and the page run the same code.
import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import { foldName } from '../../script/source.ts';

export const MAX_TABLE_ROWS = 100_000;
const DELIMITERS = [',', ';', '\t'];
/** The header must be within this many lines of the top. */
const MAX_HEADER_LINE = 100;

export interface CsvRow {
  /** The line on which it starts. A cell in quotes can span several. */
  readonly line: number;
  readonly cells: readonly string[];
}

export interface CsvRows {
  readonly delimiter: string;
  readonly header: CsvRow;
  /** The rows below the header, without the empty ones. */
  readonly rows: readonly CsvRow[];
}

export interface CsvProblem {
  readonly line: number;
  readonly problem: string;
}

/** Returns the folded name of the field that a header stands for, so that `Max HP` is `max_hp`. */
export function headerKey(header: string): string {
  return foldName(header).replaceAll(/[\s-]+/g, '_');
}

export function countLineBreaks(cells: readonly string[]): number {
  return cells.reduce((sum, cell) => sum + (cell.includes('\n') ? cell.split('\n').length - 1 : 0), 0);
}

/** Reads the rows that are not empty. `brokenLine` starts a row whose quotes do not match, where reading stops. */
function readRows(
  lines: readonly string[],
  firstLine: number,
  delimiter: string,
): { rows: CsvRow[]; brokenLine?: number } {
  const rows: CsvRow[] = [];
  let line = firstLine;
  const addRow = (cells: string[]): null => {
    const trimmed = cells.map((cell) => cell.trim());
    if (trimmed.some((cell) => cell !== '')) rows.push({ line, cells: trimmed });
    line += 1 + countLineBreaks(cells);
    return null;
  };
  try {
    parse(lines.slice(firstLine - 1).join('\n'), {
      delimiter,
      record_delimiter: '\n',
      trim: true,
      relax_quotes: true,
      relax_column_count: true,
      on_record: addRow,
    });
    return { rows };
  } catch (thrown) {
    if (!(thrown instanceof CsvError)) throw thrown;
    return { rows, brokenLine: line };
  }
}

/** Counts a row's cells, without the empty ones at its end. */
function widthOf({ cells }: CsvRow): number {
  return cells.findLastIndex((cell) => cell !== '') + 1;
}

/**
 * The header is the first row that names the most fields. If none names any, it is the first that is as wide as
 * most rows are, with the delimiter that splits the most rows.
 */
function findHeader(
  lines: readonly string[],
  fieldKeys: readonly string[],
): { delimiter: string; line: number } {
  const declared = /^"?sep=(.)/i.exec(lines[0]!)?.[1];
  const firstLine = declared ? 2 : 1;
  let best = { delimiter: declared ?? ',', line: firstLine, score: -1 };
  for (const delimiter of declared ? [declared] : DELIMITERS) {
    const { rows } = readRows(lines.slice(0, MAX_HEADER_LINE), firstLine, delimiter);
    const widths = rows.map(widthOf).toSorted((a, b) => a - b);
    const usualWidth = widths[widths.length >> 1] ?? 0;
    const splitCount = widths.filter((width) => width > 1).length;
    for (const row of rows) {
      const keys = new Set(row.cells.map(headerKey).filter((key) => key !== ''));
      const named = fieldKeys.filter((key) => keys.has(key)).length;
      // Any named field outweighs any count of rows. A title above the header has only one cell.
      const score =
        named > 0
          ? MAX_HEADER_LINE + 2 * named + Math.min(keys.size, 2)
          : widthOf(row) >= usualWidth
            ? splitCount
            : -1;
      if (score > best.score) best = { delimiter, line: row.line, score };
    }
  }
  return best;
}

/** Finds the line of the first row past the limit without parsing, so that a huge file is refused quickly. */
function findLinePastLimit(lines: readonly string[], headerLine: number): number | undefined {
  let [count, isInQuotes] = [0, false];
  for (let index = headerLine; index < lines.length; index++) {
    const line = lines[index]!;
    if (!isInQuotes && /[^\s,;"]/.test(line) && ++count > MAX_TABLE_ROWS) return index + 1;
    if (line.includes('"') && line.split('"').length % 2 === 0) isInQuotes = !isInQuotes;
  }
  return undefined;
}

export function splitCsv(text: string, fieldKeys: readonly string[]): CsvRows | CsvProblem {
  const lines = text.split(/\r\n?|\n/);
  // A spreadsheet may save a million empty rows below the last one.
  lines.length =
    1 +
    Math.max(
      0,
      lines.findLastIndex((line) => /[^\s,;]/.test(line)),
    );
  const { delimiter, line } = findHeader(lines, fieldKeys);
  const tooLong = (at: number): CsvProblem => ({
    line: at,
    problem: `This table has more than ${MAX_TABLE_ROWS.toLocaleString('en')} rows, which is the limit. Split it up.`,
  });
  const linePastLimit = findLinePastLimit(lines, line);
  if (linePastLimit !== undefined) return tooLong(linePastLimit);
  const { rows, brokenLine } = readRows(lines, line, delimiter);
  if (brokenLine !== undefined)
    return {
      line: brokenLine,
      problem:
        'A cell of this row starts with a quote, but does not end with one. Inside such a cell, write a quote as "".',
    };
  const header = rows.shift();
  if (!header) return { line: 1, problem: 'This file is empty. Its first row must name the columns.' };
  return rows.length > MAX_TABLE_ROWS ? tooLong(rows[MAX_TABLE_ROWS]!.line) : { delimiter, header, rows };
}
