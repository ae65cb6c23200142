// The size of the hearts. The page reads it too, to keep a game's panels clear of them.

export const HP_PER_HEART = 2;
export const MAX_HEARTS = 20;
export const HEARTS_PER_ROW = 10;
export const HEART_SPACING_PX = 12;
/** The space between the hearts' backdrop and the picture's top and left edges. */
export const HEARTS_MARGIN_PX = 3;

/**
 * The minimum size of one pixel of a heart, in CSS pixels (before rounding). Smaller hearts would be
 * unreadable on a phone.
 */
const MIN_HEART_PX = 1.75;

/** Returns the device pixels to one pixel of a heart, given those to one pixel of the game. */
export function heartScale(gameScale: number): number {
  return Math.max(gameScale, Math.floor(MIN_HEART_PX * devicePixelRatio));
}

/** Returns the size of the hearts' backdrop, in the hearts' own pixels. */
export function heartsSize(maxHp: number): { readonly width: number; readonly height: number } {
  const count = Math.min(Math.ceil(maxHp / HP_PER_HEART), MAX_HEARTS);
  return {
    width: 2 + Math.min(count, HEARTS_PER_ROW) * HEART_SPACING_PX,
    height: 2 + Math.ceil(count / HEARTS_PER_ROW) * HEART_SPACING_PX,
  };
}
