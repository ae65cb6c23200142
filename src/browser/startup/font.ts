// Registers the pixel font. It is split into over a hundred subsets, and the browser fetches only those that
// are used.

import ranges from '@fontsource/dotgothic16/unicode.json';

const FAMILY = 'DotGothic16';
const FILES = import.meta.glob<string>(
  ['/node_modules/@fontsource/dotgothic16/files/*.woff2', '!**/*-japanese-*'],
  { query: '?url&no-inline', import: 'default', eager: true },
);

export function addFont(): void {
  for (const [subset, unicodeRange] of Object.entries(ranges)) {
    const name = `/dotgothic16-${subset.replaceAll(/[[\]]/g, '')}-400-normal.woff2`;
    const [, url] = Object.entries(FILES).find(([path]) => path.endsWith(name))!;
    document.fonts.add(new FontFace(FAMILY, `url("${url}")`, { unicodeRange, display: 'swap' }));
  }
}

/** Fetches the subsets that a text needs in advance, so that no message changes font while it is being read. */
export async function preloadGlyphs(text: string): Promise<void> {
  // If the download fails, the system font is used instead.
  await document.fonts.load(`16px ${FAMILY}`, [...new Set(text)].join('')).catch(() => undefined);
}
