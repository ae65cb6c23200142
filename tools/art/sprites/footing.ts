// Places an outlined object in a sprite frame: on a round shadow, on a square one, or flat in the floor.

import { SHADOW } from '../palette.ts';
import { Picture } from '../picture.ts';
import { shadowedFrame, SMALL_FRAME } from './actor.ts';

const { size, feet } = SMALL_FRAME;

export function onRoundShadow(picture: Picture, radius = 8): Picture {
  return shadowedFrame(SMALL_FRAME, radius).stand(picture, ...feet);
}

/** Use this for an object that is as wide as its tile. */
export function onSquareShadow(picture: Picture): Picture {
  return new Picture(size, size).box(feet[0] - 7, feet[1] - 11, 16, 13, SHADOW).stand(picture, ...feet);
}

/** Centres the picture on the tile that the object occupies, with no shadow. */
export function inFloor(picture: Picture): Picture {
  return new Picture(size, size).centre(picture, feet[0], feet[1] - 8);
}
