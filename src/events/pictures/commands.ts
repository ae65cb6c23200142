// Commands that show text, windows, gauges and shapes as pictures, and floating text.

import type { Command } from '../../script/vocabulary.ts';
import { TICKS_PER_SECOND } from '../../world/units.ts';
import {
  checkArgument,
  command,
  optional,
  optionalOrNull,
  optionalOrSelf,
  ranged,
  required,
} from '../declare.ts';
import { floatText } from './floating-text.ts';
import { NUMBER, PLACEMENT, showPicture, X, Y } from './picture-list.ts';
import { MAX_DRAWING_PX, MAX_LETTER_PX, type Drawing } from './picture.ts';

const TEXT = required('text', 'text');
const COLOUR = optionalOrNull('colour', 'colour');
const TEXT_SIZE = ranged(optional('size', 'int', 16), 1, MAX_LETTER_PX);
const WRAP_WIDTH = ranged(optional('width', 'int', 0), 0, MAX_DRAWING_PX);
const WIDTH = ranged(required('width', 'int'), 0, MAX_DRAWING_PX);
const HEIGHT = ranged(required('height', 'int'), 0, MAX_DRAWING_PX);
const GAUGE_WIDTH = ranged(optional('width', 'int', 64), 0, MAX_DRAWING_PX);
const GAUGE_HEIGHT = ranged(optional('height', 'int', 6), 0, MAX_DRAWING_PX);
const SHAPE_WIDTH = ranged(required('width', 'int'), -MAX_DRAWING_PX, MAX_DRAWING_PX);
const SHAPE_HEIGHT = ranged(required('height', 'int'), -MAX_DRAWING_PX, MAX_DRAWING_PX);
const THICKNESS = ranged(optional('thickness', 'int', 0), 0, MAX_DRAWING_PX);
const FLOATING_SIZE = ranged(optional('size', 'int', 8), 1, MAX_LETTER_PX);
const FLOATING_TICKS = ranged(optional('ticks', 'int', 50), 1, 60 * TICKS_PER_SECOND, 'The time');

export const DRAWING_COMMANDS: readonly Command[] = [
  command(
    'show_text',
    {
      help: "Shows text as a picture, in the game's font. `size` is the height of its letters in pixels. Lines wrap at `width`, unless that is 0.",
      takes: [NUMBER, TEXT, X, Y, COLOUR, TEXT_SIZE, WRAP_WIDTH, ...PLACEMENT],
    },
    (story, number, text, x, y, colour, size, width, ...placement) => {
      checkArgument(TEXT_SIZE, size);
      checkArgument(WRAP_WIDTH, width);
      const drawing: Drawing = { kind: 'text', text, colour, size, width };
      showPicture(story, { number, image: '', drawing, x, y }, placement);
    },
  ),
  command(
    'show_window',
    {
      help: 'Shows an empty window as a picture, with the same frame as a message. `colour` replaces its background.',
      takes: [NUMBER, X, Y, WIDTH, HEIGHT, COLOUR, ...PLACEMENT],
    },
    (story, number, x, y, width, height, colour, ...placement) => {
      checkArgument(WIDTH, width);
      checkArgument(HEIGHT, height);
      const drawing: Drawing = { kind: 'window', width, height, colour };
      showPicture(story, { number, image: '', drawing, x, y }, placement);
    },
  ),
  command(
    'show_gauge',
    {
      help: 'Shows a bar as a picture. It is empty when `value` is 0, and full when it is `max`.',
      takes: [
        NUMBER,
        required('value', 'int'),
        required('max', 'int'),
        X,
        Y,
        GAUGE_WIDTH,
        GAUGE_HEIGHT,
        COLOUR,
        ...PLACEMENT,
      ],
    },
    (story, number, value, max, x, y, width, height, colour, ...placement) => {
      checkArgument(GAUGE_WIDTH, width);
      checkArgument(GAUGE_HEIGHT, height);
      const drawing: Drawing = { kind: 'gauge', value, max, width, height, colour };
      showPicture(story, { number, image: '', drawing, x, y }, placement);
    },
  ),
  command(
    'show_shape',
    {
      help: 'Shows a box, a circle or a line as a picture. A `thickness` draws only the outline. A line starts at `x` and `y`, and goes `width` to the right and `height` down.',
      takes: [
        NUMBER,
        required('shape', 'shape'),
        X,
        Y,
        SHAPE_WIDTH,
        SHAPE_HEIGHT,
        COLOUR,
        THICKNESS,
        ...PLACEMENT,
      ],
    },
    (story, number, kind, x, y, width, height, colour, thickness, ...placement) => {
      // Only a line can go left or up.
      checkArgument(kind === 'line' ? SHAPE_WIDTH : WIDTH, width);
      checkArgument(kind === 'line' ? SHAPE_HEIGHT : HEIGHT, height);
      checkArgument(THICKNESS, thickness);
      const drawing: Drawing = { kind, width, height, colour, thickness };
      showPicture(story, { number, image: '', drawing, x, y }, placement);
    },
  ),
  command(
    'float_text',
    {
      help: 'Shows text that rises and fades over an actor or a spot. The script continues without waiting.',
      takes: [TEXT, optionalOrSelf('at', 'spot'), COLOUR, FLOATING_SIZE, FLOATING_TICKS],
    },
    (story, text, spot, colour, size, ticks) =>
      floatText(
        story,
        { kind: 'text', text, colour, size: checkArgument(FLOATING_SIZE, size), width: 0 },
        spot,
        checkArgument(FLOATING_TICKS, ticks),
      ),
  ),
];
