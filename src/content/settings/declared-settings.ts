// Makes the parts of game.json's schema that come from the declarations in combat/properties.

import type * as z from 'zod/mini';
import type {
  DeclaredValue,
  PropertyDeclaration,
  PropertyTable,
} from '../../combat/properties/declaration.ts';
import { flag, integer, number, oneOf, optionalKey, path, text, withDefault } from './setting-values.ts';

type ValueSchema<Declaration> = z.ZodMiniType<DeclaredValue<Declaration>, DeclaredValue<Declaration>>;

type KeySchemas<Table> = {
  -readonly [Name in keyof Table]: Table[Name] extends { default: unknown }
    ? z.ZodMiniDefault<ValueSchema<Table[Name]>>
    : z.ZodMiniOptional<ValueSchema<Table[Name]>>;
};

type InGroup<Table, Group> = {
  [Name in keyof Table as Table[Name] extends { settingsGroup: Group } ? Name : never]: Table[Name];
};

function valueSchema(declaration: PropertyDeclaration): z.ZodMiniType {
  if (declaration.type === 'bool') return flag;
  if (declaration.type === 'choice') return oneOf(declaration.choices);
  if ('min' in declaration)
    return (declaration.type === 'int' ? integer : number)(declaration.min, declaration.max);
  return declaration.type === 'file' ? path : text;
}

function keySchema(declaration: PropertyDeclaration): z.ZodMiniType {
  const { help, default: defaultValue, defaultHelp } = declaration;
  const schema = valueSchema(declaration);
  const markdown = defaultHelp === undefined ? help : `${help} The default is ${defaultHelp}.`;
  // An editor shows a description as plain text, so links and backquotes are taken out.
  const description = markdown.replaceAll(/\[(.*?)\]\(.*?\)|`/g, '$1');
  return defaultValue === undefined
    ? optionalKey(schema, description)
    : withDefault(schema, defaultValue, description);
}

/** Returns a schema for each key of a table. */
export function keySchemas<Table extends PropertyTable>(table: Table): KeySchemas<Table> {
  const entries = Object.entries(table).map(([name, declaration]) => [name, keySchema(declaration)]);
  return Object.fromEntries(entries) as KeySchemas<Table>;
}

/** Returns a schema for each of a table's properties whose default this group of game.json can change. */
export function groupSchemas<Table extends PropertyTable, Group extends PropertyDeclaration['settingsGroup']>(
  table: Table,
  group: Group,
): KeySchemas<InGroup<Table, Group>> {
  const entries = Object.entries(table).filter(([, { settingsGroup }]) => settingsGroup === group);
  return keySchemas(Object.fromEntries(entries)) as KeySchemas<InGroup<Table, Group>>;
}
