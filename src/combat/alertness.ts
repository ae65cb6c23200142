// How enemies find the hero, keep track of them and give up.

import { onScreen } from '../world/camera.ts';
import { CELL_PX, MILLI } from '../world/units.ts';
import { hasLineOfSight, sees } from '../world/vision.ts';
import { specOf, type Battle } from './battle.ts';
import type { Fighter } from './fighter.ts';
import type { EnemySpec } from './specs.ts';

/** A blind enemy could not track the hero, so nothing alerts it. */
export function alertEnemy(battle: Battle, enemy: Fighter): void {
  const { mind } = enemy;
  if (mind === undefined || specOf(battle, enemy).enemy!.sightCells === 0) return;
  mind.lostTicks = 0;
  if (mind.mode === 'alert') return;
  mind.mode = 'alert';
  mind.noticeTicks = battle.rules.noticeTicks;
  mind.restTicks = 0;
  mind.detour = [];
  battle.cue({ type: 'seen', event: enemy.id });
}

/** An alert enemy looks in every direction, as far as its sight or the screen reaches. */
function tracksHero({ state: { hero, camera }, world }: Battle, enemy: Fighter, spec: EnemySpec): boolean {
  const range = (spec.sightCells + enemy.widthCells) * CELL_PX * MILLI;
  const near = Math.abs(hero.x - enemy.x) <= range && Math.abs(hero.y - enemy.y) <= range;
  return (near || onScreen(camera, enemy.x, enemy.y)) && hasLineOfSight(world.terrain, enemy, hero);
}

export function lookForHero(battle: Battle): void {
  const { hero, events } = battle.state;
  for (const enemy of events) {
    const { mind } = enemy;
    if (mind === undefined || enemy.hp === 0) continue;
    const spec = specOf(battle, enemy).enemy!;
    const alert = mind.mode === 'alert';
    if (sees(battle.world.terrain, enemy, spec, hero) || (alert && tracksHero(battle, enemy, spec))) {
      alertEnemy(battle, enemy);
    } else if (alert && ++mind.lostTicks >= battle.rules.giveUpTicks) {
      mind.mode = 'returning';
      mind.noticeTicks = 0;
      enemy.attackTicks = 0;
      battle.cue({ type: 'lost', event: enemy.id });
    }
  }
}
