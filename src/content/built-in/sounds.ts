import { readTune } from '../../audio/mml/read-tune.ts';
import type { Score } from '../../audio/score.ts';

interface Tune {
  readonly text: string;
  readonly score: Score;
}

/** An audio file, a tune with or without a file, or the parameters from which ZzFX makes a sound. */
export type Sound = {
  readonly volume: number;
  /** As music, the second that it goes back to, and the one that it does so at if not its end. */
  readonly loopFrom: number;
  readonly loopTo?: number | undefined;
} & (
  | { readonly path: string; readonly bytes: Uint8Array }
  | Tune
  | (Tune & { readonly path: string })
  | { readonly zzfx: readonly (number | null)[] }
);

const WAVES = { sine: 0, triangle: 1, saw: 2, noise: 4 };

interface Voice {
  readonly wave: keyof typeof WAVES;
  readonly hertz: number;
  /** Seconds of swelling, at full strength, and then of dying away. */
  readonly rise?: number;
  readonly hold: number;
  readonly fade: number;
  readonly volume?: number;
  /** How fast the pitch rises. */
  readonly slide?: number;
  /** The pitch jumps by so many hertz after so many seconds, and with a third number again and again. */
  readonly jump?: readonly [number, number, number?];
  readonly grit?: number;
  /** The hertz above which it is muffled. */
  readonly cutoff?: number;
}

function voice({ wave, hertz, rise = 0.004, hold, fade, volume = 1, ...colour }: Voice): Sound {
  const { slide = 0, jump: [by, after, every = 0] = [0, 0], grit = 0, cutoff = 0 } = colour;
  const tone = [1, 0, hertz, rise, hold, fade, WAVES[wave], 1, slide, 0, by, after, every, grit];
  // ZzFX's filter is a low-pass when negative, and turns at twice the number.
  return { volume, loopFrom: 0, zzfx: cutoff === 0 ? tone : [...tone, 0, 0, 0, 1, 0, 0, -cutoff / 2] };
}

function jingle(lead: string, chords: string): Sound {
  const text = `#instrument lead duty=0.25 vibrato=0.15 release=0.3 echo=0.3
    #instrument chords wave=triangle release=0.4 volume=0.6 echo=0.2
    #voice lead ${lead}
    #voice chords ${chords}`;
  return { volume: 1, loopFrom: 0, text, score: readTune(text, '', []) };
}

/** The engine plays those up to `gameover` by itself. A game's sound of the same name takes the place of one. */
export const BUILT_IN_SOUNDS: ReadonlyMap<string, Sound> = new Map(
  Object.entries({
    swing: voice({
      wave: 'noise',
      hertz: 520,
      rise: 0.035,
      hold: 0.01,
      fade: 0.08,
      cutoff: 3200,
      volume: 0.65,
    }),
    hit: voice({
      wave: 'saw',
      hertz: 260,
      hold: 0.03,
      fade: 0.09,
      slide: -3.5,
      grit: 1.2,
      cutoff: 3000,
      volume: 0.9,
    }),
    block: voice({ wave: 'triangle', hertz: 1480, hold: 0.01, fade: 0.13, jump: [410, 0.02], volume: 0.7 }),
    hurt: voice({
      wave: 'saw',
      hertz: 440,
      hold: 0.08,
      fade: 0.18,
      slide: -1.8,
      jump: [-110, 0.06],
      grit: 0.4,
      cutoff: 2600,
      volume: 0.7,
    }),
    kill: voice({ wave: 'noise', hertz: 190, hold: 0.05, fade: 0.26, cutoff: 1300, volume: 1.3 }),
    pickup: voice({ wave: 'triangle', hertz: 988, hold: 0.07, fade: 0.16, jump: [330, 0.06], volume: 0.45 }),
    menu: voice({ wave: 'triangle', hertz: 660, hold: 0.015, fade: 0.04, volume: 0.8 }),
    shot: voice({ wave: 'saw', hertz: 740, hold: 0.01, fade: 0.07, slide: -14, cutoff: 3000, volume: 0.5 }),
    jump: voice({ wave: 'triangle', hertz: 260, hold: 0.04, fade: 0.08, slide: 9, volume: 0.7 }),
    heal: voice({ wave: 'sine', hertz: 523, hold: 0.2, fade: 0.25, jump: [131, 0.06, 0.07], volume: 0.4 }),
    level: voice({
      wave: 'triangle',
      hertz: 523,
      hold: 0.22,
      fade: 0.15,
      jump: [262, 0.07, 0.075],
      volume: 0.55,
    }),
    seen: voice({
      wave: 'saw',
      hertz: 698,
      hold: 0.08,
      fade: 0.07,
      jump: [290, 0.045],
      cutoff: 2800,
      volume: 0.45,
    }),
    fell: voice({ wave: 'sine', hertz: 1100, hold: 0.25, fade: 0.3, slide: -3, volume: 0.4 }),
    gameover: jingle('o5 l8 e c <a f e4 g+4 a2', 'o3 (a c e)4 (d a f)4 (e b d)2 <(a e a c)2'),
    door: voice({
      wave: 'saw',
      hertz: 98,
      hold: 0.08,
      fade: 0.16,
      slide: 0.6,
      grit: 0.8,
      cutoff: 1100,
      volume: 0.6,
    }),
    chest: voice({
      wave: 'triangle',
      hertz: 392,
      hold: 0.24,
      fade: 0.3,
      jump: [98, 0.07, 0.08],
      volume: 0.55,
    }),
    switch: voice({
      wave: 'saw',
      hertz: 440,
      hold: 0.03,
      fade: 0.04,
      jump: [-147, 0.025],
      cutoff: 3000,
      volume: 0.75,
    }),
    push: voice({ wave: 'noise', hertz: 64, rise: 0.02, hold: 0.2, fade: 0.1, cutoff: 500, volume: 1.2 }),
    blast: voice({ wave: 'noise', hertz: 96, hold: 0.12, fade: 0.55, grit: 1.5, cutoff: 700, volume: 2.1 }),
    refuse: voice({
      wave: 'saw',
      hertz: 147,
      hold: 0.14,
      fade: 0.05,
      jump: [-37, 0.07],
      cutoff: 1600,
      volume: 0.5,
    }),
    alarm: voice({
      wave: 'saw',
      hertz: 620,
      hold: 0.3,
      fade: 0.08,
      slide: 1.5,
      jump: [0, 0, 0.12],
      cutoff: 3000,
      volume: 0.45,
    }),
    fanfare: jingle('o5 l16 e8 c e g8 a b >c2', 'o4 (c e g)4 <(g d b)4 (c g e)2'),
  }),
);
