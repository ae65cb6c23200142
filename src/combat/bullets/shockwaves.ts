// A shockwave is a ring that grows from a point, passes through walls and hits each target once. IDs are
// never reused on a map, so the ring never mistakes a newly spawned enemy for one that it has already hit.

import { angle, distance } from '../../geometry/angles.ts';
import { createShape, shapesHit } from '../../geometry/shapes.ts';
import { MILLI, toPixels } from '../../world/units.ts';
import type { Battle, OnHit } from '../battle.ts';
import type { Entity } from '../entity.ts';
import { canHurt } from '../factions.ts';
import { shotFreezes } from './hits.ts';

/** Grows each ring, and removes the rings that reached their range on the previous tick. */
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
    const previousRadiusPx = toPixels(wave.radius - battle.rules.bullets[wave.kind]!.speed);
    for (const target of targets) {
      const dx = toPixels(target.x) - wave.x;
      const dy = toPixels(target.y) - wave.y;
      if (!canHurt(wave.faction, target) || !shapesHit(disc, target.shape, dx, dy, true)) continue;
      // Only the ring itself hurts, so skip a target that is wholly inside the area that the ring has already
      // passed.
      if (distance(dx, dy) + target.extent + 1 < previousRadiusPx || wave.struck.includes(target.id))
        continue;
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
