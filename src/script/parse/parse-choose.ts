// Parses a `choose` or a `menu`, and its options.

import { belongsTo, closeBlock, keywordOf, nextKeyword, takeLine, type LineReader } from './blocks.ts';
import { expect, expectEnd, failLine, peek, take, takeName, type Cursor } from './cursor.ts';
import { parseArguments, parseCommand, parseExpression } from './parse-expression.ts';
import type { Block, Call, ChoiceOption, Statement } from './syntax.ts';
import type { Line } from './tokens.ts';

export const OPTION_KEYWORDS: readonly string[] = ['option', 'cancel'];

/** The type of `parseLines`. It is passed in because parse-statements.ts imports this file. */
type ParseLines = (reader: LineReader, opener: Line, stopWords: readonly string[]) => Block;

/** Whether the next `end` seems meant to close one option, rather than the whole `choose`. */
function isEndOfOption({ lines, index, byIndent }: LineReader, opener: Line, optionCount: number): boolean {
  const after = lines[index + 1];
  if (!byIndent || after === undefined) return false;
  const closesChoose = keywordOf(after) === 'end' && after.indent >= opener.indent;
  return optionCount === 1
    ? OPTION_KEYWORDS.includes(keywordOf(after)) && after.indent >= opener.indent
    : closesChoose || OPTION_KEYWORDS.includes(keywordOf(after));
}

/** Parses an option's line. After its text, `for each`, `when` and further arguments can come in any order. */
function parseOptionLine(cursor: Cursor): Omit<ChoiceOption, 'body'> {
  const name = cursor.tokens[0]!;
  const args: Call['args'][number][] =
    peek(cursor) || name.key !== 'cancel' ? [...parseArguments(cursor)] : [];
  let each: ChoiceOption['each'];
  let when: ChoiceOption['when'];
  for (;;) {
    if (take(cursor, ',')) {
      args.push(...parseArguments(cursor));
    } else if (when === undefined && take(cursor, 'when')) {
      when = parseExpression(cursor);
    } else if (each === undefined && name.key === 'option' && take(cursor, 'for')) {
      const hint = 'For example: option "{goods}" for each goods in items()';
      expect(cursor, 'each', hint);
      const variable = takeName(cursor, hint);
      expect(cursor, 'in', hint);
      each = { name: variable, list: parseExpression(cursor) };
    } else {
      expectEnd(cursor);
      return { call: { name, args, broken: cursor.failed }, each, when };
    }
  }
}

export function parseChoose(
  reader: LineReader,
  opener: Line,
  cursor: Cursor,
  keyword: 'choose' | 'menu',
  parseLines: ParseLines,
): Statement {
  const at = opener.tokens[0]!;
  const lineWords = reader.hiddenKeywords.has('timeout') ? OPTION_KEYWORDS : [...OPTION_KEYWORDS, 'timeout'];
  const isAtOption = (): boolean => lineWords.includes(nextKeyword(reader) ?? '');
  const call = parseCommand(cursor, { line: at.line, column: at.column, text: keyword, key: keyword });
  // Many arguments and no `option` line suggest that the author listed the options on this line.
  if (call.args.filter(({ label }) => !label).length > 2 && !isAtOption()) {
    reader.report(
      at,
      'Each option goes on a line of its own, as in: option "Yes". After the last comes "end".',
    );
    return { kind: 'do', at, body: [] };
  }
  const [strayStatement] = parseLines(reader, opener, lineWords);
  // A loop around an option has been reported already, and is left as an empty `do`.
  if (strayStatement && !(strayStatement.kind === 'do' && strayStatement.body.length === 0))
    reader.report(strayStatement.at, `After "${keyword}" comes its first option, as in: option "Yes"`);
  const options: ChoiceOption[] = [];
  while (isAtOption() && belongsTo(reader, opener)) {
    const line = reader.lines[reader.index]!;
    const word = keywordOf(line);
    const optionCursor = takeLine(reader, 1);
    if (word !== 'option' && options.some((option) => option.call.name.key === word))
      failLine(optionCursor, `This "${keyword}" has a "${word}" already.`, line.tokens[0]);
    options.push({ ...parseOptionLine(optionCursor), body: parseLines(reader, line, lineWords) });
    if (nextKeyword(reader) === 'end' && isEndOfOption(reader, opener, options.length)) {
      const end = takeLine(reader, 0).tokens[0]!;
      if (options.length === 1)
        reader.report(end, `An option needs no "end". One "end" closes the whole "${keyword}".`);
    }
  }
  if (!strayStatement && !options.some(isShown))
    reader.report(at, `This "${keyword}" has nothing to choose from. Add a line such as: option "Yes"`);
  closeBlock(reader, opener);
  return { kind: 'choose', at, call, options };
}

/** Whether the line is an entry in the list that the player sees. A `cancel` without text is not. */
export function isShown({ call: { name, args } }: ChoiceOption): boolean {
  return name.key !== 'timeout' && args.length > 0;
}
