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
      .....gggf.wwc.
      ...ggHGggfwc..
      ..gHGGgggfcfe.
      .fgggffffffeee
      .yywyyyypyypp.
      .ywypyyspsypp.
      .yyssssssssyp.
      .ypsissssispo.
      .ypsIssssIspo.
      .p.SssssssS.o.
      ....SsSSsS....`),
    left: grid(`
      ..........www.
      .....gggfwwc..
      ...ggHGggwcf..
      .ggHGGgggcffe.
      fggfffffffeee.
      ..ywyyyyyypp..
      .ywyypyyyppqyy
      ..ysspsyyppoyp
      ..ssissypppoyp
      .sssIsspsSo.yp
      ..ssssspSo..p.
      ...SsssS......`),
    up: grid(`
      .ww...........
      .cww.gggf.....
      ..cwgHGggff...
      .ggcGGggggffe.
      fgggggggfffeee
      .pffffffeeeep.
      .ywyyyyyyyppp.
      .yyyypqqpyppo.
      .yypypwypoppo.
      .ypyppyypoppo.
      .p.ppoyypooo..
      ......yp......`),
  },
  torso: {
    down: grid('fgggyffe wfGgnfe4 .gGnggf. .nnyymm. gGGgggff gGgggffe'),
    left: grid('.fgggfe.cw ..Gggffeon ..Ggfffeon ..ynnmm.n. .gGgggff.. .Ggggffe..'),
    up: grid('fgggypwc gGgggpon .gggpon. .nnnonm. gGGgnfff gGgggffe'),
  },
};

export function wrenFrames(view: View): Picture[] {
  // Red fletching marks an enemy's arrow.
  return figureFrames(WREN, view, shootingFrames(WREN, view)).map((frame) => frame.recoloured('r', 'c'));
}
