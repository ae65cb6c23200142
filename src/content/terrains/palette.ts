// Prepares a terrain set for painting, and finds the tiles in it that best fit a pattern of edges and corners.

import { foldName } from '../../script/source.ts';
import { FLIP_DIAGONAL, FLIP_HORIZONTAL, FLIP_VERTICAL } from '../../tiled/gids.ts';
import type { Tileset } from '../../tiled/model.ts';
import type { TerrainSet } from '../../tiled/read/terrain-sets.ts';
import { createRandom, randomBetween } from '../../world/random.ts';

/**
 * The terrain of each edge and corner of a tile, clockwise from the top edge, so that the odd ones are corners.
 * Terrains count from 1, and 0 is none.
 */
export type Marks = readonly number[];

export const NO_MARKS: Marks = [0, 0, 0, 0, 0, 0, 0, 0];

/**
 * How a terrain lies on tiles. One that `spreads` has its border inside the tiles around the painted ones, as
 * in a corner set. A `block` fills whole tiles and joins those of its kind, as in a set of 47. A `line` does so by
 * edges alone, as a fence does.
 */
export type TerrainShape = 'spreads' | 'block' | 'line';

interface Candidate {
  readonly gid: number;
  readonly marks: Marks;
  readonly weight: number;
}

export interface Palette {
  /** The tileset's folded name. */
  readonly tileset: string;
  /** The folded name and the shape of each terrain, by its number. */
  readonly names: readonly string[];
  readonly shapes: readonly TerrainShape[];
  /** Whether the set marks edges, and whether it marks corners. A mark's index modulo 2 selects one. */
  readonly uses: readonly [edges: boolean, corners: boolean];
  /** Whether it has edges against nothing, so that an empty place is one of its tiles. */
  readonly hasOpenEdges: boolean;
  /** The marks of each of the set's tiles, flipped in every way. */
  readonly marksByGid: ReadonlyMap<number, Marks>;
  /**
   * Returns the tiles that fit best. `fixed` has a bit for each mark that a neighbour relies on. Unless `needed`
   * is 0, they all show that terrain.
   */
  readonly match: (wanted: Marks, fixed: number, needed: number, painted: number) => readonly Candidate[];
}

/** Each flip in the order that Tiled applies them. It swaps mark n with mark `axis - n`. */
const FLIPS = [
  { bit: FLIP_DIAGONAL, axis: 6 },
  { bit: FLIP_HORIZONTAL, axis: 0 },
  { bit: FLIP_VERTICAL, axis: 4 },
];
/** The number of transitions between two terrains that no chain of tiles joins. */
const FAR = 100;
/** Breaking a fixed mark is worse than changing all the others. */
const BROKEN_MARK_COST = 10_000;

/** Returns a tile in each of its eight orientations, the plain one first. */
function orientationsOf(
  gid: number,
  marks: Marks,
  set: TerrainSet,
): (Omit<Candidate, 'weight'> & { isAllowed: boolean })[] {
  const { hflip, vflip, rotate } = set.transformations;
  return Array.from({ length: 8 }, (_, bits) => {
    const flips = FLIPS.filter((_flip, n) => bits & (1 << n));
    const isAllowed = rotate
      ? hflip || vflip || flips.length % 2 === 0
      : !(bits & 1) && (hflip || !(bits & 2)) && (vflip || !(bits & 4));
    return {
      gid: flips.reduce((sum, { bit }) => sum + bit, gid),
      marks: flips.reduce((old, { axis }) => old.map((_mark, n) => old[(axis - n) & 7]!), marks),
      isAllowed,
    };
  });
}

function shapeOf(terrain: number, { tiles }: TerrainSet): TerrainShape {
  const isOnCorner = (test: (before: number, after: number) => boolean): boolean =>
    tiles.some(({ marks }) =>
      [1, 3, 5, 7].some((n) => marks[n] === terrain && test(marks[n - 1]!, marks[(n + 1) & 7]!)),
    );
  if (terrain === 0 || isOnCorner((before, after) => before !== terrain || after !== terrain))
    return 'spreads';
  return isOnCorner(() => true) ? 'block' : 'line';
}

