// Chooses an actor's image for one frame: a frame of its sprite, or the tile that it was placed as in Tiled.

import type { Texture } from 'pixi.js';
import type { Entity } from '../../combat/entity.ts';
import type { PlacedActor } from '../../content/actors/place-actors.ts';
import {
  boundingBox,
  chainTransforms,
  moveBy,
  rectangleCorners,
  scaleBy,
  tileInObject,
  type Transform,
} from '../../content/maps/transforms.ts';
import { clipNamed, frameAfter, type Sprite } from '../../content/sprites/sprite.ts';
import { frameAt, type TileAtlas } from '../map/tile-atlas.ts';
import { artScale, type Projection } from '../projection.ts';
import type { Sheets } from '../sheets.ts';

/** Each idle actor's animation is offset by this times its ID. Otherwise a whole field of grass would sway in step. */
const IDLE_OFFSET_TICKS = 17;

/** A texture, and how to draw it for an actor. */
export interface Figure {
  readonly texture: Texture;
  /** Maps the texture's pixels to map pixels, measured from the actor's feet. */
  readonly transform: Transform;
  readonly alpha: number;
}

export type FigureSource = (actor: Entity, projection: Projection) => Figure;

function spriteFigure(
  sprite: Sprite,
  sheets: Sheets,
  defeatedTicks: number,
  actorScale: number,
): FigureSource {
  const { picture, feet, clips } = sprite;
  return ({ id, motion, motionTicks, attackTicks, facing, role, x, y, lastX, lastY }, { map }) => {
    const usualMotion = attackTicks > 0 ? 'attack' : x === lastX && y === lastY ? 'idle' : 'run';
    const { clip, loops } = clipNamed(sprite, motion, usualMotion);
    const strip = clip[facing];
    const ticks = motionTicks + (motion === 'idle' ? id * IDLE_OFFSET_TICKS : 0);
    const frame = frameAfter(strip, ticks, loops);
    // A picture that is a string names built-in art, which is scaled to the map's tile size.
    const scale = actorScale * sprite.scale * (typeof picture === 'string' ? artScale(map) : 1);
    // A sprite with no clip of its own for defeat falls back to its run clip, and fades out.
    const fades = motion === 'defeated' && role !== 'hero' && clips.defeated === clips.run;
    return {
      texture: sheets.frame(picture, frame),
      transform: chainTransforms(
        moveBy(frame.left - feet.x, frame.top - feet.y),
        scaleBy(strip.mirrored ? -scale : scale, scale),
      ),
      alpha: fades ? Math.max(0, 1 - motionTicks / defeatedTicks) : 1,
    };
  };
}

export function hasAttackClip({ sprite }: PlacedActor): boolean {
  return sprite !== undefined && sprite.clips.attack !== sprite.clips.run;
}

/** Returns undefined for an actor that has neither a sprite nor a tile. */
export function createFigureSource(
  { sprite, source, spec, scale }: PlacedActor,
  sheets: Sheets,
  atlas: TileAtlas,
): FigureSource | undefined {
  if (sprite) return spriteFigure(sprite, sheets, spec.defeatedTicks, scale);
  if (source?.tile === undefined) return undefined;
  const { object, layer, tile } = source;
  const clip = atlas.clipOf(tile, moveBy(0, 0), layer.tint);
  const inLayer = tileInObject(object, tile);
  const box = boundingBox(rectangleCorners(tile.tile.width, tile.tile.height), inLayer);
  const transform = chainTransforms(
    inLayer,
    moveBy(-(box.left + box.right) / 2, -box.bottom),
    scaleBy(scale, scale),
  );
  return ({ motion, motionTicks, role }, { timeMs }) => ({
    texture: frameAt(clip, timeMs).texture,
    transform,
    alpha:
      layer.opacity *
      object.opacity *
      (motion === 'defeated' && role !== 'hero' ? 1 - motionTicks / spec.defeatedTicks : 1),
  });
}
