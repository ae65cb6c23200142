// The page's text and icons, in the player's language.

import type { Content } from '../content/content.ts';
import { textsOf } from '../content/translations.ts';
import { baseLanguage } from '../i18n/languages.ts';
import { foldName } from '../script/source.ts';
import { literalText, showValue, type Translate } from '../script/text.ts';
import type { Text } from '../script/values.ts';
import { createCanvas } from '../view/canvas.ts';
import type { Pictures } from '../view/pictures.ts';
import { classed, type Contents } from './page.ts';
import { fetchLetters } from './startup/font.ts';
import type { Preferences } from './storage/preferences.ts';

/** The largest that each is drawn, in the picture's pixels. A smaller one is enlarged by a whole number. */
const SIDES_PX = { icon: 18, portrait: 48 };
const FILLS_FRAME = 0.7;

export interface Words {
  /** Takes the words and icons of a game, and gives the page its language and title. */
  readonly use: (content: Content, pictures: Pictures) => void;
  readonly title: () => string;
  /** The codes of the game's languages, and of the one in use. */
  readonly languages: () => string[];
  readonly language: () => string;
  readonly translate: Translate;
  readonly say: (text: Text | null) => string;
  /** For a title or a label from game.json. */
  readonly plain: (words: string) => string;
  /** One of the engine's own texts. */
  readonly fill: (source: string, values?: Readonly<Record<string, string | number | Node>>) => Contents;
  /** The first frame of a sprite, or nothing. */
  readonly icon: (sprite: string, alt?: string) => Contents;
  readonly portrait: (sprite: string) => Contents;
}

/** The one that is asked for, or else the first of the browser's that the game has, or else the game's own. */
function chooseLanguage(known: readonly string[], asked: string): string {
  for (const wanted of [asked, ...navigator.languages]) {
    const found =
      known.find((code) => code === foldName(wanted)) ??
      known.find((code) => baseLanguage(code) === baseLanguage(wanted));
    if (found !== undefined) return found;
  }
  return known[0]!;
}

/** Without the empty margin of its frame, and square. */
function cropped(frame: CanvasRenderingContext2D): HTMLCanvasElement {
  const { width, height } = frame.canvas;
  const { data } = frame.getImageData(0, 0, width, height);
  const box = { left: width, top: height, right: 1, bottom: 1 };
  for (let i = 0; i < width * height; i++) {
    if (data[4 * i + 3] === 0) continue;
    const [x, y] = [i % width, Math.floor(i / width)];
    Object.assign(box, {
      left: Math.min(box.left, x),
      top: Math.min(box.top, y),
      right: Math.max(box.right, x + 1),
      bottom: y + 1,
    });
  }
  const side = Math.max(16, box.right - box.left, box.bottom - box.top);
  const icon = createCanvas(side, side);
  icon.drawImage(frame.canvas, (side - box.left - box.right) >> 1, (side - box.top - box.bottom) >> 1);
  return icon.canvas;
}

export function createWords(preferences: Preferences, ...first: Parameters<Words['use']>): Words {
  let [content, pictures] = first;
  let language = '';
  let chosen = preferences.now().language;
  /** The address counts for more than an earlier visit's choice, and less than a new one. */
  let asked = new URLSearchParams(location.search).get('lang') ?? chosen;
  const images = new Map<string, { readonly src: string; readonly side: number }>();
  const translate: Translate = (source) => content.languages.get(language)!(source);
  const plain: Words['plain'] = (words) => showValue(literalText(words), translate);
  const title = (): string => plain(content.catalogue.settings.title);
  const languages = (): string[] => [...content.languages.keys()];
  const speak = (): void => {
    document.documentElement.lang = language = chooseLanguage(languages(), asked ?? '');
    document.title = title();
    void fetchLetters([...textsOf(content.catalogue, content.maps).keys()].map(translate).join(''));
  };
  const use: Words['use'] = (...game) => {
    [content, pictures] = game;
    images.clear();
    speak();
  };
  const image = (name: string, className: 'icon' | 'portrait', alt: string): Contents => {
    const sprite = content.catalogue.sprites.get(name);
    if (sprite === undefined) return [];
    const key = `${className} ${name}`;
    if (!images.has(key)) {
      const { x, y, width, height } = sprite.clips.idle.down.frames[0]!;
      const frame = createCanvas(width, height);
      frame.drawImage(pictures(sprite.picture), -x, -y);
      const icon = cropped(frame);
      // A portrait that fills its frame keeps it, so that every face sits alike.
      const whole = className === 'portrait' && width === height && icon.width > width * FILLS_FRAME;
      const canvas = whole ? frame.canvas : icon;
      images.set(key, { src: canvas.toDataURL(), side: canvas.width });
    }
    const { src, side } = images.get(key)!;
    const made = Object.assign(classed(className, 'img'), { src, alt, draggable: false });
    const most = SIDES_PX[className];
    made.style.setProperty('--side', String(side > most ? most : side * Math.floor(most / side)));
    return [made];
  };

  use(...first);
  preferences.listeners.push(() => {
    if (chosen === preferences.now().language) return;
    asked = chosen = preferences.now().language;
    speak();
  });
  return {
    use,
    title,
    plain,
    translate,
    languages,
    language: () => language,
    say: (text) => showValue(text, translate),
    fill: (source, values = {}) =>
      translate(source)
        .split(/\{(\w+)\}/)
        .map((piece, n) => {
          const value = n % 2 === 0 ? piece : values[piece];
          return value instanceof Node ? value : String(value);
        }),
    icon: (name, alt = '') => image(name, 'icon', alt),
    portrait: (name) => image(name, 'portrait', '').map((face) => classed('face', 'div', face)),
  };
}
