// Seeded random rooms, each as a scene to play and as a plain grid to probe.

import { gridFromAscii } from '../../src/probes/index.ts';
import { scene } from '../../src/testing/index.ts';
import { createRandom, randomBetween } from '../../src/world/random.ts';
import { NO_FREEZE } from './rooms.ts';

export const FACINGS = ['down', 'left', 'right', 'up'];

/** Calls `check` once for each seed, with dice that the seed decides. A failure names its seed. */
export function forEachSeed(count, check) {
  for (let seed = 1; seed <= count; seed++) {
    const random = createRandom(seed * 7919);
    const between = (min, max) => randomBetween(random, min, max);
    try {
      check({ between, pick: (choices) => choices[between(0, choices.length - 1)] });
    } catch (error) {
      error.message = `Seed ${seed}: ${error.message}`;
      throw error;
    }
  }
}

/** Returns a picture whose tiles are drawn from `ground`, with each of `actors` on a tile of its own. */
export function randomPicture({ between, pick }, width, height, ground, actors) {
  const tiles = Array.from({ length: width * height }, () => pick(ground));
  const free = [...tiles.keys()];
  for (const actor of actors) tiles[free.splice(between(0, free.length - 1), 1)[0]] = actor;
  return Array.from({ length: height }, (_, row) =>
    tiles.slice(row * width, (row + 1) * width).join(''),
  ).join('\n');
}

const SCENE_KINDS = {
  enemy: { class: 'enemy', hp: 99, damage: 0, knockback: 0 },
  ally: { class: 'enemy', hp: 99, damage: 0, knockback: 0, faction: 'player' },
  breakable: { class: 'event', hp: 99 },
  scenery: { class: 'event' },
};

export function shapeProperties(shape) {
  if (shape?.kind === 'box') return { shape: 'box', hitWidth: shape.width, hitHeight: shape.height };
  return shape && { shape: shape.kind, ...('radius' in shape && { radius: shape.radius }) };
}

export function randomShape({ between, pick }, largest) {
  const kind = pick(['circle', 'box', 'point', 'diamond', 'innerBox']);
  if (kind === 'box') return { kind, width: between(1, 2 * largest), height: between(1, 2 * largest) };
  return kind === 'point' ? { kind } : { kind, radius: between(1, largest) };
}

/** `events` are in a grid's terms. An entry's `more` has further properties for the scene. */
export function sceneAndGrid(picture, events, options: Record<string, object | string | number> = {}) {
  const convert = (change) =>
    Object.fromEntries(Object.entries(events).map(([name, event]) => [name, change(event)]));
  const room = scene(picture, {
    ...options,
    game: { ...NO_FREEZE, ...(options.game as object) },
    events: convert(({ id, kind, x, y, width = 2, height = 2, facing, solid, shape, elevation, more }) => ({
      id,
      ...SCENE_KINDS[kind],
      ...(x !== undefined && { at: [x, y] }),
      size: [width, height],
      ...(facing && { facing }),
      ...(elevation && { elevation }),
      ...(solid && { script: 'solid' }),
      ...shapeProperties(shape),
      ...more,
    })),
  });
  const levels = options.levels as string[];
  return {
    room,
    grid: gridFromAscii(picture, { levels, events: convert(({ more: _more, ...event }) => event) }),
  };
}
