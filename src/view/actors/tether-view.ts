// Draws the chain that `tether` puts between an actor and a bullet or another actor.

import type { Graphics, PointData } from 'pixi.js';
import { findEntity, type BattleState } from '../../combat/battle.ts';
import { BULLET_SIZE, FIELDS } from '../../combat/bullets/store.ts';
import { isDefeated, type Entity } from '../../combat/entity.ts';
import { MILLI } from '../../world/units.ts';
import { artScale, drawPosition, type Projection } from '../projection.ts';
import { liftOf } from './actor-effects.ts';

const LINK_SPACING_PX = 4;
/** A longer chain has its links farther apart. */
const MAX_LINKS = 128;
const OUTLINE = 0x1b1426;

function centreOf(actor: Entity, projection: Projection): PointData {
  const { x, y } = drawPosition(projection, actor);
  return { x, y: y - liftOf(actor, projection) };
}

function findFarEnd(
  { id, tether }: Entity,
  state: BattleState,
  projection: Projection,
): PointData | undefined {
  if (tether === undefined) return undefined;
  const { count, data } = state.bullets;
  for (let offset = (count - 1) * BULLET_SIZE; tether.bullet >= 0 && offset >= 0; offset -= BULLET_SIZE) {
    if (data[offset + FIELDS.owner] !== id || data[offset + FIELDS.kind] !== tether.bullet) continue;
    const read = (field: keyof typeof FIELDS): number => data[offset + FIELDS[field]]! * MILLI;
    return drawPosition(projection, {
      x: read('x'),
      y: read('y'),
      lastX: read('lastX'),
      lastY: read('lastY'),
    });
  }
  const target = findEntity(state, tether.target);
  return target && !isDefeated(target) ? centreOf(target, projection) : undefined;
}

/** `origin` is where the chain's container is on the map. */
export function drawTether(
  chain: Graphics,
  actor: Entity,
  state: BattleState,
  projection: Projection,
  origin: PointData,
): void {
  const far = isDefeated(actor) ? undefined : findFarEnd(actor, state, projection);
  chain.visible = far !== undefined;
  if (far === undefined) return;
  const near = centreOf(actor, projection);
  const scale = artScale(projection.map);
  const lengthPx = Math.hypot(near.x - far.x, near.y - far.y) / scale;
  const spacingPx = Math.max(LINK_SPACING_PX, lengthPx / MAX_LINKS);
  chain.clear();
  chain.position.set(far.x - origin.x, far.y - origin.y);
  chain.rotation = Math.atan2(near.y - far.y, near.x - far.x);
  chain.scale.set(scale);
  // The links are counted from the far end, so that they are paid out and reeled in at the actor's hand.
  for (let link = 1; link * spacingPx < lengthPx; link++) {
    const x = link * spacingPx;
    // Every second link is seen edge on.
    const halfHeight = link % 2 === 0 ? 0.5 : 1.5;
    chain.roundRect(x - 3, -halfHeight - 1, 6, 2 * halfHeight + 2, 2).fill(OUTLINE);
    chain.roundRect(x - 2, -halfHeight, 4, 2 * halfHeight, 1).fill(actor.tether!.colour);
    if (link % 2 === 1) chain.rect(x - 1, -0.5, 2, 1).fill(OUTLINE);
  }
}
