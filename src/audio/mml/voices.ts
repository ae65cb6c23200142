// Expands a voice's commands, repeats and phrases into a list of notes, and checks the length of its bars.

import { suggest } from '../../diagnostics/suggestions.ts';
import { DRUMS, type Instrument, type Note } from '../score.ts';
import { DEFAULT_INSTRUMENT } from './instruments.ts';
import { formatBeats, parseNoteLength, WHOLE_NOTE_STEPS, type Meter } from './lengths.ts';
import type { TuneCommand, VoiceSetting } from './notation.ts';
import { TuneError } from './tune-error.ts';

const MAX_SECONDS = 600;
/**
 * These limits apply to each voice. Nested repeats multiply, so a short tune could otherwise take unbounded
 * work.
 */
const MAX_NOTES = 10_000;
const MAX_COMMANDS = 100_000;
const MAX_DEPTH = 16;
/** The MIDI note numbers of `o0 c` and `o8 b`. */
const [LOWEST_PITCH, HIGHEST_PITCH] = [12, 119];
/** The largest values of the `v` and `q` commands. */
const [MAX_VOLUME, MAX_GATE] = [15, 8];

/** The settings and definitions that all the voices of a tune share. */
export interface TuneContext {
  readonly meter: Meter;
  readonly stepSeconds: number;
  readonly instruments: ReadonlyMap<string, Instrument>;
  readonly phrases: ReadonlyMap<string, readonly TuneCommand[]>;
}

export interface ExpandedVoice {
  readonly notes: readonly Note[];
  /** The voice's total length. */
  readonly steps: number;
  /** The position of each loop marker (L). */
  readonly loops: readonly { readonly step: number; readonly line: number }[];
}

type VoiceSettings = Record<VoiceSetting, number> & { instrument: Instrument };

/** The working state while one voice is expanded. */
interface Expansion {
  readonly name: string;
  readonly tune: TuneContext;
  readonly notes: (Omit<Note, 'heldSeconds'> & { heldSeconds: number })[];
  readonly loops: ExpandedVoice['loops'][number][];
  settings: VoiceSettings;
  /** The steps, bars and commands counted so far. */
  steps: number;
  bars: number;
  commands: number;
  /** The line of the current command, for error messages. */
  line: number;
  /**
   * The last note, chord or rest, which a tie extends. Its notes run from `firstNote` to the end of `notes`.
   */
  last: { readonly firstNote: number; readonly step: number } | undefined;
}

function lookUp<T>(table: ReadonlyMap<string, T>, kind: string, name: string, line: number): T {
  const found = table.get(name);
  if (found !== undefined) return found;
  const advice = suggest(name, [...table.keys()]) || `Declare it with #${kind} ${name}.`;
  throw new TuneError(line, `There is no ${kind} "${name}". ${advice}`);
}

function startNotes(state: Expansion, semitones: readonly number[]): void {
  const { octave, shift, volume, instrument } = state.settings;
  const { notes, line } = state;
  state.last = { firstNote: notes.length, step: state.steps };
  for (const semitone of semitones) {
    const isDrum = instrument.wave === 'drums';
    const pitch = isDrum ? semitone % 12 : 12 * (octave + 1) + semitone + shift;
    if (isDrum && !(pitch in DRUMS))
      throw new TuneError(line, 'Drums are the notes a to g, with no sharp or flat.');
    if (!isDrum && (pitch < LOWEST_PITCH || pitch > HIGHEST_PITCH))
      throw new TuneError(
        line,
        `A note here is ${pitch < LOWEST_PITCH ? 'below o0 c' : 'above o8 b'}. Look for a < or > too many.`,
      );
    const startSeconds = state.steps * state.tune.stepSeconds;
    notes.push({ startSeconds, heldSeconds: 0, pitch, strength: volume / MAX_VOLUME, instrument });
  }
  if (notes.length > MAX_NOTES)
    throw new TuneError(line, `Voice "${state.name}" has more than ${MAX_NOTES} notes, which is the limit.`);
}

