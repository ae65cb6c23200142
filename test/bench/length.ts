// `npm run bench -- --short` runs every benchmark on a small scale, to show that it works.

export const IS_SHORT = process.argv.includes('--short');

/** Returns the first value in a full run, and the second in a short one. */
export const fullOrShort = (full, short) => (IS_SHORT ? short : full);

export const [BULLETS, ENEMIES] = fullOrShort([20_000, 500], [400, 10]);
