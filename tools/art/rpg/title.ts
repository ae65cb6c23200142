// Draws the title picture: at dawn, the drake carries the bell off across the mere.

import { Canvas, ditherLevel, over, tint } from '../mothlight/pictures/canvas.ts';
import { noise } from '../noise.ts';
import { rampInk } from '../palette.ts';
import { grid, Picture } from '../picture.ts';
import { drawPose } from '../sprites/figure.ts';
import { HERO } from '../sprites/hero.ts';
import { BELL } from './bell.ts';
import { WREN } from './wren.ts';

const WIDTH = 384;
const HEIGHT = 216;
const SHORE_Y = 142;
const SUN = [268, 116] as const;
const FRAMES = 4;

function layer(): Canvas {
  return new Canvas(WIDTH, HEIGHT);
}

/** The sky darkens away from the sun, which keeps the left half plain for the menu. */
function drawSky(): Canvas {
  const sky = new Canvas(WIDTH, HEIGHT, (x, y) => {
    const distance = Math.hypot((x - SUN[0]) * (x < SUN[0] ? 0.95 : 0.6), (y - SUN[1] - 8) * 1.2);
    const ink = rampInk('yyscBbaaaKKKK', ditherLevel(distance / 21, x, y, 0.45));
    return 'aK'.includes(ink) && noise(x, y) < 0.003 ? (noise(x, y, 1) < 0.3 ? 'w' : 'B') : ink;
  }).disc('w', ...SUN, 21);
  for (const [x, y, width] of [
    [205, 84, 34],
    [345, 70, 44],
    [322, 96, 26],
    [168, 40, 40],
    [352, 22, 34],
    [62, 98, 46],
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
      'b',
      '120,142 168,112 180,116 204,98 222,114 232,111 262,134 284,130 312,104 322,108 348,76 362,92 370,88 384,100 384,142',
    )
    .fill(
      over('b', 'B'),
      '204,98 222,114 232,111 262,134 236,126 226,128 212,116 208,118|348,76 322,108 312,104 284,130 310,118 318,122 336,106 342,108',
    )
    .fill(
      over('bB', 'c'),
      '348,76 360,90 354,88 352,96 346,90 340,98 338,93 333,96|204,98 213,106 207,105 204,109 201,104 194,106',
    )
    .fill(over('c', 'w'), '348,76 345,89 340,97 337,93 332,96|204,98 214,107 206,105');
  const near = layer().fill(
    'a',
    '0,104 22,96 48,112 66,108 104,126 132,118 170,130 ~200,132 240,142 0,142|300,142 ~340,126 384,122 384,142',
  );
  for (let x = 0; x < 200; x += 5) {
    const top = 126 + x / 18 + noise(x, 0) * 6;
    near.fill('K', `${x - 5},142 ${x},${top} ${x + 5},142`);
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
  const farWing = layer().fill(
    'u',
    `262,58 ~256,42 246,${26 + flap} 218,${20 + flap * 2} ~231,${31 + flap} 226,${42 + flap} ~238,${41 + flap} 241,${52 + flap / 2} ~250,52 254,62`,
  );
  const wrist = `281,${20 + flap}`;
  const tips = [`322,${12 + flap * 2}`, `316,${36 + flap}`, `299,${51 + flap / 2}`];
  const wing = layer()
    .fill(
      'v',
      `264,58 ~268,36 ${wrist} ${tips[0]} ~307,${26 + flap} ${tips[1]} ~301,${37 + flap} ${tips[2]} ~286,50 278,62`,
    )
    .disc(over('v', 'u'), 278, 26 + flap, 22, 26, 0.4)
    .stroke('K', tips.map((tip) => `${wrist} ${tip}`).join('|'))
    .stroke('c', `264,56 ~268,36 ${wrist} ${tips[0]}`);
  const body = layer()
    .fill(
      'a',
      '224,58 232,54 236,50 245,44 241,52 ~248,58 258,55 ~272,52 284,60 ~300,70 318,58 316,54 328,53 323,63 320,61 ~302,77 280,69 276,76 272,80 269,78 271,71 265,71 265,79 260,79 258,69 ~246,66 238,61 227,64 232,60',
    )
    .paintEdge('b', 0, -2)
    .paintEdge('s', 0, 1)
    .stamp(grid('yy'), 234, 55);
  return layer()
    .stampOutlined(farWing, 'K')
    .stampOutlined(BELL, 'm', 257, 78)
    .stampOutlined(body, 'k')
    .stampOutlined(wing, 'k');
}

/** Mirrors the scene in the water, a shade darker, with ripples that move from frame to frame. */
function addMere(scene: Canvas, step: number): void {
  const above = scene.cropped(0, 0, WIDTH, HEIGHT);
  for (let y = SHORE_Y; y < HEIGHT; y++) {
    const depth = y - SHORE_Y;
    const ripple = Math.round(Math.sin(y * 1.1 + (step * 2 * Math.PI) / FRAMES) * (1 + depth / 22));
    for (let x = 0; x < WIDTH; x++) {
      const ink = above.at(Math.min(WIDTH - 1, Math.max(0, x + ripple)), SHORE_Y - 1 - depth);
      scene.dot(x, y, 'wscBbaKk'.charAt('wyscBbaK'.indexOf(ink) + (depth > 44 ? 1 : 0)) || 'k');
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
  return reeds.stampOutlined(jetty, 'k').stamp(figures);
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