/** Returns how many transitions it takes to get from each terrain to each other one. */
function measureDistances({ terrains, tiles }: TerrainSet, uses: Palette['uses']): number[][] {
  const all = Array.from({ length: terrains.length + 1 }, (_, n) => n);
  const distances = all.map((from) => all.map((to): number => (from === to ? 0 : FAR)));
  for (const { marks } of tiles) {
    const present = marks.filter((_, n) => uses[n & 1]);
    for (const from of present) for (const to of present) if (from !== to) distances[from]![to] = 1;
  }
  for (const via of all)
    for (const row of distances)
      for (const to of all) row[to] = Math.min(row[to]!, row[via]! + distances[via]![to]!);
  return distances;
}

export function createPalette(tileset: Tileset, set: TerrainSet): Palette {
  const { terrains, tiles } = set;
  const isMarked = (parity: number): boolean =>
    tiles.some(({ marks }) => marks.some((mark, n) => mark > 0 && n % 2 === parity));
  const uses = [isMarked(0), isMarked(1)] as const;
  const distances = measureDistances(set, uses);
  const plainPatterns = new Set(tiles.map(({ marks }) => marks.join()));
  const marksByGid = new Map<number, Marks>();
  const hasOpenEdges = distances[0]!.includes(1) && !plainPatterns.has(NO_MARKS.join());
  const candidates: Candidate[] = hasOpenEdges ? [{ gid: 0, marks: NO_MARKS, weight: 1 }] : [];
  for (const tile of tiles) {
    const weight = tile.marks.reduce(
      (all, mark) => all * (terrains[mark - 1]?.probability ?? 1),
      tile.probability,
    );
    orientationsOf(tileset.firstGid + tile.id, tile.marks, set).forEach(({ gid, marks, isAllowed }, n) => {
      marksByGid.set(gid, marks);
      if (isAllowed && !(n > 0 && set.transformations.preferuntransformed && plainPatterns.has(marks.join())))
        candidates.push({ gid, marks, weight });
    });
  }

  const findBest: Palette['match'] = (wanted, fixed, needed, painted) => {
    const costOf = ({ marks }: Candidate): number =>
      marks.reduce((sum, mark, n) => {
        if (mark === wanted[n]) return sum;
        // Of changes that are as small, spreading the paint is bad, and removing earlier paint is worse.
        const change =
          4 * distances[wanted[n]!]![mark]! + (wanted[n] === painted ? 2 : Number(mark === painted));
        return sum + (fixed & (1 << n) ? BROKEN_MARK_COST : change);
      }, 0);
    const allowed = candidates.filter(({ marks }) => needed === 0 || marks.includes(needed));
    const lowest = allowed.reduce((cost, candidate) => Math.min(cost, costOf(candidate)), Infinity);
    return allowed.filter((candidate) => costOf(candidate) === lowest);
  };
  const matches = new Map<string, readonly Candidate[]>();
  return {
    tileset: foldName(tileset.name),
    names: ['', ...terrains.map(({ name }) => foldName(name))],
    shapes: distances.map((_, terrain) => shapeOf(terrain, set)),
    uses,
    hasOpenEdges,
    marksByGid,
    match(wanted, fixed, needed, painted) {
      const key = String.fromCharCode(...wanted, fixed, needed, painted);
      if (!matches.has(key)) matches.set(key, findBest(wanted, fixed, needed, painted));
      return matches.get(key)!;
    },
  };
}

const ROLLS = 0x10000;

/**
 * Chooses among equally good tiles by their probabilities. The tile that is there already stays. Otherwise only
 * the position decides, so painting takes nothing from the game's random numbers.
 */
export function chooseTile(candidates: readonly Candidate[], current: number, x: number, y: number): number {
  let total = 0;
  for (const { gid, weight } of candidates) {
    if (gid === current) return gid;
    total += weight;
  }
  let roll = (total * randomBetween(createRandom((y << 16) + x), 0, ROLLS - 1)) / ROLLS;
  for (const { gid, weight } of candidates) if ((roll -= weight) < 0) return gid;
  return candidates[0]?.gid ?? current;
}
