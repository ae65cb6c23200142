// Makes the engine's entities for a grid that no game has loaded.

import { createEntity, type Entity } from '../combat/entity.ts';
import { ENEMY_FACTION, PLAYER_FACTION } from '../combat/factions.ts';
import { DEFAULT_HERO_RADIUS_PX } from '../combat/properties/limits.ts';
import { FACINGS } from '../geometry/directions.ts';
import { createShape, defaultRadiusPx } from '../geometry/shapes.ts';
import { HERO_ID } from '../world/actor.ts';
import { CELL_PX } from '../world/units.ts';
import { checkChoice, checkCoordinate, checkInteger } from './checks.ts';
import { checkElevation, type GridState } from './grid.ts';
import type { Body, GridActor } from './types.ts';

export const MAX_ID = 0x7fff_ffff;
/** The largest body that a caller can describe. An object of a Tiled map may be larger. */
const MAX_BODY_CELLS = 256;

/** A checked body, in the engine's terms. */
export type Placement = Pick<
  Entity,
  'cellX' | 'cellY' | 'widthCells' | 'heightCells' | 'facing' | 'elevation'
>;

const TRAITS = {
  hero: { role: 'hero', faction: PLAYER_FACTION, hp: 1 },
  enemy: { role: 'enemy', faction: ENEMY_FACTION, hp: 1 },
  ally: { role: 'enemy', faction: PLAYER_FACTION, hp: 1 },
  breakable: { role: 'prop', faction: ENEMY_FACTION, hp: 1 },
  scenery: { role: 'prop', faction: ENEMY_FACTION, hp: 0 },
} as const;

export function kindOf({ role, faction, hp, feels }: Entity): GridActor['kind'] {
  if (role === 'prop') return hp > 0 || feels ? 'breakable' : 'scenery';
  return role === 'enemy' && faction === PLAYER_FACTION ? 'ally' : role;
}

/** Checks a body. Whatever it leaves out is as `actor` has it, or else the default. */
export function checkBody(
  label: string,
  grid: Pick<GridState, 'worlds' | 'elevation'>,
  { x, y, width, height, facing, elevation }: Partial<Body>,
  actor?: Placement,
): Placement {
  const checkSize = (key: string, size: number | undefined, own = 2): number =>
    checkInteger(`${label}.${key}`, size ?? own, 1, Math.max(own, MAX_BODY_CELLS));
  return {
    cellX: checkCoordinate(`${label}.x`, x),
    cellY: checkCoordinate(`${label}.y`, y),
    widthCells: checkSize('width', width, actor?.widthCells),
    heightCells: checkSize('height', height, actor?.heightCells),
    facing: checkChoice(`${label}.facing`, facing ?? actor?.facing ?? 'down', FACINGS),
    elevation: checkElevation(`${label}.elevation`, grid, elevation ?? (actor ?? grid).elevation),
  };
}

export function createActor(
  id: number,
  kind: GridActor['kind'],
  placement: Placement,
  shape = createShape(
    'circle',
    kind === 'hero'
      ? DEFAULT_HERO_RADIUS_PX
      : defaultRadiusPx(placement.widthCells * CELL_PX, placement.heightCells * CELL_PX),
    0,
    0,
  ),
): Entity {
  const spec = {
    id,
    name: '',
    ...placement,
    ...TRAITS[kind],
    shape,
    through: false,
    box: undefined,
    track: [],
    speed: 0,
    knockbackCells: 0,
    hurtTicks: 0,
    defeatedTicks: 0,
    respawn: true,
    stats: undefined,
    enemy: undefined,
  };
  return createEntity(spec, id);
}

/** Every world has a hero. For a grid that has none, this is one that no probe can find. */
export function createAbsentHero(): Entity {
  const cell = -0x2_0000;
  const placement = { cellX: cell, cellY: cell, widthCells: 1, heightCells: 1, elevation: 0 };
  return { ...createActor(HERO_ID, 'hero', { ...placement, facing: 'down' }), hp: 0 };
}
