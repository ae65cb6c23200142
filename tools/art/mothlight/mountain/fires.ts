// Draws the mountain's fires: the brazier, the Beacon, the altar and the rune gate.

import { noise } from '../../noise.ts';
import { CLEAR, rampInk, SHADOW } from '../../palette.ts';
import { grid, Picture } from '../../picture.ts';
import { block, type Block } from '../../tiles/tile.ts';
import { drawStoneBlocks, withSnow } from './shading.ts';

/** Each tongue of flame's x from -1 to 1, its height as a fraction of the fire's, and its half-width. */
const TONGUES = [
  [0, 1, 0.55],
  [-0.42, 0.74, 0.38],
  [0.44, 0.8, 0.36],
  [-0.76, 0.48, 0.24],
  [0.77, 0.44, 0.23],
] as const;

/** Draws one frame of a fire. `phase` runs from 0 to 1 over the animation. */
function drawBlaze(width: number, height: number, phase: number): Picture {
  const blaze = new Picture(width, height, (x, y) => {
    const across = ((x + 0.5) / width) * 2 - 1;
    const up = 1 - (y + 0.5) / height;
    const heats = TONGUES.slice(0, width > 20 ? 5 : 3).map(([tongueX, tongueHeight, halfWidth], index) => {
      const angle = phase * Math.PI * 2 + index * 2.3;
      const fraction = up / (tongueHeight * (0.88 + 0.12 * Math.sin(angle)));
      if (fraction >= 1) return -1;
      const sway = Math.sin(up * 8 - angle) * 0.13 * fraction;
      const girth = Math.cos((fraction - 0.2) * 1.96) ** 1.3;
      return (
        (girth - Math.abs(across - tongueX - sway) / (width > 20 ? halfWidth : halfWidth * 1.45)) *
        (0.3 + tongueHeight * 0.7) *
        (1.15 - fraction * 0.4)
      );
    });
    const heat = Math.max(...heats);
    return heat > 0 ? rampInk('rRRyyyww', heat * 9) : CLEAR;
  });
  for (let spark = 0; spark < width / 5; spark++) {
    const age = (phase + noise(spark, 1)) % 1;
    const [x, y] = [
      Math.floor(noise(spark, 2) * (width - 2) + age * 2),
      Math.floor((1 - age) * height * 0.6),
    ];
    if (!blaze.isOpaque(x, y)) blaze.box(x, y, 1, age < 0.5 && width > 20 ? 2 : 1, age < 0.6 ? 'y' : 'R');
  }
  return blaze;
}

const BRAZIER = grid(`
  pPPPPPPPPPpo
  nopppoooonnm
  .nopooonnnm.
  ...nnnnmm...
  ....pon1....
  ...433321...
  ....3221....
  ....321K....
  ....3221....
  ...33221K...
  ..4332221K..
  ..2221111K..`).outlined();

export function brazierBlock(): Block {
  const frames = [0, 1, 2, 3].map((phase) =>
    new Picture(16, 32)
      .oval(8, 29, 8, 3, SHADOW)
      .stand(BRAZIER, 8, 31)
      .stand(drawBlaze(12, 17, phase / 4), 8, 19),
  );
  return block('^ ~', ...frames);
}

const HORN = grid('P.... Pp... pP... pPp.. opPp. .oppo .nopo ..non').outlined();

function drawBowl(lit: boolean): Picture {
  const bronze = lit ? 'mnopPy' : 'kmnnop';
  const bowl = new Picture(52, 22, (x, y) => {
    const across = (x - 25.5) / 26;
    const curve = Math.sqrt(1 - across * across);
    const belowRim = y - 5 - curve * 4.5;
    if (y < 5 - curve * 5 || y > 6 + curve * 15) return CLEAR;
    if (belowRim < -1.5) {
      if (y < 6.5 - curve * 5 || Math.abs(across) > 0.92) return lit ? 'y' : '4';
      return lit ? 'R' : y > 4 && noise(x >> 1, y) > 0.55 ? '1' : y > 3 ? 'K' : 'k';
    }
    if (belowRim < 0.6) return lit ? 'y' : noise(x >> 2, 0) > 0.35 ? '4' : 'p';
    const light = 4.4 - Math.abs(across + 0.35) * 2.4 - belowRim * 0.14;
    if (belowRim < 1.6 || Math.floor(belowRim) === 7) return rampInk(bronze, light - 2);
    const stud = Math.abs(((Math.asin(across) * 22 + 67.5) % 9) - 4.5) + Math.abs(belowRim - 4.2) < 2.3;
    return rampInk(bronze, light + (stud ? 1.7 : 0));
  });
  return bowl.outlined();
}

