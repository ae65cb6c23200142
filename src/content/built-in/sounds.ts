// The `Sound` type and the built-in sound effects, which are synthesised and need no files.

import { readTune } from '../../audio/mml/read-tune.ts';
import type { Score } from '../../audio/score.ts';

interface Tune {
  /** The source, in MML (Music Macro Language). */
  readonly text: string;
  readonly score: Score;
}

/** An audio file, a tune (built in or from a file), or parameters for the ZzFX sound generator. */
export type Sound = {
  readonly volume: number;
  /**
   * When played as music, it jumps back to `loopFrom` on reaching `loopTo` or its end. Both are in seconds.
   */
  readonly loopFrom: number;
  readonly loopTo?: number | undefined;
} & (
  | { readonly path: string; readonly bytes: Uint8Array }
  | Tune
  | (Tune & { readonly path: string })
  | { readonly zzfx: readonly (number | null)[] }
);

/** ZzFX's number for each waveform. */
const WAVES = { sine: 0, triangle: 1, saw: 2, noise: 4 };

interface EffectOptions {
  readonly wave: keyof typeof WAVES;
  readonly hertz: number;
  /** The envelope, in seconds: fading in, at full volume, and fading out. */
  readonly attack?: number;
  readonly sustain: number;
  readonly release: number;
  readonly volume?: number;
  /** How fast the pitch rises. A negative value makes it fall. */
  readonly slide?: number;
  /** A pitch jump: its size in hertz, its delay in seconds, and optionally the seconds between repeats. */
  readonly jump?: readonly [number, number, number?];
  /** How much noise is mixed in. */
  readonly noise?: number;
  /** The low-pass filter's frequency, in hertz. */
  readonly cutoff?: number;
}

function effect({
  wave,
  hertz,
  attack = 0.004,
  sustain,
  release,
  volume = 1,
  ...timbre
}: EffectOptions): Sound {
  const {
    slide = 0,
    jump: [jumpHertz, jumpDelay, repeatSeconds = 0] = [0, 0],
    noise = 0,
    cutoff = 0,
  } = timbre;
  // These are in ZzFX's order.
  const parameters = [
    1, // volume
    0, // random variation of pitch
    hertz,
    attack,
    sustain,
    release,
    WAVES[wave],
    1, // curve of the waveform
    slide,
    0, // change of slide
    jumpHertz,
    jumpDelay,
    repeatSeconds,
    noise,
  ];
  // These are ZzFX's defaults for modulation, bit crush, delay, sustain volume, decay and tremolo.
  const beforeFilter = [0, 0, 0, 1, 0, 0];
  // A negative filter parameter selects ZzFX's low-pass filter, whose cutoff is twice that number.
  return {
    volume,
    loopFrom: 0,
    zzfx: cutoff === 0 ? parameters : [...parameters, ...beforeFilter, -cutoff / 2],
  };
}

/** Builds a short tune from two voices, each written in MML. */
function jingle(lead: string, chords: string): Sound {
  const text = `#instrument lead duty=0.25 vibrato=0.15 release=0.3 echo=0.3
    #instrument chords wave=triangle release=0.4 volume=0.6 echo=0.2
    #voice lead ${lead}
    #voice chords ${chords}`;
  return { volume: 1, loopFrom: 0, text, score: readTune(text, '', []) };
}

/**
 * The engine itself plays the sounds up to `gameover`, and the rest are for scripts. A game can replace one
 * by declaring the same name.
 */
