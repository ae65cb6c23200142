// Reads a value of any script type from text: a table's cell, a Tiled property or a start option.

import { guessNames } from '../../diagnostics/suggestions.ts';
import { spotAt } from '../../events/spots.ts';
import { copyValue, MAX_LIST_LENGTH } from '../../script/lists.ts';
import { foldName, type Source } from '../../script/source.ts';
import { literalText } from '../../script/text.ts';
import { definitionOf } from '../../script/type-definitions.ts';
import {
  ACTOR,
  BOOL,
  DECIMAL,
  hasParts,
  INT,
  SPOT,
  TEXT,
  UNKNOWN,
  type ListType,
  type RecordType,
  type Type,
} from '../../script/types.ts';
import { DECIMAL_SCALE, MAX_INT, type Value } from '../../script/values.ts';
import type { Vocabulary } from '../../script/vocabulary.ts';
import { HERO_ID } from '../../world/actor.ts';
import { TICKS_PER_SECOND } from '../../world/units.ts';
import { flagNamed } from '../properties.ts';
import { ambiguousMarkOf, parseNumber, type DecimalMark } from './written-numbers.ts';

/** Its message says what is wrong with a written value, in whole sentences. */
export class WrongValue extends Error {}

export interface ValueContext {
  readonly vocabulary: Vocabulary;
  /** The path of a map is found from this source's folder. */
  readonly source: Source;
  /** How to read a decimal such as `1.234`. Without it, such a number is refused. */
  readonly decimalMark: DecimalMark | undefined;
  /** Returns the path of the file that has a table's rows. */
  readonly fileOfTable?: (name: string) => string | undefined;
  /** Finds an object of the map, as an actor or a spot. */
  readonly findObject?: (name: string, type: Type) => Value | undefined;
}

const MAX_TEXT_LENGTH = 20_000;
const MAX_QUOTED_LENGTH = 60;
const MAX_LISTED_ROWS = 12;
/** A text in quotes, a bracket or a separator. A quote counts only at the start of an entry, so `12" sword` is text. */
const LIST_SYNTAX = /(?<=(?:^|[,;、，:[(\n])[ \t]{0,9})"(?:[^"\\]|\\.)*"|[[\](),;、，\n]/g;

export function quote(written: string): string {
  return JSON.stringify(
    written.length > MAX_QUOTED_LENGTH ? `${written.slice(0, MAX_QUOTED_LENGTH)}…` : written,
  );
}

function refuse(written: string, problem: string): never {
  throw new WrongValue(`${quote(written)} ${problem}`.trim());
}

function readNumber({ decimalMark }: ValueContext, type: Type, written: string): number {
  const folded = foldName(written).replace('−', '-');
  const isSeconds = type === INT && folded.endsWith('s');
  const digits = isSeconds ? folded.slice(0, -1).trim() : folded;
  const isWhole = type === INT && !isSeconds;
  const percent = folded.endsWith('%') ? parseNumber(folded.slice(0, -1).trim()) : Number.NaN;
  if (!Number.isNaN(percent))
    refuse(
      written,
      `has a percent sign, so it could mean ${percent} or ${Number((percent / 100).toPrecision(12))}. Write ${isWhole ? Math.round(percent) : 'the one that the script expects'} without the sign.`,
    );
  const mark = ambiguousMarkOf(digits);
  if (mark && (isWhole || mark !== decimalMark))
    refuse(
      written,
      `can be read in two ways, as "${mark}" may mark thousands or decimals. Write ${digits.replace(mark, '')}${isWhole ? ` or ${Math.round(parseNumber(digits))}` : ` or ${digits}0`}.`,
    );
  const number = parseNumber(digits);
  if (Number.isNaN(number) || (isWhole && !Number.isInteger(number)))
    refuse(written, type === INT ? 'is not a whole number.' : 'is not a number.');
  const scale = isWhole ? 1 : isSeconds ? TICKS_PER_SECOND : DECIMAL_SCALE;
  const value = Math.round(number * scale);
  if (value > MAX_INT || value < -MAX_INT - 1)
    refuse(written, `is too large. The limit is ${Math.floor(MAX_INT / scale)}.`);
  return value | 0;
}

/** Splits at each of the `separators` that is outside brackets and quotes. One may follow the last entry. */
function splitEntries(written: string, separators: string): string[] {
  const entries: string[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: sign, index } of written.matchAll(LIST_SYNTAX)) {
    if (sign === '[' || sign === '(') depth += 1;
    else if (sign === ']' || sign === ')') depth -= 1;
    else if (depth === 0 && separators.includes(sign)) {
      const entry = written.slice(start, index).trim();
      if (entry !== '' || sign !== '\n') entries.push(entry);
      start = index + 1;
    }
    if (depth < 0) break;
    if (entries.length > MAX_LIST_LENGTH) break;
  }
  if (depth !== 0) refuse(written, 'has a bracket without its partner. Put a text that has one in "quotes".');
  const last = written.slice(start).trim();
  return last === '' ? entries : [...entries, last];
}

