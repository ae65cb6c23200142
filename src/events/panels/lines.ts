// Declares the lines that a panel can have.

import type { LineKind } from '../../script/vocabulary.ts';
import { line, optional, optionalOrNull, ranged, required, type LineDeclaration } from '../declare.ts';
import type { PanelParts } from './panel.ts';

const GAP = ranged(optional('gap', 'int', 2), 0, 64);
const COLOUR = optionalOrNull('colour', 'colour');
const BUTTON = optionalOrNull('button', 'button');

export const LINE_OF: { readonly [Kind in keyof PanelParts]: LineDeclaration<PanelParts[Kind]> } = {
  panel: line(
    'panel',
    {
      help: "A panel's first line. `frame` gives it the frame of a window, and `shade: false` leaves out its dark background.",
      takes: [
        optional('at', 'anchor', 'top_left'),
        optional('frame', 'bool', false),
        optional('shade', 'bool', true),
      ],
    },
    (anchor, frame, shade) => ({ anchor, frame, shade }),
  ),
  row: line(
    'row',
    { help: 'Puts the lines up to its `end` side by side, `gap` pixels apart.', takes: [GAP] },
    (gapPx) => ({ gapPx }),
  ),
  column: line(
    'column',
    { help: 'Puts the lines up to its `end` one below another, `gap` pixels apart.', takes: [GAP] },
    (gapPx) => ({ gapPx }),
  ),
  label: line(
    'label',
    {
      help: "Shows a text. With `button`, it follows that button's current key, gamepad button or touch icon.",
      takes: [required('text', 'text'), COLOUR, BUTTON],
    },
    (text, colour, button) => ({ text, colour, button }),
  ),
  icon: line(
    'icon',
    {
      help: 'Shows a sprite or an item, with its `count` and `button` if they are given. A dark sweep covers `cooldown` / `max_cooldown` of it. Screen readers read out its `description`.',
      takes: [
        required('sprite', 'icon'),
        optionalOrNull('count', 'int'),
        optional('dim', 'bool', false),
        optional('cooldown', 'int', 0),
        optional('max_cooldown', 'int', 60),
        BUTTON,
        optionalOrNull('description', 'text'),
      ],
    },
    (sprite, count, dim, cooldown, maxCooldown, button, description) => ({
      sprite,
      count,
      dim,
      cooldown,
      maxCooldown,
      button,
      description,
    }),
  ),
  gauge: line(
    'gauge',
    {
      help: 'Shows a bar that is `value` / `max` full and at least `width` pixels wide. Above it go the `caption` and, with `numbers`, both numbers.',
      takes: [
        required('value', 'int'),
        required('max', 'int'),
        COLOUR,
        optionalOrNull('caption', 'text'),
        optional('numbers', 'bool', false),
        ranged(optional('width', 'int', 56), 4, 384),
      ],
    },
    (value, max, colour, caption, numbers, widthPx) => ({ value, max, colour, caption, numbers, widthPx }),
  ),
  minimap: line(
    'minimap',
    {
      help: 'Shows the part of the map that the hero has explored. Its size is in pixels, and `zoom` is the pixels to a tile.',
      takes: [
        ranged(optional('width', 'int', 72), 8, 384),
        ranged(optional('height', 'int', 48), 8, 216),
        ranged(optional('zoom', 'int', 2), 1, 8),
      ],
    },
    (widthPx, heightPx, tilePx) => ({ widthPx, heightPx, tilePx }),
  ),
};

export const PANEL_LINES: readonly LineKind[] = Object.values(LINE_OF);
