// Picks the target of an enemy's melee attack. The lanes work like those of the hero's sword.

import { FACINGS, type Facing } from '../../geometry/directions.ts';
import { overlaps, type Actor } from '../../world/actor.ts';
import { anyEventIn } from '../../world/probes.ts';
import { hasLineOfSight, seesAlongLanes } from '../../world/vision.ts';
import { worldOf, type Battle } from '../battle.ts';
import type { Entity, Mind } from '../entity.ts';
import { canHurt } from '../factions.ts';
import type { EnemySpec } from '../specs.ts';

const SIDE_VIEW_FACINGS: readonly Facing[] = ['left', 'right'];

function isRival(other: Entity, enemy: Entity): boolean {
  return other.role === 'enemy' && canHurt(enemy.faction, other);
}

function hasRivalNear(battle: Battle, enemy: Entity, { reachCells }: EnemySpec): boolean {
  // If every event is in the same faction, none of them can be a target.
  if (!battle.hasRivals) return false;
  const width = enemy.widthCells + 2 * reachCells;
  const height = enemy.heightCells + 2 * reachCells;
  const world = worldOf(battle, enemy);
  return anyEventIn(world, enemy.cellX - reachCells, enemy.cellY - reachCells, width, height, enemy, isRival);
}

function isInLanes(battle: Battle, enemy: Entity, { reachCells }: EnemySpec, other: Entity): boolean {
  return (
    canHurt(enemy.faction, other) && seesAlongLanes(worldOf(battle, enemy).terrain, enemy, reachCells, other)
  );
}

/**
 * Whether another actor is on the enemy's own cells, where its lanes do not reach. In side view, where nobody
 * faces up or down, so is one that is right above or below it.
 */
function isOnTop(battle: Battle, enemy: Entity, other: Actor): boolean {
  const margin = Number(battle.arena.side);
  return (
    overlaps(other, enemy.cellX, enemy.cellY - margin, enemy.widthCells, enemy.heightCells + 2 * margin) &&
    hasLineOfSight(worldOf(battle, enemy).terrain, enemy, other)
  );
}

/** Returns the enemy of another faction with the lowest ID in the lanes, or else the one on the enemy's own cells. */
function findRival(battle: Battle, enemy: Entity, spec: EnemySpec): Entity | undefined {
  if (!hasRivalNear(battle, enemy, spec)) return undefined;
  let onTop: Entity | undefined;
  for (const other of battle.state.events) {
    if (!isRival(other, enemy)) continue;
    if (isInLanes(battle, enemy, spec, other)) return other;
    if (onTop === undefined && isOnTop(battle, enemy, other)) onTop = other;
  }
  return onTop;
}

/** Returns the entity that a melee attack would hit. The hero comes before any other. */
export function findMeleeTarget(battle: Battle, enemy: Entity, spec: EnemySpec): Entity | undefined {
  const { hero } = battle.state;
  return isInLanes(battle, enemy, spec, hero) ? hero : findRival(battle, enemy, spec);
}

/**
 * Returns whether a melee attack has a target. An enemy that is standing turns to one that is beside or behind
 * it, but never to a hero whom it is not hunting, so the hero can still sneak up.
 */
export function faceMeleeTarget(battle: Battle, enemy: Entity, mind: Mind, spec: EnemySpec): boolean {
  if (findMeleeTarget(battle, enemy, spec)) return true;
  if (enemy.motion === 'run' || enemy.stepLeft > 0) return false;
  const huntsHero = spec.move === 'chase' || (mind.mode === 'alert' && spec.onSight === 'chase');
  const { facing } = enemy;
  for (const candidate of battle.arena.side ? SIDE_VIEW_FACINGS : FACINGS) {
    enemy.facing = candidate;
    if ((huntsHero && isInLanes(battle, enemy, spec, battle.state.hero)) || findRival(battle, enemy, spec))
      return true;
  }
  enemy.facing = facing;
  return false;
}
