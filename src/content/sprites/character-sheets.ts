// The layouts of RPG Maker's and WOLF RPG Editor's character sheets.

import type { SpriteSettings } from '../settings/asset-schemas.ts';
import type { GridClip } from './grid-sprite.ts';

export interface CharacterSheetLayout {
  /** The number of frames across and down the whole image. */
  readonly framesAcross: number;
  readonly framesDown: number;
  /** The column and row of the character's first frame. */
  readonly column: number;
  readonly row: number;
  readonly idle: GridClip;
  readonly run: GridClip;
}

const STEP_TICKS = 9;
const IDLE_TICKS = 16;
/** A character has one row for each facing. */
const ROWS = 4;

/**
 * Returns a ping-pong animation that starts on the middle frame, the standing pose. "Patterns" is WOLF's word
 * for frames.
 */
function pingPong(firstColumn: number, patterns: number, ticks: number): GridClip {
  const order = patterns === 5 ? [2, 3, 4, 3, 2, 1, 0, 1] : [1, 2, 1, 0];
  // One cycle lasts 4 × `ticks`, however many frames it has.
  return { frames: order.map((frame) => firstColumn + frame), ticks: Math.round((4 * ticks) / order.length) };
}

function singleFrame(column: number): GridClip {
  return { frames: [column], ticks: IDLE_TICKS };
}

export function characterSheetLayout(
  { sheet, character, patterns = 3 }: SpriteSettings,
  path: string,
): CharacterSheetLayout {
  const singleCharacter = { framesDown: ROWS, column: 0, row: 0 } satisfies Partial<CharacterSheetLayout>;
  if (sheet === 'rpgmaker-xp')
    return {
      ...singleCharacter,
      framesAcross: 4,
      idle: singleFrame(0),
      run: { frames: [0, 1, 2, 3], ticks: STEP_TICKS },
    };
  if (sheet === 'rpgmaker') {
    const clips = { idle: singleFrame(1), run: pingPong(0, 3, STEP_TICKS) };
    if (character === undefined) return { ...singleCharacter, framesAcross: 3, ...clips };
    // A full sheet has two rows of four characters, each three frames wide.
    const index = character - 1;
    return {
      framesAcross: 12,
      framesDown: 2 * ROWS,
      column: 3 * (index % 4),
      row: ROWS * (index >> 2),
      ...clips,
    };
  }
  // In WOLF, a file name that ends in T has a standing pose before the walk, and one that ends in TX a
  // standing animation.
  const standingFrames = /TX\.\w+$/.test(path) ? patterns : Number(/T\.\w+$/.test(path));
  return {
    ...singleCharacter,
    // The right half of an eight-way sheet holds the diagonals, which are unused because actors face only
    // four ways.
    framesAcross: (standingFrames + patterns) * (sheet === 'wolf-8' ? 2 : 1),
    idle:
      standingFrames > 1
        ? pingPong(0, patterns, IDLE_TICKS)
        : singleFrame(standingFrames === 1 ? 0 : patterns >> 1),
    run: pingPong(standingFrames, patterns, STEP_TICKS),
  };
}