function drawHearth(lit: boolean): Picture {
  const stone = lit ? 'K12P' : 'K123';
  const plinth = new Picture(48, 18)
    .stamp(drawStoneBlocks(30, 8, stone, 1, 4), 9, 0)
    .stamp(drawStoneBlocks(40, 5, stone, 2, 5), 4, 7)
    .stamp(drawStoneBlocks(48, 6, stone, 3, 6), 0, 12);
  const horn = lit ? HORN : HORN.recoloured('Ppon', 'ponm');
  return new Picture(64, 64)
    .oval(32, 60, 31, 4, SHADOW)
    .stand(withSnow(plinth, 1.5, lit ? 'sP' : '43').outlined(), 32, 64)
    .stamp(horn, 1, 25)
    .stamp(horn.mirrored(), 56, 25)
    .stamp(drawBowl(lit), 5, 27);
}

/** Returns the unlit Beacon, then six frames of it burning. */
export function drawBeacon(): Picture[] {
  const icicles = grid(
    'c4..c.......4c..........c..4c c...c.......c...........c...c ....B.......c...............B ............B................',
  );
  const hearth = drawHearth(true);
  const lit = [0, 1, 2, 3, 4, 5].map((frame) => {
    const blaze = drawBlaze(48, 37, frame / 6).mapped((ink, x, y) =>
      y > 36.5 - ((x - 23.5) / 12) ** 2 ? CLEAR : ink,
    );
    return new Picture(64, 64).stamp(hearth).stamp(blaze, 8, 0);
  });
  return [drawHearth(false).stamp(icicles, 17, 38), ...lit];
}

const ALTAR = grid(`
  .....pPPPPPpo.....
  ..44PmkkkkkkmoK3..
  .4443pmKKKKmon332.
  .43333pPppoon3332.
  .433333onnnK33332.
  .3222222222222221.
  ..KKKKKKKKKKKKKK..
  ...32221nn2211K...
  ...3221n11n211K...
  ...32221nn2211K...
  ...32221nn2111K...
  .4433333333333221.
  43322222222222211K
  32211111111111KKKK`).outlined();

/** Returns the unlit altar, then four frames of it burning. */
export function drawAltar(): Picture[] {
  const standing = (altar: Picture): Picture =>
    new Picture(32, 32).oval(16, 29, 12, 3, SHADOW).stand(altar, 16, 31);
  const warm = ALTAR.recoloured('n4', 'ys');
  return [
    standing(ALTAR),
    ...[0, 1, 2, 3].map((frame) => standing(warm).stand(drawBlaze(12, 18, frame / 4), 16, 19)),
  ];
}

/** Returns four frames of a gate made of bars of light, with a seal between them. */
export function drawRuneGate(): Picture[] {
  const seal = grid(
    '.....y..... ....ywy.... ...yw.wy... ..yw...wy.. .yw..w..wy. yw..www..wy .yw..w..wy. ..yw...wy.. ...yw.wy... ....ywy.... .....y.....',
  );
  return [0, 1, 2, 3].map((frame) =>
    new Picture(32, 32, (x, y) => {
      if (y > 27) return 'RywR'.charAt(y - 28);
      const top = 3 + Math.sin((x >> 2) * 2 + (frame * Math.PI) / 2) * 3;
      if (y < top) return CLEAR;
      if (Math.abs(x - 15) + Math.abs(y - 16) < 7) return 'm';
      const pulse = (y + frame * 3 + (x >> 2) * 5) % 12;
      if (x % 4 === 1) return pulse < 4 ? 'w' : 'y';
      return x % 4 === 2 && (pulse < 4 || y > 23) ? 'R' : CLEAR;
    }).stamp(frame % 2 ? seal.recoloured('yw', 'Ry') : seal, 10, 11),
  );
}
