// The timing of the hero's swings: those that the attack button starts, and those that scripts do.

import { facingToward } from '../geometry/directions.ts';
import type { Battle, OnHit, ScriptedSwing, SwordMove } from './battle.ts';
import { scanMelee } from './melee.ts';
import { restartMotion } from './motion.ts';
import type { HeroSpec, MeleeRules } from './specs.ts';

/** Returns the swing that the attack button starts. */
export function createSwordMove(melee: MeleeRules, { reachCells }: HeroSpec): SwordMove {
  const { startTicks, activeTicks, recoveryTicks, damage, targets } = melee;
  return {
    attack: 'swing',
    reachCells,
    damage,
    targets,
    isAround: false,
    knockbackCells: undefined,
    startTicks,
    activeTicks,
    recoveryTicks,
  };
}

/** Returns the swing that the hero is making, or made last. */
export function currentMove({ state, sword }: Battle): SwordMove {
  return state.scriptedSwing ?? sword;
}

/** Buffers a press of the attack button. It counts on this tick and for `bufferTicks` more. */
export function pressAttack({ state, rules }: Battle): void {
  state.bufferedTicks = rules.melee.bufferTicks + 1;
}

/** Advances the timers of the swing and of a buffered press, and returns whether that press still counts. */
export function advanceSwing(battle: Battle): boolean {
  const { state } = battle;
  const { hero } = state;
  const { startTicks, activeTicks, recoveryTicks } = currentMove(battle);
  const finished = hero.attackTicks === startTicks + activeTicks + recoveryTicks;
  if (hero.attackTicks > 0 && !state.scriptedSwing?.isNew)
    hero.attackTicks = finished ? 0 : hero.attackTicks + 1;
  if (state.bufferedTicks === 0) return false;
  state.bufferedTicks -= 1;
  return true;
}

/** Starts a swing, in place of any that is under way. Without a `move`, it is the sword's own. */
export function startSwing({ state, cue }: Battle, move?: ScriptedSwing, clip = 'attack'): void {
  const { hero } = state;
  // A script that answers the start of a swing changes that swing, so there is no second cue.
  if (hero.attackTicks !== 1 || state.scriptedSwing) cue({ type: 'swing' });
  state.scriptedSwing = move;
  hero.attackTicks = 1;
  hero.attackClip = clip;
  // Clear the lists of the events that the swing has hit.
  state.struck = [];
  state.brushed = [];
  state.bufferedTicks = 0;
  restartMotion(hero);
}

/** Turns the hero, and starts a swing if one is wanted. The hero cannot turn during a swing, a stun or a leap. */
export function turnAndSwing(battle: Battle, dx: number, dy: number, wantsSwing: boolean): void {
  const { hero } = battle.state;
  if (hero.attackTicks > 0 || hero.stunTicks > 0 || hero.leap) return;
  hero.facing = facingToward(hero.facing, dx, dy);
  if (wantsSwing) startSwing(battle);
}

/** Whether the attack button has started a swing in this tick. */
export function hasSwordJustSwung({ state }: Battle): boolean {
  return state.hero.attackTicks === 1 && state.scriptedSwing === undefined;
}

/** Finds the hits of the hero's swing, which scans on each of its active ticks. */
export function findSwordHits(battle: Battle, onHit: OnHit): void {
  const { hero, struck, brushed, scriptedSwing } = battle.state;
  if (scriptedSwing) scriptedSwing.isNew = false;
  const move = currentMove(battle);
  if (hero.attackTicks <= move.startTicks || hero.attackTicks > move.startTicks + move.activeTicks) return;
  scanMelee(battle, { ...move, attacker: hero, faction: hero.faction, struck, brushed }, onHit);
}
