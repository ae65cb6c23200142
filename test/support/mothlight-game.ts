// Starts Mothlight on any map and at any point of its story, without loading the game again.

import { findStartPosition, newGame, resolveStartOptions } from '../../src/content/start-options.ts';
import { mapPath } from '../route/queries.ts';
import { createSession } from './scripts.ts';

/** A hero who has just finished the first act, and met Tansy. */
export const ACT_TWO = {
  globals: {
    woken: true,
    has_ember: true,
    garden_pests: 0,
    fort_open: true,
    ring_held: true,
    beacon_lit: true,
    tansy_joined: true,
  },
  items: { bow: 1 },
  hearts: 5,
};

/** Returns a session on a map, such as `'fields'`. The other options are as for `halfstep run`. */
export function startAt(content, map, { seed = 1, hearts = 3, ...options } = {}) {
  const diagnostics = [];
  const heroSize = { widthCells: 2, heightCells: 2 };
  const path = mapPath(map);
  const position = findStartPosition(content.maps.get(path), options.at, heroSize, undefined, diagnostics);
  const resumePoint = resolveStartOptions(
    content.catalogue,
    options,
    { ...position, map: path },
    diagnostics,
  );
  if (diagnostics.length > 0) throw new Error(diagnostics.map(({ message }) => message).join('\n'));
  resumePoint.progress.extraHp = 2 * (hearts - 3);
  return createSession(content, 'en', newGame({ ...content, customStart: { options, resumePoint } }, seed));
}
