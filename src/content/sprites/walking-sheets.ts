// The layouts in which RPG Maker and WOLF RPG Editor keep a walking character.

import type { SpriteSettings } from '../settings/schema.ts';
import type { Columns } from './grid-sprite.ts';

export interface WalkingSheet {
  /** Frames in the whole picture. */
  readonly across: number;
  readonly down: number;
  /** The character's first frame. */
  readonly column: number;
  readonly row: number;
  readonly idle: Columns;
  readonly run: Columns;
}

const STEP_TICKS = 9;
const IDLE_TICKS = 16;
const ROWS = 4;

/** Patterns go to and fro, from the middle one, which is the one that stands. */
function toAndFro(first: number, patterns: number, ticks: number): Columns {
  const order = patterns === 5 ? [2, 3, 4, 3, 2, 1, 0, 1] : [1, 2, 1, 0];
  return { frames: order.map((n) => first + n), ticks: Math.round((4 * ticks) / order.length) };
}

function still(column: number): Columns {
  return { frames: [column], ticks: IDLE_TICKS };
}

export function walkingSheet({ sheet, character, patterns = 3 }: SpriteSettings, path: string): WalkingSheet {
  const alone = { down: ROWS, column: 0, row: 0 };
  if (sheet === 'rpgmaker-xp')
    return { ...alone, across: 4, idle: still(0), run: { frames: [0, 1, 2, 3], ticks: STEP_TICKS } };
  if (sheet === 'rpgmaker') {
    const clips = { idle: still(1), run: toAndFro(0, 3, STEP_TICKS) };
    if (character === undefined) return { ...alone, across: 3, ...clips };
    const n = character - 1;
    return { across: 12, down: 2 * ROWS, column: 3 * (n % 4), row: ROWS * (n >> 2), ...clips };
  }
  // WOLF tells by a file's name whether a standing pose, or a standing animation, comes before the walk.
  const standing = /TX\.\w+$/.test(path) ? patterns : Number(/T\.\w+$/.test(path));
  return {
    ...alone,
    // The diagonals of an eight-way sheet are its right half, and actors here face four ways.
    across: (standing + patterns) * (sheet === 'wolf-8' ? 2 : 1),
    idle: standing > 1 ? toAndFro(0, patterns, IDLE_TICKS) : still(standing === 1 ? 0 : patterns >> 1),
    run: toAndFro(standing, patterns, STEP_TICKS),
  };
}
