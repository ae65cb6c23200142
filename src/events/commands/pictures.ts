// Commands that show and animate pictures, which scripts identify by number.

import type { WAIT } from '../../script/program.ts';
import { WAITS, type Command } from '../../script/vocabulary.ts';
import { checkArgument, command, optional, query, ranged, required } from '../declare.ts';
import { erasePicture, findPicture, NUMBER, PLACEMENT, showPicture, X, Y } from '../pictures/picture-list.ts';
import type { Story } from '../story.ts';
import { tween } from './tween.ts';

const TICKS = optional('ticks', 'int', 0);
const FADED_OPACITY = ranged(required('percent', 'int'), 0, 100, 'The opacity');

type AnimatedField = 'x' | 'y' | 'angle' | 'scale' | 'opacity' | 'offsetX' | 'offsetY';

/** Animates fields of a picture. Does nothing if no picture has that number. */
function animatePicture<Key extends AnimatedField>(
  story: Story,
  number: number,
  goals: Record<Key, number>,
  ticks: number,
): typeof WAIT | undefined {
  const picture = findPicture(story, number);
  return picture && tween(story, picture, goals, ticks);
}

export const PICTURE_COMMANDS: readonly Command[] = [
  command(
    'show_picture',
    {
      help: 'Shows an image with its `anchor` on a pixel of the screen, or of the map if `on_map` is true. Higher numbers are drawn in front. It replaces any picture with the same number, and stays until the hero leaves the map, or until it is erased if `keep` is true.',
      takes: [NUMBER, required('picture', 'picture'), X, Y, ...PLACEMENT],
    },
    (story, number, image, x, y, ...placement) => showPicture(story, { number, image, x, y }, placement),
  ),
  command(
    'move_picture',
    {
      help: 'Moves the picture to a pixel, instantly or over a number of ticks.',
      takes: [NUMBER, X, Y, TICKS],
      effects: WAITS,
    },
    (story, number, x, y, ticks) => animatePicture(story, number, { x, y }, ticks),
  ),
  command(
    'turn_picture',
    {
      help: 'Rotates the picture to an angle.',
      takes: [NUMBER, required('angle', 'int'), TICKS],
      effects: WAITS,
    },
    (story, number, angle, ticks) => animatePicture(story, number, { angle }, ticks),
  ),
  command(
    'scale_picture',
    {
      help: 'Resizes the picture. 100 percent is its normal size in the game.',
      takes: [NUMBER, required('percent', 'int'), TICKS],
      effects: WAITS,
    },
    (story, number, scale, ticks) => animatePicture(story, number, { scale }, ticks),
  ),
  command(
    'fade_picture',
    {
      help: "Changes the picture's opacity. 0 percent is invisible.",
      takes: [NUMBER, FADED_OPACITY, TICKS],
      effects: WAITS,
    },
    (story, number, opacity, ticks) =>
      animatePicture(story, number, { opacity: checkArgument(FADED_OPACITY, opacity) }, ticks),
  ),
  command(
    'offset_picture',
    {
      help: 'Draws the picture `x` and `y` pixels away from its position, without changing that position.',
      takes: [NUMBER, X, Y, TICKS],
      effects: WAITS,
    },
    (story, number, offsetX, offsetY, ticks) => animatePicture(story, number, { offsetX, offsetY }, ticks),
  ),
  command('erase_picture', { help: 'Removes the picture.', takes: [NUMBER] }, erasePicture),
  query(
    'has_picture',
    { help: 'Whether a picture with that number is showing.', takes: [NUMBER], returns: 'bool' },
    (story, number) => findPicture(story, number) !== undefined,
  ),
  query(
    'picture_x',
    {
      help: "The picture's `x` position, without its offset. It is 0 if there is no such picture.",
      takes: [NUMBER],
      returns: 'int',
    },
    (story, number) => findPicture(story, number)?.x ?? 0,
  ),
  query(
    'picture_y',
    {
      help: "The picture's `y` position, without its offset. It is 0 if there is no such picture.",
      takes: [NUMBER],
      returns: 'int',
    },
    (story, number) => findPicture(story, number)?.y ?? 0,
  ),
];
