// The types of the script language, with their help, their conversions and the names that each accepts.

import { MOTIONS } from '../combat/entity.ts';
import { COLOUR_ADVICE, COLOURS, findColour } from '../combat/properties/colours.ts';
import { ANY_NAME, closedNames, namedType } from '../script/name-types.ts';
import type { Machine, Native, Variable } from '../script/program.ts';
import { foldName, type Source } from '../script/source.ts';
import { createText, literalText } from '../script/text.ts';
import { DECIMAL_SCALE, type Value } from '../script/values.ts';
import type { TypeDefinition } from '../script/vocabulary.ts';
import { NO_EVENT } from '../world/actor.ts';
import { VISIONS } from '../world/vision.ts';
import { ANCHORS } from './anchors.ts';
import { createCombatTypes } from './combat/types.ts';
import { angleOfDirection, DIRECTION_NAMES } from './directions.ts';
import { SHAPES } from './pictures/shapes.ts';
import { NOWHERE, spotAt, spotOf, spotX, spotY } from './spots.ts';
import { findAnyEntity, type Story } from './story.ts';

/** The names of the things in a game that its scripts can refer to. */
export interface GameNames {
  readonly items: readonly string[];
  readonly sprites: readonly string[];
  readonly bullets: readonly string[];
  readonly sounds: readonly string[];
  readonly buttons: readonly string[];
  /** These three are functions because they are known only once the sprites and the script files have been read. */
  readonly classes: () => ReadonlyMap<string, unknown>;
  readonly stats: () => readonly Variable[];
  /** The names of the sprites' clips, apart from MOTIONS. */
  readonly clips: () => readonly string[];
  /** Resolves a map's path as a script wrote it. */
  readonly mapPath: (written: string, source: Source) => string;
}

/** Lets a function take the story, which is what the machine always is in a game. */
function native<Args extends Value[]>(run: (story: Story, ...args: Args) => Value): Native['run'] {
  return run as (machine: Machine, ...args: Value[]) => Value;
}

const IDENTITY = native((_, value: Value) => value);

