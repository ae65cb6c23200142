// Paints Vesper's fur, antennae and eye spots in the large pictures.

import { noise } from '../../noise.ts';
import type { Point } from '../../picture.ts';
import { parsePath, type Canvas } from './canvas.ts';

/** Returns the path of a pointed tuft of fur that grows along an angle and droops at its tip. */
function tuftPath([x, y]: Point, angle: number, length: number): string {
  const at = (along: number, across: number, droop = 0): string =>
    `${x + length * (along * Math.cos(angle) - across * Math.sin(angle))},${y + length * (along * Math.sin(angle) + across * Math.cos(angle) + droop)}`;
  return `${at(-0.5, -0.34)} ~${at(0.35, -0.46)} ${at(1.1, 0, 0.25)} ~${at(0.35, 0.34)} ${at(-0.5, 0.34)}`;
}

/** Paints one ring of Vesper's ruff. `inks` are the upper fur, the lower fur and a tuft's shadow. */
export function paintFur(
  canvas: Canvas,
  [x, y]: Point,
  [radiusX, radiusY]: Point,
  length: number,
  inks: string,
): void {
  const count = Math.round((5 * (radiusX + radiusY)) / length);
  const angles = Array.from(
    { length: count },
    (_, i) => (2 * Math.PI * (i + 0.4 * noise(i, radiusX))) / count,
  );
  for (const angle of angles.sort((a, b) => Math.sin(b) - Math.sin(a))) {
    const root: Point = [x + radiusX * Math.cos(angle), y + radiusY * Math.sin(angle)];
    const reach = length * (0.85 + 0.35 * noise(Math.round(angle * 9), radiusY));
    canvas.fill(inks.charAt(2), tuftPath([root[0] + 0.4, root[1] + length / 6], angle, reach));
    canvas.fill(inks.charAt(Math.sin(angle + 0.5) > 0.55 ? 1 : 0), tuftPath(root, angle, reach));
  }
  canvas.disc(inks.charAt(0), x, y, radiusX, radiusY);
}

/** Paints a golden, feathery antenna along a curve that runs from root to tip. */
export function paintAntenna(canvas: Canvas, curve: string, width: number): void {
  const spine = parsePath(curve);
  const barbs = spine.flatMap(([x, y], i) => {
    const next = spine[i + 1];
    if (!next || i < 1) return [];
    const [dx, dy] = [next[0] - x, next[1] - y];
    const spread = (width * Math.sin((Math.PI * (i + 0.4)) / spine.length)) / Math.hypot(dx, dy);
    return [-spread, spread].map((side) => {
      const [tipX, tipY] = [x + dx * 1.2 - dy * side, y + dy * 1.2 + dx * side];
      return {
        vane: `${x - dx * 0.3},${y - dy * 0.3} ~${tipX - dx * 1.3},${tipY - dy * 1.3} ${tipX},${tipY} ${x + dx * 1.3},${y + dy * 1.3}`,
        rib: `${x + dx * 0.8},${y + dy * 0.8} ${tipX},${tipY}`,
        isLower: side * dx > 0,
      };
    });
  });
  for (const { vane } of barbs) canvas.fill('y', vane);
  for (const { rib, isLower } of barbs) canvas.stroke(isLower ? 'R' : 'y', rib);
  canvas.stroke('w', curve);
}

export function paintEyeSpot(canvas: Canvas, x: number, y: number, radius: number): void {
  const rings = [
    ['u', 1.15, 0],
    ['R', 1, 0],
    ['y', 0.9, -0.08],
    ['k', 0.68, 0],
    ['b', 0.56, 0],
    ['a', 0.42, -0.1],
    ['w', 0.14, -0.24],
  ] as const;
  for (const [ink, size, shift] of rings) {
    canvas.disc(ink, x + shift * radius, y + shift * radius, radius * size, radius * size * 0.88);
  }
}
