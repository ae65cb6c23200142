// Breaks styled text into lines, by the rules of English and Japanese.

const WIDE = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u3000-\u303fー・\uff00-\uffef]`;
const NEVER_STARTS_LINE = String.raw`[\s\p{Pe}\p{Pf}\p{M},.!?:;、。，．！？：；・ー々〜…‥ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮ]`;
const NEVER_ENDS_LINE = String.raw`[\p{Ps}\p{Pi}]`;
/** Matches where a line may break: after a space or a word's hyphen, and beside a Japanese or Chinese character. */
const BREAK = new RegExp(
  String.raw`(?:(?<=[ \t]|\p{L}-|${WIDE})|(?=${WIDE}))(?<!${NEVER_ENDS_LINE})(?!${NEVER_STARTS_LINE})`,
  'gu',
);
const LETTERS = new Intl.Segmenter();

/** A stretch of text in one style. */
export interface Piece<Style> {
  readonly text: string;
  readonly style: Style;
  /** Whether it must stay on one line, as a word with ruby does. */
  readonly isWhole?: boolean;
}

export function splitIntoLetters<Style>(piece: Piece<Style>): Piece<Style>[] {
  return piece.isWhole
    ? [piece]
    : Array.from(LETTERS.segment(piece.text), ({ segment }) => ({ ...piece, text: segment }));
}

/** Groups text into words, between which a line may break. A space or a newline ends the word before it. */
function splitIntoWords<Style>(pieces: readonly Piece<Style>[]): Piece<Style>[][] {
  const whole = pieces.map(({ text }) => text).join('');
  const breaks = new Set([...whole.matchAll(BREAK)].map(({ index }) => index));
  const words: Piece<Style>[][] = [];
  let offset = 0;
  for (const piece of pieces) {
    let start = 0;
    for (let end = 1; end <= piece.text.length; end++) {
      const isCut = breaks.has(offset + end) || /\s/.test(piece.text.slice(end - 1, end + 1));
      if (end < piece.text.length && (piece.isWhole || !isCut)) continue;
      if (words.length === 0 || breaks.has(offset + start) || whole[offset + start - 1] === '\n')
        words.push([]);
      words.at(-1)!.push({ ...piece, text: piece.text.slice(start, end) });
      start = end;
    }
    offset += piece.text.length;
  }
  return words;
}

function trimEnd<Style>(pieces: readonly Piece<Style>[]): Piece<Style>[] {
  return pieces.slice(0, pieces.findLastIndex(({ text }) => text.trim() !== '') + 1);
}

/** Returns the pieces of each line. Only a word that is wider than `maxWidth` by itself is broken between letters. */
export function wrapLines<Style>(
  pieces: readonly Piece<Style>[],
  maxWidth: number,
  measure: (piece: Piece<Style>) => number,
): Piece<Style>[][] {
  const widthOf = (word: readonly Piece<Style>[]): number =>
    word.reduce((sum, piece) => sum + measure(piece), 0);
  const words = splitIntoWords(pieces).flatMap((word) =>
    widthOf(trimEnd(word)) > maxWidth ? word.flatMap(splitIntoLetters).map((letter) => [letter]) : [word],
  );
  const lines: Piece<Style>[][] = [[]];
  let width = 0;
  const startLine = (): void => {
    lines.push([]);
    width = 0;
  };
  for (const word of words) {
    const visibleWidth = widthOf(trimEnd(word));
    if (width > 0 && visibleWidth > 0 && width + visibleWidth > maxWidth) startLine();
    lines.at(-1)!.push(...word);
    width += widthOf(word);
    if (word.at(-1)!.text === '\n') startLine();
  }
  return lines.map(trimEnd);
}
