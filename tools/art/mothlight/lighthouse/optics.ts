// Draws the lamps, crystals and mirrors of the lighthouse's puzzles.

import { CLEAR } from '../../palette.ts';
import { grid, Picture, sheet } from '../../picture.ts';
import { ball, onBoxShadow, onOvalShadow } from '../town/shading.ts';
import { cog, drum, stack } from './brass.ts';

const FRAME = 32;

const standing = (art: Picture): Picture => onOvalShadow(art, FRAME, FRAME, 8);

const CRYSTAL = grid(`
  ....Vv....
  ...VVvu...
  ..VVVvuu..
  .VwVVvuuK.
  .VwVVvuuK.
  vVVVVvuuKK
  vvvvvuKKKK
  vuvvuuKKKK
  .uvvuuKKK.
  .uuvuuKKK.
  ..uvuuKK..
  ...uuKK...`);
const CLAW = grid('y........o yP......on .yPPpppon. ...Ppon... ....po.... ...yPon... .yyPPppon. yPPppooonn');

function crystal(inks: string, timed = false): Picture {
  const whole = new Picture(16, 18);
  if (timed) whole.stamp(cog(8, 10, 0)).oval(8, 8, 5.5, 5.5, 'w');
  return standing(whole.stamp(CRYSTAL.recoloured('VvuK', inks), 3, 0).stand(CLAW, 8, 18));
}

/** The lens is on the side that the sparks leave by: down, left, right and up. */
export function drawSunLamp(): Picture {
  const body = (): Picture =>
    new Picture(18, 19).stand(stack(drum(4, 2), drum(8, 2), drum(12, 10), drum(6, 2), drum(12, 3)), 9, 19);
  const lens = ball(8, 8, 'Ryyww').outlined('n');
  const snout = grid('..Pn.. wyPpon wyyPpo wyyPpo wyPpon yRppon yRoonm ..nm..');
  const vents = grid('y.y.y y.y.y R.R.R');
  const facings = [
    body().centre(lens, 9, 9),
    body().stamp(snout, 0, 5).stamp(vents, 8, 7),
    body().stamp(snout.mirrored(), 12, 5).stamp(vents, 5, 7),
    body().stamp(grid('.wwwwww. wyyyyyyw'), 5, 2).stamp(vents, 7, 8),
  ];
  return sheet(
    FRAME,
    facings.map((lamp) => [standing(lamp)]),
  );
}

/** A pane that stands on the diagonal from bottom left to top right. */
function pane(frame: string): Picture {
  return new Picture(14, 19, (x, y) => {
    const down = y - Math.floor((13 - x) * 0.8);
    if (down < 0 || down > 8) return CLEAR;
    if (down === 0 || down === 8 || x === 0 || x === 13) return frame.charAt(down === 8 ? 1 : 0);
    return x === 4 || x === 5 || x === 8 ? 'w' : down < 5 ? 'c' : 'B';
  });
}

/** Returns a mirror on its base, at both slants. */
function mirrors(base: Picture, frame: string, lift: number): Picture[] {
  return [pane(frame), pane(frame).mirrored()].map((glass) =>
    new Picture(FRAME, FRAME).stamp(base).stand(glass.outlined(), 16, FRAME - lift),
  );
}

function whiteBlock(height: number): Picture {
  const block = new Picture(14, height, (x, y) => {
    if (y < 9) return x === 0 || y === 0 ? 'w' : '4';
    return y === 11 || y === 12 ? (x > 10 ? 'q' : 'r') : x > 10 ? '2' : '3';
  });
  return onBoxShadow(block, FRAME, FRAME);
}

function searchlight(inks: string): Picture {
  const eye = ball(12, 10, inks).box(0, 4, 12, 1, 'K').box(5, 0, 1, 10, 'K');
  return standing(stack(drum(6, 2, 'K1123'), eye, drum(14, 3, 'K1123'), drum(8, 2), drum(14, 3, 'K1123')));
}

function telltale(inks: string): Picture {
  return new Picture(FRAME, FRAME)
    .centre(ball(14, 16, 'nopPy').outlined(), 16, 18)
    .centre(CRYSTAL.recoloured('VvuK', inks), 16, 18);
}

const socket = (): Picture =>
  new Picture(FRAME, FRAME).centre(ball(12, 9, 'nopPy').oval(6, 4.5, 3.5, 2.5, 'k').outlined(), 16, 25);

/** game.json refers to these frames by column. */
export function drawOptics(): Picture {
  const wheel = standing(stack(drum(4, 4), ball(14, 7, 'qrrR'), drum(10, 2)));
  return sheet(FRAME, [
    [
      crystal('21Kk'),
      crystal('wyyR'),
      crystal('wwyy'),
      crystal('21Kk', true),
      crystal('wyyR', true),
      crystal('yRRq', true),
      ...mirrors(wheel, 'yo', 5),
      ...mirrors(standing(stack(drum(6, 6, 'K1123'), drum(12, 3, 'K1123'))), '21', 4),
      ...mirrors(whiteBlock(16), 'yo', 8),
      whiteBlock(18),
      searchlight('qrrRw'),
      searchlight('KK112'),
      telltale('21Kk'),
      telltale('wyyR'),
      socket(),
    ],
  ]);
}

export function drawSunSpark(): Picture {
  const ray = grid('..R.. ..y.. .RyR. .ywy.');
  const spark = new Picture(13, 13).centre(ball(7, 7, 'Ryww').outlined('R'), 6, 6);
  for (const quarters of [0, 1, 2, 3]) spark.stamp(new Picture(13, 13).stamp(ray, 4, 0).turned(quarters));
  return spark.oval(6.5, 6.5, 2.5, 2.5, 'w');
}
