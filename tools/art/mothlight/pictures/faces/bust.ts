import { grid, type Picture } from '../../../picture.ts';
import { Canvas, over } from '../brush.ts';

export const FACE_SIZE = 48;

const EAR = grid(`
  .sss.
  ssSss
  sSoSs
  sSoSs
  ssSSs
  .ssSS
  ..SSS`);

/** A layer of a portrait. Everybody faces right, towards the text. */
export function part(): Canvas {
  return new Canvas(FACE_SIZE, FACE_SIZE);
}

/** `jaw` runs from the left temple round the chin to the right one. */
export function drawHead(jaw: string): Canvas {
  return part().fill('s', `${jaw} ~36,9 24,9 ~12,9 12,20`).rim('S', 0, 1).rim('S', -2, 1);
}

export function drawEar(x: number, y: number): Picture {
  return part()
    .stamp(EAR.outlined('n').cropped(0, 0, 5, 9), x - 1, y - 1)
    .stamp(EAR, x, y);
}

export function drawNeck(): Canvas {
  return part().fill('S', '19,32 29,32 29,42 25,46 18,41').fill(over('S', 's'), '19,39 26,42 25,46 18,42');
}

/** Lays hair or a hat on a head, with its shadow on the skin below. */
export function crown(bust: Canvas, cover: Picture, outline: string, shadowDepth = 2): Canvas {
  const shaded = bust.mapped((ink, x, y) => (ink === 's' && cover.isOpaque(x, y - shadowDepth) ? 'S' : ink));
  return bust.stamp(shaded).lay(cover, outline);
}
