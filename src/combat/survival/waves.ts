// Spawns a survival map's waves of enemies.

import { distance } from '../../geometry/angles.ts';
import { middleOf, type Body } from '../../world/actor.ts';
import { isOnScreen, roomAt } from '../../world/camera.ts';
import { OUT_OF_REACH } from '../../world/distance-field.ts';
import { restingElevation } from '../../world/floors.ts';
import { distancesToward } from '../../world/paths.ts';
import { anyEventIn } from '../../world/probes.ts';
import { randomBetween } from '../../world/random.ts';
import { isWalkable } from '../../world/terrain.ts';
import { CELL_PX, MILLI } from '../../world/units.ts';
import { addToWorld } from '../../world/world.ts';
import type { Battle } from '../battle.ts';
import { createEntity } from '../entity.ts';
import { isHostile } from '../factions.ts';
import type { SurvivalState, Wave } from './state.ts';

/** How many random positions are tried for each enemy. */
const MAX_TRIES = 48;
/** How far outside the screen an enemy may spawn. */
const SPAWN_MARGIN_CELLS = 6;
/** How near to the hero an enemy may spawn. */
const MIN_SPAWN_DISTANCE_CELLS = 4;

type SpawnPosition = Body & { readonly elevation: number };

/**
 * Picks random open ground that has a path to the hero. Returns the first position that is off the screen, or
 * if there is none, the one farthest from the hero.
 */
function findSpawnPosition({ state, world, worlds, arena }: Battle, size: Body): SpawnPosition | undefined {
  const { camera, hero, random } = state;
  const { widthCells, heightCells } = size;
  // Picks a column or row between two edges of the screen, or up to the margin beyond them.
  const randomCell = (from: number, to: number, maxCell: number): number =>
    randomBetween(
      random,
      Math.max(0, Math.min(maxCell, Math.floor(from / (CELL_PX * MILLI)) - SPAWN_MARGIN_CELLS)),
      Math.max(0, Math.min(maxCell, Math.floor(to / (CELL_PX * MILLI)) + SPAWN_MARGIN_CELLS)),
    );
  // An enemy outside the hero's room would do nothing, so on a map with rooms it must spawn inside.
  const inRoom = arena.rooms[camera.room] !== undefined;
  let best: SpawnPosition | undefined;
  let bestGapCells = MIN_SPAWN_DISTANCE_CELLS - 1;
  for (let attempt = 0; attempt < MAX_TRIES; attempt++) {
    const cellX = randomCell(camera.left, camera.right, world.terrain.columns - widthCells);
    const cellY = randomCell(camera.top, camera.bottom, world.terrain.rows - heightCells);
    const elevation = world.levels
      ? restingElevation(world.levels.floors, hero.elevation, size, cellX, cellY)
      : 0;
    const place = { cellX, cellY, widthCells, heightCells, elevation };
    const level = worlds[elevation]!;
    const x = middleOf(cellX, widthCells);
    const y = middleOf(cellY, heightCells);
    if (inRoom && roomAt(arena.rooms, x, y, camera.room) !== camera.room) continue;
    const visible = isOnScreen(camera, x, y);
    const gapCells = distance(cellX - hero.cellX, cellY - hero.cellY);
    if (gapCells <= (visible ? bestGapCells : MIN_SPAWN_DISTANCE_CELLS - 1)) continue;
    if (!isWalkable(level.terrain, cellX, cellY, widthCells, heightCells)) continue;
    if (anyEventIn(level, cellX, cellY, widthCells, heightCells, place, (event) => !event.through)) continue;
    // Side view has no pathfinding, so only a top-down map checks for a path.
    if (!arena.side && distancesToward(world, place, hero)(cellX, cellY, elevation) === OUT_OF_REACH)
      continue;
    if (!visible) return place;
    best = place;
    bestGapCells = gapCells;
  }
  return best;
}

function spawnEnemy(battle: Battle, { template, hp, speed }: Wave): void {
  const { state } = battle;
  const spec = battle.eventSpecs.get(template)!;
  const place = findSpawnPosition(battle, spec);
  if (place === undefined) return;
  const enemy = createEntity({ ...spec, ...place, hp, speed }, state.nextId++);
  state.events.push(enemy);
  addToWorld(battle.world, enemy);
  battle.cue({ type: 'spawn', event: enemy.id });
}

/** Spawns the enemies of every tick that has passed since the last call. */
export function spawnWaves(battle: Battle, survival: SurvivalState, waves: readonly Wave[]): void {
  for (; survival.spawnedTo < survival.ticks; survival.spawnedTo++) {
    const now = survival.spawnedTo;
    for (const wave of waves) {
      if (now < wave.startTick || now >= wave.endTick || (now - wave.startTick) % wave.everyTicks !== 0)
        continue;
      const freeSlots = battle.rules.survival.maxEnemies - battle.state.events.filter(isHostile).length;
      for (let remaining = Math.min(wave.count, freeSlots); remaining > 0; remaining--)
        spawnEnemy(battle, wave);
    }
  }
}
