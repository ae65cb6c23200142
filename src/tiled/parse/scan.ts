// A quick pass over a file's text before it is parsed, which does two things that the parsers cannot do.
// It finds the tile data, which markup.ts then cuts out. It also refuses a file with too many parts before
// a parser has built an object for each of them. Syntax errors are left for the parser to explain.

import { checkLineLength, checkNesting, MAX_MARKUP_BYTES, spend, type Budget } from '../limits.ts';
import { LAYER_TAGS } from './element.ts';
import { placeOfOffset, type SourceText, type Span } from './markup.ts';

// No pattern here repeats a group of varying length, since that overflows the stack on a very long text.

/** Matches a comment, a CDATA section, an instruction, `<!`, `</`, or the name that begins a start tag. */
const XML_TOKEN = /<(?:!--.*?(?:-->|$)|!\[CDATA\[.*?(?:\]\]>|$)|\?.*?(?:\?>|$)|[!/]|([^\s/>"']*))/gs;
const ATTRIBUTE_VALUE_OR_TAG_END = /"[^"]*"?|'[^']*'?|>/g;
/** Matches the first thing after `<data>` that is neither plain text nor a `<tile>` tag. */
const END_OF_PLAIN_DATA = /&|<(?!\/?t)|$/g;

/** Returns the spans of the contents of every `<data>` and `<chunk>`. */
export function scanXml(source: SourceText, budget: Budget): Span[] {
  const { text } = source;
  const spans: Span[] = [];
  let offset = 0;
  let depth = 0;
  let isInTileset = false;
  const currentPlace = placeOfOffset(source, () => offset);
  const matchNext = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = offset;
    const match = pattern.exec(text);
    offset = match ? pattern.lastIndex : text.length;
    return match;
  };

  for (let token; (token = matchNext(XML_TOKEN));) {
    spend(budget, 'values', 1, currentPlace);
    if (token[0] === '</') depth = Math.max(0, depth - 1);
    const tag = token[1];
    if (tag === undefined) continue;
    spend(budget, 'elements', 1, currentPlace);
    // A tile's collision shapes have the tag of an object layer, but do not count as one.
    if (depth <= 1) isInTileset = tag === 'tileset' || tag === 'tile';
    if (!isInTileset && LAYER_TAGS.includes(tag)) spend(budget, 'layers', 1, currentPlace);
    while ((matchNext(ATTRIBUTE_VALUE_OR_TAG_END)?.[0] ?? '>') !== '>')
      spend(budget, 'values', 1, currentPlace);
    if (text.endsWith('/>', offset)) continue;
    checkNesting(++depth, currentPlace);
    if (tag !== 'data' && tag !== 'chunk') continue;

    // Data with a comment, a CDATA section or an escape in it needs the parser, so it is not cut out.
    const start = offset;
    const end = matchNext(END_OF_PLAIN_DATA)!.index;
    offset = end === text.length || text.startsWith('</', end) ? end : start;
    if (offset > start) spans.push({ start, end });
  }
  return spans;
}

const DATA_KEY = String.raw`"data"\s*:\s*`;
/** Captures a string's content, which ends at the first quotation mark that no backslash escapes. */
const JSON_STRING = String.raw`"(.*?(?<!\\)(?:\\\\)*(?=")|.*)("?)`;
const FLAT_LIST = String.raw`\[([^"/[\]{]*)(\]|$)`;
const COMMENT = String.raw`//[^\r\n]*|/\*.*?(?:\*/|$)`;
const JSON_TOKEN = new RegExp(
  String.raw`${DATA_KEY}${FLAT_LIST}|(${DATA_KEY})?${JSON_STRING}|${COMMENT}|\s+|[{[,]`,
  'gs',
);
/** Tiled writes a slash in base64 as `\/`. A string with any other escape, or not in ASCII, needs the parser. */
const NEEDS_PARSER = /[^ -~]|\\(?!\/)/;

/** Returns the spans of the contents of every `"data"` that is a flat list or a string, which is how tiles are stored. */
export function scanJson(source: SourceText, budget: Budget): Span[] {
  const spans: Span[] = [];
  let offset = 0;
  let cutLength = 0;
  const currentPlace = placeOfOffset(source, () => offset);

  for (const match of source.text.matchAll(JSON_TOKEN)) {
    const [token, list, closingBracket, dataKey, string = '', closingQuote] = match;
    const data = list ?? (dataKey && closingQuote && !NEEDS_PARSER.test(string) ? string : undefined);
    offset = match.index + token.length;
    if (data !== undefined) {
      const end = closingBracket || closingQuote ? offset - 1 : offset;
      spans.push({ start: end - data.length, end });
      cutLength += data.length;
    } else if (token === '{') spend(budget, 'elements', 1, currentPlace);
    else if (token === ',' || token === '[') spend(budget, 'values', 1, currentPlace);
    checkLineLength(token.length - (data?.length ?? 0), currentPlace);
    // `cutMarkup` will refuse this much text, so the rest need not be scanned.
    if (offset - cutLength > MAX_MARKUP_BYTES) break;
  }
  return spans;
}
