// Parses the text of a voice or a phrase into commands.

import type { TuneWord } from './instruments.ts';
import { parseNoteLength, WHOLE_NOTE_STEPS } from './lengths.ts';
import { parseNumberInRange, TuneError } from './tune-error.ts';

/** `gate` is the eighths of its length that a note is held for. `shift` transposes by semitones. */
export type VoiceSetting = 'octave' | 'length' | 'volume' | 'gate' | 'shift';

export type TuneCommand = { readonly line: number } &
  /**
   * `semitones` count from the C of the current octave, and a rest has none. `bar` is a bar line (|), `loop`
   * is the tune's loop point (L), and `exitRepeat` (:) ends a repeat early on its last pass.
   */
  (
    | { readonly type: 'notes'; readonly semitones: readonly number[]; readonly length: string }
    | { readonly type: 'tie'; readonly length: string }
    | { readonly type: 'set'; readonly setting: VoiceSetting; readonly value: number }
    | { readonly type: 'octave'; readonly by: number }
    | { readonly type: 'instrument' | 'phrase'; readonly name: string }
    | { readonly type: 'repeat'; readonly body: readonly TuneCommand[]; readonly times: number }
    | { readonly type: 'bar' | 'loop' | 'exitRepeat' }
  );

export const TUNE_NAME_PATTERN = /^[a-z_][a-z0-9_]*$/i;
/** Matches one command with its argument, or else any single character. */
const TOKEN = /[a-g][+#-]?[\d.]*|[r^l)][\d.]*|[ovq\]]\d*|k[+-]?\d*|[@$]\w*|./gu;
const SEMITONES: Record<string, number> = { c: 0, d: 2, e: 4, f: 5, g: 7, a: 9, b: 11 };
const MARKERS: Record<string, 'bar' | 'loop' | 'exitRepeat'> = { '|': 'bar', L: 'loop', ':': 'exitRepeat' };
/** The setting that each letter changes, with its minimum and maximum. */
const SETTINGS: Record<string, readonly [VoiceSetting, number, number]> = {
  o: ['octave', 0, 8],
  v: ['volume', 0, 15],
  q: ['gate', 1, 8],
  k: ['shift', -48, 48],
};
const MAX_CHORD_NOTES = 8;
const MAX_REPEATS = 999;

/** Returns a note's semitone and the text after its name, or undefined if the text is not a note. */
function parseNote(text: string): readonly [number, string] | undefined {
  const natural = SEMITONES[text[0]!];
  if (natural === undefined) return undefined;
  const accidental = text[1] === '-' ? -1 : Number(text[1] === '+' || text[1] === '#');
  return [natural + accidental, text.slice(accidental === 0 ? 1 : 2)];
}

/**
 * Validates a length and returns it unchanged. It cannot be converted yet, because the default length is
 * known only when the command is played, but errors must be reported even in a phrase that is never played.
 */
function checkLength(length: string, line: number): string {
  parseNoteLength(length, WHOLE_NOTE_STEPS, line);
  return length;
}

function parseCommand({ text, line }: TuneWord): TuneCommand {
  const [first, argument] = [text[0]!, text.slice(1)];
  const [note, marker, setting] = [parseNote(text), MARKERS[first], SETTINGS[first]];
  if (note) {
    const [semitone, length] = note;
    return { line, type: 'notes', semitones: [semitone], length: checkLength(length, line) };
  }
  if (marker) return { line, type: marker };
  if (setting) {
    const [name, min, max] = setting;
    const value = parseNumberInRange(argument, min, max, `"${first}"`, line);
    return { line, type: 'set', setting: name, value };
  }
  if (first === 'r') return { line, type: 'notes', semitones: [], length: checkLength(argument, line) };
  if (first === '^') return { line, type: 'tie', length: checkLength(argument, line) };
  if (first === 'l')
    return { line, type: 'set', setting: 'length', value: parseNoteLength(argument, undefined, line) };
  if (first === '<' || first === '>') return { line, type: 'octave', by: first === '>' ? 1 : -1 };
  if (first === '@' || first === '$') {
    if (argument === '') throw new TuneError(line, `"${first}" needs a name straight after it.`);
    return { line, type: first === '@' ? 'instrument' : 'phrase', name: argument };
  }
  if (first === ')') throw new TuneError(line, 'This ")" has no "(" before it.');
  if (first === 't') throw new TuneError(line, 'There is no command "t". Write #tempo on a line of its own.');
  const hint = /[A-G]/.test(first)
    ? 'Notes are in lower case.'
    : /[\d.+#-]/.test(first)
      ? 'Write a note, its sharp or flat, and its length with no space between them, as in c+4.'
      : 'Notes are a to g, and a comment starts with a semicolon.';
  throw new TuneError(line, `"${text}" means nothing here. ${hint}`);
}

/**
 * Consumes tokens up to the chord's ")". Each note goes in the lowest octave that puts it above the previous
 * note.
 */
function parseChord(tokens: Iterator<TuneWord, undefined>, line: number): TuneCommand {
  const semitones: number[] = [];
  for (let token = tokens.next().value; token; token = tokens.next().value) {
    if (token.text.startsWith(')') && semitones.length > 0)
      return { line, type: 'notes', semitones, length: checkLength(token.text.slice(1), token.line) };
    let [semitone, length] = parseNote(token.text) ?? [];
    if (semitone === undefined || length !== '' || semitones.length === MAX_CHORD_NOTES) break;
    while (semitone <= (semitones.at(-1) ?? -Infinity)) semitone += 12;
    semitones.push(semitone);
  }
  throw new TuneError(
    line,
    `A chord is 1 to ${MAX_CHORD_NOTES} notes in brackets and then its length, as in (c e g)2.`,
  );
}

export function readNotation(words: readonly TuneWord[]): TuneCommand[] {
  const tokens = words
    .flatMap(({ text, line }) => text.match(TOKEN)!.map((match) => ({ text: match, line })))
    .values();
  // For each "[" that is not yet closed, `outer` is the list of commands that the repeat belongs to.
  const openRepeats: { readonly line: number; readonly outer: TuneCommand[] }[] = [];
  let commands: TuneCommand[] = [];
  for (const token of tokens) {
    const { text, line } = token;
    if (text === '[') {
      openRepeats.push({ line, outer: commands });
      commands = [];
    } else if (text.startsWith(']')) {
      const repeat = openRepeats.pop();
      if (repeat === undefined) throw new TuneError(line, 'This "]" has no "[" before it.');
      const times = parseNumberInRange(text.slice(1) || '2', 1, MAX_REPEATS, '"]"', line);
      repeat.outer.push({ line: repeat.line, type: 'repeat', body: commands, times });
      commands = repeat.outer;
    } else if (text === ':' && openRepeats.length === 0) {
      throw new TuneError(line, '":" belongs inside a repeat, as in [c : d]2.');
    } else commands.push(text === '(' ? parseChord(tokens, line) : parseCommand(token));
  }
  if (openRepeats.length > 0) throw new TuneError(openRepeats.at(-1)!.line, 'This "[" has no "]" after it.');
  return commands;
}
