// The built-in sprites: where each one's frames are in the built-in images, and how they are animated.

import { FACINGS } from '../../geometry/directions.ts';
import { buildGridSprite, type GridClip, type SpriteGrid } from '../sprites/grid-sprite.ts';
import type { BuiltInImage, Sprite } from '../sprites/sprite.ts';

/** Lays out the hero or an enemy. `size` is the side of a frame, and `feetY` the pixel row of the feet. */
function character(
  picture: BuiltInImage,
  size: number,
  feetY: number,
  runTicks: number,
  attack: GridClip,
): SpriteGrid {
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
      // These two clips' lengths also set how long the actor stays hurt, and how long it takes to fade out.
      hurt: { frames: [10, 11], ticks: 6 },
      defeated: { frames: [12, 13, 14], ticks: 8 },
    },
  };
}

/** Lays out a breakable prop, whose `defeated` clip shows it breaking. */
function prop(picture: BuiltInImage): SpriteGrid {
  const idle = { frames: [0, 1], ticks: 40 };
  const defeated = { frames: [2, 3, 4, 5], ticks: 5 };
  return {
    picture,
    frameWidth: 32,
    frameHeight: 32,
    feet: { x: 16, y: 28 },
    rows: [],
    clips: { idle, run: idle, defeated },
  };
}

/** Lays out one of the people who share the `folk` image. */
function townsperson(firstColumn: number, runTicks: number): SpriteGrid {
  const clip = (frames: number[], ticks: number): GridClip => ({
    frames: frames.map((frame) => firstColumn + frame),
    ticks,
  });
  return {
    picture: 'folk',
    frameWidth: 32,
    frameHeight: 32,
    feet: { x: 16, y: 28 },
    rows: FACINGS,
    clips: { idle: clip([0, 1], 40), run: clip([2, 3, 4, 3], runTicks) },
  };
}

/** A sprite with one animation and no facings. */
interface SimpleSprite {
  /** The number of frames. */
  readonly frames?: number;
  /** How long each frame is shown. */
  readonly ticks?: number;
  /** The sprite lies on the ground, so it is drawn under actors. */
  readonly flat?: boolean;
}

/** Assigns the columns of a one-row sheet to sprites, in order. `npm run art` lays the sheet out to match. */
function layOutRow(
  picture: BuiltInImage,
  size: number,
  feetY: number,
  sprites: Readonly<Record<string, SimpleSprite>>,
): [string, SpriteGrid][] {
  let column = 0;
  return Object.entries(sprites).map(([name, { frames = 1, ticks = 12, flat = false }]) => {
    const clip = { frames: Array.from({ length: frames }, () => column++), ticks };
    const feet = { x: size / 2, y: feetY };
    return [
      name,
      {
        picture,
        frameWidth: size,
        frameHeight: size,
        feet,
        rows: [],
        clips: { idle: clip, run: clip },
        flat,
      },
    ];
  });
}

const THINGS: Readonly<Record<string, SimpleSprite>> = {
  chest_closed: {},
  chest_open: {},
  sign: {},
  door_closed: {},
  door_locked: {},
  door_open: { flat: true },
  switch_off: {},
  switch_on: {},
  plate_up: { flat: true },
  plate_down: { flat: true },
  block: {},
  save_point: { frames: 4 },
  torch_out: {},
  torch_lit: { frames: 4, ticks: 8 },
  cracked_wall: {},
  barrier_red: {},
  barrier_blue: {},
  barrier_down: { flat: true },
  stairs: { flat: true },
  spikes: { flat: true },
  turret: {},
};

const ITEMS = { key: {}, coin: {}, heart: {}, potion: {}, bomb: {}, bow: {}, lantern: {}, herb: {} };

// These match the default timings: a swing is active from its fourth tick, and a shot is fired after 24
// ticks.
const SWING = { frames: [6, 7, 8, 8, 9, 9], ticks: 3 };
const AIM = { frames: [6, 7, 8, 9], ticks: 8 };

const HERO = character('hero', 48, 32, 6, SWING);
/** The hero's clips that only scripts and ladders show. */
const HERO_CLIPS: Readonly<Record<string, GridClip>> = {
  backslash: { frames: [15, 16, 17, 17, 18, 18], ticks: 3 },
  thrust: { frames: [19, 20, 21, 21, 22, 22], ticks: 3 },
  charge: { frames: [23, 24, 25], ticks: 6, loop: true },
  spin: { frames: [26, 27, 28, 29, 30, 31, 32, 33, 34, 34], ticks: 2 },
  roll: { frames: [35, 36, 37, 38, 39, 40], ticks: 3 },
  guard: { frames: [41, 42], ticks: 2 },
  lift: { frames: [43, 44, 45], ticks: 4 },
  carry: { frames: [47, 48, 47, 46], ticks: 7, loop: true },
  throw: { frames: [49, 50, 50], ticks: 4 },
  cast: { frames: [51, 52, 53, 53], ticks: 5 },
  climb: { frames: [54, 55, 56, 55], ticks: 7, loop: true },
  jump: { frames: [57, 58], ticks: 12 },
};

export const BUILT_IN_GRIDS: ReadonlyMap<string, SpriteGrid> = new Map<string, SpriteGrid>([
  ['hero', { ...HERO, clips: { ...HERO.clips, ...HERO_CLIPS } }],
  ['slime', character('slime', 32, 28, 8, AIM)],
  ['guard', character('guard', 32, 28, 9, AIM)],
  ['archer', character('archer', 32, 28, 8, AIM)],
  ['bat', character('bat', 32, 28, 4, AIM)],
  ['grass', prop('grass')],
  ['pot', prop('pot')],
  ['knight', character('knight', 32, 28, 10, AIM)],
  ['golem', { ...character('golem', 64, 56, 14, AIM), rows: ['down', 'left', 'up'] }],
  ['villager', townsperson(0, 9)],
  ['merchant', townsperson(5, 9)],
  ['elder', townsperson(10, 12)],
  ...layOutRow('things', 32, 28, THINGS),
  ...layOutRow('items', 16, 16, ITEMS),
]);

export const BUILT_IN_SPRITES: ReadonlyMap<string, Sprite> = new Map(
  [...BUILT_IN_GRIDS].map(([name, grid]) => [name, buildGridSprite(grid)]),
);
