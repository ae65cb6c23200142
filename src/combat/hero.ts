import { facingToward } from '../geometry/directions.ts';
import { slideToOpening, stepOrSlide, travel } from '../world/steps.ts';
import type { Battle } from './battle.ts';
import { FREE } from './entity.ts';
import { flyBack } from './knockback.ts';
import { restartMotion } from './motion.ts';

/** A press counts on its own tick and for `bufferTicks` more. */
export function pressAttack({ state, rules }: Battle): void {
  state.bufferedTicks = rules.melee.bufferTicks + 1;
}

/** Runs the clocks of the swing and of an early press, and says whether that press still counts. */
export function advanceSwing({ state, rules: { melee } }: Battle): boolean {
  const { hero } = state;
  const over = hero.attackTicks === melee.startTicks + melee.activeTicks + melee.recoveryTicks;
  if (hero.attackTicks > 0) hero.attackTicks = over ? 0 : hero.attackTicks + 1;
  if (state.bufferedTicks === 0) return false;
  state.bufferedTicks -= 1;
  return true;
}

/** A swing keeps the facing that it began with. */
export function turnAndSwing({ state, cue }: Battle, dx: number, dy: number, wantsSwing: boolean): void {
  const { hero } = state;
  if (hero.attackTicks > 0) return;
  hero.facing = facingToward(hero.facing, dx, dy);
  if (!wantsSwing) return;
  hero.attackTicks = 1;
  state.struck = [];
  state.brushed = [];
  state.bufferedTicks = 0;
  restartMotion(hero);
  cue({ type: 'swing' });
}

/** Turns, swings and walks as the player asks. A swing lets the step under way finish, and starts no other. */
export function moveHero(battle: Battle, dx: number, dy: number): void {
  const { world } = battle;
  const { hero } = battle.state;
  const wantsSwing = advanceSwing(battle);
  if (flyBack(battle, hero)) return;
  turnAndSwing(battle, dx, dy, wantsSwing);
  if (hero.stride !== FREE) return;
  let left = travel(world, hero, hero.speed);
  while (left > 0 && hero.attackTicks === 0) {
    if (!stepOrSlide(world, hero, dx, dy) && !slideToOpening(world, hero, dx, dy)) break;
    left = travel(world, hero, left);
  }
}
