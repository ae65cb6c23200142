// The types of a loaded game, which `loadGame` builds from a folder's files.

import type { ResumePoint } from '../events/state.ts';
import type { GameData } from '../game/game.ts';
import type { Translate } from '../script/text.ts';
import type { SpawnTemplates } from './actors/spawn-templates.ts';
import type { Catalogue } from './catalogue.ts';
import type { GameIndex } from './game-index.ts';
import type { StartOptions } from './load-options.ts';
import type { LoadedMap } from './maps/loaded-map.ts';
import type { MapStore } from './maps/map-store.ts';
import type { Presentation } from './settings/presentation.ts';
import type { WindowLook } from './window-look.ts';

export interface Content {
  /** What the simulation needs. */
  readonly data: GameData;
  readonly catalogue: Catalogue;
  /** Keyed by each map's path in the game's folder. Like `data.levels`, it throws for a map that is not in memory. */
  readonly maps: ReadonlyMap<string, LoadedMap>;
  readonly mapStore: MapStore;
  readonly index: GameIndex;
  readonly spawnTemplates: SpawnTemplates;
  /** The start options that the game was loaded with, if any, and the starting point that they resolve to. */
  readonly customStart: { readonly options: StartOptions; readonly resumePoint: ResumePoint } | undefined;
  /** The starting point of each mode in game.json, by name. */
  readonly modes: ReadonlyMap<string, ResumePoint>;
  readonly presentation: Presentation;
  readonly windowLook: WindowLook;
  /** A hash of the first map's name and of every file that can affect the simulation. */
  readonly fingerprint: string;
  /** The translator for each language code. The game's own language is first. */
  readonly languages: ReadonlyMap<string, Translate>;
  /** Returns a text that has every letter of the game's own texts in a language. */
  readonly lettersOf: (language: string) => string;
}
