// Shapes that both bosses and their rooms are built from.

import { CLEAR, rampInk } from '../../palette.ts';
import { grid, Picture, type Point } from '../../picture.ts';
import { Canvas, parsePath } from '../pictures/canvas.ts';

export const BOSS_FRAME = 128;
export const MIDDLE = BOSS_FRAME / 2;
export const TURN = Math.PI * 2;
export const BRASS = 'nopyw';

const STAR = grid('..y.. .ywy. ywwwy .ywy. ..y..').outlined();

export function bossLayer(): Canvas {
  return new Canvas(BOSS_FRAME, BOSS_FRAME);
}

/** Returns the point at a distance from another. Degrees run clockwise from the right. */
export function polar([x, y]: Point, degrees: number, distance: number): Point {
  const angle = (degrees / 360) * TURN;
  return [x + Math.cos(angle) * distance, y + Math.sin(angle) * distance];
}

export function between([x0, y0]: Point, [x1, y1]: Point, fraction: number): Point {
  return [x0 + (x1 - x0) * fraction, y0 + (y1 - y0) * fraction];
}

/** Returns points along a path, about `gap` pixels apart. */
export function beadsAlong(path: string, gap: number): Point[] {
  const beads: Point[] = [];
  parsePath(path).reduce((from, to) => {
    for (let step = 0; step <= 24; step++) {
      const [x, y] = between(from, to, step / 24);
      const last = beads.at(-1);
      if (!last || Math.hypot(x - last[0], y - last[1]) >= gap) beads.push([x, y]);
    }
    return to;
  });
  return beads;
}

/** Draws a path as a round tube that tapers. The inks are its shade, its body and its light. */
export function drawTube(path: string, fromRadius: number, toRadius: number, inks: string): Canvas {
  const tube = bossLayer();
  beadsAlong(path, 0.5).forEach(([x, y], n, all) =>
    tube.disc(inks.charAt(1), x, y, fromRadius + ((toRadius - fromRadius) * n) / all.length),
  );
  return tube.paintEdge(inks.charAt(0), 1, 1).paintEdge(inks.charAt(2), 0, -1);
}

/** Draws a spoked cog, turned by a fraction of one spoke. The inks are its shade, its face and its light. */
export function drawCog(radius: number, turned: number, inks = 'opy'): Picture {
  const teeth = 4 * Math.max(2, Math.round(radius / 4));
  const cog = new Canvas(radius * 2, radius * 2, (x, y) => {
    const [u, v] = [x + 0.5 - radius, y + 0.5 - radius];
    const [reach, turns] = [Math.hypot(u, v), Math.atan2(v, u) / TURN + 2 - turned / 4];
    const rim = radius - ((turns * teeth) % 1 < 0.5 ? 0 : 1 + radius / 8);
    const offSpoke = Math.abs(((turns * 4) % 1) - 0.5) * reach;
    const isGap = reach > radius * 0.3 && reach < radius * 0.62 && offSpoke > 0.4 + radius / 22;
    return reach > rim || isGap || reach < radius / 9 ? CLEAR : rampInk(inks, 1);
  });
  return cog.paintEdge(inks.charAt(0), 1, 1).paintEdge(inks.charAt(2), -1, -1);
}

/** Draws the stars that circle a dazed head. They are back in place after four steps. */
export function addStars(frame: Picture, centre: Point, step: number): Picture {
  for (const degrees of [0, 120, 240]) {
    const [x, y] = polar([0, 0], degrees + step * 30, 1);
    frame.centre(STAR, Math.round(centre[0] + x * 17), Math.round(centre[1] + y * 5));
  }
  return frame;
}

/** Draws rays round a light. Odd steps swap the long rays with the short ones. */
export function addRays(frame: Canvas, centre: Point, radius: number, step: number, ink: string): void {
  for (let ray = 0; ray < 8; ray++) {
    const ends = [radius, radius + ((ray + step) % 2 ? 2 : 6)].map((reach) =>
      polar([centre[0] - 0.5, centre[1] - 0.5], ray * 45, reach),
    );
    frame.stroke(ink, ends.join(' '));
  }
}

/** Returns a frame for each step of an animation. */
export function steps(count: number, draw: (step: number) => Picture): Picture[] {
  return Array.from({ length: count }, (_, step) => draw(step));
}
