// Draws the debugger's overlay of cells, hit shapes, scans and sight. All coordinates are in simulation pixels.

import { worldOf } from '../../combat/battle.ts';
import { BULLET_SIZE } from '../../combat/bullets/store.ts';
import { foeOf } from '../../combat/enemies/alertness.ts';
import { isDefeated, type Entity } from '../../combat/entity.ts';
import { lastMoveOf, type Trace } from '../../combat/trace.ts';
import type { Game } from '../../game/game.ts';
import type { HitShape } from '../../geometry/shapes.ts';
import { rectanglesOf } from '../../world/actor.ts';
import { isOnScreen } from '../../world/camera.ts';
import { endOfPart, offsetAt, partsIn, stepsIn } from '../../world/line.ts';
import {
  EDGE_BELOW,
  EDGE_RIGHT,
  flagsAt,
  LOW,
  ONE_WAY,
  onMap,
  SOLID_EVENT,
  tagAt,
  WALL,
} from '../../world/terrain.ts';
import { CELL_PX, MILLI, toPixels } from '../../world/units.ts';
import { hasLineOfSight, watchedCells } from '../../world/vision.ts';
import { drawFineCell } from './fine-cells.ts';
import { drawLevels } from './levels.ts';
import { cellLabel, drawLabels, fillCell, stroke, type Label, type Pen } from './pen.ts';
import { drawScan } from './scans.ts';

/** The label of each layer's checkbox. */
export const OVERLAY_LAYERS = {
  grid: 'Half-tile grid',
  blocked: 'Blocked cells and tags',
  ids: 'Bodies and IDs',
  shapes: 'Hit shapes',
  scans: 'Melee scans',
  sight: 'Sight',
  shots: 'Bullet parts',
} as const;

export type OverlayLayer = keyof typeof OVERLAY_LAYERS;

const CELL_COLOURS = [
  [WALL, '#e8434f66'],
  [SOLID_EVENT, '#f59b4288'],
  [LOW, '#3f8cff66'],
] as const;
/** Only this many flying bullets are drawn, to keep the overlay fast. */
const MAX_SHOTS = 2000;

function forEachCell({ state }: Game, visit: (cellX: number, cellY: number) => void): void {
  const { x, y, widthPx, heightPx } = state.battle.camera;
  const [left, top] = [x, y].map((milliPx) => Math.floor(milliPx / MILLI / CELL_PX)) as [number, number];
  for (let cellY = top; cellY <= top + heightPx / CELL_PX; cellY++)
    for (let cellX = left; cellX <= left + widthPx / CELL_PX; cellX++) visit(cellX, cellY);
}

/** Draws a light line around each cell, and a dark one around each tile, which starts on even cell coordinates. */
function drawGrid(pen: Pen, game: Game): void {
  const { context } = pen;
  stroke(
    pen,
    '#ffffff30',
    () => forEachCell(game, (x, y) => context.rect(x * CELL_PX, y * CELL_PX, CELL_PX, CELL_PX)),
    1,
  );
  stroke(
    pen,
    '#00000048',
    () =>
      forEachCell(
        game,
        (x, y) => (x | y) % 2 === 0 && context.rect(x * CELL_PX, y * CELL_PX, 2 * CELL_PX, 2 * CELL_PX),
      ),
    1,
  );
}

/** Draws what blocks movement, and returns the labels of the tags. */
function drawBlocked(pen: Pen, game: Game): Label[] {
  const { terrain } = worldOf(game.battle, game.battle.state.hero);
  const labels: Label[] = [];
  forEachCell(game, (x, y) => {
    if (!onMap(terrain, x, y)) return;
    const flags = flagsAt(terrain, x, y);
    const fill = CELL_COLOURS.find(([flag]) => flags & flag)?.[1];
    if (!drawFineCell(pen, terrain, x, y) && fill) fillCell(pen, fill, x, y);
    const drawEdge = (left: number, top: number, width: number, height: number): void =>
      stroke(
        pen,
        '#e8434f',
        () => pen.context.rect(left * CELL_PX, top * CELL_PX, width * CELL_PX, height * CELL_PX),
        3,
      );
    if (flags & EDGE_RIGHT) drawEdge(x + 1, y, 0, 1);
    if (flags & EDGE_BELOW) drawEdge(x, y + 1, 1, 0);
    if (flags & ONE_WAY) drawEdge(x, y, 1, 0);
    // A tag is labelled once for each tile, and also on a cell where a differently tagged area starts.
    const tag = tagAt(terrain, x, y);
    if (
      tag !== 0 &&
      ((x | y) % 2 === 0 || (tag !== tagAt(terrain, x - 1, y) && tag !== tagAt(terrain, x, y - 1)))
    )
      labels.push(cellLabel(String(tag), x, y, '#c9f'));
  });
  return labels;
}

function addShapeToPath(
  context: CanvasRenderingContext2D,
  { kind, radius, width, height }: HitShape,
  x: number,
  y: number,
): void {
  if (kind === 'box') return context.rect(x - width / 2, y - height / 2, width, height);
  context.moveTo(x + Math.max(radius, 0.5), y);
  if (kind !== 'diamond') return context.arc(x, y, Math.max(radius, 0.5), 0, 2 * Math.PI);
  context.lineTo(x, y + radius);
  context.lineTo(x - radius, y);
  context.lineTo(x, y - radius);
  context.closePath();
}

