// Loads the skin and the font that game.json gives the game's windows.

import { error, type Diagnostic } from '../diagnostics/diagnostic.ts';
import type { FoundFile, ReadFile, TiledImage } from '../tiled/model.ts';
import { resolvePath } from '../tiled/paths.ts';
import { openFile, openImage } from '../tiled/read/files.ts';
import { digestOfFile } from './file-facts.ts';
import { SETTINGS_FILE, type LoadedSettings } from './settings/read-settings.ts';
import { MAX_SKIN_BORDER_PX } from './settings/window-settings.ts';

export interface Skin {
  readonly image: TiledImage;
  /** The size of each corner, in pixels. */
  readonly border: number;
  /** Whether the edges and the middle are tiled, and not stretched. */
  readonly repeats: boolean;
}

export interface WindowLook {
  readonly skin?: Skin | undefined;
  readonly font?: FoundFile | undefined;
}

/** The first four bytes of each kind of font file. */
const FONT_SIGNATURES = ['wOF2', 'wOFF', 'OTTO', 'true', '\0\u0001\0\0'];
const GENERIC_FAMILY = /^(serif|sans-serif|monospace|cursive|fantasy|system-ui)$/i;

const ownFamilies = new WeakMap<FoundFile, string>();

/** Returns the family under which the page registers a game's font file. Games in one page share their fonts' names. */
export function ownFontFamily(font: FoundFile): string {
  if (!ownFamilies.has(font)) ownFamilies.set(font, `HalfstepGameFont-${digestOfFile(font.bytes)}`);
  return ownFamilies.get(font)!;
}

/** Returns the game's fonts as a CSS list. Each supplies the characters that those before it lack. */
export function fontFamilyOf({
  catalogue,
  windowLook: { font },
}: {
  readonly catalogue: LoadedSettings;
  readonly windowLook: WindowLook;
}): string {
  const { fontFamily } = catalogue.settings.window;
  const named = fontFamily && (GENERIC_FAMILY.test(fontFamily) ? fontFamily : `"${fontFamily}"`);
  return [font && ownFontFamily(font), named, 'DotGothic16, system-ui, sans-serif']
    .filter(Boolean)
    .join(', ');
}

async function loadSkin(
  read: ReadFile,
  { settings, placeOf }: LoadedSettings,
  diagnostics: Diagnostic[],
): Promise<Skin | undefined> {
  const { skin } = settings.window;
  if (!skin) return undefined;
  const path = resolvePath(SETTINGS_FILE, skin.image);
  const image = await openImage(
    read,
    path,
    placeOf('window', 'skin', 'image'),
    "the window's skin",
    diagnostics,
  );
  if (!image) return undefined;
  const side = Math.min(image.width, image.height);
  const border = skin.border ?? Math.min(MAX_SKIN_BORDER_PX, Math.max(1, Math.floor(side / 3)));
  if (2 * border < side) return { image, border, repeats: skin.repeat };
  const message = `The window's skin is ${image.width}×${image.height} px, so a "border" of ${border} leaves it no middle.`;
  return void diagnostics.push(error(placeOf('window', 'skin', 'border'), message));
}

async function loadFont(
  read: ReadFile,
  { settings, placeOf }: LoadedSettings,
  diagnostics: Diagnostic[],
): Promise<FoundFile | undefined> {
  const { font } = settings.window;
  if (font === undefined) return undefined;
  const at = placeOf('window', 'font');
  const advice =
    'must be a WOFF2, WOFF, TTF or OTF file. To name a font on the player\'s device, use "fontFamily".';
  if (!font.includes('.')) return void diagnostics.push(error(at, `"window.font" ${advice}`));
  const file = await openFile(read, resolvePath(SETTINGS_FILE, font), at, "the window's font", diagnostics);
  if (!file || FONT_SIGNATURES.includes(String.fromCodePoint(...file.bytes.subarray(0, 4)))) return file;
  return void diagnostics.push(error(at, `"${file.path}" is not a font. It ${advice}`));
}

export async function loadWindowLook(
  read: ReadFile,
  settings: LoadedSettings,
  diagnostics: Diagnostic[],
): Promise<WindowLook> {
  return {
    skin: await loadSkin(read, settings, diagnostics),
    font: await loadFont(read, settings, diagnostics),
  };
}