/** Reads one entry of a list or one field of a record, which may be in quotes. */
function readPart(context: ValueContext, type: Type, written: string): Value {
  const quoted = /^"((?:[^"\\]|\\.)*)"$/s.exec(written)?.[1];
  const unescaped = quoted?.replaceAll(/\\(["\\n])/g, (_, sign: string) => (sign === 'n' ? '\n' : sign));
  return parseValue(context, type, unescaped ?? written);
}

function readList(context: ValueContext, { element }: ListType, written: string): Value {
  const isNumbers = element === INT || element === DECIMAL;
  // Semicolons let a list hold decimal commas. In a list of texts they are only punctuation.
  const separators = element !== TEXT && /^[^"[(]*;/.test(written.replace(/^\[/, '')) ? ';\n' : ',、，\n';
  if (isNumbers && !written.includes(';')) {
    const mayBeDecimal = element === DECIMAL && context.decimalMark !== '.';
    if ((mayBeDecimal ? /\d,\d/ : /\d,0\d\d/).test(written))
      refuse(written, 'can be read in two ways. Put ";" or ", " between the numbers of a list.');
  }
  const outer = splitEntries(written, separators);
  // The brackets around a list may be left out, so `[1, 2]` in a list of lists is its only entry.
  const inside = outer.length === 1 ? /^\[(.*)\]$/s.exec(outer[0]!)?.[1] : undefined;
  const isBracketed = inside !== undefined && (element.kind !== 'list' || /^\s*(\[|$)/.test(inside));
  const entries = isBracketed ? splitEntries(inside, separators) : outer;
  if (entries.length > MAX_LIST_LENGTH)
    refuse(written, `has more than ${MAX_LIST_LENGTH.toLocaleString('en')} entries, which is the limit.`);
  return entries.map((entry) => readPart(context, element, entry));
}

/** Builds a record from the fields that are given, by folded name. The others take their defaults. */
export function buildRecord({ name, fields }: RecordType, given: ReadonlyMap<string, Value>): Value {
  return {
    fields: fields.map((field) => {
      const value = given.get(field.key) ?? field.defaultValue;
      if (value === undefined) throw new WrongValue(`A "${name}" record needs its field "${field.name}".`);
      return copyValue(value);
    }),
  };
}

function readRecord(context: ValueContext, type: RecordType, written: string): Value {
  const call = /^([^"(,:]*)\((.*)\)$/s.exec(written);
  const inside = call && ['', type.name].includes(foldName(call[1]!)) ? call[2]! : written;
  const names = type.fields.map(({ name }) => name).join(', ');
  const given = new Map<string, Value>();
  for (const [n, entry] of splitEntries(inside, ',、，\n').entries()) {
    const [, label, rest = entry] = /^([\p{L}\p{N}_]+)\s*:\s*(.*)$/su.exec(entry) ?? [];
    const field = label ? type.fields.find(({ key }) => key === foldName(label)) : type.fields[n];
    if (!field) refuse(label ?? entry, `fits no field of "${type.name}", which has: ${names}.`);
    if (given.has(field.key)) refuse(written, `gives the field "${field.name}" twice.`);
    given.set(field.key, readPart(context, field.type, rest));
  }
  return buildRecord(type, given);
}

/** Reads an actor as `player` or an ID, and a spot as its cell's column and row. */
function readActorOrSpot(type: Type, written: string): Value | undefined {
  if (type === ACTOR)
    return written === 'player' ? HERO_ID : /^\d{1,9}$/.test(written) ? +written : undefined;
  const [, x, y] = /^\(?(\d{1,4})\s*[,;]\s*(\d{1,4})\)?$/.exec(written) ?? [];
  return x && y ? spotAt(+x, +y) : undefined;
}

/** Says where the rows of a table are, and lists them if they are few. */
function describeRows(file: string, rows: readonly string[]): string {
  const isFew = rows.length > 0 && rows.length <= MAX_LISTED_ROWS;
  return `Its rows are named in the first column of ${file}${isFew ? `: ${rows.join(', ')}` : ''}.`;
}

/** Throws `WrongValue` if the text is no value of the type. */
export function parseValue(context: ValueContext, type: Type, written: string): Value {
  if (type === UNKNOWN) return null;
  if (type === INT || type === DECIMAL) return readNumber(context, type, written);
  if (type === TEXT)
    return written.length <= MAX_TEXT_LENGTH
      ? literalText(written)
      : refuse(written, `is longer than ${MAX_TEXT_LENGTH} characters, which is the limit.`);
  if (hasParts(type))
    return type.kind === 'list'
      ? readList(context, type, written.trim())
      : readRecord(context, type, written.trim());
  const { names, noun, optional, blank } = definitionOf(context.vocabulary, type);
  if (optional && foldName(written) === 'none') return blank;
  const value =
    type === ACTOR || type === SPOT
      ? (context.findObject?.(written, type) ?? readActorOrSpot(type, foldName(written)))
      : type === BOOL
        ? flagNamed(written)
        : names?.find(written, context.source);
  if (value !== undefined) return value;
  const known = names?.known() ?? [];
  const file = type.kind === 'table' && context.fileOfTable?.(type.name);
  const advice = guessNames(written, known) || (file ? describeRows(file, known) : names?.advice);
  return refuse(written, `is not ${noun}. ${advice ?? ''}`);
}
