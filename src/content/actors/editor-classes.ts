// The game's classes as Tiled should show them: each property with its type, its choices and its default.

import type { PropertyDeclaration, PropertyTable } from '../../combat/properties/declaration.ts';
import type { DeclaredParameter } from '../../script/program.ts';
import { foldName } from '../../script/source.ts';
import { formatValue } from '../../script/text.ts';
import { hasParts, type Type } from '../../script/types.ts';
import { DECIMAL_SCALE } from '../../script/values.ts';
import type { Catalogue } from '../catalogue.ts';
import { writeValue } from '../scripts/composite-properties.ts';
import type { Settings } from '../settings/schema.ts';
import { ACTOR_CLASSES, defaultInGame } from './declared-properties.ts';

/** One property of a class. Tiled calls it a member. */
export interface EditorMember {
  readonly name: string;
  readonly type: 'string' | 'int' | 'float' | 'bool' | 'file' | 'object' | 'color';
  /** The name of its drop-down list. */
  readonly list?: string;
  /** Empty text means that it is not set. */
  readonly value: string | number | boolean;
}

export interface EditorClass {
  readonly name: string;
  /** The engine class that it is, or that it is based on. */
  readonly kind: 'player' | 'enemy' | 'event' | 'exit' | 'room' | 'collision' | 'map';
  readonly members: readonly EditorMember[];
}

export interface EditorTypes {
  readonly classes: readonly EditorClass[];
  /** The values of each drop-down list, by its name. */
  readonly lists: ReadonlyMap<string, readonly string[]>;
}

type Members = Readonly<Record<string, Omit<EditorMember, 'name'>>>;

const int = (value: number): Members[string] => ({ type: 'int', value });
const float = (value: number): Members[string] => ({ type: 'float', value });
const bool = (value: boolean): Members[string] => ({ type: 'bool', value });
const text = (value = ''): Members[string] => ({ type: 'string', value });
const dropDown = (list: string, value = ''): Members[string] => ({ type: 'string', list, value });
/** Tiled writes a colour with its alpha first. */
const colour = (hex = ''): Members[string] => ({ type: 'color', value: hex.replace('#', '#ff') });
const FILE = { type: 'file', value: '' } as const;
const OBJECT = { type: 'object', value: 0 } as const;

function editorMember(settings: Settings, name: string, declaration: PropertyDeclaration): Members[string] {
  const gameDefault = defaultInGame(settings, name, declaration);
  const { editorDefault, settingsGroup } = declaration;
  const value = settingsGroup ? (gameDefault ?? editorDefault) : (editorDefault ?? gameDefault);
  if (declaration.type === 'bool') return bool(value === true);
  if ('min' in declaration) return (declaration.type === 'int' ? int : float)(Number(value ?? 0));
  if (declaration.type === 'colour') return colour();
  if (declaration.type === 'file') return FILE;
  if (declaration.type === 'object') return OBJECT;
  const list = 'choices' in declaration ? name : 'list' in declaration && declaration.list;
  return list ? dropDown(list, String(value ?? '')) : text(String(value ?? ''));
}

/** Returns the properties of the engine's own classes. */
function engineMembers({ settings }: Catalogue): Record<EditorClass['kind'], Members> {
  const membersOf = (table: PropertyTable): Members =>
    Object.fromEntries(
      Object.entries(table).map(([name, declaration]) => [name, editorMember(settings, name, declaration)]),
    );
  return {
    player: membersOf(ACTOR_CLASSES.player),
    enemy: membersOf(ACTOR_CLASSES.enemy),
    event: membersOf(ACTOR_CLASSES.event),
    exit: { map: FILE, to: text(), elevation: int(0) },
    room: {},
    collision: {},
    map: {
      title: text(),
      view: dropDown('view', 'top'),
      music: FILE,
      loopFrom: float(0),
      waves: dropDown('waves'),
      timeLimit: float(settings.survival.timeLimit),
      meter: bool(false),
    },
  };
}

/** A longer table has no drop-down list, and the name of a row is typed in. */
const MAX_LISTED_ROWS = 2000;

/** A table's list is named apart from the engine's, since a table may well be called `weapon`. */
function listNameOf({ kind, name }: Type): string {
  return kind === 'table' ? `${name} row` : name;
}

