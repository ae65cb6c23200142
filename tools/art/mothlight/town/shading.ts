import { CLEAR, SHADOW } from '../../palette.ts';
import { Picture } from '../../picture.ts';

const INKS = 'kK12354wefgGhHLmnopPSsabBcqrRyuvV';
const DARKER = 'kkK12334eefggGHmmnopopKabBmqrpKuv';
const LIGHTER = 'K12344wwfgGHHLLnopPsswbBcwrRywvVV';

export function darker(ink: string): string {
  return DARKER[INKS.indexOf(ink)] ?? ink;
}

export function lighter(ink: string): string {
  return LIGHTER[INKS.indexOf(ink)] ?? ink;
}

/** The ink at a level of a ramp, which holds at either end. */
export function tone(ramp: string, level: number): string {
  return ramp.charAt(Math.min(ramp.length - 1, Math.max(0, Math.floor(level))));
}

/** Darkens the top rows, as an eave does. */
export function overhung(picture: Picture, rows: number): Picture {
  return picture.mapped((ink, _, y) => (y < rows ? darker(ink) : ink));
}

/** Lights a flat texture as the side of a drum or a cone, whose radius may change with the row. */
export function rounded(
  texture: Picture,
  radiusAt: (y: number) => number = (): number => texture.width / 2,
): Picture {
  return texture.mapped((_, x, y) => {
    const turn = (x + 0.5 - texture.width / 2) / radiusAt(y);
    if (Math.abs(turn) > 1) return CLEAR;
    const ink = texture.at(x, Math.max(0, y - Math.round((Math.sqrt(1 - turn * turn) * radiusAt(y)) / 6)));
    if (turn > 0.8) return darker(darker(ink));
    if (turn > 0.35) return darker(ink);
    return turn < -0.35 && turn > -0.8 ? lighter(ink) : ink;
  });
}

/** An oval that is lit from the top left. `relief` adds to the level, for ribs and straw. */
export function ball(
  width: number,
  height: number,
  ramp: string,
  relief: (x: number, y: number) => number = (): number => 0,
): Picture {
  return new Picture(width, height, (x, y) => {
    const [u, v] = [((x + 0.5) * 2) / width - 1, ((y + 0.5) * 2) / height - 1];
    if (u * u + v * v > 1.04) return CLEAR;
    return tone(ramp, ramp.length * (1 - Math.hypot(u + 0.35, v + 0.45) / 1.6) + relief(x, y));
  });
}

/** Outlines a drawing and stands it on a round shadow, at the bottom middle of a frame. */
export function grounded(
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

/** Likewise, for what has a square foot. */
export function squared(art: Picture, width: number, height: number): Picture {
  const outlined = art.outlined();
  return new Picture(width, height)
    .box(Math.floor((width - outlined.width) / 2) + 1, height - 6, outlined.width, 6, SHADOW)
    .stand(outlined, width / 2, height - 1);
}

/** Lays things side by side on one line. */
export function row(gap: number, ...things: Picture[]): Picture {
  const width = things.reduce((sum, thing) => sum + thing.width + gap, -gap);
  const line = new Picture(width, Math.max(...things.map((thing) => thing.height)));
  let left = 0;
  for (const thing of things) {
    line.stamp(thing, left, line.height - thing.height);
    left += thing.width + gap;
  }
  return line;
}

/** Centres a thing on each of some points, which are written as x, y, x, y. */
export function scatter(picture: Picture, thing: Picture, points: readonly number[]): Picture {
  for (let index = 0; index < points.length; index += 2)
    picture.centre(thing, points[index] ?? 0, points[index + 1] ?? 0);
  return picture;
}
