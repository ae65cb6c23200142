// Draws the floors and the ramps of a map's height levels, for the debugger's overlay.

import { FOUR_DIRECTIONS } from '../../geometry/directions.ts';
import { floorUnder, NO_FLOOR, RAMP, type Floors } from '../../world/floors.ts';
import { CELL_PX } from '../../world/units.ts';
import { cellLabel, fillCell, stroke, type Label, type Pen } from './pen.ts';

/** Draws one cell of every upper level. The top-left cell of a floor or a ramp gets a label. */
export function drawLevels(pen: Pen, floors: Floors, cellX: number, cellY: number, labels: Label[]): void {
  floors.forEach((terrain, level) => {
    const kindAt = (dx: number, dy: number): number =>
      floorUnder(terrain, { cellX: cellX + dx, cellY: cellY + dy, widthCells: 1, heightCells: 1 });
    const kind = kindAt(0, 0);
    if (level === 0 || kind <= NO_FLOOR) return;
    const colour = kind === RAMP ? '#ffe36b' : '#5ff2e6';
    fillCell(pen, `${colour}${kind === RAMP ? '70' : '28'}`, cellX, cellY);
    for (const { x, y } of FOUR_DIRECTIONS.filter((side) => kindAt(side.x, side.y) !== kind)) {
      const [left, top] = [(cellX + Math.max(x, 0)) * CELL_PX, (cellY + Math.max(y, 0)) * CELL_PX];
      stroke(pen, colour, () => pen.context.rect(left, top, Math.abs(y) * CELL_PX, Math.abs(x) * CELL_PX));
    }
    if (kindAt(-1, 0) !== kind && kindAt(0, -1) !== kind)
      labels.push(cellLabel(kind === RAMP ? `${level - 1}↔${level}` : `↑${level}`, cellX, cellY, colour));
  });
}
