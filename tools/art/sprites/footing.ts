// The ways in which a thing meets the ground. Each makes a frame of a picture that has its outline.

import { SHADOW } from '../palette.ts';
import { Picture } from '../picture.ts';
import { shadowedFrame, SMALL_FRAME } from './actor.ts';

const { size, feet } = SMALL_FRAME;

export function onRoundShadow(picture: Picture, radius = 8): Picture {
  return shadowedFrame(SMALL_FRAME, radius).stand(picture, ...feet);
}

/** For a thing as wide as its tile. */
export function onSquareShadow(picture: Picture): Picture {
  return new Picture(size, size).box(feet[0] - 7, feet[1] - 11, 16, 13, SHADOW).stand(picture, ...feet);
}

/** In the middle of the body's tile, with no shadow. */
export function inFloor(picture: Picture): Picture {
  return new Picture(size, size).centre(picture, feet[0], feet[1] - 8);
}
