// The game's classes as Tiled should show them: each property with its type, its choices and its default.

import { MOVES, REACTIONS } from '../../combat/specs.ts';
import { FACINGS } from '../../geometry/directions.ts';
import { SHAPES } from '../../geometry/shapes.ts';
import type { ClassProperty } from '../../script/program.ts';
import { foldName } from '../../script/source.ts';
import { showValue } from '../../script/text.ts';
import { DECIMAL_SCALE } from '../../script/values.ts';
import { VISIONS } from '../../world/vision.ts';
import type { Catalogue } from '../catalogue.ts';
import { DEFAULTS } from './build-actors.ts';

export interface EditorMember {
  readonly name: string;
  readonly type: 'string' | 'int' | 'float' | 'bool' | 'file' | 'object';
  /** The name of its drop-down list. */
  readonly list?: string;
  /** Empty text means that it is not set. */
  readonly value: string | number | boolean;
}

export interface EditorClass {
  readonly name: string;
  readonly kind: 'player' | 'enemy' | 'event' | 'exit' | 'room' | 'collision' | 'map';
  readonly members: readonly EditorMember[];
}

export interface EditorTypes {
  readonly classes: readonly EditorClass[];
  readonly lists: ReadonlyMap<string, readonly string[]>;
}

type Members = Readonly<Record<string, Omit<EditorMember, 'name'>>>;

const int = (value: number): Members[string] => ({ type: 'int', value });
const float = (value: number): Members[string] => ({ type: 'float', value });
const bool = (value: boolean): Members[string] => ({ type: 'bool', value });
const text = (value = ''): Members[string] => ({ type: 'string', value });
const pick = (list: string, value = ''): Members[string] => ({ type: 'string', list, value });
const FILE = { type: 'file', value: '' } as const;
const OBJECT = { type: 'object', value: 0 } as const;

/** Where a default depends on another property or on the body, this is the one for a plain actor of one tile. */
function engineMembers({ settings }: Catalogue): Record<EditorClass['kind'], Members> {
  const { player, enemy, melee, survival } = settings;
  const actor = { facing: pick('facing', 'down'), scale: float(1), hitWidth: int(16), hitHeight: int(16) };
  const event = {
    ...actor,
    sprite: pick('sprite'),
    shape: pick('shape', 'circle'),
    radius: int(6),
    through: bool(false),
    respawn: bool(true),
    route: OBJECT,
    script: text(),
  };
  return {
    player: {
      ...actor,
      sprite: pick('sprite', player.sprite),
      shape: pick('shape', player.shape),
      radius: int(player.radius),
      hitWidth: int(player.hitWidth ?? 16),
      hitHeight: int(player.hitHeight ?? 16),
      hp: int(player.hp),
      reach: int(melee.reach),
      weapon: pick('weapon', player.weapon),
    },
    enemy: {
      ...event,
      hp: int(DEFAULTS.enemyHp),
      damage: int(DEFAULTS.damage),
      reach: int(0),
      speed: float(enemy.speed),
      move: pick('move'),
      sight: float(0),
      vision: pick('vision'),
      showSight: bool(false),
      onSight: pick('onSight'),
      bullet: pick('bullet'),
      count: int(1),
      spread: int(DEFAULTS.spread),
      keepAway: float(0),
      shots: int(0),
      warn: int(enemy.warn),
      reload: int(enemy.reload),
      faction: text('enemy'),
      fly: bool(false),
      experience: int(DEFAULTS.experience),
      knockback: int(enemy.knockback),
    },
    event: { ...event, breakable: bool(false), hp: int(0), speed: float(DEFAULTS.eventSpeed) },
    exit: { map: FILE, to: text() },
    room: {},
    collision: {},
    map: {
      title: text(),
      view: pick('view', 'top'),
      music: FILE,
      loopFrom: float(0),
      waves: pick('waves'),
      timeLimit: float(survival.timeLimit),
      meter: bool(false),
    },
  };
}

function listsOf({ scripts, rules, settings }: Catalogue): EditorTypes['lists'] {
  // A colour can be any, so it is typed in.
  const named = [...scripts.compilation.vocabulary.types.values()].flatMap(({ name, names, optional }) =>
    names?.open === false && name !== 'colour'
      ? [[name, [...(optional && name !== 'bullet' ? ['none'] : []), ...names.known().toSorted()]] as const]
      : [],
  );
  const lists: (readonly [string, readonly string[]])[] = [
    ...named,
    ['facing', FACINGS],
    ['shape', SHAPES],
    ['move', MOVES],
    ['onSight', REACTIONS],
    ['vision', VISIONS],
    ['view', ['top', 'side']],
    ['weapon', rules.weapons.map(({ name }) => name)],
    ['waves', Object.keys(settings.waves)],
  ];
  return new Map(lists.map(([name, values]) => [name, [...new Set(['', ...values])]]));
}

/** One that the engine also has keeps the engine's list, though the class declares it as text. */
function declaredMember(
  { type, defaultValue: usual }: ClassProperty,
  lists: EditorTypes['lists'],
  engine?: Members[string],
): Members[string] {
  if (type === 'int') return int(Number(usual ?? 0));
  if (type === 'decimal') return float(Number(usual ?? 0) / DECIMAL_SCALE);
  if (type === 'bool') return bool(usual === true);
  if (type === 'map') return FILE;
  if (type === 'actor' || type === 'spot') return OBJECT;
  const value = showValue(usual ?? null);
  const list = engine?.list ?? (lists.has(type) ? type : undefined);
  return list === undefined
    ? text(value)
    : pick(
        list,
        lists.get(list)!.find((one) => foldName(one) === foldName(value)),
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
  const declared = [...program.classes].map(([key, index]) => {
    const { base, properties } = program.scripts[index]!;
    const { name } = (compilation.game.classes.get(key) ?? compilation.library.classes.get(key))!;
    // An enemy is tuned by the engine's properties. Beside a chest's own few, an event's would only be clutter.
    const inherited = base === 'enemy' ? engine.enemy : { script: text() };
    const engines = new Map(Object.entries(engine[base]).map(([one, member]) => [foldName(one), member]));
    return classOf(name, base, [
      ...Object.entries(inherited),
      ...properties.map((one) => [one.name, declaredMember(one, lists, engines.get(one.key))] as const),
    ]);
  });
  const own = (Object.keys(engine) as EditorClass['kind'][])
    .filter((kind) => !program.classes.has(kind))
    .map((kind) => classOf(kind, kind, Object.entries(engine[kind])));
  return { classes: [...own, ...declared], lists };
}
