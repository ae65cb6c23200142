// The keys of game.json that restyle the game's windows, menus and dialogs. Each pattern also keeps the value
// from being read as CSS.

import * as z from 'zod';
import { flag, group, integer, path } from './setting-values.ts';

export const MAX_SKIN_BORDER_PX = 32;

const colour = z
  .string({ error: 'a colour such as "#ff8800"' })
  .regex(/^#[\da-fA-F]{6}$/)
  .optional();

export const WINDOW_SETTINGS = {
  window: group({
    skin: group({
      image: path.describe('A nine-slice image of a window.'),
      border: integer(1, MAX_SKIN_BORDER_PX)
        .optional()
        .describe('The size of its corners. The default is a third of its shorter side.'),
      repeat: flag.default(false).describe('Tiles the edges and the middle, in place of stretching them.'),
    }).optional(),
    colours: group({ text: colour, accent: colour, background: colour, border: colour }).prefault({}),
    font: path.optional().describe('A WOFF2, WOFF, TTF or OTF file.'),
    fontFamily: z
      .string({ error: 'the name of one font, such as "Georgia" or "serif"' })
      .regex(/^[^\0-,/:-@[-^`{-\x7f]( ?[^\0-,/:-@[-^`{-\x7f])*$/)
      .optional()
      .describe("A font on the player's device."),
  }).prefault({}),
};
