// Turns the rows of a CSV file into a table: it finds each field's column, names the rows and reads the cells.

import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import { nearestName } from '../../diagnostics/suggestions.ts';
import type { TableFile } from '../../script/compile/declare-types.ts';
import type { TableSyntax } from '../../script/parse/syntax.ts';
import { foldName } from '../../script/source.ts';
import { definitionOf, forEachLeaf } from '../../script/type-definitions.ts';
import { DECIMAL, INT, TEXT, UNKNOWN, type Field, type TableType } from '../../script/types.ts';
import { isText, type Value } from '../../script/values.ts';
import { fileSource, type Scripts } from '../scripts/scripts.ts';
import { ambiguousMarkOf, decimalMarkOf, parseNumber, type DecimalMark } from '../scripts/written-numbers.ts';
import { parseValue, quote, WrongValue, type ValueContext } from '../scripts/written-values.ts';
import { countLineBreaks, headerKey, splitCsv, type CsvRow, type CsvRows } from './csv-rows.ts';

/** One mistake in a spreadsheet often repeats in every row, so a file is read only as far as this many errors. */
const MAX_ERRORS = 20;

/** From this column on, a number is hard to count to, so a message has the spreadsheet's letter too. */
const FIRST_LETTERED_COLUMN = 8;
const TOTAL_NAME = /^(?:(?:grand |sub)?totals?|sum|合計|総計|小計|計):?$/;

interface TableText extends Pick<ValueContext, 'fileOfTable'> {
  readonly file: string;
  readonly text: string;
}

interface Sheet extends CsvRows, Omit<TableText, 'text'> {
  readonly scripts: Scripts;
  /** The index of the column that names the rows. Any before it are empty. */
  readonly nameColumn: number;
  readonly problems: Diagnostic[];
}

/** Returns a spreadsheet's name for a column: A to Z, and then AA. */
function columnLetters(column: number): string {
  const letter = String.fromCodePoint(65 + (column % 26));
  return column < 26 ? letter : columnLetters(Math.floor(column / 26) - 1) + letter;
}

/** Returns a column's number, and what else a reader can find it by, as in `23 (W, "drop")`. */
function describeColumn(column: number, title: string | undefined): string {
  const marks = [column + 1 >= FIRST_LETTERED_COLUMN && columnLetters(column), title && quote(title)].filter(
    Boolean,
  );
  return `${column + 1}${marks.length > 0 ? ` (${marks.join(', ')})` : ''}`;
}

function diagnoseCell(
  { file, header }: Sheet,
  { line, cells }: CsvRow,
  column: number,
  severity: Diagnostic['severity'],
  message: string,
): Diagnostic {
  return {
    file,
    line: line + countLineBreaks(cells.slice(0, column)),
    severity,
    message: `Column ${describeColumn(column, header.cells[column])}: ${message}`,
  };
}

function reportCell(sheet: Sheet, row: CsvRow, column: number, message: string): false {
  if (sheet.problems.length < MAX_ERRORS)
    sheet.problems.push(diagnoseCell(sheet, row, column, 'error', message));
  return false;
}

/** Returns the rows that have a usable name. A row with nothing but notes in extra columns is skipped. */
function namedRows(sheet: Sheet, fieldKeys: readonly string[]): CsvRow[] {
  const { header, nameColumn } = sheet;
  const isField = header.cells.map((title) => fieldKeys.includes(headerKey(title)));
  const linesByName = new Map<string, number>();
  return sheet.rows.filter((row) => {
    const name = row.cells[nameColumn] ?? '';
    const key = foldName(name);
    const refuse = (message: string): false => reportCell(sheet, row, nameColumn, message);
    if (key === '')
      return (
        row.cells.some((cell, column) => cell !== '' && isField[column]) &&
        refuse('This row has no name. The first column names the rows.')
      );
    if (key === 'none')
      return refuse('A row cannot be named "none", which means no row. Choose another name.');
    if (linesByName.has(key))
      return refuse(
        `The row name ${quote(name)} is taken already, on line ${linesByName.get(key)}. Choose another.`,
      );
    linesByName.set(key, row.line);
    const extra = row.cells.findIndex((cell, column) => column >= header.cells.length && cell !== '');
    if (extra >= 0)
      reportCell(
        sheet,
        row,
        extra,
        `${quote(row.cells[extra]!)} is past the last header. If a cell holds a ${JSON.stringify(sheet.delimiter)}, put it in "quotes".`,
      );
    return true;
  });
}

