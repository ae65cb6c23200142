// Parses the name=value settings that follow #instrument and #echo.

import { suggest } from '../../diagnostics/suggestions.ts';
import { WAVES, type Instrument } from '../score.ts';
import { parseNumberInRange, TuneError } from './tune-error.ts';

/** A piece of a tune's text with no white space in it, and the line that it is on. */
export interface TuneWord {
  readonly text: string;
  readonly line: number;
}

type Wave = Instrument['wave'];
type NumericSetting = Exclude<keyof Instrument, 'wave'>;

export const DEFAULT_INSTRUMENT: Instrument = {
  wave: 'pulse',
  duty: 0.5,
  ratio: 1,
  depth: 2,
  cutoff: 3000,
  detune: 0,
  attack: 0.005,
  decay: 0.3,
  sustain: 0.7,
  release: 0.08,
  vibrato: 0,
  volume: 1,
  pan: 0,
  echo: 0,
};

const PITCHED_WAVES: readonly Wave[] = ['pulse', 'triangle', 'sine', 'saw', 'fm'];
const SUSTAINED_WAVES: readonly Wave[] = [...PITCHED_WAVES, 'noise'];

/** The minimum and maximum of each setting, and the waves that it applies to. */
const RANGES: Record<NumericSetting, readonly [number, number, readonly Wave[]]> = {
  duty: [0.05, 0.95, ['pulse']],
  ratio: [0.25, 16, ['fm']],
  depth: [0, 10, ['fm']],
  cutoff: [100, 16_000, ['pulse', 'triangle', 'saw']],
  detune: [0, 1, PITCHED_WAVES],
  attack: [0, 10, SUSTAINED_WAVES],
  decay: [0.01, 10, SUSTAINED_WAVES],
  sustain: [0, 1, SUSTAINED_WAVES],
  release: [0, 10, SUSTAINED_WAVES],
  vibrato: [0, 2, PITCHED_WAVES],
  volume: [0, 4, WAVES],
  pan: [-1, 1, WAVES],
  echo: [0, 1, WAVES],
};

/**
 * Parses name=value words into a map from name to value. Throws a TuneError for an unknown or repeated name.
 */
export function parseSettingPairs(
  words: readonly TuneWord[],
  known: readonly string[],
): Map<string, TuneWord> {
  const pairs = new Map<string, TuneWord>();
  for (const { text, line } of words) {
    const [, name, value] = /^([^=]+)=(.+)$/.exec(text) ?? [];
    if (name === undefined || value === undefined)
      throw new TuneError(line, `"${text}" is not a setting. Write name=value, with no spaces.`);
    if (!known.includes(name))
      throw new TuneError(line, `There is no setting "${name}". ${suggest(name, known)}`);
    if (pairs.has(name)) throw new TuneError(line, `"${name}" is set twice.`);
    pairs.set(name, { text: value, line });
  }
  return pairs;
}

function parseWave({ text, line }: TuneWord): Wave {
  const wave = WAVES.find((candidate) => candidate === text);
  if (wave === undefined) throw new TuneError(line, `There is no wave "${text}". ${suggest(text, WAVES)}`);
  return wave;
}

export function readInstrument(words: readonly TuneWord[]): Instrument {
  const pairs = parseSettingPairs(words, Object.keys(DEFAULT_INSTRUMENT));
  const waveWord = pairs.get('wave');
  const instrument = { ...DEFAULT_INSTRUMENT, ...(waveWord && { wave: parseWave(waveWord) }) };
  for (const [name, [min, max, waves]] of Object.entries(RANGES)) {
    const word = pairs.get(name);
    if (word === undefined) continue;
    if (!waves.includes(instrument.wave))
      throw new TuneError(
        word.line,
        `"${name}" does nothing to wave=${instrument.wave}. It is for ${waves.join(', ')}.`,
      );
    instrument[name as NumericSetting] = parseNumberInRange(word.text, min, max, `"${name}"`, word.line);
  }
  return instrument;
}
