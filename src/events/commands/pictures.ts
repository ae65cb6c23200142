// Commands that show and animate pictures, which scripts identify by number.

import type { WAIT } from '../../script/program.ts';
import { ScriptError } from '../../script/values.ts';
import { WAITS, type Command } from '../../script/vocabulary.ts';
import { checkArgument, command, optional, query, ranged, required } from '../declare.ts';
import type { Picture } from '../pictures/picture.ts';
import type { Story } from '../story.ts';
import { tween } from './tween.ts';

const NUMBER = required('number', 'int');
const X = required('x', 'int');
const Y = required('y', 'int');
const TICKS = optional('ticks', 'int', 0);
const OPACITY = ranged(optional('opacity', 'int', 100), 0, 100);
const FADED_OPACITY = ranged(required('percent', 'int'), 0, 100, 'The opacity');
const MAX_PICTURES = 10_000;

type AnimatedField = 'x' | 'y' | 'angle' | 'scale' | 'opacity' | 'offsetX' | 'offsetY';

function findPicture({ state }: Story, number: number): Picture | undefined {
  return state.scenery.pictures.find((picture) => picture.number === number);
}

function erasePicture({ state: { scenery } }: Story, number: number): void {
  scenery.pictures = scenery.pictures.filter((picture) => picture.number !== number);
}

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
      help: 'Shows a picture centred on a pixel of the screen, or of the map if `on_map` is true. Higher numbers are drawn in front. It replaces any picture with the same number, and stays until the hero leaves the map.',
      takes: [
        NUMBER,
        required('picture', 'picture'),
        X,
        Y,
        optional('angle', 'int', 0),
        optional('scale', 'int', 100),
        OPACITY,
        optional('on_map', 'bool', false),
      ],
    },
    (story, number, image, x, y, angle, scale, opacity, onMap) => {
      checkArgument(OPACITY, opacity);
      erasePicture(story, number);
      const { pictures } = story.state.scenery;
      // Searching the list costs one instruction for every eight pictures.
      story.budget -= pictures.length >> 3;
      if (pictures.length >= MAX_PICTURES)
        throw new ScriptError(`There are ${MAX_PICTURES} pictures already, which is the limit.`);
      const picture = { number, image, onMap, x, y, angle, scale, opacity, offsetX: 0, offsetY: 0 };
      if (image !== '')
        pictures.splice(pictures.findLastIndex((other) => other.number < number) + 1, 0, picture);
    },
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