/** Returns the index of a field's column, or −1 if it has none. */
function findColumn(sheet: Sheet, table: TableType, field: Field): number {
  const { file, header, nameColumn, problems } = sheet;
  const keys = header.cells.map(headerKey);
  const [first, last] = [keys.indexOf(field.key), keys.lastIndexOf(field.key)];
  if (first !== last)
    reportCell(
      sheet,
      header,
      last,
      `Column ${describeColumn(first, undefined)} has this header too. Rename one of them.`,
    );
  if (first >= 0) return first;
  const unused = header.cells.filter(
    (title, column) =>
      column > nameColumn && title !== '' && !table.fields.some(({ key }) => key === keys[column]),
  );
  const nearest = nearestName(field.name, unused);
  const guess =
    nearest && `Is column ${describeColumn(header.cells.indexOf(nearest), nearest)} meant to be it?`;
  const missing = `There is no column "${field.name}"`;
  const at = { file, line: header.line };
  if (field.defaultValue === undefined) {
    const advice = guess ?? 'Add it to this row of headers, or give the field a default.';
    problems.push({
      ...at,
      severity: 'error',
      message: `${missing}, which the table "${table.name}" needs. ${advice}`,
    });
  } else if (guess) {
    problems.push({
      ...at,
      severity: 'warning',
      message: `${missing}, so every row has its default. ${guess}`,
    });
  }
  return -1;
}

/** The file's other numbers show how to read one such as `1,234`. If none has decimals, the mark is a point. */
function findDecimalMark(sheet: Sheet, numberColumns: readonly number[]): DecimalMark | undefined {
  const marks = new Set<string | undefined>();
  for (const { cells } of sheet.rows)
    for (const column of numberColumns) marks.add(decimalMarkOf(foldName(cells[column] ?? '')));
  if (marks.has(',')) return marks.has('.') ? undefined : ',';
  // Where spreadsheets write semicolons, a point usually marks thousands.
  for (const row of sheet.delimiter === ';' && !marks.has('.') ? sheet.rows : []) {
    const column = numberColumns.find((index) => ambiguousMarkOf(foldName(row.cells[index] ?? '')) === '.');
    if (column === undefined) continue;
    const written = row.cells[column]!;
    const message = `The point in ${quote(written)} may mark thousands or decimals. Write ${written.replace('.', '')} or ${written}0.`;
    sheet.problems.push(diagnoseCell(sheet, row, column, 'warning', message));
    break;
  }
  return '.';
}

/** Records the texts and names in a cell, so that texts are translated, maps are loaded and the lint sees items. */
function recordLiterals(sheet: Sheet, row: CsvRow, column: number, field: Field, cell: Value): void {
  forEachLeaf(field.type, cell, (type, value) => {
    if (type.kind !== 'basic' || (typeof value !== 'string' && !isText(value))) return;
    sheet.scripts.literals.push({
      type: type.name,
      value,
      isHandled: false,
      property: undefined,
      library: false,
      at: { file: sheet.file, line: row.line },
      label: '',
      ownerMap: undefined,
      diagnose: (severity, message) => diagnoseCell(sheet, row, column, severity, message),
    });
  });
}

/** Returns a function that reads one field of any row. */
function createCellReader(
  sheet: Sheet,
  context: ValueContext,
  field: Field,
  column: number,
): (row: CsvRow) => Value {
  const { type, defaultValue } = field;
  const { blank, noun, optional } = definitionOf(context.vocabulary, type);
  // Equal cells are read once and share their value, which is copied before any change.
  const known = new Map<string, Value>();
  if (defaultValue !== undefined || column < 0 || type === TEXT || type === UNKNOWN || type.kind === 'list')
    known.set('', defaultValue ?? blank);
  return (row) => {
    const written = row.cells[column] ?? '';
    if (known.has(written) || sheet.problems.length >= MAX_ERRORS) return known.get(written) ?? blank;
    try {
      if (written === '')
        throw new WrongValue(
          `This cell is empty. Write ${noun}${optional ? ' or none' : ''}, or give "${field.name}" a default in the script.`,
        );
      const value = parseValue(context, type, written);
      known.set(written, value);
      recordLiterals(sheet, row, column, field, value);
      return value;
    } catch (thrown) {
      if (!(thrown instanceof WrongValue)) throw thrown;
      reportCell(sheet, row, column, thrown.message);
      return blank;
    }
  };
}

