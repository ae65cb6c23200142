// The pixel grid that all the art is drawn on, and its basic drawing operations.

import { CLEAR, OUTLINE, SHADOW } from './palette.ts';

export type Point = readonly [x: number, y: number];

/**
 * A grid of palette inks. Drawing methods change the picture and return it, for chaining. Methods with names
 * such as `cropped` and `mirrored` return a new picture. Drawing with CLEAR leaves a pixel as it is.
 */
export class Picture {
  readonly width: number;
  readonly height: number;
  readonly #inks: string[] = [];

  constructor(width: number, height: number, inkAt: (x: number, y: number) => string = (): string => CLEAR) {
    this.width = width;
    this.height = height;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) this.#inks.push(inkAt(x, y));
    }
  }

  /** Returns a pixel's ink, or CLEAR outside the picture. */
  at(x: number, y: number): string {
    return this.#contains(x, y) ? (this.#inks[y * this.width + x] ?? CLEAR) : CLEAR;
  }

  isOpaque(x: number, y: number): boolean {
    const ink = this.at(x, y);
    return ink !== CLEAR && ink !== SHADOW;
  }

  /** Returns the first pixel of an ink, in reading order, and throws if there is none. */
  find(ink: string): Point {
    const index = this.#inks.indexOf(ink);
    if (index < 0) throw new Error(`The picture has no "${ink}".`);
    return [index % this.width, Math.floor(index / this.width)];
  }

  dot(x: number, y: number, ink: string): this {
    if (ink !== CLEAR && this.#contains(x, y)) this.#inks[y * this.width + x] = ink;
    return this;
  }

  /** Fills a rectangle. */
  box(x: number, y: number, width: number, height: number, ink: string): this {
    return this.stamp(new Picture(width, height, () => ink), x, y);
  }

  line([x0, y0]: Point, [x1, y1]: Point, ink: string, thickness = 1): this {
    const steps = Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0), 1);
    for (let step = 0; step <= steps; step++) {
      const x = Math.round(x0 + ((x1 - x0) * step) / steps);
      const y = Math.round(y0 + ((y1 - y0) * step) / steps);
      this.box(x, y, thickness, thickness, ink);
    }
    return this;
  }

  /** Fills an ellipse. */
  oval(centreX: number, centreY: number, radiusX: number, radiusY: number, ink: string): this {
    const inside = (x: number, y: number): boolean =>
      ((x + 0.5 - centreX) / radiusX) ** 2 + ((y + 0.5 - centreY) / radiusY) ** 2 <= 1;
    return this.stamp(new Picture(this.width, this.height, (x, y) => (inside(x, y) ? ink : CLEAR)));
  }

  /** Copies `source` onto this picture, with its top-left corner at a point. */
  stamp(source: Picture, left = 0, top = 0): this {
    for (let y = 0; y < source.height; y++) {
      for (let x = 0; x < source.width; x++) this.dot(left + x, top + y, source.at(x, y));
    }
    return this;
  }

  /** Stamps `source` with the middle of its bottom edge at a point. */
  stand(source: Picture, x: number, y: number): this {
    return this.stamp(source, x - Math.floor(source.width / 2), y - source.height);
  }

  /** Stamps `source` with its centre at a point. */
  centre(source: Picture, x: number, y: number): this {
    return this.stand(source, x, y + Math.ceil(source.height / 2));
  }

  mapped(inkAt: (ink: string, x: number, y: number) => string): Picture {
    return new Picture(this.width, this.height, (x, y) => inkAt(this.at(x, y), x, y));
  }

  /** Replaces each ink in `from` with the ink at the same index in `to`. */
  recoloured(from: string, to: string): Picture {
    return this.mapped((ink) => to[from.indexOf(ink)] ?? ink);
  }

  /** Returns a rectangle of the picture. It may extend past the edges, which pads it with CLEAR. */
  cropped(left: number, top: number, width: number, height: number): Picture {
    return new Picture(width, height, (x, y) => this.at(left + x, top + y));
  }

  /** Flips left and right. */
  mirrored(): Picture {
    return this.mapped((_, x, y) => this.at(this.width - 1 - x, y));
  }

  /** Rotates clockwise by a number of right angles. */
  turned(quarters: number): Picture {
    if (quarters % 4 === 0) return this;
    return new Picture(this.height, this.width, (x, y) => this.at(y, this.height - 1 - x)).turned(
      quarters - 1,
    );
  }

  /** Adds an outline round the opaque pixels. The result is a pixel larger on every side. */
  outlined(outline = OUTLINE): Picture {
    const padded = this.cropped(-1, -1, this.width + 2, this.height + 2);
    return padded.mapped((ink, x, y) => {
      const touches =
        padded.isOpaque(x - 1, y) ||
        padded.isOpaque(x + 1, y) ||
        padded.isOpaque(x, y - 1) ||
        padded.isOpaque(x, y + 1);
      return touches && !padded.isOpaque(x, y) ? outline : ink;
    });
  }

  #contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }
}

/** Parses a picture from rows of inks that are separated by white space. */
export function grid(text: string): Picture {
  const rows = text.trim().split(/\s+/);
  const width = rows[0]?.length ?? 0;
  const ragged = rows.find((row) => row.length !== width);
  if (ragged) throw new Error(`The row "${ragged}" is not ${width} pixels wide like the first of its grid.`);
  return new Picture(width, rows.length, (x, y) => rows[y]?.[x] ?? CLEAR);
}

/** Lays out rows of square frames as a sprite sheet. */
export function sheet(frameSize: number, rows: readonly (readonly Picture[])[]): Picture {
  const columns = Math.max(...rows.map((row) => row.length));
  const result = new Picture(columns * frameSize, rows.length * frameSize);
  rows.forEach((row, y) => row.forEach((frame, x) => result.stamp(frame, x * frameSize, y * frameSize)));
  return result;
}
