// The keys of an entry in game.json's `sprites` and `sounds`.

import * as z from 'zod/mini';
import { FACINGS } from '../../geometry/directions.ts';
import {
  flag,
  group,
  integer,
  list,
  MAX_SECONDS,
  number,
  oneOf,
  optionalKey,
  pair,
  path,
  requiredKey,
  table,
  text,
  ticks,
  withDefault,
} from './setting-values.ts';

const clip = group({
  frames: requiredKey(
    z
      .array(integer(0, 9999), { error: 'a list of one column or more, such as [0, 1]' })
      .check(z.minLength(1)),
    'Columns of the sheet, counted from 0.',
  ),
  ticks: ticks(1, 8, 'How long each frame shows.'),
  loop: optionalKey(flag, 'Whether a clip of your own name repeats. If not, it stays on its last frame.'),
});

export const spriteSchema = group({
  image: optionalKey(path, 'The sprite sheet. It is a plain grid of frames, unless "sheet" is given.'),
  aseprite: optionalKey(path, 'In place of an image, the JSON file of an Aseprite export.'),
  tagClips: optionalKey(
    table(z.union([text, list(text)], { error: 'a clip such as "walk_down", or a list of clips' })),
    'For an Aseprite export, the clip that each named tag is, such as "walk_down", or "none".',
  ),
  sheet: optionalKey(
    oneOf(['rpgmaker', 'rpgmaker-xp', 'wolf', 'wolf-8']),
    'The kind of walking sheet that the image is.',
  ),
  character: optionalKey(
    integer(1, 8),
    'Which of the eight characters on an RPG Maker sheet, in reading order.',
  ),
  patterns: optionalKey(
    z.literal([3, 5], { error: '3 or 5' }),
    'How many frames a walk has on a WOLF sheet. The default is 3.',
  ),
  scale: withDefault(number(0.01, 16), 1, 'The size at which it is drawn.'),
  flat: withDefault(flag, false, 'It lies on the ground, so it is drawn under actors.'),
  frame: optionalKey(pair(1, 4096), 'The width and height of a frame. The default is the whole image.'),
  feet: optionalKey(
    pair(0, 4096),
    "The point in a frame that stands on the ground. The default is an Aseprite slice's pivot, or the bottom middle.",
  ),
  rows: optionalKey(
    list(oneOf(FACINGS)),
    'The facing of each row. The default for four rows or more is down, left, right, up.',
  ),
  clips: withDefault(
    table(clip),
    {},
    'The clips idle, run, attack, hurt and defeated, and any others that scripts show.',
  ),
});

export const soundSchema = group({
  file: optionalKey(path, 'An ogg, mp3 or wav file, or a tune in an mml file.'),
  fallbackFile: optionalKey(
    path,
    'The same sound in another format, such as an mp3 for a browser that cannot play ogg.',
  ),
  zzfx: optionalKey(
    list(z.nullable(number(-100_000, 100_000))),
    'In place of a file, the parameters of a ZzFX sound.',
  ),
  volume: withDefault(number(0, 10), 1),
  loopFrom: optionalKey(
    number(0, MAX_SECONDS),
    "For music, the second at which its loop starts. The default is a tune's L, an ogg file's LOOPSTART, or 0.",
  ),
});

export type SpriteSettings = z.output<typeof spriteSchema>;
