/** A file, or the parameters from which ZzFX makes a sound. */
export type Sound = {
  readonly volume: number;
  /** As music, the second that it goes back to, and the one that it does so at if not its end. */
  readonly loopFrom: number;
  readonly loopTo?: number;
} & ({ readonly path: string; readonly bytes: Uint8Array } | { readonly zzfx: readonly (number | null)[] });

const WAVES = { sine: 0, triangle: 1, saw: 2, noise: 4 };

interface Voice {
  readonly wave: keyof typeof WAVES;
  readonly hertz: number;
  /** Seconds at full strength, and then of dying away. */
  readonly hold: number;
  readonly fade: number;
  readonly volume?: number;
  /** How fast the pitch rises. */
  readonly slide?: number;
  /** The pitch jumps by so many hertz after so many seconds, and with a third number again and again. */
  readonly jump?: readonly [number, number, number?];
  readonly grit?: number;
}

function voice({ wave, hertz, hold, fade, volume = 1, slide = 0, jump = [0, 0], grit = 0 }: Voice): Sound {
  const [by, after, every = 0] = jump;
  return {
    volume,
    loopFrom: 0,
    zzfx: [1, 0, hertz, 0.004, hold, fade, WAVES[wave], 1, slide, 0, by, after, every, grit],
  };
}

/** The engine plays the first ten by itself. A game's sound of the same name takes the place of one. */
export const BUILT_IN_SOUNDS: ReadonlyMap<string, Sound> = new Map(
  Object.entries({
    swing: voice({ wave: 'noise', hertz: 520, hold: 0.02, fade: 0.08, slide: -9, volume: 0.35 }),
    hit: voice({ wave: 'saw', hertz: 230, hold: 0.02, fade: 0.09, slide: -7, grit: 1.2, volume: 0.8 }),
    block: voice({ wave: 'triangle', hertz: 1480, hold: 0.01, fade: 0.13, jump: [410, 0.02], volume: 0.7 }),
    hurt: voice({ wave: 'saw', hertz: 310, hold: 0.06, fade: 0.18, slide: -3, jump: [-90, 0.06], grit: 0.4 }),
    kill: voice({ wave: 'noise', hertz: 190, hold: 0.05, fade: 0.22, slide: -2, volume: 0.7 }),
    pickup: voice({ wave: 'triangle', hertz: 988, hold: 0.07, fade: 0.16, jump: [330, 0.06], volume: 0.7 }),
    menu: voice({ wave: 'triangle', hertz: 660, hold: 0.015, fade: 0.04, volume: 0.5 }),
    shot: voice({ wave: 'saw', hertz: 740, hold: 0.01, fade: 0.07, slide: -14, volume: 0.3 }),
    jump: voice({ wave: 'triangle', hertz: 260, hold: 0.04, fade: 0.08, slide: 9, volume: 0.6 }),
    heal: voice({ wave: 'sine', hertz: 523, hold: 0.2, fade: 0.25, jump: [131, 0.07, 0.07] }),
    door: voice({ wave: 'saw', hertz: 82, hold: 0.08, fade: 0.16, slide: 0.6, grit: 0.8, volume: 0.7 }),
    chest: voice({ wave: 'triangle', hertz: 392, hold: 0.24, fade: 0.3, jump: [98, 0.08, 0.08] }),
    switch: voice({ wave: 'saw', hertz: 440, hold: 0.03, fade: 0.04, jump: [-147, 0.025], volume: 0.5 }),
    push: voice({ wave: 'noise', hertz: 64, hold: 0.2, fade: 0.1, volume: 0.5 }),
    blast: voice({ wave: 'noise', hertz: 96, hold: 0.12, fade: 0.55, slide: -0.3, grit: 1.5 }),
    refuse: voice({ wave: 'saw', hertz: 147, hold: 0.14, fade: 0.05, jump: [-37, 0.07], volume: 0.5 }),
    alarm: voice({
      wave: 'saw',
      hertz: 620,
      hold: 0.3,
      fade: 0.08,
      slide: 1.5,
      jump: [0, 0, 0.12],
      volume: 0.5,
    }),
    fanfare: voice({ wave: 'triangle', hertz: 330, hold: 0.48, fade: 0.5, jump: [110, 0.12, 0.12] }),
  }),
);
