// Registers the pixel font. Its Latin subset comes first, which is all that a title in English needs.

import { onDestroy, type Page } from '../page/page.ts';

const FAMILY = 'DotGothic16';
const LATIN_URL = Object.values(
  import.meta.glob<string>('/node_modules/@fontsource/dotgothic16/files/*-latin-400-normal.woff2', {
    query: '?url&no-inline',
    import: 'default',
    eager: true,
  }),
)[0]!;
const LETTER_OF_ANOTHER_SUBSET = /(?![A-\u00ff])\p{L}/u;

const wholeFonts = new WeakMap<Page, Promise<void>>();

function addSubset(page: Page, { url, unicodeRange }: { url: string; unicodeRange: string }): void {
  // A shadow root cannot have fonts of its own.
  const face = new FontFace(FAMILY, `url("${url}")`, { unicodeRange, display: 'swap' });
  document.fonts.add(face);
  onDestroy(page, () => document.fonts.delete(face));
}

export function addLatinFont(page: Page): void {
  addSubset(page, { url: LATIN_URL, unicodeRange: 'U+0000-00FF, U+2000-206F' });
}

/** If this or a subset's own download fails, the system font is used instead. */
export function addWholeFont(page: Page): Promise<void> {
  const added =
    wholeFonts.get(page) ??
    import('./font-subsets.ts').then(
      ({ SUBSETS }) => SUBSETS.forEach((subset) => addSubset(page, subset)),
      () => undefined,
    );
  wholeFonts.set(page, added);
  return added;
}

/** Fetches the subsets that a text needs in advance, so that no message changes font while it is being read. */
export async function preloadGlyphs(page: Page, text: string): Promise<void> {
  await (LETTER_OF_ANOTHER_SUBSET.test(text) ? addWholeFont(page) : wholeFonts.get(page));
  await document.fonts.load(`16px ${FAMILY}`, [...new Set(text)].join('')).catch(() => undefined);
}
