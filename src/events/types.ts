// The types of the language's values.

import { MOTIONS } from '../combat/entity.ts';
import type { Machine } from '../script/program.ts';
import { foldName, type Source } from '../script/source.ts';
import { createText, literalText } from '../script/text.ts';
import { DECIMAL_SCALE, type Value } from '../script/values.ts';
import type { Names, Native, Type } from '../script/vocabulary.ts';
import { NO_EVENT } from '../world/actor.ts';
import { VISIONS } from '../world/vision.ts';
import { angleOf, DIRECTIONS } from './directions.ts';
import { NOWHERE, spotAt, spotOf, spotX, spotY } from './spots.ts';
import { bodyOf, type Story } from './story.ts';

/** What a game has that its scripts can name. */
export interface GameNames {
  readonly items: readonly string[];
  readonly sprites: readonly string[];
  readonly bullets: readonly string[];
  readonly sounds: readonly string[];
  readonly buttons: readonly string[];
  /** These are known only once the script files have been read. */
  readonly classes: () => readonly string[];
  /** The path of a map that a script spells out. */
  readonly mapPath: (written: string, source: Source) => string;
}

const COLOURS = new Map(
  Object.entries({
    black: '#000000',
    white: '#ffffff',
    red: '#e8434f',
    orange: '#f59b42',
    yellow: '#ffe36b',
    green: '#4fb85c',
    blue: '#2f4fa8',
    purple: '#7a45b0',
  }),
);

function among(known: () => readonly string[], advice?: string): Names {
  return {
    known,
    open: false,
    get advice() {
      return advice ?? `Use one of: ${known().join(', ')}.`;
    },
    find: (written) =>
      known()
        .map(foldName)
        .find((name) => name === foldName(written)),
  };
}

const ANY_NAME: Names = {
  known: () => [],
  open: true,
  advice: 'A name cannot be empty.',
  find: (written) => foldName(written) || undefined,
};

function named(name: string, noun: string, help: string, names: Names, more: Partial<Type> = {}): Type {
  return { name, noun, help, names, blank: '', optional: true, ...more };
}

function native<Args extends Value[]>(run: (story: Story, ...args: Args) => Value): Native['run'] {
  return run as (machine: Machine, ...args: Value[]) => Value;
}

const ITSELF = native((_, value: Value) => value);