/** Advances time by a length, and extends the last note or chord to match. */
function extendNotes(state: Expansion, length: string): void {
  const { notes, last, settings, line, tune } = state;
  if (last === undefined) throw new TuneError(line, 'This "^" has no note before it to make longer.');
  state.steps += parseNoteLength(length, settings.length, line);
  if (state.steps * tune.stepSeconds > MAX_SECONDS)
    throw new TuneError(
      line,
      `Voice "${state.name}" lasts more than ${MAX_SECONDS} seconds, which is the limit.`,
    );
  const heldSeconds = ((state.steps - last.step) * tune.stepSeconds * settings.gate) / MAX_GATE;
  for (let i = last.firstNote; i < notes.length; i++) notes[i]!.heldSeconds = heldSeconds;
}

/** Counts a bar, and checks its length. Only the last bar of a voice may be short. */
function closeBar(state: Expansion, mayBeShort: boolean): void {
  const { meter } = state.tune;
  const barSteps = meter.beats * meter.beatSteps;
  const steps = state.steps - state.bars++ * barSteps;
  if (steps > barSteps || (steps < barSteps && !mayBeShort))
    throw new TuneError(
      state.line,
      `Bar ${state.bars} of voice "${state.name}" has ${formatBeats(steps, meter)}, and a bar of ${meter.beats}/${WHOLE_NOTE_STEPS / meter.beatSteps} has ${meter.beats}.`,
    );
}

function countCommand(state: Expansion, line: number): void {
  state.line = line;
  if (++state.commands > MAX_COMMANDS)
    throw new TuneError(
      line,
      `Voice "${state.name}" comes to more than ${MAX_COMMANDS} commands with its repeats, which is the limit.`,
    );
}

/**
 * Runs a list of commands. Settings changed in a phrase are restored after it, and each pass of a repeat
 * starts with the same settings.
 */
function runCommands(
  state: Expansion,
  commands: readonly TuneCommand[],
  depth: number,
  isLastPass = false,
): void {
  if (depth > MAX_DEPTH)
    throw new TuneError(
      state.line,
      `Repeats and phrases are more than ${MAX_DEPTH} deep here. Does a phrase play itself?`,
    );
  for (const command of commands) {
    const { line } = command;
    const { settings, tune } = state;
    countCommand(state, line);
    switch (command.type) {
      case 'notes':
        startNotes(state, command.semitones);
        extendNotes(state, command.length);
        break;
      case 'tie':
        extendNotes(state, command.length);
        break;
      case 'set':
        settings[command.setting] = command.value;
        break;
      case 'octave':
        settings.octave += command.by;
        break;
      case 'instrument':
        settings.instrument = lookUp(tune.instruments, 'instrument', command.name, line);
        break;
      case 'phrase':
        state.settings = { ...settings };
        runCommands(state, lookUp(tune.phrases, 'phrase', command.name, line), depth + 1);
        state.settings = settings;
        break;
      case 'repeat':
        for (let pass = 1; pass <= command.times; pass++) {
          countCommand(state, line);
          state.settings = { ...settings };
          runCommands(state, command.body, depth + 1, pass === command.times);
        }
        break;
      case 'exitRepeat':
        if (isLastPass) return;
        break;
      case 'bar':
        closeBar(state, false);
        break;
      case 'loop':
        state.loops.push({ step: state.steps, line });
    }
  }
}

export function expandVoice(
  name: string,
  commands: readonly TuneCommand[],
  tune: TuneContext,
): ExpandedVoice {
  const instrument = tune.instruments.get(name) ?? DEFAULT_INSTRUMENT;
  const settings = {
    octave: 4,
    length: WHOLE_NOTE_STEPS / 4,
    volume: 12,
    gate: MAX_GATE,
    shift: 0,
    instrument,
  };
  const counts = { steps: 0, bars: 0, commands: 0, line: 1 };
  const state: Expansion = { name, tune, notes: [], loops: [], settings, last: undefined, ...counts };
  runCommands(state, commands, 0);
  if (state.bars > 0) closeBar(state, true);
  return state;
}
