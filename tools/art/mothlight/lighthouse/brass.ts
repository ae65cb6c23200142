// The brass parts that the lighthouse's fittings are built from.

import { CLEAR, rampInk } from '../../palette.ts';
import { Picture } from '../../picture.ts';

export const BRASS = 'nopPy';

/** Draws an upright cylinder that is lit from the left. */
export function drum(width: number, height: number, ramp = BRASS): Picture {
  return new Picture(width, height, (x) =>
    rampInk(ramp, ramp.length * (1 - Math.abs((x + 0.5) / width - 0.3) * 1.3)),
  );
}

/** Draws a spoked wheel. `turn` is how far it has turned, in teeth, so an animation loops at 1. */
export function cog(radius: number, teeth: number, turn: number, ramp = BRASS): Picture {
  const face = new Picture(radius * 2, radius * 2, (x, y) => {
    const [dx, dy] = [x + 0.5 - radius, y + 0.5 - radius];
    const reach = Math.hypot(dx, dy);
    const tooth = ((Math.atan2(dy, dx) / (2 * Math.PI) + 1) * teeth + 2 - turn) % 1;
    if (reach > radius - (tooth < 0.5 ? 0 : 2.5) || reach < 1) return CLEAR;
    const isHole = radius > 8 && reach > radius * 0.32 && reach < radius - 5.5 && tooth > 0.42;
    return isHole ? CLEAR : ramp.charAt(reach < radius * 0.25 ? 3 : 2);
  });
  return face.mapped((ink, x, y) => {
    if (ink === CLEAR) return ink;
    if (!face.isOpaque(x, y + 1)) return ramp.charAt(0);
    if (!face.isOpaque(x, y - 1)) return ramp.charAt(4);
    return face.isOpaque(x + 1, y) ? ink : ramp.charAt(1);
  });
}

/** Stacks pictures from the top down, each centred. */
export function stack(...parts: Picture[]): Picture {
  const width = Math.max(...parts.map((part) => part.width));
  const height = parts.reduce((sum, part) => sum + part.height, 0);
  const pile = new Picture(width, height);
  let bottom = 0;
  for (const part of parts) {
    bottom += part.height;
    pile.stand(part, Math.floor(width / 2), bottom);
  }
  return pile;
}
