// Commands that ask the player for a text or a number.

import { WAIT } from '../../script/program.ts';
import { ScriptError, type Text } from '../../script/values.ts';
import { HOLDS_HERO, WAITS, type Command } from '../../script/vocabulary.ts';
import { checkArgument, command, optional, optionalOrNull, ranged, required } from '../declare.ts';
import { NO_OPTION, showMessage } from '../dialogue.ts';
import type { Story } from '../story.ts';
import { cleanValue, enteredText, FIELD_ROW, numberValue, type Entry } from './entry.ts';
import { firstPage } from './keys.ts';

const MAX_LENGTH = ranged(optional('max_length', 'int', 12), 1, 200);
const MIN_LENGTH = ranged(optional('min_length', 'int', 1), 0, 200);
/** Nine digits are the most that always fit in a whole number. */
const DIGITS = ranged(optionalOrNull('digits', 'int'), 1, 9, 'The count of digits');
const DEFAULT_MAX = 999_999_999;

/** Shows an entry, and returns it once the player has finished. `create` is called only before it is shown. */
function ask(
  story: Story,
  text: Text,
  create: () => Omit<Entry, 'row' | 'column' | 'isRefused'>,
): Entry | typeof WAIT {
  const shown = story.run!.speaks ? story.state.message?.entry : undefined;
  const entry = shown ?? { ...create(), row: FIELD_ROW, column: 0, isRefused: false };
  const content = { text, speaker: null, portrait: '', options: [], cancel: NO_OPTION, entry };
  return showMessage(story, content) === WAIT ? WAIT : entry;
}

function numberLimits(
  min: number,
  givenMax: number | null,
  digits: number | null,
): Pick<Entry, 'range' | 'minLength' | 'maxLength'> {
  const largest = digits === null ? DEFAULT_MAX : Number('9'.repeat(checkArgument(DIGITS, digits)));
  const max = givenMax ?? largest;
  if (digits !== null && (min < 0 || max > largest))
    throw new ScriptError(`With digits: ${digits}, min and max must be from 0 to ${largest}.`);
  if (min > max)
    throw new ScriptError(`The min is ${min}, but must not be more than the max, which is ${max}.`);
  return {
    range: { min, max, isPadded: digits !== null },
    minLength: digits ?? 1,
    // There is room for one digit too many, so that 100 is refused where 20 is the limit, and not read as 10.
    maxLength: digits ?? Math.max(String(min).length, String(max).length) + 1,
  };
}

export const ENTRY_COMMANDS: readonly Command[] = [
  command(
    'ask_text',
    {
      help: 'Asks the player to enter a text, such as a name, and returns it. `value` is what the field starts with.',
      takes: [required('text', 'text'), MAX_LENGTH, optionalOrNull('value', 'text'), MIN_LENGTH],
      returns: 'text',
      effects: WAITS | HOLDS_HERO,
    },
    (story, text, maxLength, start, minLength) => {
      const entry = ask(story, text, () => {
        const limits = {
          range: null,
          maxLength: checkArgument(MAX_LENGTH, maxLength),
          minLength: checkArgument(MIN_LENGTH, minLength),
        };
        if (minLength > maxLength)
          throw new ScriptError(
            `The min_length is ${minLength}, but must not be more than the max_length, which is ${maxLength}.`,
          );
        // The state is the same in every language, so both texts are read in the game's own.
        const { readText } = story.data.program;
        const value = cleanValue(limits, readText(start));
        return { ...limits, value, page: firstPage(value, readText(text)) };
      });
      return entry === WAIT ? WAIT : enteredText(entry);
    },
  ),
  command(
    'ask_number',
    {
      help: 'Asks the player to enter a whole number from `min` to `max`, and returns it. With `digits`, the player enters exactly that many, as on a lock. `value` is what the field starts with. The default `max` is the largest number that has `digits` digits, or else nine.',
      takes: [
        required('text', 'text'),
        optional('min', 'int', 0),
        optionalOrNull('max', 'int'),
        DIGITS,
        optionalOrNull('value', 'int'),
      ],
      returns: 'int',
      effects: WAITS | HOLDS_HERO,
    },
    (story, text, min, max, digits, start) => {
      const entry = ask(story, text, () => {
        const limits = numberLimits(min, max, digits);
        return { ...limits, value: start === null ? '' : numberValue(limits, start), page: 0 };
      });
      // `| 0` turns "-0" into 0.
      return entry === WAIT ? WAIT : Number(entry.value) | 0;
    },
  ),
];
