// The keys of game.json that declare a game's own buttons.

import { MAX_KEYS, MAX_OWN_BUTTONS } from '../../game/buttons.ts';
import { group, integer, list, table, text } from './setting-values.ts';

const button = group({
  label: text.optional().describe("What the player reads. The default is the button's name."),
  keys: list(text)
    .max(MAX_KEYS, { error: `a list of at most ${MAX_KEYS} keys` })
    .default([])
    .describe('Its default keys, such as "ShiftLeft" or "KeyV". Without any, it gets a free key.'),
  gamepad: list(integer(0, 15))
    .default([])
    .describe('Its default buttons on a standard gamepad, by number. Without any, it gets a free one.'),
});

export const BUTTON_SETTINGS = {
  buttons: table(button).default({}).describe(`The game's own buttons, by name: up to ${MAX_OWN_BUTTONS}.`),
};
