// How an actor's property or a bullet's key is declared. The loader, game.json's schema, Tiled's classes, the test
// kit's types, the manual's tables and the spec that combat reads are all made from these declarations.

import { toMilli } from '../../world/units.ts';

type ValueType =
  | { readonly type: 'bool' }
  /** A Tiled colour, or text as in a script. A spec holds `#rrggbb`. */
  | { readonly type: 'colour' }
  /** An author writes `tiles` in tiles and `speed` in pixels a tick. A spec holds cells, and thousandths of a pixel. */
  | { readonly type: 'int' | 'float' | 'tiles' | 'speed'; readonly min: number; readonly max: number }
  | { readonly type: 'choice'; readonly choices: readonly string[] }
  /** `list` is the table of game.json whose names Tiled offers in a drop-down list. */
  | { readonly type: 'name'; readonly list?: 'sprite' | 'bullet' | 'weapon' }
  /** A file's path, the text of a script, or another object of the map. The code that uses such a value parses it. */
  | { readonly type: 'file' | 'script' | 'object' };

export type PropertyDeclaration = ValueType & {
  /** What the manual says about it. */
  readonly help: string;
  readonly default?: string | number | boolean;
  /** What the manual says about the default, when that depends on something else. */
  readonly defaultHelp?: string;
  /** The value that Tiled shows, when that is not the default. '' shows it as not set. */
  readonly editorDefault?: string | number;
  /** A group of game.json, which gets a key of the same name that changes the default. */
  readonly settingsGroup?: 'player' | 'melee' | 'enemy';
  /** The field of `EnemySpec` or `BulletSpec` that the value is copied to. */
  readonly field?: string;
  /**
   * Whether an invalid value is an error. If not, it is a warning and the default is used, because a map from
   * another engine may have a property of the same name that means something else.
   */
  readonly critical?: boolean;
};

/** Declarations, by the name that an author writes. */
export type PropertyTable = Readonly<Record<string, PropertyDeclaration>>;

/** The TypeScript type of a declared property's value. */
export type DeclaredValue<Declaration> = Declaration extends { choices: readonly (infer Choice)[] }
  ? Choice
  : Declaration extends { type: 'bool' }
    ? boolean
    : Declaration extends { min: number }
      ? number
      : string;

type ValueOrDefault<Declaration> = Declaration extends { default: unknown }
  ? DeclaredValue<Declaration>
  : DeclaredValue<Declaration> | undefined;

/** The values that an author has written. */
export type GivenValues<Table> = { readonly [Name in keyof Table]?: DeclaredValue<Table[Name]> };

/** An author's values, with the defaults filled in. */
export type PropertyValues<Table> = { readonly [Name in keyof Table]: ValueOrDefault<Table[Name]> };

type FieldOf<Declaration> = Declaration extends { field: infer Field extends string } ? Field : never;

/** The part of a spec that is copied from a table's values. */
export type SpecFields<Table> = {
  readonly [Name in keyof Table as FieldOf<Table[Name]>]: ValueOrDefault<Table[Name]>;
};

function inSpecUnits({ type }: PropertyDeclaration, value: unknown): unknown {
  if (typeof value !== 'number') return value;
  // A tile is two cells.
  if (type === 'tiles') return Math.round(2 * value);
  return type === 'speed' ? toMilli(value) : value;
}

/** Copies each value whose declaration names a `field` to that field, in the simulation's units. */
export function specFields<Table extends PropertyTable>(
  table: Table,
  values: NoInfer<GivenValues<Table> | PropertyValues<Table>>,
): SpecFields<Table> {
  const fields = Object.entries(table).flatMap(([name, declaration]) =>
    declaration.field === undefined ? [] : [[declaration.field, inSpecUnits(declaration, values[name])]],
  );
  return Object.fromEntries(fields) as SpecFields<Table>;
}
