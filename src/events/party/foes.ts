// Chooses the enemy that a companion fights.

import { enemySpecOf, worldOf, type Battle } from '../../combat/battle.ts';
import { isAsleep } from '../../combat/enemies/alertness.ts';
import type { Entity, Mind } from '../../combat/entity.ts';
import { canHurt, isHostile, PLAYER_FACTION } from '../../combat/factions.ts';
import { createShape, sweepHits } from '../../geometry/shapes.ts';
import { isWithin } from '../../world/actor.ts';
import { isOnScreen } from '../../world/camera.ts';
import { toPixels } from '../../world/units.ts';
import { hasLineOfSight } from '../../world/vision.ts';

/** A companion fights only the enemies that are this near the hero. */
const LEASH_CELLS = 12;
/** This is a little wider than most bullets. */
const LINE_OF_FIRE = createShape('circle', 4, 0, 0);

/** Whether a shot at the foe would hit a pot or a switch first. */
function isInLineOfFire(shooter: Entity, foe: Entity, event: Entity): boolean {
  if (event.role !== 'prop' || event.elevation !== shooter.elevation || !canHurt(PLAYER_FACTION, event))
    return false;
  const offsetOf = ({ x, y }: Entity): [number, number] => [toPixels(x - shooter.x), toPixels(y - shooter.y)];
  return sweepHits(LINE_OF_FIRE, ...offsetOf(foe), event.shape, ...offsetOf(event), true);
}

/** Turns a companion on the nearest enemy that threatens the hero, and returns whether it has one to fight. */
export function chooseFoe(battle: Battle, entity: Entity, mind: Mind): boolean {
  const { reachCells, onSight } = enemySpecOf(battle, entity);
  const { hero, events, camera } = battle.state;
  if (mind.mode === 'returning') mind.mode = 'calm';
  if (onSight === 'none' || (onSight === 'chase' && reachCells === 0)) return false;
  if (isAsleep(battle, entity) || entity.elevation !== hero.elevation) return false;
  const gapTo = (other: Entity): number => Math.abs(other.x - entity.x) + Math.abs(other.y - entity.y);
  const isThreat = (other: Entity): boolean =>
    isHostile(other) &&
    other.elevation === entity.elevation &&
    isWithin(hero, LEASH_CELLS, other) &&
    isOnScreen(camera, other.x, other.y) &&
    !isAsleep(battle, other) &&
    hasLineOfSight(worldOf(battle, entity).terrain, entity, other) &&
    (onSight !== 'shoot' || !events.some((prop) => isInLineOfFire(entity, other, prop)));
  const threats = events.filter(isThreat);
  const foe =
    threats.find(({ id }) => id === mind.foe && mind.mode === 'alert') ??
    threats.toSorted((a, b) => gapTo(a) - gapTo(b))[0];
  if (foe === undefined || !isWithin(hero, 2 * LEASH_CELLS, entity)) return false;
  Object.assign(mind, { mode: 'alert', foe: foe.id, lostTicks: 0 });
  return true;
}
