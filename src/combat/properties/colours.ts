// The colours that scripts and properties can name.

export const COLOURS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    black: '#000000',
    white: '#ffffff',
    red: '#e8434f',
    orange: '#f59b42',
    yellow: '#ffe36b',
    green: '#4fb85c',
    blue: '#2f4fa8',
    purple: '#7a45b0',
  }),
);

export const COLOUR_ADVICE = `Write it as in "#ff8800", or use one of: ${[...COLOURS.keys()].join(', ')}.`;

/** Returns a colour as `#rrggbb`, given that or its name in lower case. */
export function findColour(written: string): string | undefined {
  return COLOURS.get(written) ?? /^#[\da-f]{6}$/.exec(written)?.[0];
}
