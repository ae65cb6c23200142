// Where the picture goes in the window, and the sizes that the style sheets take from it.

import { part } from './page.ts';

/** The page's text is sized as if the picture had this many pixels. */
const DEFAULT_PX = { width: 384, height: 216 };
/** A window that is this much taller than wide has the picture at the top, and the rest below it. */
const UPRIGHT = 1.1;
const UPRIGHT_SHARE = 0.55;
/** Icons and portraits are not drawn with pixels much smaller than this, in CSS pixels. */
const LEAST_ART_PX = 1.4;

/** The device pixels that the picture may take, beside a panel so many CSS pixels wide. */
export function roomForPicture(panelWidth: number): [width: number, height: number] {
  const { clientWidth, clientHeight } = part('room');
  const upright = clientHeight > clientWidth * UPRIGHT;
  document.body.classList.toggle('upright', upright);
  return [
    (clientWidth - panelWidth) * devicePixelRatio,
    clientHeight * (upright ? UPRIGHT_SHARE : 1) * devicePixelRatio,
  ];
}

let sized = '';

/** Gives each device pixel one pixel of the canvas. */
export function sizePage({ width, height }: HTMLCanvasElement): void {
  const ratio = devicePixelRatio;
  if (sized === (sized = `${width} ${height} ${ratio}`)) return;
  const pixel = Math.min(width / DEFAULT_PX.width, height / DEFAULT_PX.height);
  const sizes = { width, height, pixel, art: Math.max(pixel, Math.round(LEAST_ART_PX * ratio)) };
  for (const [name, size] of Object.entries(sizes))
    document.body.style.setProperty(`--${name}`, `${size / ratio}px`);
}
