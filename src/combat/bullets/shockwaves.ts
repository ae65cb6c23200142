// A ring grows from a point, over walls, and hits each target once. IDs are never used twice on a map,
// so an enemy that spawns after another's defeat is a new enemy to the ring.

import { angle, distance } from '../../geometry/angles.ts';
import { createShape, shapesHit } from '../../geometry/shapes.ts';
import { MILLI, toPixels } from '../../world/units.ts';
import type { Battle, OnHit } from '../battle.ts';
import type { Entity } from '../entity.ts';
import { canHurt } from '../factions.ts';
import { shotFreezes } from './hits.ts';

export type { Shockwave } from '../battle.ts';

/** A ring that reached its range on the tick before is gone. */
export function growShockwaves({ state, rules }: Battle): void {
  if (state.shockwaves.length === 0) return;
  state.shockwaves = state.shockwaves.filter((wave) => {
    const { speed, rangePx } = rules.bullets[wave.kind]!;
    const growing = wave.radius < rangePx * MILLI;
    wave.radius = Math.min(rangePx * MILLI, wave.radius + speed);
    return growing;
  });
}

export function findShockwaveHits(battle: Battle, targets: readonly Entity[], onHit: OnHit): void {
  for (const wave of battle.state.shockwaves) {
    const disc = createShape('circle', toPixels(wave.radius), 0, 0);
    const passed = toPixels(wave.radius - battle.rules.bullets[wave.kind]!.speed);
    for (const target of targets) {
      const dx = toPixels(target.x) - wave.x;
      const dy = toPixels(target.y) - wave.y;
      if (!canHurt(wave.faction, target) || !shapesHit(disc, target.shape, dx, dy, true)) continue;
      // Only the ring hurts, and not the ground that it has left behind.
      if (distance(dx, dy) + target.extent + 1 < passed || wave.struck.includes(target.id)) continue;
      wave.struck.push(target.id);
      const freezes = shotFreezes(battle, wave.owner, target);
      onHit({
        target,
        source: wave.owner,
        damage: wave.damage,
        angle: angle(dx, dy),
        freezes,
        bullet: wave.kind,
      });
    }
  }
}
