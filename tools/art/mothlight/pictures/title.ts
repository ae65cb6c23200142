// Draws the animated title picture: Ren on a crag at dusk, looking toward the unlit Beacon.

import { noise } from '../../noise.ts';
import { grid, type Picture } from '../../picture.ts';
import { Canvas, over, tint } from './canvas.ts';
import { FAR_BEACON } from './far-beacon.ts';
import { drawMothShadow } from './moth-shadow.ts';
import { BEACON_PEAK, paintRange, paintWoods } from './mountains.ts';
import { drawRenOnCrag } from './ren-on-crag.ts';
import { blankScreen, drawGradientSky, HEIGHT, paintCloud, paintMoon, scatterStars, WIDTH } from './sky.ts';
import { paintValley } from './valley.ts';

const FRAMES = 8;
const FLICKER = [0, 1, 1.5, 0.5, 1, 0, -0.5, 0.5];
const WINGBEAT = [grid('ww...ww swwPwws .ssPss. .s...s.'), grid('..w.w.. .swPws. ..sPs.. .......')];

const ANTENNAE = grid(`
  K.K....................K.K
  .KKK.K..............K.KKK.
  K.KKKK.K..........K.KKKK.K
  .KKKKKKK..........KKKKKKK.
  ...KKKKK.K......K.KKKKK...
  ..KK.KKKKK......KKKKK.KK..
  ....KKKKKK......KKKKKK....
  ......K.KKK....KKK.K......
  .......KK.K....K.KK.......
  ..........K....K..........
  ...........K..K...........
  ...........K..K...........`);

function drawDusk(): Canvas {
  const sky = drawGradientSky(
    'kKuvVSs',
    (x, y) => {
      const afterglow =
        4.9 * Math.exp(-(((x - 400) / 200) ** 2)) * (y / 140) ** 3 +
        (y / 98) ** 1.7 +
        0.9 * Math.max(0, (y - 112) / 24);
      const halo = 2.9 * Math.exp(-Math.max(0, Math.hypot(x - 252, y - 60) - 54) / 34);
      return (afterglow ** 2.5 + halo ** 2.5) ** 0.4;
    },
    0.22,
  );
  paintMoon(sky, 252, 60);
  paintCloud(sky, 186, 101, 104, 'vV');
  paintCloud(sky, 324, 92, 104, 'vV');
  return sky;
}

function drawPeaks(): Canvas {
  const land = blankScreen();
  paintRange(land, {
    skyline:
      '0,142 22,134 44,141 76,130 104,140 132,131 160,139 186,126 230,140 318,136 340,128 358,138 376,126 385,131',
    inks: 'KuuvvK',
    snowY: 126,
    mistY: 150,
    lightX: 252,
    seed: 3,
  });
  paintRange(land, BEACON_PEAK);
  paintWoods(land, '0,164 ~40,152 90,160 ~130,166 170,164 200,170', 'u', 6);
  return land
    .stand(FAR_BEACON, 252, 96)
    .centre(drawMothShadow(0.96, 'Kuv'), 252, 55)
    .stand(ANTENNAE, 252, 41);
}

function drawCrag(): Picture {
  const crag = blankScreen()
    .fill(
      'k',
      '272,216 283,207 286,199 278,193 275,188 296,184 326,183 352,185 362,178 372,176 384,170 384,216',
    )
    .fill(
      'K',
      '277,189 300,189 297,197 299,202 289,205 287,197|303,191 323,192 320,200 312,203 306,212 301,204|326,193 347,192 343,199 333,202 324,209|352,192 370,188 367,197 357,201|285,209 296,206 292,216 275,216|364,181 374,178 384,173 384,181 372,186',
    )
    .fill('m', '277,189 299,189 295,195 287,197|303,191 320,192 311,197 303,199')
    .fill(
      '1',
      '276,188 296,184 326,183 352,185 362,178 372,176 384,170 384,174 373,179 364,181 359,188 350,191 330,190 322,192 304,190 298,192',
    )
    .disc(over('1', 'n'), 304, 186, 46, 12, 0.2)
    .disc(over('n', 'o'), 302, 185, 22, 5, 0.3)
    .fill(over('no1', 'm'), '316,186 338,185 354,188 346,191 324,190')
    .stroke('p', '277,187 296,184 308,184')
    .stroke('n', '278,191 286,197|303,192 302,198|289,187 293,189|306,187 311,188')
    .stroke('1', '287,199 288,203|302,200 302,204|326,194 324,204|284,209 276,215|352,193 355,198')
    .stroke('2', '354,183 362,178 371,176 383,170');
  return blankScreen().stampOutlined(crag, 'k');
}

function paintGrass(canvas: Canvas, wind: number): void {
  for (const [x, y] of [
    [283, 187],
    [299, 186],
    [351, 189],
    [366, 179],
    [378, 175],
  ] as const) {
    for (let blade = 0; blade < 6; blade++) {
      const height = 3 + noise(x, blade) * (x > 355 ? 12 : 5);
      const lean = blade - 2 + (height / 7) * (1 + Math.sin(wind - x / 20));
      const ink = x < 320 ? (blade % 2 ? 'G' : 'f') : blade % 3 ? 'k' : 'f';
      canvas.stroke(
        ink,
        `${x + blade - 3},${y} ~${x + blade - 3},${y - height * 0.7} ${x + blade - 3 + lean},${y - height}`,
      );
    }
  }
}

function paintLanternLight(canvas: Canvas, frame: number): void {
  const flicker = FLICKER[frame] ?? 0;
  canvas
    .disc(tint('kKab', 'Kuuv'), 303.5, 139, 25 + flicker, 25 + flicker, 0.25)
    .disc(tint('uvVcw', 'qrSss'), 303.5, 139, 17 + flicker, 17 + flicker, 0.3)
    .disc(over('q', 'r'), 303.5, 139, 12 + flicker, 12 + flicker, 0.3)
    .disc('R', 303.5, 139, 8.5 + flicker / 2, 8.5 + flicker / 2);
}

function paintLittleMoths(canvas: Canvas, frame: number): void {
  [
    [286, 134],
    [287, 152],
    [309, 110],
    [304, 162],
    [268, 146],
  ].forEach(([x = 0, y = 0], moth) => {
    const turn = ((frame / FRAMES) * 2 * Math.PI + moth * 2) * (moth % 2 ? 1 : -1);
    const wings = WINGBEAT[(frame + moth) % 2];
    if (wings) canvas.centre(wings, Math.round(x + 3 * Math.cos(turn)), Math.round(y + 2 * Math.sin(turn)));
  });
}

/** Returns the frames side by side. The left half is kept plain, to make room for the title and the menu. */
export function drawTitle(): Picture {
  const [dusk, peaks, crag] = [drawDusk(), drawPeaks(), drawCrag()];
  const strip = new Canvas(WIDTH * FRAMES, HEIGHT);
  for (let frame = 0; frame < FRAMES; frame++) {
    const wind = (frame / FRAMES) * 2 * Math.PI;
    const canvas = blankScreen().stamp(dusk);
    scatterStars(canvas, frame, WIDTH / 2);
    paintValley(canvas.stamp(peaks), frame);
    paintLanternLight(canvas.stamp(crag), frame);
    paintGrass(canvas.stamp(drawRenOnCrag(wind), 291, 111), wind);
    paintLittleMoths(canvas, frame);
    strip.stamp(canvas, frame * WIDTH);
  }
  return strip;
}
