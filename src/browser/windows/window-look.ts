// Gives the page's windows the skin, colours and font that game.json asks for. style/window-look.css uses them.

import type { Content } from '../../content/content.ts';
import { fontFamilyOf, ownFontFamily, type Skin } from '../../content/window-look.ts';
import { error, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { createCanvas } from '../../view/canvas.ts';
import { decodeImage } from '../../view/decode.ts';
import { addStyle, onDestroy, perPage, type Page } from '../page/page.ts';
import frame from '../style/frame.svg?raw';
import windowStyle from '../style/window-look.css?inline';

const DEFAULT_COLOURS = { text: '#fff9ea', accent: '#fdd24e', background: '#25213b', border: '#d8b677' };
/** The width of the built-in frame, which is all that text keeps clear of. */
const MIN_INSET_PX = 3;

/** Returns a function that replaces a page's own font. */
const fontSetterOf = perPage((page) => {
  let current: FontFace | undefined;
  const setFont = (font?: FontFace): void => {
    if (current) document.fonts.delete(current);
    if ((current = font)) document.fonts.add(font);
  };
  onDestroy(page, () => setFont());
  return setFont;
});

async function loadFont(
  { windowLook: { font }, catalogue }: Content,
  errors: Diagnostic[],
): Promise<FontFace | undefined> {
  if (!font) return undefined;
  const message = `This browser cannot read the font "${font.path}". Save it again as a WOFF2 file.`;
  return new FontFace(ownFontFamily(font), new Uint8Array(font.bytes))
    .load()
    .catch(() => void errors.push(error(catalogue.placeOf('window', 'font'), message)));
}

/** Returns a value for `border-image`. */
function skinImage({ border, repeats }: Skin, canvas: HTMLCanvasElement): string {
  return `url("${canvas.toDataURL()}") ${border} fill / calc(${border} * var(--u)) ${repeats ? 'round' : 'stretch'}`;
}

function middleImage({ border }: Skin, canvas: HTMLCanvasElement): string {
  const middle = createCanvas(canvas.width - 2 * border, canvas.height - 2 * border);
  middle.drawImage(canvas, -border, -border);
  return `url("${middle.canvas.toDataURL()}")`;
}

/** Returns the built-in frame in other colours, as a value for `border-image`. */
function frameImage({ accent, border, background }: typeof DEFAULT_COLOURS): string {
  const replacements: Readonly<Record<string, string>> = {
    '#d8b677': border,
    '#fdd24e': border,
    '#cf3641': accent,
    '#714431': `color-mix(in srgb, ${border}, ${background})`,
  };
  const svg = frame.replaceAll(/#\w{6}/g, (colour) => replacements[colour] ?? colour);
  return `url("data:image/svg+xml,${encodeURIComponent(svg)}") 6 / calc(6 * var(--u))`;
}

/** If the browser cannot read the skin or the font, this adds to `errors` and changes nothing. */
export async function applyWindowLook(page: Page, content: Content, errors: Diagnostic[]): Promise<void> {
  const { skin } = content.windowLook;
  const [canvas, font] = await Promise.all([
    skin && decodeImage(skin.image, errors),
    loadFont(content, errors),
  ]);
  if (errors.length > 0 || page.signal.aborted) return;
  fontSetterOf(page)(font);
  addStyle(page, windowStyle);

  const given = content.catalogue.settings.window.colours;
  const colours = Object.assign({ ...DEFAULT_COLOURS }, given);
  const { style, classList } = page.body;
  classList.toggle('recoloured', Object.keys(given).length > 0);
  classList.toggle('skinned', skin !== undefined);
  for (const [name, colour] of Object.entries(colours)) style.setProperty(`--window-${name}`, colour);
  style.setProperty('--font', fontFamilyOf(content));
  style.setProperty(
    '--frame',
    skin && canvas ? skinImage(skin, canvas) : given.border ? frameImage(colours) : '',
  );
  style.setProperty('--skin-middle', skin && canvas ? middleImage(skin, canvas) : '');
  style.setProperty('--skin-border', String(skin?.border ?? ''));
  style.setProperty(
    '--frame-width',
    skin ? `calc(${Math.max(MIN_INSET_PX, skin.border / 2)} * var(--u))` : '',
  );
}
