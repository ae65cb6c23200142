// `halfstep/probes`, which docs/probes.md describes. Whatever is exported here stays public.

export { findActor, listEvents } from './actors.ts';
export { angle, cos, distance, sin } from './angles.ts';
export { gridFromAscii, type AsciiGridOptions } from './ascii-grid.ts';
export { flyBullet, type Bullet } from './bullets.ts';
export { cellAt, eventAt, eventsAt, type CellInfo } from './cells.ts';
export { createGrid, type GridOptions } from './create-grid.ts';
export { drawGrid, type Marks } from './draw.ts';
export { addEvent, moveEvent, removeEvent } from './events.ts';
export type { Flight } from './flight.ts';
export { gridOnLevel } from './grid.ts';
export { gridFromMap } from './map-grid.ts';
export { scanMelee, type MeleeHit, type MeleeOptions, type MeleeScan } from './melee.ts';
export { findPath, type Path } from './paths.ts';
export { shapesHit, sweepHits, type HitOptions, type PlacedShape } from './shapes.ts';
export { canSee, hasLineOfSight, scanSight, type SightOptions, type SightScan } from './sight.ts';
export type * from './types.ts';
