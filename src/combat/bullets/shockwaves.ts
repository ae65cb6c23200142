// A shockwave is a ring that grows from a point, passes through walls and hits each target once. IDs are
// never reused on a map, so the ring never mistakes a newly spawned enemy for one that it has already hit.

import { angle, distance } from '../../geometry/angles.ts';
import { createShape, shapesHit } from '../../geometry/shapes.ts';
import { NO_EVENT } from '../../world/actor.ts';
import { MILLI, toPixels } from '../../world/units.ts';
import type { Battle, OnHit, OnShotEnd } from '../battle.ts';
import type { Entity } from '../entity.ts';
import { canHurt } from '../factions.ts';
import { shotFreezes } from './hits.ts';

/** Grows each ring, and removes the rings that reached their range on the previous tick. */
export function growShockwaves({ state, rules }: Battle): void {
  if (state.shockwaves.length === 0) return;
  state.shockwaves = state.shockwaves.filter((shockwave) => {
    const { rangePx } = rules.bullets[shockwave.kind]!;
    const growing = shockwave.radius < rangePx * MILLI;
    shockwave.radius = Math.min(rangePx * MILLI, shockwave.radius + shockwave.speed);
    return growing;
  });
}

/** Reports the rings that have reached their range in this tick. */
export function reportEndedShockwaves({ state, rules }: Battle, onEnd: OnShotEnd): void {
  for (const { x, y, radius, kind, owner } of state.shockwaves)
    if (radius === rules.bullets[kind]!.rangePx * MILLI)
      onEnd({ kind, owner, x, y, angle: 0, target: NO_EVENT, hitWall: false });
}

export function findShockwaveHits(battle: Battle, targets: readonly Entity[], onHit: OnHit): void {
  for (const shockwave of battle.state.shockwaves) {
    const disc = createShape('circle', toPixels(shockwave.radius), 0, 0);
    const previousRadiusPx = toPixels(shockwave.radius - shockwave.speed);
    for (const target of targets) {
      if (target.elevation !== shockwave.elevation) continue;
      const dx = toPixels(target.x) - shockwave.x;
      const dy = toPixels(target.y) - shockwave.y;
      if (!canHurt(shockwave.faction, target) || !shapesHit(disc, target.shape, dx, dy, true)) continue;
      // Only the ring itself hurts, so skip a target that is wholly inside the area that the ring has already
      // passed.
      if (distance(dx, dy) + target.extent + 1 < previousRadiusPx || shockwave.struck.includes(target.id))
        continue;
      shockwave.struck.push(target.id);
      const freezes = shotFreezes(battle, shockwave.owner, target);
      onHit({
        target,
        source: shockwave.owner,
        damage: shockwave.damage,
        angle: angle(dx, dy),
        freezes,
        bullet: shockwave.kind,
      });
    }
  }
}
