import { distance } from '../../geometry/angles.ts';
import { addToGrid } from '../../world/actor-grid.ts';
import { middleOf, type Body } from '../../world/actor.ts';
import { onScreen } from '../../world/camera.ts';
import { distanceAt, fieldToward, OUT_OF_REACH } from '../../world/distance-field.ts';
import { anyEventIn } from '../../world/probes.ts';
import { randomBetween } from '../../world/random.ts';
import { isWalkable } from '../../world/terrain.ts';
import { CELL_PX, MILLI } from '../../world/units.ts';
import type { Battle } from '../battle.ts';
import { createEntity } from '../entity.ts';
import { isHostile } from '../factions.ts';
import type { SurvivalState, Wave } from './state.ts';

const TRIES = 48;
/** How far beyond the screen an enemy may appear, and how near to the hero where that is not possible. */
const BEYOND_CELLS = 6;
const NEAREST_CELLS = 4;

/** Open ground with a way to the hero: off the screen if any is found, and otherwise the farthest that was. */
function findPlace({ state, world, arena }: Battle, size: Body): Body | undefined {
  const { camera, hero, random } = state;
  const { widthCells, heightCells } = size;
  const pick = (from: number, to: number, last: number): number =>
    randomBetween(
      random,
      Math.max(0, Math.min(last, Math.floor(from / (CELL_PX * MILLI)) - BEYOND_CELLS)),
      Math.max(0, Math.min(last, Math.floor(to / (CELL_PX * MILLI)) + BEYOND_CELLS)),
    );
  // An enemy outside the hero's room would only sleep there.
  const inRoom = arena.rooms[camera.room] !== undefined;
  let best: Body | undefined;
  let farthest = NEAREST_CELLS - 1;
  for (let n = 0; n < TRIES; n++) {
    const cellX = pick(camera.left, camera.right, world.terrain.columns - widthCells);
    const cellY = pick(camera.top, camera.bottom, world.terrain.rows - heightCells);
    const place = { cellX, cellY, widthCells, heightCells };
    const seen = onScreen(camera, middleOf(cellX, widthCells), middleOf(cellY, heightCells));
    const gap = distance(cellX - hero.cellX, cellY - hero.cellY);
    if ((inRoom && !seen) || gap <= (seen ? farthest : NEAREST_CELLS - 1)) continue;
    if (!isWalkable(world.terrain, cellX, cellY, widthCells, heightCells)) continue;
    if (anyEventIn(world, cellX, cellY, widthCells, heightCells, place, (event) => !event.through)) continue;
    if (!arena.side && distanceAt(world, fieldToward(world, place, hero), cellX, cellY) === OUT_OF_REACH)
      continue;
    if (!seen) return place;
    best = place;
    farthest = gap;
  }
  return best;
}

function spawn(battle: Battle, { template, hp, speed }: Wave): void {
  const { state } = battle;
  const spec = battle.eventSpecs.get(template)!;
  const place = findPlace(battle, spec);
  if (place === undefined) return;
  const enemy = createEntity({ ...spec, ...place, hp, speed }, state.nextId++);
  state.events.push(enemy);
  addToGrid(battle.world.grid, enemy);
  battle.cue({ type: 'spawn', event: enemy.id });
}

export function sendWaves(battle: Battle, survival: SurvivalState, waves: readonly Wave[]): void {
  for (; survival.spawnedTo < survival.ticks; survival.spawnedTo++) {
    const now = survival.spawnedTo;
    for (const wave of waves) {
      if (now < wave.startTick || now >= wave.endTick || (now - wave.startTick) % wave.everyTicks !== 0)
        continue;
      const room = battle.rules.survival.mostEnemies - battle.state.events.filter(isHostile).length;
      for (let n = Math.min(wave.count, room); n > 0; n--) spawn(battle, wave);
    }
  }
}
