// Draws Wren, the archer who joins the hero.

import { grid, type Picture } from '../picture.ts';
import type { View } from '../sprites/actor.ts';
import { ARCHER, shootingFrames } from '../sprites/archer.ts';
import { figureFrames, type Figure } from '../sprites/figure.ts';

export const WREN: Figure = {
  ...ARCHER,
  legInks: 'son',
  sleeveInk: 'w',
  handInk: 's',
  eyeInks: { calm: 'kf', fierce: 'kk', shut: 'sm' },
  head: {
    down: grid(`
      ...........ww.
      .....rrrq.wwc.
      ...rrsRrrqwc..
      ..rsRRrrrqcqm.
      .qrrrqqqqqqmmm
      .yywyyyypyypp.
      .ywypyyspsypp.
      .yyssssssssyp.
      .ypsissssispo.
      .ypsIssssIspo.
      .p.SssssssS.o.
      ....SsSSsS....`),
    left: grid(`
      ..........www.
      .....rrrqwwc..
      ...rrsRrrwcq..
      .rrsRRrrrcqqm.
      qrrqqqqqqqmmm.
      ..ywyyyyyypp..
      .ywyypyyyppqyy
      ..ysspsyyppoyp
      ..ssissypppoyp
      .sssIsspsSo.yp
      ..ssssspSo..p.
      ...SsssS......`),
    up: grid(`
      .ww...........
      .cww.rrrq.....
      ..cwrsRrrqq...
      .rrcRRrrrrqqm.
      qrrrrrrrqqqmmm
      .pqqqqqqmmmmp.
      .ywyyyyyyyppp.
      .yyyypqqpyppo.
      .yypypwypoppo.
      .ypyppyypoppo.
      .p.ppoyypooo..
      ......yp......`),
  },
  torso: {
    down: grid('qrrryqqm wqRrnqm4 .rRnrrq. .nnyymm. rRRrrrqq rRrrrqqm'),
    left: grid('.qrrrqm.cw ..Rrrqqmon ..Rrqqqmon ..ynnmm.n. .rRrrrqq.. .Rrrrqqm..'),
    up: grid('qrrrypwc rRrrrpon .rrrpon. .nnnonm. rRRrnqqq rRrrrqqm'),
  },
};

export function wrenFrames(view: View): Picture[] {
  // Red fletching marks an enemy's arrow.
  return figureFrames(WREN, view, shootingFrames(WREN, view, 'c'));
}
