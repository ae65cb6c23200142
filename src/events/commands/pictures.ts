import { ScriptError } from '../../script/values.ts';
import { WAITS, type Command, type WAIT } from '../../script/vocabulary.ts';
import { command, optional, query, required, within } from '../declare.ts';
import type { Picture } from '../state.ts';
import type { Story } from '../story.ts';
import { glide } from './glide.ts';

const NUMBER = required('number', 'int');
const X = required('x', 'int');
const Y = required('y', 'int');
const TICKS = optional('ticks', 'int', 0);
const MAX_PICTURES = 10_000;

type Figure = 'x' | 'y' | 'angle' | 'scale' | 'opacity' | 'offsetX' | 'offsetY';

function pictureOf({ state }: Story, number: number): Picture | undefined {
  return state.scenery.pictures.find((one) => one.number === number);
}

function erase({ state: { scenery } }: Story, number: number): void {
  scenery.pictures = scenery.pictures.filter((one) => one.number !== number);
}

/** Nothing happens to a picture that is not there. */
function change<Key extends Figure>(
  story: Story,
  number: number,
  goals: Record<Key, number>,
  ticks: number,
): typeof WAIT | undefined {
  const picture = pictureOf(story, number);
  return picture && glide(story, picture, goals, ticks);
}

export const PICTURE_COMMANDS: readonly Command[] = [
  command(
    'show_picture',
    {
      help: 'Shows a picture with its middle at a pixel of the screen, or with `on_map` of the map. Higher numbers are in front. It takes the place of one with its number, and lasts until the hero leaves.',
      takes: [
        NUMBER,
        required('picture', 'picture'),
        X,
        Y,
        optional('angle', 'int', 0),
        optional('scale', 'int', 100),
        optional('opacity', 'int', 100),
        optional('on_map', 'bool', false),
      ],
    },
    (story, number, image, x, y, angle, scale, opacity, onMap) => {
      within(opacity, 0, 100, 'The opacity');
      erase(story, number);
      const { pictures } = story.state.scenery;
      story.budget -= pictures.length >> 3;
      if (pictures.length >= MAX_PICTURES)
        throw new ScriptError(`There are ${MAX_PICTURES} pictures already, which is the limit.`);
      const picture = { number, image, onMap, x, y, angle, scale, opacity, offsetX: 0, offsetY: 0 };
      if (image !== '') pictures.splice(pictures.findLastIndex((one) => one.number < number) + 1, 0, picture);
    },
  ),
  command(
    'move_picture',
    {
      help: 'Moves it to a pixel, at once or over some ticks.',
      takes: [NUMBER, X, Y, TICKS],
      effects: WAITS,
    },
    (story, number, x, y, ticks) => change(story, number, { x, y }, ticks),
  ),
  command(
    'turn_picture',
    { help: 'Turns it to an angle.', takes: [NUMBER, required('angle', 'int'), TICKS], effects: WAITS },
    (story, number, angle, ticks) => change(story, number, { angle }, ticks),
  ),
  command(
    'scale_picture',
    {
      help: 'Resizes it. 100 percent is its size in play.',
      takes: [NUMBER, required('percent', 'int'), TICKS],
      effects: WAITS,
    },
    (story, number, scale, ticks) => change(story, number, { scale }, ticks),
  ),
  command(
    'fade_picture',
    { help: 'Changes its opacity.', takes: [NUMBER, required('percent', 'int'), TICKS], effects: WAITS },
    (story, number, opacity, ticks) =>
      change(story, number, { opacity: within(opacity, 0, 100, 'The opacity') }, ticks),
  ),
  command(
    'offset_picture',
    {
      help: 'Draws it that far from its position, which stays the same.',
      takes: [NUMBER, X, Y, TICKS],
      effects: WAITS,
    },
    (story, number, offsetX, offsetY, ticks) => change(story, number, { offsetX, offsetY }, ticks),
  ),
  command('erase_picture', { help: 'Takes it away.', takes: [NUMBER] }, erase),
  query(
    'has_picture',
    { help: 'Whether it is shown.', takes: [NUMBER], returns: 'bool' },
    (story, number) => pictureOf(story, number) !== undefined,
  ),
  query(
    'picture_x',
    { help: 'Its position, without its offset, or 0.', takes: [NUMBER], returns: 'int' },
    (story, number) => pictureOf(story, number)?.x ?? 0,
  ),
  query(
    'picture_y',
    { help: 'The same, downward.', takes: [NUMBER], returns: 'int' },
    (story, number) => pictureOf(story, number)?.y ?? 0,
  ),
];
