// The options of `scene`. These types are public.

import type * as z from 'zod/mini';
import type { GivenValues } from '../combat/properties/declaration.ts';
import type { ENEMY_PROPERTIES } from '../combat/properties/enemy.ts';
import type { EVENT_PROPERTIES } from '../combat/properties/event.ts';
import type { PLAYER_PROPERTIES } from '../combat/properties/player.ts';
import type { settingsSchema } from '../content/settings/schema.ts';
import type { LogChoice } from '../game/log-types.ts';
import type { Plugin } from '../plugins/plugin.ts';

/** A cell is half a tile, counted from the picture's top-left corner. */
export type CellPair = readonly [x: number, y: number];

type EventProperties = Omit<
  GivenValues<typeof ENEMY_PROPERTIES> & GivenValues<typeof EVENT_PROPERTIES>,
  'route'
>;

/** The properties that an `enemy` or `event` takes in Tiled, and what Tiled keeps on the object itself. */
export interface EventOptions extends EventProperties {
  /** `enemy`, `event` or a class from `scripts`. The default is `enemy` for a name that starts with a lower-case letter, and otherwise `event`. */
  readonly class?: 'enemy' | 'event' | (string & Record<never, never>);
  /** The properties of a class from `scripts`. */
  readonly properties?: Readonly<Record<string, string | number | boolean>>;
  /** The event's ID. By default, events are numbered from 1 in reading order. */
  readonly id?: number;
  /** The body's top-left cell. With this, the event need not be in the picture. */
  readonly at?: CellPair;
  /** The body's width and height in cells. */
  readonly size?: CellPair;
  /** The centres of the places that a patrol or a moving platform visits in a loop, in cells. */
  readonly route?: readonly CellPair[];
}

/** The properties that a `player` takes in Tiled, and everything else about a scene. */
export interface SceneOptions extends GivenValues<typeof PLAYER_PROPERTIES> {
  /** The hero's top-left cell, in place of where it is drawn. */
  readonly at?: CellPair;
  /** The hero's width and height in cells. */
  readonly size?: CellPair;
  /** The options of each event, keyed by its letter in the picture, or by any name for an event that has `at`. */
  readonly events?: Readonly<Record<string, EventOptions>>;
  /** The properties that a map takes in Tiled. */
  readonly map?: { readonly view?: 'top' | 'side'; readonly waves?: string; readonly timeLimit?: number };
  /** A picture of each height level above the ground: `-` is no floor, `.` floor, `#` a wall, `~` low and `+` a ramp. */
  readonly levels?: readonly string[];
  /** Each room is its top-left cell and its size in cells. */
  readonly rooms?: readonly (readonly [x: number, y: number, width: number, height: number])[];
  /** Settings as in game.json. */
  readonly game?: Omit<
    z.input<typeof settingsSchema>,
    '$schema' | 'id' | 'title' | 'start' | 'collision' | 'sprites' | 'language' | 'translations' | 'plugins'
  >;
  /** What would be in the game's .event files. */
  readonly scripts?: string;
  /** The text of each table's CSV file, by the path that `scripts` gives after `from`. */
  readonly tables?: Readonly<Record<string, string>>;
  /** Plugins that the test has imported. */
  readonly plugins?: readonly Plugin[];
  readonly seed?: number;
  /** What the scene logs: `all`, which is the default, `none`, or a list of types. */
  readonly log?: LogChoice;
}
