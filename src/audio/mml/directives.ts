// Parses a tune's directives. A directive is a line that starts with #, and all the text up to the next such
// line.

import { suggest } from '../../diagnostics/suggestions.ts';
import type { Instrument } from '../score.ts';
import { parseSettingPairs, readInstrument, type TuneWord } from './instruments.ts';
import { parseNoteLength, WHOLE_NOTE_STEPS, type Meter } from './lengths.ts';
import { readNotation, TUNE_NAME_PATTERN, type TuneCommand } from './notation.ts';
import { parseNumberInRange, TuneError } from './tune-error.ts';

const DIRECTIVES = ['#tempo', '#meter', '#echo', '#instrument', '#phrase', '#voice'];
const MAX_VOICES = 16;
const MAX_INSTRUMENTS = 32;

/** Everything that a tune's directives have declared so far. */
export interface TuneDeclarations {
  /** Quarter notes per minute. */
  tempo: number;
  meter: Meter;
  /** The echo's delay, in the steps of lengths.ts. */
  echoSteps: number;
  echoFeedback: number;
  readonly instruments: Map<string, Instrument>;
  readonly phrases: Map<string, readonly TuneCommand[]>;
  readonly voices: Map<string, { readonly line: number; readonly commands: readonly TuneCommand[] }>;
  /** The directives met so far, such as `#tempo` or `#voice lead`, so that a duplicate can be reported. */
  readonly seen: Set<string>;
}

export function createDeclarations(): TuneDeclarations {
  return {
    tempo: 120,
    meter: { beats: 4, beatSteps: WHOLE_NOTE_STEPS / 4 },
    echoSteps: (WHOLE_NOTE_STEPS * 3) / 16,
    echoFeedback: 0.3,
    instruments: new Map(),
    phrases: new Map(),
    voices: new Map(),
    seen: new Set(),
  };
}

/** Splits a tune into directives, each a list of words, and drops the comments. */
export function splitDirectives(text: string): TuneWord[][] {
  const directives: TuneWord[][] = [];
  for (const [index, lineText] of text.split(/\r\n?|\n/).entries()) {
    const words = lineText.split(';', 1)[0]!.match(/\S+/g) ?? [];
    // Text before the first # is kept as a directive too, so that `parseDirective` reports it.
    if (words[0] !== undefined && (words[0].startsWith('#') || directives.length === 0)) directives.push([]);
    for (const word of words) directives.at(-1)!.push({ text: word, line: index + 1 });
  }
  return directives;
}

function parseMeter(text: string, line: number): Meter {
  const [, beats, division] = /^([1-9]\d?)\/(2|4|8|16)$/.exec(text) ?? [];
  if (beats !== undefined) return { beats: Number(beats), beatSteps: WHOLE_NOTE_STEPS / Number(division) };
  throw new TuneError(line, '#meter needs a time signature, such as 3/4 or 6/8.');
}

function parseEcho(declarations: TuneDeclarations, words: readonly TuneWord[]): void {
  const pairs = parseSettingPairs(words, ['delay', 'feedback']);
  const [delay, feedback] = [pairs.get('delay'), pairs.get('feedback')];
  if (delay) declarations.echoSteps = parseNoteLength(delay.text, undefined, delay.line);
  if (feedback)
    declarations.echoFeedback = parseNumberInRange(feedback.text, 0, 0.8, '"feedback"', feedback.line);
}

function parseNamedDirective(
  declarations: TuneDeclarations,
  { text, line }: TuneWord,
  [name, ...words]: readonly TuneWord[],
): void {
  const { instruments, phrases, voices } = declarations;
  // The name must be on the directive's own line, so that a note on the next line is not taken for it.
  if (name?.line !== line || !TUNE_NAME_PATTERN.test(name.text))
    throw new TuneError(line, `${text} needs a name of letters, digits and _, as in ${text} lead.`);
  if (text === '#phrase') phrases.set(name.text, readNotation(words));
  else if (text === '#instrument') {
    if (instruments.size === MAX_INSTRUMENTS)
      throw new TuneError(line, `A tune has at most ${MAX_INSTRUMENTS} instruments.`);
    instruments.set(name.text, readInstrument(words));
  } else {
    if (voices.size === MAX_VOICES) throw new TuneError(line, `A tune has at most ${MAX_VOICES} voices.`);
    voices.set(name.text, { line, commands: readNotation(words) });
  }
}

/** Parses one directive into `declarations`. Throws a TuneError if it is invalid. */
export function parseDirective(declarations: TuneDeclarations, directive: readonly TuneWord[]): void {
  const [head, words] = [directive[0]!, directive.slice(1)];
  const { text, line } = head;
  if (!text.startsWith('#'))
    throw new TuneError(line, 'Notes belong to a voice. Write "#voice lead" before them.');
  if (!DIRECTIVES.includes(text))
    throw new TuneError(line, `There is no ${text}. ${suggest(text, DIRECTIVES)}`);
  const isNamed = ['#instrument', '#phrase', '#voice'].includes(text);
  const label = isNamed && words[0] ? `${text} ${words[0].text}` : text;
  if (declarations.seen.has(label)) throw new TuneError(line, `This tune already has a ${label}.`);
  declarations.seen.add(label);
  if (isNamed) return parseNamedDirective(declarations, head, words);
  if (text === '#echo') return parseEcho(declarations, words);
  if (words[1])
    throw new TuneError(
      words[1].line,
      `"${words[1].text}" is left over after ${text}. Notes belong to a #voice.`,
    );
  const value = words[0]?.text ?? '';
  if (text === '#tempo') declarations.tempo = parseNumberInRange(value, 20, 400, text, line);
  else declarations.meter = parseMeter(value, line);
}