/** Sorting a sheet's columns may move the names, and the rows would then quietly be named by another column. */
function checkNameColumn(sheet: Sheet, table: TableType, columns: readonly number[]): void {
  const { header, nameColumn } = sheet;
  const isNameHeader = (title: string): boolean =>
    ['name', 'id', 'key', table.name].includes(headerKey(title));
  const moved = header.cells.findIndex((title, column) => isNameHeader(title) && !columns.includes(column));
  if (moved < 0 || !columns.includes(nameColumn) || isNameHeader(header.cells[nameColumn]!)) return;
  const message = `The rows are named by the first column, ${quote(header.cells[nameColumn]!)}. If this one should name them, move it there. If not, give it another header.`;
  sheet.problems.push(diagnoseCell(sheet, header, moved, 'warning', message));
}

/** A row may well be named "total", so the last one is suspected only if it also adds up a column. */
function checkTotalRow(sheet: Sheet): void {
  const last = sheet.rows.at(-1);
  if (!last || !TOTAL_NAME.test(foldName(last.cells[sheet.nameColumn]!))) return;
  const isSum = (_: string, column: number): boolean => {
    const numbers = sheet.rows.map(({ cells }) => parseNumber(foldName(cells[column] ?? '')));
    const total = numbers.pop()!;
    const terms = numbers.filter(Boolean);
    return terms.length > 1 && Math.abs(terms.reduce((sum, term) => sum + term) - total) < 1e-6;
  };
  if (!last.cells.some(isSum)) return;
  const message =
    'This line adds up the others, but the game reads it as one more row. Delete it, or rename it if it is meant as a row.';
  sheet.problems.push(diagnoseCell(sheet, last, sheet.nameColumn, 'warning', message));
}

function readCells(sheet: Sheet, table: TableType): Value[][] {
  const columns = table.fields.map((field) => findColumn(sheet, table, field));
  checkNameColumn(sheet, table, columns);
  checkTotalRow(sheet);
  const numberColumns = columns.filter(
    (_, n) => table.fields[n]!.type === INT || table.fields[n]!.type === DECIMAL,
  );
  const context: ValueContext = {
    vocabulary: sheet.scripts.compilation.vocabulary,
    source: fileSource(sheet.file, ''),
    fileOfTable: sheet.fileOfTable,
    decimalMark: findDecimalMark(sheet, numberColumns),
  };
  const readers = table.fields.map((field, n) => createCellReader(sheet, context, field, columns[n]!));
  return sheet.rows.map((row) => readers.map((read) => read(row)));
}

/** Returns undefined if the text cannot be split into rows. Wrong cells are reported when they are read. */
export function createTableFile(
  scripts: Scripts,
  { parameters }: TableSyntax,
  { file, text, fileOfTable }: TableText,
  diagnostics: Diagnostic[],
): TableFile | undefined {
  const fieldKeys = parameters.map(({ name }) => name.key);
  const csv = splitCsv(text, fieldKeys);
  if ('problem' in csv) {
    diagnostics.push({ file, line: csv.line, severity: 'error', message: csv.problem });
    return undefined;
  }
  const { header, rows } = csv;
  const nameColumn = header.cells.findIndex((title, n) => title !== '' || rows.some(({ cells }) => cells[n]));
  const whole: Sheet = { ...csv, file, fileOfTable, scripts, nameColumn, problems: [] };
  const sheet = { ...whole, rows: namedRows(whole, fieldKeys) };
  return {
    rowNames: sheet.rows.map(({ cells }) => cells[nameColumn]!),
    readCells(table) {
      const cells = readCells(sheet, table);
      diagnostics.push(...sheet.problems);
      return cells;
    },
  };
}
