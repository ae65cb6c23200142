// Builds the spec of a `player`, an `enemy` or an `event` from its properties. Tiled maps and the test kit's scenes
// both come through here, so they have the same names and defaults.

import { ENEMY_FACTION, PLAYER_FACTION } from '../../combat/factions.ts';
import type { COMMON_PROPERTIES } from '../../combat/properties/common.ts';
import { specFields, type GivenValues, type PropertyValues } from '../../combat/properties/declaration.ts';
import { ENEMY_PROPERTIES, IMPLIED_SIGHT_TILES } from '../../combat/properties/enemy.ts';
import { EVENT_PROPERTIES } from '../../combat/properties/event.ts';
import { PLAYER_PROPERTIES } from '../../combat/properties/player.ts';
import type { EntitySpec, HeroSpec } from '../../combat/specs.ts';
import { error, warning, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { suggest } from '../../diagnostics/suggestions.ts';
import { createShape, defaultRadiusPx } from '../../geometry/shapes.ts';
import { foldName } from '../../script/source.ts';
import { BOOL } from '../../script/types.ts';
import { HERO_ID, type Body } from '../../world/actor.ts';
import { CELL_PX, toMilli } from '../../world/units.ts';
import type { Catalogue } from '../catalogue.ts';
import { warnOfIneffectiveProperties } from '../lint/ineffective-properties.ts';
import type { PropertyReader } from '../properties.ts';
import { clipTicks, type Sprite } from '../sprites/sprite.ts';
import { readDeclaredProperties } from './declared-properties.ts';
import { readStats, type StatSource } from './stats.ts';

/** An object that is about to become an actor. */
export interface ActorSource extends StatSource {
  readonly id: number;
  readonly name: string;
  readonly body: Body;
  /** It was placed as a tile, so it has a picture and needs no default sprite. */
  readonly isTile: boolean;
  /** The case-folded name of its class in a script file, or '' if it has none. */
  readonly className: string;
  /** It has a script, which may use properties that the engine would ignore. */
  readonly scripted: boolean;
}

/** An actor's spec for the simulation, and its appearance for the view. */
export interface BuiltActor<Spec extends EntitySpec = EntitySpec> {
  readonly spec: Spec;
  readonly sprite: Sprite | undefined;
  /** The scale of the picture. It does not change the body or the hit shape. */
  readonly scale: number;
  /** Whether the cells that the enemy can see are drawn. */
  readonly showSight: boolean;
}

/** How long an actor with no sprite stays hurt, or takes to fade when defeated. */
const DEFAULT_CLIP_TICKS = 12;

/**
 * Returns a reader that accepts any `elevation`. The body has the actor's level already, and on a flat map a class
 * may use that name for something of its own.
 */
function withoutElevation({ properties }: ActorSource): PropertyReader {
  return {
    ...properties,
    integer: (name, ...range) =>
      name === 'elevation' ? void properties.find(name) : properties.integer(name, ...range),
  };
}

/** Returns a reader that ignores `falls` if the game's scripts use that name for a stat, or for something that is not a flag. */
function withoutOwnFalls(object: ActorSource, { scripts: { program } }: Catalogue): PropertyReader {
  const reader = withoutElevation(object);
  const { properties = [] } = program.scripts[program.classes.get(object.className) ?? -1] ?? {};
  const isOwn = [...program.stats, ...properties.filter(({ type }) => type !== BOOL)].some(
    ({ key }) => key === 'falls',
  );
  return isOwn ? { ...reader, flag: (name) => (name === 'falls' ? undefined : reader.flag(name)) } : reader;
}

function findSprite(
  object: ActorSource,
  name: string | undefined,
  defaultName: string,
  { sprites }: Catalogue,
  diagnostics: Diagnostic[],
): Sprite | undefined {
  // "none" means no sprite, unless the game has a sprite of that name.
  if (name !== undefined && foldName(name) === 'none' && !sprites.has('none')) return undefined;
  const named = name === undefined ? undefined : sprites.get(foldName(name));
  if (name !== undefined && named === undefined) {
    const message = `${object.label}: there is no sprite "${name}", built in or in game.json. ${suggest(name, [...sprites.keys()])}`;
    diagnostics.push(warning(object.properties.find('sprite')!.at, message));
  }
  return named ?? (object.isTile ? undefined : sprites.get(foldName(defaultName)));
}

/** Returns the index of the bullet or weapon that the object names, or of the default one, or −1. */
function findInTable(
  object: ActorSource,
  kind: 'bullet' | 'weapon',
  defaultName: string | undefined,
  table: readonly { readonly name: string }[],
  diagnostics: Diagnostic[],
): number {
  const given = object.properties.text(kind);
  const names = table.map(({ name }) => name);
  const index = names.map(foldName).indexOf(foldName(given ?? defaultName ?? ''));
  if (index < 0 && given !== undefined) {
    const message = `${object.label}: there is no ${kind} "${given}", built in or in game.json. ${suggest(given, names)}`;
    diagnostics.push((kind === 'bullet' ? error : warning)(object.properties.find(kind)!.at, message));
  }
  return index;
}

/** Returns the spec of a prop that cannot be hit and does not move. Each class starts from this. */
function baseSpec(
  object: ActorSource,
  catalogue: Catalogue,
  sprite: Sprite | undefined,
  given: GivenValues<typeof COMMON_PROPERTIES>,
  values: PropertyValues<typeof COMMON_PROPERTIES>,
): EntitySpec {
  const { id, name, body } = object;
  const hasBoxSize = given.hitWidth !== undefined || given.hitHeight !== undefined;
  return {
    id,
    name,
    ...body,
    facing: values.facing,
    elevation: body.elevation ?? 0,
    role: 'prop',
    through: false,
    shape: createShape(
      given.shape ?? (hasBoxSize ? 'box' : values.shape),
      values.radius ?? defaultRadiusPx(body.widthCells * CELL_PX, body.heightCells * CELL_PX),
      values.hitWidth ?? body.widthCells * CELL_PX,
      values.hitHeight ?? body.heightCells * CELL_PX,
    ),
    faction: ENEMY_FACTION,
    box: undefined,
    track: [],
    hp: 0,
    speed: 0,
    knockbackCells: 0,
    hurtTicks: sprite ? clipTicks(sprite.clips.hurt) : DEFAULT_CLIP_TICKS,
    defeatedTicks: sprite ? clipTicks(sprite.clips.defeated) : DEFAULT_CLIP_TICKS,
    respawn: true,
    stats: readStats(catalogue, object),
    enemy: undefined,
  };
}

export function buildPlayer(
  object: ActorSource,
  catalogue: Catalogue,
  diagnostics: Diagnostic[],
): BuiltActor<HeroSpec> {
  const { settings, rules } = catalogue;
  const { given, values } = readDeclaredProperties(PLAYER_PROPERTIES, withoutElevation(object), settings);
  const sprite = findSprite(object, given.sprite, settings.player.sprite, catalogue, diagnostics);
  const spec: HeroSpec = {
    ...baseSpec(object, catalogue, sprite, given, values),
    id: HERO_ID,
    role: 'hero',
    faction: PLAYER_FACTION,
    weapon: findInTable(object, 'weapon', values.weapon, rules.weapons, diagnostics),
    hp: values.hp,
    speed: toMilli(settings.player.speed),
    knockbackCells: settings.player.knockback,
    reachCells: values.reach,
  };
  return { spec, sprite, scale: values.scale, showSight: false };
}

export function buildEvent(object: ActorSource, catalogue: Catalogue, diagnostics: Diagnostic[]): BuiltActor {
  const { given, values } = readDeclaredProperties(
    EVENT_PROPERTIES,
    withoutOwnFalls(object, catalogue),
    catalogue.settings,
  );
  const sprite = findSprite(object, given.sprite, '', catalogue, diagnostics);
  const spec = Object.assign(baseSpec(object, catalogue, sprite, given, values), {
    through: values.through,
    falls: values.falls,
    hp: given.hp ?? (values.breakable ? 1 : values.hp),
    speed: toMilli(values.speed),
    respawn: values.respawn,
  });
  return { spec, sprite, scale: values.scale, showSight: false };
}

export function buildEnemy(
  object: ActorSource,
  route: readonly Body[],
  catalogue: Catalogue,
  diagnostics: Diagnostic[],
): BuiltActor {
  const { factions, sprites, settings, rules } = catalogue;
  const { given, values } = readDeclaredProperties(ENEMY_PROPERTIES, withoutElevation(object), settings);
  const faction = foldName(values.faction);
  if (!factions.has(faction)) factions.set(faction, factions.size);

  // These three defaults depend on the other properties.
  const move = given.move ?? (route.length > 0 ? 'patrol' : values.move);
  const reaction = given.onSight ?? (given.bullet === undefined ? undefined : 'shoot');
  const needsSight = given.vision !== undefined || values.showSight || (reaction ?? 'none') !== 'none';
  const sight = given.sight ?? (needsSight ? IMPLIED_SIGHT_TILES : values.sight);

  const fallbackSprite = reaction === 'shoot' ? 'archer' : 'slime';
  const { program } = catalogue.scripts;
  const { ancestors = [] } = program.scripts[program.classes.get(object.className) ?? -1] ?? {};
  const defaultSprite = [object.className, ...ancestors].find((name) => sprites.has(name)) ?? fallbackSprite;
  const sprite = findSprite(object, given.sprite, defaultSprite, catalogue, diagnostics);
  const spec: EntitySpec = {
    ...baseSpec(object, catalogue, sprite, given, values),
    role: 'enemy',
    through: values.through,
    faction: factions.get(faction)!,
    hp: values.hp,
    speed: toMilli(values.speed),
    knockbackCells: values.knockback,
    respawn: values.respawn,
    enemy: {
      ...specFields(ENEMY_PROPERTIES, { ...values, move, sight, onSight: reaction ?? values.onSight }),
      route,
      bullet: findInTable(object, 'bullet', values.bullet, rules.bullets, diagnostics),
    },
  };
  if (!object.scripted) warnOfIneffectiveProperties(object.label, object.properties, spec, diagnostics);
  return { spec, sprite, scale: values.scale, showSight: values.showSight };
}

/** In side view an actor faces left or right, so any other facing becomes right. */
export function facingSideways<Spec extends EntitySpec>(spec: Spec): Spec {
  return spec.facing === 'left' ? spec : { ...spec, facing: 'right' };
}
