import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  canSee,
  createGrid,
  drawGrid,
  findPath,
  flyBullet,
  gridFromAscii,
  moveEvent,
  scanMelee,
} from 'halfstep/probes';
import { scene } from 'halfstep/testing';

test('the lowest ID wins a swing', () => {
  const grid = createGrid({
    columns: 8,
    rows: 4,
    events: [
      { id: 9, x: 4, y: 0 },
      { id: 4, x: 4, y: 1 },
    ],
  });
  const scan = scanMelee(grid, { x: 0, y: 0, facing: 'right' }, { reach: 4 });
  // If this fails, the message is a picture of the cells that were scanned.
  assert.equal(scan.id, 4, drawGrid(grid, scan));
});

test('a sword reaches over water, and not through a wall', () => {
  assert.equal(scanMelee(gridFromAscii('>~e'), 'player', { reach: 6 }).id, 1);
  assert.equal(scanMelee(gridFromAscii('>#e'), 'player', { reach: 6 }).id, -1);
});

test('in wolf mode, a sign with a lower ID masks the enemy on its cell', () => {
  const grid = gridFromAscii('>S', { events: { e: { x: 2, y: 0 } } });
  assert.deepEqual(scanMelee(grid, 'player', { mode: 'wolf' }).hits, [{ id: 1, step: 1, masked: true }]);
  assert.deepEqual(scanMelee(grid, 'player', { mode: 'fair' }).hits, [{ id: 2, step: 1, masked: false }]);
});

test('a guard sees nothing behind it', () => {
  const grid = gridFromAscii('>..g', { events: { g: { facing: 'right' } } });
  assert.equal(canSee(grid, 'g', 'player', { vision: 'cone' }), false);
  moveEvent(grid, 'g', { facing: 'left' });
  assert.equal(canSee(grid, 'g', 'player', { vision: 'cone' }), true);
});

test('no bullet is fast enough to cross a thin wall', () => {
  const grid = createGrid({ columns: 40, rows: 2, wall: (x) => x === 10 });
  for (let speed = 1; speed <= 200; speed++)
    assert.equal(flyBullet(grid, { x: 0, y: 8, angle: 0, speed }, 100).x, 79);
});

test('an enemy walks round a wall', () => {
  const grid = gridFromAscii(`
    >#e
    ...`);
  const picture = ['>>##ee', '>>##ee', '*****.', '......'].join('\n');
  assert.equal(drawGrid(grid, findPath(grid, 'e', 'player')), picture);
});

test('an open gate lets a swing through', () => {
  const room = scene('>Ge', {
    reach: 4,
    scripts: 'global open = false',
    events: { G: { script: 'page\n  solid\npage when open\n  absent' } },
  });
  assert.equal(room.scanMelee().id, -1);
  room.setGlobal('open', true);
  assert.equal(room.scanMelee().id, room.event('e').id, room.draw(room.scanMelee()));
});

test("a script's own probe counts the cells to the nearest wall", () => {
  const room = scene('>..#', {
    scripts: `
      common room_ahead(): int
        let cells = 0
        while not wall(ahead(cells + 1))
          cells += 1
        end
        return cells
      end`,
  });
  assert.equal(room.call('room_ahead'), 4);
  assert.equal(room.move('player', { x: 3 }).call('room_ahead'), 1);
});