/** Returns the drop-down lists. Each starts with '', which leaves the property unset. */
function listsOf({ scripts, rules, settings }: Catalogue): EditorTypes['lists'] {
  // A type has a list if its names are a fixed set (not `open`).
  // A colour can have any value, so it is typed in and has no list.
  const scriptTypeLists = [...scripts.compilation.vocabulary.types.values()].flatMap(
    ({ name, names, optional }) =>
      names?.open === false && name !== 'colour'
        ? [[name, [...(optional && name !== 'bullet' ? ['none'] : []), ...names.known().toSorted()]] as const]
        : [],
  );
  const lists: (readonly [string, readonly string[]])[] = [
    ...scriptTypeLists,
    ...scripts.program.tables
      .filter(({ rows }) => rows.size <= MAX_LISTED_ROWS)
      .map(
        (table) =>
          [listNameOf(table), ['none', ...[...table.rows.values()].map(({ name }) => name)]] as const,
      ),
    ...Object.values(ACTOR_CLASSES)
      .flatMap((table) => Object.entries(table))
      .flatMap(([name, declaration]) =>
        'choices' in declaration ? [[name, declaration.choices] as const] : [],
      ),
    ['view', ['top', 'side']],
    ['weapon', rules.weapons.map(({ name }) => name)],
    ['waves', Object.keys(settings.waves)],
  ];
  return new Map(lists.map(([name, values]) => [name, [...new Set(['', ...values])]]));
}

/** Converts a script class's property. If the engine has one of the same name, its drop-down list is kept. */
function scriptClassMember(
  { type: declaredType, defaultValue }: DeclaredParameter,
  lists: EditorTypes['lists'],
  engineMember?: Members[string],
): Members[string] {
  if (hasParts(declaredType))
    return text(defaultValue === undefined ? '' : writeValue(declaredType, defaultValue));
  const type = listNameOf(declaredType);
  if (type === 'int') return int(Number(defaultValue ?? 0));
  if (type === 'decimal') return float(Number(defaultValue ?? 0) / DECIMAL_SCALE);
  if (type === 'bool') return bool(defaultValue === true);
  if (type === 'map') return FILE;
  if (type === 'actor' || type === 'spot') return OBJECT;
  const value = formatValue(defaultValue ?? null);
  if (type === 'colour' && engineMember?.type === 'color') return colour(value);
  const list = engineMember?.list ?? (lists.has(type) ? type : undefined);
  return list === undefined
    ? text(value)
    : dropDown(
        list,
        lists.get(list)!.find((entry) => foldName(entry) === foldName(value)),
      );
}

function classOf(
  name: string,
  kind: EditorClass['kind'],
  members: Iterable<readonly [string, Members[string]]>,
): EditorClass {
  const unique = new Map([...members].map(([key, member]) => [foldName(key), { ...member, name: key }]));
  return { name, kind, members: [...unique.values()] };
}

export function editorTypes(catalogue: Catalogue): EditorTypes {
  const { program, compilation } = catalogue.scripts;
  const engine = engineMembers(catalogue);
  const lists = listsOf(catalogue);
  // Every actor has the stats, but Tiled shows them only for those that fight.
  const stats = program.stats.map(
    (stat) => [stat.name, scriptClassMember({ ...stat, defaultValue: stat.initialValue }, lists)] as const,
  );
  for (const kind of ['player', 'enemy'] as const)
    engine[kind] = { ...Object.fromEntries(stats), ...engine[kind] };
  const scriptClasses = [...program.classes].map(([key, index]) => {
    const { base, properties } = program.scripts[index]!;
    const { name } = (compilation.game.classes.get(key) ?? compilation.library.classes.get(key))!;
    // An enemy class shows all of the engine's properties. An event class, such as a chest, shows only its own.
    const inherited = base === 'enemy' ? engine.enemy : { script: text() };
    const engineMembersByKey = new Map(
      Object.entries(engine[base]).map(([memberName, member]) => [foldName(memberName), member]),
    );
    return classOf(name, base, [
      ...Object.entries(inherited),
      ...properties.map(
        (entry) => [entry.name, scriptClassMember(entry, lists, engineMembersByKey.get(entry.key))] as const,
      ),
    ]);
  });
  const builtIn = (Object.keys(engine) as EditorClass['kind'][])
    .filter((kind) => !program.classes.has(kind))
    .map((kind) => classOf(kind, kind, Object.entries(engine[kind])));
  // Like a collision shape, a ramp only marks an area.
  const ramp = program.classes.has('ramp') ? [] : [classOf('ramp', 'collision', [])];
  return { classes: [...builtIn, ...ramp, ...scriptClasses], lists };
}
