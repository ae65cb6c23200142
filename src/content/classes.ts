// The properties of the classes `player`, `enemy` and `event`. Tiled maps and the test kit's scenes
// both come through here, so they have the same names and defaults.

import { MOVES, REACTIONS, type FighterSpec, type HeroSpec } from '../combat/specs.ts';
import { FACINGS } from '../geometry/directions.ts';
import type { Diagnostic } from '../tiled/diagnostic.ts';
import { HERO_ID, type Body } from '../world/actor.ts';
import { CELL_PX } from '../world/units.ts';
import { VISIONS } from '../world/vision.ts';
import { clipTicks, type Sprite } from './art.ts';
import { toMilli, type Catalogue } from './catalogue.ts';
import { error, fold, suggest, warning } from './problems.ts';
import type { PropertyReader } from './properties.ts';
import {
  FASTEST_WALK_PX,
  MOST_HP,
  MOST_KNOCKBACK_CELLS,
  MOST_RADIUS_PX,
  MOST_REACH_CELLS,
  MOST_TICKS,
} from './settings.ts';

/** An object that is about to become an actor. */
export interface Candidate {
  readonly id: number;
  readonly name: string;
  readonly label: string;
  readonly body: Body;
  /** It has a picture of its own, so it needs no default sprite. */
  readonly isTile: boolean;
  readonly properties: PropertyReader;
}

export interface Cast<Spec extends FighterSpec = FighterSpec> {
  readonly spec: Spec;
  readonly sprite: Sprite | undefined;
  readonly showSight: boolean;
}

const MOST_SIGHT_TILES = 128;
const USUAL_SIGHT_TILES = 6;
const USUAL_ENEMY_HP = 2;
/** How long an actor with no clips is hurt, or takes to fade. */
const PLAIN_CLIP_TICKS = 12;

function spriteOf(
  who: Candidate,
  usual: string,
  { sprites }: Catalogue,
  diagnostics: Diagnostic[],
): Sprite | undefined {
  const name = who.properties.text('sprite');
  const named = name === undefined ? undefined : sprites.get(fold(name));
  if (name !== undefined && named === undefined) {
    const message = `${who.label}: there is no sprite "${name}", built in or in game.json. ${suggest(name, [...sprites.keys()])}`;
    diagnostics.push(warning(who.properties.find('sprite')!.at, message));
  }
  return named ?? (who.isTile ? undefined : sprites.get(fold(usual)));
}

/** Scenery: what every class starts from. */
function baseSpec({ id, name, body, properties }: Candidate, sprite: Sprite | undefined): FighterSpec {
  return {
    id,
    name,
    ...body,
    facing: properties.choice('facing', FACINGS) ?? 'down',
    role: 'prop',
    through: false,
    radius: (Math.min(body.widthCells, body.heightCells) * CELL_PX) / 2 - 2,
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
    ...baseSpec(who, sprite),
    id: HERO_ID,
    role: 'hero',
    radius: player.radius,
    hp: who.properties.whole('hp', 1, MOST_HP) ?? player.hp,
    speed: toMilli(player.speed),
    knockbackCells: player.knockback,
    reachCells: who.properties.whole('reach', 1, MOST_REACH_CELLS) ?? melee.reach,
  };
  return { spec, sprite, showSight: false };
}

export function castEvent(who: Candidate, catalogue: Catalogue, diagnostics: Diagnostic[]): Cast {
  const { flag } = who.properties;
  const sprite = spriteOf(who, '', catalogue, diagnostics);
  const spec = {
    ...baseSpec(who, sprite),
    through: flag('through') ?? false,
    hp: flag('breakable') ? 1 : 0,
    respawn: flag('respawn') ?? true,
  };
  return { spec, sprite, showSight: false };
}

function bulletOf(who: Candidate, name: string, { rules }: Catalogue, diagnostics: Diagnostic[]): number {
  const names = rules.bullets.map((bullet) => bullet.name);
  const index = names.map(fold).indexOf(fold(name));
  if (index >= 0) return index;
  const message = `${who.label}: there is no bullet "${name}", built in or in game.json. ${suggest(name, names)}`;
  diagnostics.push(error(who.properties.find('bullet')!.at, message));
  return 0;
}

export function castEnemy(
  who: Candidate,
  route: readonly Body[],
  catalogue: Catalogue,
  diagnostics: Diagnostic[],
): Cast {
  const { text, flag, whole, amount, choice } = who.properties;
  const usual = catalogue.settings.enemy;
  const bullet = text('bullet');
  const vision = choice('vision', VISIONS);
  const showSight = flag('showSight') ?? false;
  const reaction = choice('onSight', REACTIONS) ?? (bullet === undefined ? undefined : 'shoot');
  // An enemy is blind unless the author has said something that only makes sense if it can see.
  const meantToSee = vision !== undefined || showSight || (reaction !== undefined && reaction !== 'none');
  const sightTiles = amount('sight', 0, MOST_SIGHT_TILES) ?? (meantToSee ? USUAL_SIGHT_TILES : 0);
  const sprite = spriteOf(who, reaction === 'shoot' ? 'archer' : 'slime', catalogue, diagnostics);
  const base = baseSpec(who, sprite);
  const spec: FighterSpec = {
    ...base,
    role: 'enemy',
    through: flag('through') ?? false,
    radius: whole('radius', 0, MOST_RADIUS_PX) ?? base.radius,
    hp: whole('hp', 1, MOST_HP) ?? USUAL_ENEMY_HP,
    speed: toMilli(amount('speed', 0, FASTEST_WALK_PX) ?? usual.speed),
    knockbackCells: whole('knockback', 0, MOST_KNOCKBACK_CELLS) ?? usual.knockback,
    respawn: flag('respawn') ?? true,
    enemy: {
      move: choice('move', MOVES) ?? (route.length > 0 ? 'patrol' : 'still'),
      route,
      vision: vision ?? 'lanes',
      sightCells: Math.round(2 * sightTiles),
      onSight: reaction ?? 'chase',
      contactDamage: whole('damage', 0, MOST_HP) ?? 1,
      bullet: bullet === undefined ? 0 : bulletOf(who, bullet, catalogue, diagnostics),
      shotLimit: whole('shots', 0, 9999) ?? 0,
      warnTicks: whole('warn', 0, MOST_TICKS) ?? usual.warn,
      reloadTicks: whole('reload', 1, MOST_TICKS) ?? usual.reload,
    },
  };
  return { spec, sprite, showSight };
}
