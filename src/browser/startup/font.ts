// Registers the pixel font. Its Latin subset comes first, which is all that a title in English needs.

const FAMILY = 'DotGothic16';
const LATIN_URL = Object.values(
  import.meta.glob<string>('/node_modules/@fontsource/dotgothic16/files/*-latin-400-normal.woff2', {
    query: '?url&no-inline',
    import: 'default',
    eager: true,
  }),
)[0]!;
const LETTER_OF_ANOTHER_SUBSET = /(?![A-\u00ff])\p{L}/u;

let allSubsets: Promise<void> | undefined;

function addSubset({ url, unicodeRange }: { url: string; unicodeRange: string }): void {
  document.fonts.add(new FontFace(FAMILY, `url("${url}")`, { unicodeRange, display: 'swap' }));
}

export function addLatinFont(): void {
  addSubset({ url: LATIN_URL, unicodeRange: 'U+0000-00FF, U+2000-206F' });
}

/** If this or a subset's own download fails, the system font is used instead. */
export function addWholeFont(): Promise<void> {
  return (allSubsets ??= import('./font-subsets.ts').then(
    ({ SUBSETS }) => SUBSETS.forEach(addSubset),
    () => undefined,
  ));
}

/** Fetches the subsets that a text needs in advance, so that no message changes font while it is being read. */
export async function preloadGlyphs(text: string): Promise<void> {
  await (LETTER_OF_ANOTHER_SUBSET.test(text) ? addWholeFont() : allSubsets);
  await document.fonts.load(`16px ${FAMILY}`, [...new Set(text)].join('')).catch(() => undefined);
}
