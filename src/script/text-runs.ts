// Turns a text into runs of characters that each have one style, for whatever draws it.

import { CODES, isSpan, type CodeName } from './text-codes.ts';
import { formatValue, MAX_TRANSLATED_SIZE, partsOf, reduceText, type Translate } from './text.ts';
import { isList, isRecord, isText, type Value } from './values.ts';

export interface TextRun {
  /** It may contain new lines. It is '' for an icon or a pause. */
  readonly text: string;
  /** The name of a sprite to show. */
  readonly icon: string | undefined;
  /** How long a message waits before it goes on. */
  readonly pauseTicks: number;
  /** As in `#ff8800`, or undefined for the default colour. */
  readonly colour: string | undefined;
  readonly sizePercent: number;
  readonly shakes: boolean;
  /** Undefined if the text appears all at once. */
  readonly charactersPerSecond: number | undefined;
  /** Its value is the reading to show above the text. Runs that are under one reading share this object. */
  readonly ruby: { readonly value: string } | undefined;
}

interface FilledCode {
  readonly name: CodeName;
  readonly isClosing: boolean;
  readonly value: string;
}

/** A tree, so that filling a text in copies nothing. */
type Piece = string | FilledCode | Piece[];

function piecesOf(value: Value, translate: Translate | undefined): Piece {
  const convert = (part: Value): Piece => piecesOf(part, translate);
  if (isRecord(value)) return convert(value.fields);
  if (isList(value)) return value.map((entry, n) => [n > 0 ? ', ' : '', convert(entry)]);
  if (!isText(value)) return formatValue(value);
  return reduceText(value, convert, (source, values) =>
    partsOf(source, translate).map((part): Piece => {
      if (typeof part !== 'object') return typeof part === 'string' ? part : (values[part] ?? '');
      const given = values[part.index];
      // An icon that only a translation has is written in quotes, because a sprite's name may be any characters.
      const written = part.name === 'icon' ? part.argument.slice(1, -1) : part.argument;
      return { ...part, value: typeof given === 'string' ? given : written };
    }),
  );
}

/** A value from a variable, or from a save, may be outside the code's range. */
function numberOf(code: FilledCode | undefined): number | undefined {
  if (code === undefined) return undefined;
  const [min, max] = CODES[code.name].range!;
  return Math.min(max, Math.max(min, Number(code.value) || 0));
}

/** Translates a value, and splits it into runs. Their texts together are what `formatValue` returns. */
export function textRuns(value: Value, translate?: Translate): TextRun[] {
  const runs: TextRun[] = [];
  const open: Partial<Record<CodeName, FilledCode[]>> = {};
  let text = '';
  const addRun = (point?: FilledCode): void => {
    if (text === '' && !point) return;
    const colour = open.colour?.at(-1)?.value;
    runs.push({
      text,
      icon: point?.name === 'icon' ? point.value : undefined,
      pauseTicks: point?.name === 'pause' ? numberOf(point)! : 0,
      colour: /^#[\da-f]{6}$/.test(colour ?? '') ? colour : undefined,
      sizePercent: numberOf(open.size?.at(-1)) ?? 100,
      shakes: Boolean(open.shake?.length),
      charactersPerSecond: numberOf(open.speed?.at(-1)),
      ruby: open.ruby?.at(-1),
    });
    text = '';
  };
  const pending = [piecesOf(value, translate)];
  // A translation that repeats a placeholder can make the tree huge, so each piece counts towards the limit.
  for (let left = 2 * MAX_TRANSLATED_SIZE; left > 0 && pending.length > 0; left--) {
    const piece = pending.pop()!;
    if (Array.isArray(piece)) for (const part of piece.toReversed()) pending.push(part);
    else if (typeof piece === 'string') {
      text += piece;
      left -= piece.length;
    } else {
      addRun();
      if (piece.isClosing) open[piece.name]?.pop();
      else if (isSpan(piece.name)) (open[piece.name] ??= []).push(piece);
      else addRun(piece);
    }
  }
  addRun();
  return runs;
}