/** Returns the hero, the undefeated events on the map, and the events that are absent but may return. */
export function listActors({ state }: Game): { readonly actor: Entity; readonly absent: boolean }[] {
  const { hero, events } = state.battle;
  // `away` holds an event's entity while it is off the map. `gone` means that the event was removed.
  const absentActors = state.story.events.flatMap((event) =>
    event.away && !event.gone ? [{ actor: event.away, absent: true }] : [],
  );
  return [
    ...[hero, ...events]
      .filter((entry) => entry === hero || !isDefeated(entry))
      .map((actor) => ({ actor, absent: false })),
    ...absentActors,
  ];
}

/** Outlines the actors, and returns the labels of their IDs, with the selected one first. */
function drawBodies(pen: Pen, game: Game, trace: readonly Trace[], selectedId: number | undefined): Label[] {
  const missedIds = new Set(trace.map((entry) => entry.type === 'scan' && entry.nearestMiss?.id));
  const labels: Label[] = [];
  for (const { actor, absent } of listActors(game)) {
    const { id, cellX, cellY } = actor;
    const colour = id === selectedId ? '#ffe36b' : missedIds.has(id) ? '#ff9d3c' : '#fff';
    pen.context.setLineDash(absent ? [4 * pen.screenPixel, 4 * pen.screenPixel] : []);
    stroke(
      pen,
      colour,
      () =>
        rectanglesOf(actor).forEach((body) =>
          pen.context.rect(
            body.cellX * CELL_PX,
            body.cellY * CELL_PX,
            body.widthCells * CELL_PX,
            body.heightCells * CELL_PX,
          ),
        ),
      id === selectedId || missedIds.has(id) ? 3 : 1,
    );
    pen.context.setLineDash([]);
    if (!isOnScreen(game.state.battle.camera, actor.x, actor.y)) continue;
    const inset = 8 * pen.screenPixel;
    const label = {
      text: actor.elevation > 0 ? `${id} ↑${actor.elevation}` : String(id),
      x: cellX * CELL_PX + inset,
      y: cellY * CELL_PX + inset,
      colour,
      canLower: true,
    };
    if (id === selectedId) labels.unshift(label);
    else labels.push(label);
  }
  return labels;
}

function drawSight(pen: Pen, { battle, state }: Game): void {
  for (const enemy of state.battle.events) {
    const { terrain } = worldOf(battle, enemy);
    const sight = battle.eventSpecs.get(enemy.kind)!.enemy;
    if (!sight?.sightCells || isDefeated(enemy) || !isOnScreen(state.battle.camera, enemy.x, enemy.y))
      continue;
    for (const { cellX, cellY } of watchedCells(terrain, enemy, sight))
      fillCell(pen, '#ffc53150', cellX, cellY);
    // `mind` is the enemy's AI state. An alert enemy gets a line to its target, which is red if it can see it.
    const foe = enemy.mind!.mode === 'alert' && foeOf(battle, enemy, enemy.mind!);
    if (!foe) continue;
    stroke(pen, hasLineOfSight(terrain, enemy, foe) ? '#ff3b30' : '#888', () => {
      pen.context.moveTo(enemy.x / MILLI, enemy.y / MILLI);
      pen.context.lineTo(foe.x / MILLI, foe.y / MILLI);
    });
  }
}

/** Draws each bullet's movement in this tick, with a mark at the end of each part that the move is split into. */
function drawShots(pen: Pen, { state, data }: Game, trace: readonly Trace[]): void {
  const { context } = pen;
  const { bullets } = state.battle;
  const flying = Array.from({ length: Math.min(MAX_SHOTS, bullets.count) }, (_, i) =>
    lastMoveOf(bullets, i * BULLET_SIZE),
  );
  for (const [colour, shots] of [
    ['#ff5cf0', flying],
    ['#fff', trace.filter((entry) => entry.type === 'shot')],
  ] as const) {
    stroke(pen, colour, () => {
      for (const { kind, x, y, lastX, lastY } of shots) {
        const steps = stepsIn(x - lastX, y - lastY);
        context.moveTo(lastX, lastY);
        context.lineTo(x, y);
        for (let part = 0; part <= partsIn(steps) && steps > 0; part++) {
          const step = endOfPart(part, steps);
          context.rect(
            lastX + offsetAt(x - lastX, step, steps) - 0.5,
            lastY + offsetAt(y - lastY, step, steps) - 0.5,
            1,
            1,
          );
        }
        addShapeToPath(context, data.rules.bullets[kind]!.shape, x, y);
      }
    });
  }
}

export function drawOverlay(
  pen: Pen,
  game: Game,
  trace: readonly Trace[],
  layers: ReadonlySet<OverlayLayer>,
  selectedId: number | undefined,
): void {
  const tagLabels = layers.has('blocked') ? drawBlocked(pen, game) : [];
  if (layers.has('blocked'))
    forEachCell(game, (x, y) => drawLevels(pen, game.battle.world.levels?.floors ?? [], x, y, tagLabels));
  if (layers.has('grid')) drawGrid(pen, game);
  if (layers.has('sight')) drawSight(pen, game);
  if (layers.has('shapes')) {
    const present = listActors(game).filter(({ absent }) => !absent);
    const outline = (): void =>
      present.forEach(({ actor }) =>
        addShapeToPath(pen.context, actor.shape, toPixels(actor.x), toPixels(actor.y)),
      );
    // A dark line under the green one keeps it visible on grass.
    stroke(pen, '#000', outline, 3.5);
    stroke(pen, '#6dff8a', outline);
  }
  const idLabels = layers.has('ids') ? drawBodies(pen, game, trace, selectedId) : [];
  const scanLabels = trace.flatMap((entry) =>
    layers.has('scans') && entry.type === 'scan' ? drawScan(pen, entry) : [],
  );
  if (layers.has('shots')) drawShots(pen, game, trace);
  drawLabels(pen, [...scanLabels, ...idLabels, ...tagLabels]);
}
