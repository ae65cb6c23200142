// The parts of an actor's picture that few actors have: other colours, a load, and the height of a jump.

import { Graphics, type Container, type PointData, type Sprite, type Texture } from 'pixi.js';
import type { Appearance } from '../../combat/appearance.ts';
import type { Battle } from '../../combat/battle.ts';
import type { Entity } from '../../combat/entity.ts';
import { arcHeight, NO_LANDING } from '../../combat/leap-state.ts';
import { applyTransform, chainTransforms, moveBy } from '../../content/maps/transforms.ts';
import type { Sprite as SpriteSheet } from '../../content/sprites/sprite.ts';
import { TILE_PX } from '../../world/units.ts';
import { AHEAD } from '../../geometry/directions.ts';
import { placeSprite } from '../map/decorations.ts';
import { artScale, drawPosition, type Projection } from '../projection.ts';
import { WITHOUT_SHADOW } from '../recolour.ts';
import type { Sheets } from '../sheets.ts';
import { standingFrame, type Figure } from './figure.ts';
import { slopeOffset } from './slope-offset.ts';

/** Each strength of a tint is a texture of its own, so a script that sweeps through them gets only this many. */
const TINT_STEPS = 20;
/** How far a load sinks onto its bearer's head. */
const LOAD_OVERLAP_PX = 3;

/** Returns a figure's texture with an enemy's palette, and a script's tint on top of that. */
export function colourFigure(
  sheets: Sheets,
  { texture, standing }: Figure,
  palette: string | undefined,
  appearance: Appearance | undefined,
): Texture {
  const recolour = (frame: Texture, sample: Texture, colour: string, amount: number): Texture =>
    sheets.recoloured(frame, { colour, amount, midTone: sheets.survey(sample).midTone });
  const withPalette = (frame: Texture): Texture =>
    palette === undefined ? frame : recolour(frame, standing.texture, palette, 1);
  if (appearance?.tint === undefined) return withPalette(texture);
  const { colour, percent } = appearance.tint;
  const amount = Math.ceil((percent * TINT_STEPS) / 100) / TINT_STEPS;
  return recolour(withPalette(texture), withPalette(standing.texture), colour, amount);
}

/** Shows a sprite on top of a figure's head, or on its way there from the ground in front. */
export function placeLoad(
  load: Sprite,
  sprite: SpriteSheet,
  { motion, motionTicks, poseTicks, facing, widthPx }: Entity,
  { standing }: Figure,
  sheets: Sheets,
  projection: Projection,
): void {
  const head = applyTransform(standing.transform, { x: 0, y: sheets.survey(standing.texture).topRow });
  const { texture, transform } = standingFrame(sprite, 1, sheets, projection);
  load.texture = sheets.recoloured(texture, WITHOUT_SHADOW);
  const scale = artScale(projection.map);
  const rest = motion === 'lift' ? poseTicks / (motionTicks + poseTicks) : 0;
  // It rises first and comes in afterwards, so that it goes round the head.
  const [ahead, low] = [rest * widthPx * scale, rest * rest];
  const y = (head.y + LOAD_OVERLAP_PX * scale) * (1 - low) + AHEAD[facing].y * ahead * rest;
  placeSprite(load, chainTransforms(transform, moveBy(Math.round(AHEAD[facing].x * ahead), Math.round(y))));
}

/** Returns how far above the ground a jump on a top-down map has taken an actor, in map pixels. */
export function liftOf({ leap }: Entity, { map, zoom, interpolation }: Projection): number {
  if (leap?.type !== 'jump' || leap.landingStep === NO_LANDING) return 0;
  const ticksLeft = Math.min(leap.ticks, leap.ticksLeft + 1 - interpolation);
  return Math.round(arcHeight(leap, ticksLeft) * artScale(map) * zoom) / zoom;
}

/** Returns where an actor's centre is drawn, apart from a jump. On a slope that is lower than its box. */
export function standingPosition(battle: Battle, actor: Entity, projection: Projection): PointData {
  const { x, y } = drawPosition(projection, actor);
  return { x, y: y + (slopeOffset(battle.world, actor) * projection.map.tileHeight) / TILE_PX };
}

export function createJumpShadow({ widthPx }: Entity, scale: number): Container {
  const radius = 0.4 * widthPx * scale;
  return new Graphics()
    .ellipse(0, -0.3 * radius, radius, 0.4 * radius)
    .fill({ color: 0x1b1426, alpha: 0.35 });
}
