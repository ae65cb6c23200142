// Collects the commands, types, triggers and page settings into the vocabulary that the compiler uses.

import type { Command, Vocabulary } from '../script/vocabulary.ts';
import { HIT_QUERIES } from './combat/hit-queries.ts';
import { MELEE_COMMANDS } from './combat/melee-commands.ts';
import { MODIFIER_COMMANDS } from './combat/modifier-commands.ts';
import { STAT_ACCESS } from './combat/stats.ts';
import { ACTOR_QUERIES } from './commands/actor-queries.ts';
import { ACTOR_COMMANDS } from './commands/actors.ts';
import { APPEARANCE_COMMANDS } from './commands/appearance.ts';
import { COMBAT_COMMANDS } from './commands/combat.ts';
import { FLOW_COMMANDS, SYSTEM_COMMANDS } from './commands/flow.ts';
import { ITEM_COMMANDS } from './commands/items.ts';
import { LEAP_COMMANDS } from './commands/leaps.ts';
import { LIST_COMMANDS } from './commands/lists.ts';
import { MOVE_COMMANDS } from './commands/movement.ts';
import { NUMBER_QUERIES, SHAPE_QUERIES } from './commands/numbers.ts';
import { PICTURE_COMMANDS } from './commands/pictures.ts';
import { PROBE_QUERIES } from './commands/probes.ts';
import { SCREEN_COMMANDS } from './commands/screen.ts';
import { SEQUENCE_QUERIES } from './commands/sequences.ts';
import { SHOT_COMMANDS } from './commands/shots.ts';
import { SPAWN_COMMANDS, SPAWN_PARAMETERS } from './commands/spawn.ts';
import { CHOOSE_LINES, TALK_COMMANDS } from './commands/talk.ts';
import { TEXT_QUERIES } from './commands/text.ts';
import { WORLD_COMMANDS } from './commands/world.ts';
import { ENTRY_COMMANDS } from './entry/commands.ts';
import { MENU_COMMANDS, MENU_LINES } from './menus/commands.ts';
import { PANEL_LINES } from './panels/lines.ts';
import { PARTY_COMMANDS } from './party/commands.ts';
import { DRAWING_COMMANDS } from './pictures/commands.ts';
import { TILE_COMMANDS } from './tiles/commands.ts';
import { PAGE_SETTINGS, TRIGGERS } from './triggers.ts';
import { createTypes, type GameNames } from './types.ts';

/** Every command and query, grouped by its heading on the reference page. */
export const COMMAND_GROUPS: ReadonlyMap<string, readonly Command[]> = new Map([
  ['Flow', FLOW_COMMANDS],
  ['Talk', TALK_COMMANDS],
  ['Menus and entry', [...MENU_COMMANDS, ...ENTRY_COMMANDS]],
  ['Moving', [...MOVE_COMMANDS, ...LEAP_COMMANDS]],
  ['Actors', [...SPAWN_COMMANDS, ...ACTOR_COMMANDS, ...APPEARANCE_COMMANDS]],
  ['Combat', [...MELEE_COMMANDS, ...COMBAT_COMMANDS, ...MODIFIER_COMMANDS]],
  ['Companions', PARTY_COMMANDS],
  ['Shots', SHOT_COMMANDS],
  ['Items', ITEM_COMMANDS],
  ['The world', [...WORLD_COMMANDS, ...TILE_COMMANDS]],
  ['The screen and sound', SCREEN_COMMANDS],
  ['Pictures', [...PICTURE_COMMANDS, ...DRAWING_COMMANDS]],
  ['The game', SYSTEM_COMMANDS],
  ['Asking about actors', ACTOR_QUERIES],
  ['Asking about a hit', HIT_QUERIES],
  ['Probing the map', PROBE_QUERIES],
  ['Testing shapes', SHAPE_QUERIES],
  ['Numbers', NUMBER_QUERIES],
  ['Text', TEXT_QUERIES],
  ['Lists', [...LIST_COMMANDS, ...SEQUENCE_QUERIES]],
]);

function byName<Entry extends { readonly name: string }>(entries: readonly Entry[]): Map<string, Entry> {
  return new Map(entries.map((entry) => [entry.name, entry]));
}

export function createVocabulary(names: GameNames): Vocabulary {
  return {
    types: byName(createTypes(names)),
    commands: byName([...COMMAND_GROUPS.values()].flat()),
    triggers: byName(TRIGGERS),
    settings: byName(PAGE_SETTINGS),
    optionLines: new Map([
      ['choose', byName(CHOOSE_LINES)],
      ['menu', byName(MENU_LINES)],
    ]),
    panelLines: byName(PANEL_LINES),
    stats: STAT_ACCESS,
    actorProperties: SPAWN_PARAMETERS,
  };
}
