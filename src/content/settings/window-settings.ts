// The keys of game.json that restyle the game's windows, menus and dialogs. Each pattern also keeps the value
// from being read as CSS.

import * as z from 'zod/mini';
import {
  flag,
  group,
  integer,
  optionalKey,
  path,
  requiredKey,
  section,
  withDefault,
} from './setting-values.ts';

export const MAX_SKIN_BORDER_PX = 32;

const colour = optionalKey(
  z.string({ error: 'a colour such as "#ff8800"' }).check(z.regex(/^#[\da-fA-F]{6}$/)),
);

export const WINDOW_SETTINGS = {
  window: section({
    skin: optionalKey(
      group({
        image: requiredKey(path, 'A nine-slice image of a window.'),
        border: optionalKey(
          integer(1, MAX_SKIN_BORDER_PX),
          'The size of its corners. The default is a third of its shorter side.',
        ),
        repeat: withDefault(flag, false, 'Tiles the edges and the middle, in place of stretching them.'),
      }),
    ),
    colours: section({ text: colour, accent: colour, background: colour, border: colour }),
    font: optionalKey(path, 'A WOFF2, WOFF, TTF or OTF file.'),
    fontFamily: optionalKey(
      z
        .string({ error: 'the name of one font, such as "Georgia" or "serif"' })
        .check(z.regex(/^[^\0-,/:-@[-^`{-\x7f]( ?[^\0-,/:-@[-^`{-\x7f])*$/)),
      "A font on the player's device.",
    ),
  }),
};
