// Draws melee scans: over the game, and enlarged in the panel when the game's cells are too small for labels.

import type { Trace } from '../../combat/trace.ts';
import type { Camera } from '../../world/camera.ts';
import { CELL_PX, MILLI } from '../../world/units.ts';
import { cellLabel, drawLabels, fillCell, stroke, type Label, type Pen } from './pen.ts';

/** A cell that is narrower than this, in CSS pixels, has no room for its step number. */
const MIN_LABELLED_CELL_PX = 15;
/** The close-up's size in CSS pixels, unless its width is limited by the panel. It shows a margin of cells. */
const CLOSE_UP = { cellPx: 26, heightPx: 130, marginCells: 2 };

export type Scan = Trace & { readonly type: 'scan' };

export function hasRoomForSteps({ screenPixel }: Pen): boolean {
  return CELL_PX / screenPixel >= MIN_LABELLED_CELL_PX;
}

/**
 * Colours each cell that a swing probed: green if it held a chosen target, black if it blocked the lane, else
 * blue. Returns the cells' labels, with those of the targets first.
 */
export function drawScan(pen: Pen, { cells, won }: Scan): Label[] {
  const [targets, steps]: [Label[], Label[]] = [[], []];
  for (const { cellX, cellY, step, ends, ids } of cells) {
    const winner = ids.find((id) => won.includes(id));
    fillCell(pen, winner === undefined ? (ends ? '#000000b0' : '#5fd8f088') : '#3ddc5ccc', cellX, cellY);
    if (winner !== undefined) targets.push(cellLabel(`#${winner}`, cellX, cellY));
    else if (hasRoomForSteps(pen)) steps.push(cellLabel(ends ? '×' : String(step), cellX, cellY));
  }
  return [...targets, ...steps];
}

/** Returns the first cell and the number of cells that the close-up shows along one axis. */
function spanOf(cells: readonly number[], availablePx: number): [first: number, count: number] {
  const first = Math.min(...cells);
  const count = Math.max(...cells) - first + 1;
  const spareCells = Math.floor((availablePx / CLOSE_UP.cellPx - count) / 2);
  const margin = Math.max(0, Math.min(CLOSE_UP.marginCells, spareCells));
  return [first - margin, count + 2 * margin];
}

/** Draws a scan enlarged, over that part of the game's picture. The picture must have just been drawn. */
export function drawCloseUp(
  context: CanvasRenderingContext2D,
  availablePx: number,
  scan: Scan,
  picture: HTMLCanvasElement,
  camera: Camera,
): void {
  const [left, columns] = spanOf(
    scan.cells.map(({ cellX }) => cellX),
    availablePx,
  );
  const [top, rows] = spanOf(
    scan.cells.map(({ cellY }) => cellY),
    CLOSE_UP.heightPx,
  );
  const fittingPx = Math.min(CLOSE_UP.cellPx, availablePx / columns, CLOSE_UP.heightPx / rows);
  const cellPx = Math.max(MIN_LABELLED_CELL_PX + 1, Math.floor(fittingPx));
  const { canvas } = context;
  canvas.width = columns * cellPx * devicePixelRatio;
  canvas.height = rows * cellPx * devicePixelRatio;
  canvas.style.width = `${columns * cellPx}px`;
  const scale = (cellPx * devicePixelRatio) / CELL_PX;
  context.setTransform(scale, 0, 0, scale, -left * CELL_PX * scale, -top * CELL_PX * scale);
  context.imageSmoothingEnabled = false;
  context.drawImage(picture, camera.x / MILLI, camera.y / MILLI, camera.widthPx, camera.heightPx);
  const pen = { context, screenPixel: CELL_PX / cellPx };
  const labels = drawScan(pen, scan);
  const outlineCells = (): void =>
    scan.cells.forEach(({ cellX, cellY }) =>
      context.rect(cellX * CELL_PX, cellY * CELL_PX, CELL_PX, CELL_PX),
    );
  stroke(pen, '#000', outlineCells, 1);
  drawLabels(pen, labels);
}
