// Checks a bullet that a caller describes, and flies it.

import type { FlightSpec } from '../combat/battle.ts';
import { PLAYER_FACTION } from '../combat/factions.ts';
import { BULLET_KEYS, DEFAULT_LIFE_TICKS, MAX_SHOT_SPEED } from '../combat/properties/bullet.ts';
import { HERO_ID } from '../world/actor.ts';
import { toMilli } from '../world/units.ts';
import { resolveActor } from './actors.ts';
import { checkAngle } from './angles.ts';
import { checkChoice, checkInteger, checkNumber, checkObject } from './checks.ts';
import { flyShot, MAX_FLIGHT_TICKS, type Flight } from './flight.ts';
import { stateOf } from './grid.ts';
import { checkPixel, checkShape, EDGES } from './shapes.ts';
import type { ActorRef, Grid, HitShape } from './types.ts';

/** A bullet for `flyBullet`. From `speed` on, the keys are those of a bullet in game.json. */
export interface Bullet {
  /** The pixel that it starts on. A cell is 8 pixels wide and high. */
  readonly x: number;
  readonly y: number;
  /** In tenths of a degree. Right is 0, and down is 900. */
  readonly angle: number;
  /** The shooter, who gives it a side and a height level. The default is the hero's side, on the grid's level. */
  readonly from?: ActorRef;
  /** With a shape it hits actors. Without one, only walls and solid events stop it. */
  readonly shape?: HitShape;
  /** Which target it hits first, of several in one tick's move: the `nearest`, which is the default, or the lowest `id`. */
  readonly order?: 'nearest' | 'id';
  /** In pixels a tick. The default is 3. */
  readonly speed?: number;
  /** How many ticks it flies for. The default is 600. */
  readonly life?: number;
  /** How many targets it passes through. */
  readonly pierce?: number;
  /** How a point is tested against a box. The default is `lenient` against the hero, and `exact` against others. */
  readonly edges?: 'exact' | 'lenient';
  /** How many times it bounces off walls. */
  readonly bounce?: number;
  /** How far it turns clockwise in each tick, in tenths of a degree. */
  readonly turn?: number;
  /** The most that it turns toward its target in a tick, in tenths of a degree. */
  readonly homing?: number;
  /** What is added to its speed in each tick. */
  readonly accelerate?: number;
  /** The speed at which `accelerate` stops. */
  readonly finalSpeed?: number;
  /** What is added to its speed down the screen in each tick. */
  readonly gravity?: number;
}

const LABEL = 'flyBullet: bullet';
const NUMBER_KEYS = [
  'speed',
  'life',
  'pierce',
  'bounce',
  'turn',
  'homing',
  'accelerate',
  'finalSpeed',
  'gravity',
] as const;
const KEYS = ['x', 'y', 'angle', 'from', 'shape', 'order', 'edges', ...NUMBER_KEYS];
/** A grid has no camera, so all of it counts as the screen. */
const EVERYWHERE = { left: -1e9, top: -1e9, right: 1e9, bottom: 1e9 };

function checkSpec(bullet: Bullet): FlightSpec {
  // A speed comes back in thousandths of a pixel.
  const read = (key: (typeof NUMBER_KEYS)[number], defaultValue = 0): number => {
    const { type, min, max } = BULLET_KEYS[key];
    const [label, value] = [`${LABEL}.${key}`, bullet[key] ?? defaultValue];
    return type === 'int'
      ? checkInteger(label, value, min, max)
      : toMilli(checkNumber(label, value, min, max));
  };
  const [turn, homing, acceleration, gravity] = [
    read('turn'),
    read('homing'),
    read('accelerate'),
    read('gravity'),
  ];
  return {
    type: 'bullet',
    shape: checkShape(`${LABEL}.shape`, bullet.shape ?? { kind: 'point' }),
    edges: bullet.edges === undefined ? undefined : checkChoice(`${LABEL}.edges`, bullet.edges, EDGES),
    speed: read('speed', BULLET_KEYS.speed.default),
    lifeTicks: read('life', DEFAULT_LIFE_TICKS.bullet),
    pierce: read('pierce'),
    bounces: read('bounce'),
    turn,
    homing,
    acceleration,
    gravity,
    finalSpeed: read('finalSpeed', acceleration < 0 ? 0 : MAX_SHOT_SPEED),
    isSteered: (turn | homing | acceleration | gravity) !== 0,
    damage: 0,
    rangePx: 0,
    split: undefined,
  };
}

/** Flies a bullet for up to `ticks` while everyone stands still, and returns where it went. It works in pixels. */
export function flyBullet(grid: Grid, bullet: Bullet, ticks: number): Flight {
  const state = stateOf('flyBullet', grid);
  const { from, order = 'nearest' } = checkObject(LABEL, bullet, KEYS);
  const shot = {
    x: checkPixel(`${LABEL}.x`, bullet.x),
    y: checkPixel(`${LABEL}.y`, bullet.y),
    angle: checkAngle(`${LABEL}.angle`, bullet.angle),
    spec: checkSpec(bullet),
    source:
      from === undefined
        ? { id: HERO_ID, faction: PLAYER_FACTION, elevation: state.elevation }
        : resolveActor(`${LABEL}.from`, state, from),
    hitsActors: bullet.shape !== undefined,
    pierceOrder: checkChoice(`${LABEL}.order`, order, ['nearest', 'id'] as const),
    screen: EVERYWHERE,
  };
  return flyShot(state, shot, checkInteger('flyBullet: ticks', ticks, 0, MAX_FLIGHT_TICKS));
}
