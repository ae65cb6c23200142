// Chooses an actor's image for one frame: a frame of its sprite, or the tile that it was placed as in Tiled.

import type { Texture } from 'pixi.js';
import type { Entity } from '../../combat/entity.ts';
import type { Placed } from '../../content/actors/place-actors.ts';
import {
  boxAround,
  chain,
  corners,
  moveBy,
  scaleBy,
  tileInObject,
  type Transform,
} from '../../content/maps/placement.ts';
import { frameAfter, type Sprite } from '../../content/sprites/art.ts';
import { artScale, type Lens } from '../lens.ts';
import { frameAt, type TileAtlas } from '../map/tile-atlas.ts';
import type { Sheets } from '../sheets.ts';

/** A texture, and how to draw it for an actor. */
export interface Figure {
  readonly texture: Texture;
  /** Maps the texture's pixels to map pixels, measured from the actor's feet. */
  readonly transform: Transform;
  readonly alpha: number;
}

export type FigureOf = (actor: Entity, projection: Lens) => Figure;

function spriteFigure(sprite: Sprite, sheets: Sheets, defeatedTicks: number, size: number): FigureOf {
  const { picture, feet, clips } = sprite;
  return ({ id, motion, motionTicks, facing, role }, { map }) => {
    const strip = clips[motion][facing];
    // Each idle actor's animation is offset by its ID. Otherwise a whole field of grass would sway in step.
    const ticks = motionTicks + (motion === 'idle' ? id * 17 : 0);
    const frame = frameAfter(strip, ticks, motion === 'idle' || motion === 'run');
    const scale = size * sprite.scale * (typeof picture === 'string' ? artScale(map) : 1);
    // A sprite with no clip of its own for defeat falls back to its run clip, and fades out.
    const fades = motion === 'defeated' && role !== 'hero' && clips.defeated === clips.run;
    return {
      texture: sheets.frame(picture, frame),
      transform: chain(
        moveBy(frame.left - feet.x, frame.top - feet.y),
        scaleBy(strip.mirrored ? -scale : scale, scale),
      ),
      alpha: fades ? Math.max(0, 1 - motionTicks / defeatedTicks) : 1,
    };
  };
}

export function hasAttackClip({ sprite }: Placed): boolean {
  return sprite !== undefined && sprite.clips.attack !== sprite.clips.run;
}

/** Returns undefined for an actor that has neither a sprite nor a tile. */
export function figureOf(
  { sprite, source, spec, scale }: Placed,
  sheets: Sheets,
  atlas: TileAtlas,
): FigureOf | undefined {
  if (sprite) return spriteFigure(sprite, sheets, spec.defeatedTicks, scale);
  if (source?.tile === undefined) return undefined;
  const { object, layer, tile } = source;
  const clip = atlas.reelOf(tile, moveBy(0, 0), layer.tint);
  const inLayer = tileInObject(object, tile);
  const box = boxAround(corners(tile.tile.width, tile.tile.height), inLayer);
  const transform = chain(inLayer, moveBy(-(box.left + box.right) / 2, -box.bottom), scaleBy(scale, scale));
  return ({ motion, motionTicks, role }, { timeMs }) => ({
    texture: frameAt(clip, timeMs).texture,
    transform,
    alpha:
      layer.opacity *
      object.opacity *
      (motion === 'defeated' && role !== 'hero' ? 1 - motionTicks / spec.defeatedTicks : 1),
  });
}
