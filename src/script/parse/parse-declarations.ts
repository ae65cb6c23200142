// Parses the declarations of records, tables and panels, and the first line of a class.

import { createText, formatValue } from '../text.ts';
import type { LineReader } from './blocks.ts';
import { describeNext, expect, expectEnd, failLine, peek, take, takeName, type Cursor } from './cursor.ts';
import { parseArguments, parseExpression, parseSignature } from './parse-expression.ts';
import { parseBody } from './parse-statements.ts';
import type { Call, ClassSyntax, PanelSyntax, RecordSyntax, TableSyntax } from './syntax.ts';
import type { Line } from './tokens.ts';

/** The properties may follow either name, as in `enemy boss(hp = 9) extends slime`. */
export function parseClassHead(cursor: Cursor, keyword: string): Omit<ClassSyntax, 'kind' | 'members'> {
  const { name, parameters } = parseSignature(
    cursor,
    `For example: ${keyword} chest(contents: item, count: int = 1)`,
  );
  const parent = take(cursor, 'extends')
    ? parseSignature(cursor, `For example: ${keyword} big_slime(hp = 9) extends slime`)
    : undefined;
  expectEnd(cursor);
  return { name, parameters: [...parameters, ...(parent?.parameters ?? [])], parent: parent?.name };
}

export function parseRecord(cursor: Cursor): RecordSyntax {
  const hint = 'For example: record quest(title: text, stage = 0)';
  const signature = parseSignature(cursor, hint);
  if (signature.parameters.length === 0) failLine(cursor, `A record lists its fields in brackets. ${hint}`);
  expectEnd(cursor);
  return { kind: 'record', ...signature };
}

function takeQuoted(cursor: Cursor, hint: string): string {
  const token = peek(cursor);
  if (token?.kind === 'text' && token.placeholders.length === 0 && token.text.trim() !== '') {
    cursor.index += 1;
    return formatValue(createText(token.text)).trim();
  }
  failLine(cursor, `A name in quotes should come here, but ${describeNext(cursor)}. ${hint}`);
  return '';
}

export function parseTable(cursor: Cursor, isSaved: boolean): TableSyntax {
  const hint = 'For example: table monster(hp: int, label: text) from "monsters.csv"';
  if (isSaved) expect(cursor, 'table', hint.replace('table', 'saved table'));
  const signature = parseSignature(cursor, hint);
  expect(cursor, 'from', hint);
  const file = takeQuoted(cursor, hint);
  let encoding = '';
  if (peek(cursor)) {
    const encodingHint = 'For example: from "monsters.csv", encoding: "shift_jis"';
    // The comma and the colon may be left out.
    take(cursor, ',');
    expect(cursor, 'encoding', encodingHint);
    take(cursor, ':');
    encoding = takeQuoted(cursor, encodingHint);
  }
  expectEnd(cursor);
  return { kind: 'table', ...signature, isSaved, file: cursor.failed ? '' : file, encoding };
}

export function parsePanel(reader: LineReader, line: Line, cursor: Cursor): PanelSyntax {
  const name = takeName(cursor, 'For example: panel status at top_left');
  const args: Call['args'][number][] =
    take(cursor, 'at') || take(cursor, ',') ? [...parseArguments(cursor)] : [];
  const when = take(cursor, 'when') ? parseExpression(cursor) : undefined;
  if (take(cursor, ',')) args.push(...parseArguments(cursor));
  expectEnd(cursor);
  const call = { name: { ...line.tokens[0]!, text: 'panel', key: 'panel' }, args, broken: cursor.failed };
  reader.isInPanel = true;
  const body = parseBody(reader, line);
  reader.isInPanel = false;
  return { kind: 'panel', name, call, when, body };
}