export function createTypes({
  items,
  sprites,
  bullets,
  sounds,
  buttons,
  classes,
  mapPath,
}: GameNames): Type[] {
  const listed = (table: string): string => `Add it under "${table}" in game.json.`;
  return [
    {
      name: 'int',
      noun: 'a whole number',
      help: '`12`, `-3`, or `2s` for 120 ticks. An actor counts as its ID, and a direction as its angle.',
      blank: 0,
      from: { actor: ITSELF, direction: native((_, direction: string) => angleOf(direction)) },
    },
    {
      name: 'decimal',
      noun: 'a decimal number',
      help: '`1.5`, to three places. Speeds are decimals, in pixels a tick.',
      blank: 0,
      from: { int: native((_, whole: number) => Math.imul(whole, DECIMAL_SCALE)) },
      show: native((_, thousandths: number) => String(thousandths / DECIMAL_SCALE)),
    },
    { name: 'bool', noun: 'true or false', help: '`true` or `false`.', blank: false },
    { name: 'text', noun: 'text', help: '`"You have {gold} coins."`', blank: createText('') },
    {
      name: 'actor',
      noun: 'an actor',
      help: 'The hero or an event: `player`, `self`, `other`, `none`, or an ID. A command for one that is gone does nothing.',
      otherwise:
        "An object's script can name the events of its own map. For any other, write event_named(NAME).",
      blank: NO_EVENT,
      optional: true,
      from: { int: ITSELF },
    },
    {
      name: 'actors',
      noun: 'a list of actors',
      help: 'A list, for `for each`.',
      blank: [],
      element: 'actor',
    },
    {
      name: 'spot',
      noun: 'a spot',
      help: 'A cell, which is half a tile. An actor stands for the cell of its centre, and two whole numbers for a column and a row.',
      otherwise:
        "An object's script can name the objects of its own map. For any other, write spot_named(NAME).",
      blank: NOWHERE,
      optional: true,
      from: {
        actor: native((story, id: number) => {
          const body = bodyOf(story, id);
          return body ? spotOf(body) : NOWHERE;
        }),
      },
      fromPair: native((_, x: number, y: number) => spotAt(x, y)),
      show: native((_, spot: number) => (spot === NOWHERE ? 'none' : `${spotX(spot)}, ${spotY(spot)}`)),
    },
    named(
      'item',
      'an item',
      'One of the `items`. In text it shows its label.',
      among(() => items, listed('items')),
      {
        otherwise: 'Use give, take, has(…) or item_count(…) with it.',
        show: native(({ data }, item: string) => data.items.get(item)?.label ?? literalText('')),
      },
    ),
    named(
      'direction',
      'a direction',
      `${DIRECTIONS.map((one) => `\`${one}\``).join(', ')}.`,
      among(() => DIRECTIONS),
      {
        blank: 'down',
        optional: false,
      },
    ),
    named(
      'class',
      'a class',
      'A declared `event` or `enemy`. `enemy` itself is every enemy that is hostile to the hero, and `event` every other event.',
      among(
        () => [...classes(), 'enemy', 'event'],
        'Declare it with "event" or "enemy" in an .event file under maps/.',
      ),
    ),
    named(
      'bullet',
      'a bullet',
      'One of the `bullets`.',
      among(() => bullets, listed('bullets')),
    ),
    named(
      'sprite',
      'a sprite',
      'One of the `sprites`.',
      among(() => sprites, listed('sprites')),
    ),
    named(
      'picture',
      'a picture',
      'A sprite, or else a bullet.',
      among(() => [...sprites, ...bullets], listed('sprites')),
      {
        from: { sprite: ITSELF, bullet: ITSELF },
      },
    ),
    named(
      'sound',
      'a sound',
      'One of the `sounds`.',
      among(() => sounds, listed('sounds')),
    ),
    named(
      'button',
      'a button',
      `${buttons.map((one) => `\`${one}\``).join(', ')}.`,
      among(() => buttons),
      { blank: 'confirm', optional: false },
    ),
    named(
      'motion',
      'a motion',
      `${MOTIONS.map((one) => `\`${one}\``).join(', ')}.`,
      among(() => MOTIONS),
      { blank: 'idle', optional: false },
    ),
    named(
      'vision',
      'a kind of vision',
      `${VISIONS.map((one) => `\`${one}\``).join(', ')}.`,
      among(() => VISIONS),
      { blank: 'lanes', optional: false },
    ),
    named(
      'colour',
      'a colour',
      `\`"#ff8800"\`, or ${[...COLOURS.keys()].map((one) => `\`${one}\``).join(', ')}.`,
      {
        known: () => [...COLOURS.keys()],
        open: false,
        advice: `Write it as in "#ff8800", or use one of: ${[...COLOURS.keys()].join(', ')}.`,
        find: (written) => COLOURS.get(foldName(written)) ?? /^#[\da-f]{6}$/.exec(foldName(written))?.[0],
      },
      { blank: '#000000', optional: false },
    ),
    named('signal', 'a signal', 'Any name.', ANY_NAME),
    named(
      'map',
      'a map',
      "A map's file in quotes, from the folder of the script's own file or from the game's.",
      {
        ...ANY_NAME,
        advice: 'Write the name of its file in quotes, as in "cave.tmx".',
        find: (written, source) => (written.includes('.') ? mapPath(written.trim(), source) : undefined),
      },
    ),
    named(
      'place',
      'the name of an object',
      'The name of an object on the map that the hero goes to.',
      ANY_NAME,
    ),
    named('layer', 'the name of a layer', 'The name of a layer or a group on this map.', ANY_NAME),
    named('tileset', 'the name of a tileset', "The name of one of this map's tilesets.", ANY_NAME),
  ];
}
