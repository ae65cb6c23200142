// Draws the sheet that the built-in furniture, doors and mechanisms share.

import type { Picture } from '../picture.ts';
import { SMALL_FRAME } from './actor.ts';
import { DOORS } from './doors.ts';
import { FURNITURE } from './furniture.ts';
import { MECHANISMS } from './mechanisms.ts';
import { sharedSheet } from './strip.ts';

export function drawThings(): Picture {
  return sharedSheet('things', SMALL_FRAME.size, { ...FURNITURE, ...DOORS, ...MECHANISMS });
}
