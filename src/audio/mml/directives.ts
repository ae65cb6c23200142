// The lines of a tune that start with #, each with the text that follows it up to the next.

import { suggest } from '../../diagnostics/suggestions.ts';
import type { Instrument } from '../score.ts';
import { pairsOf, readInstrument, type Word } from './instruments.ts';
import { stepsOf, WHOLE, type Meter } from './lengths.ts';
import { Mistake, numberIn } from './mistake.ts';
import { NAME, readNotation, type Command } from './notation.ts';

const DIRECTIVES = ['#tempo', '#meter', '#echo', '#instrument', '#phrase', '#voice'];
const MAX_VOICES = 16;
const MAX_INSTRUMENTS = 32;

export interface Declared {
  tempo: number;
  meter: Meter;
  echoSteps: number;
  echoFeedback: number;
  readonly instruments: Map<string, Instrument>;
  readonly phrases: Map<string, readonly Command[]>;
  readonly voices: Map<string, { readonly line: number; readonly commands: readonly Command[] }>;
  /** Each directive that may come only once, with its name if it has one. */
  readonly seen: Set<string>;
}

export function declareNothing(): Declared {
  return {
    tempo: 120,
    meter: { beats: 4, beatSteps: WHOLE / 4 },
    echoSteps: (WHOLE * 3) / 16,
    echoFeedback: 0.3,
    instruments: new Map(),
    phrases: new Map(),
    voices: new Map(),
    seen: new Set(),
  };
}

/** The words of each directive, without comments. */
export function splitDirectives(text: string): Word[][] {
  const directives: Word[][] = [];
  for (const [n, written] of text.split(/\r\n?|\n/).entries()) {
    const words = written.split(';', 1)[0]!.match(/\S+/g) ?? [];
    if (words[0] !== undefined && (words[0].startsWith('#') || directives.length === 0)) directives.push([]);
    for (const word of words) directives.at(-1)!.push({ text: word, line: n + 1 });
  }
  return directives;
}

function meterOf(text: string, line: number): Meter {
  const [, beats, division] = /^([1-9]\d?)\/(2|4|8|16)$/.exec(text) ?? [];
  if (beats !== undefined) return { beats: Number(beats), beatSteps: WHOLE / Number(division) };
  throw new Mistake(line, '#meter needs a time signature, such as 3/4 or 6/8.');
}

function declareEcho(declared: Declared, words: readonly Word[]): void {
  const pairs = pairsOf(words, ['delay', 'feedback']);
  const [delay, feedback] = [pairs.get('delay'), pairs.get('feedback')];
  if (delay) declared.echoSteps = stepsOf(delay.text, undefined, delay.line);
  if (feedback) declared.echoFeedback = numberIn(feedback.text, 0, 0.8, '"feedback"', feedback.line);
}

function declareNamed(declared: Declared, { text, line }: Word, [name, ...words]: readonly Word[]): void {
  const { instruments, phrases, voices } = declared;
  if (name?.line !== line || !NAME.test(name.text))
    throw new Mistake(line, `${text} needs a name of letters, digits and _, as in ${text} lead.`);
  if (text === '#phrase') phrases.set(name.text, readNotation(words));
  else if (text === '#instrument') {
    if (instruments.size === MAX_INSTRUMENTS)
      throw new Mistake(line, `A tune has at most ${MAX_INSTRUMENTS} instruments.`);
    instruments.set(name.text, readInstrument(words));
  } else {
    if (voices.size === MAX_VOICES) throw new Mistake(line, `A tune has at most ${MAX_VOICES} voices.`);
    voices.set(name.text, { line, commands: readNotation(words) });
  }
}

export function declare(declared: Declared, directive: readonly Word[]): void {
  const [head, words] = [directive[0]!, directive.slice(1)];
  const { text, line } = head;
  if (!text.startsWith('#'))
    throw new Mistake(line, 'Notes belong to a voice. Write "#voice lead" before them.');
  if (!DIRECTIVES.includes(text))
    throw new Mistake(line, `There is no ${text}. ${suggest(text, DIRECTIVES)}`);
  const isNamed = ['#instrument', '#phrase', '#voice'].includes(text);
  const label = isNamed && words[0] ? `${text} ${words[0].text}` : text;
  if (declared.seen.has(label)) throw new Mistake(line, `This tune already has a ${label}.`);
  declared.seen.add(label);
  if (isNamed) return declareNamed(declared, head, words);
  if (text === '#echo') return declareEcho(declared, words);
  if (words[1])
    throw new Mistake(
      words[1].line,
      `"${words[1].text}" is left over after ${text}. Notes belong to a #voice.`,
    );
  const value = words[0]?.text ?? '';
  if (text === '#tempo') declared.tempo = numberIn(value, 20, 400, text, line);
  else declared.meter = meterOf(value, line);
}
