// Reads a tune written in the dialect of Music Macro Language that docs/music.md describes.

import { error, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import type { Score } from '../score.ts';
import { declare, declareNothing, splitDirectives, type Declared } from './directives.ts';
import { inBars, WHOLE, type Meter } from './lengths.ts';
import { Mistake } from './mistake.ts';
import { playVoice, type Played } from './voices.ts';

const MAX_TEXT_LENGTH = 100_000;
const MAX_ERRORS = 20;

/** Replaces a tune that has errors, so that references to the tune are not reported as errors too. */
export const SILENCE: Score = { notes: [], seconds: 1, loopFrom: 0, echoSeconds: 1, echoFeedback: 0 };

interface Voice extends Played {
  readonly name: string;
  readonly line: number;
}

/** Calls `callback` for each item, and collects any TuneError that it throws. */
function tryEach<T>(items: Iterable<T>, errors: Mistake[], callback: (item: T) => void): void {
  for (const item of items) {
    if (errors.length >= MAX_ERRORS) return;
    try {
      callback(item);
    } catch (thrown) {
      if (!(thrown instanceof Mistake)) throw thrown;
      errors.push(thrown);
    }
  }
}

/** Checks that a voice has notes, is as long as the first voice, and agrees on the loop point. */
function checkVoice(voice: Voice, first: Voice, loopStep: number, meter: Meter): void {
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

function buildScore(declarations: Declared, errors: Mistake[]): Score {
  const stepSeconds = 240 / declarations.tempo / WHOLE;
  const voices: Voice[] = [];
  tryEach(declarations.voices, errors, ([name, { line, commands }]) => {
    voices.push({ ...playVoice(name, commands, { ...declarations, stepSeconds }), name, line });
  });
  if (declarations.voices.size === 0)
    errors.push(new Mistake(1, 'This tune has no voice. Start one with "#voice lead".'));
  const [first] = voices;
  if (first === undefined) return SILENCE;
  const loopStep = voices.flatMap(({ loops }) => loops)[0]?.step ?? 0;
  tryEach(voices, errors, (voice) => checkVoice(voice, first, loopStep, declarations.meter));
  return {
    notes: voices.flatMap(({ notes }) => notes).toSorted((a, b) => a.startSeconds - b.startSeconds),
    seconds: first.steps * stepSeconds,
    loopFrom: loopStep * stepSeconds,
    echoSeconds: declarations.echoSteps * stepSeconds,
    echoFeedback: declarations.echoFeedback,
  };
}

/** Parses a tune. If it has errors, adds them to `diagnostics` and returns `SILENCE`. */
export function readTune(text: string, file: string, diagnostics: Diagnostic[]): Score {
  const errors: Mistake[] = [];
  const declarations = declareNothing();
  if (text.length > MAX_TEXT_LENGTH)
    errors.push(
      new Mistake(1, `This tune is longer than ${MAX_TEXT_LENGTH} characters, which is the limit.`),
    );
  else tryEach(splitDirectives(text), errors, (directive) => declare(declarations, directive));
  const score = errors.length === 0 ? buildScore(declarations, errors) : SILENCE;
  for (const { line, message } of errors) diagnostics.push(error({ file, line }, message));
  return errors.length === 0 ? score : SILENCE;
}
