// Draws the title picture: at dawn, the drake carries the bell off across the mere.

import { Canvas, ditherLevel, over, tint } from '../mothlight/pictures/canvas.ts';
import { noise } from '../noise.ts';
import { rampInk, SHADOW } from '../palette.ts';
import { grid, Picture } from '../picture.ts';
import { drawPose } from '../sprites/figure.ts';
import { HERO } from '../sprites/hero.ts';
import { BELL } from './bell.ts';
import { drawDrakeHead } from './drake-parts.ts';
import { bevelled } from './monster.ts';
import { WREN } from './wren.ts';

const WIDTH = 384;
const HEIGHT = 216;
const SHORE_Y = 142;
const SUN = [268, 128] as const;
const FRAMES = 4;

function layer(): Canvas {
  return new Canvas(WIDTH, HEIGHT);
}

/** The sky darkens away from the sun, which keeps the left half plain for the menu. */
function drawSky(): Canvas {
  const sky = new Canvas(WIDTH, HEIGHT, (x, y) => {
    const distance = Math.hypot((x - SUN[0]) * (x < SUN[0] ? 0.95 : 0.6), (y - SUN[1] + 2) * 1.2);
    const ink = rampInk('yyscBbaaaKKKK', ditherLevel(distance / 21, x, y, 0.45));
    return 'aK'.includes(ink) && noise(x, y) < 0.003 ? (noise(x, y, 1) < 0.3 ? 'w' : 'B') : ink;
  }).disc('w', ...SUN, 17);
  for (const [x, y, width] of [
    [196, 80, 30],
    [372, 50, 30],
    [312, 94, 20],
    [172, 30, 34],
    [352, 22, 34],
  ] as const) {
    const cloud = layer();
    for (let puff = -3; puff <= 3; puff++) {
      const size = (4 - Math.abs(puff)) * 1.3 + noise(puff, x) * 3;
      cloud.disc('w', x + (puff * width) / 4, y - size / 2, width / 4.5, size * 0.8);
    }
    cloud.disc('w', x, y, width * 1.25, 2);
    for (let v = y - 16; v < y + 2; v++) {
      for (let u = x - 60; u < x + 60; u++) {
        if (cloud.isOpaque(u, v))
          sky.paint(u, v, v >= y - 1 ? tint('yscBbaK', 'wwwscba') : tint('yscBbaK', 'swscBba'));
      }
    }
  }
  return sky;
}

function drawMountains(): Picture {
  const far = layer()
    .fill(
      'a',
      '120,142 168,112 180,116 200,96 218,116 228,116 250,138 290,138 312,116 324,121 346,120 366,100 376,88 384,94 384,142',
    )
    .fill(
      over('a', 'b'),
      '200,96 218,116 228,116 250,138 236,131 224,130 210,116 205,120|312,116 290,138 304,130 311,128|376,88 366,100 346,120 362,114 372,104',
    )
    .fill(
      over('ab', 'B'),
      '376,88 384,94 384,101 379,98 375,104 371,100 364,102|200,96 210,107 204,105 201,111 197,104 190,106',
    )
    .fill(over('B', 'w'), '376,88 374,101 370,100 364,102|200,96 211,108 203,105')
    .paintEdge(tint('bBw', 'BbB'), 0, -1);
  const near = layer().fill(
    'K',
    '0,104 22,96 48,112 66,108 104,126 132,118 170,130 ~200,132 240,142 0,142|300,142 ~340,126 384,122 384,142',
  );
  for (let x = 0; x < 200; x += 5) {
    const top = 126 + x / 18 + noise(x, 0) * 6;
    near.fill('k', `${x - 5},142 ${x},${top} ${x + 5},142`);
  }
  return far.stamp(near);
}

/** The town stands on the right shore, and its belfry is empty. */
function drawTown(): Picture {
  const town = layer().fill('K', '290,150 ~310,141 384,138 384,150');
  for (const [x, y, width] of [
    [366, 124, 20],
    [322, 130, 16],
    [304, 136, 14],
    [352, 133, 18],
  ] as const) {
    town
      .box(x, y, width, 148 - y, 'K')
      .box(x, y, 2, 146 - y, '2')
      .fill('u', `${x - 3},${y + 1} ${x + 4},${y - 8} ${x + width - 4},${y - 8} ${x + width + 3},${y + 1}`)
      .stroke('S', `${x - 3},${y} ${x + 3},${y - 8} ${x + width - 6},${y - 8}`)
      .box(x + width - 7, y - 12, 2, 4, 'K');
    for (let u = x + 4; u < x + width - 2; u += 6) town.stamp(grid('yy yy RR'), u, y + 4);
  }
  return town
    .box(337, 112, 14, 36, 'K')
    .box(337, 98, 3, 14, 'K')
    .box(348, 98, 3, 14, 'K')
    .box(337, 98, 14, 3, 'K')
    .box(337, 99, 1, 46, 'S')
    .box(335, 112, 18, 2, '1')
    .fill('u', '333,99 ~342,92 344,78 ~346,92 355,99')
    .stroke('S', '333,98 ~341,92 343,79')
    .stamp(grid('.y. yyy yyy RRR'), 343, 120);
}

