// The keys of game.json that declare a game's own buttons.

import * as z from 'zod/mini';
import { MAX_KEYS, MAX_OWN_BUTTONS } from '../../game/buttons.ts';
import { group, integer, list, optionalKey, table, text, withDefault } from './setting-values.ts';

const button = group({
  label: optionalKey(text, "What the player reads. The default is the button's name."),
  keys: withDefault(
    list(text).check(z.maxLength(MAX_KEYS, { error: `a list of at most ${MAX_KEYS} keys` })),
    [],
    'Its default keys, such as "ShiftLeft" or "KeyV". Without any, it gets a free key.',
  ),
  gamepad: withDefault(
    list(integer(0, 15)),
    [],
    'Its default buttons on a standard gamepad, by number. Without any, it gets a free one.',
  ),
});

export const BUTTON_SETTINGS = {
  buttons: withDefault(table(button), {}, `The game's own buttons, by name: up to ${MAX_OWN_BUTTONS}.`),
};
