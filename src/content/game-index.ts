// The index of a game: what is known about all of its maps and scripts without reading them. It is plain data.
// `loadGame` makes it, and with it `openIndexedGame` starts the game in a time that hardly depends on its size.

import type { Place } from '../diagnostics/diagnostic.ts';
import type { MapProblem } from '../game/closed-exits.ts';
import type { Destination, Exit, MapScale, Neighbour } from '../game/game.ts';
import type { Facing } from '../geometry/directions.ts';
import type { Outline } from '../script/outlines/outline.ts';
import type { Value } from '../script/values.ts';
import type { Cell } from '../world/actor.ts';
import type { Decoder } from '../tiled/read/decoders.ts';
import type { StartOptions } from './load-options.ts';
import type { TileIndex } from './maps/tile-index.ts';
import type { VarGroup } from './maps/var-index.ts';

/** The ways out of a map. */
export interface MapLinks {
  /** Where each exit object leads, by its ID. */
  readonly exits: readonly { readonly id: number; readonly to: Destination }[];
  readonly neighbours: readonly Neighbour[];
  /** The parts of its edge that touch a map which has an error. */
  readonly closedEdges?: readonly Exit[];
}

/** What the page and the saves need to know about a map that is not in memory. */
export interface MapDescription {
  readonly title: { readonly text: string; readonly at: Place } | undefined;
  readonly scale: MapScale;
  readonly tiles: TileIndex;
  readonly vars: readonly VarGroup[];
  /** The names of the sprites and sounds that its objects' scripts and properties name, and its music. */
  readonly sprites: readonly string[];
  readonly sounds: readonly string[];
  readonly decoders: readonly Decoder[];
}

/** Where a map's scripts are in the program. That does not depend on which maps are in memory. */
export interface ProgramRange {
  readonly routine: number;
  readonly routineCount: number;
  readonly script: number;
  readonly scriptCount: number;
}

export interface IndexedMap extends MapDescription, MapLinks {
  readonly path: string;
  /** The path of its Tiled project. */
  readonly project: string | undefined;
  /** The paths that loading it asks for. */
  readonly files: readonly string[];
  readonly range: ProgramRange;
  /** The maps that its objects' scripts and properties name. */
  readonly namedMaps: readonly string[];
}

export interface HeroPosition extends Cell {
  readonly facing: Facing;
  readonly elevation?: number | undefined;
}

export interface StartPosition extends HeroPosition {
  readonly map: string;
}

export interface GameIndex {
  readonly hasSettingsFile: boolean;
  /** The paths that loading all but the maps asks for. */
  readonly sharedFiles: readonly string[];
  readonly scriptFiles: readonly { readonly path: string; readonly outlines: readonly Outline[] }[];
  /** The maps that can be entered. */
  readonly maps: readonly IndexedMap[];
  /** Each path as an author wrote it, with the file's canonical path. */
  readonly mapPaths: readonly (readonly [string, string])[];
  readonly brokenMaps: readonly (readonly [string, MapProblem])[];
  /** The first map. If that has an error, it is the map that play starts on. */
  readonly start: string;
  readonly heroStats: readonly Value[] | undefined;
  /** In the order of their numbers. */
  readonly factions: readonly string[];
  readonly modes: readonly (readonly [string, StartPosition])[];
  readonly customStart: { readonly options: StartOptions; readonly position: StartPosition } | undefined;
  /** Whether it starts on game.json's first map, and so has all of its script files. */
  readonly isWholeGame: boolean;
  /** Whether any script reads or paints terrains. */
  readonly usesBrushes: boolean;
  readonly paintsTiles: boolean;
  /** The letters beyond Latin-1 that its scripts and maps may show. */
  readonly letters: string;
  readonly fingerprint: string;
}
