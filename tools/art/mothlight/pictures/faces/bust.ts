// The parts that all portraits share: head, ear and neck.

import { grid, type Picture } from '../../../picture.ts';
import { Canvas, over } from '../canvas.ts';

export const FACE_SIZE = 48;

const EAR = grid(`
  .sss.
  ssSss
  sSoSs
  sSoSs
  ssSSs
  .ssSS
  ..SSS`);

/** Returns an empty layer of a portrait. Every portrait faces right, towards the text. */
export function faceLayer(): Canvas {
  return new Canvas(FACE_SIZE, FACE_SIZE);
}

/** `jaw` is a path from the left temple, round the chin, to the right temple. */
export function drawHead(jaw: string): Canvas {
  return faceLayer().fill('s', `${jaw} ~36,9 24,9 ~12,9 12,20`).paintEdge('S', 0, 1).paintEdge('S', -2, 1);
}

export function drawEar(x: number, y: number): Picture {
  return faceLayer()
    .stamp(EAR.outlined('n').cropped(0, 0, 5, 9), x - 1, y - 1)
    .stamp(EAR, x, y);
}

export function drawNeck(): Canvas {
  return faceLayer()
    .fill('S', '19,32 29,32 29,42 25,46 18,41')
    .fill(over('S', 's'), '19,39 26,42 25,46 18,42');
}

/** Stamps hair or a hat on a head, and shades the skin below it. */
export function addHairOrHat(bust: Canvas, cover: Picture, outline: string, shadowDepth = 2): Canvas {
  const shaded = bust.mapped((ink, x, y) => (ink === 's' && cover.isOpaque(x, y - shadowDepth) ? 'S' : ink));
  return bust.stamp(shaded).stampOutlined(cover, outline);
}
