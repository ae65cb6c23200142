// Draws the ledges, supports, lifts and thorns of the side-view climb.

import { grid, Picture } from '../../picture.ts';
import { block, TILE, type Block } from '../../tiles/tile.ts';

const PLANK = grid(`
  kkkkkkkkkkkkkkkk
  sswwwsssPsswwssP
  PPPPPPPpoPPPPPpo
  ppopppppnpppoppn
  oooonooonooooonn
  nnnnnnnnmnnnnnnm
  kkkkkkkkkkkkkkkk`);
const LASHING = grid('.kkkk. .4w4w. .4343. .3434. .4343. .3232. konnmk kpoonk konnmk .kkkk.');
const SLAB = grid(`
  KKKKKKKKKKKKKKKK
  wwwwwwwwwwwwwwww
  4wwww44ww44www44
  3444333443334431
  3333233333333321
  2222222122222211
  111111111111111K
  kkk1221kkkk11kkk
  ...kkkk....kk...`);
const CORBEL = grid('k32221k k3221Kk .k221k. .k21Kk. ..kkk..');

/** A west end, two middle sections, an east end, and a ledge that is one tile long. */
function ledgeRow(section: Picture, fitting: Picture, fittingTop: number): Block {
  const row = new Picture(5 * TILE, TILE);
  for (let x = 0; x < 5; x++) row.stamp(x === 2 ? section.mirrored() : section, x * TILE, 0);
  for (const x of [5, 53, 69]) row.stamp(fitting, x, fittingTop);
  const ends = [0, 63, 64, 79];
  const capped = row.mapped((ink, x, y) => (ends.includes(x) ? (y > 0 && y < 6 ? 'k' : '.') : ink));
  return block('-----', capped);
}

export function timberLedgeBlock(): Block {
  return ledgeRow(PLANK, LASHING, 0);
}

export function stoneLedgeBlock(): Block {
  return ledgeRow(SLAB, CORBEL, 7);
}

/**
 * A post, a post's top, a rope, a rope's end, a brace from each side, a pillar and its top. All are dim, so
 * that none looks like something to stand on.
 */
export function supportBlock(): Block {
  const repeated = (piece: Picture): Picture =>
    new Picture(TILE, TILE, (x, y) => piece.at(x - (TILE - piece.width) / 2, y % piece.height));
  const post = repeated(grid('konnmk konnmk knnmmk konnmk konmmk konnmk kmnnmk konnmk'));
  const rope = repeated(grid('.pm. .om. .no. .pn.'));
  const pier = repeated(grid('k2111KKk k2111KKk k211K1Kk k2111KKk k1111KKk k2111KKk k211KKKk kKKKKKKk'));
  const brace = new Picture(TILE, TILE).line([-1, 13], [10, 2], 'k', 4).line([0, 14], [11, 3], 'n', 2);
  const withoutTop = (piece: Picture): Picture => piece.mapped((ink, _, y) => (y < 4 ? '.' : ink));
  const pieces = [
    post,
    withoutTop(post),
    rope,
    rope.cropped(0, 0, TILE, 4),
    brace,
    brace.mirrored(),
    pier,
    withoutTop(pier),
  ];
  return [pieces.map((piece) => ({ frames: [piece] }))];
}

const LIFT_END = grid(`
  .KKKKKKK
  Kwwwwwww
  k4444444
  k3322222
  .k322222
  .k211221
  ..kk1111
  ....kkkk`);
const LIFT_RUNES = grid(`
  KKKKKKKKKKKKKKKK
  wwwwwwwwwwwwwwww
  4444444444444444
  1acaacacaaccca12
  1accaacaaacaaa12
  1acaacacaaccaa11
  1111111111111111
  kkk1K1kkkk1K1kkk`);

/** Returns four frames of a floating stone that is 8 px thick, with specks of light falling below it. */
export function drawLift(width: number): Picture[] {
  return [0, 1, 2, 3].map((frame) => {
    const lift = new Picture(width, TILE).stamp(LIFT_END);
    lift.stamp(LIFT_END.mirrored().recoloured('32', '21'), width - 8, 0);
    for (let x = 8; x < width - 8; x += TILE)
      lift.stamp(LIFT_RUNES.recoloured('ca', ['ca', 'cb', 'wb', 'cb'][frame] ?? ''), x, 0);
    for (let mote = 0; mote * 7 + 12 < width; mote++) {
      const age = (frame + mote * 3) % 4;
      lift.box(7 + mote * 7, 8 + age * 2, 1, age < 2 ? 2 : 1, 'wccB'.charAt(age));
    }
    return lift;
  });
}

const THORNS = grid(`
  .......k........
  ......kwk.......
  ......kwk.......
  ..k...kwk.......
  .kwk..kwbk...k..
  .kwk.kwcbk..kwk.
  .kwbkkwcbk..kwk.
  .kwbkkwcbk.kwbk.
  .kwcbkwcbakkwbk.
  .kwcbkwcBakwcbk.
  .kccbwccBbkwcak.
  kwcBbwcBBbkcBak.
  kwcBawcBBbwcBbak
  kcBbaccBbacBBbak
  kBbbacBbbaBBbaak
  kkkkkkkkkkkkkkkk`);

export function drawThorns(): Picture[] {
  const glint = grid('.w. www .w.');
  return [
    THORNS,
    THORNS.cropped(0, 0, TILE, TILE).stamp(glint, 6, 1),
    THORNS.cropped(0, 0, TILE, TILE).stamp(glint, 12, 5),
  ];
}