export const BUILT_IN_SOUNDS: ReadonlyMap<string, Sound> = new Map(
  Object.entries({
    swing: effect({
      wave: 'noise',
      hertz: 520,
      attack: 0.035,
      sustain: 0.01,
      release: 0.08,
      cutoff: 3200,
      volume: 0.65,
    }),
    hit: effect({
      wave: 'saw',
      hertz: 260,
      sustain: 0.03,
      release: 0.09,
      slide: -3.5,
      noise: 1.2,
      cutoff: 3000,
      volume: 0.9,
    }),
    block: effect({
      wave: 'triangle',
      hertz: 1480,
      sustain: 0.01,
      release: 0.13,
      jump: [410, 0.02],
      volume: 0.7,
    }),
    hurt: effect({
      wave: 'saw',
      hertz: 440,
      sustain: 0.08,
      release: 0.18,
      slide: -1.8,
      jump: [-110, 0.06],
      noise: 0.4,
      cutoff: 2600,
      volume: 0.7,
    }),
    kill: effect({ wave: 'noise', hertz: 190, sustain: 0.05, release: 0.26, cutoff: 1300, volume: 1.3 }),
    pickup: effect({
      wave: 'triangle',
      hertz: 988,
      sustain: 0.07,
      release: 0.16,
      jump: [330, 0.06],
      volume: 0.45,
    }),
    menu: effect({ wave: 'triangle', hertz: 660, sustain: 0.015, release: 0.04, volume: 0.8 }),
    shot: effect({
      wave: 'saw',
      hertz: 740,
      sustain: 0.01,
      release: 0.07,
      slide: -14,
      cutoff: 3000,
      volume: 0.5,
    }),
    jump: effect({ wave: 'triangle', hertz: 260, sustain: 0.04, release: 0.08, slide: 9, volume: 0.7 }),
    heal: effect({
      wave: 'sine',
      hertz: 523,
      sustain: 0.2,
      release: 0.25,
      jump: [131, 0.06, 0.07],
      volume: 0.4,
    }),
    level: effect({
      wave: 'triangle',
      hertz: 523,
      sustain: 0.22,
      release: 0.15,
      jump: [262, 0.07, 0.075],
      volume: 0.55,
    }),
    seen: effect({
      wave: 'saw',
      hertz: 698,
      sustain: 0.08,
      release: 0.07,
      jump: [290, 0.045],
      cutoff: 2800,
      volume: 0.45,
    }),
    fell: effect({ wave: 'sine', hertz: 1100, sustain: 0.25, release: 0.3, slide: -3, volume: 0.4 }),
    gameover: jingle('o5 l8 e c <a f e4 g+4 a2', 'o3 (a c e)4 (d a f)4 (e b d)2 <(a e a c)2'),
    door: effect({
      wave: 'saw',
      hertz: 98,
      sustain: 0.08,
      release: 0.16,
      slide: 0.6,
      noise: 0.8,
      cutoff: 1100,
      volume: 0.6,
    }),
    chest: effect({
      wave: 'triangle',
      hertz: 392,
      sustain: 0.24,
      release: 0.3,
      jump: [98, 0.07, 0.08],
      volume: 0.55,
    }),
    switch: effect({
      wave: 'saw',
      hertz: 440,
      sustain: 0.03,
      release: 0.04,
      jump: [-147, 0.025],
      cutoff: 3000,
      volume: 0.75,
    }),
    push: effect({
      wave: 'noise',
      hertz: 64,
      attack: 0.02,
      sustain: 0.2,
      release: 0.1,
      cutoff: 500,
      volume: 1.2,
    }),
    blast: effect({
      wave: 'noise',
      hertz: 96,
      sustain: 0.12,
      release: 0.55,
      noise: 1.5,
      cutoff: 700,
      volume: 2.1,
    }),
    refuse: effect({
      wave: 'saw',
      hertz: 147,
      sustain: 0.14,
      release: 0.05,
      jump: [-37, 0.07],
      cutoff: 1600,
      volume: 0.5,
    }),
    alarm: effect({
      wave: 'saw',
      hertz: 620,
      sustain: 0.3,
      release: 0.08,
      slide: 1.5,
      jump: [0, 0, 0.12],
      cutoff: 3000,
      volume: 0.45,
    }),
    fanfare: jingle('o5 l16 e8 c e g8 a b >c2', 'o4 (c e g)4 <(g d b)4 (c g e)2'),
  }),
);
