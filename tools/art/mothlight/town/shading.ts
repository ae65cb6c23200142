// Shading, shadows and arrangement that the town's props share.

import { CLEAR, rampInk, SHADOW } from '../../palette.ts';
import { Picture } from '../../picture.ts';

/** For each of these inks, DARKER and LIGHTER have the next shade at the same index. */
const INKS = 'kK12354wefgGhHLmnopPSsabBcqrRyuvV';
const DARKER = 'kkK12334eefggGHmmnopopKabBmqrpKuv';
const LIGHTER = 'K12344wwfgGHHLLnopPsswbBcwrRywvVV';

export function darker(ink: string): string {
  return DARKER[INKS.indexOf(ink)] ?? ink;
}

export function lighter(ink: string): string {
  return LIGHTER[INKS.indexOf(ink)] ?? ink;
}

/** Darkens the top rows, as the shadow of a roof's edge would. */
export function shadeTop(picture: Picture, rows: number): Picture {
  return picture.mapped((ink, _, y) => (y < rows ? darker(ink) : ink));
}

/** Shades a flat texture as the side of a cylinder, or of a cone if the radius changes with the row. */
export function shadeAsCylinder(
  texture: Picture,
  radiusAt: (y: number) => number = (): number => texture.width / 2,
): Picture {
  return texture.mapped((_, x, y) => {
    const across = (x + 0.5 - texture.width / 2) / radiusAt(y);
    if (Math.abs(across) > 1) return CLEAR;
    const ink = texture.at(
      x,
      Math.max(0, y - Math.round((Math.sqrt(1 - across * across) * radiusAt(y)) / 6)),
    );
    if (across > 0.8) return darker(darker(ink));
    if (across > 0.35) return darker(ink);
    return across < -0.35 && across > -0.8 ? lighter(ink) : ink;
  });
}

/**
 * Draws an oval that is lit from the top left. `relief` adds to the ramp level, for textures such as straw.
 */
export function ball(
  width: number,
  height: number,
  ramp: string,
  relief: (x: number, y: number) => number = (): number => 0,
): Picture {
  return new Picture(width, height, (x, y) => {
    const [u, v] = [((x + 0.5) * 2) / width - 1, ((y + 0.5) * 2) / height - 1];
    if (u * u + v * v > 1.04) return CLEAR;
    return rampInk(ramp, ramp.length * (1 - Math.hypot(u + 0.35, v + 0.45) / 1.6) + relief(x, y));
  });
}

/** Outlines a drawing and stands it on a round shadow, at the bottom middle of a new frame. */
export function onOvalShadow(
  art: Picture,
  width: number,
  height: number,
  radius = width / 2,
  outline = 'k',
): Picture {
  const depth = Math.min(5, 1.5 + radius / 6);
  return new Picture(width, height)
    .oval(width / 2 + 0.5, height - depth, radius, depth, SHADOW)
    .stand(art.outlined(outline), width / 2, height - 1);
}

/** Like `onOvalShadow`, but with a rectangular shadow. */
export function onBoxShadow(art: Picture, width: number, height: number): Picture {
  const outlined = art.outlined();
  return new Picture(width, height)
    .box(Math.floor((width - outlined.width) / 2) + 1, height - 6, outlined.width, 6, SHADOW)
    .stand(outlined, width / 2, height - 1);
}

/** Joins pictures side by side, aligned at the bottom, with `gap` pixels between them. */
export function row(gap: number, ...items: Picture[]): Picture {
  const width = items.reduce((sum, item) => sum + item.width + gap, -gap);
  const line = new Picture(width, Math.max(...items.map((item) => item.height)));
  let left = 0;
  for (const item of items) {
    line.stamp(item, left, line.height - item.height);
    left += item.width + gap;
  }
  return line;
}

/** Stamps `item` centred on each point. `points` is a flat list: x, y, x, y and so on. */
export function scatter(picture: Picture, item: Picture, points: readonly number[]): Picture {
  for (let index = 0; index < points.length; index += 2)
    picture.centre(item, points[index] ?? 0, points[index + 1] ?? 0);
  return picture;
}
