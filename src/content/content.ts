// A loaded game: what `loadGame` makes of a folder's files.

import type { Milestone } from '../events/state.ts';
import type { GameData } from '../game/game.ts';
import type { Translate } from '../script/text.ts';
import type { SpawnTemplates } from './actors/spawn-templates.ts';
import type { Catalogue } from './catalogue.ts';
import type { LoadedMap } from './maps/loaded-map.ts';
import type { Presentation } from './settings/presentation.ts';

export interface StartOptions {
  /** A map's path in the game's folder. */
  readonly map?: string | undefined;
  /** The name or ID of an object on that map. */
  readonly at?: string | number | undefined;
  readonly globals?: Readonly<Record<string, string | number | boolean>> | undefined;
  /** How many of each. */
  readonly items?: Readonly<Record<string, number>> | undefined;
}

export interface Content {
  readonly data: GameData;
  readonly catalogue: Catalogue;
  readonly maps: ReadonlyMap<string, LoadedMap>;
  readonly spawnTemplates: SpawnTemplates;
  readonly opening: { readonly asked: StartOptions; readonly milestone: Milestone } | undefined;
  /** Where each of game.json's modes starts, by name. */
  readonly modes: ReadonlyMap<string, Milestone>;
  readonly presentation: Presentation;
  /** A hash of the first map's name and of every file that can change what happens. */
  readonly fingerprint: string;
  /** By code, the game's own first. */
  readonly languages: ReadonlyMap<string, Translate>;
}
