// Assembles the portraits into one sheet.

import { sheet, type Picture } from '../../../picture.ts';
import { FACE_SIZE } from './bust.ts';
import { drawBrann, drawGuardPortrait } from './garrison.ts';
import { drawCorrin, drawSadTansy, drawTansy } from './keepers.ts';
import { drawBarnaby, drawHob, drawMinnow } from './neighbours.ts';
import { drawDabb, drawFisher, drawGranny, drawOsk } from './old.ts';
import { drawBram, drawNance, drawQuill } from './traders.ts';
import { drawVesper } from './vesper.ts';
import { drawMira, drawPip, drawRen, drawTam } from './young.ts';

/** game.json refers to these by column, so add a new face at the end. */
const FACES = [
  drawRen,
  drawOsk,
  drawDabb,
  drawTam,
  drawGuardPortrait,
  drawMira,
  drawPip,
  drawBrann,
  drawGranny,
  drawFisher,
  drawVesper,
  drawTansy,
  drawSadTansy,
  drawQuill,
  drawNance,
  drawBram,
  drawBarnaby,
  drawMinnow,
  drawHob,
  drawCorrin,
];

export function drawFaces(): Picture {
  return sheet(FACE_SIZE, [FACES.map((draw) => draw())]);
}
