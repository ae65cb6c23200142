// Writes out a voice's repeats and phrases as notes, and counts its bars.

import { suggest } from '../../diagnostics/suggestions.ts';
import { DRUMS, type Instrument, type Note } from '../score.ts';
import { PLAIN_INSTRUMENT } from './instruments.ts';
import { inBeats, stepsOf, WHOLE, type Meter } from './lengths.ts';
import { Mistake } from './mistake.ts';
import type { Command, Setting } from './notation.ts';

const LONGEST_SECONDS = 600;
/** For each voice. Repeats multiply, so a few letters could otherwise ask for any amount of work. */
const MAX_NOTES = 10_000;
const MAX_COMMANDS = 100_000;
const DEEPEST = 16;
const [LOWEST_PITCH, HIGHEST_PITCH] = [12, 119];

/** What the voices of a tune share. */
export interface Sheet {
  readonly meter: Meter;
  readonly stepSeconds: number;
  readonly instruments: ReadonlyMap<string, Instrument>;
  readonly phrases: ReadonlyMap<string, readonly Command[]>;
}

export interface Played {
  readonly notes: readonly Note[];
  readonly steps: number;
  readonly loops: readonly { readonly step: number; readonly line: number }[];
}

type Manner = Record<Setting, number> & { instrument: Instrument };

interface Walk {
  readonly name: string;
  readonly sheet: Sheet;
  readonly notes: (Omit<Note, 'heldSeconds'> & { heldSeconds: number })[];
  readonly loops: Played['loops'][number][];
  manner: Manner;
  steps: number;
  bars: number;
  commands: number;
  line: number;
  /** The last note, chord or rest, which a tie makes longer. Its notes are the end of `notes`. */
  last: { readonly firstNote: number; readonly step: number } | undefined;
}

function named<T>(table: ReadonlyMap<string, T>, what: string, name: string, line: number): T {
  const found = table.get(name);
  if (found !== undefined) return found;
  const advice = suggest(name, [...table.keys()]) || `Declare it with #${what} ${name}.`;
  throw new Mistake(line, `There is no ${what} "${name}". ${advice}`);
}

function strike(walk: Walk, semitones: readonly number[]): void {
  const { octave, shift, volume, instrument } = walk.manner;
  const { notes, line } = walk;
  walk.last = { firstNote: notes.length, step: walk.steps };
  for (const semitone of semitones) {
    const isDrum = instrument.wave === 'drums';
    const pitch = isDrum ? semitone % 12 : 12 * (octave + 1) + semitone + shift;
    if (isDrum && !(pitch in DRUMS))
      throw new Mistake(line, 'Drums are the notes a to g, with no sharp or flat.');
    if (!isDrum && (pitch < LOWEST_PITCH || pitch > HIGHEST_PITCH))
      throw new Mistake(
        line,
        `A note here is ${pitch < LOWEST_PITCH ? 'below o0 c' : 'above o8 b'}. Look for a < or > too many.`,
      );
    const startSeconds = walk.steps * walk.sheet.stepSeconds;
    notes.push({ startSeconds, heldSeconds: 0, pitch, strength: volume / 15, instrument });
  }
  if (notes.length > MAX_NOTES)
    throw new Mistake(line, `Voice "${walk.name}" has more than ${MAX_NOTES} notes, which is the limit.`);
}

function hold(walk: Walk, length: string): void {
  const { notes, last, manner, line, sheet } = walk;
  if (last === undefined) throw new Mistake(line, 'This "^" has no note before it to make longer.');
  walk.steps += stepsOf(length, manner.length, line);
  if (walk.steps * sheet.stepSeconds > LONGEST_SECONDS)
    throw new Mistake(
      line,
      `Voice "${walk.name}" lasts more than ${LONGEST_SECONDS} seconds, which is the limit.`,
    );
  const heldSeconds = ((walk.steps - last.step) * sheet.stepSeconds * manner.gate) / 8;
  for (let n = last.firstNote; n < notes.length; n++) notes[n]!.heldSeconds = heldSeconds;
}

function closeBar(walk: Walk, mayBeShort: boolean): void {
  const { meter } = walk.sheet;
  const barSteps = meter.beats * meter.beatSteps;
  const steps = walk.steps - walk.bars++ * barSteps;
  if (steps > barSteps || (steps < barSteps && !mayBeShort))
    throw new Mistake(
      walk.line,
      `Bar ${walk.bars} of voice "${walk.name}" has ${inBeats(steps, meter)}, and a bar of ${meter.beats}/${WHOLE / meter.beatSteps} has ${meter.beats}.`,
    );
}

function spend(walk: Walk, line: number): void {
  walk.line = line;
  if (++walk.commands > MAX_COMMANDS)
    throw new Mistake(
      line,
      `Voice "${walk.name}" comes to more than ${MAX_COMMANDS} commands with its repeats, which is the limit.`,
    );
}

function follow(walk: Walk, commands: readonly Command[], depth: number, isLastTime = false): void {
  if (depth > DEEPEST)
    throw new Mistake(
      walk.line,
      `Repeats and phrases are more than ${DEEPEST} deep here. Does a phrase play itself?`,
    );
  for (const command of commands) {
    const { line } = command;
    const { manner, sheet } = walk;
    spend(walk, line);
    switch (command.type) {
      case 'notes':
        strike(walk, command.semitones);
        hold(walk, command.length);
        break;
      case 'tie':
        hold(walk, command.length);
        break;
      case 'set':
        manner[command.setting] = command.value;
        break;
      case 'octave':
        manner.octave += command.by;
        break;
      case 'instrument':
        manner.instrument = named(sheet.instruments, 'instrument', command.name, line);
        break;
      case 'phrase':
        walk.manner = { ...manner };
        follow(walk, named(sheet.phrases, 'phrase', command.name, line), depth + 1);
        walk.manner = manner;
        break;
      case 'repeat':
        for (let time = 1; time <= command.times; time++) {
          spend(walk, line);
          walk.manner = { ...manner };
          follow(walk, command.body, depth + 1, time === command.times);
        }
        break;
      case 'leave':
        if (isLastTime) return;
        break;
      case 'bar':
        closeBar(walk, false);
        break;
      case 'loop':
        walk.loops.push({ step: walk.steps, line });
    }
  }
}

export function playVoice(name: string, commands: readonly Command[], sheet: Sheet): Played {
  const instrument = sheet.instruments.get(name) ?? PLAIN_INSTRUMENT;
  const manner = { octave: 4, length: WHOLE / 4, volume: 12, gate: 8, shift: 0, instrument };
  const counts = { steps: 0, bars: 0, commands: 0, line: 1 };
  const walk: Walk = { name, sheet, notes: [], loops: [], manner, last: undefined, ...counts };
  follow(walk, commands, 0);
  if (walk.bars > 0) closeBar(walk, true);
  return walk;
}
