// Lists every subset of the pixel font. There are over a hundred, and the browser fetches only those that
// are used. The table of their characters is large, so font.ts imports this file on demand.

import ranges from '@fontsource/dotgothic16/unicode.json';

const FILES = import.meta.glob<string>(
  ['/node_modules/@fontsource/dotgothic16/files/*.woff2', '!**/*-japanese-*'],
  { query: '?url&no-inline', import: 'default', eager: true },
);

/** The URL and the characters of each subset. Where two overlap, the later one is used. */
export const SUBSETS = Object.entries(ranges).map(([subset, unicodeRange]) => {
  const name = `/dotgothic16-${subset.replaceAll(/[[\]]/g, '')}-400-normal.woff2`;
  return { url: Object.entries(FILES).find(([path]) => path.endsWith(name))![1], unicodeRange };
});
