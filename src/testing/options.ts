import type * as z from 'zod';
import type { MOVES, REACTIONS } from '../combat/specs.ts';
import type { settingsSchema } from '../content/settings/schema.ts';
import type { Facing } from '../geometry/directions.ts';
import type { SHAPES } from '../geometry/shapes.ts';
import type { VISIONS } from '../world/vision.ts';

/** A cell is half a tile, counted from the picture's top-left corner. */
export type CellPair = readonly [x: number, y: number];

interface ShapeOptions {
  readonly shape?: (typeof SHAPES)[number];
  readonly scale?: number;
  readonly radius?: number;
  readonly hitWidth?: number;
  readonly hitHeight?: number;
}

/** The properties that an `enemy` or `event` takes in Tiled, and what Tiled keeps on the object itself. */
export interface EventOptions extends ShapeOptions {
  /** Or a declared class. The default is `enemy` for a name that starts with a small letter, and otherwise `event`. */
  readonly class?: 'enemy' | 'event' | (string & Record<never, never>);
  readonly script?: string;
  /** Those of a declared class. */
  readonly properties?: Readonly<Record<string, string | number | boolean>>;
  /** The default counts from 1 in reading order. */
  readonly id?: number;
  /** The body's top-left cell. With this, the event need not be in the picture. */
  readonly at?: CellPair;
  /** The body's width and height in cells. */
  readonly size?: CellPair;
  /** The centres of the places that a patrol or a moving platform visits, round and round, in cells. */
  readonly route?: readonly CellPair[];
  readonly sprite?: string;
  readonly facing?: Facing;
  readonly through?: boolean;
  readonly breakable?: boolean;
  readonly hp?: number;
  readonly move?: (typeof MOVES)[number];
  readonly speed?: number;
  readonly sight?: number;
  readonly vision?: (typeof VISIONS)[number];
  readonly onSight?: (typeof REACTIONS)[number];
  readonly bullet?: string;
  readonly shots?: number;
  readonly warn?: number;
  readonly reload?: number;
  readonly damage?: number;
  readonly knockback?: number;
  readonly faction?: string;
  readonly count?: number;
  readonly spread?: number;
  readonly keepAway?: number;
  readonly reach?: number;
  readonly fly?: boolean;
  readonly experience?: number;
}

export interface SceneOptions extends ShapeOptions {
  /** The hero's reach in cells, HP, top-left cell and size in cells. */
  readonly reach?: number;
  readonly hp?: number;
  readonly at?: CellPair;
  readonly size?: CellPair;
  /** By the letter in the picture, or by any name for an event that has `at`. */
  readonly events?: Readonly<Record<string, EventOptions>>;
  readonly weapon?: string;
  /** The properties that a map takes in Tiled. */
  readonly map?: { readonly view?: 'top' | 'side'; readonly waves?: string; readonly timeLimit?: number };
  /** Each as its top-left cell and its size in cells. */
  readonly rooms?: readonly (readonly [x: number, y: number, width: number, height: number])[];
  /** Settings as in game.json. */
  readonly game?: Omit<
    z.input<typeof settingsSchema>,
    '$schema' | 'id' | 'title' | 'start' | 'collision' | 'sprites' | 'language' | 'translations'
  >;
  /** What would be in the game's .event files. */
  readonly scripts?: string;
  readonly seed?: number;
}
