import type { Canvas } from '../mothlight/pictures/canvas.ts';
import { faceLayer } from '../mothlight/pictures/faces/bust.ts';
import { bevelled } from './monster.ts';

/** Fills paths on a layer of a portrait, and shades them with a ramp of four inks. */
export function shaded(ramp: string, paths: string, depth = 4): Canvas {
  return faceLayer().stamp(bevelled(faceLayer().fill('w', paths), ramp, depth));
}
