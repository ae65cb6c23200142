// Reads an object's properties as combat/properties declares them, and fills in their defaults.

import { COLOUR_ADVICE, findColour } from '../../combat/properties/colours.ts';
import type {
  GivenValues,
  PropertyDeclaration,
  PropertyTable,
  PropertyValues,
} from '../../combat/properties/declaration.ts';
import { ENEMY_PROPERTIES } from '../../combat/properties/enemy.ts';
import { EVENT_PROPERTIES } from '../../combat/properties/event.ts';
import { PLAYER_PROPERTIES } from '../../combat/properties/player.ts';
import { foldName } from '../../script/source.ts';
import { hexOf, type PropertyReader } from '../properties.ts';
import type { Settings } from '../settings/schema.ts';

type Value = PropertyDeclaration['default'];

/** The properties of each of the engine's classes of actor. */
export const ACTOR_CLASSES: Readonly<Record<'player' | 'enemy' | 'event', PropertyTable>> = {
  player: PLAYER_PROPERTIES,
  enemy: ENEMY_PROPERTIES,
  event: EVENT_PROPERTIES,
};

/** Returns the names of the actor properties whose declarations pass a test, in any class. */
export function actorPropertyNames(
  test: (declaration: PropertyDeclaration) => boolean | undefined,
): string[] {
  const all = Object.values(ACTOR_CLASSES).flatMap((table) => Object.entries(table));
  return [...new Set(all.filter(([, declaration]) => test(declaration)).map(([name]) => name))];
}

/** A script's colour cannot be `none`, so black stands for no colour too. */
function readColour(reader: PropertyReader, name: string): string | undefined {
  const property = reader.find(name);
  // A colour that is not set in Tiled has no value.
  if (property?.value === undefined) return undefined;
  const text = property.type === 'string' ? foldName(property.value) : '';
  if (text === 'none') return undefined;
  const colour = property.type === 'color' ? hexOf(property.value) : findColour(text);
  // A class may use the name for a value of another type, and checks that itself.
  if (colour === undefined && !reader.isCritical(name))
    return reader.reportWrongValue(property, 'a colour', COLOUR_ADVICE);
  return colour === findColour('black') ? undefined : colour;
}

function readValue(reader: PropertyReader, name: string, declaration: PropertyDeclaration): Value {
  if (declaration.type === 'bool') return reader.flag(name);
  if (declaration.type === 'colour') return readColour(reader, name);
  if (declaration.type === 'name') return reader.text(name);
  if (declaration.type === 'choice') return reader.choice(name, declaration.choices);
  if (declaration.type === 'int') return reader.integer(name, declaration.min, declaration.max);
  return 'min' in declaration ? reader.number(name, declaration.min, declaration.max) : undefined;
}

/** Returns a property's default in one game: the value in game.json, or else the declared one. */
export function defaultInGame(settings: Settings, name: string, declaration: PropertyDeclaration): Value {
  const { settingsGroup } = declaration;
  return settingsGroup ? (Reflect.get(settings[settingsGroup], name) as Value) : declaration.default;
}

/** Reads a table's properties. `given` has only those that are set on the object, and `values` adds the defaults. */
export function readDeclaredProperties<Table extends PropertyTable>(
  table: Table,
  reader: PropertyReader,
  settings: Settings,
): { given: GivenValues<Table>; values: PropertyValues<Table> } {
  const given: Record<string, Value> = {};
  const values: Record<string, Value> = {};
  for (const [name, declaration] of Object.entries(table)) {
    given[name] = readValue(reader, name, declaration);
    values[name] = given[name] ?? defaultInGame(settings, name, declaration);
  }
  return { given: given as GivenValues<Table>, values: values as PropertyValues<Table> };
}
