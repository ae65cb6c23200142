// Draws Vesper's wings. The pattern is computed from the position on the wing, so that every rotated pose has
// clean pixels.

import { CLEAR } from '../../palette.ts';
import { grid, Picture, type Point } from '../../picture.ts';

/** A right wing, in pixels from its root. Its leading, outer (`margin`) and trailing edges run clockwise. */
interface Wing {
  readonly leading: readonly Point[];
  readonly margin: readonly Point[];
  readonly trailing: readonly Point[];
  /** The centre of the eye spot. */
  readonly spot: Point;
  readonly spotPicture: Picture;
  /** The positions of single white dots. */
  readonly stars: readonly Point[];
  /** Three inks: the glow near the root, the main colour and the veins. */
  readonly inks: string;
}

export interface WingPose {
  /** Degrees clockwise about the root. */
  readonly turn: number;
  /** Extra degrees at the tip, which lags behind the wingbeat. */
  readonly bend?: number;
  /** The horizontal scale. The default is 1. */
  readonly scaleX?: number;
  /** The vertical scale. The default is 1. */
  readonly scaleY?: number;
}

export interface WingLook {
  readonly spots: keyof typeof SPOT_INKS;
  /** The frame of the flames' animation, or undefined if she is not burning. */
  readonly fire?: number | undefined;
}

function parsePoints(text: string): Point[] {
  return text.split(' ').map((pair) => [Number.parseFloat(pair), Number(pair.split(',')[1])]);
}

export const FOREWING: Wing = {
  leading: parsePoints('0,-4 8,-12 17,-19 27,-24 37,-26 44,-26'),
  margin: parsePoints('44,-26 48,-23 48,-18 45,-11 43,-4 40,2 35,6 29,7'),
  trailing: parsePoints('29,7 14,6 0,4'),
  spot: [26, -9],
  spotPicture: grid(`
    ....kkkkk....
    ..kksyyyykk..
    .ksyyRRRyyyk.
    .kyRkkkkkRyk.
    ksykawwaakyRk
    kyRkawwaakRRk
    kyRkaaaabkRRk
    kyRkbaabckRRk
    kyykkBcckkyRk
    .kyRkkkkkRRk.
    .kyyyRRRyRRk.
    ..kkyRRRRkk..
    ....kkkkk....`),
  stars: parsePoints('40,-20 37,-11 34,-2 28,2'),
  inks: 'Vvu',
};

export const HINDWING: Wing = {
  leading: parsePoints('0,-2 18,0 33,4'),
  margin: parsePoints('33,4 37,10 37,17 33,23 27,27 24,31 24,36 27,41 25,44 20,42 16,36 14,29 9,23'),
  trailing: parsePoints('9,23 3,15 0,6'),
  spot: [20, 15],
  spotPicture: grid(`
    ..kkkkk..
    .ksyyyyk.
    ksykkkyRk
    kykwaakRk
    kykaabkRk
    kykbcckRk
    kyykkkRRk
    .kyRRRRk.
    ..kkkkk..`),
  stars: parsePoints('30,13 19,27'),
  inks: 'Bba',
};

/** The inks that the eye spots are drawn in. SPOT_INKS has their replacements for each brightness. */
const SPOT_SOURCE_INKS = 'ksyRabBcw';
const SPOT_INKS = { dim: 'u43Vabbbc', calm: SPOT_SOURCE_INKS, lit: 'qwyyrRRyw', blazing: 'Rwwyywwww' };
/** The wing's length, in pixels. */
const SPAN = 50;
const SCALLOP_RADIANS = 0.2;
const FLAMES = [
  '....r.. ...rr.. ...rR.. ..rRRr. ..RyRr. .rRyRr. .RyyyRr rRywyRr RyywyyR RywwwyR .yywyy.',
  '..r.... ..R.... ....... ..rr... .rRr... .rRRr.r rRyRrrR rRyyRRR RyywyyR RywwwyR .yywyy.',
  '...r... ....... ....... ....... ....... ...r... ..rRr.. .rRyRr. rRyyyRr RyywyyR .yywyy.',
  '....... ....... ....r.. ....rr. r..rRr. rrrRRr. rRRyRRr RRyyyRr RyywyyR RywwwyR .yywyy.',
].map(grid);

function distanceTo(edge: readonly Point[], x: number, y: number): number {
  let minSquared = Infinity;
  edge.reduce(([ax, ay], end) => {
    const [dx, dy] = [end[0] - ax, end[1] - ay];
    const along = Math.min(1, Math.max(0, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy)));
    minSquared = Math.min(minSquared, (x - ax - along * dx) ** 2 + (y - ay - along * dy) ** 2);
    return end;
  });
  return Math.sqrt(minSquared);
}

function encloses(outline: readonly Point[], x: number, y: number): boolean {
  const crossings = outline.filter(([bx, by], n) => {
    const [ax, ay] = outline.at(n - 1) ?? [bx, by];
    return ay > y !== by > y && x < ax + ((bx - ax) * (y - ay)) / (by - ay);
  });
  return crossings.length % 2 === 1;
}

