// The body parts of Hob the shepherd and his ewes.

import { grid } from '../../picture.ts';
import type { Gear } from '../../sprites/figure.ts';
import { PERSON_DEFAULTS, type Person } from '../cast/person.ts';
import type { SmallFolk } from '../cast/small-folk.ts';

const CROOK = grid(`.PPp. P...p P...o .p..p ....o ${'....p ....p ....o '.repeat(5)}....n`).outlined();

export const HOB: Person = {
  ...PERSON_DEFAULTS,
  legInks: 'npo',
  sleeveInk: 'o',
  extraHeight: 1,
  carry: (view) => {
    const upright: Gear = (frame, [x, y]) =>
      void frame.stamp(view === 'up' ? CROOK.mirrored() : CROOK, x - (view === 'up' ? 1 : 6), y - 16);
    if (view === 'left') return { offHand: [-8, -7], offGear: upright };
    return { hand: [view === 'up' ? 8 : -8, -7], gear: upright };
  },
  head: {
    down: grid(`
      .......on.H...
      .....oonnHG...
      ....oonnnGm...
      ...oonnnnnmm..
      ..oGGgggggffm.
      ooonnnnnnnnmmm
      .yPyPPyPPpPpp.
      .PpPSPpSPSppo.
      .SpsIssssIsoS.
      ..sRssSSssRS..
      ...SssnnssS...
      ....SssssS....`),
    left: grid(`
      .........on.H.
      ......oonnmHG.
      ....ooonnnGm..
      ...oonnnnnmm..
      ..oGGgggggffm.
      ooonnnnnnnnmmm
      .yPyPPyPPpPpp.
      .PpPSPpPpPppo.
      ..ssIsspSppo..
      .sssssRsSSo...
      ..snssssS.....
      ...SsssS......`),
    up: grid(`
      ...H.on.......
      ...GHonnn.....
      ...oGonnnm....
      ..ooonnnnmm...
      .oGGgggggffm..
      ooonnnnnnnnmmm
      .nnnnnnmmmmmm.
      .yPyPPyPPpPpp.
      .SPpPPpPppooS.
      ..PpPpppopoo..
      ...p.oSSo.o...
      ....SSSSSS....`),
  },
  torso: {
    down: grid('.www4oow443. ww4wwonww443 .www4onw443. .w4wwnnw434. .ww44yyw443. .4.43nn4.33.'),
    left: grid('.owwww443. .oww4ww443 .ow4ww4433 .nwww4w43. .yw4w4433. .n4.43.33.'),
    up: grid('.wwww4ww443. ww4wwww4w443 .www4ww4443. .w4www4w434. .ww44w44443. .4.43.44.33.'),
  },
};

const HOOVES = ['.1K...1K. .KK...KK.', '.1K...KK. .KK......', '.KK...1K. ......KK.'].map(grid);
const FLEECE_FRONT = grid(`
  ....ww.ww4....
  ..wwwwwwww44..
  .wwww4wwwww44.
  wwwwwwwww4w443
  ww4wwwwwwww443
  wwwwwwwwww4443
  .wwwwwwww44433
  ww4wwwwww44443
  .w44ww4444433.
  ..4434443333..
  ....33..33....`);
const FACE_FRONT = grid(
  '...www4... 11Kw4w4K1K .SK1111KS. ..w1111w.. ..k1111k.. ...111K... ...1SSK... ....KK....',
);
const FLEECE_SIDE = grid(`
  .......ww.ww4.w4....
  .....wwwwwwwwww444..
  ....wwwww4wwwrrw444.
  ....wwwwwwwwwrqw4443
  ....ww4wwww4www444w4
  ....wwwwwwwwww444343
  ....wwww4wwww44443..
  ....w4wwww44444433..
  .....444w444344333..
  ......33.4433.333...`);
const FACE_SIDE = grid('..www4.. .1ww4w4. .111K11K 11w1KKS. 11k1K... S111K... .1KK....');

export const EWE: SmallFolk = {
  shadow: 8,
  views: {
    down: {
      feet: HOOVES,
      body: FLEECE_FRONT.cropped(0, 0, 14, 11).stamp(FACE_FRONT, 2, 2),
      fidget: FLEECE_FRONT.cropped(0, 0, 14, 11).stamp(FACE_FRONT, 2, 4),
    },
    left: {
      feet: [
        '......1K.K...1K.K... ......KK.K...KK.K...',
        '.....1K...K.K..1K... ....KK....K.K...KK..',
        '......K1K.....1KK... .....K..KK...KK..K..',
      ].map(grid),
      body: FLEECE_SIDE.cropped(0, -2, 20, 12).stamp(FACE_SIDE, 0, 0),
      fidget: FLEECE_SIDE.cropped(0, -2, 20, 12).stamp(FACE_SIDE, 0, 5),
    },
    up: {
      feet: HOOVES,
      body: FLEECE_FRONT.cropped(0, -2, 14, 13)
        .stamp(grid('...www4... 11Kww44K1K .K......K.'), 2, 0)
        .stamp(grid('rr... rq... ..... .3w3. .3w3. ..3..'), 4, 5),
    },
  },
};
