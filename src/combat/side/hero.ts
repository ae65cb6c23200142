// The hero's running and jumping in side view, and what happens to an entity that falls off the map.

import type { Direction } from '../../geometry/directions.ts';
import { canMoveOnePixel, fellOffMap, moveByPixels, moveUnchecked } from '../../world/pixels.ts';
import { isAtSlope } from '../../world/slopes.ts';
import { MILLI } from '../../world/units.ts';
import type { Battle, OnHit } from '../battle.ts';
import { NOT_SCRIPTED } from '../entity.ts';
import { advanceSwing, turnAndSwing } from '../sword.ts';
import { climb, letGo, tryToGrab } from './ladders.ts';
import { advanceSideKnockback, applyGravity, isGrounded, moveHorizontally } from './motion.ts';
import { findSafePosition, forgetLostGround, rememberSafeGround } from './safe-ground.ts';

/** Buffers a press of the jump button. It counts on this tick and for `bufferTicks` more. */
export function pressJump({ state, rules }: Battle): void {
  state.jump.bufferedTicks = rules.side.bufferTicks + 1;
}

/** Starts a jump, or drops through a one-way platform or off a ladder if down is held. */
function updateJump(battle: Battle, heading: Direction, jumpHeld: boolean): void {
  const { hero, jump } = battle.state;
  const { jumpSpeed, shortJumpSpeed } = battle.rules.side;
  // A jump needs a recent press, and a hero who is on the ground or has only just left it (`graceTicks`).
  if (jump.bufferedTicks > 0 && jump.graceTicks > 0) {
    jump.bufferedTicks = jump.graceTicks = 0;
    const onOneWayPlatform = isGrounded(battle, hero) && canMoveOnePixel(battle.world, hero, 0, 1, true);
    // A stick that follows a slope downhill, or crosses a ladder's top, must still jump.
    const isAskew = heading.x !== 0 && (hero.climbing || isAtSlope(battle.world, hero));
    const drops = heading.y > 0 && !isAskew && (onOneWayPlatform || hero.climbing);
    letGo(battle);
    if (drops) {
      moveByPixels(battle.world, hero, 0, 1, true);
    } else {
      hero.fallSpeed = -jumpSpeed;
      // Discard the fraction of a pixel that was carried over from the previous move.
      hero.restY = 0;
      battle.cue({ type: 'jump' });
    }
  }
  // Releasing the button early slows the rise, which lets the player control a jump's height.
  if (!jumpHeld) hero.fallSpeed = Math.max(hero.fallSpeed, -shortJumpSpeed);
}

export function moveSideHero(battle: Battle, heading: Direction, jumpHeld: boolean): void {
  const { hero, jump } = battle.state;
  const wantsSwing = advanceSwing(battle);
  tryToGrab(battle, heading);
  const grounded = hero.climbing || isGrounded(battle, hero);
  if (jump.hanging && (grounded || jumpHeld || heading.x !== 0 || heading.y !== 0)) jump.hanging = false;
  jump.graceTicks = grounded ? battle.rules.side.graceTicks + 1 : Math.max(0, jump.graceTicks - 1);
  if (!advanceSideKnockback(battle, hero)) {
    turnAndSwing(battle, heading.x, 0, wantsSwing);
    if (hero.leap === undefined) updateJump(battle, heading, jumpHeld);
    // A swing stops the hero on the ground, but must not stop a jump halfway over a pit. The player
    // cannot steer while a script moves the hero.
    if (hero.stride === NOT_SCRIPTED) {
      if (hero.climbing) climb(battle, heading);
      else moveHorizontally(battle, hero, hero.attackTicks > 0 && grounded ? 0 : heading.x * hero.speed);
    }
  }
  if (jump.bufferedTicks > 0) jump.bufferedTicks -= 1;
  applyGravity(battle, hero);
  forgetLostGround(battle);
  if (isGrounded(battle, hero)) rememberSafeGround(battle);
}

/**
 * Finds the hits from falling off the map. A fall defeats an enemy. It hurts the hero, who returns to the
 * last safe ground.
 */
export function findFalls(battle: Battle, onHit: OnHit): void {
  const { world, state } = battle;
  const { hero, jump } = state;
  for (const enemy of state.events) {
    if (enemy.role !== 'enemy' || !fellOffMap(world, enemy)) continue;
    enemy.invincibleTicks = 0;
    onHit({
      target: enemy,
      source: enemy.id,
      damage: enemy.hp,
      angle: undefined,
      freezes: false,
      attack: 'fall',
      isFinal: true,
    });
  }
  if (!fellOffMap(world, hero)) return;
  // A checkpoint or a save may be above a floor that has gone. If that fall could defeat the hero, so would
  // every retry.
  const isUnavoidable = jump.safe === undefined && hero.x === jump.entry.x;
  const damage = Math.min(battle.rules.side.fallDamage, isUnavoidable ? hero.hp - 1 : Infinity);
  jump.safe ??= [];
  const safePosition = findSafePosition(battle);
  if (safePosition === undefined) jump.hanging = true;
  const { x, y } = safePosition ?? jump.entry;
  moveUnchecked(world, hero, (x - hero.x) / MILLI, (y - hero.y) / MILLI);
  hero.lastX = hero.x;
  hero.lastY = hero.y;
  // Cancel the fall, the carried-over fractions of a pixel and any knockback.
  hero.fallSpeed = hero.restX = hero.restY = hero.knockSpeed = hero.knockLeft = 0;
  hero.leap = undefined;
  battle.cue({ type: 'fell' });
  onHit({ target: hero, source: hero.id, damage, angle: undefined, freezes: true, attack: 'fall' });
}
