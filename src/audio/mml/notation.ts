// Turns the text of a voice or a phrase into commands.

import type { Word } from './instruments.ts';
import { stepsOf, WHOLE } from './lengths.ts';
import { Mistake, numberIn } from './mistake.ts';

export type Setting = 'octave' | 'length' | 'volume' | 'gate' | 'shift';

export type Command = { readonly line: number } &
  /** Semitones above the octave's C. A rest has none. */
  (
    | { readonly type: 'notes'; readonly semitones: readonly number[]; readonly length: string }
    | { readonly type: 'tie'; readonly length: string }
    | { readonly type: 'set'; readonly setting: Setting; readonly value: number }
    | { readonly type: 'octave'; readonly by: number }
    | { readonly type: 'instrument' | 'phrase'; readonly name: string }
    | { readonly type: 'repeat'; readonly body: readonly Command[]; readonly times: number }
    | { readonly type: 'bar' | 'loop' | 'leave' }
  );

export const NAME = /^[a-z_][a-z0-9_]*$/i;
const TOKEN = /[a-g][+#-]?[\d.]*|[r^l)][\d.]*|[ovq\]]\d*|k[+-]?\d*|[@$]\w*|./gu;
const SEMITONES: Record<string, number> = { c: 0, d: 2, e: 4, f: 5, g: 7, a: 9, b: 11 };
const MARKS: Record<string, 'bar' | 'loop' | 'leave'> = { '|': 'bar', L: 'loop', ':': 'leave' };
const SETTINGS: Record<string, readonly [Setting, number, number]> = {
  o: ['octave', 0, 8],
  v: ['volume', 0, 15],
  q: ['gate', 1, 8],
  k: ['shift', -48, 48],
};
const MAX_IN_CHORD = 8;
const MAX_TIMES = 999;

/** A note's semitone, and what is written after its name. */
function noteOf(text: string): readonly [number, string] | undefined {
  const natural = SEMITONES[text[0]!];
  if (natural === undefined) return undefined;
  const accidental = text[1] === '-' ? -1 : Number(text[1] === '+' || text[1] === '#');
  return [natural + accidental, text.slice(accidental === 0 ? 1 : 2)];
}

/** The usual length is not known until the command is played, but a phrase that never is must be sound too. */
function checked(length: string, line: number): string {
  stepsOf(length, WHOLE, line);
  return length;
}

function commandOf({ text, line }: Word): Command {
  const [first, rest] = [text[0]!, text.slice(1)];
  const [note, mark, setting] = [noteOf(text), MARKS[first], SETTINGS[first]];
  if (note) return { line, type: 'notes', semitones: [note[0]], length: checked(note[1], line) };
  if (mark) return { line, type: mark };
  if (setting) {
    const value = numberIn(rest, setting[1], setting[2], `"${first}"`, line);
    return { line, type: 'set', setting: setting[0], value };
  }
  if (first === 'r') return { line, type: 'notes', semitones: [], length: checked(rest, line) };
  if (first === '^') return { line, type: 'tie', length: checked(rest, line) };
  if (first === 'l') return { line, type: 'set', setting: 'length', value: stepsOf(rest, undefined, line) };
  if (first === '<' || first === '>') return { line, type: 'octave', by: first === '>' ? 1 : -1 };
  if (first === '@' || first === '$') {
    if (rest === '') throw new Mistake(line, `"${first}" needs a name straight after it.`);
    return { line, type: first === '@' ? 'instrument' : 'phrase', name: rest };
  }
  if (first === ')') throw new Mistake(line, 'This ")" has no "(" before it.');
  if (first === 't') throw new Mistake(line, 'There is no command "t". Write #tempo on a line of its own.');
  const hint = /[A-G]/.test(first)
    ? 'Notes are in lower case.'
    : /[\d.+#-]/.test(first)
      ? 'Write a note, its sharp or flat, and its length with no space between them, as in c+4.'
      : 'Notes are a to g, and a comment starts with a semicolon.';
  throw new Mistake(line, `"${text}" means nothing here. ${hint}`);
}

/** Takes tokens up to the chord's ")". Each note is the nearest of its name above the one before. */
function chordOf(tokens: Iterator<Word, undefined>, line: number): Command {
  const semitones: number[] = [];
  for (let token = tokens.next().value; token; token = tokens.next().value) {
    if (token.text.startsWith(')') && semitones.length > 0)
      return { line, type: 'notes', semitones, length: checked(token.text.slice(1), token.line) };
    let [semitone, length] = noteOf(token.text) ?? [];
    if (semitone === undefined || length !== '' || semitones.length === MAX_IN_CHORD) break;
    while (semitone <= (semitones.at(-1) ?? -Infinity)) semitone += 12;
    semitones.push(semitone);
  }
  throw new Mistake(
    line,
    `A chord is 1 to ${MAX_IN_CHORD} notes in brackets and then its length, as in (c e g)2.`,
  );
}

export function readNotation(words: readonly Word[]): Command[] {
  const tokens = words
    .flatMap(({ text, line }) => text.match(TOKEN)!.map((one) => ({ text: one, line })))
    .values();
  const open: { readonly line: number; readonly outer: Command[] }[] = [];
  let commands: Command[] = [];
  for (const token of tokens) {
    const { text, line } = token;
    if (text === '[') {
      open.push({ line, outer: commands });
      commands = [];
    } else if (text.startsWith(']')) {
      const repeat = open.pop();
      if (repeat === undefined) throw new Mistake(line, 'This "]" has no "[" before it.');
      const times = numberIn(text.slice(1) || '2', 1, MAX_TIMES, '"]"', line);
      repeat.outer.push({ line: repeat.line, type: 'repeat', body: commands, times });
      commands = repeat.outer;
    } else if (text === ':' && open.length === 0) {
      throw new Mistake(line, '":" belongs inside a repeat, as in [c : d]2.');
    } else commands.push(text === '(' ? chordOf(tokens, line) : commandOf(token));
  }
  if (open.length > 0) throw new Mistake(open.at(-1)!.line, 'This "[" has no "]" after it.');
  return commands;
}
