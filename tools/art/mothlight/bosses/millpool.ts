// Paints the Millpool: the vault, the water, the stage of boards and the landing.

import { noise } from '../../noise.ts';
import { CLEAR, rampInk } from '../../palette.ts';
import { grid, Picture } from '../../picture.ts';
import { drawRubble, drawStoneBlocks, smoothNoise } from '../mountain/shading.ts';
import { Canvas, ditherLevel, over, tint } from '../pictures/canvas.ts';
import { arched, archway, beam } from '../town/materials.ts';
import { ball, darker, scatter } from '../town/shading.ts';
import { ROPE } from '../town/wares.ts';
import { between, polar, steps } from './shapes.ts';

const [WIDTH, HEIGHT] = [384, 368];
const WALL_FOOT = 54;

const PILE = grid('.pPPp. pPooPo opppon oonnnm PpPpon onnnnm PpPpon onnnnm onnnmm fnfnme efeeee').outlined();
const LILY = grid('..gggg.g.. .gGGgg.gg. gGgggfgggf ggggggggff .ffggggff. ..effffe..');
const LILY_FLOWER = grid('.w.w. VwywV .VVV.');
const FISH_BONE = grid('.33.3.3...3 3K33333333. .33.3.3...3');
const COINS = grid('..yw.... .pyp.yw. ....pyp. yw...... pp......');

function drawLookingGlass(width: number, height: number): Picture {
  const glass = new Canvas(width, height).stamp(ball(width, height, 'nopyy'));
  glass.centre(ball(width - 6, height - 6, 'abBc').outlined('m'), width / 2, height / 2);
  return glass
    .stroke(over('abBc', 'w'), `5,${height / 2} ${width / 2},5|7,${height / 2 + 3} ${width / 2 + 3},8`)
    .outlined();
}

function drawVault(): Picture {
  const wall = new Canvas(WIDTH, WALL_FOOT).stamp(drawStoneBlocks(WIDTH, WALL_FOOT, 'kK12', 4, 6));
  for (const [x, width, height] of [
    [192, 84, 40],
    [324, 36, 30],
  ] as const) {
    wall.stand(archway(width, height, width / 3).recoloured('1245', 'kK32'), x, WALL_FOOT);
    const bars = new Picture(width, height, (u, v) => (u % 8 === 1 || v % 12 === 8 ? 'K' : CLEAR));
    wall.stand(arched(bars, width / 3), x, WALL_FOOT);
  }
  for (const x of [8, 112, 272, 376]) wall.stand(beam(10, WALL_FOOT, 'kmn').outlined(), x, WALL_FOOT + 1);
  const weedy = wall.mapped((ink, x, y) => {
    if (y > WALL_FOOT - 4 - smoothNoise(x / 5, 2) * 12) return 'efgGfe'['K123nm'.indexOf(ink)] ?? ink;
    return y < 6 + smoothNoise(x / 9, 3) * 8 ? darker(ink) : ink;
  });
  return weedy.centre(drawLookingGlass(20, 28), 132, 34).centre(drawLookingGlass(22, 22), 252, 33);
}

function drawWater(): Canvas {
  return new Canvas(WIDTH, HEIGHT, (x, y) => {
    const wobble = smoothNoise(x / 14 + noise(y >> 1, 0) * 9, y >> 1) * 0.5;
    const fromLight = Math.min(
      Math.hypot((x - 192) / 200, (y - 92) / 58),
      0.25 + Math.hypot((x - 192) / 230, (y - 270) / 130),
    );
    return rampInk('kKaa', 3.3 - fromLight * 1.9 + wobble - 0.25);
  });
}

