import { facingToward } from '../geometry/directions.ts';
import { slideToOpening, stepOrSlide, travel } from '../world/steps.ts';
import type { Battle } from './battle.ts';
import { flyBack } from './knockback.ts';
import { restartMotion } from './motion.ts';

/** A press counts on its own tick and for `bufferTicks` more. */
export function pressAttack({ state, rules }: Battle): void {
  state.bufferedTicks = rules.melee.bufferTicks + 1;
}

function advanceSwing({ state: { hero }, rules: { melee } }: Battle): void {
  if (hero.attackTicks === 0) return;
  const over = hero.attackTicks === melee.startTicks + melee.activeTicks + melee.recoveryTicks;
  hero.attackTicks = over ? 0 : hero.attackTicks + 1;
}

function startSwing({ state, cue }: Battle): void {
  state.hero.attackTicks = 1;
  state.struck = [];
  state.bufferedTicks = 0;
  restartMotion(state.hero);
  cue({ type: 'swing' });
}

/** Turns, swings and walks as the player asks. A swing lets the step under way finish, and starts no other. */
export function moveHero(battle: Battle, dx: number, dy: number): void {
  const { state, world } = battle;
  const { hero } = state;
  const wantsSwing = state.bufferedTicks > 0;
  if (wantsSwing) state.bufferedTicks -= 1;
  advanceSwing(battle);
  if (flyBack(battle, hero)) return;
  if (hero.attackTicks === 0) {
    hero.facing = facingToward(hero.facing, dx, dy);
    if (wantsSwing) startSwing(battle);
  }
  let left = travel(world, hero, battle.heroSpec.speed);
  while (left > 0 && hero.attackTicks === 0) {
    if (!stepOrSlide(world, hero, dx, dy) && !slideToOpening(world, hero, dx, dy)) break;
    left = travel(world, hero, left);
  }
}
