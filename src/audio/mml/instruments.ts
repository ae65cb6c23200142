// The settings after #instrument and #echo, which are written as name=value.

import { suggest } from '../../diagnostics/suggestions.ts';
import { WAVES, type Instrument } from '../score.ts';
import { Mistake, numberIn } from './mistake.ts';

export interface Word {
  readonly text: string;
  readonly line: number;
}

type Wave = Instrument['wave'];
type Amount = Exclude<keyof Instrument, 'wave'>;

export const PLAIN_INSTRUMENT: Instrument = {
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

const PITCHED: readonly Wave[] = ['pulse', 'triangle', 'sine', 'saw', 'fm'];
const HELD: readonly Wave[] = [...PITCHED, 'noise'];

/** The least and the most of each, and the waves that it means something to. */
const RANGES: Record<Amount, readonly [number, number, readonly Wave[]]> = {
  duty: [0.05, 0.95, ['pulse']],
  ratio: [0.25, 16, ['fm']],
  depth: [0, 10, ['fm']],
  cutoff: [100, 16_000, ['pulse', 'triangle', 'saw']],
  detune: [0, 1, PITCHED],
  attack: [0, 10, HELD],
  decay: [0.01, 10, HELD],
  sustain: [0, 1, HELD],
  release: [0, 10, HELD],
  vibrato: [0, 2, PITCHED],
  volume: [0, 4, WAVES],
  pan: [-1, 1, WAVES],
  echo: [0, 1, WAVES],
};

export function pairsOf(words: readonly Word[], known: readonly string[]): Map<string, Word> {
  const pairs = new Map<string, Word>();
  for (const { text, line } of words) {
    const [, name, value] = /^([^=]+)=(.+)$/.exec(text) ?? [];
    if (name === undefined || value === undefined)
      throw new Mistake(line, `"${text}" is not a setting. Write name=value, with no spaces.`);
    if (!known.includes(name))
      throw new Mistake(line, `There is no setting "${name}". ${suggest(name, known)}`);
    if (pairs.has(name)) throw new Mistake(line, `"${name}" is set twice.`);
    pairs.set(name, { text: value, line });
  }
  return pairs;
}

function waveOf({ text, line }: Word): Wave {
  const wave = WAVES.find((one) => one === text);
  if (wave === undefined) throw new Mistake(line, `There is no wave "${text}". ${suggest(text, WAVES)}`);
  return wave;
}

export function readInstrument(words: readonly Word[]): Instrument {
  const pairs = pairsOf(words, Object.keys(PLAIN_INSTRUMENT));
  const named = pairs.get('wave');
  const instrument = { ...PLAIN_INSTRUMENT, ...(named && { wave: waveOf(named) }) };
  for (const [name, [least, most, waves]] of Object.entries(RANGES)) {
    const word = pairs.get(name);
    if (word === undefined) continue;
    if (!waves.includes(instrument.wave))
      throw new Mistake(
        word.line,
        `"${name}" does nothing to wave=${instrument.wave}. It is for ${waves.join(', ')}.`,
      );
    instrument[name as Amount] = numberIn(word.text, least, most, `"${name}"`, word.line);
  }
  return instrument;
}