export function createTypes({
  items,
  sprites,
  bullets,
  sounds,
  buttons,
  classes,
  stats,
  clips,
  mapPath,
}: GameNames): TypeDefinition[] {
  const pictures = [...sprites, ...bullets];
  let classNames = ['enemy', 'event'];
  const listClasses = (): string[] => {
    const declared = classes();
    if (classNames.length !== declared.size + 2) classNames = [...declared.keys(), 'enemy', 'event'];
    return classNames;
  };
  const adviceToAdd = (table: string): string => `Add it under "${table}" in game.json.`;
  return [
    {
      name: 'int',
      noun: 'a whole number',
      help: '`12`, `-3`, or `2s` for 120 ticks. An actor counts as its ID, and a direction as its angle.',
      blank: 0,
      from: { actor: IDENTITY, direction: native((_, direction: string) => angleOfDirection(direction)) },
    },
    {
      name: 'decimal',
      noun: 'a decimal number',
      help: '`1.5`, to three places. Speeds are decimals, in pixels per tick.',
      blank: 0,
      from: { int: native((_, integer: number) => Math.imul(integer, DECIMAL_SCALE)) },
      show: native((_, thousandths: number) => String(thousandths / DECIMAL_SCALE)),
    },
    { name: 'bool', noun: 'true or false', help: '`true` or `false`.', blank: false },
    { name: 'text', noun: 'text', help: '`"You have {gold} coins."`', blank: createText('') },
    {
      name: 'actor',
      noun: 'an actor',
      help: 'The hero or an event: `player`, `self`, `other`, `none`, or an ID. A command for an actor that is gone does nothing.',
      usageHint:
        "An object's script can name the events of its own map. For any other, write event_named(NAME).",
      blank: NO_EVENT,
      optional: true,
      from: { int: IDENTITY },
    },
    {
      name: 'actors',
      noun: 'a list of actors',
      help: 'A list of actors, which `for each` can loop over.',
      blank: [],
      element: 'actor',
    },
    {
      name: 'spot',
      noun: 'a spot',
      help: 'A cell, which is half a tile. An actor stands for the cell of its centre, and two whole numbers for a column and a row.',
      usageHint:
        "An object's script can name the objects of its own map. For any other, write spot_named(NAME).",
      blank: NOWHERE,
      optional: true,
      from: {
        actor: native((story, id: number) => {
          const actor = findAnyEntity(story, id);
          return actor ? spotOf(actor) : NOWHERE;
        }),
      },
      fromPair: native((_, x: number, y: number) => spotAt(x, y)),
      show: native((_, spot: number) => (spot === NOWHERE ? 'none' : `${spotX(spot)}, ${spotY(spot)}`)),
    },
    namedType(
      'item',
      'an item',
      'One of the `items`. In text it shows its label.',
      closedNames(() => items, adviceToAdd('items')),
      {
        usageHint: 'Use give, take, has(…) or item_count(…) with it.',
        show: native(({ data }, item: string) => data.items.get(item)?.label ?? literalText('')),
      },
    ),
    namedType(
      'direction',
      'a direction',
      `${DIRECTION_NAMES.map((name) => `\`${name}\``).join(', ')}.`,
      closedNames(() => DIRECTION_NAMES),
      {
        blank: 'down',
        optional: false,
      },
    ),
    namedType(
      'class',
      'a class',
      'A declared `event` or `enemy`. `enemy` itself is every enemy that is hostile to the hero, and `event` every other event.',
      closedNames(listClasses, 'Declare it with "event" or "enemy" in an .event file under maps/.'),
    ),
    namedType(
      'bullet',
      'a bullet',
      'One of the `bullets`.',
      closedNames(() => bullets, adviceToAdd('bullets')),
    ),
    namedType(
      'sprite',
      'a sprite',
      'One of the `sprites`.',
      closedNames(() => sprites, adviceToAdd('sprites')),
    ),
    namedType(
      'picture',
      'a picture',
      'A sprite, or else a bullet.',
      closedNames(() => pictures, adviceToAdd('sprites')),
      {
        from: { sprite: IDENTITY, bullet: IDENTITY },
      },
    ),
    namedType(
      'sound',
      'a sound',
      'One of the `sounds`.',
      closedNames(() => sounds, adviceToAdd('sounds')),
    ),
    namedType(
      'button',
      'a button',
      `${buttons.map((name) => `\`${name}\``).join(', ')}.`,
      closedNames(() => buttons),
      { blank: 'confirm', optional: false },
    ),
    namedType(
      'vision',
      'a kind of vision',
      `${VISIONS.map((name) => `\`${name}\``).join(', ')}.`,
      closedNames(() => VISIONS),
      { blank: 'lanes', optional: false },
    ),
    namedType(
      'colour',
      'a colour',
      `\`"#ff8800"\`, or ${[...COLOURS.keys()].map((name) => `\`${name}\``).join(', ')}.`,
      {
        known: () => [...COLOURS.keys()],
        open: false,
        advice: COLOUR_ADVICE,
        find: (written) => findColour(foldName(written)),
      },
      { blank: '#000000', optional: false },
    ),
    namedType(
      'anchor',
      'an anchor',
      `${ANCHORS.map((name) => `\`${name}\``).join(', ')}.`,
      {
        ...closedNames(() => ANCHORS),
        find: (written) => ANCHORS.find((name) => name === foldName(written).replace('center', 'centre')),
      },
      { blank: 'centre', optional: false, isReplaceable: true },
    ),
    namedType(
      'shape',
      'a shape',
      `${SHAPES.map((name) => `\`${name}\``).join(', ')}.`,
      closedNames(() => SHAPES),
      { blank: 'box', optional: false, isReplaceable: true },
    ),
    namedType(
      'icon',
      'a sprite or an item',
      'A sprite, or else an item, which stands for its sprite.',
      closedNames(() => sprites, adviceToAdd('sprites')),
      {
        from: {
          sprite: IDENTITY,
          item: native(({ data }, item: string) => data.items.get(item)?.sprite ?? ''),
        },
        isReplaceable: true,
      },
    ),
    // A clip can have any name, so this comes after the other types whose names need no type to be expected.
    namedType(
      'motion',
      'a motion',
      `The name of a sprite's clip: ${MOTIONS.map((name) => `\`${name}\``).join(', ')}, or any other that a sprite has.`,
      closedNames(() => [...MOTIONS, ...clips()]),
      { blank: 'idle', optional: false },
    ),
    namedType('signal', 'a signal', 'Any name.', ANY_NAME),
    namedType(
      'map',
      'a map',
      "A map's file in quotes, relative to the folder of the script's own file or to the game's folder.",
      {
        ...ANY_NAME,
        advice: 'Write the name of its file in quotes, as in "cave.tmx".',
        find: (written, source) => (written.includes('.') ? mapPath(written.trim(), source) : undefined),
      },
    ),
    namedType(
      'place',
      'the name of an object',
      'The name of an object on the map that the hero goes to.',
      ANY_NAME,
    ),
    namedType('layer', 'the name of a layer', 'The name of a layer or a group on this map.', ANY_NAME),
    namedType('tileset', 'the name of a tileset', "The name of one of this map's tilesets.", ANY_NAME),
    namedType(
      'terrain',
      'the name of a terrain',
      "The name of a terrain in one of this map's tilesets.",
      ANY_NAME,
      { isReplaceable: true },
    ),
    ...createCombatTypes(stats),
  ];
}
