// Provides the page's texts in the player's language, and the icons and portraits shown with them.

import type { Content } from '../content/content.ts';
import { textsOf } from '../content/translations.ts';
import { baseLanguage } from '../i18n/languages.ts';
import { foldName } from '../script/source.ts';
import { formatValue, literalText, type Translate } from '../script/text.ts';
import type { Text } from '../script/values.ts';
import { createCanvas, cropToSquare } from '../view/canvas.ts';
import type { Pictures } from '../view/pictures.ts';
import { setFailureLanguage } from './failure-text.ts';
import { elementWithClass, type Contents } from './page/elements.ts';
import type { Page } from './page/page.ts';
import { fetchedRichText } from './startup/deferred-rich-text.ts';
import { preloadGlyphs } from './startup/font.ts';
import type { Preferences } from './storage/preferences.ts';

/** The maximum drawn size, in the game's pixels. A smaller image is enlarged by an integer factor. */
const MAX_SIDE_PX = { icon: 18, portrait: 48 };
/** A portrait that is too large for that keeps its shape, and is shrunk to this if it is larger still. */
const MAX_LARGE_PORTRAIT_PX = 64;
/** A portrait that covers more than this fraction of its frame is not cropped. */
const FULL_FRAME_FRACTION = 0.7;

export interface Words {
  /** Switches to a game's texts and images, and sets the page's language and title. */
  readonly setContent: (content: Content, pictures: Pictures) => void;
  readonly title: () => string;
  /** Returns the codes of the game's languages. */
  readonly languages: () => string[];
  /** Returns the code of the language in use. */
  readonly language: () => string;
  readonly translate: Translate;
  /** Translates and formats a text value from a script. */
  readonly format: (text: Text | null) => string;
  /** The same for showing in the page, with the effects of its codes. The title screen cannot use it. */
  readonly rich: (text: Text | null) => Contents;
  /** Translates a plain string, such as a title or a label from game.json. */
  readonly translateLiteral: (words: string) => string;
  /** Translates one of the engine's own texts, and replaces each `{name}` in it with a value. */
  readonly uiText: (source: string, values?: Readonly<Record<string, string | number | Node>>) => Contents;
  /** Returns an image of a sprite's first frame, or an empty array if there is no such sprite. */
  readonly icon: (sprite: string, alt?: string) => Contents;
  readonly portrait: (sprite: string) => Contents;
}

/**
 * Returns the requested language, or else the first of the browser's languages that the game has, or else the
 * game's default.
 */
function chooseLanguage(available: readonly string[], requested: string): string {
  for (const preferred of [requested, ...navigator.languages]) {
    const found =
      available.find((code) => code === foldName(preferred)) ??
      available.find((code) => baseLanguage(code) === baseLanguage(preferred));
    if (found !== undefined) return found;
  }
  return available[0]!;
}

export function createWords(
  page: Page,
  preferences: Preferences,
  ...initial: Parameters<Words['setContent']>
): Words {
  let [content, pictures] = initial;
  let language = '';
  let storedLanguage = preferences.current().language;
  /** `?lang=` in the URL overrides the choice from an earlier visit, but not a choice made during this one. */
  let requested = page.urlOptions.get('lang') ?? storedLanguage;
  const images = new Map<string, { readonly src: string; readonly width: number; readonly height: number }>();
  const translate: Translate = (source) => content.languages.get(language)!(source);
  const translateLiteral: Words['translateLiteral'] = (text) => formatValue(literalText(text), translate);
  const title = (): string => translateLiteral(content.catalogue.settings.title);
  const languages = (): string[] => [...content.languages.keys()];
  const applyLanguage = (): void => {
    page.html.lang = language = chooseLanguage(languages(), requested ?? '');
    setFailureLanguage(page, language);
    if (page.isWhole) document.title = title();
    else page.html.ariaLabel = title();
    const texts = [...textsOf(content.catalogue, content.index).keys()].map(translate);
    void preloadGlyphs(page, texts.join('') + content.lettersOf(language));
  };
  const setContent: Words['setContent'] = (...game) => {
    [content, pictures] = game;
    images.clear();
    applyLanguage();
  };
  const createImage = (name: string, className: 'icon' | 'portrait', alt: string): Contents => {
    const sprite = content.catalogue.sprites.get(name);
    if (sprite === undefined) return [];
    const key = `${className} ${name}`;
    if (!images.has(key)) {
      const { x, y, width, height } = sprite.clips.idle.down.frames[0]!;
      const frame = createCanvas(width, height);
      frame.drawImage(pictures(sprite.picture), -x, -y);
      const icon = cropToSquare(frame);
      // A portrait that fills its frame is not cropped, so that all the faces line up.
      const keepsFrame =
        className === 'portrait' &&
        (width === height || icon.width > MAX_SIDE_PX.portrait) &&
        icon.width > Math.max(width, height) * FULL_FRAME_FRACTION;
      const canvas = keepsFrame ? frame.canvas : icon;
      images.set(key, { src: canvas.toDataURL(), width: canvas.width, height: canvas.height });
    }
    const { src, width, height } = images.get(key)!;
    const node = Object.assign(elementWithClass(className, 'img'), { src, alt, draggable: false });
    const [side, maxSide] = [Math.max(width, height), MAX_SIDE_PX[className]];
    const isLarge = className === 'portrait' && side > maxSide;
    const scale =
      Math.floor(maxSide / side) || Math.min(1, (isLarge ? MAX_LARGE_PORTRAIT_PX : maxSide) / side);
    node.style.setProperty('--side', String(side * scale));
    node.style.aspectRatio = `${width} / ${height}`;
    node.classList.toggle('large', isLarge);
    node.classList.toggle('shrunk', isLarge && scale < 1);
    node.classList.toggle('tall', height > width);
    return [node];
  };

  setContent(...initial);
  preferences.listeners.push(() => {
    if (storedLanguage === preferences.current().language) return;
    requested = storedLanguage = preferences.current().language;
    applyLanguage();
  });
  const words: Words = {
    setContent,
    title,
    translateLiteral,
    translate,
    languages,
    language: () => language,
    format: (text) => formatValue(text, translate),
    rich: (text) => fetchedRichText(words, text),
    uiText: (source, values = {}) =>
      translate(source)
        .split(/\{(\w+)\}/)
        .map((piece, index) => {
          // `split` puts the placeholders' names at the odd indices.
          const value = index % 2 === 0 ? piece : values[piece];
          return value instanceof Node ? value : String(value);
        }),
    icon: (name, alt = '') => createImage(name, 'icon', alt),
    portrait: (name) =>
      createImage(name, 'portrait', '').map((face) => elementWithClass('face', 'div', face)),
  };
  return words;
}
