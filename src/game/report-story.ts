// The scripts' part of a report, with its text in one language. These names are public.

import { spotX, spotY } from '../events/spots.ts';
import { holdsHero, type EventState } from '../events/state.ts';
import type { StoryCue } from '../events/story.ts';
import type { Variable } from '../script/program.ts';
import { showValue, type Translate } from '../script/text.ts';
import { DECIMAL_SCALE, isList, isText, type Text, type Value } from '../script/values.ts';
import type { Game } from './game.ts';

/** A spot is its column and row of cells, and an actor is its ID. */
export type Variables = Readonly<Record<string, number | boolean | string | readonly number[]>>;

export interface MessageReport {
  readonly text: string;
  readonly speaker: string;
  readonly options: readonly string[];
  readonly marked: number;
}

export interface PictureReport {
  readonly number: number;
  readonly picture: string;
  readonly x: number;
  readonly y: number;
  readonly angle: number;
  readonly scale: number;
  readonly opacity: number;
}

export interface StoryReport {
  readonly globals: Variables;
  readonly items: Readonly<Record<string, number>>;
  /** The item on the item button, or ''. */
  readonly equipped: string;
  /** A message or a script holds the hero. */
  readonly held: boolean;
  readonly message: MessageReport | undefined;
  readonly pictures: readonly PictureReport[];
}

type Worded<Cue> = {
  readonly [Key in keyof Cue]: Cue[Key] extends Text
    ? string
    : Cue[Key] extends Text | undefined
      ? string | undefined
      : Cue[Key] extends readonly Text[]
        ? readonly string[]
        : Cue[Key];
};

export type StoryEntry = Worded<StoryCue>;

function plainValue(type: string, value: Value, translate: Translate | undefined): Variables[string] {
  if (isList(value)) return value.map(Number);
  if (value === null || isText(value)) return showValue(value, translate);
  if (type === 'spot') return [spotX(Number(value)), spotY(Number(value))];
  return type === 'decimal' ? Number(value) / DECIMAL_SCALE : value;
}

function named(
  variables: readonly Variable[],
  values: readonly Value[],
  translate: Translate | undefined,
): Variables {
  return Object.fromEntries(
    variables.map(({ name, type }, n) => [name, plainValue(type, values[n]!, translate)]),
  );
}

/** An event's vars and temps, and with `all` its properties too. */
export function reportVariables({ data, state, translate }: Game, event: EventState, all = false): Variables {
  const { properties, vars, temps } = data.program.scripts[event.script]!;
  const kept = event.keptAs === '' ? event.vars : state.story.progress.vars[event.keptAs]!;
  return named(
    [...vars, ...temps, ...(all ? properties : [])],
    [...kept, ...event.temps, ...event.properties],
    translate,
  );
}

export function reportStory({ data, state: { story }, translate }: Game): StoryReport {
  const { progress, message, scenery } = story;
  const say = (text: Text | null): string => showValue(text, translate);
  const nameOf = (item: string): string => data.items.get(item)?.name ?? item;
  return {
    globals: named(data.program.globals, progress.globals, translate),
    items: Object.fromEntries(progress.items.map(({ name, count }) => [nameOf(name), count])),
    equipped: nameOf(progress.equipped),
    held: holdsHero(story),
    message: message && {
      text: say(message.text),
      speaker: say(message.speaker),
      options: message.options.map(({ text }) => say(text)),
      marked: message.marked,
    },
    pictures: scenery.pictures.map(({ number, image, x, y, angle, scale, opacity }) => ({
      number,
      picture: image,
      x,
      y,
      angle,
      scale,
      opacity,
    })),
  };
}

export function worded(
  { translate }: Game,
  cue: Extract<StoryCue, { type: 'say' | 'choose' | 'chose' }>,
): StoryEntry {
  const say = (text: Text): string => showValue(text, translate);
  if (cue.type === 'choose') return { ...cue, options: cue.options.map(say) };
  return cue.type === 'say'
    ? { ...cue, text: say(cue.text), speaker: cue.speaker && say(cue.speaker) }
    : { ...cue, text: cue.text && say(cue.text) };
}
