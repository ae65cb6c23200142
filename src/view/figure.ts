// What an actor looks like in one frame: a frame of its sprite, or the tile that it was placed as.

import type { Texture } from 'pixi.js';
import type { Fighter } from '../combat/fighter.ts';
import type { Sprite } from '../content/art.ts';
import type { Placed } from '../content/place-actors.ts';
import {
  boxAround,
  chain,
  corners,
  moveBy,
  scaleBy,
  tileInObject,
  type Transform,
} from '../content/placement.ts';
import { BEHIND } from '../geometry/directions.ts';
import { artScale, type Lens } from './lens.ts';
import type { Sheets } from './sheets.ts';
import { frameAt, type TileAtlas } from './tile-atlas.ts';

export interface Figure {
  readonly texture: Texture;
  /** From the texture's pixels to map pixels, measured from the actor's feet. */
  readonly transform: Transform;
  readonly alpha: number;
}

export type FigureOf = (actor: Fighter, lens: Lens) => Figure;

function spriteFigure(sprite: Sprite, sheets: Sheets, defeatedTicks: number, size: number): FigureOf {
  const { picture, frameWidth, frameHeight, feet, rows, clips } = sprite;
  return ({ id, motion, motionTicks, facing, role }, { map }) => {
    const { frames, ticks } = clips[motion];
    const loops = motion === 'idle' || motion === 'run';
    // Each idler keeps its own time, or a field of grass would sway as one.
    const step = Math.floor((motionTicks + (motion === 'idle' ? id * 17 : 0)) / ticks);
    const column = frames[loops ? step % frames.length : Math.min(step, frames.length - 1)]!;
    const mirrored =
      (facing === 'left' || facing === 'right') && !rows.includes(facing) && rows.includes(BEHIND[facing]);
    const row = Math.max(0, rows.indexOf(mirrored ? BEHIND[facing] : facing));
    const scale = size * (typeof picture === 'string' ? artScale(map) : 1);
    const fades = motion === 'defeated' && role !== 'hero' && clips.defeated === clips.run;
    return {
      texture: sheets.frame(picture, frameWidth, frameHeight, column, row),
      transform: chain(moveBy(-feet.x, -feet.y), scaleBy(mirrored ? -scale : scale, scale)),
      alpha: fades ? Math.max(0, 1 - motionTicks / defeatedTicks) : 1,
    };
  };
}

export function hasAttackClip({ sprite }: Placed): boolean {
  return sprite !== undefined && sprite.clips.attack !== sprite.clips.run;
}

/** None for an actor that shows nothing. */
export function figureOf(
  { sprite, source, spec, scale }: Placed,
  sheets: Sheets,
  atlas: TileAtlas,
): FigureOf | undefined {
  if (sprite) return spriteFigure(sprite, sheets, spec.defeatedTicks, scale);
  if (source?.tile === undefined) return undefined;
  const { object, layer, tile } = source;
  const reel = atlas.reelOf(tile, moveBy(0, 0), layer.tint);
  const inLayer = tileInObject(object, tile);
  const box = boxAround(corners(tile.tile.width, tile.tile.height), inLayer);
  const transform = chain(inLayer, moveBy(-(box.left + box.right) / 2, -box.bottom), scaleBy(scale, scale));
  return ({ motion, motionTicks, role }, { timeMs }) => ({
    texture: frameAt(reel, timeMs).texture,
    transform,
    alpha:
      layer.opacity *
      object.opacity *
      (motion === 'defeated' && role !== 'hero' ? 1 - motionTicks / spec.defeatedTicks : 1),
  });
}
