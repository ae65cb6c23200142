// Shows variables and saved tables in the debugger. Only the start of a long list is read, so any size is quick.

import type { Game } from '../../game/game.ts';
import { plainValue } from '../../game/report-story.ts';
import type { Variable } from '../../script/program.ts';
import type { Type } from '../../script/types.ts';
import { isList, isRecord, type Value } from '../../script/values.ts';

/** The most lines for the entries of one list, or for the rows of one table. */
const MAX_LINES = 20;
/** A list or a record goes on one line if it is no longer than this. */
const SHORT_LENGTH = 40;
/** A list or a record is cut off after about this many characters on one line. */
const MAX_LINE_LENGTH = 160;

type Language = Pick<Game, 'translate'>;

function more(count: number): string {
  return `… ${count.toLocaleString('en')} more`;
}

/** Returns the first entries as lines, and a last line that counts the others. */
export function firstLines<Entry>(
  entries: readonly Entry[],
  describe: (entry: Entry, index: number) => string,
): string[] {
  const lines = entries.slice(0, MAX_LINES).map(describe);
  return entries.length > MAX_LINES ? [...lines, more(entries.length - MAX_LINES)] : lines;
}

function inline(language: Language, type: Type, value: Value, room = MAX_LINE_LENGTH): string {
  const parts = isList(value) ? value : isRecord(value) ? value.fields : undefined;
  if (parts === undefined) {
    const plain = plainValue(type, value, language.translate);
    return type.kind === 'table' ? String(plain as string) || 'none' : JSON.stringify(plain);
  }
  let text = '';
  for (const [n, part] of parts.entries()) {
    if (n > 0) text += ', ';
    if (text.length >= room) {
      text += more(parts.length - n);
      break;
    }
    if (type.kind === 'record') text += `${type.fields[n]!.name}: `;
    const partType =
      type.kind === 'record' ? type.fields[n]!.type : type.kind === 'list' ? type.element : type;
    text += inline(language, partType, part, room - text.length);
  }
  return type.kind === 'record' ? `(${text})` : `[${text}]`;
}

function valueLines(language: Language, { name, type }: Variable, value: Value): string[] {
  const line = inline(language, type, value);
  if (line.length > SHORT_LENGTH && type.kind === 'record' && isRecord(value))
    return [
      `${name}: ${type.name}`,
      ...type.fields.map((field, n) => `  ${field.name} = ${inline(language, field.type, value.fields[n]!)}`),
    ];
  if (line.length <= SHORT_LENGTH || type.kind !== 'list' || !isList(value)) return [`${name} = ${line}`];
  const heading = `${name}: ${value.length.toLocaleString('en')} × ${type.element.name}`;
  // Numbers and names are short, so they share a line.
  if (typeof value[0] !== 'object') return [heading, `  ${line}`];
  return [
    heading,
    ...firstLines(value, (entry, n) => `[${n}] ${inline(language, type.element, entry)}`).map(
      (text) => `  ${text}`,
    ),
  ];
}

export function variableLines(
  language: Language,
  variables: readonly Variable[],
  values: readonly Value[],
): string[] {
  return variables.flatMap((variable, n) => valueLines(language, variable, values[n] ?? null));
}

/** Returns a line for each row in which a script has written a cell. */
export function savedTableLines(game: Game): string[] {
  return game.data.program.tables.flatMap(({ isSaved, index, name, fields, rows, rowKeys }) => {
    if (!isSaved) return [];
    const written = game.state.story.progress.cells[index]!;
    const keys = rowKeys.filter((_, n) => written[n] !== undefined);
    const describeRow = (key: string): string => {
      const row = rows.get(key)!;
      const cells = written[row.index]!.flatMap((value, n) =>
        value === null ? [] : `${fields[n]!.name} = ${inline(game, fields[n]!.type, value)}`,
      );
      return `${row.name}: ${cells.join(', ')}`;
    };
    return [
      `${name}: ${keys.length.toLocaleString('en')} of ${rows.size.toLocaleString('en')} rows written`,
      ...firstLines(keys, describeRow).map((line) => `  ${line}`),
    ];
  });
}
