// How enemies notice their foe, track it and give up. The foe is the hero, except that an enemy in the
// player's faction is an ally, whose foe is a hostile enemy.

import { isWithin } from '../../world/actor.ts';
import { isOnScreen, NO_ROOM, roomOf } from '../../world/camera.ts';
import { CELL_PX, MILLI } from '../../world/units.ts';
import { hasLineOfSight, sees } from '../../world/vision.ts';
import { enemySpecOf, findEntity, worldOf, type Battle } from '../battle.ts';
import type { Entity, Mind } from '../entity.ts';
import { isHostile, PLAYER_FACTION } from '../factions.ts';
import type { EnemySpec } from '../specs.ts';

/** Whether an enemy is in a room that the hero is not in. Such an enemy does nothing at all. */
export function isAsleep({ arena, state: { camera } }: Battle, enemy: Entity): boolean {
  const room = roomOf(arena.rooms, enemy, camera.room);
  return room !== NO_ROOM && room !== camera.room;
}

/** Returns the entity that an enemy fights, or undefined for an ally that has nobody to fight. */
export function foeOf({ state }: Battle, enemy: Entity, mind: Mind): Entity | undefined {
  if (enemy.faction !== PLAYER_FACTION) return state.hero;
  const foe = findEntity(state, mind.foe);
  return foe && isHostile(foe) ? foe : undefined;
}

/**
 * Makes an enemy alert to the foe with this ID. A blind enemy could not track anyone, so it is never alerted.
 */
export function alertEnemy(battle: Battle, enemy: Entity, foeId: number): void {
  const { mind } = enemy;
  if (mind === undefined || enemySpecOf(battle, enemy).sightCells === 0) return;
  mind.lostTicks = 0;
  // Only an ally chooses its foe. Every other enemy fights the hero.
  if (enemy.faction === PLAYER_FACTION) mind.foe = foeId;
  if (mind.mode === 'alert') return;
  mind.mode = 'alert';
  mind.noticeTicks = battle.rules.noticeTicks;
  // Stop waiting, and forget any detour.
  mind.restTicks = 0;
  mind.detour = [];
  battle.cue({ type: 'seen', event: enemy.id });
}

/**
 * Whether an alert enemy still sees its foe. It looks in every direction: as far as its sight reaches, or at
 * any distance while it is on the screen.
 */
function stillSees(battle: Battle, enemy: Entity, spec: EnemySpec, foe: Entity): boolean {
  const { camera } = battle.state;
  const range = (spec.sightCells + enemy.widthCells) * CELL_PX * MILLI;
  const near = Math.abs(foe.x - enemy.x) <= range && Math.abs(foe.y - enemy.y) <= range;
  return (
    (near || isOnScreen(camera, enemy.x, enemy.y)) &&
    hasLineOfSight(worldOf(battle, enemy).terrain, enemy, foe)
  );
}

/** Returns the enemy that touches an ally, in whichever direction. The ally's current foe comes first. */
function findTouchingFoe(battle: Battle, ally: Entity, currentFoe: Entity | undefined): Entity | undefined {
  let found: Entity | undefined;
  const { terrain } = worldOf(battle, ally);
  for (const other of battle.state.events) {
    if (!isHostile(other) || !isWithin(ally, 1, other) || !hasLineOfSight(terrain, ally, other)) continue;
    if (found === undefined || other === currentFoe) found = other;
  }
  return found;
}

function findFoe(battle: Battle, enemy: Entity, mind: Mind): Entity | undefined {
  const { hero, events } = battle.state;
  const { terrain } = worldOf(battle, enemy);
  const spec = enemySpecOf(battle, enemy);
  const currentFoe = mind.mode === 'alert' ? foeOf(battle, enemy, mind) : undefined;
  const isSightedAlly = enemy.faction === PLAYER_FACTION && spec.sightCells > 0;
  const touchingFoe = isSightedAlly ? findTouchingFoe(battle, enemy, currentFoe) : undefined;
  if (touchingFoe) return touchingFoe;
  if (currentFoe && stillSees(battle, enemy, spec, currentFoe)) return currentFoe;
  if (enemy.faction === PLAYER_FACTION)
    return events.find((other) => isHostile(other) && sees(terrain, enemy, spec, other));
  return sees(terrain, enemy, spec, hero) ? hero : undefined;
}

/** Alerts each enemy that sees a foe, and makes those that have lost theirs give up. */
export function lookForFoes(battle: Battle): void {
  for (const enemy of battle.state.events) {
    const { mind } = enemy;
    if (mind === undefined || enemy.hp === 0 || isAsleep(battle, enemy)) continue;
    const foe = findFoe(battle, enemy, mind);
    if (foe !== undefined) {
      alertEnemy(battle, enemy, foe.id);
    } else if (
      mind.mode === 'alert' &&
      (++mind.lostTicks >= battle.rules.giveUpTicks || !foeOf(battle, enemy, mind))
    ) {
      mind.mode = 'returning';
      mind.noticeTicks = 0;
      enemy.attackTicks = 0;
      battle.cue({ type: 'lost', event: enemy.id });
    }
  }
}
