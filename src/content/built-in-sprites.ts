import { FACINGS } from '../geometry/directions.ts';
import type { BuiltInImage, Clip, Sprite } from './art.ts';

function character(
  picture: BuiltInImage,
  size: number,
  feetY: number,
  runTicks: number,
  attack: Clip,
): Sprite {
  return {
    picture,
    frameWidth: size,
    frameHeight: size,
    feet: { x: size / 2, y: feetY },
    rows: FACINGS,
    clips: {
      idle: { frames: [0, 1], ticks: 30 },
      run: { frames: [2, 3, 4, 5], ticks: runTicks },
      attack,
      hurt: { frames: [10, 11], ticks: 6 },
      defeated: { frames: [12, 13, 14], ticks: 8 },
    },
  };
}

function prop(picture: BuiltInImage): Sprite {
  const idle = { frames: [0, 1], ticks: 40 };
  const defeated = { frames: [2, 3, 4, 5], ticks: 5 };
  return {
    picture,
    frameWidth: 32,
    frameHeight: 32,
    feet: { x: 16, y: 28 },
    rows: [],
    clips: { idle, run: idle, attack: idle, hurt: idle, defeated },
  };
}

// These two follow the default timings: a swing is active from its fourth tick, and a shot comes after 24.
const SWING = { frames: [6, 7, 8, 8, 9, 9], ticks: 3 };
const AIM = { frames: [6, 7, 8, 9], ticks: 8 };

export const BUILT_IN_SPRITES: ReadonlyMap<string, Sprite> = new Map([
  ['hero', character('hero', 48, 32, 6, SWING)],
  ['slime', character('slime', 32, 28, 8, AIM)],
  ['guard', character('guard', 32, 28, 9, AIM)],
  ['archer', character('archer', 32, 28, 8, AIM)],
  ['bat', character('bat', 32, 28, 4, AIM)],
  ['grass', prop('grass')],
  ['pot', prop('pot')],
  ...'chest_closed chest_open sign door_closed door_locked door_open switch_off switch_on plate_up plate_down block save_point key coin potion merchant'
    .split(' ')
    .map((name) => [name, prop('pot')] as const),
]);