function drawThief(step: number): Picture {
  const flap = [0, 5, 10, 5][step] ?? 0;
  const hide = (paths: string): Picture => bevelled(layer().fill('b', paths), 'sabB', 4);
  const drawWing = (shoulder: string, wrist: string, tips: readonly string[], membrane: string): Canvas =>
    layer()
      .fill('v', `${shoulder} ${wrist} ${tips[0]} ${membrane}`)
      .fill(over('v', 'u'), `${shoulder} ${wrist} ${tips[2]} 276,62`)
      .paintEdge('V', 0, 1)
      .stroke('B', tips.map((tip) => `${wrist} ${tip}`).join('|'))
      .stroke('B', `${shoulder} ${wrist} ${tips[0]}`)
      .paintEdge('B', 0, -2)
      .paintEdge('c', 0, -1);
  const farTips = [`222,${10 + flap * 2}`, `230,${30 + flap}`, `246,${42 + flap / 2}`];
  const farWing = drawWing(
    '268,54 ~266,32',
    `254,${14 + flap}`,
    farTips,
    `~233,${21 + flap} ${farTips[1]} ~243,${31 + flap} ${farTips[2]} ~256,44 260,56`,
  );
  const tips = [`334,${8 + flap * 2}`, `324,${33 + flap}`, `304,${47 + flap / 2}`];
  const wing = drawWing(
    '268,56 ~272,32',
    `287,${13 + flap}`,
    tips,
    `~316,${21 + flap} ${tips[1]} ~307,${33 + flap} ${tips[2]} ~290,46 284,58`,
  );
  const body = layer()
    .stamp(
      hide(
        '238,46 244,43 ~252,54 262,51 ~278,46 290,56 ~308,70 330,55 ~314,80 286,69 ~270,73 256,66 ~244,62 238,46',
      ),
    )
    .stroke(
      over('ab', 'K'),
      '250,58 248,61|255,62 254,65|261,64 261,68|292,67 291,70|299,68 299,71|306,68 307,71',
    );
  const spines = layer().fill(
    'c',
    '246,47 251,44 250,52|252,52 257,47 258,53|294,60 299,56 300,63|303,64 308,59 310,65|326,56 341,49 334,64 331,58',
  );
  return layer()
    .stampOutlined(farWing.recoloured('vVBc', 'uvab'), 'k')
    .stampOutlined(spines.paintEdge('w', -1, 0), 'k')
    .stampOutlined(BELL, 'm', 258, 79)
    .stampOutlined(body, 'k')
    .stampOutlined(hide('278,61 ~284,54 290,62 290,70 299,76 297,80 285,74'), 'k')
    .stampOutlined(hide('262,62 ~266,56 271,62 272,71 269,76 271,80 263,80 265,71'), 'k')
    .stamp(grid('w.w.w P.P.P'), 265, 79)
    .stampOutlined(wing, 'k')
    .stamp(drawDrakeHead('left', 3, false).recoloured('iIcBb', 'yrBba'), 220, 31);
}

/** Mirrors the scene in the water, a shade darker, with ripples that move from frame to frame. */
function addMere(scene: Canvas, step: number): void {
  const above = scene.cropped(0, 0, WIDTH, HEIGHT);
  for (let y = SHORE_Y; y < HEIGHT; y++) {
    const depth = y - SHORE_Y;
    const ripple = Math.round(Math.sin(y * 1.1 + (step * 2 * Math.PI) / FRAMES) * (1 + depth / 22));
    for (let x = 0; x < WIDTH; x++) {
      const ink = above.at(Math.min(WIDTH - 1, Math.max(0, x + ripple)), SHORE_Y - 1 - depth);
      scene.dot(x, y, 'wscBbaKk'.charAt('wyscBbaK'.indexOf(ink)) || 'k');
      const dash = noise(Math.floor((x + y * 7) / 9), y, step >> 1);
      if (y % 2 === 0 && dash < 0.07) scene.paint(x, y, tint('scBbaKk', 'wwcBbaK'));
    }
  }
}

function drawJetty(): Picture {
  const jetty = layer();
  for (const x of [284, 318, 352])
    jetty.box(x, 186, 5, 30, 'm').box(x, 186, 1, 30, 'o').box(x, 185, 5, 1, 'p');
  jetty
    .fill('n', '278,190 384,190 384,203 270,203')
    .box(270, 203, 114, 3, 'm')
    .stroke('p', '278,190 384,190|270,202 278,190');
  for (let x = 286; x < 392; x += 8) jetty.stroke('m', `${x},191 ${x - 6},202`);
  const figures = layer()
    .stand(drawPose(HERO, 'up', { legs: 'brace' }), 302, 215)
    .stand(drawPose(WREN, 'up', WREN.carry?.('up') ?? {}), 324, 204);
  const reeds = layer();
  for (let x = 0; x < 130; x += 3) {
    const top = 186 + x / 6 + noise(x, 2) * 14;
    const tip = x + Math.round(noise(x, 3) * 8) - 2;
    reeds.stroke('k', `${x},216 ~${x},${top + 8} ${tip},${top}`);
    if (x % 4 === 0) reeds.box(tip, Math.round(top) - 4, 2, 6, 'k');
  }
  return reeds.stampOutlined(jetty, 'k').stamp(figures.recoloured(SHADOW, 'm'));
}

export function drawTitle(): Picture {
  const backdrop = drawSky().stamp(drawMountains());
  const town = drawTown();
  const jetty = drawJetty();
  const strip = new Picture(WIDTH * FRAMES, HEIGHT);
  for (let step = 0; step < FRAMES; step++) {
    const scene = layer().stamp(backdrop).stamp(town);
    addMere(scene, step);
    strip.stamp(
      scene
        .stamp(town)
        .stamp(drawThief(step), 0, step === 2 ? -1 : 0)
        .stamp(jetty),
      step * WIDTH,
    );
  }
  return strip;
}
