// A wing's pattern is a function of the place on it, so every pose is drawn with clean pixels.

import { CLEAR } from '../../palette.ts';
import { grid, Picture, type Point } from '../../picture.ts';

/** The right wing, measured from its root. Its three edges run clockwise. */
interface Wing {
  readonly leading: readonly Point[];
  readonly margin: readonly Point[];
  readonly trailing: readonly Point[];
  readonly spot: Point;
  readonly spotPicture: Picture;
  readonly stars: readonly Point[];
  /** The inks from the root outwards: the glow, the field and its veins. */
  readonly inks: string;
}

export interface WingPose {
  /** Degrees clockwise about the root. */
  readonly turn: number;
  /** Degrees more at the tip, which trails behind the beat. */
  readonly bend?: number;
  readonly wide?: number;
  readonly high?: number;
}

export interface WingLook {
  readonly spots: keyof typeof SPOT_INKS;
  /** The step of the flames' flicker, if she burns. */
  readonly fire?: number | undefined;
}

function points(text: string): Point[] {
  return text.split(' ').map((pair) => [Number.parseFloat(pair), Number(pair.split(',')[1])]);
}

export const FOREWING: Wing = {
  leading: points('0,-4 8,-12 17,-19 27,-24 37,-26 44,-26'),
  margin: points('44,-26 48,-23 48,-18 45,-11 43,-4 40,2 35,6 29,7'),
  trailing: points('29,7 14,6 0,4'),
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
  stars: points('40,-20 37,-11 34,-2 28,2'),
  inks: 'Vvu',
};

export const HINDWING: Wing = {
  leading: points('0,-2 18,0 33,4'),
  margin: points('33,4 37,10 37,17 33,23 27,27 24,31 24,36 27,41 25,44 20,42 16,36 14,29 9,23'),
  trailing: points('9,23 3,15 0,6'),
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
  stars: points('30,13 19,27'),
  inks: 'Bba',
};

const SPOT_FROM = 'ksyRabBcw';
const SPOT_INKS = { dim: 'u43Vabbbc', calm: SPOT_FROM, lit: 'qwyyrRRyw', blazing: 'Rwwyywwww' };
const SPAN = 50;
const SCALLOP_RADIANS = 0.2;
const FLAMES = [
  '....r.. ...rr.. ...rR.. ..rRRr. ..RyRr. .rRyRr. .RyyyRr rRywyRr RyywyyR RywwwyR .yywyy.',
  '..r.... ..R.... ....... ..rr... .rRr... .rRRr.r rRyRrrR rRyyRRR RyywyyR RywwwyR .yywyy.',
  '...r... ....... ....... ....... ....... ...r... ..rRr.. .rRyRr. rRyyyRr RyywyyR .yywyy.',
  '....... ....... ....r.. ....rr. r..rRr. rrrRRr. rRRyRRr RRyyyRr RyywyyR RywwwyR .yywyy.',
].map(grid);

function distanceTo(edge: readonly Point[], x: number, y: number): number {
  let least = Infinity;
  edge.reduce(([ax, ay], end) => {
    const [dx, dy] = [end[0] - ax, end[1] - ay];
    const along = Math.min(1, Math.max(0, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy)));
    least = Math.min(least, (x - ax - along * dx) ** 2 + (y - ay - along * dy) ** 2);
    return end;
  });
  return Math.sqrt(least);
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

const DETAIL = 3;
const patterns = new Map<Wing, Picture>();

function patternOf(wing: Wing): Picture {
  const pattern =
    patterns.get(wing) ??
    new Picture(SPAN * DETAIL, SPAN * DETAIL * 2, (x, y) =>
      patternAt(wing, (x + 0.5) / DETAIL, (y + 0.5) / DETAIL - SPAN),
    );
  patterns.set(wing, pattern);
  return pattern;
}

function swung([x, y]: Point, { turn, bend = 0 }: WingPose, sense: number): Point {
  const angle = (sense * (turn + (bend * Math.sqrt(x * x + y * y)) / SPAN) * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [x * cos - y * sin, x * sin + y * cos];
}

/** Draws a right wing on a frame, with its root at a point. */
export function drawWing(frame: Picture, root: Point, wing: Wing, pose: WingPose, look: WingLook): void {
  const { wide = 1, high = 1 } = pose;
  const placed = (point: Point): Point => {
    const [x, y] = swung(point, pose, 1);
    return [Math.floor(root[0] + x * wide), Math.floor(root[1] + y * high)];
  };
  const corners = [...wing.leading, ...wing.margin, ...wing.trailing].map(placed);
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs) - 1, Math.min(...ys) - 1];
  const pattern = patternOf(wing);
  const plain = new Picture(Math.max(...xs) + 2 - left, Math.max(...ys) + 2 - top, (x, y) => {
    const [u, v] = swung([(left + x + 0.5 - root[0]) / wide, (top + y + 0.5 - root[1]) / high], pose, -1);
    return pattern.at(Math.floor(u * DETAIL), Math.floor((v + SPAN) * DETAIL));
  });
  const { fire } = look;
  const membrane = fire === undefined ? plain : plain.recoloured('wPVcaBb', 'yRRRqrv');
  if (fire !== undefined) {
    [...wing.leading.slice(2, -1), ...wing.margin].map(placed).forEach(([x, y], n) => {
      const flame = FLAMES[(n * 3 + fire) % FLAMES.length];
      if (flame) frame.stand(flame, x + 1, y + 2);
    });
  }
  frame.stamp(membrane.outlined(fire === undefined ? 'k' : 'q'), left - 1, top - 1);
  for (const star of wing.stars) frame.dot(...placed(star), 'w');
  const spot = wing.spotPicture.recoloured(SPOT_FROM, SPOT_INKS[look.spots]);
  const [x, y] = placed(wing.spot);
  if (look.spots === 'blazing') {
    const ray = Math.ceil(spot.width / 2) + 3;
    frame.line([x - ray, y], [x + ray, y], 'w').line([x, y - ray], [x, y + ray], 'w');
  }
  const rows = high < 0.8 ? spot.height - 4 : spot.height;
  const flattened = new Picture(spot.width, rows, (u, v) =>
    spot.at(u, Math.round((v * (spot.height - 1)) / (rows - 1))),
  );
  frame.centre(flattened, x, y);
}
