// The parts of an actor's picture that few actors have: other colours, a load, and the height of a jump.

import { Graphics, type Container, type Sprite, type Texture } from 'pixi.js';
import type { Appearance } from '../../combat/appearance.ts';
import type { Entity } from '../../combat/entity.ts';
import { arcHeight } from '../../combat/leap-state.ts';
import { applyTransform, chainTransforms, moveBy } from '../../content/maps/transforms.ts';
import type { Sprite as SpriteSheet } from '../../content/sprites/sprite.ts';
import { placeSprite } from '../map/decorations.ts';
import { artScale, type Projection } from '../projection.ts';
import type { Sheets } from '../sheets.ts';
import { standingFrame, type Figure } from './figure.ts';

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

/** Shows a sprite on top of a figure's head. */
export function placeLoad(
  load: Sprite,
  sprite: SpriteSheet,
  { standing }: Figure,
  sheets: Sheets,
  projection: Projection,
): void {
  const head = applyTransform(standing.transform, { x: 0, y: sheets.survey(standing.texture).topRow });
  const { texture, transform } = standingFrame(sprite, 1, sheets, projection);
  load.texture = texture;
  placeSprite(
    load,
    chainTransforms(transform, moveBy(0, head.y + LOAD_OVERLAP_PX * artScale(projection.map))),
  );
}

/** Returns how far above the ground a jump on a top-down map has taken an actor, in map pixels. */
export function liftOf({ leap }: Entity, { map, zoom, interpolation }: Projection): number {
  if (leap?.type !== 'jump') return 0;
  const ticksLeft = Math.min(leap.ticks, leap.ticksLeft + 1 - interpolation);
  return Math.round(arcHeight(leap, ticksLeft) * artScale(map) * zoom) / zoom;
}

export function createJumpShadow({ widthPx }: Entity, scale: number): Container {
  const radius = 0.4 * widthPx * scale;
  return new Graphics()
    .ellipse(0, -0.3 * radius, radius, 0.4 * radius)
    .fill({ color: 0x1b1426, alpha: 0.35 });
}
