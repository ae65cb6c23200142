// Works out the space for the canvas in the window, and sets the CSS variables that depend on its size.

import { elementById } from './page.ts';

/** The page's text is sized as if the game's screen had this many pixels. */
const REFERENCE_SIZE_PX = { width: 384, height: 216 };
/** A window whose height exceeds its width by this ratio has the canvas at the top and the interface below it. */
const PORTRAIT_RATIO = 1.1;
/** In portrait, the canvas may use this fraction of the window's height. */
const PORTRAIT_HEIGHT_FRACTION = 0.55;
/** The approximate minimum size of one pixel of an icon or portrait, in CSS pixels. */
const MIN_ART_PX = 1.4;

/** Returns the device pixels available to the canvas, next to a side panel that is `panelWidth` CSS pixels wide. */
export function availableCanvasSize(panelWidth: number): [width: number, height: number] {
  // #room is an invisible element that covers the window, except for a phone's notch.
  const { clientWidth, clientHeight } = elementById('room');
  const isPortrait = clientHeight > clientWidth * PORTRAIT_RATIO;
  document.body.classList.toggle('upright', isPortrait);
  document.body.style.setProperty('--debugger', `${panelWidth}px`);
  return [
    (clientWidth - panelWidth) * devicePixelRatio,
    clientHeight * (isPortrait ? PORTRAIT_HEIGHT_FRACTION : 1) * devicePixelRatio,
  ];
}

let lastSizeKey = '';

/** Sets the CSS sizes so that each canvas pixel covers exactly one device pixel. */
export function sizePage({ width, height }: HTMLCanvasElement): void {
  const ratio = devicePixelRatio;
  const sizeKey = `${width} ${height} ${ratio}`;
  if (sizeKey === lastSizeKey) return;
  lastSizeKey = sizeKey;
  const pixel = Math.min(width / REFERENCE_SIZE_PX.width, height / REFERENCE_SIZE_PX.height);
  const sizes = { width, height, pixel, art: Math.max(pixel, Math.round(MIN_ART_PX * ratio)) };
  for (const [name, size] of Object.entries(sizes))
    document.body.style.setProperty(`--${name}`, `${size / ratio}px`);
}
