// A map on which shots of every behaviour fly among walls and diagonal seams, and the rule that they must keep.

import { findEntity } from '../../src/combat/battle.ts';
import { beamOf } from '../../src/combat/bullets/lasers.ts';
import { BULLET_SIZE, elevationOf } from '../../src/combat/bullets/store.ts';
import { isWall } from '../../src/world/terrain.ts';
import { layer, objects, point, tileset, tmx } from './maps.ts';
import { bulletsOf } from './rooms.ts';

const BULLETS = {
  seeker: { homing: 60, accelerate: 0.2, bounce: 3, life: 90 },
  spiral: { turn: -45, speed: 5, bounce: 20, life: 120, pierce: 2 },
  ball: { gravity: 0.3, bounce: 6, split: { bullet: 'ring', when: 'wall' } },
  racer: { speed: 300, bounce: 9, split: 4 },
  cluster: { turn: 10, gravity: -0.05, split: { bullet: 'seeker', count: 5, after: 12, when: 'end' } },
  sweep: { type: 'laser', turn: 70, warn: 10, width: 12 },
  tracker: { type: 'laser', homing: 15, life: 40 },
};

/** The two halves touch only at the corners of the diagonal wall. */
const WALLS = [
  '...1........',
  '....1.....1.',
  '.1...1......',
  '......1.....',
  '..1....1..1.',
  '...1....1...',
  '.........1..',
];

const shooter = (id, x, y, bullet) =>
  point(id, 'enemy', x, y, {
    bullet,
    onSight: 'shoot',
    sight: 12,
    vision: 'circle',
    hp: 9999,
    move: 'wander',
  });

/** The files of a game, for `load`. */
export const SHOTS_GAME = {
  'game.json': JSON.stringify({ id: 'shots', title: 'Shots', start: 'map.tmx', bullets: BULLETS }),
  'maps/shots.event': `
    on parallel
      ${Object.keys(BULLETS)
        .map((name) => `shoot ${name}, random(0, 3599)\nshoot ${name}, random(0, 3599), who: 4\nwait 15`)
        .join('\n')}
    end`,
  'map.tmx': tmx(12, 7, [
    tileset(),
    layer('Collision', WALLS),
    objects([
      point(1, 'player', 24, 88, { hp: 9999 }),
      shooter(2, 72, 56, 'cluster'),
      shooter(3, 104, 104, 'tracker'),
      shooter(4, 120, 24, 'racer'),
    ]),
  ]),
};

const regionsByTerrain = new WeakMap();

/** Returns a function that numbers the open area that holds a pixel, or gives 0 for a wall. Cells join only by their sides. */
export function regionsOf(terrain) {
  if (regionsByTerrain.has(terrain)) return regionsByTerrain.get(terrain);
  const regions = new Map();
  for (let cell = 0; cell < terrain.flags.length; cell++) {
    for (const queue = [[cell % terrain.columns, Math.floor(cell / terrain.columns)]]; queue.length > 0;) {
      const [x, y] = queue.pop();
      if (isWall(terrain, x, y) || regions.has(`${x},${y}`)) continue;
      regions.set(`${x},${y}`, cell + 1);
      queue.push([x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]);
    }
  }
  const regionAt = (x, y) => regions.get(`${Math.floor(x / 8)},${Math.floor(y / 8)}`) ?? 0;
  regionsByTerrain.set(terrain, regionAt);
  return regionAt;
}

/** Describes each bullet or laser that a wall parts from its shooter. The map's walls must never change. */
export function findStrayShots({ battle }) {
  const { state, worlds } = battle;
  const bullets = bulletsOf(state).map((bullet, index) => ({
    ...bullet,
    elevation: elevationOf(state.bullets, index * BULLET_SIZE),
  }));
  const tips = state.lasers.flatMap((laser) => {
    const beam = beamOf(battle, laser);
    return beam
      ? { ...laser, x: beam.x + beam.dx, y: beam.y + beam.dy, elevation: beam.shooter.elevation }
      : [];
  });
  return [...bullets, ...tips].flatMap(({ kind, owner, x, y, elevation }) => {
    const regionAt = regionsOf(worlds[elevation].terrain);
    const source = findEntity(state, owner);
    const isStray =
      regionAt(x, y) === 0 || (source && regionAt(source.x / 1000, source.y / 1000) !== regionAt(x, y));
    return isStray ? `a ${battle.rules.bullets[kind].name} has crossed a wall to ${x}, ${y}` : [];
  });
}
