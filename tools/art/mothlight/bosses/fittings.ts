// Draws the lamp of the Far Light, and the gate that shuts behind the hero.

import { CLEAR, rampInk, SHADOW } from '../../palette.ts';
import { grid, Picture } from '../../picture.ts';
import { Canvas } from '../pictures/canvas.ts';
import { beam } from '../town/materials.ts';
import { ball, shadeAsCylinder } from '../town/shading.ts';
import { addRays, drawCog, steps, TURN } from './shapes.ts';

const LENS_RADIUS = 25;
const SPIKE = grid('.3. 321 321');

/** The lens is a bull's-eye of glass rings. Shut, an iris of steel leaves covers it, and light leaks between. */
function drawLens(step: number, isShut: boolean): Picture {
  return new Picture(LENS_RADIUS * 2, LENS_RADIUS * 2, (x, y) => {
    const [u, v] = [x + 0.5 - LENS_RADIUS, y + 0.5 - LENS_RADIUS];
    const reach = Math.hypot(u, v);
    if (reach > LENS_RADIUS) return CLEAR;
    if (reach > 21) return rampInk('nopyw', 2.6 - (u + v) / 24 - (reach < 22 ? 2 : 0));
    if (!isShut) return rampInk('Ryww', 4.6 - reach / 8 - (Math.floor(reach - step + 4) % 4 ? 0 : 1));
    const leaf = ((Math.atan2(v, u) / TURN + 1) * 8 + reach / 14) % 1;
    if (reach < 2.5 || leaf * reach < 1.3) return rampInk('qrRRw', 4.9 - reach / 6 - (step % 2) * 0.6);
    return rampInk('kK123', 1 + leaf * 2.4 - (u + v) / 30);
  });
}

function drawLamp(step: number, isShut: boolean): Picture {
  const frame = new Canvas(80, 80).disc(SHADOW, 40, 74, 36, 6);
  for (const side of [-1, 1])
    frame.centre(drawCog(12, (side * step) / 16, 'nop').outlined(), 40 + side * 21, 57);
  frame.stand(shadeAsCylinder(beam(26, 16, 'noo')).outlined(), 40, 72);
  frame
    .stand(shadeAsCylinder(beam(62, 9, 'K11')).outlined(), 40, 78)
    .centre(beam(64, 3, 'opy').outlined(), 40, 68);
  frame.centre(ball(10, 10, 'nopy').outlined(), 40, 8).centre(drawLens(step, isShut).outlined(), 40, 35);
  // Dull metal lets the heron's head show against it.
  if (isShut) return frame.recoloured('nopy123', 'mmnoKK1');
  addRays(frame, [40, 35], 28, step, 'w');
  return frame;
}

/** Frames 0–3 are shut in, and 4–7 blaze. */
export function lampFrames(): Picture[] {
  return [true, false].flatMap((isShut) => steps(4, (step) => drawLamp(step, isShut)));
}

/** It is low, so that it hides no shot. The inks are its shade, its metal and its light. */
export function drawGate(inks: string): Picture {
  const gate = new Picture(36, 18).stamp(beam(36, 3, inks), 0, 7).stamp(beam(36, 3, inks), 0, 14);
  for (let x = 1; x < 36; x += 6)
    gate.stamp(beam(3, 16, inks), x, 2).stamp(SPIKE.recoloured('123', inks), x, 0);
  return new Picture(48, 48).stand(gate.outlined(), 24, 48);
}
