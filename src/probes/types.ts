// The public types of grids and of what stands on them.

/**
 * A map's cells and the actors on them, seen from one height level. A cell is half a tile. Get one from
 * `createGrid`, `gridFromAscii` or `gridFromMap`, or from a scene or a plugin's game.
 */
export interface Grid {
  /** The width in cells. */
  readonly columns: number;
  /** The height in cells. */
  readonly rows: number;
  /** The height level that probes of a cell look at. The ground is 0. */
  readonly elevation: number;
  readonly [Symbol.toStringTag]: 'Grid';
}

/** A column and a row of cells, counted from 0 at the top-left corner. */
export type Cell = readonly [x: number, y: number];

/** The four directions that an actor can face. */
export type Facing = 'down' | 'left' | 'right' | 'up';

/** A rectangle of cells, and the direction that it faces. */
export interface Body {
  /** The actor on the grid that this is. It gives the defaults of the other keys, and its side in a fight. */
  readonly id?: number;
  /** The left column. */
  readonly x: number;
  /** The top row. */
  readonly y: number;
  /** In cells. The default is 2. */
  readonly width?: number;
  /** In cells. The default is 2. */
  readonly height?: number;
  /** The default is `down`. */
  readonly facing?: Facing;
  /** The height level. The default is the grid's. */
  readonly elevation?: number;
}

/** The body of the hero, whose ID is 0, or of an event. */
export interface ActorBody extends Body {
  readonly id: number;
  readonly width: number;
  readonly height: number;
  readonly facing: Facing;
}

/** An actor's ID or name, or a body. A body with no `id` stands for the hero. */
export type ActorRef = Body | number | string;

/** Where an actor is to go, in cells, and how it is to face. What is left out stays as it is. */
export type Move = Partial<Pick<Body, 'x' | 'y' | 'facing' | 'elevation'>>;

/** The hero can hit an `enemy` and a `breakable`, and cannot hit an `ally` or `scenery`. */
export type EventKind = 'enemy' | 'ally' | 'breakable' | 'scenery';

/** A hit shape, in pixels. An `innerBox` is the largest square that fits in its circle. */
export type HitShape =
  | { readonly kind: 'point' }
  | { readonly kind: 'circle' | 'diamond' | 'innerBox'; readonly radius: number }
  | { readonly kind: 'box'; readonly width: number; readonly height: number };

/** An event to put on a grid. */
export interface GridEvent extends Body {
  /** A whole number from 1. The lowest ID wins a tie. */
  readonly id: number;
  /** A name by which probes can refer to it. */
  readonly name?: string;
  /** The default is `enemy`. */
  readonly kind?: EventKind;
  /** It stops sight, bullets and swings as a wall does, and can itself be hit. */
  readonly solid?: boolean;
  /** Other actors can walk over it. */
  readonly through?: boolean;
  /** What bullets hit. The default is a circle whose radius is 2 pixels less than half the body. */
  readonly shape?: HitShape;
}

/** An actor as it stands on a grid now. */
export interface GridActor extends ActorBody {
  readonly name: string;
  readonly kind: EventKind | 'hero';
  readonly elevation: number;
  readonly solid: boolean;
  readonly through: boolean;
}

/** The options of `gridFromMap`, which say what the rest of the map's game would. */
export interface MapGridOptions {
  /** The game's parsed game.json. Its `collision` names more layers, properties and classes that block. */
  readonly game?: Readonly<Record<string, unknown>>;
  /** What is in the game's .event files. An object of a class that they declare is an event. */
  readonly scripts?: string;
  /** The text of each table's CSV file, by the path that `scripts` gives after `from`. */
  readonly tables?: Readonly<Record<string, string>>;
}
