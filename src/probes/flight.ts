// Flies one bullet through the engine's own passes, in a battle of its own that shares the grid's worlds.

import type { FlightSpec, Hit, ShotContext } from '../combat/battle.ts';
import { tryBounce } from '../combat/bullets/bounce.ts';
import { endPoint } from '../combat/bullets/endings.ts';
import { createShotGroups, moveShots } from '../combat/bullets/flight.ts';
import { findShotsOnEvents, findShotsOnHero } from '../combat/bullets/hits.ts';
import { createBonus, launch, type ShotSource } from '../combat/bullets/shooting.ts';
import { createBullets, FATES, FIELDS } from '../combat/bullets/store.ts';
import { createTargetGrid } from '../combat/bullets/targets.ts';
import type { CombatRules } from '../combat/specs.ts';
import type { Point } from '../geometry/outline.ts';
import { NO_EVENT } from '../world/actor.ts';
import { isOnScreen, type ScreenArea } from '../world/camera.ts';
import { endOfPart, offsetAt, partsIn, stepsIn } from '../world/line.ts';
import { createTerrain } from '../world/terrain.ts';
import { CELL_SHIFT, MILLI } from '../world/units.ts';
import type { GridState } from './grid.ts';
import type { Cell } from './types.ts';

/** What `flyBullet` returns. */
export interface Flight {
  /** The pixel at which the bullet ended, or is after the last tick. */
  readonly x: number;
  readonly y: number;
  /** Whether a wall or a target ended it. */
  readonly stopped: boolean;
  /** Its pixel after each tick that it flew. */
  readonly path: readonly (readonly [x: number, y: number])[];
  /** The IDs of the actors that it hit, in order. */
  readonly hits: readonly number[];
  /** The cells along its way, each once. */
  readonly cells: readonly Cell[];
}

export const MAX_FLIGHT_TICKS = 10_000;

export interface Shot extends Point, Pick<CombatRules, 'pierceOrder'> {
  readonly spec: FlightSpec;
  readonly source: ShotSource;
  readonly angle: number;
  /** If this is false, only walls and solid events stop it. */
  readonly hitsActors: boolean;
  /** It ends when it leaves this area. */
  readonly screen: ScreenArea;
}

function createContext({ worlds, events }: GridState, { spec, pierceOrder, screen }: Shot): ShotContext {
  const [bullets, hitscans] = [createBullets(spec.pierce), createBullets(spec.pierce)];
  const state = { hero: worlds[0]!.hero, events, bullets, hitscans, shockwaves: [], camera: screen };
  // An index of the whole map would cost more than one bullet does. With an index of one cell, every move is at its
  // edge, and so is tested against the real walls and every actor.
  const shotGroups = createShotGroups(state, createTargetGrid([{ terrain: createTerrain(1, 1) }]));
  const rules = { bullets: [spec], pierceOrder };
  return { state, worlds, rules, arena: { survival: undefined }, hasRivals: true, shotGroups };
}

function cellsAlong({ x: startX, y: startY }: Point, path: Flight['path']): Cell[] {
  const cells = new Map<number, Cell>();
  const add = (pixelX: number, pixelY: number): void => {
    const [cellX, cellY] = [pixelX >> CELL_SHIFT, pixelY >> CELL_SHIFT];
    cells.set((cellY << 16) + cellX, [cellX, cellY]);
  };
  add(startX, startY);
  path.forEach(([endX, endY], tick) => {
    const [x, y] = path[tick - 1] ?? [startX, startY];
    const steps = stepsIn(endX - x, endY - y);
    for (let part = 1; part <= partsIn(steps); part++) {
      const step = endOfPart(part, steps);
      add(x + offsetAt(endX - x, step, steps), y + offsetAt(endY - y, step, steps));
    }
  });
  return [...cells.values()];
}

/** Flies a bullet or a hitscan for up to `ticks`, while everyone else stands still. */
export function flyShot(grid: GridState, shot: Shot, ticks: number): Flight {
  const context = createContext(grid, shot);
  launch(context, shot.source, 0, shot.x, shot.y, shot.angle, createBonus());
  const isHitscan = shot.spec.type === 'hitscan';
  const group = context.shotGroups![isHitscan ? 'hitscans' : 'bullets'];
  const { data } = group.bullets;
  const path: [x: number, y: number][] = [];
  const hits: number[] = [];
  const onHit = ({ target }: Hit): void => void hits.push(target.id);
  let { x, y } = shot;
  while (path.length < (isHitscan ? Math.min(1, ticks) : ticks) && data[FIELDS.fate] === FATES.FLYING) {
    moveShots(context);
    if (shot.hitsActors) {
      findShotsOnEvents(context, group, onHit);
      findShotsOnHero(context, group, onHit);
    }
    const hasLanded = data[FIELDS.fate] === Number(FATES.LANDED);
    ({ x, y } = endPoint(context, group.bullets, 0, hasLanded ? hits.at(-1)! : NO_EVENT));
    path.push([x, y]);
    if (!hasLanded && !isHitscan && !isOnScreen(shot.screen, x * MILLI, y * MILLI))
      data[FIELDS.fate] = FATES.SPENT;
    tryBounce(context, group.bullets, 0);
  }
  const stopped = data[FIELDS.fate] === FATES.STOPPED || data[FIELDS.fate] === FATES.LANDED;
  return { x, y, stopped, path, hits, cells: cellsAlong(shot, path) };
}
