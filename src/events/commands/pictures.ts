import { ScriptError } from '../../script/values.ts';
import { WAITS, type Command, type WAIT } from '../../script/vocabulary.ts';
import { command, may, need, query, within } from '../declare.ts';
import type { Picture } from '../state.ts';
import type { Story } from '../story.ts';
import { glide } from './glide.ts';

const NUMBER = need('number', 'int');
const X = need('x', 'int');
const Y = need('y', 'int');
const TICKS = may('ticks', 'int', 0);
const MOST_PICTURES = 10_000;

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
        need('picture', 'picture'),
        X,
        Y,
        may('angle', 'int', 0),
        may('scale', 'int', 100),
        may('opacity', 'int', 100),
        may('on_map', 'bool', false),
      ],
    },
    (story, number, image, x, y, angle, scale, opacity, onMap) => {
      within(opacity, 0, 100, 'The opacity');
      erase(story, number);
      const { pictures } = story.state.scenery;
      story.budget -= pictures.length >> 3;
      if (pictures.length >= MOST_PICTURES)
        throw new ScriptError(`There are ${MOST_PICTURES} pictures already, which is the limit.`);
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
    { help: 'Turns it to an angle.', takes: [NUMBER, need('angle', 'int'), TICKS], effects: WAITS },
    (story, number, angle, ticks) => change(story, number, { angle }, ticks),
  ),
  command(
    'scale_picture',
    {
      help: 'Resizes it. 100 percent is its size in play.',
      takes: [NUMBER, need('percent', 'int'), TICKS],
      effects: WAITS,
    },
    (story, number, scale, ticks) => change(story, number, { scale }, ticks),
  ),
  command(
    'fade_picture',
    { help: 'Changes its opacity.', takes: [NUMBER, need('percent', 'int'), TICKS], effects: WAITS },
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
