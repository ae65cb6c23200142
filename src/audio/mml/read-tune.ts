// Reads a tune written in the dialect of Music Macro Language that docs/music.md describes.

import { error, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import type { Score } from '../score.ts';
import { declare, declareNothing, splitDirectives, type Declared } from './directives.ts';
import { inBars, WHOLE, type Meter } from './lengths.ts';
import { Mistake } from './mistake.ts';
import { playVoice, type Played } from './voices.ts';

const LONGEST_TEXT = 100_000;
const MAX_MISTAKES = 20;

/** Stands for a tune with mistakes, so that what names it is not reported too. */
export const SILENCE: Score = { notes: [], seconds: 1, loopFrom: 0, echoSeconds: 1, echoFeedback: 0 };

interface Voice extends Played {
  readonly name: string;
  readonly line: number;
}

/** Does each in turn, and keeps the mistakes that any of them makes. */
function tryEach<T>(items: Iterable<T>, mistakes: Mistake[], work: (item: T) => void): void {
  for (const item of items) {
    if (mistakes.length >= MAX_MISTAKES) return;
    try {
      work(item);
    } catch (thrown) {
      if (!(thrown instanceof Mistake)) throw thrown;
      mistakes.push(thrown);
    }
  }
}

function compare(voice: Voice, first: Voice, loopStep: number, meter: Meter): void {
  if (voice.steps === 0) throw new Mistake(voice.line, `Voice "${voice.name}" has no notes.`);
  if (voice.steps !== first.steps)
    throw new Mistake(
      voice.line,
      `Voice "${voice.name}" lasts ${inBars(voice.steps, meter)}, and voice "${first.name}" ${inBars(first.steps, meter)}. Fill the shorter one with rests.`,
    );
  for (const { step, line } of voice.loops) {
    if (step === voice.steps) throw new Mistake(line, 'This "L" has nothing after it to loop.');
    if (step !== loopStep)
      throw new Mistake(
        line,
        `This "L" comes after ${inBars(step, meter)}, and another after ${inBars(loopStep, meter)}. A tune has one loop point.`,
      );
  }
}

function scoreOf(declared: Declared, mistakes: Mistake[]): Score {
  const stepSeconds = 240 / declared.tempo / WHOLE;
  const voices: Voice[] = [];
  tryEach(declared.voices, mistakes, ([name, { line, commands }]) => {
    voices.push({ ...playVoice(name, commands, { ...declared, stepSeconds }), name, line });
  });
  if (declared.voices.size === 0)
    mistakes.push(new Mistake(1, 'This tune has no voice. Start one with "#voice lead".'));
  const [first] = voices;
  if (first === undefined) return SILENCE;
  const loopStep = voices.flatMap(({ loops }) => loops)[0]?.step ?? 0;
  tryEach(voices, mistakes, (voice) => compare(voice, first, loopStep, declared.meter));
  return {
    notes: voices.flatMap(({ notes }) => notes).toSorted((a, b) => a.startSeconds - b.startSeconds),
    seconds: first.steps * stepSeconds,
    loopFrom: loopStep * stepSeconds,
    echoSeconds: declared.echoSteps * stepSeconds,
    echoFeedback: declared.echoFeedback,
  };
}

export function readTune(text: string, file: string, diagnostics: Diagnostic[]): Score {
  const mistakes: Mistake[] = [];
  const declared = declareNothing();
  if (text.length > LONGEST_TEXT)
    mistakes.push(new Mistake(1, `This tune is longer than ${LONGEST_TEXT} characters, which is the limit.`));
  else tryEach(splitDirectives(text), mistakes, (directive) => declare(declared, directive));
  const score = mistakes.length === 0 ? scoreOf(declared, mistakes) : SILENCE;
  for (const { line, message } of mistakes) diagnostics.push(error({ file, line }, message));
  return mistakes.length === 0 ? score : SILENCE;
}
