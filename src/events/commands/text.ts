// Queries that work on text. A text counts as the characters that it reads as in the game's own language.

import { foldName } from '../../script/source.ts';
import {
  buildText,
  checkTextSize,
  joinTexts,
  literalText,
  MAX_TEXT_SIZE,
  verbatimText,
} from '../../script/text.ts';
import { DECIMAL_SCALE, ScriptError, type Text } from '../../script/values.ts';
import { type Command } from '../../script/vocabulary.ts';
import { checkArgument, optional, query, ranged, required } from '../declare.ts';
import type { Story } from '../story.ts';

const TEXT = required('text', 'text');
const WIDTH = ranged(required('width', 'int'), 0, MAX_TEXT_SIZE);
const FILL = optional('with', 'text', verbatimText(' '));

/** Reading a text costs one instruction for every four characters. */
function read(story: Story, text: Text): string {
  story.budget -= text.size >> 2;
  return story.program.readText(text);
}

function write(story: Story, characters: string): Text {
  checkTextSize(characters.length);
  story.budget -= characters.length >> 2;
  return verbatimText(characters);
}

function padding(story: Story, text: Text, width: number, fill: Text): Text {
  const character = read(story, fill);
  if (Array.from(character).length !== 1)
    throw new ScriptError('The "with" of a padding must be one character.');
  const missing = checkArgument(WIDTH, width) - Array.from(read(story, text)).length;
  return write(story, character.repeat(Math.max(0, missing)));
}

/** Returns the number that a text spells, times `scale`, or undefined if it spells none that a script can hold. */
function numberIn(story: Story, text: Text, scale: number): number | undefined {
  const written = foldName(read(story, text)).replace(/^[−ー]/, '-');
  const pattern = scale === 1 ? /^[+-]?\d+$/ : /^[+-]?(\d+(\.\d*)?|\.\d+)$/;
  const number = Math.round(Number(written) * scale);
  return pattern.test(written) && number === (number | 0) ? number | 0 : undefined;
}

export const TEXT_QUERIES: readonly Command[] = [
  query(
    'replace',
    {
      help: 'The text with `new` in place of every `old`.',
      takes: [TEXT, required('old', 'text'), required('new', 'text')],
      returns: 'text',
      untranslated: true,
    },
    (story, text, old, replacement) => {
      const [target, inserted] = [read(story, old), read(story, replacement)];
      const whole = read(story, text);
      const parts = target === '' ? [whole] : whole.split(target);
      checkTextSize((parts.length - 1) * inserted.length);
      return write(story, parts.join(inserted));
    },
  ),
  query(
    'pad_left',
    {
      help: 'The text, with the character `with` added before it until it has `width` characters.',
      takes: [TEXT, WIDTH, FILL],
      returns: 'text',
    },
    (story, text, width, fill) => buildText('{0}{1}', [padding(story, text, width, fill), text]),
  ),
  query(
    'pad_right',
    { help: 'The same, but adds the characters after it.', takes: [TEXT, WIDTH, FILL], returns: 'text' },
    (story, text, width, fill) => buildText('{0}{1}', [text, padding(story, text, width, fill)]),
  ),
  query(
    'upper',
    { help: 'The text in capital letters.', takes: [TEXT], returns: 'text', untranslated: true },
    (story, text) => write(story, read(story, text).toUpperCase()),
  ),
  query(
    'lower',
    { help: 'The text in small letters.', takes: [TEXT], returns: 'text', untranslated: true },
    (story, text) => write(story, read(story, text).toLowerCase()),
  ),
  query(
    'trim',
    { help: 'The text without the spaces at its ends.', takes: [TEXT], returns: 'text', untranslated: true },
    (story, text) => write(story, read(story, text).trim()),
  ),
  query(
    'split',
    {
      help: 'The parts of the text between each `separator`. With `""`, its characters.',
      takes: [TEXT, required('separator', 'text')],
      returns: 'list of text',
      untranslated: true,
    },
    (story, text, separator) => {
      const [whole, mark] = [read(story, text), read(story, separator)];
      const parts = mark === '' || whole === '' ? Array.from(whole) : whole.split(mark);
      story.budget -= parts.length;
      return parts.map(verbatimText);
    },
  ),
  query(
    'join',
    {
      help: 'The texts one after another, with `separator` between them.',
      takes: [required('texts', 'list of text'), optional('separator', 'text', literalText(''))],
      returns: 'text',
    },
    joinTexts,
  ),
  query(
    'is_number',
    {
      help: 'Whether the text spells a whole number, such as `-12`.',
      takes: [TEXT],
      returns: 'bool',
      untranslated: true,
    },
    (story, text) => numberIn(story, text, 1) !== undefined,
  ),
  query(
    'to_number',
    {
      help: 'The whole number that the text spells, or else `otherwise`.',
      takes: [TEXT, optional('otherwise', 'int', 0)],
      returns: 'int',
      untranslated: true,
    },
    (story, text, otherwise) => numberIn(story, text, 1) ?? otherwise,
  ),
  query(
    'to_decimal',
    {
      help: 'The decimal or whole number that the text spells, or else `otherwise`.',
      takes: [TEXT, optional('otherwise', 'decimal', 0)],
      returns: 'decimal',
      untranslated: true,
    },
    (story, text, otherwise) => numberIn(story, text, DECIMAL_SCALE) ?? otherwise,
  ),
];
