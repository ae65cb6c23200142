// Draws the parts of Old Lure, the anglerfish: fins, body, face and jewels.

import { noise } from '../../noise.ts';
import { CLEAR, rampInk } from '../../palette.ts';
import { grid, Picture, type Point } from '../../picture.ts';
import { type Canvas, over, tint } from '../pictures/canvas.ts';
import { ball } from '../town/shading.ts';
import { beadsAlong, BOSS_FRAME, bossLayer, drawTube, MIDDLE, TURN } from './shapes.ts';

export interface LureLook {
  readonly eyes: keyof typeof EYES;
  /** Pixels by which the jaw drops. Without it, his cheeks are puffed and his lips pursed. */
  readonly gape?: number;
  /** Degrees by which the side fins are raised. */
  readonly fins: number;
  /** Degrees by which the tail is raised. */
  readonly tail: number;
  /** Pixels by which he swells on each side. */
  readonly swell?: number;
}

const PEARL = grid('.ww. wwwc wwcB .cB.').outlined('u');
const WART = grid('.s. sRq .q.');

/** Each is the eye on the left. */
const EYES = {
  smug: `...RRRRRR... .RRsssRRRRr. RRsRRRRRRrrr RRRRRrrrrrrq kkkkkkkkkkkk yyywwkkkyyyR
         ywywwkkkyyyR yyyykkkkyyRR .yyyykkyyRR. ..RRyyyRRR.. ....RRRR....`,
  fierce: `kk.......... .kkkR....... yykkkkRR.... ywwykkkkRRr. ywwyyykkkkrr yyyyykkykkkk
           yyyyykkyyykk yyyyykkyyyRR .yyyykkyyRR. ..RRyyyRRR.. ....RRRR....`,
  wide: `...wwwwww... .wwwwwwwwww. wwwwwwwwwwws wwwwwkkwwwws wwwwkwkkwwws wwwwkkkkwwws
         wwwwwkkwwwss wwwwwwwwwwss .wwwwwwwwss. ..sswwwsss.. ....ssss....`,
  dizzy: `...wwwwww... .wwkkkkkkww. wwkwwwwwwkws wkwwkkkkwwks wkwkwwwwkwks wkwkwkkwkwks
          wkwkwwkkwwks wwkwkwwwwkss .wwwwkkkkss. ..sswwwsss.. ....ssss....`,
  shut: `...RRRRRR... .RRsssRRRRr. RRsRRRRRRrrr RRRRRRRRRrrr RRRRRRRRrrrq kRRRRRRrrrqk
         kkrrrrrrrqkk rkkkkkkkkkkq .rkrkrrkqkq. ..rrrrqqqq.. ....qqqq....`,
};

/** Draws a fan of spines with webbing between them, `spread` degrees wide about `heading`. */
function drawFin(
  [rootX, rootY]: Point,
  heading: number,
  spread: number,
  length: number,
  ribs: number,
): Picture {
  return new Picture(BOSS_FRAME, BOSS_FRAME, (x, y) => {
    const [u, v] = [x + 0.5 - rootX, y + 0.5 - rootY];
    const off = ((((Math.atan2(v, u) / TURN) * 360 - heading + 900) % 360) - 180) / spread;
    if (Math.abs(off) > 0.53) return CLEAR;
    const along = (off + 0.5) * ribs;
    const offRib = Math.abs(along - Math.round(along));
    const reach = Math.hypot(u, v);
    const depth = length * (1 - off * off * 0.7) - Math.sin(offRib * Math.PI) * 4 - reach;
    if (depth < 0) return CLEAR;
    if ((offRib * reach * spread) / ribs < 36) return depth < 4 ? 'w' : depth < 13 ? 'y' : 'p';
    if (depth < 4) return depth < 1.5 ? 'L' : 'H';
    return rampInk('Ggfe', (depth - 4) / 4 + (along % 1 < 0.5 ? 0 : 0.8));
  });
}

/** Lightens the lip of each scale, and darkens the gap under it. */
function scaleRelief(x: number, y: number): number {
  const u = ((x + (Math.floor(y / 4) % 2) * 3) % 6) - 2.5;
  return y % 4 === (Math.abs(u) > 2 ? 1 : Math.abs(u) > 1 ? 2 : 3) ? -0.55 : 0.1;
}

function drawTrunk(swell: number): Canvas {
  const trunk = bossLayer().centre(ball(70 + swell * 2, 56 + swell, 'uqqrrrRRs', scaleRelief), MIDDLE, 82);
  trunk.disc(tint('uqrRs', 'oSSss'), MIDDLE, 110, 30 + swell, 20, 0.1);
  for (let wart = 0; wart < 6; wart++) {
    const across = (wart % 2 ? 1 : -1) * (25 + swell + (wart >> 1) * 2 + Math.round(noise(wart, 4) * 2));
    trunk.centre(WART, MIDDLE + across, 68 + (wart >> 1) * 4);
  }
  return trunk;
}

