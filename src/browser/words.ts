// The page's text and icons, in the player's language.

import { baseLanguage } from '../content/languages.ts';
import type { Content } from '../content/load-game.ts';
import { fold } from '../content/problems.ts';
import { literalText, showValue, type Translate } from '../script/text.ts';
import type { Text } from '../script/values.ts';
import { createCanvas } from '../view/canvas.ts';
import type { Pictures } from '../view/pictures.ts';
import { element, type Contents } from './page.ts';

export interface Words {
  /** Takes the words and icons of a game, and gives the page its language and title. */
  readonly use: (content: Content, pictures: Pictures) => void;
  readonly title: () => string;
  readonly translate: Translate;
  readonly say: (text: Text | null) => string;
  /** For a title or a label from game.json. */
  readonly plain: (words: string) => string;
  /** One of the engine's own texts. A {key} is shown as a key. */
  readonly fill: (source: string, values?: Readonly<Record<string, string | number>>) => Contents;
  /** The first frame of a sprite, or nothing. */
  readonly icon: (sprite: string) => Contents;
}

/** The one that `?lang=` asks for, or else the first of the browser's that the game has, or else the game's own. */
function chooseLanguage(known: readonly string[]): string {
  for (const wanted of [new URLSearchParams(location.search).get('lang') ?? '', ...navigator.languages]) {
    const found =
      known.find((code) => code === fold(wanted)) ??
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

export function createWords(...first: Parameters<Words['use']>): Words {
  let [{ languages, catalogue }, pictures] = first;
  let language = '';
  const icons = new Map<string, string>();
  const translate: Translate = (source) => languages.get(language)!(source);
  const plain: Words['plain'] = (words) => showValue(literalText(words), translate);
  const title = (): string => plain(catalogue.settings.title);
  const use: Words['use'] = (...game) => {
    [{ languages, catalogue }, pictures] = game;
    document.documentElement.lang = language = chooseLanguage([...languages.keys()]);
    document.title = title();
    icons.clear();
  };
  use(...first);
  return {
    use,
    title,
    plain,
    translate,
    say: (text) => showValue(text, translate),
    fill: (source, values = {}) =>
      translate(source)
        .split(/\{(\w+)\}/)
        .map((piece, n) =>
          n % 2 === 0
            ? piece
            : piece === 'key'
              ? element('kbd', String(values[piece]))
              : String(values[piece]),
        ),
    icon(name) {
      const sprite = catalogue.sprites.get(name);
      if (sprite === undefined) return [];
      if (!icons.has(name)) {
        const { x, y, width, height } = sprite.clips.idle.down.frames[0]!;
        const frame = createCanvas(width, height);
        frame.drawImage(pictures(sprite.picture), -x, -y);
        icons.set(name, cropped(frame).toDataURL());
      }
      return [Object.assign(element('img'), { src: icons.get(name), alt: '', className: 'icon' })];
    },
  };
}