function patternAt(wing: Wing, x: number, y: number): string {
  if (!encloses([...wing.leading, ...wing.margin, ...wing.trailing], x, y)) return CLEAR;
  const [glow = CLEAR, field = CLEAR, vein = CLEAR] = wing.inks;
  const radius = Math.hypot(x, y);
  const ribs = (Math.atan2(y, x) - radius * 0.004) / SCALLOP_RADIANS;
  const offRib = Math.abs(ribs - Math.round(ribs));
  const scallop = 1 - Math.sin(Math.PI * offRib);
  const depth = distanceTo(wing.margin, x, y);
  if (wing === FOREWING) {
    const front = distanceTo(wing.leading, x, y);
    if (front < 1.3) return 'w';
    if (front < 2.4) return 'P';
    if (front < 3.5 && depth > 3) return 'u';
  }
  if (depth < 1.4) return 'w';
  if (depth < 2.4 + scallop * 1.6) return wing === FOREWING ? 'V' : 'c';
  if (depth < (wing === FOREWING ? 8 : 6) + scallop) return wing === FOREWING ? 'a' : 'u';
  if (depth < (wing === FOREWING ? 9.1 : 7) + scallop) return wing === FOREWING ? 'B' : 'v';
  if (radius < 19 - scallop * 4) return glow;
  return offRib * SCALLOP_RADIANS * radius < 0.5 ? vein : field;
}

/** The cached pattern has this many samples to a pixel, along each axis. */
const OVERSAMPLING = 3;
const patternCache = new Map<Wing, Picture>();

function patternOf(wing: Wing): Picture {
  const pattern =
    patternCache.get(wing) ??
    new Picture(SPAN * OVERSAMPLING, SPAN * OVERSAMPLING * 2, (x, y) =>
      patternAt(wing, (x + 0.5) / OVERSAMPLING, (y + 0.5) / OVERSAMPLING - SPAN),
    );
  patternCache.set(wing, pattern);
  return pattern;
}

/** Rotates a point of the wing into a pose, or back out of it if `sign` is -1. */
function rotateByPose([x, y]: Point, { turn, bend = 0 }: WingPose, sign: number): Point {
  const angle = (sign * (turn + (bend * Math.sqrt(x * x + y * y)) / SPAN) * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [x * cos - y * sin, x * sin + y * cos];
}

/** Draws a right wing on a frame, with its root at a point. */
export function drawWing(frame: Picture, root: Point, wing: Wing, pose: WingPose, look: WingLook): void {
  const { scaleX = 1, scaleY = 1 } = pose;
  const toFramePoint = (point: Point): Point => {
    const [x, y] = rotateByPose(point, pose, 1);
    return [Math.floor(root[0] + x * scaleX), Math.floor(root[1] + y * scaleY)];
  };
  const corners = [...wing.leading, ...wing.margin, ...wing.trailing].map(toFramePoint);
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs) - 1, Math.min(...ys) - 1];
  const pattern = patternOf(wing);
  const plain = new Picture(Math.max(...xs) + 2 - left, Math.max(...ys) + 2 - top, (x, y) => {
    const [u, v] = rotateByPose(
      [(left + x + 0.5 - root[0]) / scaleX, (top + y + 0.5 - root[1]) / scaleY],
      pose,
      -1,
    );
    return pattern.at(Math.floor(u * OVERSAMPLING), Math.floor((v + SPAN) * OVERSAMPLING));
  });
  const { fire } = look;
  const membrane = fire === undefined ? plain : plain.recoloured('wPVcaBb', 'yRRRqrv');
  if (fire !== undefined) {
    [...wing.leading.slice(2, -1), ...wing.margin].map(toFramePoint).forEach(([x, y], n) => {
      const flame = FLAMES[(n * 3 + fire) % FLAMES.length];
      if (flame) frame.stand(flame, x + 1, y + 2);
    });
  }
  frame.stamp(membrane.outlined(fire === undefined ? 'k' : 'q'), left - 1, top - 1);
  for (const star of wing.stars) frame.dot(...toFramePoint(star), 'w');
  const spot = wing.spotPicture.recoloured(SPOT_SOURCE_INKS, SPOT_INKS[look.spots]);
  const [x, y] = toFramePoint(wing.spot);
  if (look.spots === 'blazing') {
    const ray = Math.ceil(spot.width / 2) + 3;
    frame.line([x - ray, y], [x + ray, y], 'w').line([x, y - ray], [x, y + ray], 'w');
  }
  const rows = scaleY < 0.8 ? spot.height - 4 : spot.height;
  const flattened = new Picture(spot.width, rows, (u, v) =>
    spot.at(u, Math.round((v * (spot.height - 1)) / (rows - 1))),
  );
  frame.centre(flattened, x, y);
}
