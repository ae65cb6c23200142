// The properties of the classes `player`, `enemy` and `event`. Tiled maps and the test kit's scenes
// both come through here, so they have the same names and defaults.

import { ENEMY_FACTION, PLAYER_FACTION } from '../../combat/factions.ts';
import { MOVES, REACTIONS, type EntitySpec, type HeroSpec } from '../../combat/specs.ts';
import { error, warning, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { suggest } from '../../diagnostics/suggestions.ts';
import { FACINGS } from '../../geometry/directions.ts';
import { createShape, SHAPES, type HitShape } from '../../geometry/shapes.ts';
import { foldName } from '../../script/source.ts';
import { HERO_ID, type Body } from '../../world/actor.ts';
import { CELL_PX } from '../../world/units.ts';
import { VISIONS } from '../../world/vision.ts';
import type { Catalogue } from '../catalogue.ts';
import { warnOfIdleSettings } from '../lint/ineffective-properties.ts';
import type { PropertyReader } from '../properties.ts';
import { toMilli } from '../settings/rules.ts';
import {
  FASTEST_WALK_PX,
  MAX_HP,
  MAX_KNOCKBACK_CELLS,
  MAX_RADIUS_PX,
  MAX_REACH_CELLS,
  MAX_SHOTS,
  MAX_TICKS,
} from '../settings/setting-values.ts';
import { clipTicks, type Sprite } from '../sprites/art.ts';

/** An object that is about to become an actor. */
export interface Candidate {
  readonly id: number;
  readonly name: string;
  readonly label: string;
  readonly body: Body;
  /** It has a picture of its own, so it needs no default sprite. */
  readonly isTile: boolean;
  readonly properties: PropertyReader;
  /** The folded name of its declared class, or ''. */
  readonly className: string;
  /** It has a script, which may use what the engine does not. */
  readonly scripted: boolean;
}

export interface Cast<Spec extends EntitySpec = EntitySpec> {
  readonly spec: Spec;
  readonly sprite: Sprite | undefined;
  /** Of the picture alone. */
  readonly scale: number;
  readonly showSight: boolean;
}

const MAX_SIGHT_TILES = 128;
export const DEFAULTS = {
  sightTiles: 6,
  enemyHp: 2,
  eventSpeed: 0.75,
  damage: 1,
  spread: 150,
  experience: 1,
};
/** How long an actor with no clips is hurt, or takes to fade. */
const PLAIN_CLIP_TICKS = 12;

function spriteOf(
  who: Candidate,
  usual: string,
  { sprites }: Catalogue,
  diagnostics: Diagnostic[],
): Sprite | undefined {
  const name = who.properties.text('sprite');
  if (name !== undefined && foldName(name) === 'none' && !sprites.has('none')) return undefined;
  const named = name === undefined ? undefined : sprites.get(foldName(name));
  if (name !== undefined && named === undefined) {
    const message = `${who.label}: there is no sprite "${name}", built in or in game.json. ${suggest(name, [...sprites.keys()])}`;
    diagnostics.push(warning(who.properties.find('sprite')!.at, message));
  }
  return named ?? (who.isTile ? undefined : sprites.get(foldName(usual)));
}

interface UsualShape {
  readonly shape: (typeof SHAPES)[number];
  readonly radius: number;
  readonly hitWidth?: number | undefined;
  readonly hitHeight?: number | undefined;
}

/** A size for a box makes the shape one, and a box without a size is the body. */
function shapeOf({ body, properties: { choice, whole } }: Candidate, usual: UsualShape): HitShape {
  const width = whole('hitWidth', 1, 2 * MAX_RADIUS_PX);
  const height = whole('hitHeight', 1, 2 * MAX_RADIUS_PX);
  return createShape(
    choice('shape', SHAPES) ?? (width === undefined && height === undefined ? usual.shape : 'box'),
    whole('radius', 0, MAX_RADIUS_PX) ?? usual.radius,
    width ?? usual.hitWidth ?? body.widthCells * CELL_PX,
    height ?? usual.hitHeight ?? body.heightCells * CELL_PX,
  );
}

function scaleOf({ properties }: Candidate): number {
  return properties.amount('scale', 0.05, 16) ?? 1;
}

/** Scenery: what every class starts from. */
function baseSpec(who: Candidate, sprite: Sprite | undefined, usual?: UsualShape): EntitySpec {
  const { id, name, body, properties } = who;
  const radius = (Math.min(body.widthCells, body.heightCells) * CELL_PX) / 2 - 2;
  return {
    id,
    name,
    ...body,
    facing: properties.choice('facing', FACINGS) ?? 'down',
    role: 'prop',
    through: false,
    shape: shapeOf(who, usual ?? { shape: 'circle', radius }),
    faction: ENEMY_FACTION,
    box: undefined,
    track: [],
    hp: 0,
    speed: 0,
    knockbackCells: 0,
    hurtTicks: sprite ? clipTicks(sprite.clips.hurt) : PLAIN_CLIP_TICKS,
    defeatedTicks: sprite ? clipTicks(sprite.clips.defeated) : PLAIN_CLIP_TICKS,
    respawn: true,
    enemy: undefined,
  };
}

export function castPlayer(who: Candidate, catalogue: Catalogue, diagnostics: Diagnostic[]): Cast<HeroSpec> {
  const { player, melee } = catalogue.settings;
  const sprite = spriteOf(who, player.sprite, catalogue, diagnostics);
  const spec: HeroSpec = {
    ...baseSpec(who, sprite, player),
    id: HERO_ID,
    role: 'hero',
    faction: PLAYER_FACTION,
    weapon: indexOf(who, 'weapon', player.weapon, catalogue.rules.weapons, diagnostics),
    hp: who.properties.whole('hp', 1, MAX_HP) ?? player.hp,
    speed: toMilli(player.speed),
    knockbackCells: player.knockback,
    reachCells: who.properties.whole('reach', 1, MAX_REACH_CELLS) ?? melee.reach,
  };
  return { spec, sprite, scale: scaleOf(who), showSight: false };
}

export function castEvent(who: Candidate, catalogue: Catalogue, diagnostics: Diagnostic[]): Cast {
  const { flag, whole, amount } = who.properties;
  const breakable = flag('breakable') ?? false;
  const sprite = spriteOf(who, '', catalogue, diagnostics);
  const spec = {
    ...baseSpec(who, sprite),
    through: flag('through') ?? false,
    hp: whole('hp', 0, MAX_HP) ?? Number(breakable),
    speed: toMilli(amount('speed', 0, FASTEST_WALK_PX) ?? DEFAULTS.eventSpeed),
    respawn: flag('respawn') ?? true,
  };
  return { spec, sprite, scale: scaleOf(who), showSight: false };
}

/** The place in a table of what a property names, or −1. */
function indexOf(
  who: Candidate,
  kind: 'bullet' | 'weapon',
  usual: string | undefined,
  table: readonly { readonly name: string }[],
  diagnostics: Diagnostic[],
): number {
  const own = who.properties.text(kind);
  const names = table.map(({ name }) => name);
  const index = names.map(foldName).indexOf(foldName(own ?? usual ?? ''));
  if (index < 0 && own !== undefined) {
    const message = `${who.label}: there is no ${kind} "${own}", built in or in game.json. ${suggest(own, names)}`;
    diagnostics.push((kind === 'bullet' ? error : warning)(who.properties.find(kind)!.at, message));
  }
  return index;
}

export function castEnemy(
  who: Candidate,
  route: readonly Body[],
  catalogue: Catalogue,
  diagnostics: Diagnostic[],
): Cast {
  const { text, flag, whole, amount, choice } = who.properties;
  const { factions, sprites } = catalogue;
  const usual = catalogue.settings.enemy;
  const bullet = who.properties.find('bullet');
  const faction = foldName(text('faction') ?? 'enemy');
  if (!factions.has(faction)) factions.set(faction, factions.size);
  const vision = choice('vision', VISIONS);
  const showSight = flag('showSight') ?? false;
  const reaction = choice('onSight', REACTIONS) ?? (bullet === undefined ? undefined : 'shoot');
  // An enemy is blind unless the author has said something that only makes sense if it can see.
  const meantToSee = vision !== undefined || showSight || (reaction !== undefined && reaction !== 'none');
  const sightTiles = amount('sight', 0, MAX_SIGHT_TILES) ?? (meantToSee ? DEFAULTS.sightTiles : 0);
  const sprite = spriteOf(
    who,
    sprites.has(who.className) ? who.className : reaction === 'shoot' ? 'archer' : 'slime',
    catalogue,
    diagnostics,
  );
  const spec: EntitySpec = {
    ...baseSpec(who, sprite),
    role: 'enemy',
    through: flag('through') ?? false,
    faction: factions.get(faction)!,
    hp: whole('hp', 1, MAX_HP) ?? DEFAULTS.enemyHp,
    speed: toMilli(amount('speed', 0, FASTEST_WALK_PX) ?? usual.speed),
    knockbackCells: whole('knockback', 0, MAX_KNOCKBACK_CELLS) ?? usual.knockback,
    respawn: flag('respawn') ?? true,
    enemy: {
      move: choice('move', MOVES) ?? (route.length > 0 ? 'patrol' : 'still'),
      route,
      vision: vision ?? 'lanes',
      sightCells: Math.round(2 * sightTiles),
      onSight: reaction ?? 'chase',
      contactDamage: whole('damage', 0, MAX_HP) ?? DEFAULTS.damage,
      bullet: indexOf(who, 'bullet', 'arrow', catalogue.rules.bullets, diagnostics),
      count: whole('count', 1, MAX_SHOTS) ?? 1,
      spread: whole('spread', 0, 3600) ?? DEFAULTS.spread,
      keepAwayCells: Math.round(2 * (amount('keepAway', 0, MAX_SIGHT_TILES) ?? 0)),
      reachCells: whole('reach', 0, MAX_REACH_CELLS) ?? 0,
      flies: flag('fly') ?? false,
      experience: whole('experience', 0, 9999) ?? DEFAULTS.experience,
      shotLimit: whole('shots', 0, 9999) ?? 0,
      warnTicks: whole('warn', 0, MAX_TICKS) ?? usual.warn,
      reloadTicks: whole('reload', 1, MAX_TICKS) ?? usual.reload,
    },
  };
  if (!who.scripted) warnOfIdleSettings(who.label, who.properties, spec, diagnostics);
  return { spec, sprite, scale: scaleOf(who), showSight };
}

/** In side view a walker faces left or right. */
export function sideways<Spec extends EntitySpec>(spec: Spec): Spec {
  return spec.facing === 'left' ? spec : { ...spec, facing: 'right' };
}
