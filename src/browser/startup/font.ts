// The pixel font comes in over a hundred parts, and the browser fetches those whose letters are used.

import ranges from '@fontsource/dotgothic16/unicode.json';

const FAMILY = 'DotGothic16';
const FILES = import.meta.glob<string>(
  ['/node_modules/@fontsource/dotgothic16/files/*.woff2', '!**/*-japanese-*'],
  { query: '?url&no-inline', import: 'default', eager: true },
);

export function addFont(): void {
  for (const [part, unicodeRange] of Object.entries(ranges)) {
    const name = `/dotgothic16-${part.replaceAll(/[[\]]/g, '')}-400-normal.woff2`;
    const [, url] = Object.entries(FILES).find(([path]) => path.endsWith(name))!;
    document.fonts.add(new FontFace(FAMILY, `url("${url}")`, { unicodeRange, display: 'swap' }));
  }
}

/** Fetches the parts for some text ahead of time, so that no message changes its font as it is read. */
export async function fetchLetters(text: string): Promise<void> {
  // Without it, the system's own font does.
  await document.fonts.load(`16px ${FAMILY}`, [...new Set(text)].join('')).catch(() => undefined);
}