function addJaws(frame: Canvas, gape: number): void {
  const upper = `34,80 ~64,${88 - gape * 0.7} 94,80`;
  const lower = `94,80 ~92,${94 + gape} 64,${95 + gape} ~36,${94 + gape} 34,80`;
  frame.fill('k', `${upper} ${lower}`);
  frame.disc(over('k', 'm'), MIDDLE, 94 + gape, 22, 4 + gape * 0.6);
  frame.disc(over('m', 'q'), MIDDLE, 96 + gape, 14, 3 + gape * 0.5);
  frame.stampOutlined(drawTube(upper, 1.4, 1.4, 'qrR'), 'm');
  for (const [x, y] of beadsAlong(upper, 8.5).slice(1, -1))
    frame.fill('4', `${x - 2},${y + 2} ${x + 2},${y + 2} ${x},${y + 7}`);
  const teeth = bossLayer();
  beadsAlong(lower, 8.2).forEach(([x, y], n) => {
    const [height, lean] = [n % 2 ? 12 : 8, (MIDDLE - x) / 12];
    if (Math.abs(x - MIDDLE) < 28)
      teeth.fill(
        n === 6 ? 'y' : 'w',
        `${x - 2.4},${y} ~${x - 2},${y - 6} ${x + lean},${y - height} ${x + 2.4},${y}`,
      );
  });
  frame.stampOutlined(teeth.paintEdge(tint('wy', '4R'), 1, 0), 'k');
  frame.stampOutlined(drawTube(lower, 2.8, 2.8, 'rRs'), 'm');
}

function addPout(frame: Canvas, swell: number): void {
  frame.stroke('q', '51,84 ~47,90 51,96|77,84 ~81,90 77,96|46,86 ~44,90 46,94|82,86 ~84,90 82,94');
  frame.centre(ball(21, 19, 'rRRs').outlined('m'), MIDDLE, 91).disc('k', MIDDLE, 91.5, 6, 5.5);
  frame.centre(ball(swell * 3 + 3, swell * 3 + 3, 'vvVVw').outlined(), MIDDLE, 92);
}

function addFace(frame: Canvas, { eyes, gape = 0 }: LureLook): void {
  const lift = Math.round(gape * 0.3);
  const eye = grid(EYES[eyes]).outlined();
  frame.centre(eye, MIDDLE - 13, 66 - lift).centre(eye.mirrored(), MIDDLE + 13, 66 - lift);
  const isDazed = eyes === 'dizzy';
  const [lensX, lensY] = isDazed ? [98, 100] : [77, 66 - lift];
  const rim = bossLayer().disc('y', lensX, lensY, 8.6).paintEdge('p', 1, 1);
  const monocle = rim.mapped((ink, x, y) => (Math.hypot(x + 0.5 - lensX, y + 0.5 - lensY) < 7 ? CLEAR : ink));
  frame.stampOutlined(monocle, 'm').stroke('w', `${lensX + 1},${lensY - 5} ${lensX + 4},${lensY - 2}`);
  if (!isDazed) frame.stroke('y', `${lensX + 8},${lensY + 3} ~92,80 98,74`);
  const curl = isDazed ? '~44,78 30,84 ~24,90 25,98' : '~46,82 32,76 ~22,70 26,64 ~31,61 31,67';
  const whisker = drawTube(`62,75 ${curl}`, 2.9, 0.9, 'uvV');
  frame.stampOutlined(bossLayer().stamp(whisker).stamp(whisker.mirrored()), 'k', 0, -lift);
}

/** Draws all of him but the rod and its lamp. */
export function drawLureBody(look: LureLook): Canvas {
  const { gape, fins, tail, swell = 0 } = look;
  const frame = bossLayer();
  frame.stampOutlined(drawFin([100, 72], -40 - tail, 80, 24, 4), 'k');
  frame.stampOutlined(drawTube('84,84 ~96,82 102,70', 11, 4, 'uqr'), 'k');
  frame.stampOutlined(drawFin([MIDDLE, 72], -90, 130, 32 + swell + fins / 12, 8), 'k');
  const fin = drawFin([36 - swell, 90], 180 + fins, 75, 29, 5);
  frame.stampOutlined(fin, 'k').stampOutlined(fin.mirrored(), 'k').stampOutlined(drawTrunk(swell), 'k');
  for (const [x, y] of beadsAlong(`33,95 ~64,${116 + (gape ?? 0) * 1.5} 96,95`, 5))
    frame.centre(PEARL, Math.round(x), Math.round(y));
  if (gape === undefined) addPout(frame, swell);
  else addJaws(frame, gape);
  addFace(frame, look);
  return frame;
}
