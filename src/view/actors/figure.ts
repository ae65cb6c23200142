// Chooses an actor's image for one frame: a frame of its sprite, or the tile that it was placed as in Tiled.

import type { Texture } from 'pixi.js';
import type { Entity } from '../../combat/entity.ts';
import { isJumping } from '../../combat/leap-state.ts';
import { isStill } from '../../combat/motion.ts';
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
import {
  clipNamed,
  frameAfter,
  type Frame,
  type NamedClip,
  type Sprite,
} from '../../content/sprites/sprite.ts';
import { frameAt, type TileAtlas } from '../map/tile-atlas.ts';
import { artScale, type Projection } from '../projection.ts';
import type { Sheets } from '../sheets.ts';

/** Each idle actor's animation is offset by this times its ID. Otherwise a whole field of grass would sway in step. */
const IDLE_OFFSET_TICKS = 17;

/** A texture, and where it is drawn. */
export interface PlacedTexture {
  readonly texture: Texture;
  /** Maps the texture's pixels to map pixels, measured from the actor's feet. */
  readonly transform: Transform;
}

/** How to draw an actor in one frame. */
export interface Figure extends PlacedTexture {
  readonly alpha: number;
  /** The picture of it standing still, on which its colours and its height are measured. */
  readonly standing: PlacedTexture;
}

export type FigureSource = (actor: Entity, projection: Projection) => Figure;

function placeFrame(
  { picture, feet, scale: spriteScale }: Sprite,
  frame: Frame,
  isMirrored: boolean,
  actorScale: number,
  sheets: Sheets,
  { map }: Projection,
): PlacedTexture {
  // A picture that is a string names built-in art, which is scaled to the map's tile size.
  const scale = actorScale * spriteScale * (typeof picture === 'string' ? artScale(map) : 1);
  return {
    texture: sheets.frame(picture, frame),
    transform: chainTransforms(
      moveBy(frame.left - feet.x, frame.top - feet.y),
      scaleBy(isMirrored ? -scale : scale, scale),
    ),
  };
}

/** Returns the first frame of a sprite that stands facing down. */
export function standingFrame(
  sprite: Sprite,
  scale: number,
  sheets: Sheets,
  projection: Projection,
): PlacedTexture {
  return placeFrame(sprite, sprite.clips.idle.down.frames[0]!, false, scale, sheets, projection);
}

/** Returns the clip that an actor shows, and how far into it the actor is. */
function chooseClip(sprite: Sprite, actor: Entity): readonly [clip: NamedClip, ticks: number] {
  const { id, motion, motionTicks, attackTicks, leap, appearance } = actor;
  if (motion === 'idle' || motion === 'run') {
    const carry = appearance?.carried === undefined ? undefined : sprite.namedClips.get('carry');
    // The clip is a walk, so one who stands still stays on its first frame.
    if (carry) return [{ ...carry, loops: true }, motion === 'run' ? motionTicks : 0];
    const jump = isJumping(actor) ? sprite.namedClips.get('jump') : undefined;
    if (jump) return [jump, leap!.ticks - leap!.ticksLeft];
  }
  const usualMotion = attackTicks > 0 ? 'attack' : isStill(actor) ? 'idle' : 'run';
  return [
    clipNamed(sprite, motion, usualMotion),
    motionTicks + (motion === 'idle' ? id * IDLE_OFFSET_TICKS : 0),
  ];
}

function spriteFigure(sprite: Sprite, sheets: Sheets, defeatedTicks: number, scale: number): FigureSource {
  const { clips } = sprite;
  let standing: PlacedTexture | undefined;
  return (actor, projection) => {
    const { motion, motionTicks, facing, role } = actor;
    const [{ clip, loops }, ticks] = chooseClip(sprite, actor);
    const strip = clip[facing];
    const { texture, transform } = placeFrame(
      sprite,
      frameAfter(strip, ticks, loops),
      strip.mirrored,
      scale,
      sheets,
      projection,
    );
    // A sprite with no clip of its own for defeat falls back to its run clip, and fades out.
    const fades = motion === 'defeated' && role !== 'hero' && clips.defeated === clips.run;
    standing ??= standingFrame(sprite, scale, sheets, projection);
    return { texture, transform, alpha: fades ? Math.max(0, 1 - motionTicks / defeatedTicks) : 1, standing };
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
  const standing = { texture: frameAt(clip, 0).texture, transform };
  return ({ motion, motionTicks, role }, { timeMs }) => ({
    standing,
    texture: frameAt(clip, timeMs).texture,
    transform,
    alpha:
      layer.opacity *
      object.opacity *
      (motion === 'defeated' && role !== 'hero' ? 1 - motionTicks / spec.defeatedTicks : 1),
  });
}