/** Draws long planks of uneven length, with nails at their ends. */
function drawPlanking(width: number, height: number): Canvas {
  return new Canvas(width, height, (x, y) => {
    const row = Math.floor(y / 8);
    const along = x + Math.floor(noise(row, 1) * 56);
    const [u, v, random] = [along % 56, y % 8, noise(Math.floor(along / 56), row, 2)];
    if (v === 7 || u === 55) return 'm';
    if ((u === 2 || u === 52) && (v === 2 || v === 5)) return 'm';
    if (v === 0) return noise(along >> 3, row) > 0.35 ? 'o' : 'n';
    const isGrain = smoothNoise(along / 7, y) > 0.86;
    return random > 0.8 ? (isGrain ? 'n' : 'o') : isGrain ? (random > 0.4 ? 'o' : 'm') : 'n';
  });
}

/** A worn millstone, let into the boards. */
function addMillstone(stage: Canvas, x: number, y: number): void {
  stage
    .disc('k', x, y, 43, 26)
    .disc('K', x, y + 1, 42, 24)
    .disc('2', x, y - 1, 42, 24)
    .disc('1', x, y, 41, 23);
  for (let groove = 0; groove < 24; groove++) {
    const from = polar([0, 0], (groove - (groove % 3)) * 15 - 30, 11 + (groove % 3) * 9);
    const ends = [from, polar([0, 0], groove * 15 - (groove % 3) * 24, 38)];
    stage.stroke('K', ends.map(([u, v]) => `${x + u},${y + v * 0.56}`).join(' '));
  }
  stage
    .disc('2', x, y, 10, 6)
    .disc('k', x, y, 8, 4.5)
    .box(x - 8, y - 1, 16, 2, 'n');
}

function drawStage(): Picture {
  const stage = drawPlanking(336, 96);
  addMillstone(stage, 168, 48);
  for (const [x, y, size] of [
    [62, 22, 16],
    [78, 28, 10],
    [262, 66, 18],
    [246, 72, 9],
    [222, 12, 12],
  ] as const)
    stage
      .disc(tint('mno', 'Ka1'), x, y, size, size / 3)
      .stroke('b', `${x - size / 2},${y - 1} ${x},${y - 1}`);
  scatter(stage, FISH_BONE, [96, 74, 290, 24]);
  scatter(stage, COINS, [40, 52, 118, 14, 306, 50]);
  return stage.mapped((ink, x, y) => {
    const fromEnd = Math.min(x, stage.width - 1 - x);
    if (fromEnd < noise(y >> 3, x > 99 ? 1 : 0) * 8) return CLEAR;
    const moss = smoothNoise(y / 9, x > 99 ? 5 : 6) * 26 + smoothNoise(x / 3 + y, 1) * 7 - fromEnd;
    if (moss > 4 + noise(x, y >> 1) * 9) return ink === 'm' || noise(x >> 1, y) > 0.8 ? 'e' : 'f';
    return ditherLevel(Math.hypot((x - 168) / 176, (y - 40) / 84), x, y, 0.16) >= 1 ? darker(ink) : ink;
  });
}

function drawLanding(): Picture {
  const landing = new Canvas(208, 112);
  const outline = '0,16 16,0 192,0 208,16 208,72 192,88 128,88 128,112 80,112 80,88 16,88 0,72';
  const [face, top] = [
    drawStoneBlocks(208, 112, 'kefK', 1, 4),
    drawRubble(new Picture(208, 112, () => '1'), 13, 'KK112', 7),
  ];
  const shape = new Canvas(208, 112).fill('w', outline);
  landing.stamp(face.mapped((ink, x, y) => (shape.isOpaque(x, y - 9) ? ink : CLEAR)));
  landing.stamp(
    top.mapped((ink, x, y) => {
      if (!shape.isOpaque(x, y)) return CLEAR;
      if (y >= 88) return rampInk('kK12', 3.9 - (y - (y % 6) - 84) / 12 - (y % 6 > 3 ? 1.5 : 0));
      const isKerb = [-3, 3].some((by) => !shape.isOpaque(x + by, y) || !shape.isOpaque(x, y + by));
      if (isKerb) return (x + y) % 16 ? '2' : 'K';
      const moss = smoothNoise(x / 11, 3) + smoothNoise(y / 6 + x / 30, 4) + Math.abs(x - 104) / 150;
      return ink === 'K' && moss > 1.2 ? 'f' : moss > 1.95 ? 'e' : ink;
    }),
  );
  return landing.outlined();
}

