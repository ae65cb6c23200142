// The keys of an entry in game.json's `sprites` and `sounds`.

import * as z from 'zod';
import { FACINGS } from '../../geometry/directions.ts';
import {
  flag,
  group,
  integer,
  list,
  MAX_SECONDS,
  number,
  oneOf,
  pair,
  path,
  table,
  text,
  ticks,
} from './setting-values.ts';

const clip = group({
  frames: z
    .array(integer(0, 9999), { error: 'a list of one column or more, such as [0, 1]' })
    .min(1)
    .describe('Columns of the sheet, counted from 0.'),
  ticks: ticks(1, 8, 'How long each frame shows.'),
  loop: flag
    .optional()
    .describe('Whether a clip of your own name repeats. If not, it stays on its last frame.'),
});

export const spriteSchema = group({
  image: path.optional().describe('The sprite sheet. It is a plain grid of frames, unless "sheet" is given.'),
  aseprite: path.optional().describe('In place of an image, the JSON file of an Aseprite export.'),
  tagClips: table(z.union([text, list(text)], { error: 'a clip such as "walk_down", or a list of clips' }))
    .optional()
    .describe('For an Aseprite export, the clip that each named tag is, such as "walk_down", or "none".'),
  sheet: oneOf(['rpgmaker', 'rpgmaker-xp', 'wolf', 'wolf-8'])
    .optional()
    .describe('The kind of walking sheet that the image is.'),
  character: integer(1, 8)
    .optional()
    .describe('Which of the eight characters on an RPG Maker sheet, in reading order.'),
  patterns: z
    .literal([3, 5], { error: '3 or 5' })
    .optional()
    .describe('How many frames a walk has on a WOLF sheet. The default is 3.'),
  scale: number(0.01, 16).default(1).describe('The size at which it is drawn.'),
  flat: flag.default(false).describe('It lies on the ground, so it is drawn under actors.'),
  frame: pair(1, 4096)
    .optional()
    .describe('The width and height of a frame. The default is the whole image.'),
  feet: pair(0, 4096)
    .optional()
    .describe(
      "The point in a frame that stands on the ground. The default is an Aseprite slice's pivot, or the bottom middle.",
    ),
  rows: list(oneOf(FACINGS))
    .optional()
    .describe('The facing of each row. The default for four rows or more is down, left, right, up.'),
  clips: table(clip)
    .default({})
    .describe('The clips idle, run, attack, hurt and defeated, and any others that scripts show.'),
});

export const soundSchema = group({
  file: path.optional().describe('An ogg, mp3 or wav file, or a tune in an mml file.'),
  fallbackFile: path
    .optional()
    .describe('The same sound in another format, such as an mp3 for a browser that cannot play ogg.'),
  zzfx: list(number(-100_000, 100_000).nullable())
    .optional()
    .describe('In place of a file, the parameters of a ZzFX sound.'),
  volume: number(0, 10).default(1),
  loopFrom: number(0, MAX_SECONDS)
    .optional()
    .describe(
      "For music, the second at which its loop starts. The default is a tune's L, an ogg file's LOOPSTART, or 0.",
    ),
});

export type SpriteSettings = z.output<typeof spriteSchema>;
