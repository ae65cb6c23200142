// The colours of all the art. An ink is the single character that stands for a colour, so that a picture can
// be written as text. A ramp is a string of inks for shading one material, usually from dark to light.

/** Each ink's hex colour, grouped by hue from dark to light. */
const RAMPS: readonly Readonly<Record<string, string>>[] = [
  { k: '1b1429', K: '2e2d4d', 1: '4a4f6e', 2: '6f7791', 3: '9aa1ad', 4: 'c9ccc6', w: 'fff9ea' },
  { e: '173c3e', f: '235e43', g: '388248', G: '58a14e', h: '69b155', H: '97cc62', L: 'd3e884' },
  { m: '45282f', n: '714431', o: 'a06a3e', p: 'c59d60', P: 'd8b677' },
  { 5: 'b6b5ad' },
  { S: 'e2966e', s: 'fad4a6' },
  { a: '253f80', b: '3272bc', B: '418cd0', c: '8cd0ec' },
  { q: '7c1f3e', r: 'cf3641', R: 'f27d42', y: 'fdd24e' },
  { u: '4c2a72', v: '8546ac', V: 'c57fdc' },
];

export const CLEAR = '.';
export const OUTLINE = 'k';
/** The only translucent ink, so that a shadow works on any ground. */
export const SHADOW = '_';

export type Rgba = readonly [red: number, green: number, blue: number, alpha: number];

const COLOURS = new Map<string, Rgba>([
  [CLEAR, [0, 0, 0, 0]],
  [SHADOW, [18, 24, 56, 84]],
]);
for (const [ink, hex] of RAMPS.flatMap((ramp) => Object.entries(ramp))) {
  const value = Number.parseInt(hex, 16);
  COLOURS.set(ink, [value >> 16, (value >> 8) & 255, value & 255, 255]);
}

/** Returns the ink at index `level` of a ramp. The level is rounded down, and clamped to the ramp's ends. */
export function rampInk(ramp: string, level: number): string {
  return ramp.charAt(Math.min(ramp.length - 1, Math.max(0, Math.floor(level))));
}

export function colourOf(ink: string): Rgba {
  const colour = COLOURS.get(ink);
  if (!colour) throw new Error(`"${ink}" is not an ink of the palette.`);
  return colour;
}
