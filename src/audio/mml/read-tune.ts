// Reads a tune written in the dialect of Music Macro Language that docs/music.md describes.

import { error, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import type { Score } from '../score.ts';
import { createDeclarations, parseDirective, splitDirectives, type TuneDeclarations } from './directives.ts';
import { formatBars, WHOLE_NOTE_STEPS, type Meter } from './lengths.ts';
import { TuneError } from './tune-error.ts';
import { expandVoice, type ExpandedVoice } from './voices.ts';

const MAX_TEXT_LENGTH = 100_000;
const MAX_ERRORS = 20;
/** At a tempo of one quarter note per minute, a whole note lasts this many seconds. */
const WHOLE_NOTE_SECONDS_AT_TEMPO_1 = 4 * 60;

/** Replaces a tune that has errors, so that references to the tune are not reported as errors too. */
export const SILENCE: Score = { notes: [], seconds: 1, loopFrom: 0, echoSeconds: 1, echoFeedback: 0 };

interface Voice extends ExpandedVoice {
  readonly name: string;
  readonly line: number;
}

/** Calls `callback` for each item, and collects any TuneError that it throws. */
function tryEach<T>(items: Iterable<T>, errors: TuneError[], callback: (item: T) => void): void {
  for (const item of items) {
    if (errors.length >= MAX_ERRORS) return;
    try {
      callback(item);
    } catch (thrown) {
      if (!(thrown instanceof TuneError)) throw thrown;
      errors.push(thrown);
    }
  }
}

/** Checks that a voice has notes, is as long as the first voice, and agrees on the loop point. */
function checkVoice(voice: Voice, first: Voice, loopStep: number, meter: Meter): void {
  if (voice.steps === 0) throw new TuneError(voice.line, `Voice "${voice.name}" has no notes.`);
  if (voice.steps !== first.steps)
    throw new TuneError(
      voice.line,
      `Voice "${voice.name}" lasts ${formatBars(voice.steps, meter)}, and voice "${first.name}" ${formatBars(first.steps, meter)}. Fill the shorter one with rests.`,
    );
  for (const { step, line } of voice.loops) {
    if (step === voice.steps) throw new TuneError(line, 'This "L" has nothing after it to loop.');
    if (step !== loopStep)
      throw new TuneError(
        line,
        `This "L" comes after ${formatBars(step, meter)}, and another after ${formatBars(loopStep, meter)}. A tune has one loop point.`,
      );
  }
}

function buildScore(declarations: TuneDeclarations, errors: TuneError[]): Score {
  const stepSeconds = WHOLE_NOTE_SECONDS_AT_TEMPO_1 / declarations.tempo / WHOLE_NOTE_STEPS;
  const voices: Voice[] = [];
  tryEach(declarations.voices, errors, ([name, { line, commands }]) => {
    voices.push({ ...expandVoice(name, commands, { ...declarations, stepSeconds }), name, line });
  });
  if (declarations.voices.size === 0)
    errors.push(new TuneError(1, 'This tune has no voice. Start one with "#voice lead".'));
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
  const errors: TuneError[] = [];
  const declarations = createDeclarations();
  if (text.length > MAX_TEXT_LENGTH)
    errors.push(
      new TuneError(1, `This tune is longer than ${MAX_TEXT_LENGTH} characters, which is the limit.`),
    );
  else tryEach(splitDirectives(text), errors, (directive) => parseDirective(declarations, directive));
  const score = errors.length === 0 ? buildScore(declarations, errors) : SILENCE;
  for (const { line, message } of errors) diagnostics.push(error({ file, line }, message));
  return errors.length === 0 ? score : SILENCE;
}
