// Works out the space for the canvas in the window, and sets the CSS variables that depend on its size.

import { elementById, type Page } from './page/page.ts';

/** The page's text is sized as if the game's screen had this many pixels. */
const REFERENCE_SIZE_PX = { width: 384, height: 216 };
/** A window whose height exceeds its width by this ratio has the canvas at the top and the interface below it. */
const PORTRAIT_RATIO = 1.1;
/** In portrait, the canvas may use this fraction of the window's height. */
const PORTRAIT_HEIGHT_FRACTION = 0.55;
/** A window is low if it is less high than this, with a mouse and with a finger. */
const LOW_HEIGHT_PX = { fine: 400, coarse: 480 };
/** The approximate minimum size of one pixel of an icon or portrait, in CSS pixels. */
const MIN_ART_PX = 1.4;

const coarsePointer = matchMedia('(pointer: coarse)');

/** Returns the device pixels available to the canvas, next to a side panel that is `panelWidth` CSS pixels wide. */
export function availableCanvasSize(page: Page, panelWidth: number): [width: number, height: number] {
  // #room is an invisible element that covers the window, except for a phone's notch.
  const { clientWidth, clientHeight } = elementById(page, 'room');
  const isPortrait = clientHeight > clientWidth * PORTRAIT_RATIO;
  page.body.classList.toggle('upright', isPortrait);
  page.body.classList.toggle('low', clientHeight < LOW_HEIGHT_PX[coarsePointer.matches ? 'coarse' : 'fine']);
  page.body.style.setProperty('--debugger', `${panelWidth}px`);
  return [
    (clientWidth - panelWidth) * devicePixelRatio,
    clientHeight * (isPortrait ? PORTRAIT_HEIGHT_FRACTION : 1) * devicePixelRatio,
  ];
}

const sizeKeys = new WeakMap<Page, string>();

/** Sets the CSS sizes so that each canvas pixel covers exactly one device pixel. */
export function sizePage(page: Page, { width, height }: HTMLCanvasElement): void {
  const ratio = devicePixelRatio;
  const sizeKey = `${width} ${height} ${ratio}`;
  if (sizeKey === sizeKeys.get(page)) return;
  sizeKeys.set(page, sizeKey);
  const pixel = Math.min(width / REFERENCE_SIZE_PX.width, height / REFERENCE_SIZE_PX.height);
  const sizes = { width, height, pixel, art: Math.max(pixel, Math.round(MIN_ART_PX * ratio)) };
  for (const [name, size] of Object.entries(sizes))
    page.body.style.setProperty(`--${name}`, `${size / ratio}px`);
}
