// A scene reports positions in pixels, and its probes take cells.

import { expect, test } from 'vitest';
import { scene } from '../../src/testing/index.ts';

test("a scene's player and events stand for their actors in a probe", () => {
  const room = scene('>e.', { events: { e: { facing: 'left', sight: 4 } } });
  expect(room.scanMelee(room.player).id).toBe(1);
  expect(room.canSee(room.event('e'), room.player)).toBe(true);
});

test('moving an event to its position in pixels is refused', () => {
  const room = scene('>.E');
  const { x, y } = room.event('E');
  expect(() => room.move('E', { x, y })).toThrow('off the map, which is 6×2. Give cells, not pixels.');
});