export function drawMillpool(): Picture {
  const pool = drawWater().stamp(drawVault());
  pool.fill(tint('aK', 'Kk'), `0,${WALL_FOOT} 384,${WALL_FOOT} 384,60 0,60|28,118 366,118 366,224 28,224`);
  scatter(
    pool,
    LILY,
    [126, 66, 116, 73, 262, 68, 368, 100, 356, 92, 14, 150, 10, 162, 372, 180, 60, 238, 48, 246],
  );
  scatter(pool, LILY, [72, 249, 318, 240, 331, 247, 340, 322, 352, 330, 40, 330, 250, 234]);
  scatter(pool, LILY_FLOWER, [126, 64, 356, 90, 60, 236, 340, 320]);
  pool.stamp(beam(328, 6, 'kmm'), 28, 208).stamp(drawStage().outlined(), 23, 111);
  pool.stamp(drawPlanking(32, 52).outlined(), 175, 207).stamp(drawLanding(), 87, 255);
  for (let x = 32; x < 360; x += 32) {
    if (x === 192) continue;
    if (x !== 160 && x < 352) pool.stroke('p', `${x},207 ~${x + 16},215 ${x + 32},207`);
    pool.stand(PILE, x, 216);
  }
  scatter(pool, PILE, [30, 110, 354, 110, 144, 109, 240, 109, 172, 236, 212, 236]);
  return scatter(pool, ROPE, [60, 196, 226, 330]);
}

/** The mill's great wheel, whose foot is under water. */
export function wheelFrames(): Picture[] {
  return steps(6, (step) => {
    const wheel = new Canvas(96, 88);
    for (const [shift, inks] of [
      [-4, 'kmm'],
      [0, 'mno'],
    ] as const) {
      const side = new Canvas(96, 88, (x, y) => {
        const reach = Math.hypot(x - 47.5, y - 45.5);
        return (reach > 32 && reach < 38) || (reach > 17 && reach < 20) ? inks.charAt(1) : CLEAR;
      });
      for (let spoke = 0; spoke < 12; spoke++) {
        const tip = polar([47, 45], spoke * 30 + step * 5, 43);
        side
          .line([47, 45], tip, inks.charAt(1), 2)
          .line(
            between([46, 44], [tip[0] - 1, tip[1] - 1], 0.86),
            [tip[0] - 1, tip[1] - 1],
            inks.charAt(1),
            4,
          );
      }
      wheel.stampOutlined(
        side.paintEdge(inks.charAt(0), 1, 1).paintEdge(inks.charAt(2), -1, -1),
        'k',
        -shift,
        shift / 2,
      );
    }
    wheel.centre(ball(14, 14, 'K123').outlined(), 48, 46);
    return wheel.mapped((ink, x, y) => {
      const depth = y - 76 + noise(x >> 1, step) * 3;
      if (depth < 0) return ink;
      return depth < 4 && Math.abs(x - 48) < 36 - depth * 2 ? rampInk('wcBb', depth) : CLEAR;
    });
  });
}

/** Water that pours from the sluice. */
export function sluiceFrames(): Picture[] {
  return steps(4, (step) => {
    const fall = new Canvas(48, 48, (x, y) => {
      if (Math.abs(x - 23.5) > 12 + y / 12 || y > 38) return CLEAR;
      return rampInk('abbBc', ((y - step * 4 + 16 + Math.floor(noise(x >> 1, 2) * 16)) % 16) / 4.4 + y / 30);
    });
    for (let puff = 0; puff < 8; puff++) {
      const size = 2.5 + noise(puff, step) * 2.5;
      fall.disc('B', 7 + puff * 5, 41, size + 1, size - 1).disc('c', 7 + puff * 5, 39, size, size - 1);
    }
    return fall.paintEdge(over('c', 'w'), 0, 2);
  });
}
