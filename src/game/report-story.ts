// Builds the scripts' part of a report, with its text in one language. The reports' field names are public.

import { entryTexts } from '../events/entry/texts.ts';
import { menuTexts } from '../events/menus/texts.ts';
import { panelTexts } from '../events/panels/texts.ts';
import { pictureTexts } from '../events/pictures/texts.ts';
import type { PluginState } from '../events/saved-variable.ts';
import { spotX, spotY } from '../events/spots.ts';
import { isHeroHeld, type EventState } from '../events/state.ts';
import type { StoryCue } from '../events/story.ts';
import type { Variable } from '../script/program.ts';
import { formatValue, type Translate } from '../script/text.ts';
import { DECIMAL, SPOT, type Type } from '../script/types.ts';
import { DECIMAL_SCALE, isList, isRecord, isText, type Text, type Value } from '../script/values.ts';
import type { Game } from './game.ts';
import { reportPictures, type PictureReport } from './report-pictures.ts';

/**
 * A script's value. A spot is reported as its column and row of cells, an actor as its ID, a table's row as its
 * name, and a record as an object with its fields.
 */
export type ReportedValue = number | boolean | string | readonly ReportedValue[] | Variables;

/** Variables by name. */
export interface Variables {
  readonly [name: string]: ReportedValue;
}

export interface MessageReport {
  readonly text: string;
  readonly speaker: string;
  readonly options: readonly string[];
  /** The index of the highlighted option. */
  readonly marked: number;
}

export interface StoryReport {
  readonly globals: Variables;
  /** The cells that scripts have written in each saved table, by table, row and column. */
  readonly tables: Readonly<Record<string, Readonly<Record<string, Variables>>>>;
  /** The state of each plugin, by its name. Only a game with plugins has this. */
  readonly plugins?: Readonly<Record<string, PluginState>>;
  readonly items: Readonly<Record<string, number>>;
  /** The item that the item button uses, or '' for none. */
  readonly equipped: string;
  /** Whether a message or a script is keeping the player from controlling the hero. */
  readonly held: boolean;
  readonly message: MessageReport | undefined;
  readonly pictures: readonly PictureReport[];
  /** Every string that panels, pictures, floating text, menus and entries show at present, without their codes. */
  readonly texts: readonly string[];
}

/** A cue with each of its translatable texts replaced by a string. */
type Translated<Cue> = {
  readonly [Key in keyof Cue]: Cue[Key] extends Text
    ? string
    : Cue[Key] extends Text | undefined
      ? string | undefined
      : Cue[Key] extends readonly Text[]
        ? readonly string[]
        : Cue[Key];
};

export type StoryEntry = Translated<StoryCue>;

export function plainValue(type: Type, value: Value, translate: Translate | undefined): ReportedValue {
  if (isList(value))
    return value.map((entry) => plainValue(type.kind === 'list' ? type.element : type, entry, translate));
  if (isRecord(value))
    return variablesByName(type.kind === 'record' ? type.fields : [], value.fields, translate);
  if (value === null || isText(value)) return formatValue(value, translate);
  if (type.kind === 'table') return type.rows.get(String(value))?.name ?? '';
  if (type === SPOT) return [spotX(Number(value)), spotY(Number(value))];
  return type === DECIMAL ? Number(value) / DECIMAL_SCALE : value;
}

export function variablesByName(
  variables: readonly Variable[],
  values: readonly Value[],
  translate: Translate | undefined,
): Variables {
  return Object.fromEntries(
    variables.map(({ name, type }, index) => [name, plainValue(type, values[index]!, translate)]),
  );
}

/** Returns an event's `var` and `temp` variables, then its properties, and the values of them all. */
export function eventVariables({ data, state }: Game, event: EventState): [Variable[], Value[]] {
  const { properties, vars, temps } = data.program.scripts[event.script]!;
  // If `keptAs` is set, the variables are stored in the progress under that key, so that they outlast the
  // map.
  const varValues = event.keptAs === '' ? event.vars : state.story.progress.vars[event.keptAs]!;
  return [
    [...vars, ...temps, ...properties],
    [...varValues, ...event.temps, ...event.properties],
  ];
}

/** Reports an event's `var` and `temp` variables. */
export function reportVariables(game: Game, event: EventState): Variables {
  const [variables, values] = eventVariables(game, event);
  return variablesByName(
    variables.slice(0, variables.length - event.properties.length),
    values,
    game.translate,
  );
}

function reportTables({ data, state, translate }: Game): StoryReport['tables'] {
  const savedTables = data.program.tables.filter(({ isSaved }) => isSaved);
  return Object.fromEntries(
    savedTables.map(({ name, index, fields, rows, rowKeys }) => {
      const written = Object.entries(state.story.progress.cells[index]!).map(([row, cells]) => {
        const values = cells.filter((value) => value !== null);
        const writtenFields = fields.filter((_, n) => cells[n] !== null);
        return [
          rows.get(rowKeys[Number(row)]!)!.name,
          variablesByName(writtenFields, values, translate),
        ] as const;
      });
      return [name, Object.fromEntries(written)];
    }),
  );
}

export function reportItems({ data, state }: Game): StoryReport['items'] {
  return Object.fromEntries(
    state.story.progress.items.map(({ name, count }) => [data.items.get(name)?.name ?? name, count]),
  );
}

export function reportPlugins({ data, state }: Game): NonNullable<StoryReport['plugins']> {
  return structuredClone({ ...data.plugins, ...state.story.progress.plugins });
}

export function reportTexts({ story, translate }: Game): string[] {
  return [panelTexts, pictureTexts, menuTexts, entryTexts]
    .flatMap((textsOf) => textsOf(story))
    .map((text) => formatValue(text, translate))
    .filter((text) => text !== '');
}

export function reportStory(game: Game): StoryReport {
  const {
    data,
    state: { story },
    translate,
  } = game;
  const { progress, message } = story;
  const toText = (text: Text | null): string => formatValue(text, translate);
  return {
    globals: variablesByName(data.program.globals, progress.globals, translate),
    tables: reportTables(game),
    ...(data.plugins && { plugins: reportPlugins(game) }),
    items: reportItems(game),
    equipped: data.items.get(progress.equipped)?.name ?? progress.equipped,
    held: isHeroHeld(story),
    message: message && {
      text: toText(message.text),
      speaker: toText(message.speaker),
      options: message.options.map(({ text }) => toText(text)),
      marked: message.marked,
    },
    texts: reportTexts(game),
    pictures: reportPictures(game),
  };
}

/** Returns a dialogue cue with its texts as strings in the player's language. */
export function translateCue(
  { translate }: Pick<Game, 'translate'>,
  cue: Extract<StoryCue, { type: 'say' | 'choose' | 'chose' }>,
): StoryEntry {
  const toText = (text: Text): string => formatValue(text, translate);
  if (cue.type === 'choose') return { ...cue, options: cue.options.map(toText) };
  return cue.type === 'say'
    ? { ...cue, text: toText(cue.text), speaker: cue.speaker && toText(cue.speaker) }
    : { ...cue, text: cue.text && toText(cue.text) };
}
